//! The state of the frame that a scene is drawn into.

use std::time::Duration;

use crate::gfx::{Pos, Rect};

/// What a frame is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    #[default]
    Window,
    /// A file, which shows no pointer, form or dialog.
    Picture,
    /// A file that shows the world alone.
    BarePicture,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Screen {
    pub window: Rect,
    /// The part of the window that the scene fills.
    pub area: Rect,
    pub scale: i32,
    pub pointer: Option<Pos>,
    /// The time since the start.
    pub now: Duration,
    /// When the frame that the user is looking at was made.
    pub shown_at: Duration,
    pub medium: Medium,
    /// Whether something lies over the scene, so that its time stands still.
    pub is_covered: bool,
    /// Whether F9 has hidden the bars and panels.
    pub hides_bars: bool,
    /// Whether this is for the outputs at exit, from which nothing is hidden.
    pub is_final: bool,
}

impl Screen {
    /// The same, for a picture.
    pub fn for_picture(self, is_bare: bool) -> Self {
        match is_bare {
            true => Self { medium: Medium::BarePicture, area: self.window, pointer: None, ..self },
            false => Self { medium: Medium::Picture, pointer: None, ..self },
        }
    }
}
