//! Where the board lies in the window. The view draws there, and the controller looks for clicks there.

use super::board::Spot;
use super::model::Game;
use crate::Moment;
use crate::gfx::{Pos, Rect};
use crate::ui::theme;

#[derive(Clone, Copy)]
pub struct Geometry {
    pub board: Rect,
    /// Above the board: the time or the clicks until the next row.
    pub timer: Rect,
    /// Above that, in a puzzle: the next row.
    pub preview: Rect,
    /// The side of a cell.
    pub side: i32,
}

impl Geometry {
    pub fn new(moment: &Moment<'_, Game>) -> Self {
        let (rows, columns) = (moment.model.size().rows as i32, moment.model.size().columns as i32);
        let px = |length: i32| length * moment.scale;
        let mut room = moment.layout().stage.inset(px(theme::PAD));
        room.cut_top(px(12));
        // A puzzle's next row takes half the height of the others.
        let preview_halves = i32::from(!moment.model.settings().mode.is_timed() && !moment.is_bare);
        room.cut_top(px(theme::GAP) * preview_halves);
        let fitting = (room.width() / columns).min(2 * room.height() / (2 * rows + preview_halves));
        let side = fitting.clamp(1, px(96));
        let preview_height = side * preview_halves / 2;
        room.cut_top(preview_height);
        let board = Rect::around(room.center(), side * columns, side * rows);
        let timer = Rect::new(board.left(), board.top() - px(13), board.width(), px(6));
        let preview_top = timer.top() - px(theme::GAP) - preview_height;
        let preview = Rect::new(board.left(), preview_top, board.width(), preview_height);
        Self { board, timer, preview, side }
    }

    /// The square of `spot`, when its row is drawn `offset` rows below its place.
    pub fn square(self, spot: Spot, offset: f64) -> Rect {
        let down = ((spot.row as f64 + offset) * f64::from(self.side)).round() as i32;
        let corner = self.board.corner() + Pos::new(spot.column as i32 * self.side, down);
        Rect::new(corner.x, corner.y, self.side, self.side)
    }
}
