//! What is chosen before a game begins.

use std::fmt;
use std::ops::RangeInclusive;

use super::board::Size;
use super::deal::Deal;

/// The milliseconds between rows that can be asked for.
pub const PACES: RangeInclusive<u32> = 1..=600_000;
/// No board needs more clicks than the largest has cells.
pub const PARS: RangeInclusive<usize> = 1..=10_000;

/// The kind of game, which decides when new rows enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// One every two and a half seconds.
    Relaxed,
    /// One a second.
    Classic,
    /// One every two seconds at first, and ever faster as the score grows.
    Rising,
    /// No clock: one after every few clicks, and after fewer as the game goes on.
    Puzzle,
    /// None. The board starts full, and is to be emptied within so many clicks.
    Par,
}

impl Mode {
    /// In the order in which they are offered.
    pub(super) const ALL: [Self; 5] =
        [Self::Puzzle, Self::Rising, Self::Classic, Self::Relaxed, Self::Par];

    pub(super) const fn title(self) -> &'static str {
        match self {
            Self::Relaxed => "Relaxed",
            Self::Classic => "Classic",
            Self::Rising => "Rising",
            Self::Puzzle => "Puzzle",
            Self::Par => "Par",
        }
    }

    pub(super) const fn description(self) -> &'static str {
        match self {
            Self::Relaxed => "A row every 2.5 seconds",
            Self::Classic => "A row every second",
            Self::Rising => "Slow at first, then ever faster",
            Self::Puzzle => "No clock: clicks bring the rows",
            Self::Par => "Empty a board in few clicks",
        }
    }

    /// The mode that `M` changes to.
    pub(super) fn next(self) -> Self {
        let index = Self::ALL.iter().position(|&mode| mode == self).unwrap_or_default();
        Self::ALL[(index + 1) % Self::ALL.len()]
    }

    pub(super) fn is_timed(self) -> bool {
        !matches!(self, Self::Puzzle | Self::Par)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_lowercase())
    }
}

/// Games with equal settings share a list of best scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub size: Size,
    pub mode: Mode,
    pub deal: Deal,
    /// Milliseconds between rows, in place of the mode's own.
    pub pace: Option<u32>,
}

impl Settings {
    /// The default settings of `mode`.
    pub(super) fn default_for(mode: Mode) -> Self {
        let (rows, columns) = if mode == Mode::Par { (8, 5) } else { (12, 9) };
        Self { size: Size { rows, columns }, mode, deal: Deal::Even, pace: None }
    }

    /// The name of the list of best scores, which is also that of its folder.
    pub(super) fn score_list(self) -> String {
        let Self { size, mode, deal, .. } = self;
        if deal == Deal::Even { format!("{mode}-{size}") } else { format!("{mode}-{size}-{deal}") }
    }

    /// The time between rows at this score, or between the replayed clicks of a game with no clock.
    pub(super) fn milliseconds(self, score: u64) -> u64 {
        /// A rising game is twice as fast once this many rows' worth of cells has been cleared.
        const DOUBLING_ROWS: u64 = 30;
        const FASTEST_RISING: u64 = 250;
        let first = self.pace.map(u64::from);
        match self.mode {
            Mode::Relaxed => first.unwrap_or(2500),
            Mode::Classic => first.unwrap_or(1000),
            Mode::Puzzle | Mode::Par => first.unwrap_or(500),
            Mode::Rising => {
                let (first, doubling) =
                    (first.unwrap_or(2000), DOUBLING_ROWS * self.size.columns as u64);
                (first * doubling / (doubling + score)).max(FASTEST_RISING.min(first))
            }
        }
    }
}
