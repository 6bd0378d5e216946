//! Opens, pastes and saves: it starts the work on a thread, and takes in what comes back.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::dialogs::{Choice, Format, OpenDialog, Place, SaveDialog, Saving};
use super::film::Film;
use super::overlay::{Fetched, Overlay};
use super::source::{Opened, Source};
use super::state::App;
use crate::model::{Refusal, refuse};
use crate::scene::{AppRequest, MAX_PASTE_BYTES};
use crate::session::{Input, Landing, SceneKind, Start};
use crate::storage::{self, Content, Stored, autosave_folder};
use crate::timeline::format::EXTENSION;
use crate::ui::Form;
use crate::worker::{Job, Worker};

impl App {
    /// Opens a recording, or a file of one of the scenes' own kinds, as if it were dropped on the window.
    pub fn open_file(&mut self, path: &Path) {
        self.touch();
        if matches!(self.overlay, Some(Overlay::Filming(_))) {
            return self
                .services
                .say("A GIF is being made. Wait for it, or cancel it, to open a file");
        }
        self.tell_scene(Input::LetGo);
        self.fetch(Choice::Open(Source::File(path.to_owned())));
        self.wait_a_slice();
    }

    /// Starts to read what the user chose.
    pub(super) fn fetch(&mut self, choice: Choice) {
        let kinds = Arc::clone(&self.scenes.kinds);
        let defaults = Start { ticks: None, ..self.scenes.defaults.clone() };
        let data_folder = self.services.data_folder.clone();
        // A thread of its own, as a file that never answers must not hold up the saves.
        let job = Worker::default().run(move || match choice {
            Choice::Open(source) => read_run(&source, &kinds, defaults, data_folder.as_deref()),
            Choice::Paste(source) => read_paste(&source),
        });
        let chosen_in = match self.set_overlay(None) {
            Some(Overlay::Open(dialog)) => Some(dialog),
            _ => None,
        };
        if let Some(dialog) = &chosen_in {
            self.last_folder = Some(dialog.folder.clone());
        }
        self.set_overlay(Some(Overlay::Reading { job, chosen_in }));
    }

    /// Opens a scene's newest autosave. If that is damaged, the next try takes the one before it.
    pub(super) fn resume(&mut self, scene: usize) {
        let autosaves = &mut self.scenes.slots[scene].autosaves;
        if !autosaves.is_empty() {
            let newest = autosaves.remove(0);
            self.fetch(Choice::Open(Source::File(newest.path)));
        }
    }

    fn browsed_folder(&self) -> PathBuf {
        self.last_folder.as_ref().unwrap_or(&self.services.work_folder).clone()
    }

    pub(super) fn show_open_dialog(&mut self, place: Place) {
        self.save_runs_now();
        let can_paste = self.scenes.front_kind().is_some_and(|kind| kind.import.is_some());
        let folder = self.browsed_folder();
        let dialog =
            OpenDialog::new(&self.scenes.kinds, place, folder, can_paste, &mut self.services);
        self.reopen(Box::new(dialog));
    }

    fn reopen(&mut self, dialog: Box<OpenDialog>) {
        let form = Form::new(&[dialog.typed()]);
        self.set_overlay(Some(Overlay::Open(dialog)));
        self.controls.form = Some(form);
    }

    pub(super) fn show_save_dialog(&mut self) {
        let (Some(kind), Some(session)) = (self.scenes.front_kind(), self.scenes.session()) else {
            return;
        };
        if self.loading().is_some() {
            return;
        }
        let (dialog, form) = SaveDialog::new(kind, session.status(), self.browsed_folder());
        self.set_overlay(Some(Overlay::Save(Box::new(dialog))));
        self.controls.form = Some(form);
    }

    /// Carries out what the Save as dialog has gathered.
    pub(super) fn save_as(&mut self, Saving { path, format, is_bare }: Saving) {
        self.last_folder = path.parent().map(Path::to_owned);
        self.set_overlay(None);
        if format == Format::Gif {
            self.tell_scene(Input::Study);
        }
        let picture = if format == Format::Png { self.picture(is_bare) } else { None };
        let Some(session) = self.scenes.session_mut() else { return };
        let content: Result<Content, Refusal> = match (format, picture) {
            (_, Some(picture)) => Ok(Box::new(move |out| picture.write_png(out))),
            (Format::Own(extension), _) => session.export(extension),
            (Format::Gif, _) => {
                let film = Film::begin(path, session, self.screen.for_picture(is_bare));
                self.set_overlay(Some(Overlay::Filming(Box::new(film))));
                return;
            }
            _ => Ok(session.recording()),
        };
        if let Some(content) = self.services.check(content) {
            self.services.save_as(path, content);
        }
    }

    pub(super) fn save_recording(&mut self) {
        if let (Some(kind), Some(session)) = (self.scenes.front_kind(), self.scenes.session())
            && session.status().loading.is_none()
        {
            self.services.save_new(kind.name, EXTENSION, session.recording());
        }
    }

