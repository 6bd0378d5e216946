//! Finding any object in constant time, by its ID or by its key.

use std::collections::HashMap;
use std::rc::Rc;

use crate::{Refusal, excerpt, refuse};

/// The most objects that a tank holds at once.
pub const MAX_OBJECTS: usize = 300_000;

/// The handle of an object. Keys increase in the order added and are never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u32);

impl Key {
    /// How many objects were added before this one, so that a view can keep them in a `Vec`.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which of the tank's two containers holds an object, and at what index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Agent(usize),
    Structure(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub id: Rc<str>,
    pub place: Place,
}

/// Who is in the tank, and where each is kept. Ticks seldom change it, so snapshots share one.
#[derive(Clone, Debug, Default)]
pub(super) struct Directory {
    keys: HashMap<Rc<str>, Key>,
    /// Indexed by key, with a gap for each object that was removed.
    entries: Vec<Option<Entry>>,
    id_bytes: usize,
}

impl Directory {
    pub fn key_of(&self, id: &str) -> Option<Key> {
        self.keys.get(id).copied()
    }

    pub fn place_of(&self, key: Key) -> Option<Place> {
        self.entries.get(key.index())?.as_ref().map(|entry| entry.place)
    }

    /// The place of the object that a command names.
    pub fn find(&self, id: &str) -> Result<Place, Refusal> {
        match self.key_of(id).and_then(|key| self.place_of(key)) {
            Some(place) => Ok(place),
            None => refuse!("unknown ID: {}", excerpt(id)),
        }
    }

    pub fn in_order_added(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().flatten()
    }

    /// Refuses unless all of these IDs can be inserted.
    pub fn admit(&self, ids: &[impl AsRef<str>]) -> Result<(), Refusal> {
        if let Some(taken) = ids.iter().map(AsRef::as_ref).find(|&id| self.keys.contains_key(id)) {
            refuse!("duplicate ID: {taken}");
        }
        let keys_last = u32::try_from(self.entries.len() + ids.len()).is_ok();
        if self.keys.len() + ids.len() > MAX_OBJECTS || !keys_last {
            refuse!("the tank is full: it holds at most {MAX_OBJECTS} objects");
        }
        Ok(())
    }

    /// Enters an ID that [`admit`](Self::admit) has passed.
    pub fn insert(&mut self, id: &str, place: Place) -> Key {
        let key = Key(self.entries.len() as u32);
        self.id_bytes += allocated_bytes(id);
        let id: Rc<str> = id.into();
        self.keys.insert(Rc::clone(&id), key);
        self.entries.push(Some(Entry { id, place }));
        key
    }

    /// Forgets `key`. Its container fills the hole with its last object, the `successor`, so that
    /// nothing else has to shift.
    pub fn remove(&mut self, key: Key, successor: Option<Key>) {
        let Some(removed) = self.entries[key.index()].take() else { return };
        self.keys.remove(&removed.id);
        self.id_bytes -= allocated_bytes(&removed.id);
        if let Some(successor) = successor {
            self.relocate(successor, removed.place);
        }
    }

    pub fn relocate(&mut self, key: Key, place: Place) {
        if let Some(entry) = &mut self.entries[key.index()] {
            entry.place = place;
        }
    }

    pub fn bytes(&self) -> usize {
        self.keys.capacity() * size_of::<(Rc<str>, Key)>()
            + self.entries.len() * size_of::<Option<Entry>>()
            + self.id_bytes
    }
}

/// An `Rc` keeps two counts in front of its text.
fn allocated_bytes(id: &str) -> usize {
    2 * size_of::<usize>() + id.len()
}
