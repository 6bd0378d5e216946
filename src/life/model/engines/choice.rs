//! Which engine goes next, and how far HashLife jumps. This decides only how fast the days pass.
//!
//! Tiles cost about the same each day. HashLife starts slowly and may end up a billion times
//! faster, and only trying tells. So they take turns by one rule: **after a head start, HashLife may
//! lose only as much work as the tiles have done, so a run costs about twice the better engine at
//! most.** HashLife keeps its table between turns, and loses nothing while it is the faster.
//!
//! All amounts are counted work, as in [`Fuel`](super::Fuel).

use super::tiles::Grid;
use crate::life::model::limits::most_watched_tiles;
use crate::life::model::pattern::Pattern;
use crate::life::model::tile::SIDE;

const MILLISECOND: u64 = 1_000_000;

/// HashLife's head start is this much work, plus what `HEAD_START_DAYS` days cost in tiles.
const HEAD_START: u64 = 40 * MILLISECOND;
const HEAD_START_DAYS: u64 = 512;
/// It may never lose more than this share of what the whole run would cost in tiles.
const MOST_SHARE: f64 = 0.6;
/// It hardly ever wins on a soup, so there it may lose only one part in this many.
const SOUP_DIVISOR: u64 = 20;

/// The work of moving a tile from one engine to the other.
const CONVERSION_COST: u64 = 1500;
/// A day of a tile that is awake, for a world that has never been in tiles.
const USUAL_TILE_COST: f64 = 60.0;

/// After a command the tiles get at least this many days and `FIRST_TURN` of work, so that the
/// verdict sees the first days.
const FIRST_DAYS: u64 = 8;
const FIRST_TURN: u64 = 2 * MILLISECOND;
/// A pattern of up to this many cells gets `SMALL_PATTERNS_TURN`, in which most come to a verdict.
const SMALL_POPULATION: u64 = 2500;
const SMALL_PATTERNS_TURN: u64 = 60 * MILLISECOND;
/// Once HashLife has lost, the tiles get up to this much in one go, in which to find a long period.
const LATER_TURN: u64 = 200 * MILLISECOND;
/// Moving more tiles than this between the engines takes long enough to be noticed.
const SMALL_TILE_COUNT: u64 = 8192;

/// Jumps start at 2^this days.
const FIRST_STRIDE: u32 = 4;
/// Jumps double until one takes this long, so that the picture keeps moving.
const JUMP_WORK: u64 = 30 * MILLISECOND;
/// Or this long for each square of the tree, so that going over them all is a small part of it.
const JUMP_WORK_PER_NODE: u64 = 4000;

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
    /// Whether a first jump has left the population and the bounds as they were.
    seems_to_repeat: bool,
    first_population: u64,
    /// The days that have passed.
    age: u64,
    tile_work: u64,
    tree_work: u64,
    /// The work of a day for each tile, as it was last seen.
    tile_cost: Option<f64>,
    /// How much more HashLife has cost than the tiles would have. What it gains makes up for that,
    /// but is not saved up.
    loss: u64,
    /// The `tree_work` at which the cost of the tiles was last measured.
    last_probe: u64,
    /// The longest jump is 2^this days.
    stride: u32,
    was_last_jump_one_day: bool,
    /// The work so far on the jump that is being made, and what its days would cost in tiles.
    jump_work: u64,
    jump_worth: u64,
}

impl EngineChoice {
    pub fn new(first_population: u64) -> Self {
        Self { first_population, stride: FIRST_STRIDE, ..Self::default() }
    }

    /// Whether the next days go in tiles however fast HashLife may be, so that the verdict sees them.
    pub fn must_be_watched(&self, now: Situation) -> bool {
        let is_small = now.population <= SMALL_POPULATION && !now.has_verdict;
        let turn = if is_small { SMALL_PATTERNS_TURN } else { FIRST_TURN };
        let is_early = self.age < FIRST_DAYS || self.tile_work < turn;
        let is_single_day = now.days_ahead == 1;
        if now.is_in_tiles || now.tiles <= SMALL_TILE_COUNT {
            return (is_early || is_single_day) && now.tiles <= most_watched_tiles();
        }
        // A large tree is not converted in passing, such as for the last day of a long way.
        let goes_day_by_day = is_single_day && (self.age == 0 || self.was_last_jump_one_day);
        (goes_day_by_day || is_early && self.seems_to_repeat) && now.tiles <= most_watched_tiles()
    }

