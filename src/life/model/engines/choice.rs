//! Which engine goes next, and how far HashLife jumps. This decides only how fast the days pass.
//!
//! Tiles cost about the same each day. HashLife starts slowly and may end up a billion times
//! faster, and only trying tells. So there is one rule: **HashLife runs as long as it has lost less
//! than a set share of what the whole run costs in tiles.** The share is a third for a machine,
//! whose leaves repeat, and a thirty-second for a soup, whose leaves do not.
//!
//! All amounts are counted work, as in [`Fuel`](super::fuel::Fuel).

use std::collections::HashSet;

use super::tiles::Grid;
use crate::life::model::limits::most_watched_tiles;
use crate::life::model::pattern::{FastHash, Leaf, Pattern};
use crate::life::model::tile::Block;

const MILLISECOND: u64 = 1_000_000;

const MACHINE_SHARE: f64 = 1.0 / 3.0;
const SOUP_SHARE: f64 = 1.0 / 32.0;
/// A run may be stopped long before its goal, so it counts as at most this many times the work that
/// the tiles have done. That makes the engines take turns of doubling length.
const LOOK_AHEAD: u64 = 16;

/// The work of moving a tile from one engine to the other.
const CONVERSION_COST: u64 = 1500;
/// A day of a tile that is awake, for a world that has never been in tiles.
const USUAL_TILE_COST: f64 = 60.0;

/// After a command the tiles get at least this much, so that the verdict sees the first days.
const FIRST_DAYS: u64 = 6;
const FIRST_TURN: u64 = 2 * MILLISECOND;
/// A small pattern gets this much, which is enough for most to come to a verdict.
const SMALL_POPULATION: u64 = 2500;
const SMALL_PATTERNS_TURN: u64 = 60 * MILLISECOND;

/// Jumps start at 2^this days.
const FIRST_STRIDE: u32 = 4;
/// Jumps double until one takes this long, so that the picture keeps moving.
const JUMP_WORK: u64 = 30 * MILLISECOND;
/// Or this long for each square of the tree, so that going over them all is a small part of it.
const JUMP_WORK_PER_NODE: u64 = 4000;
/// A goal more than 2^this jumps away is no reason for a shorter jump.
const FAR: u32 = 24;

/// What is known of the world when an engine is chosen.
#[derive(Clone, Copy)]
pub struct Situation {
    pub is_in_tiles: bool,
    pub tiles: u64,
    pub population: u64,
    pub days_ahead: u64,
    pub has_verdict: bool,
}

/// How the engines have done since the last command.
#[derive(Clone, Copy, Debug, Default)]
pub struct EngineChoice {
    /// Whether the tiles have had no room.
    pub are_tiles_full: bool,
    /// Whether HashLife has had no room for a single day.
    pub is_table_too_small: bool,
    tile_days: u64,
    tile_work: u64,
    tree_work: u64,
    /// The work of a day for each tile, as it was last seen.
    tile_cost: Option<f64>,
    /// What all the days so far would have cost in tiles.
    run_cost: u64,
    /// How much more HashLife has cost than the tiles would have. What it gains makes up for that,
    /// but is not saved up.
    loss: u64,
    /// The share that HashLife may lose, and the work at which the leaves are next looked at.
    share: f64,
    next_survey: u64,
    /// The `tree_work` at which the cost of the tiles was last measured.
    last_probe: u64,
    /// The longest jump is 2^this days.
    stride: Option<u32>,
    /// The work so far on the jump that is being made, and what its days would cost in tiles.
    jump_work: u64,
    jump_worth: u64,
}

impl EngineChoice {
    /// Whether the next days go in tiles however fast HashLife may be, so that the verdict sees them.
    pub fn must_be_watched(&self, now: Situation) -> bool {
        let is_small = now.population <= SMALL_POPULATION && !now.has_verdict;
        let turn = if is_small { SMALL_PATTERNS_TURN } else { FIRST_TURN };
        let is_early = self.tile_days < FIRST_DAYS || self.tile_work < turn;
        (is_early || now.days_ahead == 1) && now.tiles <= most_watched_tiles()
    }

    /// The rule at the top of this file.
    pub fn prefers_tree(&self, now: Situation) -> bool {
        let conversion = CONVERSION_COST * now.tiles;
        let whole_run = self.run_cost.saturating_add(self.work_in_tiles(now.tiles, now.days_ahead));
        let in_sight = LOOK_AHEAD * (self.tile_work + conversion);
        let allowance = (self.share * whole_run.min(in_sight) as f64) as u64;
        if now.is_in_tiles {
            // A turn is only worth its conversions if it can be as long as all before it.
            allowance >= 2 * self.loss + 4 * conversion + FIRST_TURN
        } else {
            allowance + self.jump_worth >= self.loss + self.jump_work
        }
    }

