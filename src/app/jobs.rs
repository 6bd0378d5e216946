//! Work that goes to threads: saving, pasting, and what sessions ask for. Every reply comes back
//! through the one inbox, to `receive`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::dialogs::{Choice, Offers, Place, Preview, Saving};
use super::format::{Format, Output};
use super::load::{FileContent, Load};
use super::source::Source;
use super::{App, Overlay};
use crate::model::Refusal;
use crate::scene::AppRequest;
use crate::session::{Effect, Exported, SceneInput, ScoreList};
use crate::storage::{self, Content, RunFile};
use crate::timeline::format::EXTENSION;

/// What a thread sends back.
pub enum Reply {
    File(Result<FileContent, Refusal>),
    Clipboard(Result<String, Refusal>),
    /// A save that the user asked for.
    Saved {
        outcome: Result<PathBuf, Refusal>,
        warning: Option<String>,
    },
    Autosaved(RunFile, Result<(), Refusal>),
    Scores {
        scene: usize,
        list: Result<ScoreList, Refusal>,
    },
    Listing(Result<Offers, Refusal>),
    Preview(Preview),
}

impl App {
    /// Does what the sessions have asked for.
    pub(super) fn carry_out_effects(&mut self) {
        while !self.services.effects.is_empty() {
            match self.services.effects.remove(0) {
                Effect::Scene(AppRequest::Paste) => self.start_paste(),
                Effect::Scene(AppRequest::BrowseSamples) => {
                    self.show_open_dialog(Some(Place::Samples))
                }
                Effect::Scene(AppRequest::SaveAs) => self.show_save_dialog(),
                Effect::Scene(AppRequest::Watch(path)) => {
                    self.read(Choice::Open(Source::File(path)))
                }
                Effect::Load { scene, loader } => {
                    let scene = self.scenes.index_of(scene);
                    self.load = Some(Load::Playing { scene, loader, is_from_command_line: false });
                }
                Effect::Autosave(file) => self.write_autosave(file),
                Effect::SaveNew { extension, file } => self.save_new(extension, file),
                Effect::ReadScores { scene, read } => {
                    let scene = self.scenes.index_of(scene);
                    self.inbox.queue(move || Reply::Scores { scene, list: read() });
                }
            }
        }
    }

    /// Deals with one reply, if one comes within `timeout`, and says whether it did.
    pub(super) fn receive(&mut self, timeout: Duration) -> bool {
        let Some((ticket, reply)) = self.inbox.receive(timeout) else { return false };
        match reply {
            Reply::File(content) => self.take_file(ticket, content),
            Reply::Clipboard(text) if self.pasting == Some(ticket) => self.paste(text),
            Reply::Clipboard(_) => {}
            Reply::Saved { outcome, warning } => self.report_save(outcome, warning),
            Reply::Autosaved(file, outcome) => self.autosaver.note(file, outcome),
            Reply::Scores { scene, list } => {
                let session = &mut self.scenes.slots[scene].session;
                if let (Some(list), Some(session)) = (self.services.check(list), session) {
                    session.show_scores(list, &mut self.services);
                }
            }
            Reply::Listing(found) => match &mut self.overlay {
                Some(Overlay::Open(dialog)) => dialog.receive(ticket, found),
                Some(Overlay::Save(dialog)) => dialog.receive(ticket, found),
                _ => {}
            },
            Reply::Preview(preview) => {
                if let Some(Overlay::Open(dialog)) = &mut self.overlay {
                    dialog.previews.receive(ticket, preview);
                }
            }
        }
        self.update_dialog();
        self.carry_out_effects();
        self.display.outdate();
        true
    }

    /// Whether the user is waiting for a thread.
    pub(super) fn is_awaiting_reply(&self) -> bool {
        let is_listing = match &self.overlay {
            Some(Overlay::Open(dialog)) => dialog.is_listing(),
            Some(Overlay::Save(dialog)) => dialog.is_listing(),
            _ => false,
        };
        is_listing || self.pasting.is_some() || matches!(self.load, Some(Load::Reading(_)))
    }

    /// Gives the work that an event has begun a moment, so that the next event meets its result.
    pub(super) fn finish_quick_work(&mut self) {
        let deadline = Instant::now() + 4 * self.services.slice;
        let time_left = || deadline.saturating_duration_since(Instant::now());
        while self.is_awaiting_reply() && self.receive(time_left()) {}
        // Only the command line's load can fail, and no event begins that.
        self.continue_load().ok();
    }

    /// Waits for every thread, as a user does between two looks.
    pub fn wait_for_threads(&mut self) {
        self.continue_film();
        while self.receive(Duration::MAX) {}
    }

    pub(super) fn start_paste(&mut self) {
        let read = self.services.clipboard.reader();
        self.pasting = Some(self.inbox.spawn(|| Reply::Clipboard(read())));
    }

    fn paste(&mut self, text: Result<String, Refusal>) {
        self.pasting = None;
        let Some(text) = self.services.check(text.map_err(|it| it.at("cannot paste"))) else {
            return;
        };
        if let Some(form) = &mut self.controls.form {
            form.paste(&text);
        } else if !self.is_covered() {
            self.tell_scene(SceneInput::Paste(text.into_bytes()));
        }
    }

