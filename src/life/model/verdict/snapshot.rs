//! A copy of one day's tiles, to compare later days with. It is far cheaper to make than a pattern.

use std::sync::Arc;

use crate::Refusal;
use crate::life::model::engines::{Grid, Laws};
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::tile::{Block, TileKey, bounds_of};

/// With up to this many tiles, their bounds are quick to find.
const FEW_TILES: usize = 32;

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
            if self.tiles.len() > FEW_TILES && grid.height() != Some(old.height()) {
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
