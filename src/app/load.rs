//! The one way to open a run. A thread reads the file, if there is one. A `Loader` then plays it, a
//! slice at a time. That ends in a finished run or in one error, and until then nothing else changes.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use super::dialogs::Choice;
use super::jobs::Reply;
use super::source::{Opened, Source, name_of_file};
use super::{App, Overlay};
use crate::inbox::Ticket;
use crate::model::Refusal;
use crate::scene::Wins;
use crate::session::{AnyLoader, AnyOpening, LoadState, Purpose, SceneInput, SceneKind, Start};
use crate::storage::{Stored, autosave_folder};
use crate::timeline::format::FILE_MARK;
use crate::timeline::recording::read_comment;

pub enum Load {
    Reading(Ticket),
    Playing {
        scene: usize,
        loader: Box<dyn AnyLoader>,
        /// A run from the command line has nothing to go back to, so its error ends the program.
        is_from_command_line: bool,
    },
}

impl Load {
    /// The scene that it is for, once that is known.
    pub fn scene(&self) -> Option<usize> {
        match self {
            Self::Reading(_) => None,
            Self::Playing { scene, .. } => Some(*scene),
        }
    }

    pub fn is_from_command_line(&self) -> bool {
        matches!(self, Self::Playing { is_from_command_line: true, .. })
    }
}

/// What a thread has read.
pub enum FileContent {
    Run { scene: usize, opening: AnyOpening, start: Start },
    Paste(Vec<u8>),
}

impl App {
    /// Starts to load what the command line names.
    pub fn launch(&mut self, scene: usize, loader: Box<dyn AnyLoader>) {
        self.load = Some(Load::Playing { scene, loader, is_from_command_line: true });
    }

    /// Opens a recording, or a file of one of the scenes' own kinds, as if it were dropped on the window.
    pub fn open_file(&mut self, path: &Path) {
        self.display.outdate();
        if matches!(self.overlay, Some(Overlay::Filming(_))) {
            let advice = "A GIF is being made. Wait for it, or cancel it, to open a file";
            return self.services.say(advice);
        }
        self.tell_scene(SceneInput::ReleaseAll);
        self.read(Choice::Open(Source::File(path.to_owned())));
        self.finish_quick_work();
    }

    /// Opens a scene's newest autosave. If that is damaged, the next try takes the one before it.
    pub(super) fn continue_autosave(&mut self, scene: usize) {
        let autosaves = &mut self.scenes.slots[scene].autosaves;
        if !autosaves.is_empty() {
            let newest = autosaves.remove(0);
            self.read(Choice::Open(Source::File(newest.path)));
        }
    }

    /// Starts a scene in one of the launcher's ways.
    pub(super) fn start_scene(&mut self, scene: usize, opening: usize) {
        let (kind, folder) = (&self.scenes.kinds[scene], self.services.data_folder.as_deref());
        let wins = folder.map(|folder| Wins::read(folder, kind.name)).unwrap_or_default();
        self.play(scene, (kind.opening)(opening, &wins), self.defaults.clone());
    }

    /// The first stage: has a thread read what the user chose.
    pub(super) fn read(&mut self, choice: Choice) {
        let (Choice::Open(source) | Choice::Paste(source)) = &choice;
        self.remember_file(source.path());
        let kinds = Arc::clone(&self.scenes.kinds);
        let defaults = Start { ticks: None, ..self.defaults.clone() };
        let data_folder = self.services.data_folder.clone();
        let read = move || match choice {
            Choice::Open(source) => read_run(&source, &kinds, defaults, data_folder.as_deref()),
            Choice::Paste(source) => source.read_to_paste().map(FileContent::Paste),
        };
        self.load = Some(Load::Reading(self.inbox.spawn(|| Reply::File(read()))));
    }

