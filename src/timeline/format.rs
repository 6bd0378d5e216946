//! What the reader and the writer of `.pixtank` files agree on. See `docs/recordings.md`.

use crate::memory::Share;
use crate::model::Refusal;

pub const EXTENSION: &str = "pixtank";
pub const VERSION: u64 = 1;

// An autosave keeps the following in comments, which any release can read past.

/// Saves are numbered in the order of writing, because a clock can be set back.
pub const NUMBER_MARK: &str = "#save:";
/// The tick and the count of commands at the playhead.
pub const PLAYHEAD_MARK: &str = "#playhead:";
/// The run that redo goes on to: how many actions of this one stay undone, and that run's file.
pub const REDO_MARK: &str = "#redo:";
pub const TITLE_MARK: &str = "#title:";
pub const FILE_MARK: &str = "#file:";
/// Stands between the commands that made the scene and the user's actions.
pub const ACTIONS_MARK: &str = "#actions:";
/// Starts each line that has been undone.
pub const UNDONE_MARK: &str = "#undone:";

/// About what one short command takes while it is loaded.
const BYTES_PER_COMMAND: usize = 128;

/// Refuses a text that is too long to read.
pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    Share::Recording.check("the recording", bytes)
}

/// Counts commands against the memory budget.
#[derive(Default)]
pub struct Tally {
    pub commands: usize,
    /// What they unpack to.
    pub bytes: usize,
}

impl Tally {
    /// Counts a command that unpacks to so many bytes.
    pub fn add(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.commands += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        // A short line can stand for a great many cells. Cells may take half of the limit, to leave
        // room for the text.
        check_size(self.commands.saturating_mul(BYTES_PER_COMMAND))?;
        check_size(self.bytes.saturating_mul(2))
    }
}
