//! The game Clear Cell: rows fall in, and clicks clear cells before they reach the bottom.

mod animation;
mod command;
mod controller;
mod deal;
mod geometry;
mod hint;
mod launch;
mod model;
mod settings;
mod view;

pub use command::Command;
pub use deal::Deal;
pub use model::{Game, Hue, Spot};
pub use settings::{Mode, Size};

pub(crate) use controller::ClearCellScene;
use settings::{PACES, Settings, new_game};
