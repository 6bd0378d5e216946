//! The scenes that the program has, which of them are running, and which one is in front.

use std::path::Path;
use std::sync::Arc;

use crate::model::Refusal;
use crate::session::{AnyOpening, AnySession, SceneKind, Start};
use crate::storage::{Stored, autosave_folder};
use crate::timeline::format::EXTENSION;

#[derive(Default)]
pub struct Slot {
    pub session: Option<Box<dyn AnySession>>,
    /// Newest first, as of the last visit to the launcher.
    pub autosaves: Vec<Stored>,
}

/// What is on screen.
#[derive(Clone, Copy)]
struct Front {
    /// The scene that was shown last.
    latest: Option<usize>,
    is_in_launcher: bool,
}

pub struct Scenes {
    pub kinds: Arc<[SceneKind]>,
    /// One for each kind.
    pub slots: Vec<Slot>,
    /// How scenes start from the launcher.
    pub defaults: Start,
    pub launcher_page: usize,
    front: Front,
    /// Where to go back to if the run that is loading comes to nothing.
    before_loading: Front,
}

impl Scenes {
    pub fn new(kinds: Arc<[SceneKind]>) -> Self {
        let slots = kinds.iter().map(|_| Slot::default()).collect();
        let front = Front { latest: None, is_in_launcher: true };
        Self {
            kinds,
            slots,
            defaults: Start::default(),
            launcher_page: 0,
            front,
            before_loading: front,
        }
    }

    /// The scene that was shown last.
    pub fn latest(&self) -> Option<usize> {
        self.front.latest
    }

    /// The scene on screen, unless that is the launcher.
    pub fn front(&self) -> Option<usize> {
        self.front.latest.filter(|_| !self.front.is_in_launcher)
    }

    pub fn front_kind(&self) -> Option<&SceneKind> {
        self.front().map(|index| &self.kinds[index])
    }

    pub fn session(&self) -> Option<&dyn AnySession> {
        self.slots[self.front()?].session.as_deref()
    }

    pub fn session_mut(&mut self) -> Option<&mut (dyn AnySession + 'static)> {
        let index = self.front()?;
        self.slots[index].session.as_deref_mut()
    }

    pub fn sessions_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn AnySession>> {
        self.slots.iter_mut().filter_map(|slot| slot.session.as_mut())
    }

    /// Brings a scene to the front, and has it load a new run.
    pub fn open(&mut self, scene: usize, opening: AnyOpening, start: Start) -> Result<(), Refusal> {
        self.cancel_loading();
        let before = self.front;
        self.front = Front { latest: Some(scene), is_in_launcher: false };
        self.before_loading = before;
        let session = self.slots[scene].session.get_or_insert_with(self.kinds[scene].new_session);
        session.open(opening, start).inspect_err(|_| self.turn_back())
    }

    pub fn start(&mut self, scene: usize, opening: usize) -> Result<(), Refusal> {
        self.open(scene, (self.kinds[scene].opening)(opening), self.defaults.clone())
    }

    pub fn show(&mut self, scene: usize) -> Result<(), Refusal> {
        self.cancel_loading();
        match self.slots.get(scene) {
            Some(Slot { session: None, .. }) => return self.start(scene, 0),
            Some(_) => self.front = Front { latest: Some(scene), is_in_launcher: false },
            None => {}
        }
        self.before_loading = self.front;
        Ok(())
    }

    /// Gives up the run that is loading, if there is one.
    pub fn cancel_loading(&mut self) {
        if let Some(session) = self.session_mut().filter(|it| it.status().loading.is_some()) {
            session.cancel_loading();
            self.turn_back();
        }
    }

    /// Goes back to what was on screen before a run that never finished loading.
    pub fn turn_back(&mut self) {
        if let Some(index) = self.front.latest {
            self.slots[index].session.take_if(|session| !session.has_run());
        }
        self.front = self.before_loading;
    }

    /// The run in front has loaded, so a later one that fails comes back to it.
    pub fn note_loaded(&mut self) {
        self.before_loading = self.front;
    }

    /// The scene with the newest autosave of all. One that is running does not count: it is resumed.
    pub fn newest_autosave(&self) -> Option<usize> {
        let idle = self.slots.iter().enumerate().filter(|(_, slot)| slot.session.is_none());
        let newest =
            idle.filter_map(|(index, slot)| Some((slot.autosaves.first()?.newness(), index)));
        newest.max().map(|(_, index)| index)
    }

    pub fn go_to_launcher(&mut self) {
        self.front.is_in_launcher = true;
    }

    pub fn list_autosaves(&mut self, data_folder: Option<&Path>) {
        let Some(data_folder) = data_folder else { return };
        for (slot, kind) in self.slots.iter_mut().zip(&*self.kinds) {
            slot.autosaves = Stored::list(&autosave_folder(data_folder, kind.name), EXTENSION);
        }
    }
}