    /// Whether the work has grown enough for the leaves to be worth another look.
    pub fn is_survey_due(&self) -> bool {
        self.tile_work + self.tree_work >= self.next_survey
    }

    /// Sets the share by how many of the first leaves of `blocks` are repeats.
    pub fn survey(&mut self, blocks: impl Iterator<Item = Block>) {
        const MOST_LEAVES: usize = 8192;
        let leaves = blocks.flat_map(|block| Leaf::cut_from(&block)).flatten();
        let leaves: Vec<Leaf> = leaves.filter(|leaf| !leaf.is_empty()).take(MOST_LEAVES).collect();
        let distinct: HashSet<&Leaf, FastHash> = leaves.iter().collect();
        let repeats = 1.0 - distinct.len() as f64 / leaves.len().max(1) as f64;
        self.share = (repeats * repeats).clamp(SOUP_SHARE, MACHINE_SHARE);
        self.next_survey = 4 * (self.tile_work + self.tree_work).max(FIRST_TURN);
    }

    /// Whether HashLife has run for so long that measuring the tiles again is cheap beside it.
    pub fn is_probe_due(&self, tiles: u64) -> bool {
        let wait = (64 * CONVERSION_COST * tiles).max(self.last_probe).max(JUMP_WORK);
        !self.are_tiles_full && self.tree_work >= self.last_probe + wait
    }

    /// Measures a day of the tiles on a copy of the world, if there was room for one.
    pub fn probe(&mut self, copy: Option<Grid>) {
        self.last_probe = self.tree_work;
        // Nothing can sleep before the third day.
        if let Some(mut grid) = copy
            && (0..4).all(|_| grid.step().is_ok())
        {
            self.note_tile_cost(&grid);
        }
    }

    /// What `days` would take in tiles.
    pub fn work_in_tiles(&self, tiles: u64, days: u64) -> u64 {
        (self.tile_cost.unwrap_or(USUAL_TILE_COST) * tiles as f64 * days as f64).min(1e18) as u64
    }

    /// Counts the day that `grid` has just computed.
    pub fn note_day(&mut self, grid: &Grid) {
        self.tile_days += 1;
        self.tile_work += grid.cost();
        self.run_cost = self.run_cost.saturating_add(grid.cost());
        self.note_tile_cost(grid);
    }

    fn note_tile_cost(&mut self, grid: &Grid) {
        self.tile_cost = Some(grid.cost() as f64 / grid.tile_count().max(1) as f64);
    }

    /// Counts a change of engine, which gives up any unfinished jump.
    pub fn note_conversion(&mut self, tiles: u64) {
        // The first change to tiles is no loss, as the tiles alone would have needed it too.
        let conversion = if self.tile_days == 0 { 0 } else { CONVERSION_COST * tiles };
        self.loss += conversion + std::mem::take(&mut self.jump_work);
        (self.jump_worth, self.stride) = (0, None);
    }

    /// The next jump is 2^this days, which is no more than `days_ahead` or `most_days`.
    pub fn exponent(&self, days_ahead: u64, most_days: u64) -> u32 {
        let longest = self.stride.unwrap_or(FIRST_STRIDE).min(most_days.ilog2());
        // The short jumps that a distance needs come first, while a growing pattern is still small.
        let is_far = days_ahead >> longest >> FAR > 0;
        if is_far { longest } else { longest.min(days_ahead.trailing_zeros()) }
    }

    /// Counts a slice of a jump of 2^`exponent` days.
    pub fn note_slice(&mut self, work: u64, exponent: u32, tiles: u64) {
        self.tree_work += work;
        self.jump_work += work;
        self.jump_worth = self.work_in_tiles(tiles, 1 << exponent);
    }

    /// Counts the jump that has given `result`, and sets the length of the next.
    pub fn note_jump(&mut self, exponent: u32, result: &Pattern) {
        let (work, worth) = (self.jump_work, self.jump_worth);
        (self.jump_work, self.jump_worth) = (0, 0);
        self.loss = (self.loss + work).saturating_sub(worth);
        self.run_cost = self.run_cost.saturating_add(worth);
        let wished = JUMP_WORK.max(JUMP_WORK_PER_NODE * result.nodes.count() as u64);
        if exponent == self.stride.unwrap_or(FIRST_STRIDE) && work < wished {
            self.stride = Some(exponent + 1);
        } else if work > 4 * wished {
            self.shorten_jumps(exponent);
        }
    }

    /// Makes the next jumps shorter than 2^`exponent` days.
    pub fn shorten_jumps(&mut self, exponent: u32) {
        self.stride = Some(exponent.saturating_sub(1));
    }
}
