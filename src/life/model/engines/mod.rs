//! The two ways to compute days, behind one type.
//!
//! `tiles` computes one day at a time, 64 cells to a word. `hashlife` jumps many days at once, by
//! remembering what becomes of each square. Both give the same cells, and `choice` picks the faster.

mod choice;
mod circuit;
mod hashlife;
mod logic;
mod tiles;
mod topology;
mod vector;

use std::sync::Arc;

pub use self::logic::Laws;
pub use self::tiles::Grid;
pub use self::topology::Topology;
pub use self::vector::Instructions;

use self::choice::{EngineChoice, Situation};
use self::hashlife::{HashLife, Interruption};
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::limits::{self, check_tile_count};
use crate::life::model::pattern::{LiveCells, Pattern, Raster};
use crate::life::model::rule::Rule;
use crate::life::model::tile::{Block, TileKey};
use crate::memory::Share;
use crate::{Refusal, refuse};

/// A pattern of up to this many tiles goes into tiles at once. A larger one waits for its first day.
const FEW_TILES: u64 = 256;

/// One of the two engines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineKind {
    /// One day at a time.
    Tiles,
    /// Many days at once, on the open plane only.
    HashLife,
}

/// What tests and benchmarks may change. None of it changes a cell.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The vector instructions of both engines.
    pub instructions: Instructions,
    /// The engine for the open plane, however slow it is.
    pub forced: Option<EngineKind>,
    /// When HashLife's table is emptied, if that is before the memory budget says so.
    pub table_bytes: usize,
    /// The work of one leap, in roughly nanoseconds.
    pub leap_work: u64,
}

impl Default for Tuning {
    fn default() -> Self {
        let instructions = Instructions::fastest();
        Self { instructions, forced: None, table_bytes: usize::MAX, leap_work: 2_000_000 }
    }
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a world has one, and it is usually the tiles")]
enum Cells {
    Tiles(Grid),
    Tree(Pattern),
}

/// Calls a method that the tiles and the tree both have, on whichever holds the cells.
macro_rules! on_either {
    ($cells:expr, $($call:tt)*) => {
        match $cells {
            Cells::Tiles(grid) => grid.$($call)*,
            Cells::Tree(tree) => tree.$($call)*,
        }
    };
}

/// A world's cells, held by whichever engine is faster for them.
#[derive(Clone, Debug)]
pub struct Engine {
    cells: Cells,
    pub laws: Arc<Laws>,
    hashlife: HashLife,
    choice: EngineChoice,
    pub tuning: Tuning,
}

impl Engine {
    pub fn new(rule: Rule, topology: Topology) -> Self {
        let (hashlife, choice, tuning): (_, _, Tuning) = Default::default();
        let laws = Laws::new(rule, topology, tuning.instructions);
        Self { cells: Cells::Tiles(Grid::new(&laws)), laws, hashlife, choice, tuning }
    }

    /// The tiles, while the cells are in them.
    pub fn grid(&self) -> Option<&Grid> {
        if let Cells::Tiles(grid) = &self.cells { Some(grid) } else { None }
    }

    pub fn population(&self) -> u64 {
        on_either!(&self.cells, population())
    }

    pub fn bounds(&self) -> Option<Region> {
        on_either!(&self.cells, bounds())
    }

    pub fn tile_count(&self) -> u64 {
        on_either!(&self.cells, tile_count())
    }

    pub fn bytes(&self) -> usize {
        on_either!(&self.cells, bytes())
    }

    pub fn get(&self, cell: Cell) -> bool {
        on_either!(&self.cells, get(cell))
    }

    pub fn mark(&self, raster: &mut Raster<'_>) {
        on_either!(&self.cells, mark(raster))
    }

    /// The live cells in `region`.
    pub fn pattern_in(&self, region: Region) -> Pattern {
        match &self.cells {
            Cells::Tiles(grid) => Pattern::from_tiles(grid.cells_in(region)),
            Cells::Tree(tree) => tree.cropped(region),
        }
    }

    /// Kills the cells in `region`.
    pub fn clear(&mut self, region: Region) {
        on_either!(&mut self.cells, clear(region))
    }

