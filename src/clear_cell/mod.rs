//! The game Clear Cell: rows fall in, and clicks clear cells before they reach the bottom.

mod action;
mod animation;
mod cell;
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

pub use cell::{Hue, Spot};
pub use command::Command;
pub use deal::Deal;
pub use model::Game;
pub use settings::{Mode, Size};

pub(crate) use controller::ClearCellScene;
