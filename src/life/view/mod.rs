//! Draws Life.

mod dialogs;
mod panel;
mod screen;
mod world;

pub use screen::{draw, picture};
