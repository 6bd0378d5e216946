//! Draws the game: the board in the middle, and the score and buttons around it.

pub mod board;
pub mod panel;
pub mod tiles;
