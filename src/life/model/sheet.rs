//! Reading a sparse set of cells, be it the world's or a pattern's, in tiles or in a tree.

use super::geometry::Cell;
use super::raster::Raster;
use super::tile::set_bits;
use super::tile_sheet::TileSheet;
use super::tree::Tree;

/// A borrowed, read-only set of cells.
#[derive(Clone, Copy)]
pub enum Sheet<'a> {
    Tiles(TileSheet<'a>),
    Tree(&'a Tree),
}

/// Live cells side by side in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: Cell,
    pub length: i64,
}

impl Sheet<'_> {
    pub fn get(self, cell: Cell) -> bool {
        match self {
            Self::Tiles(tiles) => tiles.get(cell),
            Self::Tree(tree) => tree.get(cell),
        }
    }

    /// About how many tiles the cells take up. Going through them takes time in proportion.
    pub fn tile_count(self) -> u64 {
        match self {
            Self::Tiles(tiles) => tiles.index.len() as u64,
            Self::Tree(tree) => tree.tile_count(),
        }
    }

    pub fn to_tree(self) -> Tree {
        match self {
            Self::Tiles(tiles) => Tree::from_tiles(&mut tiles.tiles()),
            Self::Tree(tree) => tree.clone(),
        }
    }

    /// Calls `visit` with every longest run of live cells, in reading order.
    pub fn try_for_each_run<E>(self, mut visit: impl FnMut(Run) -> Result<(), E>) -> Result<(), E> {
        let mut open: Option<Run> = None;
        let mut visit_word = |first: Cell, word: u64| {
            for run in runs_in(word, first) {
                match &mut open {
                    Some(open) if open.end() == run.start => open.length += run.length,
                    _ => open.replace(run).map_or(Ok(()), &mut visit)?,
                }
            }
            Ok(())
        };
        match self {
            Self::Tiles(tiles) => tiles.try_for_each_word(&mut visit_word)?,
            Self::Tree(tree) => tree.try_for_each_word(&mut visit_word)?,
        }
        open.map_or(Ok(()), visit)
    }

    /// Marks which squares of a view hold a live cell, visiting only what is in view.
    ///
    /// The view is `columns` by `rows` squares of 2^`shift` cells a side. Its top left cell is
    /// `origin`, a multiple of that side. `bits` has `columns.div_ceil(64)` zeroed words for each
    /// row, with the lowest bit leftmost.
    pub fn sample(self, origin: Cell, shift: u32, columns: usize, rows: usize, bits: &mut [u64]) {
        if columns == 0 || rows == 0 {
            return;
        }
        let mut raster = Raster::new(origin, shift, columns, rows, bits);
        match self {
            Self::Tiles(tiles) => {
                for (key, block) in tiles.tiles_in(raster.view()) {
                    raster.mark_rows(key.top_left(), &block.0);
                }
            }
            Self::Tree(tree) => tree.sample(&mut raster),
        }
    }
}

impl Run {
    /// The cell after the last.
    pub fn end(self) -> Cell {
        self.start + Cell { x: self.length, y: 0 }
    }
}

/// The runs in a word whose lowest bit is the cell `first`.
fn runs_in(word: u64, first: Cell) -> impl Iterator<Item = Run> {
    let (starts, ends) = (word & !(word << 1), word & !(word >> 1));
    set_bits(starts).zip(set_bits(ends)).map(move |(start, end)| Run {
        start: first + Cell { x: start as i64, y: 0 },
        length: (end - start + 1) as i64,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Model;
    use crate::life::{Command, Edges, Life, Region};

    const COLUMNS: usize = 70;
    const ROWS: usize = 40;

    #[test]
    fn tiles_and_trees_show_the_squares_that_hold_a_live_cell() {
        let mut life = Life::new(3);
        let specks = Region::sized(Cell { x: -700, y: -300 }, 900, 500);
        for command in [Command::Edges(Edges::Open), Command::Fill(specks, 0.3)] {
            life.apply(&command).unwrap();
        }
        let tree = life.sheet().to_tree();
        let askew = tree.centered_at(Cell { x: 5, y: 1 }).unwrap();
        for shift in 0..14 {
            let origin = Cell { x: -66 << shift, y: -9 << shift };
            let mut expected = [0; 2 * ROWS];
            let marked = life.sheet().try_for_each_run(|run| {
                for x in run.start.x..run.end().x {
                    let (x, y) = ((x - origin.x) >> shift, (run.start.y - origin.y) >> shift);
                    if (0..COLUMNS as i64).contains(&x) && (0..ROWS as i64).contains(&y) {
                        expected[(2 * y + x / 64) as usize] |= 1 << (x % 64);
                    }
                }
                Ok::<(), ()>(())
            });
            assert!(marked.is_ok() && expected != [0; 2 * ROWS]);
            // Squares that straddle the view's are exact only while those are smaller than a leaf.
            let askew = (shift < 4).then_some(Sheet::Tree(&askew));
            for sheet in [life.sheet(), Sheet::Tree(&tree)].into_iter().chain(askew) {
                let mut bits = [0; 2 * ROWS];
                sheet.sample(origin, shift, COLUMNS, ROWS, &mut bits);
                assert_eq!(bits, expected, "shift {shift}");
            }
        }
    }
}
