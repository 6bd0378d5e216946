//! The scenes that the program has, which of them are running, and which one is in front.

use std::cell::OnceCell;
use std::path::Path;
use std::sync::Arc;

use crate::scene::Wins;
use crate::session::{AnySession, SceneKind};
use crate::storage::{Stored, autosave_folder};
use crate::timeline::format::EXTENSION;

#[derive(Default)]
pub struct Slot {
    pub session: Option<Box<dyn AnySession>>,
    /// Newest first, as of the last visit to the launcher.
    pub autosaves: Vec<Stored>,
    /// Whether the scene draws a picture for the launcher.
    pub has_picture: OnceCell<bool>,
}

impl Slot {
    /// The autosave that the launcher offers. A session that has been used is resumed instead.
    pub fn to_continue(&self) -> Option<&Stored> {
        let is_used = self.session.as_ref().is_some_and(|session| {
            let status = session.status();
            status.can_undo || status.last_tick > 0 || session.origin().source.is_some()
        });
        if is_used { None } else { self.autosaves.first() }
    }
}

#[derive(Default)]
pub struct Scenes {
    pub kinds: Arc<[SceneKind]>,
    /// One for each kind.
    pub slots: Vec<Slot>,
    /// The scene that was shown last.
    pub latest: Option<usize>,
    pub is_in_launcher: bool,
}

impl Scenes {
    pub fn new(kinds: Arc<[SceneKind]>) -> Self {
        let slots = kinds.iter().map(|_| Slot::default()).collect();
        Self { kinds, slots, latest: None, is_in_launcher: true }
    }

    /// The place of the scene with this name, which a session of that scene has given.
    pub fn index_of(&self, name: &str) -> usize {
        self.kinds.iter().position(|kind| kind.name == name).expect("every session has a kind")
    }

    /// The scene on screen, unless that is the launcher.
    pub fn front(&self) -> Option<usize> {
        if self.is_in_launcher { None } else { self.latest }
    }

    pub fn front_kind(&self) -> Option<&SceneKind> {
        self.front().map(|index| &self.kinds[index])
    }

    pub fn session(&self) -> Option<&dyn AnySession> {
        self.slots[self.front()?].session.as_deref()
    }

    pub fn session_mut(&mut self) -> Option<&mut dyn AnySession> {
        let index = self.front()?;
        self.slots[index].session.as_deref_mut()
    }

    /// Brings a scene that has a session to the front.
    pub fn show(&mut self, scene: usize) {
        self.latest = Some(scene);
        self.is_in_launcher = false;
    }

    /// The scene with the newest autosave of all that the launcher offers.
    pub fn newest_autosave(&self) -> Option<usize> {
        let slots = self.slots.iter().enumerate();
        let newest = slots.filter_map(|(index, slot)| Some((slot.to_continue()?.newness(), index)));
        newest.max().map(|(_, index)| index)
    }

    /// Looks up what the launcher shows of each scene: its autosaves, and its openings.
    pub fn list_autosaves(&mut self, data_folder: Option<&Path>) {
        let Some(data_folder) = data_folder else { return };
        for (slot, kind) in self.slots.iter_mut().zip(Arc::make_mut(&mut self.kinds)) {
            kind.openings = (kind.openings_after)(&Wins::read(data_folder, kind.name));
            slot.autosaves = Stored::list(&autosave_folder(data_folder, kind.name), EXTENSION);
        }
    }
}
