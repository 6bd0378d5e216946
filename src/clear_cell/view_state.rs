//! What is on screen besides the model. The controller changes it, and the views draw it.

use std::time::Duration;

use super::animation::{Animation, Change};
use super::board::Spot;
use super::geometry::Geometry;
use super::model::Game;
use crate::Moment;
use crate::gfx::Pos;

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
        let is_blank =
            moment.tick == 0 && game.board().depth() == 0 && game.settings().mode.is_timed();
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
    /// When the buttons of the game-over card start to take clicks.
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

    /// Keeps the cursor and the hint with their cells.
    pub fn follow(&mut self, change: &Change) {
        if self.shows_cursor {
            self.cursor.row = change.moved(self.cursor.row);
        }
        if let Some(hint) = &mut self.hint {
            hint.row = change.moved(hint.row);
        }
    }
}
