//! What is on screen besides the model. The controller changes it, and the views draw it.

use std::time::Duration;

use super::animation::Animation;
use super::cell::Spot;
use super::geometry::Geometry;
use super::model::Game;
use crate::Moment;
use crate::gfx::Pos;

#[derive(Default)]
pub struct ViewState {
    pub animation: Animation,
    /// Shown once a key has been used, until the mouse is.
    pub cursor: Spot,
    pub shows_cursor: bool,
    pub hint: Option<Spot>,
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
