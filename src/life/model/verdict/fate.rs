//! What a world has come to, and how to say it.

use std::fmt::{self, Display};

use crate::life::model::geometry::Cell;
use crate::ui::grouped;

/// The longest period that is sure to be noticed.
pub const MAX_PERIOD: u32 = 2048;

/// How a world has ended up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// The last cell has died.
    Died,
    /// Nothing changes any more.
    Still,
    /// The same cells come back, in the same place, after this many days.
    Period(u32),
    /// The same cells come back in another place of the open plane.
    Spaceship {
        /// After how many days.
        period: u32,
        /// How far they have moved by then.
        shift: Cell,
    },
    /// Spaceships fly off for good, and whatever they leave behind repeats.
    Settled {
        /// After how many days every object has its shape again.
        period: u32,
    },
}

impl Fate {
    /// After how many days the world looks the same again. It is 1 if nothing changes.
    pub fn period(self) -> u32 {
        match self {
            Self::Died | Self::Still => 1,
            Self::Period(period) | Self::Spaceship { period, .. } | Self::Settled { period } => {
                period
            }
        }
    }

    /// How far the whole world moves in one period.
    pub fn shift(self) -> Cell {
        match self {
            Self::Spaceship { shift, .. } => shift,
            _ => Cell::ORIGIN,
        }
    }
}

/// A fate, and the day on which it began. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What the world has come to.
    pub fate: Fate,
    /// The first day of the cycle since the last command. For a settled world it is the first day
    /// from which the population repeats.
    pub since: u64,
    /// Whether the fate may have begun before `since`, among days that a jump passed over.
    pub may_be_older: bool,
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let on = if self.may_be_older { "by" } else { "on" };
        let day = grouped(self.since);
        let kind = match self.fate {
            Fate::Died => return write!(f, "Died {on} day {day}"),
            Fate::Settled { .. } => return write!(f, "Settled {on} day {day}"),
            Fate::Still => "A still life".to_owned(),
            Fate::Period(period) => format!("An oscillator of period {}", grouped(period.into())),
            Fate::Spaceship { period, shift } => format!("A spaceship at {}", speed(period, shift)),
        };
        if self.may_be_older { f.write_str(&kind) } else { write!(f, "{kind} since day {day}") }
    }
}

/// A population that has risen by the same amount in every period, as that of a gun does. It has only
/// been observed: the gliders may yet hit something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Growth {
    /// In days.
    pub period: u32,
    /// How many more cells are alive after each period.
    pub cells: u64,
}

impl Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The population has grown by {} every ", grouped(self.cells))?;
        match self.period {
            1 => write!(f, "day"),
            days => write!(f, "{} days", grouped(days.into())),
        }
    }
}

/// Such as `2c/5 orthogonal`, `c/4 diagonal` or `(2,1)c/6`.
fn speed(period: u32, shift: Cell) -> String {
    let (x, y) = (shift.x.unsigned_abs() as u32, shift.y.unsigned_abs() as u32);
    let (far, near) = (x.max(y), x.min(y));
    let direction = match near {
        0 => "orthogonal",
        _ if near == far => "diagonal",
        _ => return format!("({far},{near})c/{period}"),
    };
    let common = greatest_common_divisor(far, period);
    match (far / common, period / common) {
        (1, 1) => format!("c {direction}"),
        (1, days) => format!("c/{days} {direction}"),
        (cells, days) => format!("{cells}c/{days} {direction}"),
    }
}

fn greatest_common_divisor(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// The shortest period that two others both fit into, unless it is too long to be noticed.
pub fn common_period(a: u32, b: u32) -> Option<u32> {
    (a / greatest_common_divisor(a, b)).checked_mul(b).filter(|&period| period <= MAX_PERIOD)
}
