//! Which engine goes next, and how far a tree jumps. This decides only how fast the days pass.
//!
//! Tiles cost about the same each day. HashLife starts slower and may end up a billion times
//! faster, and only trying tells. So it is tried on credit: each jump earns what its days would have
//! cost in tiles, and pays what it did cost. When the credit is gone, the tiles take over again, for
//! longer each time. All amounts are counted work, as in [`Fuel`].

use super::cells::Cells;
use super::engine::{Grid, Instructions, Topology};
use super::geometry::{Edges, MAX_COORDINATE, Region, Size};
use super::hashlife::{self, Fuel, Interruption, Settings};
use super::rule::Rule;
use super::tree::Tree;
use crate::{Refusal, refuse};

const MILLISECOND: u64 = 1_000_000;
const MAX_TABLE_MIB: usize = 512;

/// The tiles always get this much after a command, which shows what they cost.
const FIRST_TURN: u64 = 2 * MILLISECOND;
/// A small pattern gets this much, which is enough for most to come to a verdict.
const WATCHED_TURN: u64 = 60 * MILLISECOND;
const SMALL_POPULATION: u64 = 2500;
/// A trial may waste one part in so many of what the tiles would take for the whole distance.
const TRIAL_SHARE: u64 = 48;
/// The credit of the first trial. It doubles with each that is lost, so many times.
const FIRST_CREDIT: u64 = 50 * MILLISECOND;
const MOST_DOUBLINGS: u32 = 3;
/// The work of putting a tile into a tree and taking it out again.
const CONVERSION_COST: u64 = 2500;
/// A day of a tile that is awake, for a world that has never been in tiles.
const USUAL_TILE_COST: u64 = 60;
/// A tree of up to this many tiles goes single days in tiles, where the verdict can watch it.
const WATCHED_TILES: u64 = 4096;

/// Jumps start at 2^this days.
const FIRST_STRIDE: u32 = 4;
/// Jumps double until one takes this long, so that the picture keeps moving.
const JUMP_WORK: u64 = 30 * MILLISECOND;
/// Or this long for each square of the tree, so that going over them all is a small part of it.
const JUMP_WORK_PER_NODE: u64 = 4000;
/// A goal more than 2^this jumps away is no reason for a shorter jump.
const FAR: u32 = 24;

/// What tests and benchmarks may change. None of it changes a cell.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The vector instructions of both engines.
    pub instructions: Instructions,
    /// Whether the open plane is always a tree, however slow that is.
    pub is_always_tree: bool,
    /// When HashLife's table is collected.
    pub table_bytes: usize,
    /// The work of one leap, in roughly nanoseconds.
    pub leap_work: u64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            instructions: Instructions::fastest(),
            is_always_tree: false,
            table_bytes: MAX_TABLE_MIB << 20,
            leap_work: 2 * MILLISECOND,
        }
    }
}

/// How the engines have done since the last command.
#[derive(Clone, Copy, Debug)]
struct Record {
    tile_work: u64,
    /// The last day in tiles: its work, and how many there were.
    day_work: u64,
    day_tiles: u64,
    /// Whether the tiles have had no room for a day.
    are_tiles_full: bool,
    lost_trials: u32,
    /// The `tile_work` at which the tree may be tried again.
    next_trial: u64,
    /// What the trial may still waste, and what it had at the start.
    credit: i64,
    first_credit: u64,
    /// The longest jump is 2^this days.
    stride: u32,
    /// The work so far on the jump that is being made.
    jump_work: u64,
}