    /// Saves what is on screen, less the message of the save before and the help that was
    /// perhaps opened to get here.
    pub(super) fn save_screenshot(&mut self) {
        if matches!(self.overlay, Some(Overlay::Help(_))) {
            self.set_overlay(None);
        }
        self.services.message = None;
        self.render();
        let frame = self.frame().clone();
        let name = self.scenes.front_kind().map_or("launcher", |kind| kind.name);
        self.services.save_new(name, "png", Box::new(move |out| frame.write_png(out)));
    }

    pub(super) fn start_paste(&mut self) {
        self.pasting = Some(self.services.clipboard.get());
        // The usual quick answer comes before the next key does.
        self.receive_paste(4 * self.services.slice);
    }

    fn receive_paste(&mut self, patience: Duration) {
        let Some(outcome) = Job::take_if_done(&mut self.pasting, patience) else { return };
        self.touch();
        match (
            self.services.check(outcome.map_err(|it| it.at("cannot paste"))),
            &mut self.controls.form,
        ) {
            (Some(text), Some(form)) => form.paste(&text),
            (Some(text), None) if self.overlay.is_none() => {
                self.tell_scene(Input::Paste(text.into_bytes()))
            }
            _ => {}
        }
    }

    /// Carries out what the scene in front has asked of the application.
    pub(super) fn serve_scene(&mut self) {
        let requests = self.scenes.session_mut().map(|session| session.take_requests());
        for request in requests.unwrap_or_default() {
            if request != AppRequest::Paste {
                self.tell_scene(Input::LetGo);
            }
            match request {
                AppRequest::Paste => self.start_paste(),
                AppRequest::BrowseSamples => self.show_open_dialog(Place::Samples),
                AppRequest::SaveAs => self.show_save_dialog(),
                AppRequest::Watch(path) => self.fetch(Choice::Open(Source::File(path))),
            }
        }
    }

    /// Takes in what the threads have done, waiting up to `patience` for the disk.
    pub(super) fn receive(&mut self, patience: Duration) {
        self.receive_paste(Duration::ZERO);
        let has_changed = match (&mut self.overlay, self.scenes.session_mut()) {
            (Some(Overlay::Open(dialog)), _) => {
                // No event waits for a preview.
                let for_previews =
                    if patience == Duration::MAX { patience } else { Duration::ZERO };
                dialog.advance(patience, &mut self.controls) | dialog.advance_previews(for_previews)
            }
            (Some(Overlay::Save(dialog)), _) => dialog.advance(patience, &self.controls),
            (Some(Overlay::Reading { job, .. }), _) => {
                let outcome = job.outcome(patience);
                outcome.map(|outcome| self.take_in(outcome)).is_some()
            }
            (Some(Overlay::Filming(film)), Some(session)) => {
                let outcome = film.work(session, self.services.deadline());
                if outcome == Ok(true) {
                    self.services.say(format!("Saved {}", film.path().display()));
                }
                if self.services.check(outcome) != Some(false) {
                    self.set_overlay(None);
                }
                true
            }
            _ => false,
        };
        if has_changed {
            self.touch();
        }
    }

    fn take_in(&mut self, outcome: Result<Fetched, Refusal>) {
        let reading = self.set_overlay(None);
        let opened = outcome.and_then(|fetched| match fetched {
            Fetched::Run { scene, opening, start } => {
                self.is_first_load = false;
                self.scenes.open(scene, opening, start)
            }
            Fetched::Paste(content) => {
                self.tell_scene(Input::Paste(content));
                Ok(())
            }
        });
        if self.services.check(opened).is_none()
            && let Some(Overlay::Reading { chosen_in: Some(dialog), .. }) = reading
        {
            self.reopen(dialog);
        }
    }
}

/// A saved run is continued, another recording is watched, and any other file begins a run.
fn read_run(
    source: &Source,
    kinds: &[SceneKind],
    defaults: Start,
    data_folder: Option<&Path>,
) -> Result<Fetched, Refusal> {
    let path = match source {
        Source::File(path) => Some(path.as_path()),
        Source::Sample { .. } => None,
    };
    // Looked at first, so that a change while it is being read shows as one.
    let stored = path.and_then(Stored::at);
    let Opened { scene, opening, is_recording } = source.read(kinds, None)?;
    let folder = data_folder.map(|folder| autosave_folder(folder, kinds[scene].name));
    let start = match stored.filter(|file| file.path.parent() == folder.as_deref()) {
        _ if !is_recording => Start { is_chosen: true, ..defaults },
        Some(file) => Start { runs: Some(false), file: Some(file), ..Start::default() },
        None => Start { landing: Landing::Watch, ..Start::default() },
    };
    let start = Start { source: path.map(|path| path.display().to_string()), ..start };
    Ok(Fetched::Run { scene, opening, start })
}

fn read_paste(source: &Source) -> Result<Fetched, Refusal> {
    let path = match source {
        Source::Sample { content, .. } => return Ok(Fetched::Paste(content.to_vec())),
        Source::File(path) => path,
    };
    storage::read(path, |file| {
        let mut content = Vec::new();
        file.take(MAX_PASTE_BYTES as u64 + 1).read_to_end(&mut content).map_err(Refusal::new)?;
        if content.len() > MAX_PASTE_BYTES {
            refuse!(
                "a file of more than {} MiB can be opened, but not pasted",
                MAX_PASTE_BYTES >> 20
            );
        }
        Ok(Fetched::Paste(content))
    })
}
