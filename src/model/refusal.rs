//! The one kind of error: a cause that the user can read.

use std::fmt::Display;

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
    pub fn at(self, place: impl Display) -> Self {
        Self::new(format_args!("{place}: {self}"))
    }
}

/// The start of a user's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 64;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Returns early with a [`Refusal`], formatted like `format!`.
#[macro_export]
macro_rules! refuse {
    ($($cause:tt)*) => {
        return Err($crate::Refusal::new(format_args!($($cause)*)))
    };
}
