//! The game Clear Cell: rows fall in, and clicks clear cells before they reach the bottom.

mod action;
mod animation;
mod board;
mod command;
mod controller;
mod daily;
mod deal;
mod geometry;
mod hint;
mod launch;
mod model;
mod puzzle;
mod report;
mod settings;
mod view;
mod view_state;

pub use board::{Hue, Size, Spot};
pub use command::Command;
pub use deal::Deal;
pub use model::Game;
pub use settings::Mode;

pub(crate) use controller::ClearCellScene;
