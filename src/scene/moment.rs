//! All that a view may know.

use std::time::Duration;

use super::scores::{Scores, Wins};
use crate::gfx::{Pos, Rect};
use crate::ui::{Dialog, Layout};

/// All that a view may know.
#[non_exhaustive]
pub struct Moment<'a, M> {
    /// The state at the playhead.
    pub model: &'a M,
    /// The playhead's tick.
    pub tick: u64,
    /// The seed that the model was made with.
    pub seed: u64,
    /// The part of the window that the scene fills.
    pub area: Rect,
    /// Window pixels to one pixel of the theme.
    pub scale: i32,
    /// The mouse, if it is over the scene and not over a widget.
    pub pointer: Option<Pos>,
    /// Whether time is passing.
    pub is_running: bool,
    /// Whether the playhead is on its way somewhere, as after [`run_until`](crate::Context::run_until).
    pub is_seeking: bool,
    /// How much of the time until the next tick has passed, from 0 to 1.
    pub phase: f64,
    /// For smooth motion: how far to draw things from where they were before the last tick to where
    /// they are now. It is 1 while paused, so that a still picture shows the model exactly.
    ///
    /// A scene is drawn only once for each tick unless it asks for more. So a view that reads this,
    /// or `phase`, must call [`Ui::animate`](crate::ui::Ui::animate) while `is_running`.
    pub tween: f64,
    /// The time since the program started, for animations that a rewind need not repeat.
    pub now: Duration,
    /// When the frame that the user is looking at was made. A click is aimed at that one.
    pub shown_at: Duration,
    /// Whether this is for a picture of the world alone. The interface's layer is then left out.
    pub is_bare: bool,
    /// Whether bars and panels are wanted. F9 hides them. [`layout`](Self::layout) sees to the usual ones.
    pub has_bars: bool,
    /// Whether this is a frame of a GIF.
    pub is_filmed: bool,
    /// The dialog that is open.
    pub dialog: Option<Dialog>,
    /// Whether an unassisted contest is under way while its clock stands: paused, beneath a dialog,
    /// or in a preview. Leave out of the picture whatever would repay study.
    pub is_hidden: bool,
    /// Whether a contest has had help.
    pub is_assisted: bool,
    /// Whether this is a recording that nobody has taken over.
    pub is_replay: bool,
    /// Whether the run began with [`Opening::until`](crate::Opening::until).
    pub had_goal: bool,
    /// The list that a contest competes on.
    pub scores: &'a Scores,
    /// The challenges that the player has won.
    pub wins: &'a Wins,
}

impl<M> Moment<'_, M> {
    /// The usual way to share out [`area`](Self::area).
    pub fn layout(&self) -> Layout {
        if self.is_bare {
            Layout::bare(self.area)
        } else if self.has_bars {
            Layout::new(self.area, self.scale)
        } else {
            Layout::without_bars(self.area, self.scale)
        }
    }
}
