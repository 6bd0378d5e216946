//! The census of the world on screen, and the object in it that the user has asked to see.

use std::sync::{Arc, OnceLock};
use std::thread;

use crate::Refusal;
use crate::life::{Census, Life, Species};

/// A cycle whose days have up to so many cells in all is counted within a frame, and a larger one on
/// a thread.
const FEW_CELLS: u64 = 10_000;

pub struct Survey {
    census: Arc<OnceLock<Result<Census, Refusal>>>,
    /// The row of the census that was last clicked.
    pub row: Option<usize>,
    /// How many of that row's objects were shown before this one.
    shown_before: usize,
}

impl Survey {
    /// Starts to count, if there is a verdict.
    pub fn of(life: &Life) -> Option<Self> {
        let (remains, census) = (life.remains()?, Arc::new(OnceLock::new()));
        let answer = Arc::clone(&census);
        let count = move || {
            answer.get_or_init(|| remains.census());
        };
        if life.population().saturating_mul(life.fate()?.period().into()) <= FEW_CELLS {
            count();
        } else if let Err(error) = thread::Builder::new().spawn(count) {
            census.get_or_init(|| Err(Refusal::new(error)));
        }
        Some(Self { census, row: None, shown_before: 0 })
    }

    /// The outcome, once the count is over.
    pub fn census(&self) -> Option<&Result<Census, Refusal>> {
        self.census.get()
    }

    /// Goes to the first object of a row, or to the next if it is in that row already.
    pub fn find(&mut self, row: usize) {
        self.shown_before = if self.row == Some(row) { self.shown_before + 1 } else { 0 };
        self.row = Some(row);
    }

    /// The kind of the object that was found, and which of its places that is in.
    pub fn found(&self) -> Option<(&Species, usize)> {
        let species = self.census()?.as_ref().ok()?.kinds.get(self.row?)?;
        Some((species, self.shown_before % species.places.len()))
    }
}
