//! Life, a lobster tank and Clear Cell in one small window, with every pixel drawn by hand-written
//! code.
//!
//! Each scene's rules are a [`Model`] that runs without a window: see [`life`], [`lobsters`] and
//! [`clear_cell`]. To make a scene of your own, implement [`Model`] and [`Scene`] and put it in a
//! [`Program`], as `examples/ant.rs` and `examples/breakout.rs` do. It gets the window, the time
//! controls, saving and the X-ray from there. The renderer, [`gfx`], also works by itself.

pub mod clear_cell;
pub mod gfx;
pub mod life;
pub mod lobsters;
pub mod memory;
pub mod ui;

mod app;
mod cli;
mod inbox;
mod model;
mod scene;
mod session;
mod storage;
mod test_driver;
mod timeline;
mod window;

pub use cli::{Program, main, main_with};
pub use model::random::{Random, fresh_seed};
pub use model::words::{Line, Words, lines};
pub use model::{Model, Parcel, Refusal, excerpt};
pub use scene::{
    Arguments, Context, Export, Flag, Import, MAX_PASTE_BYTES, Moment, Opening, Sample, Scene,
    Score, Scores, Standing, Wins,
};
pub use test_driver::TestDriver;
pub use timeline::recording::Recording;
pub use ui::input::{Binding, Gesture, Key, MouseButton, Pointer};

/// What this crate's own tests and benchmarks need. None of it is promised to other programs.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::App;
    pub use crate::cli::app_from;
    pub use crate::gfx::internal::*;
    pub use crate::life::formats::{
        Format, Setup, classics, read as read_pattern, read_within as read_pattern_within,
    };
    pub use crate::life::model::{EngineKind, Instructions, Tuning, tick_unwatched, tune};
    pub use crate::timeline::{Extent, Grouping, Timeline};
    pub use crate::ui::input::{Event, Stroke};
}

/// Keeps the manual's example of a view compiling.
#[cfg(doctest)]
#[doc = include_str!("../docs/lobsters.md")]
struct LobsterManual;

/// And those of drawing.
#[cfg(doctest)]
#[doc = include_str!("../docs/drawing.md")]
struct DrawingManual;

/// And the library's first scene.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryManual;
