//! The arrangement that the scenes share, and rows that shrink to fit.

use super::theme;
use crate::gfx::{Pos, Rect};

/// A header along the top, a panel at the right, and the scene itself in what is left.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Layout {
    /// For figures and badges.
    pub header: Rect,
    /// For buttons and fields.
    pub side: Rect,
    /// All the rest.
    pub stage: Rect,
    /// The last line of `stage`, for a scene that has notes.
    pub notes: Rect,
    /// `stage` without `notes`.
    pub world: Rect,
}

impl Layout {
    pub(crate) fn new(mut area: Rect, scale: i32) -> Self {
        let header = area.cut_top(theme::BAR * scale);
        let side = area.cut_right((theme::SIDE * scale).min(area.width() * 3 / 8));
        let stage = area;
        let notes = area.cut_bottom(theme::NOTES * scale);
        Self { header, side, stage, notes, world: area }
    }

    /// The bars keep their size but lie below `area`, out of sight. So a view can draw them as usual.
    pub(crate) fn without_bars(area: Rect, scale: i32) -> Self {
        let below = area.moved(Pos::new(0, 2 * area.height()));
        Self { stage: area, world: area, ..Self::new(below, scale) }
    }

    /// For a picture of the world alone.
    pub(crate) fn bare(area: Rect) -> Self {
        Self { stage: area, world: area, ..Self::default() }
    }
}

/// Hands out rows from the top of a rectangle: of the usual height, or lower where those would
/// not all fit.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    /// What has not been handed out.
    pub rest: Rect,
    height: i32,
    gap: i32,
    section_gap: i32,
}

impl Rows {
    /// Prepares for `count` rows in `rect`.
    pub fn new(rect: Rect, count: i32, scale: i32) -> Self {
        let usual = (theme::ROW + theme::GAP) * scale;
        let is_tight = rect.height() < count * usual;
        let gap = if is_tight { theme::GAP / 2 } else { theme::GAP } * scale;
        let pitch = usual.min((rect.height() + gap) / count.max(1));
        let has_room = rect.height() >= (count + 4) * usual;
        Self {
            rest: rect,
            height: pitch - gap,
            gap,
            section_gap: if has_room { 22 * scale } else { 0 },
        }
    }

    /// The next row.
    pub fn take(&mut self) -> Rect {
        let row = self.rest.cut_top(self.height);
        self.rest.cut_top(self.gap);
        row
    }

    /// Room for the caption of a group of rows. It is empty where rows need all the space.
    pub fn heading(&mut self) -> Rect {
        self.rest.cut_top(self.section_gap)
    }
}
