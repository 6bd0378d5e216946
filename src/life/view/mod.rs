//! Draws Life.

mod about;
mod cells;
mod census;
mod header;
mod lone_cells;
mod notes;
mod panel;
mod rules;
mod screen;
mod world;

pub use screen::{draw, picture};