    /// Lets time pass for the autosaves, and starts those that are due.
    pub(super) fn autosave(&mut self, elapsed: Duration) {
        for file in self.autosaver.retries(elapsed) {
            self.write_autosave(file);
        }
        for session in self.scenes.slots.iter_mut().filter_map(|slot| slot.session.as_mut()) {
            session.autosave(elapsed, &mut self.services);
        }
        self.carry_out_effects();
    }

    fn write_autosave(&mut self, file: RunFile) {
        if let Some(folder) = self.services.data_folder.clone() {
            let write = self.autosaver.job(file.clone(), folder);
            self.inbox.queue(move || Reply::Autosaved(file, write()));
        }
    }

    /// Saves a new file in the work folder, under a name of its own.
    fn save_new(&mut self, extension: &'static str, Exported { content, warning }: Exported) {
        let scene = self.scenes.front_kind().map_or("launcher", |kind| kind.name);
        let stem = format!("{}-{scene}", self.services.program);
        let folder = self.services.work_folder.clone();
        let write = move || storage::create(&folder, &stem, extension, content);
        self.inbox.queue(|| Reply::Saved { outcome: write(), warning });
    }

    pub(super) fn save_recording(&mut self) {
        if let Some(session) = self.scenes.session() {
            self.save_new(EXTENSION, session.recording().into());
        }
    }

    /// Saves what is on screen, but not the message of the save before, nor the help that was
    /// perhaps opened to get here.
    pub(super) fn save_screenshot(&mut self) {
        if matches!(self.overlay, Some(Overlay::Help(_))) {
            self.set_overlay(None);
        }
        self.services.message = None;
        self.render();
        let frame = self.frame().clone();
        let content: Content = Box::new(move |out| frame.write_png(out));
        self.save_new("png", content.into());
    }

    /// Carries out what the Save as dialog has gathered.
    pub(super) fn save_as(&mut self, Saving { path, format, is_bare, span }: Saving) {
        self.last_folder = path.parent().map(PathBuf::from);
        self.set_overlay(None);
        if format == Format::Gif {
            self.tell_scene(SceneInput::Reveal);
        }
        let Some(session) = self.scenes.session_mut() else { return };
        match format.prepare(&path, session, self.screen.for_picture(is_bare)) {
            Ok(Output::Film(mut film)) => {
                film.set_span(span);
                self.set_overlay(Some(Overlay::Filming(film)));
            }
            Ok(Output::Ready(Exported { content, warning })) => {
                let write = move || storage::replace(&path, content).map(|()| path);
                self.inbox.queue(|| Reply::Saved { outcome: write(), warning });
            }
            Err(refusal) => self.services.complain(&refusal),
        }
    }

    /// Films for one slice, if a GIF is being made.
    pub(super) fn continue_film(&mut self) {
        if let (Some(Overlay::Filming(film)), Some(session)) =
            (&mut self.overlay, self.scenes.session_mut())
        {
            self.display.outdate();
            let outcome = film.work(session, self.services.deadline());
            if outcome != Ok(false) {
                let path = film.path.clone();
                self.set_overlay(None);
                self.report_save(outcome.map(|_| path), None);
            }
        }
    }

    fn report_save(&mut self, outcome: Result<PathBuf, Refusal>, warning: Option<String>) {
        let Some(path) = self.services.check(outcome) else { return };
        let saved = format!("Saved {}", path.display());
        match warning {
            Some(warning) => self.services.warn(&Refusal::new(warning).at(saved)),
            None => self.services.say(saved),
        }
    }

    /// Quits, unless some run cannot be saved. Then it shows that run, and asks first.
    pub(super) fn quit_if_saved(&mut self) {
        self.autosave(Duration::MAX);
        self.inbox.flush();
        self.services.message = None;
        while self.receive(Duration::ZERO) {}
        let Some(scene) = self.autosaver.failed_scene() else {
            // If a save that was still under way has failed, the window stays so that it can say why.
            return self.has_quit = !self.services.message.as_ref().is_some_and(|it| it.is_error);
        };
        self.load = None;
        self.tell_scene(SceneInput::FocusLost);
        self.set_overlay(Some(Overlay::ConfirmQuit));
        self.resume(self.scenes.index_of(scene));
    }

    /// Saves every run that the user has changed, and waits until all is on disk.
    pub fn close(&mut self) -> Result<(), Refusal> {
        if let Some(Overlay::Filming(film)) = &self.overlay {
            let cause = Refusal::new("it was still being filmed, and has not been written");
            self.services.warn(&cause.at(film.path.display()));
            self.set_overlay(None);
        }
        self.autosave(Duration::MAX);
        self.inbox.flush();
        let mut saved = Ok(());
        while let Some((_, reply)) = self.inbox.receive(Duration::ZERO) {
            match reply {
                Reply::Saved { outcome, .. } => saved = saved.and(outcome.map(drop)),
                Reply::Scores { list, .. } => saved = saved.and(list.map(drop)),
                Reply::Autosaved(file, outcome) => self.autosaver.note(file, outcome),
                _ => {}
            }
        }
        saved.and(self.autosaver.failure.clone().map_or(Ok(()), Err))
    }
}
