//! The engine that computes one day at a time, in tiles of bits.

mod activity;
mod grid;
mod kernel;
mod lanes;
mod layer;
mod step;
mod topology;

pub use self::activity::Activity;
pub use self::grid::Grid;
pub use self::step::Instructions;
pub use self::topology::Topology;
