//! The scenes that the program has, which of them are running, and which one is in front.

use std::time::Duration;

use crate::desk::Desk;
use crate::model::{Refusal, excerpt, refuse};
use crate::session::{SceneKind, Stage, Start, autosave};
use crate::storage::{self, Stored};
use crate::timeline::recording::{self, read_text, scene_name};

pub struct Slot {
    pub kind: SceneKind,
    pub stage: Option<Box<dyn Stage>>,
    /// Newest first, as of the last visit to the launcher.
    pub autosaves: Vec<Stored>,
}

pub struct Scenes {
    pub slots: Vec<Slot>,
    /// The scene that was shown last.
    pub latest: Option<usize>,
    pub is_in_launcher: bool,
    /// How scenes start from the launcher.
    pub defaults: Start,
}

impl Scenes {
    pub fn new(kinds: Vec<SceneKind>) -> Self {
        let slots = kinds.into_iter().map(|kind| Slot { kind, stage: None, autosaves: Vec::new() });
        Self {
            slots: slots.collect(),
            latest: None,
            is_in_launcher: true,
            defaults: Start::default(),
        }
    }

    /// The scene on screen, unless that is the launcher.
    pub fn front(&self) -> Option<&Slot> {
        self.latest.filter(|_| !self.is_in_launcher).map(|index| &self.slots[index])
    }

    pub fn stage(&self) -> Option<&dyn Stage> {
        self.front()?.stage.as_deref()
    }

    pub fn stage_mut(&mut self) -> Option<&mut Box<dyn Stage>> {
        self.slots[self.latest.filter(|_| !self.is_in_launcher)?].stage.as_mut()
    }

    pub fn index_of(&self, name: &str) -> Result<usize, Refusal> {
        let Some(index) = self.slots.iter().position(|slot| slot.kind.name == name) else {
            let names: Vec<&str> = self.slots.iter().map(|slot| slot.kind.name).collect();
            refuse!("the scene must be one of {}, not {}", names.join(" "), excerpt(name));
        };
        Ok(index)
    }

    /// Puts `stage` in front, in place of any earlier run of its scene.
    pub fn install(&mut self, index: usize, stage: Box<dyn Stage>, desk: &mut Desk) {
        if let Some(mut old) = self.slots[index].stage.replace(stage) {
            let saved = old.autosave(desk);
            desk.check(saved);
        }
        (self.latest, self.is_in_launcher) = (Some(index), false);
    }

    pub fn start(&mut self, index: usize, opening: usize, desk: &mut Desk) {
        let stage = (self.slots[index].kind.open)(opening, self.defaults.clone());
        self.install(index, stage, desk);
    }

    pub fn show(&mut self, index: usize, desk: &mut Desk) {
        match self.slots.get(index) {
            Some(Slot { stage: Some(_), .. }) => {
                (self.latest, self.is_in_launcher) = (Some(index), false)
            }
            Some(_) => self.start(index, 0, desk),
            None => {}
        }
    }

    /// Starts the recording in `text`, in whichever scene it names.
    pub fn replay(&mut self, text: &str, start: Start, desk: &mut Desk) -> Result<(), Refusal> {
        let index = self.index_of(&scene_name(text)?)?;
        let stage = (self.slots[index].kind.replay)(text, start)?;
        self.install(index, stage, desk);
        Ok(())
    }

    /// Opens a scene's newest autosave. If that is damaged, the next try takes the one before it.
    pub fn resume(&mut self, index: usize, desk: &mut Desk) -> Result<(), Refusal> {
        let autosaves = &mut self.slots[index].autosaves;
        if autosaves.is_empty() {
            return Ok(());
        }
        let path = autosaves.remove(0).path;
        let start =
            Start { is_paused: true, source: Some(path.display().to_string()), ..Start::default() };
        storage::read(&path, |file| self.replay(&read_text(file)?, start, desk))
    }

    /// The scene with the newest autosave of all. One that is running does not count: its autosave
    /// would put it back in time, and a game would not be marked for that.
    pub fn newest_autosave(&self) -> Option<usize> {
        let newest =
            |(index, slot): (usize, &Slot)| Some((slot.autosaves.first()?.modified(), index));
        self.slots
            .iter()
            .enumerate()
            .filter(|(_, slot)| slot.stage.is_none())
            .filter_map(newest)
            .max()
            .map(|(_, index)| index)
    }

    pub fn go_to_launcher(&mut self, desk: &Desk) {
        self.is_in_launcher = true;
        let Some(data_folder) = &desk.data_folder else { return };
        for slot in &mut self.slots {
            slot.autosaves =
                Stored::list(&autosave::folder(data_folder, slot.kind.name), recording::EXTENSION);
        }
    }

    /// Drops the run in front, which never finished loading.
    pub fn discard(&mut self) {
        if let Some(index) = self.latest.take() {
            self.slots[index].stage = None;
        }
        self.is_in_launcher = true;
    }

    pub fn next_autosave(&self) -> Option<Duration> {
        self.slots.iter().filter_map(|slot| slot.stage.as_ref()?.autosave_due()).min()
    }

    /// Saves each run that `is_wanted`. One failure does not keep the others from trying.
    pub fn autosave(
        &mut self,
        desk: &Desk,
        is_wanted: impl Fn(&dyn Stage) -> bool,
    ) -> Result<(), Refusal> {
        let stages = self.slots.iter_mut().filter_map(|slot| slot.stage.as_deref_mut());
        let outcomes: Vec<_> =
            stages.filter(|stage| is_wanted(*stage)).map(|stage| stage.autosave(desk)).collect();
        outcomes.into_iter().collect()
    }
}
