//! The tank's two containers, and the directory that finds any object in them in constant time, by
//! its ID or by its key.

use std::collections::HashMap;
use std::rc::Rc;

use super::agent::Agent;
use super::body::Body;
use super::command::check_id;
use super::geometry::Point;
use super::kind::NewObject;
use super::observer::{Announcement, Observer};
use super::structure::Structure;
use super::surroundings::Birth;
use crate::memory::Share;
use crate::{Random, Refusal, excerpt, refuse};

/// The most objects that a tank holds at once.
pub const MAX_OBJECTS: usize = 300_000;

/// About what the model and its views keep for an object.
pub const OBJECT_BYTES: usize = 600;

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

/// Each object's ID and place. Ticks seldom change this, so snapshots share it.
#[derive(Clone, Debug, Default)]
pub(super) struct Directory {
    /// Removed objects stay in these two, so that their IDs are not given to newborns.
    keys: Rc<HashMap<Rc<str>, Key>>,
    ids: Rc<Vec<Rc<str>>>,
    /// Indexed by key as `ids` is, with a gap for each object that was removed.
    places: Rc<Vec<Option<Place>>>,
    removed: usize,
    /// The IDs from `w1` up to this number are all taken.
    last_swarm_number: u32,
}

impl Directory {
    pub fn len(&self) -> usize {
        self.places.len() - self.removed
    }

    pub fn key_of(&self, id: &str) -> Option<Key> {
        self.keys.get(id).copied().filter(|&key| self.place_of(key).is_some())
    }

    pub fn place_of(&self, key: Key) -> Option<Place> {
        *self.places.get(key.index())?
    }

    /// The place of the object that a command names.
    pub fn find(&self, id: &str) -> Result<Place, Refusal> {
        match self.key_of(id).and_then(|key| self.place_of(key)) {
            Some(place) => Ok(place),
            None => refuse!("unknown ID: {}", excerpt(id)),
        }
    }

    pub fn id_of(&self, key: Key) -> &str {
        &self.ids[key.index()]
    }

    /// Each object's key and place.
    pub fn in_order_added(&self) -> impl Iterator<Item = (Key, Place)> {
        (0..).zip(self.places.iter()).filter_map(|(index, &place)| Some((Key(index), place?)))
    }

    /// `name`, or else `name` and a number: an ID that no object has ever had.
    pub fn unused_id(&self, name: &str) -> String {
        let (mut id, mut number) = (name.to_owned(), self.places.len());
        while self.keys.contains_key(id.as_str()) {
            id = format!("{name}{number}");
            number += 1;
        }
        id
    }

    /// The first of `w1`, `w2` and so on that no object has. The caller must insert it.
    pub fn free_swarm_id(&mut self) -> String {
        loop {
            self.last_swarm_number += 1;
            let id = format!("w{}", self.last_swarm_number);
            if self.key_of(&id).is_none() {
                return id;
            }
        }
    }

    /// Whether `count` more objects keep within the limit that holds on every machine.
    pub fn has_room(&self, count: usize) -> bool {
        self.len() + count <= MAX_OBJECTS && u32::try_from(self.places.len() + count).is_ok()
    }

    /// Refuses unless `count` more objects fit, in the memory budget too, and none of `ids` is taken.
    pub fn check_new(&self, count: usize, ids: &[String]) -> Result<(), Refusal> {
        if let Some(taken) = ids.iter().find(|id| self.key_of(id).is_some()) {
            refuse!("duplicate ID: {taken}");
        }
        if !self.has_room(count) {
            refuse!("the tank is full: it holds at most {MAX_OBJECTS} objects");
        }
        Share::World.check("this tank", (self.counted_objects() + count) * OBJECT_BYTES)
    }

    /// The count of objects for memory estimates. A removed one still takes a third as much.
    pub fn counted_objects(&self) -> usize {
        self.len() + self.removed / 3
    }

    /// Enters an object. The caller has checked that its ID is free and that there is room.
    pub fn insert(&mut self, id: &str, place: Place) -> Key {
        let key = Key(self.places.len() as u32);
        let id: Rc<str> = id.into();
        Rc::make_mut(&mut self.keys).insert(Rc::clone(&id), key);
        Rc::make_mut(&mut self.ids).push(id);
        Rc::make_mut(&mut self.places).push(Some(place));
        key
    }

    pub fn remove(&mut self, key: Key) {
        self.removed += 1;
        self.last_swarm_number = 0;
        Rc::make_mut(&mut self.places)[key.index()] = None;
    }

    pub fn relocate(&mut self, key: Key, place: Place) {
        Rc::make_mut(&mut self.places)[key.index()] = Some(place);
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Objects {
    pub agents: Vec<Agent>,
    pub structures: Vec<Structure>,
    pub directory: Directory,
}

impl Objects {
    pub fn get(&self, key: Key) -> Option<Announcement<'_>> {
        let (place, id) = (self.directory.place_of(key)?, self.directory.id_of(key));
        Some(match place {
            Place::Agent(index) => self.agents[index].announcement(id),
            Place::Structure(index) => self.structures[index].announcement(id),
        })
    }

    /// Adds a young one where its parent stands, unless the tank is full.
    pub fn add_young(&mut self, birth: Birth, random: &mut Random, observer: &mut dyn Observer) {
        if let Some(Place::Agent(index)) = self.directory.place_of(birth.parent)
            && self.directory.has_room(1)
        {
            let Agent { kind, mut mind, body, .. } = self.agents[index].clone();
            mind.born(Some(self.directory.id_of(birth.parent)), random);
            let name = if check_id(&birth.name).is_ok() { &birth.name } else { kind.name };
            let id = self.directory.unused_id(name);
            self.add(NewObject::Agent(kind, mind), &id, body.location, observer);
        }
    }

    /// Adds an object. The directory must have checked its ID.
    pub fn add(&mut self, object: NewObject, id: &str, at: Point, observer: &mut dyn Observer) {
        match object {
            NewObject::Agent(kind, mind) => {
                let key = self.directory.insert(id, Place::Agent(self.agents.len()));
                let agent = Agent { key, body: Body::new(at), kind, mind };
                observer.object_added(key, &agent.announcement(id));
                self.agents.push(agent);
            }
            NewObject::Structure(kind, nature) => {
                let key = self.directory.insert(id, Place::Structure(self.structures.len()));
                let structure = Structure::new(kind, nature, key, at);
                observer.object_added(key, &structure.announcement(id));
                self.structures.push(structure);
            }
        }
    }

    /// The container's last object fills the hole, so that nothing else has to shift.
    pub fn remove(&mut self, place: Place, observer: &mut dyn Observer) {
        let Self { agents, structures, directory } = self;
        let (key, moved) = match place {
            Place::Agent(i) => (agents.swap_remove(i).key, agents.get(i).map(|it| it.key)),
            Place::Structure(i) => {
                (structures.swap_remove(i).key, structures.get(i).map(|s| s.key))
            }
        };
        directory.remove(key);
        if let Some(moved) = moved {
            directory.relocate(moved, place);
        }
        observer.object_removed(key);
    }
}
