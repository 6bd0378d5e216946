//! Noticing what a world has come to: it has died, repeats, flies, or has settled.
//!
//! There are no hashes here. Populations say when a look is worthwhile, and the cells decide.

mod cycles;
mod escape;
mod fate;
mod populations;

use std::sync::Arc;

pub use self::cycles::Part;
pub use self::fate::{Fate, Growth, Verdict};

use self::cycles::{CycleStart, EarlierDays};
use self::escape::Attempt;
use self::fate::{MAX_PERIOD, common_period};
use self::populations::Populations;
use crate::life::model::command::MAX_DAY;
use crate::life::model::engines::{Grid, Laws};
use crate::life::model::geometry::Cell;
use crate::life::model::limits::most_watched_tiles;

/// The margins of one attempt after another to prove that a world has settled. A narrow one frees
/// a glider from the ash sooner, and a wide one keeps a loose spaceship whole.
const MARGINS: [i64; 6] = [6, 16, 6, 32, 6, 96];
const FEWEST_DAYS_BETWEEN_ATTEMPTS: u64 = 12;

/// How far the watching of the days since the last command has come.
#[derive(Clone, Debug, Default)]
pub enum Watch {
    #[default]
    NotBegun,
    /// Days have gone by unseen.
    Interrupted,
    Searching(Box<Search>),
    Known(Arc<Finding>),
}

/// A verdict, and the parts of the world that it rests on.
#[derive(Debug)]
pub struct Finding {
    pub verdict: Verdict,
    pub laws: Arc<Laws>,
    pub parts: Vec<Part>,
    /// The day that the parts' cells are of.
    pub day: u64,
}

impl Watch {
    pub fn finding(&self) -> Option<&Arc<Finding>> {
        if let Self::Known(finding) = self { Some(finding) } else { None }
    }

    pub fn growth(&self) -> Option<Growth> {
        let Self::Searching(search) = self else { return None };
        search.populations.growth()
    }

    /// After how many days every cell is known to be back in its place.
    pub fn period(&self) -> Option<u64> {
        let fate = self.finding()?.verdict.fate;
        matches!(fate, Fate::Still | Fate::Period(_)).then(|| fate.period().into())
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::NotBegun | Self::Interrupted => 0,
            Self::Searching(search) => search.bytes(),
            Self::Known(finding) => bytes_of(&finding.parts),
        }
    }

    /// Days have gone by unseen. A verdict still holds, but a search must start afresh.
    pub fn skip(&mut self) {
        if self.finding().is_none() {
            *self = Self::Interrupted;
        }
    }

    /// Looks at the world before a day is computed, if it has not been seen yet.
    pub fn begin(&mut self, grid: &Grid, first_day: u64) {
        let follows_missed_days = matches!(self, Self::Interrupted);
        if matches!(self, Self::NotBegun | Self::Interrupted)
            && grid.tile_count() <= most_watched_tiles()
        {
            let mut search =
                Box::new(Search { first_day, follows_missed_days, ..Search::default() });
            search.observe(grid);
            *self = Self::Searching(search);
        }
    }

    /// The last cell has died on `day`. That is noticed in a world of any size.
    pub fn note_death(&mut self, laws: &Arc<Laws>, day: u64) {
        let verdict = Verdict { fate: Fate::Died, since: day, may_be_older: false };
        let finding = Finding { verdict, laws: Arc::clone(laws), parts: Vec::new(), day };
        *self = Self::Known(Arc::new(finding));
    }

    /// Looks at the day that has just been computed.
    pub fn observe(&mut self, grid: &Grid) {
        if grid.tile_count() > most_watched_tiles() {
            self.skip();
        } else if let Self::Searching(search) = self {
            search.age += 1;
            if let Some(finding) = search.observe(grid) {
                *self = Self::Known(Arc::new(finding));
            }
        }
    }
}

fn bytes_of(parts: &[Part]) -> usize {
    parts.iter().map(|part| part.cells.bytes()).sum()
}

#[derive(Clone, Debug, Default)]
pub struct Search {
    first_day: u64,
    /// Whether days went by unseen before the first.
    follows_missed_days: bool,
    /// Days since the first.
    age: u64,
    copies: EarlierDays,
    populations: Populations,
    /// The attempts to prove the world settled since its population began to repeat, and the age
    /// at the last one.
    attempts: usize,
    last_attempt: u64,
    proof: Option<Proof>,
}

/// The fate is proven, but not yet the day on which it began.
#[derive(Clone, Debug)]
enum Proof {
    Cycle(Box<CycleStart>),
    /// A whole period's populations must be seen, to compare the earlier ones with.
    Settled {
        parts: Vec<Part>,
        period: u32,
    },
}

impl Search {
    fn bytes(&self) -> usize {
        let proof = match &self.proof {
            None => 0,
            Some(Proof::Cycle(cycle)) => cycle.bytes(),
            Some(Proof::Settled { parts, .. }) => bytes_of(parts),
        };
        size_of::<Self>() + self.copies.bytes() + self.populations.bytes() + proof
    }

    fn observe(&mut self, grid: &Grid) -> Option<Finding> {
        if grid.laws.topology.is_open() {
            self.populations.observe(self.age, grid.population());
        }
        if self.proof.is_none() {
            self.proof = match self.copies.observe(self.age, grid) {
                Some(cycle) => Some(Proof::Cycle(Box::new(cycle))),
                None => self.try_settled(grid),
            };
        }
        let (fate, since, parts, parts_age) = match self.proof.as_mut()? {
            Proof::Cycle(cycle) => {
                // The replay repeats days that the world has had, so it cannot be refused.
                let since = cycle.work().ok()??;
                (fate_of(&cycle.part), since, vec![cycle.part.clone()], cycle.part_age)
            }
            Proof::Settled { period, .. } if self.age < self.last_attempt + u64::from(*period) => {
                return None;
            }
            Proof::Settled { parts, period } => {
                let fate = Fate::Settled { period: *period };
                (fate, self.populations.since(*period), std::mem::take(parts), self.last_attempt)
            }
        };
        let (since, day) = ((self.first_day + since).min(MAX_DAY), self.first_day + parts_age);
        let may_be_older = self.follows_missed_days && since == self.first_day;
        let verdict = Verdict { fate, since, may_be_older };
        Some(Finding { verdict, laws: Arc::clone(&grid.laws), parts, day })
    }

    /// Attempts grow rarer as they fail, and are rarer in a large world, where they cost more.
    fn try_settled(&mut self, grid: &Grid) -> Option<Proof> {
        let Some(repeat) = self.populations.repeat else {
            self.attempts = 0;
            return None;
        };
        let quiet_days = self.age - repeat.since;
        let pause = (quiet_days / 3).max(grid.tile_count());
        let pause = pause.clamp(FEWEST_DAYS_BETWEEN_ATTEMPTS, MAX_PERIOD.into());
        if self.age < self.last_attempt.max(repeat.since) + pause {
            return None;
        }
        let margin = MARGINS[self.attempts % MARGINS.len()];
        self.attempts += 1;
        self.last_attempt = self.age;
        let parts = Attempt::new(&grid.laws, margin, quiet_days).parts(grid, repeat.period)?;
        let period = parts.iter().try_fold(1, |period, part| common_period(period, part.period))?;
        Some(Proof::Settled { parts, period })
    }
}

fn fate_of(world: &Part) -> Fate {
    match *world {
        Part { period: 1, shift: Cell::ORIGIN, .. } => Fate::Still,
        Part { period, shift: Cell::ORIGIN, .. } => Fate::Period(period),
        Part { period, shift, .. } => Fate::Spaceship { period, shift },
    }
}
