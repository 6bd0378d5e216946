//! Cells that are known to repeat, whatever the rest of the world does.

use std::sync::Arc;

use super::snapshot::Snapshot;
use crate::life::model::geometry::Cell;

/// A whole world that repeats, or of a settled one the ash or a spaceship.
#[derive(Clone, Debug)]
pub struct Part {
    pub cells: Arc<Snapshot>,
    pub period: u32,
    /// How far it moves in one period.
    pub shift: Cell,
}
