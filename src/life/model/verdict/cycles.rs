//! Finding that the whole world repeats, and since when.
//!
//! Each day is compared with copies of a few earlier days, which a different population rules out
//! at no cost. The rounder a day's number is in binary, the longer its copy is kept. So short periods
//! are found at once and long ones soon, from a dozen copies at most.

use std::sync::Arc;

use super::fate::MAX_PERIOD;
use crate::Refusal;
use crate::life::model::engines::{Grid, Laws};
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::tile::{Block, TileKey, bounds_of};

/// With up to this many tiles, their bounds are quick to find.
const MOST_TILES_FOR_BOUNDS: usize = 32;

/// A copy of one day's tiles, to compare later days with. It is far cheaper to make than a pattern.
#[derive(Debug)]
pub struct Snapshot {
    /// Those that hold a live cell.
    tiles: Vec<(TileKey, Block)>,
    population: u64,
    pub bounds: Option<Region>,
}

/// Cells that are known to repeat, whatever the rest of the world does: a whole world, or the ash
/// or a spaceship of a settled one.
#[derive(Clone, Debug)]
pub struct Part {
    pub cells: Arc<Snapshot>,
    pub period: u32,
    /// How far it moves in one period.
    pub shift: Cell,
}

impl Snapshot {
    pub fn of(grid: &Grid) -> Self {
        let mut tiles = Vec::with_capacity(grid.occupied().count());
        tiles.extend(grid.occupied().map(|(key, block)| (key, *block)));
        Self { tiles, population: grid.population(), bounds: grid.bounds() }
    }

    /// The cells that lie in `region`.
    pub fn within(grid: &Grid, region: Region) -> Self {
        let tiles: Vec<(TileKey, Block)> = grid.cells_in(region).collect();
        let population = tiles.iter().map(|(_, block)| u64::from(block.population())).sum();
        let bounds = bounds_of(tiles.iter().map(|(key, block)| (*key, block)));
        Self { tiles, population, bounds }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.tiles[..])
    }

    pub fn tiles(&self) -> impl Iterator<Item = (TileKey, Block)> {
        self.tiles.iter().copied()
    }

    /// A grid with these cells alone.
    pub fn to_grid(&self, laws: &Arc<Laws>) -> Result<Grid, Refusal> {
        let mut grid = Grid::new(laws);
        grid.add(self.tiles()).map(|()| grid)
    }

    /// How far the cells have moved, if `grid` holds just these. On a board they may not move.
    ///
    /// The search for a difference starts at the tile `suspect`, and leaves that where it found one.
    pub fn shift_in(&self, grid: &Grid, suspect: &mut usize) -> Option<Cell> {
        if grid.population() != self.population {
            return None;
        }
        let mut shift = Cell::ORIGIN;
        if let Some(old) = self.bounds
            && grid.laws.topology.is_open()
        {
            if self.tiles.len() > MOST_TILES_FOR_BOUNDS && grid.height() != Some(old.height()) {
                return None;
            }
            let new = grid.bounds()?;
            shift = new.top_left() - old.top_left();
            if new.bottom_right() - old.bottom_right() != shift {
                return None;
            }
        }
        // With equal populations it is enough that none of these cells is missing.
        let is_missing = |&index: &usize| {
            let (key, block) = &self.tiles[index];
            if shift == Cell::ORIGIN {
                return grid.block(*key) != block;
            }
            let mut pieces = block.placed(key.top_left() + shift);
            pieces.any(|(key, piece)| !piece.without(grid.block(key)).is_empty())
        };
        let difference = (*suspect..self.tiles.len()).chain(0..*suspect).find(is_missing);
        *suspect = difference.unwrap_or(*suspect);
        difference.is_none().then_some(shift)
    }
}

/// A world of this many tiles is copied daily, so that a still life is known on its second day.
const FEW_TILES: u64 = 9;
/// How many tiles may be stepped for a day in one call of [`CycleStart::work`].
const TILE_DAYS_PER_CALL: u64 = 1 << 14;

