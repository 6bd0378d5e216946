//! A line plot, drawn as one field of cells.

use super::Ui;
use crate::gfx::{Color, Grid, Rect};

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Draws `values` from the left of `rect` to its right, with 0 at the bottom and `top` at the top.
    pub fn plot(&mut self, rect: Rect, values: &[f64], top: f64, color: Color) {
        let grid = Grid::covering(rect, self.px(1), color);
        if values.is_empty() || grid.columns < 2 || grid.rows == 0 {
            return;
        }
        let row_at = |column: usize| {
            let at = (column * (values.len() - 1)) as f64 / (grid.columns - 1) as f64;
            let (before, after) =
                (values[at as usize], values[(at as usize + 1).min(values.len() - 1)]);
            let value = before + (after - before) * at.fract();
            ((1.0 - value / top.max(f64::MIN_POSITIVE)).clamp(0.0, 1.0) * (grid.rows - 1) as f64
                + 0.5) as usize
        };
        let bits = self.list.cells(grid);
        for column in 0..grid.columns {
            // Reaching to the row before keeps steep stretches joined.
            let (from, to) = (row_at(column.saturating_sub(1)), row_at(column));
            for row in from.min(to)..=from.max(to) {
                bits[row * grid.words_per_row() + column / 64] |= 1 << (column % 64);
            }
        }
    }
}
