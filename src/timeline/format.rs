//! What the reader and the writer of `.pixtank` files agree on. See `docs/recordings.md`.

use crate::model::{Refusal, refuse};

pub const EXTENSION: &str = "pixtank";
pub const VERSION: u64 = 1;

// An autosave keeps its title, and what undo and redo need, in comments, which any release can
// read past.
pub const TITLE_MARK: &str = "#title:";
pub const FILE_MARK: &str = "#file:";
/// Stands between the commands that made the scene and the user's actions.
pub const ACTIONS_MARK: &str = "#actions:";
/// Starts each line that has been undone.
pub const UNDONE_MARK: &str = "#undone:";

/// Twice the largest pattern file, since a recording holds its pattern.
pub const MAX_BYTES: usize = 512 << 20;
/// Room for the largest Life pattern. A short line can stand for a great many cells.
const MAX_UNPACKED_BYTES: usize = 256 << 20;
const MAX_COMMANDS: usize = 4_000_000;

pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > MAX_BYTES {
        refuse!("a recording holds at most {} MiB", MAX_BYTES >> 20);
    }
    Ok(())
}

/// Counts commands against the limits.
#[derive(Default)]
pub struct Tally {
    commands: usize,
    bytes: usize,
}

impl Tally {
    /// Of so many commands, none of which unpacks to anything.
    pub fn of(commands: usize) -> Self {
        Self { commands, bytes: 0 }
    }

    /// Counts a command that unpacks to so many bytes.
    pub fn add(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.commands += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.commands > MAX_COMMANDS {
            refuse!("a recording holds at most {MAX_COMMANDS} commands");
        }
        if self.bytes > MAX_UNPACKED_BYTES {
            refuse!(
                "a recording's commands may unpack to at most {} MiB",
                MAX_UNPACKED_BYTES >> 20
            );
        }
        Ok(())
    }
}