    /// Adds cells that fit the world, in place of those in `replaced` if that is given. A refusal
    /// changes no cell.
    pub fn add(&mut self, added: &Pattern, replaced: Option<Region>) -> Result<(), Refusal> {
        // Only tiles can run a board.
        let fits_tiles = check_tile_count(self.tile_count() + added.tile_count()).is_ok();
        let may_stay_tree = self.laws.topology.is_open() || fits_tiles;
        match &mut self.cells {
            // Each of the pattern's squares may fall into four tiles.
            Cells::Tiles(grid)
                if added.tile_count() <= FEW_TILES.max(grid.tile_count())
                    && check_tile_count(grid.tile_count() + 4 * added.tile_count()).is_ok() =>
            {
                replaced.into_iter().for_each(|region| grid.clear(region));
                grid.add(added.tiles())
            }
            // Editing in place spares a stroke the copying of the whole tree.
            Cells::Tree(tree) if may_stay_tree && replaced.is_none() => tree.add(added),
            _ => {
                let mut sum = self.pattern_in(Region::PLANE);
                replaced.into_iter().for_each(|region| sum.clear(region));
                sum.add(added)?;
                self.start_from(sum, Arc::clone(&self.laws))
            }
        }
    }

    /// Brings one cell to life. Tiles take it without a pattern, which is much quicker.
    pub fn add_cell(&mut self, cell: Cell) -> Result<(), Refusal> {
        let key = TileKey::of(cell);
        let tile = std::iter::once((key, Block::mask(key, Region::spanning(cell, cell))));
        match &mut self.cells {
            Cells::Tiles(grid) if grid.tile_count() < limits::most_tiles() => grid.add(tile),
            _ => self.add(&Pattern::from_tiles(tile), None),
        }
    }

    /// Changes the rule or the edges, and keeps the cells that still fit. A refusal changes nothing.
    pub fn set_laws(&mut self, rule: Rule, topology: Topology) -> Result<(), Refusal> {
        let (old, instructions) = (&self.laws, self.tuning.instructions);
        if (rule, topology, instructions) == (old.rule, old.topology, old.instructions) {
            return Ok(());
        }
        let laws = Laws::new(rule, topology, instructions);
        self.start_from(self.pattern_in(topology.area), laws)
    }

    fn start_from(&mut self, pattern: Pattern, laws: Arc<Laws>) -> Result<(), Refusal> {
        if !laws.topology.is_open() {
            // Only tiles can run a board.
            check_tile_count(pattern.tile_count())?;
        }
        self.cells = match pattern.tile_count() {
            ..=FEW_TILES => Cells::Tiles(Grid::of(&pattern, &laws)?),
            _ => Cells::Tree(pattern),
        };
        self.laws = laws;
        Ok(())
    }

    /// After a command, what has been learnt about the engines may no longer hold.
    pub fn restart(&mut self) {
        self.choice = EngineChoice::new(self.population());
        self.hashlife.replace_others();
        if self.population() == 0 {
            self.hashlife.free_table();
        }
    }

    /// What `days` would take in tiles.
    pub fn work_in_tiles(&self, days: u64) -> u64 {
        self.choice.work_in_tiles(self.tile_count(), days)
    }

    /// Gives the cells to the engine that suits the next days.
    pub fn choose(&mut self, days_ahead: u64, has_verdict: bool) -> Result<(), Refusal> {
        if !self.laws.topology.is_open() || self.tuning.forced == Some(EngineKind::Tiles) {
            return self.switch_to(EngineKind::Tiles);
        }
        let (tiles, population) = (self.tile_count(), self.population());
        let is_in_tiles = self.grid().is_some();
        let now = Situation { is_in_tiles, tiles, population, days_ahead, has_verdict };
        if self.tuning.forced.is_some() || self.choice.are_tiles_full || self.prefers_tree(now) {
            self.switch_to(EngineKind::HashLife)?;
        } else {
            self.choice.are_tiles_full = self.switch_to(EngineKind::Tiles).is_err();
        }
        Ok(())
    }

