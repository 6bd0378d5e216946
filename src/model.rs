//! What the timeline asks of a scene's rules.

use std::fmt::Display;
use std::time::Duration;

use crate::words::Words;

/// A scene's whole state and its rules: plain data, with no clock, file, pixel or global.
///
/// A model changes in two ways only, [`apply`](Model::apply) and [`tick`](Model::tick), and both
/// must be deterministic. Undo, rewind, saving and replay all rest on that.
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

    /// Whether a tick would change nothing at all. Time stands still while this holds.
    fn is_at_rest(&self) -> bool {
        false
    }

    /// How long the next tick lasts at normal speed.
    fn pace(&self) -> Duration {
        Duration::from_millis(100)
    }

    /// About how much memory a clone takes, which is what a snapshot costs the history.
    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    /// About how much memory a command holds, if that can be far more than its line of text.
    fn command_bytes(_command: &Self::Command) -> usize {
        0
    }
}

/// Why a command, a tick or a piece of text was refused, as one line for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Refusal {
    /// A refusal for this cause. Control characters are replaced, so that quoted input can
    /// neither break the line nor steer a terminal.
    pub fn new(cause: impl Display) -> Self {
        Self(cause.to_string().replace(char::is_control, "\u{FFFD}"))
    }

    /// The refusal of a keyword that a model does not know.
    pub fn unknown_command(keyword: &str) -> Self {
        Self::new(format_args!("unknown command: {}", excerpt(keyword)))
    }

    /// For the screen. A refusal starts in lower case, to follow `pixtank:` in a terminal.
    pub(crate) fn sentence(&self) -> String {
        let mut text = self.0.clone();
        // A path or a one-letter name keeps its case.
        let first_word = text.split(' ').next().unwrap_or_default();
        if first_word == "a"
            || first_word.len() > 1 && first_word.bytes().all(|byte| byte.is_ascii_lowercase())
        {
            text[..1].make_ascii_uppercase();
        }
        text
    }

    /// The same refusal, with the file or line that it concerns in front.
    pub(crate) fn at(self, place: impl Display) -> Self {
        Self::new(format_args!("{place}: {self}"))
    }
}

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 64;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Returns early with a [`Refusal`], formatted like `format!`.
macro_rules! refuse {
    ($($cause:tt)*) => {
        return Err($crate::model::Refusal::new(format_args!($($cause)*)))
    };
}
pub(crate) use refuse;
