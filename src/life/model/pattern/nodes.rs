//! The squares that trees are made of.

use std::collections::HashMap;

use crate::life::model::geometry::{Cell, Region};
use crate::life::model::limits::push_sparingly;
use crate::life::model::tile::{Block, SIDE_SHIFT, bit_range, set_bits};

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

/// 16x16 cells: four rows to a word from its low end, with each row's lowest bit leftmost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leaf(pub [u64; 4]);

impl Leaf {
    pub const SIDE: usize = 16;
    pub const EMPTY: Self = Self([0; 4]);

    #[inline(always)]
    pub fn from_rows(row: impl Fn(usize) -> u16) -> Self {
        let row = |y: usize| u64::from(row(y));
        let word = |y: usize| row(y) | row(y + 1) << 16 | row(y + 2) << 32 | row(y + 3) << 48;
        Self([word(0), word(4), word(8), word(12)])
    }

    /// The sixteen leaves of a tile: the four of each quarter, with both in reading order.
    pub fn cut_from(block: &Block) -> [[Self; 4]; 4] {
        let leaf = |quarter: usize, corner: usize| {
            let x = Self::SIDE * (quarter % 2 * 2 + corner % 2);
            let y = Self::SIDE * (quarter / 2 * 2 + corner / 2);
            Self::from_rows(|row| (block.0[y + row] >> x) as u16)
        };
        std::array::from_fn(|quarter| std::array::from_fn(|corner| leaf(quarter, corner)))
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> u16 {
        (self.0[y / 4] >> (y % 4 * 16)) as u16
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn population(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// The square whose top left is (`x`, `y`) in four leaves, which are in reading order.
    pub fn window([nw, ne, sw, se]: [Self; 4], x: usize, y: usize) -> Self {
        Self::from_rows(|row| {
            let (west, east) = if y + row < Self::SIDE { (&nw, &ne) } else { (&sw, &se) };
            let row = (y + row) % Self::SIDE;
            ((u32::from(west.row(row)) | u32::from(east.row(row)) << 16) >> x) as u16
        })
    }

    /// The window in the middle of four leaves, which needs no work on single rows.
    pub fn middle([nw, ne, sw, se]: [&Self; 4]) -> Self {
        const WEST_HALF: u64 = 0x00FF_00FF_00FF_00FF;
        let word = |west: u64, east: u64| west >> 8 & WEST_HALF | (east & WEST_HALF) << 8;
        Self([
            word(nw.0[2], ne.0[2]),
            word(nw.0[3], ne.0[3]),
            word(sw.0[0], se.0[0]),
            word(sw.0[1], se.0[1]),
        ])
    }

    /// The cells inside `part`, which is counted from the leaf's top left, or else those outside.
    pub fn cropped(self, part: Region, keeps_inside: bool) -> Self {
        let last = part.bottom_right();
        let columns = bit_range(part.left() as usize, last.x as usize) as u16;
        Self::from_rows(|y| {
            let inside = if (part.top()..=last.y).contains(&(y as i64)) { columns } else { 0 };
            self.row(y) & if keeps_inside { inside } else { !inside }
        })
    }

    /// Mirrored left to right.
    pub fn flipped(self) -> Self {
        Self::from_rows(|y| self.row(y).reverse_bits())
    }

    /// Turned a quarter clockwise.
    pub fn rotated(self) -> Self {
        let mut rows = [0; Self::SIDE];
        for y in 0..Self::SIDE {
            set_bits(self.row(y).into()).for_each(|x| rows[x] |= 1 << (Self::SIDE - 1 - y));
        }
        Self::from_rows(|y| rows[y])
    }
}
