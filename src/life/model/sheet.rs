//! Reading a sparse set of cells, be it the world's or a pattern's.

use std::collections::BTreeMap;

use super::geometry::{Cell, Region};
use super::tile::{Block, SIDE, SIDE_SHIFT, TileKey, set_bits, within_tile};

/// Where each tile's block is kept. It is ordered, so that nothing depends on a hash.
pub type TileIndex = BTreeMap<TileKey, u32>;

/// A borrowed, read-only set of cells.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub index: &'a TileIndex,
    pub blocks: &'a [Block],
}

/// Live cells side by side in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: Cell,
    pub length: i64,
}

impl<'a> Sheet<'a> {
    pub fn get(self, cell: Cell) -> bool {
        self.index.get(&TileKey::of(cell)).is_some_and(|&slot| {
            self.blocks[slot as usize].0[within_tile(cell.y)] >> within_tile(cell.x) & 1 == 1
        })
    }

    /// Every tile, in reading order. Some may be empty.
    pub fn tiles(self) -> impl Iterator<Item = (TileKey, &'a Block)> + Clone {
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

    /// Calls `visit` with every longest run of live cells, in reading order.
    pub fn try_for_each_run<E>(self, mut visit: impl FnMut(Run) -> Result<(), E>) -> Result<(), E> {
        let tiles: Vec<(TileKey, &Block)> = self.tiles().collect();
        let mut open: Option<Run> = None;
        for strip in tiles.chunk_by(|(a, _), (b, _)| a.y == b.y) {
            let rows = strip.iter().fold(0, |rows, (_, block)| rows | block.footprint().rows);
            for y in set_bits(rows) {
                for (key, block) in strip {
                    for run in runs_in(block.0[y], key.top_left() + Cell { x: 0, y: y as i64 }) {
                        match &mut open {
                            Some(open) if open.end() == run.start => open.length += run.length,
                            _ => open.replace(run).map_or(Ok(()), &mut visit)?,
                        }
                    }
                }
            }
        }
        open.map_or(Ok(()), visit)
    }

    /// Marks which squares of a view hold a live cell, visiting only the tiles in view.
    ///
    /// The view is `columns` by `rows` squares of 2^`shift` cells a side. Its top left cell is
    /// `origin`, a multiple of that side. `bits` has `columns.div_ceil(64)` zeroed words for each
    /// row, with the lowest bit leftmost.
    pub fn sample(self, origin: Cell, shift: u32, columns: usize, rows: usize, bits: &mut [u64]) {
        let stride = columns.div_ceil(SIDE);
        if columns == 0 || rows == 0 {
            return;
        }
        let cells = |squares: usize| (squares as i64).saturating_mul(1 << shift);
        let view = Region::sized(origin, cells(columns), cells(rows));
        // The side of the part of a tile that falls into one square.
        let step = 1 << shift.min(SIDE_SHIFT);
        for (key, block) in self.tiles_in(view) {
            let corner = key.top_left() - origin;
            let column = corner.x >> shift;
            for (row, group) in (corner.y >> shift..).zip(block.0.chunks(step)) {
                let word = group.iter().fold(0, |word, row| word | row);
                if word != 0 && (0..rows as i64).contains(&row) {
                    let line = &mut bits[row as usize * stride..][..stride];
                    stamp(line, columns, column, squeeze(word, step));
                }
            }
        }
    }
}

impl Run {
    /// The cell after the last.
    pub fn end(self) -> Cell {
        self.start + Cell { x: self.length, y: 0 }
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

/// The runs in a word whose lowest bit is the cell `first`.
fn runs_in(word: u64, first: Cell) -> impl Iterator<Item = Run> {
    let (starts, ends) = (word & !(word << 1), word & !(word >> 1));
    set_bits(starts).zip(set_bits(ends)).map(move |(start, end)| Run {
        start: first + Cell { x: start as i64, y: 0 },
        length: (end - start + 1) as i64,
    })
}

/// One bit for each `step` bits of `word`, set if any of them is.
fn squeeze(word: u64, step: usize) -> u64 {
    if step == 1 {
        return word;
    }
    let shift = step.ilog2();
    set_bits(word).fold(0, |squeezed, x| squeezed | 1 << (x >> shift))
}

/// ORs `word` into a line of `columns` bits, from `column` on. That is over -64 and under `columns`.
fn stamp(line: &mut [u64], columns: usize, column: i64, word: u64) {
    let (word, column) = (word >> (-column).max(0), column.max(0) as usize);
    let word = word & u64::MAX >> SIDE.saturating_sub(columns - column);
    let spread = u128::from(word) << (column % SIDE);
    line[column / SIDE] |= spread as u64;
    if let Some(next) = line.get_mut(column / SIDE + 1) {
        *next |= (spread >> SIDE) as u64;
    }
}
