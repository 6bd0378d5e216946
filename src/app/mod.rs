//! The whole application, short of a window: events and time go in, and frames come out.
//!
//! `App` is defined here, with how time passes in it. `events` routes the input, `load` opens runs,
//! `jobs` deals with threads and files, and `compose` makes the frame.

mod action;
mod compose;
mod dialogs;
mod events;
mod film;
mod format;
mod gif;
mod help;
mod jobs;
mod launcher;
mod load;
mod picture;
mod scenes;
pub mod source;
mod transport;
mod xray;

pub use action::reserved;
pub use film::{Film, MAX_FILMED_TICKS};
pub use format::{Format, Output};

use std::path::PathBuf;
use std::sync::Arc;
use std::task::Waker;
use std::time::{Duration, Instant};

use crate::gfx::{Font, Rect};
use crate::inbox::{Inbox, Ticket};
use crate::model::Refusal;
use crate::session::{AnySession, Message, SceneInput, SceneKind, Screen, Services, Start};
use crate::storage::Autosaver;
use crate::ui::{Controls, Dialog, theme};
use action::{Action, HelpPage};
use compose::Display;
use dialogs::{OpenDialog, SaveDialog};
use events::RecentInput;
use jobs::Reply;
use load::Load;
use scenes::Scenes;
use xray::{Phase, Xray};

/// The scenes, what lies over them, and the frame that shows it all.
#[derive(Default)]
pub struct App {
    /// The folders, the clipboard and the message on screen.
    pub services: Services,
    /// How scenes start from the launcher.
    pub defaults: Start,
    scenes: Scenes,
    /// The help, a dialog, the X-ray or a GIF being made.
    overlay: Option<Overlay>,
    /// The run that is being opened. Its progress lies over everything else.
    load: Option<Load>,
    /// The widgets of the launcher, the transport bar and the overlay.
    controls: Controls<Action>,
    recent_input: RecentInput,
    screen: Screen,
    /// These two decide the size of text and buttons.
    chosen_scale: Option<i32>,
    desktop_scale: i32,
    display: Display,
    inbox: Inbox<Reply>,
    autosaver: Autosaver,
    /// The job that is fetching the clipboard's text.
    pasting: Option<Ticket>,
    /// Where a dialog last browsed to, or the last file was opened from.
    last_folder: Option<PathBuf>,
    /// What was opened last, unless that was a saved run or a built-in file.
    last_file: Option<PathBuf>,
    /// Whether the user wants the whole screen.
    pub is_fullscreen: bool,
    has_quit: bool,
}

/// What can lie over the scene. Time stands still beneath it.
enum Overlay {
    Help(HelpPage),
    Xray(Box<Xray>),
    Open(Box<OpenDialog>),
    Save(Box<SaveDialog>),
    GoTo,
    /// Asks before quitting, because saving fails.
    ConfirmQuit,
    Filming(Box<Film>),
}

impl Overlay {
    /// Which dialog it is, if it is one.
    fn dialog(&self) -> Option<Dialog> {
        match self {
            Self::Help(HelpPage::Rules) => Some(Dialog("rules")),
            Self::Help(HelpPage::AllKeys) => Some(Dialog("keys")),
            Self::Open(_) => Some(Dialog("open")),
            Self::Save(_) => Some(Dialog("save")),
            Self::GoTo => Some(Dialog("go to")),
            Self::ConfirmQuit => Some(Dialog("quit")),
            Self::Xray(_) | Self::Filming(_) => None,
        }
    }
}

impl App {
    /// The launcher, in a window of this size. Without a `scale`, one is chosen to suit the window.
    pub fn new(
        kinds: Arc<[SceneKind]>,
        services: Services,
        window: Rect,
        scale: Option<i32>,
    ) -> Self {
        let scenes = Scenes::new(kinds);
        let mut app = Self { services, scenes, chosen_scale: scale, ..Self::default() };
        app.resize(window);
        app.scenes.list_autosaves(app.services.data_folder.as_deref());
        app
    }

    fn resize(&mut self, mut window: Rect) {
        let fitting = |width: i32, height: i32| {
            (window.width() / width).min(window.height() / height).clamp(1, Font::MAX_SCALE)
        };
        let wish = self.chosen_scale.unwrap_or(fitting(800, 480).max(self.desktop_scale));
        // Layouts hold down to 480x270 of their own pixels.
        self.screen.scale = wish.min(fitting(480, 270));
        self.screen.window = window;
        if !self.screen.hides_bars {
            window.cut_bottom(theme::BAR * self.screen.scale);
        }
        self.screen.area = window;
        self.display.outdate();
    }

