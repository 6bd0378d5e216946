//! Changing a tree. New squares are added beside the old, so the work goes by how many squares
//! differ, and not by how many cells there are.

use std::collections::HashMap;
use std::sync::Arc;

use super::leaf::Leaf;
use super::nodes::{EMPTY, Id, LEAF_LEVEL, Node, Nodes, Quarters, Store, corners};
use super::quadtree::{Tree, padded};
use crate::life::model::geometry::{Cell, Region};
use crate::{Refusal, refuse};

const MAX_TREE_MIB: usize = 512;
pub const MAX_NODES: usize = (MAX_TREE_MIB << 20) / Nodes::BYTES_PER_NODE;

/// Moving or overlaying regular patterns can pair every square with every other. That is given up
/// after this many steps, and so many more for each square that went in.
const FREE_STEPS: usize = 1 << 19;
const STEPS_PER_NODE: usize = 8;

/// What has been worked out already, by level and four numbers. It is never iterated.
pub type Memo = HashMap<(u32, Quarters), Id>;

impl Tree {
    /// Kills the cells in `region`.
    pub fn clear(&mut self, region: Region) {
        self.crop(region, false);
    }

    /// Kills the cells outside `region`.
    pub fn keep(&mut self, region: Region) {
        self.crop(region, true);
    }

    fn crop(&mut self, region: Region, keeps_inside: bool) {
        let Some(bounds) = self.bounds() else { return };
        let (center, top_left) = (self.center, self.top_left());
        match region.intersection(bounds) {
            Some(region) if region != bounds => {
                let nodes = Arc::make_mut(&mut self.nodes);
                let mut crop = Crop { nodes, region, keeps_inside, memo: Memo::new() };
                let root = Node { id: crop.apply(self.root, top_left), ..self.root };
                *self = Self::new(Arc::clone(&self.nodes), root, center);
            }
            all_or_none if all_or_none.is_some() == keeps_inside => {}
            _ => *self = Self::empty(center),
        }
    }

    /// Adds the live cells of `other`, or refuses and changes no cell.
    pub fn add(&mut self, other: &Self) -> Result<(), Refusal> {
        // The smaller is cut to the squares of the larger.
        if self.root.id == EMPTY || self.nodes.count() < other.nodes.count() {
            let mut sum = other.clone();
            sum.take_in(self)?;
            *self = sum;
            return Ok(());
        }
        self.take_in(other)
    }

    /// The same cells in a tree with this centre.
    pub fn centered_at(&self, center: Cell) -> Result<Self, Refusal> {
        if center == self.center {
            return Ok(self.clone());
        }
        let mut tree = Self::empty(center);
        tree.take_in(self).map(|()| tree)
    }

    fn take_in(&mut self, other: &Self) -> Result<(), Refusal> {
        let Some(bounds) = other.bounds() else { return Ok(()) };
        let level = self.level_holding(bounds, 0).max(self.root.level);
        let steps = FREE_STEPS + STEPS_PER_NODE * (self.nodes.count() + other.nodes.count());
        let nodes = Arc::make_mut(&mut self.nodes);
        let root = padded(nodes, self.root, level);
        let half = 1 << (level - 1);
        let offset = self.center - Cell { x: half, y: half } - other.top_left();
        let mut overlay =
            Overlay { nodes, other, steps, windows: Memo::new(), unions: Memo::new() };
        let added = overlay.cut(level, offset)?;
        let sum = Node { level, id: overlay.union(level, root.id, added)? };
        if overlay.nodes.population(sum) == u64::MAX {
            refuse!("there would be more live cells than can be counted");
        }
        *self = Self::new(Arc::clone(&self.nodes), sum, self.center);
        Ok(())
    }

    /// Turned a quarter clockwise about its centre.
    pub fn rotated(&self) -> Self {
        self.rearranged([2, 0, 3, 1], Leaf::rotated)
    }

    /// Mirrored left to right about its centre.
    pub fn flipped(&self) -> Self {
        self.rearranged([1, 0, 3, 2], Leaf::flipped)
    }

    fn rearranged(&self, sources: [usize; 4], change: fn(Leaf) -> Leaf) -> Self {
        let nodes = self.nodes.rearranged(sources, change);
        Self::new(Arc::new(nodes), self.root, self.center)
    }
}

struct Crop<'a> {
    nodes: &'a mut Nodes,
    region: Region,
    keeps_inside: bool,
    memo: Memo,
}

