//! A copy of one day's cells, to compare later days with.

use super::laws::Laws;
use crate::life::model::engine::Grid;
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::tile::{Block, TileKey};
use crate::life::model::tile_sheet::bounds_of;

/// With up to this many tiles, their bounds are quick to find.
const FEW_TILES: usize = 32;

/// The tiles that hold a live cell.
#[derive(Debug, Default)]
pub struct Snapshot {
    keys: Vec<TileKey>,
    blocks: Vec<Block>,
    population: u64,
    bounds: Option<Region>,
}

impl Snapshot {
    pub fn of(grid: &Grid) -> Self {
        let count = grid.occupied().count();
        let (mut keys, mut blocks) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for (key, block) in grid.occupied() {
            keys.push(key);
            blocks.push(*block);
        }
        Self { keys, blocks, population: grid.population(), bounds: grid.bounds() }
    }

    /// The cells that lie in `region`.
    pub fn within(grid: &Grid, region: Region) -> Self {
        let mut snapshot = Self::default();
        for key in TileKey::covering(region) {
            let block = *grid.block(key) & Block::mask(key, region);
            if !block.is_empty() {
                snapshot.population += u64::from(block.population());
                snapshot.keys.push(key);
                snapshot.blocks.push(block);
            }
        }
        snapshot.bounds = bounds_of(snapshot.tiles());
        snapshot
    }

    pub fn bounds(&self) -> Option<Region> {
        self.bounds
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.keys[..]) + size_of_val(&self.blocks[..])
    }

    pub fn tiles(&self) -> impl Iterator<Item = (TileKey, &Block)> + Clone {
        self.keys.iter().copied().zip(&self.blocks)
    }

    /// A grid with these cells alone.
    pub fn to_grid(&self, laws: &Laws) -> Grid {
        let mut grid = laws.empty_grid();
        self.add_to(&mut grid);
        grid
    }

    pub fn add_to(&self, grid: &mut Grid) {
        for (key, block) in self.tiles() {
            grid.edit(key, |old| old | *block);
        }
    }

    /// How far the cells have moved, if `grid` holds just these. On a board they may not move.
    ///
    /// The search for a difference starts at the tile `suspect`, and leaves that where it found one.
    pub fn shift_in(&self, grid: &Grid, laws: &Laws, suspect: &mut usize) -> Option<Cell> {
        if grid.population() != self.population {
            return None;
        }
        let shift = match self.bounds {
            Some(old) if laws.is_open() => {
                if self.keys.len() > FEW_TILES && height(grid) != Some(old.height()) {
                    return None;
                }
                let new = grid.bounds()?;
                let shift = new.top_left() - old.top_left();
                (new.bottom_right() - old.bottom_right() == shift).then_some(shift)?
            }
            _ => Cell::ORIGIN,
        };
        // With equal populations it is enough that none of these cells is missing.
        let is_missing = |&index: &usize| {
            let (key, block) = (self.keys[index], &self.blocks[index]);
            if shift == Cell::ORIGIN {
                return grid.block(key) != block;
            }
            block
                .placed(key.top_left() + shift)
                .any(|(key, piece)| *grid.block(key) & piece != piece)
        };
        match (*suspect..self.keys.len()).chain(0..*suspect).find(is_missing) {
            Some(index) => {
                *suspect = index;
                None
            }
            None => Some(shift),
        }
    }
}

/// The height of the live cells, which unlike their bounds needs only the first and last tiles.
fn height(grid: &Grid) -> Option<i64> {
    let tiles = grid.sheet().tiles();
    Some(first_strip(tiles.clone())?.union(first_strip(tiles.rev())?).height())
}

/// The bounds of the live cells in the first row of tiles that has any.
fn first_strip<'a>(tiles: impl Iterator<Item = (TileKey, &'a Block)>) -> Option<Region> {
    let mut tiles = tiles.skip_while(|(_, block)| block.is_empty()).peekable();
    let y = tiles.peek()?.0.y;
    let strip = tiles.take_while(|(key, _)| key.y == y).filter(|(_, block)| !block.is_empty());
    strip.filter_map(|(key, block)| block.bounds(key)).reduce(Region::union)
}
