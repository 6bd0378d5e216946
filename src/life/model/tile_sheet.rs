//! Reading a set of cells that is kept in tiles.

use std::collections::BTreeMap;

use super::geometry::{Cell, Region};
use super::tile::{Block, TileKey, set_bits, within_tile};

/// Where each tile's block is kept. It is ordered, so that nothing depends on a hash.
pub type TileIndex = BTreeMap<TileKey, u32>;

/// A borrowed, read-only set of cells.
#[derive(Clone, Copy)]
pub struct TileSheet<'a> {
    pub index: &'a TileIndex,
    pub blocks: &'a [Block],
}

impl<'a> TileSheet<'a> {
    pub fn get(self, cell: Cell) -> bool {
        self.index.get(&TileKey::of(cell)).is_some_and(|&slot| {
            self.blocks[slot as usize].0[within_tile(cell.y)] >> within_tile(cell.x) & 1 == 1
        })
    }

    /// Every tile, in reading order. Some may be empty.
    pub fn tiles(self) -> impl DoubleEndedIterator<Item = (TileKey, &'a Block)> + Clone {
        self.index.iter().map(move |(&key, &slot)| (key, &self.blocks[slot as usize]))
    }

    /// The tiles that `region` touches, in reading order. It leaps over those to either side.
    pub fn tiles_in(self, region: Region) -> impl Iterator<Item = (TileKey, &'a Block)> {
        let (first, last) = (TileKey::of(region.top_left()), TileKey::of(region.bottom_right()));
        let mut rest = self.index.range(first..);
        std::iter::from_fn(move || {
            loop {
                let (&key, &slot) = rest.next().filter(|(key, _)| **key <= last)?;
                if (first.x..=last.x).contains(&key.x) {
                    return Some((key, &self.blocks[slot as usize]));
                }
                let y = key.y + i64::from(key.x > last.x);
                rest = self.index.range(TileKey { x: first.x, y }..);
            }
        })
    }

    /// The cells moved by `by`, tile by tile. A key may come more than once.
    pub fn placed(self, by: Cell) -> impl Iterator<Item = (TileKey, Block)> {
        self.tiles().flat_map(move |(key, block)| block.placed(key.top_left() + by))
    }

    /// Calls `visit` with the rows of the tiles, in reading order: the first cell of each, and a
    /// bit for each cell. Some are empty.
    pub fn try_for_each_word<E>(
        self,
        visit: &mut dyn FnMut(Cell, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let tiles: Vec<(TileKey, &Block)> = self.tiles().collect();
        for strip in tiles.chunk_by(|(a, _), (b, _)| a.y == b.y) {
            let rows = strip.iter().fold(0, |rows, (_, block)| rows | block.footprint().rows);
            for y in set_bits(rows) {
                for (key, block) in strip {
                    visit(key.top_left() + Cell { x: 0, y: y as i64 }, block.0[y])?;
                }
            }
        }
        Ok(())
    }
}

/// The smallest region that holds the live cells of `tiles`, none of which is empty.
///
/// Only the outermost tiles are looked into.
pub fn bounds_of<'a>(tiles: impl Iterator<Item = (TileKey, &'a Block)> + Clone) -> Option<Region> {
    let hull = tiles.clone().map(|(key, _)| key.region()).reduce(Region::union)?;
    let (first, last) = (TileKey::of(hull.top_left()), TileKey::of(hull.bottom_right()));
    tiles
        .filter(|(key, _)| [first.x, last.x].contains(&key.x) || [first.y, last.y].contains(&key.y))
        .filter_map(|(key, block)| block.bounds(key))
        .reduce(Region::union)
}
