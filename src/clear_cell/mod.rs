//! The game Clear Cell: a click clears cells of one colour, and an emptied row vanishes.

mod action;
mod animation;
mod board;
mod command;
mod controller;
mod daily;
mod deal;
mod ladder;
mod launch;
mod model;
mod puzzle;
mod search;
mod settings;
mod view;
mod view_state;

pub use board::{Hue, Size, Spot};
pub use command::Command;
pub use deal::Deal;
pub use model::Game;
pub use settings::Mode;

pub(crate) use controller::ClearCellScene;
