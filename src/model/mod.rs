//! What the timeline asks of a scene's rules.

pub mod random;
mod refusal;
pub mod words;

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

pub use refusal::{Refusal, excerpt};
use words::Words;

pub(crate) use crate::refuse;

/// A closure that carries a command to another thread. Calling it there makes the command.
pub type Parcel<C> = Box<dyn FnOnce() -> C + Send>;

/// A scene's whole state and its rules: plain data, with no clock, file, pixel or global.
///
/// A model changes in two ways only, [`apply`](Model::apply) and [`tick`](Model::tick), and both
/// must be deterministic. Undo, rewind, saving and replay all rest on that.
///
/// ```
/// use pixtank::{Model, Refusal, Words};
///
/// /// A plant that grows by itself. Its one command, `cut`, sets it back to nothing.
/// #[derive(Clone)]
/// struct Height(u64);
///
/// impl Model for Height {
///     const NAME: &'static str = "plant";
///     type Command = &'static str;
///
///     fn new(_seed: u64) -> Self {
///         Self(0)
///     }
///     fn parse(keyword: &str, _: &mut Words<'_>) -> Result<Self::Command, Refusal> {
///         if keyword == "cut" { Ok("cut") } else { Err(Refusal::unknown_command(keyword)) }
///     }
///     fn apply(&mut self, _: &Self::Command) -> Result<(), Refusal> {
///         self.0 = 0;
///         Ok(())
///     }
///     fn tick(&mut self) -> Result<(), Refusal> {
///         self.0 += 1;
///         Ok(())
///     }
/// }
/// ```
pub trait Model: Clone + 'static {
    /// The scene's name in recordings and in JSON: one lower-case word.
    const NAME: &'static str;

    /// Something that happened, in the model's terms. It displays as the one line that
    /// [`parse`](Model::parse) reads back.
    type Command: Clone + Display;

    /// The empty scene. All its randomness must come from `seed`.
    fn new(seed: u64) -> Self;

    /// Reads the command whose first word, in lower case, is `keyword`.
    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Self::Command, Refusal>;

    /// Carries out a command. A refused command changes nothing.
    fn apply(&mut self, command: &Self::Command) -> Result<(), Refusal>;

    /// Advances one tick. A refused tick, such as one past a limit, changes nothing.
    fn tick(&mut self) -> Result<(), Refusal>;

    /// *For very large models.* Advances by as many ticks as it can in a few milliseconds, up to
    /// `most`, and says how many. The state must be that of so many calls to [`tick`](Model::tick).
    /// A refused leap changes nothing.
    ///
    /// Replace this if the model has a short cut. It may answer 0 when it has only prepared a long
    /// leap, as long as asking again brings that nearer.
    fn leap(&mut self, most: u64) -> Result<u64, Refusal> {
        if most > 0 {
            self.tick()?;
        }
        Ok(most.min(1))
    }

    /// Whether a tick would change nothing at all. Time stands still while this holds.
    fn is_at_rest(&self) -> bool {
        false
    }

    /// How long the next tick lasts at normal speed.
    fn pace(&self) -> Duration {
        Duration::from_millis(100)
    }

    /// About how much memory a clone takes, which is what a snapshot costs the history. Replace
    /// this if the model holds a large `Vec`.
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    /// *For very large models.* About how much memory a command holds, if that can be far more than
    /// its line of text.
    fn command_bytes(_command: &Self::Command) -> usize {
        0
    }

    /// *For very large models.* About how much more memory it would take after `command`. A preview
    /// stops before a great deal.
    fn growth(&self, command: &Self::Command) -> usize {
        Self::command_bytes(command)
    }

    /// *For very large models.* A command's line, for the thread that saves. Replace this for a
    /// command whose text takes long to make, so that it is made there.
    fn line(command: &Self::Command) -> Arc<dyn Display + Send + Sync> {
        Arc::new(command.to_string())
    }

    /// *For very large models.* About how long a command's line is, if that can be very long. With
    /// this, the user's command is refused before it makes a run too large to save.
    fn line_bytes(_command: &Self::Command) -> usize {
        0
    }

    /// *For very large models.* Replace this for a command whose line can be very long, so that
    /// such a line is parsed on the thread that reads its file.
    fn parcel(_command: &Self::Command) -> Option<Parcel<Self::Command>> {
        None
    }

    /// A word or two that tell this run from the scene's others in the Open dialog.
    fn title(&self) -> Option<String> {
        None
    }
}
