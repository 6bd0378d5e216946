//! What is on screen besides the model. The controller changes it, and the views draw it.

use std::time::Duration;

use super::animation::Animation;
use super::board::Spot;
use super::model::Game;
use super::settings::Mode;
use crate::Moment;
use crate::gfx::{Pos, Rect};
use crate::ui::theme;

/// Whether the board can be played now, and if not, why.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayState {
    /// A timed game that has yet to start.
    Waiting,
    /// Paused. The cells are not shown, so that a pause gives no time to think.
    Hidden,
    Playing,
    Ended,
}

impl PlayState {
    pub fn of(moment: &Moment<'_, Game>) -> Self {
        let game = moment.model;
        let is_blank = moment.tick == 0 && game.board.depth() == 0 && game.settings.mode.is_timed();
        if game.has_ended() {
            Self::Ended
        } else if is_blank && !moment.is_running && !moment.is_replay {
            Self::Waiting
        } else if moment.is_hidden {
            Self::Hidden
        } else {
            Self::Playing
        }
    }

    /// Whether the clock is stopped. A click or a key then only starts it.
    pub fn is_stopped(self) -> bool {
        matches!(self, Self::Waiting | Self::Hidden)
    }
}

#[derive(Default)]
pub struct ViewState {
    pub animation: Animation,
    pub cursor: Spot,
    /// A key shows the cursor, and the mouse hides it.
    pub shows_cursor: bool,
    pub hint: Option<Spot>,
    /// When the game ended, if that was watched. A win is celebrated from then.
    pub ended_at: Option<Duration>,
    /// When the buttons of the result card start to take clicks.
    pub buttons_enabled_at: Duration,
}

impl ViewState {
    /// The cell that was drawn at `pos` at `time`.
    pub fn spot_at(&self, pos: Pos, time: Duration, moment: &Moment<'_, Game>) -> Option<Spot> {
        let Geometry { board, side, .. } = Geometry::new(moment);
        let Pos { x, y } = board.contains(pos).then(|| pos - board.corner())?;
        let height = (f64::from(y) + 0.5) / f64::from(side);
        let row = self.animation.row_at(height, moment.model.size().rows, time)?;
        Some(Spot { row, column: (x / side) as usize })
    }
}

/// Where the board lies in the window. The view draws there, and the controller looks for clicks there.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub board: Rect,
    /// Above the board: the time or the clicks until the next row, or the clicks left within par.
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
        let preview_halves =
            i32::from(moment.model.settings.mode == Mode::Puzzle && !moment.is_bare);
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
