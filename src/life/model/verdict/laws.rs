//! What it takes to run a copy of a world's cells.

use crate::Refusal;
use crate::life::model::engine::{Grid, Instructions, Topology};
use crate::life::model::geometry::{Edges, Size};
use crate::life::model::rule::Rule;

/// A world's rule and edges.
#[derive(Clone, Debug)]
pub struct Laws {
    pub rule: Rule,
    pub size: Size,
    pub edges: Edges,
    empty: Grid,
}

impl Laws {
    pub fn new(rule: Rule, size: Size, edges: Edges) -> Self {
        let mut empty = Grid::new(Topology::new(size, edges));
        // A first day compiles the rule, once for every clone. With no cells it cannot be refused.
        let _ = empty.step(rule, Instructions::fastest());
        Self { rule, size, edges, empty }
    }

    pub fn empty_grid(&self) -> Grid {
        self.empty.clone()
    }

    pub fn step(&self, grid: &mut Grid) -> Result<(), Refusal> {
        grid.step(self.rule, Instructions::fastest())
    }

    /// Whether cells that have moved go on as they would have in their old place, for ever.
    pub fn is_open(&self) -> bool {
        self.edges == Edges::Open
    }
}
