//! What the game's keys and buttons ask for.

use super::settings::Mode;
use crate::Key;
use crate::ui::Dialog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Cursor(Key),
    Clear,
    Hint,
    NewGame,
    Retry,
    Mode(Mode),
    NextMode,
    Type(usize),
    Scores,
    /// Replays the game at this place on the list.
    Watch(usize),
}

pub const SCORES: Dialog = Dialog("scores");

/// The fields of the form.
pub const BOARD: usize = 0;
pub const SEED: usize = 1;