impl Crop<'_> {
    fn apply(&mut self, node: Node, top_left: Cell) -> Id {
        let square = Region::sized(top_left, 1 << node.level, 1 << node.level);
        let inside = square.intersection(self.region);
        let Some(part) = inside.filter(|&part| part != square && node.id != EMPTY) else {
            return if inside.is_some() == self.keeps_inside { node.id } else { EMPTY };
        };
        let (first, last) = (part.top_left() - top_left, part.bottom_right() - top_left);
        // A side of the region cuts all the squares of a level at the same place, if at all.
        let end = square.bottom_right() - top_left;
        let cuts = [first.x > 0, first.y > 0, last.x < end.x, last.y < end.y];
        let key = (node.level, [node.id, u32::from_le_bytes(cuts.map(u8::from)), 0, 0]);
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let id = if node.level == LEAF_LEVEL {
            let leaf = self.nodes.leaf(node.id);
            self.nodes.add_leaf(leaf.cropped(Region::spanning(first, last), self.keeps_inside))
        } else {
            let (children, corners) = (self.nodes.children(node), corners(top_left, node.level));
            let quarters = std::array::from_fn(|i| self.apply(children[i], corners[i]));
            self.nodes.add(node.level, quarters)
        };
        self.memo.insert(key, id);
        id
    }
}

/// Lays the cells of another tree over those of `nodes`.
struct Overlay<'a> {
    nodes: &'a mut Nodes,
    other: &'a Tree,
    /// How many more may be taken.
    steps: usize,
    windows: Memo,
    unions: Memo,
}

impl Overlay<'_> {
    fn take_step(&mut self) -> Result<(), Refusal> {
        if self.nodes.count() >= MAX_NODES {
            refuse!("the cells would pass the limit of {MAX_TREE_MIB} MiB for a tree");
        }
        if self.steps == 0 {
            refuse!("the cells share too little once moved: that passes the limit for a tree");
        }
        self.steps -= 1;
        Ok(())
    }

    /// Copies the square of `level` whose top left is `offset` from that of the other's root.
    fn cut(&mut self, level: u32, offset: Cell) -> Result<Id, Refusal> {
        let (root, side) = (self.other.root, 1 << level);
        let whole = Region::sized(Cell::ORIGIN, 1 << root.level, 1 << root.level);
        if Region::sized(offset, side, side).intersection(whole).is_none() {
            return Ok(EMPTY);
        }
        if level > root.level {
            let mut quarters = [EMPTY; 4];
            for (quarter, corner) in quarters.iter_mut().zip(corners(offset, level)) {
                *quarter = self.cut(level - 1, corner)?;
            }
            return Ok(self.nodes.add(level, quarters));
        }
        let first = Cell { x: offset.x & -side, y: offset.y & -side };
        let covering = corners(first, level + 1).map(|corner| {
            if whole.contains(corner) { self.other.square_at(level, corner) } else { EMPTY }
        });
        self.window(level, covering, offset)
    }

    /// Copies the square that starts in the first of four of the other's squares, all of `level`.
    /// Where it starts is told by the low bits of `offset`, so it is the same all over a level.
    fn window(&mut self, level: u32, mut four: Quarters, offset: Cell) -> Result<Id, Refusal> {
        let (x, y) = (offset.x & ((1 << level) - 1), offset.y & ((1 << level) - 1));
        // Squares that it does not reach must not keep equal windows apart.
        if x == 0 {
            four = [four[0], EMPTY, four[2], EMPTY];
        }
        if y == 0 {
            four = [four[0], four[1], EMPTY, EMPTY];
        }
        if four == [EMPTY; 4] {
            return Ok(EMPTY);
        }
        if let Some(&known) = self.windows.get(&(level, four)) {
            return Ok(known);
        }
        self.take_step()?;
        let from = self.other.nodes();
        let id = if level == LEAF_LEVEL {
            self.nodes.add_leaf(Leaf::window(four.map(|id| from.leaf(id)), x as usize, y as usize))
        } else {
            let sixteen = four.map(|id| from.quarters(Node { level, id }));
            let at = |x: usize, y: usize| sixteen[y / 2 * 2 + x / 2][y % 2 * 2 + x % 2];
            let mut quarters = [EMPTY; 4];
            for (corner, quarter) in quarters.iter_mut().enumerate() {
                let x = (x >> (level - 1)) as usize + corner % 2;
                let y = (y >> (level - 1)) as usize + corner / 2;
                let four = [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)];
                *quarter = self.window(level - 1, four, offset)?;
            }
            self.nodes.add(level, quarters)
        };
        self.windows.insert((level, four), id);
        Ok(id)
    }

    fn union(&mut self, level: u32, a: Id, b: Id) -> Result<Id, Refusal> {
        if a == EMPTY || b == EMPTY {
            return Ok(a.max(b));
        }
        let key = (level, [a, b, 0, 0]);
        if let Some(&known) = self.unions.get(&key) {
            return Ok(known);
        }
        self.take_step()?;
        let id = if level == LEAF_LEVEL {
            self.nodes.add_leaf(self.nodes.leaf(a).union(self.nodes.leaf(b)))
        } else {
            let [mut quarters, others] = [a, b].map(|id| self.nodes.quarters(Node { level, id }));
            for (quarter, other) in quarters.iter_mut().zip(others) {
                *quarter = self.union(level - 1, *quarter, other)?;
            }
            self.nodes.add(level, quarters)
        };
        self.unions.insert(key, id);
        Ok(id)
    }
}
