//! The engine that computes one day at a time, in tiles of bits.

mod circuit;
mod counting;
mod grid;
mod kernel;
mod layer;
mod logic;
mod step;
mod topology;
mod vector;

pub use self::grid::Grid;
pub use self::topology::Topology;
pub use self::vector::Instructions;
