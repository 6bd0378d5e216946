//! The census of the world on screen, and the object in it that the user has asked to see.

use std::sync::{Arc, OnceLock};
use std::thread;

use crate::Refusal;
use crate::life::{Census, Life, Region, Species};

/// A cycle whose days have up to so many cells in all is counted within a frame, and a larger one on
/// a thread.
const FEW_CELLS: u64 = 10_000;

pub struct Survey {
    census: Arc<OnceLock<Result<Census, Refusal>>>,
    pub found: Option<Found>,
}

/// One object of the census.
#[derive(Clone, Copy)]
pub struct Found {
    pub row: usize,
    /// Which of that row's objects.
    pub index: usize,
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
        Some(Self { census, found: None })
    }

    /// The outcome, once the count is over.
    pub fn census(&self) -> Option<&Result<Census, Refusal>> {
        self.census.get()
    }

    pub fn species(&self, row: usize) -> Option<&Species> {
        self.census()?.as_ref().ok()?.kinds.get(row)
    }

    /// Goes to the first object of a row, or to the next if it is there already.
    pub fn find(&mut self, row: usize) -> Option<Region> {
        let count = self.species(row)?.places.len();
        let index = self.found.filter(|found| found.row == row).map_or(0, |found| found.index + 1);
        self.found = Some(Found { row, index: index % count });
        self.place()
    }

    /// Where the object that was found is.
    pub fn place(&self) -> Option<Region> {
        let Found { row, index } = self.found?;
        self.species(row)?.places.get(index).copied()
    }
}
