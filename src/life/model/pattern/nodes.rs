//! The squares that trees are made of.

use std::collections::HashMap;

use super::leaf::Leaf;
use crate::life::model::geometry::Cell;
use crate::life::model::limits::push_sparingly;
use crate::life::model::tile::SIDE_SHIFT;

/// A square of level n has 2^n cells a side.
pub const LEAF_LEVEL: u32 = Leaf::SIDE.ilog2();
/// The side of a square of this level still fits a coordinate.
pub const MAX_LEVEL: u32 = 62;

/// A root's quarters are at least tiles.
pub const LEAST_ROOT_LEVEL: u32 = SIDE_SHIFT + 1;

/// The number of a square in its store.
pub type Id = u32;
/// The empty square of every level. No other is empty.
pub const EMPTY: Id = 0;
/// The four squares of the level below that make up one, in reading order.
pub type Quarters = [Id; 4];
/// Results that have been worked out already, by level and four numbers. It is never iterated.
pub type Memo = HashMap<(u32, Quarters), Id, foldhash::fast::FixedState>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub level: u32,
    pub id: Id,
}

/// The top left cells of the quarters of a square.
pub fn corners(top_left: Cell, level: u32) -> [Cell; 4] {
    let half = 1 << (level - 1);
    let Cell { x, y } = top_left;
    [top_left, Cell { x: x + half, y }, Cell { x, y: y + half }, Cell { x: x + half, y: y + half }]
}

/// A store of squares: those of a pattern, or HashLife's table.
pub trait Store {
    fn leaf(&self, id: Id) -> Leaf;
    fn quarters(&self, node: Node) -> Quarters;
    fn add_leaf(&mut self, leaf: Leaf) -> Id;
    fn add(&mut self, level: u32, quarters: Quarters) -> Id;

    /// The quarters of a square that is not a leaf.
    fn children(&self, node: Node) -> [Node; 4] {
        self.quarters(node).map(|id| Node { level: node.level - 1, id })
    }

    /// `node` in the middle of an empty square of `level`, unless it is that large already.
    fn padded(&mut self, mut node: Node, level: u32) -> Node {
        while node.level < level {
            let mut quarters = self.quarters(node);
            for (corner, quarter) in quarters.iter_mut().enumerate() {
                let mut around = [EMPTY; 4];
                around[3 - corner] = *quarter;
                *quarter = self.add(node.level, around);
            }
            node = Node { level: node.level + 1, id: self.add(node.level + 1, quarters) };
        }
        node
    }

    /// The smallest root that has the cells and the centre of `node`.
    fn trimmed(&mut self, mut node: Node) -> Node {
        while node.level > LEAST_ROOT_LEVEL {
            let mut middle = [EMPTY; 4];
            for (corner, child) in self.children(node).into_iter().enumerate() {
                let mut outer = self.quarters(child);
                middle[corner] = std::mem::take(&mut outer[3 - corner]);
                if outer != [EMPTY; 4] {
                    return node;
                }
            }
            node = Node { level: node.level - 1, id: self.add(node.level - 1, middle) };
        }
        node
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Branch {
    quarters: Quarters,
    population: u64,
    tiles: u32,
}

/// A pattern's squares, each with its population. Squares are numbered from 1 and never removed.
#[derive(Clone, Debug, Default)]
pub struct Nodes {
    leaves: Vec<Leaf>,
    branches: Vec<Branch>,
}

impl Nodes {
    /// What a leaf or a branch takes.
    pub const BYTES_PER_NODE: usize = size_of::<Leaf>();

    pub fn count(&self) -> usize {
        self.leaves.len() + self.branches.len()
    }

    fn branch(&self, node: Node) -> Branch {
        if node.id == EMPTY { Branch::default() } else { self.branches[node.id as usize - 1] }
    }

    /// The number of live cells, or `u64::MAX` for more.
    pub fn population(&self, node: Node) -> u64 {
        match node.level {
            LEAF_LEVEL => self.leaf(node.id).population(),
            _ => self.branch(node).population,
        }
    }

    /// The same squares under the same numbers, with each leaf changed, and each quarter of a
    /// branch taken from the corner that `sources` names.
    pub fn rearranged(&self, sources: [usize; 4], change: fn(Leaf) -> Leaf) -> Self {
        let mut nodes = self.clone();
        for leaf in &mut nodes.leaves {
            *leaf = change(*leaf);
        }
        for branch in &mut nodes.branches {
            branch.quarters = sources.map(|corner| branch.quarters[corner]);
        }
        nodes
    }

    /// How many squares of a tile's size hold a live cell, or `u32::MAX` for more.
    pub fn tiles(&self, node: Node) -> u32 {
        if node.level <= SIDE_SHIFT { (node.id != EMPTY).into() } else { self.branch(node).tiles }
    }
}

impl Store for Nodes {
    fn leaf(&self, id: Id) -> Leaf {
        if id == EMPTY { Leaf::EMPTY } else { self.leaves[id as usize - 1] }
    }

    fn quarters(&self, node: Node) -> Quarters {
        self.branch(node).quarters
    }

    fn add_leaf(&mut self, leaf: Leaf) -> Id {
        if leaf.is_empty() {
            return EMPTY;
        }
        push_sparingly(&mut self.leaves, leaf);
        self.leaves.len() as Id
    }

    fn add(&mut self, level: u32, quarters: Quarters) -> Id {
        if quarters == [EMPTY; 4] {
            return EMPTY;
        }
        let mut branch = Branch { quarters, ..Branch::default() };
        for id in quarters {
            let quarter = Node { level: level - 1, id };
            branch.population = branch.population.saturating_add(self.population(quarter));
            branch.tiles = branch.tiles.saturating_add(self.tiles(quarter));
        }
        push_sparingly(&mut self.branches, branch);
        self.branches.len() as Id
    }
}
