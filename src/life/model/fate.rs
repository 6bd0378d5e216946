//! Noticing that the world has died, stands still or repeats.
//!
//! Hashing every cell every day would cost more than computing them. But a world that repeats
//! also changes in the same places again, and the engine knows those places for free. So a large
//! world is hashed only on days whose changes have been seen before.

use std::collections::VecDeque;

use super::engine::{Activity, Grid};
use super::tile::TileKey;

/// The longest period that is noticed.
const MAX_PERIOD: usize = 60;
/// A world of this many tiles is hashed daily, so that its fate is known on the first repeat.
const FEW_TILES: usize = 9;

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
}

#[derive(Clone, Copy, Debug)]
struct Sighting {
    activity: Activity,
    cells: Option<u64>,
}

/// Watches the days since the last edit.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    /// Newest first.
    recent: VecDeque<Sighting>,
    fate: Option<Fate>,
}

impl Watch {
    pub fn fate(&self) -> Option<Fate> {
        self.fate
    }

    pub fn bytes(&self) -> usize {
        self.recent.len() * size_of::<Sighting>()
    }

    /// Looks at the edited world before its first day, if that has not been done.
    pub fn begin(&mut self, grid: &Grid) {
        if self.recent.is_empty() {
            self.observe(grid, Activity::default());
        }
    }

    /// Looks at the day that has just been computed.
    pub fn observe(&mut self, grid: &Grid, activity: Activity) {
        if self.fate.is_some() {
            return;
        }
        let is_worth_hashing = grid.tile_count() <= FEW_TILES
            || self.recent.iter().any(|earlier| earlier.activity == activity);
        let cells = is_worth_hashing.then(|| hash_cells(grid));
        let days_between =
            cells.and_then(|_| self.recent.iter().position(|day| day.cells == cells));
        self.fate = match days_between {
            _ if grid.population() == 0 => Some(Fate::Died),
            Some(0) => Some(Fate::Still),
            Some(days) => Some(Fate::Period(days as u32 + 1)),
            None => None,
        };
        self.recent.truncate(MAX_PERIOD - 1);
        self.recent.push_front(Sighting { activity, cells });
    }
}

/// A sum over the tiles, so that their order does not matter.
fn hash_cells(grid: &Grid) -> u64 {
    grid.occupied().fold(0, |sum: u64, (key, block)| {
        let rows = (0..).zip(&block.0).filter(|(_, row)| **row != 0);
        rows.fold(sum, |sum, (y, &row)| sum.wrapping_add(mix(mix(salt(key), y), mix(0, row))))
    })
}

fn salt(key: TileKey) -> u64 {
    mix(0, (key.y << 32).wrapping_add(key.x) as u64)
}

/// Multiplies by an odd constant with no pattern (2^64 over the golden ratio) and folds the high
/// half onto the low, so that every bit of the input reaches most bits of the result.
#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    const SCRAMBLER: u64 = 0x9E37_79B9_7F4A_7C15;
    let product = u128::from(hash ^ word ^ SCRAMBLER) * u128::from(SCRAMBLER);
    product as u64 ^ (product >> 64) as u64
}
