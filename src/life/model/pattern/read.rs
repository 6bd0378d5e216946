//! Reading the cells of a pattern: one of them, a view, or all by tiles or by runs.

use super::Pattern;
use super::nodes::{EMPTY, Id, LEAF_LEVEL, Leaf, Node, Store, corners};
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::tile::{Block, SIDE, SIDE_SHIFT, TileKey, set_bits};

/// Live cells side by side in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: Cell,
    pub length: i64,
}

impl Run {
    /// The cell after the last.
    pub fn end(self) -> Cell {
        self.start + Cell { x: self.length, y: 0 }
    }
}

impl Pattern {
    pub(crate) fn get(&self, cell: Cell) -> bool {
        if !self.bounds().is_some_and(|bounds| bounds.contains(cell)) {
            return false;
        }
        let offset = cell - self.corner();
        let leaf = self.nodes.leaf(self.square_at(LEAF_LEVEL, offset));
        leaf.row(offset.y as usize % Leaf::SIDE) >> (offset.x as usize % Leaf::SIDE) & 1 == 1
    }

    /// The cells tile by tile. A key may come more than once.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (TileKey, Block)> {
        self.squares(self.root, self.corner(), SIDE_SHIFT).flat_map(|(tile, top_left)| {
            let mut block = Block::EMPTY;
            for (leaf, Cell { x, y }) in self.squares(tile, Cell::ORIGIN, LEAF_LEVEL) {
                let leaf = self.nodes.leaf(leaf.id);
                for row in 0..Leaf::SIDE {
                    block.0[y as usize + row] |= u64::from(leaf.row(row)) << x;
                }
            }
            block.placed(top_left)
        })
    }

    /// The squares of `level` within `node` that are not empty, each with its top left.
    fn squares(&self, node: Node, at: Cell, level: u32) -> impl Iterator<Item = (Node, Cell)> {
        let mut unvisited = vec![(node, at)];
        std::iter::from_fn(move || {
            loop {
                let (node, at) = unvisited.pop()?;
                if node.level == level {
                    return Some((node, at));
                }
                let children = self.nodes.children(node).into_iter().zip(corners(at, node.level));
                unvisited.extend(children.rev().filter(|(child, _)| child.id != EMPTY));
            }
        })
    }

    /// Calls `visit` with every longest run of live cells, in reading order.
    pub(crate) fn try_for_each_run<E>(
        &self,
        mut visit: impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut last: Option<Run> = None;
        let mut join = |run: Run| match &mut last {
            Some(last) if last.end() == run.start => {
                last.length += run.length;
                Ok(())
            }
            _ => last.replace(run).map_or(Ok(()), &mut visit),
        };
        let Cell { x, y } = self.corner();
        self.visit_strip(self.root.level, y, &[(x, self.root.id)], &mut join)?;
        last.map_or(Ok(()), visit)
    }

    /// Visits the runs within each leaf of `strip`, in reading order. The strip has squares of one
    /// level whose top is `top`, from left to right, each with its left.
    fn visit_strip<E>(
        &self,
        level: u32,
        top: i64,
        strip: &[(i64, Id)],
        visit: &mut impl FnMut(Run) -> Result<(), E>,
    ) -> Result<(), E> {
        if level == LEAF_LEVEL {
            for y in 0..Leaf::SIDE {
                for &(left, id) in strip {
                    let row = u64::from(self.nodes.leaf(id).row(y));
                    let (firsts, lasts) = (row & !(row << 1), row & !(row >> 1));
                    for (first, last) in set_bits(firsts).zip(set_bits(lasts)) {
                        let start = Cell { x: left + first as i64, y: top + y as i64 };
                        visit(Run { start, length: (last - first + 1) as i64 })?;
                    }
                }
            }
            return Ok(());
        }
        let half = 1 << (level - 1);
        for (top, west) in [(top, 0), (top + half, 2)] {
            let mut below = Vec::new();
            for &(left, id) in strip {
                let quarters = self.nodes.quarters(Node { level, id });
                let pair = [(left, quarters[west]), (left + half, quarters[west + 1])];
                below.extend(pair.into_iter().filter(|&(_, id)| id != EMPTY));
            }
            if !below.is_empty() {
                self.visit_strip(level - 1, top, &below, visit)?;
            }
        }
        Ok(())
    }

    /// Goes no further down than to squares as small as the raster's. One that straddles two of
    /// those marks the one that its middle is in.
    fn mark_quarters(&self, node: Node, top_left: Cell, raster: &mut Raster<'_>) {
        let side = 1 << (node.level - 1);
        for (child, at) in self.nodes.children(node).into_iter().zip(corners(top_left, node.level))
        {
            if child.id == EMPTY || !raster.touches(at, side) {
                continue;
            }
            if child.level <= raster.shift {
                raster.mark(Cell { x: at.x + side / 2, y: at.y + side / 2 });
            } else if child.level == LEAF_LEVEL {
                let leaf = self.nodes.leaf(child.id);
                let rows: [u64; Leaf::SIDE] = std::array::from_fn(|y| leaf.row(y).into());
                raster.mark_rows(at, &rows);
            } else {
                self.mark_quarters(child, at, raster);
            }
        }
    }
}

impl LiveCells for Pattern {
    fn mark(&self, raster: &mut Raster<'_>) {
        self.mark_quarters(self.root, self.corner(), raster);
    }
}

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
