//! The two ways to compute days, behind one type.
//!
//! `tiles` computes one day at a time, 64 cells to a word. `hashlife` jumps many days at once, by
//! remembering what becomes of each square. Both give the same cells, and `choice` picks the faster.

mod choice;
mod circuit;
mod engine;
mod fuel;
mod hashlife;
mod laws;
mod logic;
mod tiles;
mod topology;
mod vector;

pub use self::engine::{Engine, EngineKind, Tuning};
pub use self::fuel::Fuel;
pub use self::laws::Laws;
pub use self::tiles::Grid;
pub use self::topology::Topology;
pub use self::vector::Instructions;
