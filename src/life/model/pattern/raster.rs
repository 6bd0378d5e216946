//! A view of the plane as one bit for each square, set where a live cell is.

use crate::life::model::geometry::{Cell, Region};
use crate::life::model::tile::{SIDE, set_bits};

/// Cells that can be drawn: those of a world or of a pattern.
pub trait LiveCells {
    /// Marks the squares of `raster` that hold a live cell, visiting only what is in view.
    fn mark(&self, raster: &mut Raster<'_>);

    /// Sets a bit for each square of a view that holds a live cell.
    ///
    /// The view is `columns` by `rows` squares of 2^`shift` cells a side. Its top left cell is
    /// `origin`, a multiple of that side. `bits` has `columns.div_ceil(64)` zeroed words for each
    /// row, with the lowest bit leftmost.
    fn sample(&self, origin: Cell, shift: u32, columns: usize, rows: usize, bits: &mut [u64]) {
        let cells = |squares: usize| (squares as i64).saturating_mul(1 << shift);
        if columns > 0 && rows > 0 {
            let view = Region::sized(origin, cells(columns), cells(rows));
            self.mark(&mut Raster { view, shift, columns, bits });
        }
    }
}

/// The arguments of [`LiveCells::sample`], with the cells that they cover.
pub struct Raster<'a> {
    pub view: Region,
    pub shift: u32,
    columns: usize,
    bits: &'a mut [u64],
}

impl Raster<'_> {
    /// Whether any of a square of cells is in view.
    pub fn touches(&self, top_left: Cell, side: i64) -> bool {
        let (first, last) = (self.view.top_left(), self.view.bottom_right());
        (first.x - side < top_left.x && top_left.x <= last.x)
            && (first.y - side < top_left.y && top_left.y <= last.y)
    }

    /// Marks the square of one cell, if that is in view.
    pub fn mark(&mut self, cell: Cell) {
        if self.touches(cell, 1) {
            let column = ((cell.x - self.view.left()) >> self.shift) as usize;
            self.line(cell.y)[column / SIDE] |= 1 << (column % SIDE);
        }
    }

    /// Marks the live cells of a square that touches the view, given as a word for each row.
    pub fn mark_rows(&mut self, top_left: Cell, mut rows: &[u64]) {
        let side = 1 << self.shift;
        let offset = top_left - self.view.top_left();
        let mut y = top_left.y;
        while !rows.is_empty() {
            let in_square = side - ((y - self.view.top()) & (side - 1));
            let (group, rest) = rows.split_at(in_square.min(rows.len() as i64) as usize);
            let word = group.iter().fold(0, |word, row| word | row);
            if word != 0 && (self.view.top()..=self.view.bottom_right().y).contains(&y) {
                let squeezed = squeeze(word, offset.x & (side - 1), self.shift);
                self.stamp(y, offset.x >> self.shift, squeezed);
            }
            y += group.len() as i64;
            rows = rest;
        }
    }

    fn line(&mut self, y: i64) -> &mut [u64] {
        let (row, stride) = ((y - self.view.top()) >> self.shift, self.columns.div_ceil(SIDE));
        &mut self.bits[row as usize * stride..][..stride]
    }

    /// ORs `word` into the line of row `y`, from `column` on. Bits out of view are dropped.
    fn stamp(&mut self, y: i64, column: i64, word: u64) {
        let (word, column) = (word >> (-column).max(0), column.max(0) as usize);
        let word = word & u64::MAX >> SIDE.saturating_sub(self.columns - column);
        let spread = u128::from(word) << (column % SIDE);
        let line = self.line(y);
        line[column / SIDE] |= spread as u64;
        if let Some(next) = line.get_mut(column / SIDE + 1) {
            *next |= (spread >> SIDE) as u64;
        }
    }
}

/// One bit for each square that `word` has cells in. It starts `lead` cells into the first.
fn squeeze(mut word: u64, lead: i64, shift: u32) -> u64 {
    if shift == 0 {
        return word;
    }
    let mut squeezed = 0;
    while let Some(x) = set_bits(word).next() {
        let square = (x as i64 + lead) >> shift;
        squeezed |= 1 << square;
        // The other cells of that square can add nothing.
        let next = ((square + 1) << shift) - lead;
        word = if next < SIDE as i64 { word & u64::MAX << next } else { 0 };
    }
    squeezed
}
