//! What the application holds, and how time passes in it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::action::Action;
use super::overlay::Overlay;
use super::scenes::Scenes;
use super::xray::{Monitor, Phase, RecentFrames};
use crate::gfx::internal::Renderer;
use crate::gfx::{DrawList, Font, Pos, Rect};
use crate::model::Refusal;
use crate::session::{AnyOpening, AnySession, Input, SceneKind, Screen, Services, Start};
use crate::ui::{Controls, theme};
use crate::worker::{Job, POLL};

#[derive(Clone, Copy)]
pub(super) struct Click {
    pub pos: Pos,
    pub time: Duration,
}

/// The scenes, what lies over them, and the frame that shows it all.
pub struct App {
    /// The folders, the clipboard and the message on screen.
    pub services: Services,
    pub(super) screen: Screen,
    pub(super) scenes: Scenes,
    pub(super) overlay: Option<Overlay>,
    pub(super) controls: Controls<Action>,
    pub(super) list: DrawList,
    pub(super) renderer: Renderer,
    pub(super) monitor: Monitor,
    pub(super) unshown: Unshown,
    pub(super) recent: RecentFrames,
    /// The clipboard's text, while it is on its way.
    pub(super) pasting: Option<Job<String>>,
    /// Where a dialog last browsed to.
    pub(super) last_folder: Option<PathBuf>,
    /// Whether a field, a dialog or the scene took the last key before any binding saw it.
    pub(super) was_key_taken: bool,
    /// The last click that opened or closed something.
    pub(super) changing_click: Option<Click>,
    /// Whether something has happened since the list was made.
    pub(super) is_stale: bool,
    pub(super) wants_frame: bool,
    pub(super) is_fullscreen: bool,
    pub(super) has_quit: bool,
    /// Whether the run in front came from the command line, and is still loading.
    pub(super) is_first_load: bool,
    chosen_scale: Option<i32>,
    desktop_scale: i32,
}

/// What the screen lacks of the frame.
#[derive(Clone, Copy, Default)]
pub(super) enum Unshown {
    #[default]
    Nothing,
    /// What the last frame changed.
    LastChanges,
    /// A frame in between was never shown.
    Everything,
}

impl App {
    /// The launcher, in a window of this size. Without a `scale`, one is chosen to suit the window.
    pub fn new(
        kinds: Arc<[SceneKind]>,
        services: Services,
        window: Rect,
        scale: Option<i32>,
    ) -> Self {
        let mut app = Self {
            services,
            screen: Screen::default(),
            scenes: Scenes::new(kinds),
            overlay: None,
            controls: Controls::default(),
            list: DrawList::default(),
            renderer: Renderer::default(),
            monitor: Monitor::default(),
            unshown: Unshown::default(),
            recent: RecentFrames::default(),
            pasting: None,
            last_folder: None,
            was_key_taken: false,
            changing_click: None,
            is_stale: true,
            wants_frame: true,
            is_fullscreen: false,
            has_quit: false,
            is_first_load: false,
            chosen_scale: scale,
            desktop_scale: 1,
        };
        app.resize(window);
        app.scenes.list_autosaves(app.services.data_folder.as_deref());
        app
    }

    pub(super) fn resize(&mut self, mut window: Rect) {
        let fitting = |width: i32, height: i32| {
            (window.width() / width).min(window.height() / height).clamp(1, Font::MAX_SCALE)
        };
        let wish = self.chosen_scale.unwrap_or(fitting(800, 480).max(self.desktop_scale));
        // Layouts hold down to 480x270 of their own pixels.
        self.screen.scale = wish.min(fitting(480, 270));
        self.screen.window = window;
        window.cut_bottom(theme::BAR * self.screen.scale);
        self.screen.area = window;
    }

    /// Text is at least as large as the desktop's, unless a scale was chosen.
    pub fn set_desktop_scale(&mut self, scale: i32) {
        self.desktop_scale = scale;
        self.resize(self.screen.window);
        self.touch();
    }

    /// Sets how scenes start from the launcher.
    pub fn set_defaults(&mut self, defaults: Start) {
        self.scenes.defaults = defaults;
    }

    /// Opens what the command line names. If it then fails to load, `advance` does too.
    pub fn launch(
        &mut self,
        scene: usize,
        opening: AnyOpening,
        start: Start,
    ) -> Result<(), Refusal> {
        self.is_first_load = true;
        self.scenes.open(scene, opening, start)
    }

    /// The scene that was on screen last.
    pub fn latest_scene(&self) -> Option<usize> {
        self.scenes.latest()
    }

    /// A scene's session, if it has run.
    pub fn session(&self, scene: usize) -> Option<&dyn AnySession> {
        self.scenes.slots[scene].session.as_deref()
    }

    /// The session that was on screen last.
    pub fn latest(&self) -> Option<&dyn AnySession> {
        self.session(self.latest_scene()?)
    }

    /// The same, to change.
    pub fn latest_mut(&mut self) -> Option<&mut (dyn AnySession + 'static)> {
        let scene = self.latest_scene()?;
        self.scenes.slots[scene].session.as_deref_mut()
    }