#[derive(Clone, Debug)]
struct DayCopy {
    /// Days since watching began.
    age: u64,
    cells: Arc<Snapshot>,
    /// The tile in which a later day last differed, as the next one probably does too.
    suspect: usize,
}

/// Copies of earlier days, oldest first.
#[derive(Clone, Debug, Default)]
pub struct EarlierDays(Vec<DayCopy>);

impl EarlierDays {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(|copy| size_of::<DayCopy>() + copy.cells.bytes()).sum()
    }

    /// Looks for today among the copies, and otherwise copies it if its turn has come.
    pub fn observe(&mut self, age: u64, grid: &Grid) -> Option<CycleStart> {
        for index in (0..self.0.len()).rev() {
            let copy = &mut self.0[index];
            if age - copy.age <= MAX_PERIOD.into()
                && let Some(shift) = copy.cells.shift_in(grid, &mut copy.suspect)
            {
                let period = (age - copy.age) as u32;
                let part = Part { cells: Arc::clone(&copy.cells), period, shift };
                return CycleStart::new(part, &self.0[..=index], &grid.laws).ok();
            }
        }
        if age.is_multiple_of(days_between_copies(grid)) {
            self.0.retain(|copy| age - copy.age < lifetime(copy.age));
            self.0.push(DayCopy { age, cells: Arc::new(Snapshot::of(grid)), suspect: 0 });
        }
        None
    }
}

/// Larger worlds are copied more rarely, so that copying stays a small part of the work.
fn days_between_copies(grid: &Grid) -> u64 {
    match grid.tile_count() {
        ..=FEW_TILES => 1,
        tiles => tiles.next_power_of_two().min(MAX_PERIOD.into()),
    }
}

/// How many days a copy is kept: twice the largest power of two that divides its `age`, up to a
/// limit. So when a cycle is found, there is still a copy from before it began.
fn lifetime(age: u64) -> u64 {
    2 << age.trailing_zeros().min(MAX_PERIOD.ilog2())
}

/// A cycle whose first day is being sought, by a replay from the last copy that is not in it.
#[derive(Clone, Debug)]
pub struct CycleStart {
    /// The world on the day `part_age`.
    pub part: Part,
    pub part_age: u64,
    replay: Option<Replay>,
}

/// Two runs from one day, of which the leader gets a period ahead. The cycle begins where they agree.
#[derive(Clone, Debug)]
struct Replay {
    age: u64,
    follower: Grid,
    leader: Grid,
    lead: u32,
}

impl CycleStart {
    /// The last of `copies` has come back. The one before it has not, so it is from before the cycle.
    fn new(part: Part, copies: &[DayCopy], laws: &Arc<Laws>) -> Result<Self, Refusal> {
        let part_age = copies.last().map_or(0, |copy| copy.age);
        let replay = match copies {
            [.., before, _] if before.age + 1 < part_age => {
                let follower = before.cells.to_grid(laws)?;
                Some(Replay { age: before.age, leader: follower.clone(), follower, lead: 0 })
            }
            _ => None,
        };
        Ok(Self { part, part_age, replay })
    }

    pub fn bytes(&self) -> usize {
        let grids = self.replay.as_ref().map_or(0, |it| it.follower.bytes() + it.leader.bytes());
        self.part.cells.bytes() + grids
    }

    /// Does a few milliseconds' work, and returns the age at which the cycle began once it knows.
    pub fn work(&mut self) -> Result<Option<u64>, Refusal> {
        let Some(replay) = &mut self.replay else { return Ok(Some(self.part_age)) };
        for _ in 0..(TILE_DAYS_PER_CALL / replay.leader.tile_count().max(1)).max(1) {
            replay.leader.step()?;
            if replay.lead < self.part.period {
                replay.lead += 1;
                continue;
            }
            replay.follower.step()?;
            replay.age += 1;
            let Replay { follower, leader, .. } = replay;
            let agree = follower.population() == leader.population()
                && Snapshot::of(follower).shift_in(leader, &mut 0).is_some();
            if agree || replay.age == self.part_age {
                return Ok(Some(replay.age));
            }
        }
        Ok(None)
    }
}
