//! The memory budget: one number for the whole process, of which each use has a fixed share.
//!
//! A cache keeps within its share, so a small machine is slower and gives the same results.
//! Anything else is refused before the memory is taken.
//!
//! ```
//! use pixtank::memory::Share;
//!
//! assert!(Share::World.check("this board", 1000).is_ok());
//! assert!(Share::World.check("this board", usize::MAX).is_err());
//! ```

use std::fmt::Display;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::model::{Refusal, refuse};

/// The budget on a machine with memory to spare, in MiB.
pub(crate) const USUAL_MIB: usize = 2048;
/// Less than this would run nothing of interest.
pub(crate) const LEAST_MIB: usize = 16;

static BUDGET_MIB: AtomicUsize = AtomicUsize::new(USUAL_MIB);

/// Sets the budget. The program does this once, before any scene starts.
pub(crate) fn set_budget(mebibytes: usize) {
    BUDGET_MIB.store(mebibytes, Ordering::Relaxed);
}

/// One use of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Share {
    /// One model. A seek or an edit holds a second copy for a while, and the budget allows for that.
    World,
    /// Results that a model keeps only to go faster, such as HashLife's table.
    Cache,
    /// The copies of a model that make rewinding quick.
    Snapshots,
    /// The earlier runs that wait for undo.
    EarlierRuns,
    /// A file's text while it is read, or the commands of one run.
    Recording,
    /// A file that is opened only to draw its picture.
    Preview,
}

impl Share {
    /// How much it may take.
    pub fn bytes(self) -> usize {
        self.bytes_of(BUDGET_MIB.load(Ordering::Relaxed))
    }

    fn bytes_of(self, budget_mib: usize) -> usize {
        // The smaller shares are capped where more memory would hardly be noticed.
        let budget = budget_mib.saturating_mul(1 << 20);
        match self {
            Self::World | Self::Cache | Self::Recording => budget / 4,
            Self::Snapshots => (budget / 8).min(64 << 20),
            Self::EarlierRuns => (budget / 16).min(64 << 20),
            Self::Preview => (budget / 16).min(16 << 20),
        }
    }

    /// Refuses `what`, such as "this pattern", if its `bytes` would not fit.
    pub fn check(self, what: impl Display, bytes: usize) -> Result<(), Refusal> {
        let share = self.bytes();
        if bytes > share {
            refuse!(
                "{what} would pass the limit of {} MiB. A larger --memory allows more",
                share >> 20
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_budget_gives_the_limits_in_the_manual() {
        let mebibytes = |share: Share| share.bytes_of(USUAL_MIB) >> 20;
        assert_eq!([Share::World, Share::Cache, Share::Recording].map(mebibytes), [512; 3]);
        assert_eq!(
            [Share::Snapshots, Share::EarlierRuns, Share::Preview].map(mebibytes),
            [64, 64, 16]
        );
    }
}
