//! Draws the game: the board in the middle, and the score and buttons around it.

pub mod board;
pub mod cards;
pub mod dialogs;
pub mod panel;
mod score_line;
pub mod tiles;
