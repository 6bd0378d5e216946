//! What every system's window is made from, and what it reports to the loop.

use std::fmt::Display;
use std::path::PathBuf;

use minifb::{ScaleMode, Window, WindowOptions};

use super::translator::RawEvent;
use crate::gfx::{Rect, Sprite};
use crate::model::Refusal;

/// The window that is wanted.
#[derive(Clone, Copy)]
pub struct Options {
    /// What docks know the program by.
    #[cfg_attr(not(x11), expect(dead_code, reason = "other systems go by the program's file"))]
    pub program: &'static str,
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "its icon is that of the bundle"))]
    pub icon: Option<Sprite>,
    pub size: Size,
    /// The most frames in a second.
    pub fps: u32,
}

#[derive(Clone, Copy)]
pub enum Size {
    Exactly(Rect),
    /// What suits an ordinary screen. It grows with the desktop's DPI, as far as there is room.
    Usually(Rect),
}

impl Size {
    pub fn on_desktop(self, dpi: Dpi, room: Rect) -> Rect {
        match self {
            Self::Exactly(size) => size,
            Self::Usually(size) => {
                let (width, height) = (dpi.enlarge(size.width()), dpi.enlarge(size.height()));
                Rect::new(0, 0, width, height).intersection(room)
            }
        }
    }
}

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

/// Has minifb make the window.
pub fn create(title: &str, size: Rect) -> Result<Window, Refusal> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window = Window::new(title, size.width() as usize, size.height() as usize, options)
        .map_err(no_window)?;
    // minifb would sleep after reading events, which makes all input a frame old.
    window.set_target_fps(0);
    Ok(window)
}

pub fn no_window(cause: impl Display) -> Refusal {
    Refusal::new(format_args!("cannot open a window: {cause}. Use --headless to run without one"))
}

/// Never empty, because minifb refuses an empty buffer.
pub fn size_from((width, height): (usize, usize)) -> Rect {
    Rect::new(0, 0, width.max(1) as i32, height.max(1) as i32)
}