    /// Text is at least as large as the desktop's, unless a scale was chosen.
    pub fn set_desktop_scale(&mut self, scale: i32) {
        self.desktop_scale = scale;
        self.resize(self.screen.window);
    }

    /// Has `waker` called whenever a thread has something for `advance`.
    pub fn set_waker(&mut self, waker: Waker) {
        self.inbox.set_waker(waker);
    }

    /// The scene that was on screen last.
    pub fn latest_scene(&self) -> Option<usize> {
        self.scenes.latest
    }

    /// A scene's session, if it has run.
    pub fn session(&self, scene: usize) -> Option<&dyn AnySession> {
        self.scenes.slots[scene].session.as_deref()
    }

    /// The same, to change.
    pub fn session_mut(&mut self, scene: usize) -> Option<&mut dyn AnySession> {
        self.scenes.slots[scene].session.as_deref_mut()
    }

    /// The session that was on screen last.
    pub fn latest(&self) -> Option<&dyn AnySession> {
        self.session(self.latest_scene()?)
    }

    /// The model of type `M`, if its scene has run.
    pub fn model<M: 'static>(&self) -> Option<&M> {
        self.scenes.slots.iter().find_map(|slot| slot.session.as_ref()?.model().downcast_ref())
    }

    /// The frame's size, scale and time.
    pub fn screen(&self) -> Screen {
        Screen { is_covered: self.is_covered(), ..self.screen }
    }

    /// Whether something lies over the scene, which then has no input and no time.
    fn is_covered(&self) -> bool {
        self.overlay.is_some() || self.load.is_some()
    }

    /// The window's title.
    pub fn title(&self) -> String {
        let program = self.services.program;
        let loading = self.load.as_ref().and_then(Load::scene);
        let scene = loading.or(self.scenes.front()).map(|scene| self.scenes.kinds[scene].title);
        let file = self.scenes.session().and_then(|it| it.origin().file_name.as_deref());
        let parts = [Some(program), scene, if loading.is_some() { None } else { file }];
        parts.into_iter().flatten().collect::<Vec<&str>>().join(" - ")
    }

    /// Whether the user has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// From here on, frames are for the outputs at exit, and show even a paused game.
    pub fn hide_nothing(&mut self) {
        self.screen.is_final = true;
    }

    /// Gives the scene in front something that the user did.
    fn tell_scene(&mut self, input: SceneInput) {
        let screen = self.screen();
        if let Some(session) = self.scenes.session_mut() {
            session.handle(input, &screen, &mut self.services);
        }
    }

    /// Every overlay comes and goes through here.
    fn set_overlay(&mut self, overlay: Option<Overlay>) {
        self.controls.dismiss();
        self.controls.set_dialog(overlay.as_ref().and_then(Overlay::dialog));
        self.display.outdate();
        let old = std::mem::replace(&mut self.overlay, overlay);
        if let (Some(Overlay::Filming(film)), Some(session)) = (old, self.scenes.session_mut()) {
            film.end(session, &self.screen);
        }
    }

    /// Lets time pass. It fails only if what the command line named turns out not to load.
    pub fn advance(&mut self, elapsed: Duration) -> Result<(), Refusal> {
        self.screen.now += elapsed;
        self.autosave(elapsed);
        while self.receive(Duration::ZERO) {}

        let started = Instant::now();
        let mut has_changed = self.services.age_message(elapsed);
        match (&mut self.overlay, self.scenes.session_mut()) {
            _ if self.load.is_some() => drop(self.continue_load()?),
            (Some(Overlay::Filming(_)), _) => self.continue_film(),
            (Some(Overlay::Xray(xray)), _) => has_changed |= xray.advance(elapsed),
            (None, Some(session)) => {
                has_changed |= session.advance(elapsed, &self.screen, &mut self.services)
            }
            _ => {}
        }
        self.display.monitor.spend(Phase::Tick, started.elapsed());
        if has_changed {
            self.display.outdate();
        }
        self.carry_out_effects();
        Ok(())
    }

    /// How long until `advance` has something to do. With `None`, only an event or a thread will.
    pub fn idle_time(&self) -> Option<Duration> {
        let on_top = match (&self.load, &self.overlay) {
            (Some(load), _) => load.scene().map(|_| Duration::ZERO),
            (_, Some(Overlay::Filming(_))) => Some(Duration::ZERO),
            (_, Some(Overlay::Xray(xray))) => xray.idle_time(),
            (_, Some(_)) => None,
            (_, None) => self.scenes.session().and_then(AnySession::idle_time),
        };
        let message = self.services.message.as_ref().map(Message::time_left);
        let saves = self.scenes.slots.iter().map(|slot| slot.session.as_ref()?.until_save());
        saves.chain([on_top, message, self.autosaver.until_retry()]).flatten().min()
    }
}