    /// The model of type `M`, if its scene has run.
    pub fn model<M: 'static>(&self) -> Option<&M> {
        self.scenes.slots.iter().find_map(|slot| slot.session.as_ref()?.model().downcast_ref())
    }

    /// The frame's size, scale and time.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// How far the run in front has loaded, while that lasts.
    pub fn loading(&self) -> Option<f64> {
        self.scenes.session()?.status().loading
    }

    /// The window's title.
    pub fn title(&self) -> String {
        let program = self.services.program;
        self.scenes
            .front_kind()
            .map_or(program.to_owned(), |kind| format!("{program} - {}", kind.title))
    }

    /// Whether the user has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether the user wants the whole screen.
    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    /// As F11 does.
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.is_fullscreen = is_fullscreen;
    }

    /// From here on, frames are for the outputs at exit, and show even a paused game.
    pub fn hide_nothing(&mut self) {
        self.screen.is_final = true;
    }

    /// Whether the frame may be out of date.
    pub fn wants_frame(&self) -> bool {
        self.wants_frame
    }

    pub(super) fn touch(&mut self) {
        self.is_stale = true;
        self.wants_frame = true;
    }

    /// Gives the scene in front something that the user did.
    pub(super) fn tell_scene(&mut self, input: Input) {
        if let Some(session) = self.scenes.session_mut() {
            session.handle(input, &self.screen, &mut self.services);
        }
    }

    /// Every overlay comes and goes through here. Returns the one before.
    pub(super) fn set_overlay(&mut self, overlay: Option<Overlay>) -> Option<Overlay> {
        let dialog = overlay.as_ref().and_then(Overlay::dialog);
        if dialog != self.controls.dialog() {
            self.controls.dismiss();
            self.controls.set_dialog(dialog);
        }
        self.monitor.set_hidden(matches!(overlay, Some(Overlay::Xray(_))));
        self.screen.is_covered = overlay.is_some();
        self.touch();
        let old = std::mem::replace(&mut self.overlay, overlay);
        match (old, self.scenes.session_mut()) {
            (Some(Overlay::Filming(film)), Some(session)) => film.end(session, &self.screen),
            (old, _) => return old,
        }
        None
    }

    /// Lets time pass. It fails only if what the command line named turns out not to load.
    pub fn advance(&mut self, elapsed: Duration) -> Result<(), Refusal> {
        self.screen.now += elapsed;
        self.tend_files(elapsed, Duration::ZERO);
        self.receive(Duration::ZERO);
        if let Some(Overlay::Xray(xray)) = &mut self.overlay
            && xray.advance(elapsed)
        {
            self.touch();
        }
        let started = Instant::now();
        let outcome = self.advance_scene(elapsed);
        self.monitor.spend(Phase::Tick, started.elapsed());
        self.serve_scene();
        outcome
    }

    pub(super) fn advance_scene(&mut self, elapsed: Duration) -> Result<(), Refusal> {
        let Some(session) = self.scenes.session_mut().filter(|_| self.overlay.is_none()) else {
            return Ok(());
        };
        match session.advance(elapsed, &self.screen, &mut self.services) {
            Ok(false) => {}
            Ok(true) => self.touch(),
            Err(refusal) if self.is_first_load => return Err(refusal),
            Err(refusal) => {
                self.services.complain(&refusal);
                self.scenes.turn_back();
                self.touch();
            }
        }
        if self.loading().is_none() {
            self.is_first_load = false;
            self.scenes.note_loaded();
        }
        Ok(())
    }

    /// Lets time pass for the autosaves, the scores and the message.
    pub(super) fn tend_files(&mut self, elapsed: Duration, patience: Duration) {
        let mut has_changed = self.services.advance(elapsed, patience);
        for session in self.scenes.sessions_mut() {
            has_changed |= session.tend_files(elapsed, patience, &mut self.services);
        }
        if has_changed {
            self.touch();
        }
    }

    /// Starts to save every run that has anything to save, without waiting for that to be due.
    pub(super) fn save_runs_now(&mut self) {
        for session in self.scenes.sessions_mut() {
            session.tend_files(Duration::MAX, Duration::ZERO, &mut self.services);
        }
    }

    /// Waits for the disk and the other threads, as a user does between two looks.
    pub fn wait_for_threads(&mut self) {
        self.tend_files(Duration::ZERO, Duration::MAX);
        self.receive(Duration::MAX);
        self.tend_files(Duration::ZERO, Duration::MAX);
    }

    /// How long until `advance` has something to do. With `None`, only an event will.
    pub fn idle_time(&self) -> Option<Duration> {
        let in_front = match &self.overlay {
            None => self.scenes.session().and_then(AnySession::idle_time),
            Some(Overlay::Filming(_)) => Some(Duration::ZERO),
            Some(Overlay::Xray(xray)) => xray.idle_time(),
            Some(Overlay::Reading { .. }) => Some(POLL),
            Some(Overlay::Open(dialog)) => dialog.is_busy().then_some(POLL),
            Some(Overlay::Save(dialog)) => dialog.is_busy().then_some(POLL),
            Some(_) => None,
        };
        let keeping = self.scenes.slots.iter().map(|slot| slot.session.as_ref()?.files_idle_time());
        let others = [in_front, self.services.idle_time(), self.pasting.as_ref().map(|_| POLL)];
        keeping.chain(others).flatten().min()
    }

    /// Ends any loading: the command line's run is kept as far as it got, and any other is given
    /// up. Says whether the first was cut short.
    pub fn stop_loading(&mut self) -> bool {
        let was_loading = std::mem::take(&mut self.is_first_load) && self.loading().is_some();
        match self.scenes.session_mut() {
            Some(session) if was_loading => session.stop_loading(&self.screen, &mut self.services),
            _ => self.scenes.cancel_loading(),
        }
        was_loading
    }

    /// Saves every run that the user has changed, and waits until that is done.
    pub fn close(&mut self) -> Result<(), Refusal> {
        if let Some(Overlay::Filming(film)) = &self.overlay {
            let cause = Refusal::new("it was still being filmed, and has not been written");
            self.services.warn(&cause.at(film.path().display()));
            self.set_overlay(None);
        }
        self.save_runs_now();
        self.services.finish()
    }
}
