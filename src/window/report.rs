//! What a system's window tells the loop.

use std::path::PathBuf;

use super::translator::RawEvent;
use crate::gfx::Rect;

/// What has happened since the loop last asked, and how the window now stands.
#[derive(Default)]
pub struct Report {
    pub events: Vec<RawEvent>,
    /// A file that was dropped on the window. Of several, the first.
    pub dropped: Option<PathBuf>,
    /// The screen has lost some of our pixels, and needs the frame again even if it is the same.
    pub is_exposed: bool,
    pub state: WindowState,
}

#[derive(Clone, Copy, Default)]
pub struct WindowState {
    pub size: Rect,
    /// How large the desktop wants things drawn.
    pub dpi: Dpi,
    /// Minimised, or on another desktop.
    pub is_hidden: bool,
    /// Destroyed, or lost with its display or at a logoff.
    pub is_closed: bool,
}

/// Dots per inch as desktops count them, where 96 stands for no enlargement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dpi(i32);

impl Dpi {
    const USUAL: i32 = 96;

    pub fn new(dots: i32) -> Self {
        Self(dots.clamp(Self::USUAL, 4 * Self::USUAL))
    }

    /// The nearest whole enlargement.
    pub fn scale(self) -> i32 {
        (self.0 + Self::USUAL / 2) / Self::USUAL
    }

    pub fn enlarge(self, length: i32) -> i32 {
        length * self.0 / Self::USUAL
    }
}

impl Default for Dpi {
    fn default() -> Self {
        Self::new(Self::USUAL)
    }
}