    fn prefers_tree(&mut self, now: Situation) -> bool {
        let choice = &mut self.choice;
        if choice.must_be_watched(now) || choice.is_table_too_small {
            return false;
        }
        if let Cells::Tree(tree) = &self.cells
            && choice.is_probe_due(now.tiles)
        {
            choice.probe(Grid::of(tree, &self.laws).ok());
        }
        choice.prefers_tree(now)
    }

    fn switch_to(&mut self, engine: EngineKind) -> Result<(), Refusal> {
        self.cells = match (&self.cells, engine) {
            (Cells::Tree(tree), EngineKind::Tiles) => Cells::Tiles(Grid::of(tree, &self.laws)?),
            (Cells::Tiles(_), EngineKind::HashLife) => Cells::Tree(self.pattern_in(Region::PLANE)),
            _ => return Ok(()),
        };
        self.choice.note_conversion(self.tile_count());
        Ok(())
    }

    /// Makes one day in tiles, or works on a jump of up to `most` days. Returns the days that it has
    /// made. That is 0 if it has only got ready, and then an engine must be chosen again.
    pub fn advance(&mut self, most: u64, fuel: &mut Fuel) -> Result<u64, Refusal> {
        let Cells::Tiles(grid) = &mut self.cells else { return self.jump(most, fuel) };
        match grid.step() {
            Ok(()) => {
                self.choice.note_day(grid);
                fuel.spend(grid.cost);
                Ok(1)
            }
            // A tree may have room where the tiles have none.
            Err(_) if self.laws.topology.is_open() && self.tuning.forced.is_none() => {
                self.choice.are_tiles_full = true;
                Ok(0)
            }
            Err(refusal) => Err(refusal),
        }
    }

    fn jump(&mut self, most: u64, fuel: &mut Fuel) -> Result<u64, Refusal> {
        let tree = &self.pattern_in(Region::PLANE);
        // Nothing moves faster than a cell a day, so a jump this long cannot leave the plane.
        let margin = limits::distance_to_rim(tree.bounds())?;
        let (exponent, fuel_before) = (self.choice.exponent(most.min(margin)), fuel.left());
        let table_bytes = self.tuning.table_bytes.min(Share::Cache.bytes());
        let outcome = self.hashlife.jump(tree, exponent, &self.laws, table_bytes, fuel);
        self.choice.note_slice((fuel_before - fuel.left()) as u64, exponent, tree.tile_count());
        let can_use_tiles = !self.choice.are_tiles_full && self.tuning.forced.is_none();
        match outcome {
            Err(Interruption::OutOfFuel) => {}
            Ok(next) if self.choice.wants_to_watch(tree, &next) => {}
            // The day on which the last cell dies must be found, as an empty world does not age.
            Ok(next) if next.population() != u64::MAX && (!next.is_empty() || exponent == 0) => {
                self.choice.note_jump(exponent, &next);
                self.cells = Cells::Tree(next);
                return Ok(1 << exponent);
            }
            _ if exponent > 0 => self.choice.shorten_jumps(exponent),
            Ok(_) => refuse!("the live cells would pass the limit of what can be counted"),
            Err(Interruption::TooLarge) if can_use_tiles => self.choice.is_table_too_small = true,
            // Neither engine has room, and this always gives the refusal that says so.
            Err(Interruption::TooLarge) => limits::check_bytes(usize::MAX)?,
        }
        Ok(0)
    }
}

/// Work is counted, so that a long job can be done in slices without a clock. This is what is left
/// of a slice, in units of roughly a nanosecond on a recent processor.
#[derive(Debug)]
pub struct Fuel(i64);

/// The slice is over. What was worked out is remembered, so the same call gets further next time.
#[derive(Clone, Copy, Debug)]
pub struct OutOfFuel;

impl Fuel {
    pub fn new(work: u64) -> Self {
        Self(work as i64)
    }

    /// Negative once more has been spent than there was.
    pub fn left(&self) -> i64 {
        self.0
    }

    pub fn spend(&mut self, work: u64) {
        self.0 -= work as i64;
    }

    /// Only finished work is paid for, so that going down again to where the last slice stopped
    /// is free, and every slice makes progress.
    pub fn check(&self) -> Result<(), OutOfFuel> {
        if self.0 > 0 { Ok(()) } else { Err(OutOfFuel) }
    }
}
