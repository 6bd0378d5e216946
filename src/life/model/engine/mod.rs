//! The engine that computes one day at a time, in tiles of bits.

mod circuit;
mod counting;
mod grid;
mod kernel;
mod layer;
mod logic;
mod square;
mod step;
mod topology;
mod vector;

pub use self::grid::Grid;
pub use self::square::{Square, SquareStepper};
pub use self::topology::Topology;
pub(super) use self::vector::unrolled;
pub use self::vector::{Instructions, prefetch};
