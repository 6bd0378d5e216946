//! The squares that trees are made of.

use super::leaf::Leaf;
use crate::life::model::geometry::Cell;
use crate::life::model::tile::SIDE_SHIFT;

/// A square of level n has 2^n cells a side.
pub const LEAF_LEVEL: u32 = Leaf::SIDE.ilog2();
/// The side of a square of this level still fits a coordinate.
pub const MAX_LEVEL: u32 = 62;

/// The number of a square among those of its level.
pub type Id = u32;
/// The empty square of every level. No other is empty.
pub const EMPTY: Id = 0;
/// The four squares of the level below that make up one, in reading order.
pub type Quarters = [Id; 4];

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

/// Somewhere that squares are kept.
pub trait Store {
    fn leaf(&self, id: Id) -> Leaf;
    fn quarters(&self, node: Node) -> Quarters;
    fn add_leaf(&mut self, leaf: Leaf) -> Id;
    fn add(&mut self, level: u32, quarters: Quarters) -> Id;

    /// The quarters of a square that is not a leaf.
    fn children(&self, node: Node) -> [Node; 4] {
        self.quarters(node).map(|id| Node { level: node.level - 1, id })
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Branch {
    quarters: Quarters,
    population: u64,
    tiles: u32,
}

/// Squares that know how much they hold. They are only ever added to, so numbers stay valid.
#[derive(Clone, Debug, Default)]
pub struct Nodes {
    leaves: Vec<Leaf>,
    /// By level. Like the leaves, they are numbered from 1.
    branches: Vec<Vec<Branch>>,
    count: usize,
}

impl Nodes {
    /// What a leaf or a branch takes.
    pub const BYTES_PER_NODE: usize = size_of::<Leaf>();

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    fn branch(&self, Node { level, id }: Node) -> Branch {
        if id == EMPTY { Branch::default() } else { self.branches[level as usize][id as usize - 1] }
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
        for branch in nodes.branches.iter_mut().flatten() {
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
    #[inline(always)]
    fn leaf(&self, id: Id) -> Leaf {
        if id == EMPTY { Leaf::EMPTY } else { self.leaves[id as usize - 1] }
    }

    #[inline(always)]
    fn quarters(&self, node: Node) -> Quarters {
        self.branch(node).quarters
    }

    fn add_leaf(&mut self, leaf: Leaf) -> Id {
        if leaf.is_empty() {
            return EMPTY;
        }
        self.count += 1;
        self.leaves.push(leaf);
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
        if self.branches.len() <= level as usize {
            self.branches.resize(level as usize + 1, Vec::new());
        }
        self.count += 1;
        self.branches[level as usize].push(branch);
        self.branches[level as usize].len() as Id
    }
}