    pub(super) fn take_file(&mut self, ticket: Ticket, content: Result<FileContent, Refusal>) {
        if self.load.take_if(|load| matches!(load, Load::Reading(it) if *it == ticket)).is_none() {
            return;
        }
        match self.services.check(content) {
            Some(FileContent::Run { scene, opening, start }) => self.play(scene, opening, start),
            Some(FileContent::Paste(content)) => {
                self.set_overlay(None);
                self.tell_scene(SceneInput::Paste(content));
            }
            None => {}
        }
    }

    /// The second stage: starts to play the opening's recording.
    fn play(&mut self, scene: usize, opening: AnyOpening, start: Start) {
        let session_and_file = self.session(scene).zip(start.autosave.as_ref());
        if session_and_file.is_some_and(|(session, file)| session.is_saved_in(file)) {
            // That very run is open already.
            self.set_overlay(None);
            self.resume(scene);
        } else if let Some(loader) = self.services.check(opening(start)) {
            self.load = Some(Load::Playing { scene, loader, is_from_command_line: false });
        }
    }

    /// How far the run that is being played has loaded, from 0 to 1.
    pub fn loading(&self) -> Option<f64> {
        match &self.load {
            Some(Load::Playing { loader, .. }) => Some(loader.progress()),
            _ => None,
        }
    }

    /// Plays for one slice. It fails only if what the command line named turns out not to load.
    pub fn continue_load(&mut self) -> Result<LoadState, Refusal> {
        let Some(Load::Playing { loader, is_from_command_line, .. }) = &mut self.load else {
            return Ok(LoadState::Done);
        };
        self.display.outdate();
        let state = loader.work(self.services.deadline());
        match &state {
            Ok(LoadState::Unfinished) => {}
            Ok(LoadState::Done) => self.finish_load(),
            Ok(LoadState::Halted(refusal)) => {
                self.finish_load();
                self.services.complain(refusal);
            }
            Err(_) if *is_from_command_line => {}
            Err(refusal) => {
                self.load = None;
                self.services.complain(refusal);
                return Ok(LoadState::Done);
            }
        }
        state
    }

    /// Puts what has been loaded on screen.
    fn finish_load(&mut self) {
        if let Some(Load::Playing { scene, loader, .. }) = self.load.take() {
            self.set_overlay(None);
            loader.finish(&mut self.scenes.slots[scene].session, &self.screen, &mut self.services);
            self.scenes.show(scene);
            self.carry_out_effects();
        }
    }

    /// Ends any loading: the command line's run is kept as far as it got, and any other is given
    /// up. Says whether the first was cut short.
    pub fn stop_loading(&mut self) -> bool {
        self.load.take_if(|load| !load.is_from_command_line());
        let is_cut_short = self.load.is_some();
        self.finish_load();
        is_cut_short
    }
}

/// An autosave is continued, another recording is watched, and any other file begins a run.
fn read_run(
    source: &Source,
    kinds: &[SceneKind],
    defaults: Start,
    data_folder: Option<&Path>,
) -> Result<FileContent, Refusal> {
    // The file's date is noted first, so that a change while it is being read shows as a change.
    let stored = source.path().and_then(Stored::at);
    let Opened { scene, opening, is_recording } = source.read(kinds, None)?;
    let folder = data_folder.map(|folder| autosave_folder(folder, kinds[scene].name));
    let mut file_name = source.path().and_then(name_of_file);
    let start = match stored.filter(|file| file.path.parent() == folder.as_deref()) {
        _ if !is_recording => Start { is_chosen: true, ..defaults },
        Some(file) => {
            file_name = File::open(&file.path).ok().and_then(|file| read_comment(file, FILE_MARK));
            Start { is_running: Some(false), autosave: Some(file), ..Start::default() }
        }
        None => Start { purpose: Purpose::Watch, ..Start::default() },
    };
    let start =
        Start { source: source.path().map(|path| path.display().to_string()), file_name, ..start };
    Ok(FileContent::Run { scene, opening, start })
}
