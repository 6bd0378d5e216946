//! What lies outside a session: the frame that it is drawn into, the clipboard, the message on
//! screen, and the things that only the application can do.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::any_session::Exported;
use super::loader::AnyLoader;
use super::scoreboard::ScoreList;
use crate::gfx::{Pos, Rect, Sprite};
use crate::model::Refusal;
use crate::scene::AppRequest;
use crate::storage::RunFile;

/// What a frame is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    #[default]
    Window,
    /// A file, which shows no pointer, form or dialog.
    Picture,
    /// A file that shows the world alone.
    BarePicture,
}

/// The state of the frame that a scene is drawn into.
#[derive(Clone, Copy, Debug, Default)]
pub struct Screen {
    pub window: Rect,
    /// The part of the window that the scene fills.
    pub area: Rect,
    pub scale: i32,
    pub pointer: Option<Pos>,
    /// The time since the start.
    pub now: Duration,
    /// When the frame that the user is looking at was made.
    pub shown_at: Duration,
    pub medium: Medium,
    /// Whether something lies over the scene, so that its time stands still.
    pub is_covered: bool,
    /// Whether F9 has hidden the bars and panels.
    pub hides_bars: bool,
    /// Whether this is for the outputs at exit, from which nothing is hidden.
    pub is_final: bool,
}

impl Screen {
    /// The same, for a picture.
    pub fn for_picture(self, is_bare: bool) -> Self {
        match is_bare {
            true => Self { medium: Medium::BarePicture, area: self.window, pointer: None, ..self },
            false => Self { medium: Medium::Picture, pointer: None, ..self },
        }
    }
}

/// Something that a session asks the application to do, once the session has returned.
pub enum Effect {
    Scene(AppRequest),
    /// Load a new run of the scene with this name.
    Load {
        scene: &'static str,
        loader: Box<dyn AnyLoader>,
    },
    Autosave(RunFile),
    /// Save a new file in the work folder.
    SaveNew {
        extension: &'static str,
        file: Exported,
    },
    /// Call `read` on the disk's thread, and give the list to the session of the scene with this name.
    ReadScores {
        scene: &'static str,
        read: Box<dyn FnOnce() -> Result<ScoreList, Refusal> + Send>,
    },
}

/// Fetches the clipboard's text. Another program gives that, and may be slow, so a thread calls this.
pub type ClipboardReader = Box<dyn FnOnce() -> Result<String, Refusal> + Send>;

/// The system's clipboard, or a stand-in.
pub trait Clipboard {
    fn reader(&self) -> ClipboardReader;
    fn set(&mut self, text: String) -> Result<(), Refusal>;
}

/// A clipboard that reaches no further than this program.
impl Clipboard for Option<String> {
    fn reader(&self) -> ClipboardReader {
        let text = self.clone();
        Box::new(|| text.ok_or_else(|| Refusal::new("the clipboard is empty")))
    }

    fn set(&mut self, text: String) -> Result<(), Refusal> {
        *self = Some(text);
        Ok(())
    }
}

/// A few words that stay on screen for a moment.
#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    pub is_error: bool,
    age: Duration,
}

impl Message {
    /// A longer message stays for longer.
    pub fn time_left(&self) -> Duration {
        Duration::from_millis(2000 + 40 * self.text.len().min(200) as u64).saturating_sub(self.age)
    }
}

pub struct Services {
    /// What the program is called.
    pub program: &'static str,
    /// The program's icon, if it has one.
    pub icon: Option<Sprite>,
    /// Where autosaves and scores go. With `None`, nothing is kept.
    pub data_folder: Option<PathBuf>,
    /// Where saves from a key go, and where the dialogs start.
    pub work_folder: PathBuf,
    pub clipboard: Box<dyn Clipboard>,
    pub message: Option<Message>,
    /// Whether warnings go to standard error too.
    pub prints_warnings: bool,
    /// How long the loop may work or wait before input gets its turn.
    pub slice: Duration,
    pub(crate) effects: Vec<Effect>,
}

impl Default for Services {
    fn default() -> Self {
        Self {
            program: "",
            icon: None,
            data_folder: None,
            work_folder: std::env::current_dir().unwrap_or_default(),
            clipboard: Box::new(None),
            message: None,
            prints_warnings: false,
            slice: Duration::from_millis(10),
            effects: Vec::new(),
        }
    }
}

impl Services {
    /// The end of a slice of work that starts now.
    pub(crate) fn deadline(&self) -> Instant {
        Instant::now() + self.slice
    }

    fn show(&mut self, text: String, is_error: bool) {
        self.message = Some(Message { text, is_error, age: Duration::ZERO });
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.show(text.into(), false);
    }

    pub(crate) fn complain(&mut self, refusal: &Refusal) {
        self.show(refusal.sentence(), true);
    }

    /// Complains on screen and on standard error.
    pub(crate) fn warn(&mut self, warning: &Refusal) {
        self.complain(warning);
        if self.prints_warnings {
            // Unlike `eprintln!`, this does not panic if nobody is listening.
            writeln!(io::stderr(), "{}: warning: {warning}", self.program).ok();
        }
    }

    /// Shows the refusal if there is one, and returns the value if not.
    pub(crate) fn check<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.complain(&refusal)).ok()
    }

    /// A message has been read once the user does something else. An error is given a moment.
    pub(crate) fn dismiss_message(&mut self) {
        self.message.take_if(|message| !message.is_error || message.age >= Duration::from_secs(1));
    }

    /// Lets time pass for the message, and says whether it has gone.
    pub(crate) fn age_message(&mut self, elapsed: Duration) -> bool {
        let expire = |message: &mut Message| {
            message.age = message.age.saturating_add(elapsed);
            message.time_left().is_zero()
        };
        self.message.take_if(expire).is_some()
    }
}