impl Default for Record {
    fn default() -> Self {
        Self {
            tile_work: 0,
            day_work: USUAL_TILE_COST,
            day_tiles: 1,
            are_tiles_full: false,
            lost_trials: 0,
            next_trial: FIRST_TURN,
            credit: FIRST_CREDIT as i64,
            first_credit: FIRST_CREDIT,
            stride: FIRST_STRIDE,
            jump_work: 0,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Race {
    pub tuning: Tuning,
    record: Record,
}

impl Race {
    pub fn new(tuning: Tuning) -> Self {
        Self { tuning, ..Self::default() }
    }

    /// After a command, what has been learnt may no longer hold.
    pub fn restart(&mut self) {
        self.record = Record::default();
    }

    /// Counts the day that `grid` has just computed.
    pub fn note_day(&mut self, grid: &Grid) {
        self.record.tile_work += grid.cost();
        self.record.day_work = grid.cost();
        self.record.day_tiles = grid.tile_count().max(1) as u64;
    }

    /// What `days` would take in tiles.
    pub fn work_in_tiles(&self, cells: &Cells, days: u64) -> u64 {
        let Record { day_work, day_tiles, .. } = self.record;
        (day_work.saturating_mul(cells.sheet().tile_count()) / day_tiles)
            .max(1)
            .saturating_mul(days)
    }

    /// Puts the cells of the open plane in the form that suits the next `most` days.
    pub fn choose(&mut self, cells: &mut Cells, most: u64, has_verdict: bool) {
        let (record, tiles) = (self.record, cells.sheet().tile_count());
        if matches!(cells, Cells::Tree(_)) {
            if most == 1 && tiles <= WATCHED_TILES && !self.tuning.is_always_tree {
                self.try_tiles(cells);
            }
            return;
        }
        let is_watched = !has_verdict
            && cells.population() <= SMALL_POPULATION
            && record.tile_work < WATCHED_TURN;
        if self.tuning.is_always_tree {
            cells.change_to_tree();
        } else if record.tile_work >= record.next_trial && !is_watched && most > 1 {
            let least = FIRST_TURN + 4 * CONVERSION_COST * tiles;
            let wished = least.max(FIRST_CREDIT) << record.lost_trials.min(MOST_DOUBLINGS);
            let credit = wished.min(self.work_in_tiles(cells, most) / TRIAL_SHARE);
            if credit >= least {
                self.begin_trial(cells, credit);
            }
        }
    }

    /// The tiles have no room for the next day. A tree may have, unless that has been tried.
    pub fn try_tree(&mut self, cells: &mut Cells) -> bool {
        let is_untried = !std::mem::replace(&mut self.record.are_tiles_full, true);
        if is_untried {
            self.begin_trial(cells, FIRST_CREDIT);
        }
        is_untried
    }

    fn begin_trial(&mut self, cells: &mut Cells, credit: u64) {
        cells.change_to_tree();
        self.record.first_credit = credit;
        self.record.credit = credit as i64;
        self.record.stride = FIRST_STRIDE;
        self.record.jump_work = 0;
    }

    /// Goes back to tiles if they have room.
    fn try_tiles(&mut self, cells: &mut Cells) -> bool {
        let plane = Topology::new(Size::DEFAULT, Edges::Open);
        let record = &mut self.record;
        record.are_tiles_full = record.are_tiles_full || cells.change_to_tiles(plane).is_err();
        !record.are_tiles_full
    }

    /// Ends the trial, if the tiles have room.
    fn concede(&mut self, cells: &mut Cells) -> bool {
        if self.tuning.is_always_tree || !self.try_tiles(cells) {
            return false;
        }
        let record = &mut self.record;
        let turn = record.first_credit * (4 << record.lost_trials.min(MOST_DOUBLINGS));
        record.next_trial = record.tile_work + turn;
        record.lost_trials += 1;
        hashlife::free_table();
        true
    }

    /// Works on the next jump of `cells`, which are a tree, and says how many days it has made.
    pub fn jump(
        &mut self,
        cells: &mut Cells,
        rule: Rule,
        most: u64,
        fuel: &mut Fuel,
    ) -> Result<u64, Refusal> {
        let tree = cells.sheet().to_tree();
        let exponent = self.exponent(&tree, most)?;
        let (days, fuel_before) = (1 << exponent, fuel.left());
        let Tuning { instructions, table_bytes, .. } = self.tuning;
        let outcome =
            hashlife::jump(&tree, exponent, Settings { rule, instructions, table_bytes }, fuel);
        self.record.jump_work += (fuel_before - fuel.left()) as u64;
        let earned = self.work_in_tiles(cells, days).min(1 << 60) as i64;
        let credit = self.record.credit + earned - self.record.jump_work as i64;
        let made = match outcome {
            Err(Interruption::OutOfFuel) => 0,
            // The day on which the last cell dies must be found, as an empty world does not age.
            Ok(next) if next.population() != u64::MAX && (next.population() > 0 || days == 1) => {
                self.note_jump(exponent, &next, credit);
                *cells = Cells::Tree(next);
                days
            }
            _ if exponent > 0 => {
                self.record.stride = exponent - 1;
                0
            }
            Ok(_) => refuse!("the live cells would pass the limit of what can be counted"),
            Err(Interruption::TableFull) if self.concede(cells) => return Ok(0),
            Err(Interruption::TableFull) => {
                refuse!(
                    "the pattern passes the limit of {MAX_TABLE_MIB} MiB, in tiles and as a tree"
                )
            }
        };
        if credit < 0 {
            self.concede(cells);
        }
        Ok(made)
    }

    /// The next jump is 2^this days.
    fn exponent(&self, tree: &Tree, most: u64) -> Result<u32, Refusal> {
        // Nothing moves faster than a cell a day, so a jump this long cannot leave the plane.
        let margin = tree.bounds().map_or(MAX_COORDINATE, distance_to_rim);
        if margin <= 0 {
            refuse!("the pattern has reached the limit of coordinates, ±{MAX_COORDINATE}");
        }
        let longest = self.record.stride.min(margin.ilog2());
        // The short jumps that a distance needs come first, while a growing pattern is still small.
        Ok(if most >> longest >> FAR > 0 { longest } else { longest.min(most.trailing_zeros()) })
    }

    fn note_jump(&mut self, exponent: u32, tree: &Tree, credit: i64) {
        let record = &mut self.record;
        let work = std::mem::take(&mut record.jump_work);
        let least = 4 * CONVERSION_COST * tree.tile_count();
        record.credit = credit.min(least.max(FIRST_CREDIT << MOST_DOUBLINGS) as i64);
        let wished = JUMP_WORK.max(JUMP_WORK_PER_NODE * tree.nodes().count() as u64);
        if exponent == record.stride && work < wished {
            record.stride += 1;
        } else if work > 4 * wished {
            record.stride = exponent.saturating_sub(1);
        }
    }
}

fn distance_to_rim(bounds: Region) -> i64 {
    let (first, last) = (bounds.top_left(), bounds.bottom_right());
    MAX_COORDINATE - (-first.x).max(-first.y).max(last.x).max(last.y)
}