    /// Whether HashLife goes next, by the rule at the top of this file.
    pub fn prefers_tree(&self, now: Situation) -> bool {
        let (conversion, allowance) = (CONVERSION_COST * now.tiles, self.allowance(now));
        if !now.is_in_tiles {
            return allowance + conversion + self.jump_worth >= self.loss + self.jump_work;
        }
        // Turns grow longer, so that the conversions and the first short jumps are a small part.
        let turn = (4 * self.loss).min(LATER_TURN).max(self.loss / 2).max(FIRST_TURN);
        allowance >= self.loss + turn + 4 * conversion && self.age.is_multiple_of(FIRST_DAYS)
    }

    /// How much HashLife may have lost by now.
    fn allowance(&self, now: Situation) -> u64 {
        let head_start = HEAD_START + self.work_in_tiles(now.tiles, HEAD_START_DAYS);
        let whole_run = self.tile_work + self.work_in_tiles(now.tiles, now.days_ahead);
        let allowance = (self.tile_work + head_start).min((MOST_SHARE * whole_run as f64) as u64);
        if self.is_soup(now) { allowance / SOUP_DIVISOR } else { allowance }
    }

    /// A soup either burns down to a fraction of its cells, or fills the space and never rests.
    /// A machine keeps its cells, and is mostly empty or asleep.
    fn is_soup(&self, now: Situation) -> bool {
        let has_burnt_down = now.population < self.first_population / 2;
        let is_dense = now.population > now.tiles * (SIDE * SIDE / 8) as u64;
        let is_awake = self.tile_cost.is_some_and(|cost| cost > USUAL_TILE_COST);
        (has_burnt_down || is_dense && is_awake) && !now.has_verdict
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
            self.tile_cost = Some(grid.cost as f64 / grid.tile_count().max(1) as f64);
        }
    }

    /// Whether the first jump should be dropped, so that the verdict can watch those days.
    pub fn wants_to_watch(&mut self, before: &Pattern, after: &Pattern) -> bool {
        let is_first = self.age == 0 && !self.seems_to_repeat;
        let is_alike =
            before.population() == after.population() && before.bounds() == after.bounds();
        self.seems_to_repeat |= is_first && is_alike;
        is_first && is_alike
    }

    /// What `days` would take in tiles.
    pub fn work_in_tiles(&self, tiles: u64, days: u64) -> u64 {
        (self.tile_cost.unwrap_or(USUAL_TILE_COST) * tiles as f64 * days as f64).min(1e18) as u64
    }

    /// Counts the day that `grid` has just computed.
    pub fn note_day(&mut self, grid: &Grid) {
        self.age += 1;
        self.tile_work += grid.cost;
        // Days differ, as tiles are made in bursts. So each counts for only a part.
        let cost = grid.cost as f64 / grid.tile_count().max(1) as f64;
        self.tile_cost = Some(self.tile_cost.map_or(cost, |earlier| 0.75 * earlier + 0.25 * cost));
    }

    /// Counts a change of engine, which gives up any unfinished jump.
    pub fn note_conversion(&mut self, tiles: u64) {
        // The first change to tiles is no loss, as the tiles alone would have needed it too.
        let conversion = if self.age == 0 { 0 } else { CONVERSION_COST * tiles };
        self.loss += conversion + self.jump_work;
        (self.jump_work, self.jump_worth) = (0, 0);
    }

    /// The next jump is 2^this days, and no more than `most_days`.
    ///
    /// A jump starts on a multiple of its length. So whichever day is asked for, the way there goes
    /// through the same squares, and a step back finds them in the table.
    pub fn exponent(&self, most_days: u64) -> u32 {
        self.stride.min(most_days.ilog2()).min(self.age.trailing_zeros())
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
        self.age += 1 << exponent;
        self.was_last_jump_one_day = exponent == 0;
        let wished = JUMP_WORK.max(JUMP_WORK_PER_NODE * result.nodes.count() as u64);
        if exponent == self.stride && work < wished {
            self.stride += 1;
        } else if work > 4 * wished {
            self.shorten_jumps(exponent);
        }
    }

    /// Makes the next jumps shorter than 2^`exponent` days.
    pub fn shorten_jumps(&mut self, exponent: u32) {
        self.stride = exponent.saturating_sub(1);
    }
}
