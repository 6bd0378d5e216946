//! Making a pattern from the cells that a reader finds.

use std::collections::BTreeMap;

use super::quadtree::Pattern;
use super::read::Run;
use crate::life::model::geometry::{Cell, MAX_COORDINATE, Region};
use crate::life::model::limits::{BYTES_PER_TILE, check_tile_count};
use crate::life::model::tile::{Block, SIDE, TileKey, bit_range, within_tile};
use crate::{Refusal, refuse};

/// Gathers cells in any order, and refuses them as soon as they pass a limit.
#[derive(Default)]
pub struct PatternBuilder {
    tiles: BTreeMap<TileKey, Box<Block>>,
    most_bytes: Option<usize>,
}

impl PatternBuilder {
    /// A builder that also refuses cells which would take more than `most_bytes` in a world.
    pub fn within(most_bytes: usize) -> Self {
        Self { tiles: BTreeMap::new(), most_bytes: Some(most_bytes) }
    }

    /// Refuses if this many tiles are too many.
    pub fn check_room(&self, tiles: u64) -> Result<(), Refusal> {
        check_tile_count(tiles)?;
        if let Some(most) = self.most_bytes.filter(|&most| tiles as usize * BYTES_PER_TILE > most) {
            refuse!("the cells would take more than {most} bytes");
        }
        Ok(())
    }

    /// Adds the cells of `word`, whose lowest bit is `first`. That is in a tile's first column.
    pub fn add_word(&mut self, first: Cell, word: u64) -> Result<(), Refusal> {
        if word != 0 {
            check_range(first + Cell { x: word.trailing_zeros().into(), y: 0 })?;
            check_range(first + Cell { x: word.ilog2().into(), y: 0 })?;
            let tile = self.tiles.entry(TileKey::of(first));
            tile.or_insert_with(|| Box::new(Block::EMPTY)).0[within_tile(first.y)] |= word;
        }
        self.check_room(self.tiles.len() as u64)
    }

    pub fn add_run(&mut self, run: Run) -> Result<(), Refusal> {
        let region = Region::sized(run.start, run.length, 1);
        self.check_room(TileKey::count_covering(region))?;
        check_range(region.top_left())?;
        for key in TileKey::covering(region) {
            let first = Cell { x: key.top_left().x, y: run.start.y };
            let from = (run.start.x - first.x).max(0) as usize;
            let to = (run.end().x - first.x).min(SIDE as i64) as usize;
            self.add_word(first, bit_range(from, to - 1))?;
        }
        Ok(())
    }

    pub fn finish(self) -> Pattern {
        Pattern::from_tiles(self.tiles.into_iter().map(|(key, block)| (key, *block)))
    }
}

/// Refuses a cell that no placement could bring into range. A pattern counted from its own top
/// left may be as wide as the whole plane, so this allows twice as much as the world does.
fn check_range(cell: Cell) -> Result<(), Refusal> {
    if cell.x.unsigned_abs().max(cell.y.unsigned_abs()) > 2 * MAX_COORDINATE as u64 {
        refuse!("a cell lies past the limit of coordinates, ±{MAX_COORDINATE}");
    }
    Ok(())
}
