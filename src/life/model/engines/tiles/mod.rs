//! The engine that computes one day at a time, in tiles of bits.

mod grid;
mod step;

pub use self::grid::Grid;
