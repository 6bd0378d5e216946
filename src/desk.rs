//! Everything outside a scene that it may use: the screen, folders, the clipboard and messages.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::gfx::{Pos, Rect};
use crate::model::{Refusal, refuse};
use crate::storage::{self, Content};

/// The system's clipboard, or a stand-in.
pub trait Clipboard {
    fn get(&mut self) -> Result<String, Refusal>;
    fn set(&mut self, text: String) -> Result<(), Refusal>;
}

/// A clipboard that reaches no further than this program.
impl Clipboard for Option<String> {
    fn get(&mut self) -> Result<String, Refusal> {
        let Some(text) = self else { refuse!("the clipboard is empty") };
        Ok(text.clone())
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
    pub(crate) until: Duration,
}

pub struct Desk {
    /// Where autosaves and scores go. With `None`, nothing is kept.
    pub data_folder: Option<PathBuf>,
    /// Where saves from a key go, and where the picker looks.
    pub work_folder: PathBuf,
    pub clipboard: Box<dyn Clipboard>,
    pub message: Option<Message>,
    /// How long ticks may go on before input gets its turn.
    pub slice: Duration,
    /// The part of the window that the scene fills.
    pub(crate) area: Rect,
    pub(crate) scale: i32,
    pub(crate) pointer: Option<Pos>,
    /// The time since the start.
    pub(crate) now: Duration,
    /// When the frame that the user is looking at was made.
    pub(crate) shown_at: Duration,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            data_folder: None,
            work_folder: std::env::current_dir().unwrap_or_default(),
            clipboard: Box::new(None),
            message: None,
            slice: Duration::from_millis(10),
            area: Rect::default(),
            scale: 1,
            pointer: None,
            now: Duration::ZERO,
            shown_at: Duration::ZERO,
        }
    }
}

impl Desk {
    /// The end of a slice of work that starts now.
    pub(crate) fn deadline(&self) -> Instant {
        Instant::now() + self.slice
    }

    fn show(&mut self, text: String, is_error: bool) {
        // Long enough to read.
        let lasts = Duration::from_millis(2000 + 40 * text.len().min(200) as u64);
        self.message = Some(Message { text, is_error, until: self.now + lasts });
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.show(text.into(), false);
    }

    /// Shows the refusal if there is one, and returns the value if not.
    pub(crate) fn check<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.complain(&refusal)).ok()
    }

    pub(crate) fn complain(&mut self, refusal: &Refusal) {
        self.show(refusal.sentence(), true);
    }

    /// Saves a new file in the work folder, and says where it went or why it did not.
    pub(crate) fn save(&mut self, stem: &str, extension: &str, content: Content<'_>) {
        let saved =
            storage::create(&self.work_folder, &format!("pixtank-{stem}"), extension, content);
        if let Some(path) = self.check(saved) {
            self.say(format!("Saved {}", path.display()));
        }
    }
}
