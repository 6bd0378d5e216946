//! The layout of a field of cells, such as Life's.

use super::color::Color;
use super::geometry::{Pos, Rect};

/// The layout of a field of square cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) corner: Pos,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) pitch: i32,
    pub(crate) gap: i32,
    pub(crate) color: Color,
}

impl Grid {
    /// As many cells of `pitch` pixels as cover `rect`, starting at its corner.
    pub fn covering(rect: Rect, pitch: i32, color: Color) -> Self {
        let pitch = pitch.max(1);
        let count = |length: i32| (length as usize).div_ceil(pitch as usize);
        Self {
            corner: rect.corner(),
            columns: count(rect.width()),
            rows: count(rect.height()),
            pitch,
            gap: 0,
            color,
        }
    }

    /// Leaves the last `gap` pixels of each cell unpainted, across and down.
    pub fn with_gap(self, gap: i32) -> Self {
        Self { gap: gap.clamp(0, self.pitch), ..self }
    }

    /// The number of cells across.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The number of cells down.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// How many 64-bit words hold one row of cells. The lowest bit is the leftmost.
    pub fn words_per_row(self) -> usize {
        self.columns.div_ceil(64)
    }

    pub(crate) fn rect(self) -> Rect {
        let (width, height) = (self.columns as i32 * self.pitch, self.rows as i32 * self.pitch);
        Rect::new(self.corner.x, self.corner.y, width, height)
    }
}
