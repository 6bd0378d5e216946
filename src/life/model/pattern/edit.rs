//! Cropping, overlaying, turning and comparing patterns.
//!
//! An edit adds new squares beside the old ones. So its work depends on how many distinct squares
//! it meets, and not on how many cells there are.

use std::sync::Arc;

use super::nodes::{EMPTY, Id, LEAF_LEVEL, Leaf, Memo, Node, Nodes, Quarters, Store, corners};
use super::{Pattern, level_holding};
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::limits::check_bytes;
use crate::{Refusal, refuse};

/// Moving or overlaying regular patterns can pair every square with every other. That is given up
/// after this many steps, and so many more for each square that went in.
const FREE_STEPS: usize = 1 << 19;
const STEPS_PER_NODE: usize = 8;

impl Pattern {
    /// Turned a quarter clockwise.
    pub fn rotated(&self) -> Self {
        self.rearranged([2, 0, 3, 1], Leaf::rotated)
    }

    /// Mirrored left to right.
    pub fn flipped(&self) -> Self {
        self.rearranged([1, 0, 3, 2], Leaf::flipped)
    }

    fn rearranged(&self, sources: [usize; 4], change: fn(Leaf) -> Leaf) -> Self {
        let nodes = self.nodes.rearranged(sources, change);
        Self::new(Arc::new(nodes), self.root, self.center).at_origin()
    }

    /// The cells inside `region`.
    pub(crate) fn cropped(&self, region: Region) -> Self {
        if self.bounds().is_some_and(|bounds| region.encloses(bounds)) {
            return self.clone();
        }
        let mut nodes = Nodes::default();
        let keep = Keep::InsideOf(&self.nodes);
        let mut crop = Crop { nodes: &mut nodes, region, keep, memo: Memo::default() };
        let root = Node { id: crop.apply(self.root, self.corner()), ..self.root };
        Self::new(Arc::new(nodes), root, self.center)
    }

    /// Kills the cells in `region`.
    pub(crate) fn clear(&mut self, region: Region) {
        let Some(region) = self.bounds().and_then(|it| it.intersection(region)) else { return };
        if Some(region) == self.bounds() {
            *self = Self::default();
            return;
        }
        let corner = self.corner();
        let nodes = Arc::make_mut(&mut self.nodes);
        let mut crop = Crop { nodes, region, keep: Keep::Outside, memo: Memo::default() };
        let root = Node { id: crop.apply(self.root, corner), ..self.root };
        *self = Self::new(Arc::clone(&self.nodes), root, self.center);
    }

    /// Adds the live cells of `other`, or refuses and changes no cell.
    pub(crate) fn add(&mut self, other: &Self) -> Result<(), Refusal> {
        // The smaller is cut to the squares of the larger.
        if self.is_empty() || self.nodes.count() < other.nodes.count() {
            let mut sum = other.clone();
            sum.overlay(self)?;
            *self = sum;
            return Ok(());
        }
        self.overlay(other)
    }

    /// The same cells in a tree with this centre.
    pub(crate) fn centered_at(&self, center: Cell) -> Result<Self, Refusal> {
        if center == self.center {
            return Ok(self.clone());
        }
        let mut pattern = Self::default().moved(center);
        pattern.overlay(self).map(|()| pattern)
    }

    fn overlay(&mut self, other: &Self) -> Result<(), Refusal> {
        let Some(bounds) = other.bounds() else { return Ok(()) };
        let level = level_holding(bounds, self.center, 0).max(self.root.level);
        let steps = FREE_STEPS + STEPS_PER_NODE * (self.nodes.count() + other.nodes.count());
        let nodes = Arc::make_mut(&mut self.nodes);
        let root = nodes.padded(self.root, level);
        let half = 1 << (level - 1);
        let offset = self.center - Cell { x: half, y: half } - other.corner();
        let (windows, unions) = Default::default();
        let mut overlay = Overlay { nodes, other, steps, windows, unions };
        let added = overlay.cut(level, offset)?;
        let sum = Node { level, id: overlay.union(level, root.id, added)? };
        if overlay.nodes.population(sum) == u64::MAX {
            refuse!("there would be more live cells than can be counted");
        }
        self.root = sum;
        self.bounds = Some(self.bounds.map_or(bounds, |old| old.union(bounds)));
        Ok(())
    }
}

/// Two trees may be cut into different squares. They are equal if neither adds a cell to the other.
impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        if self.bounds() != other.bounds() || self.population() != other.population() {
            return false;
        }
        let mut both = self.clone();
        self.shares_root_with(other)
            || both.add(other).is_ok() && both.population() == self.population()
    }
}

impl Eq for Pattern {}

/// Which cells a crop keeps.
#[derive(Clone, Copy)]
enum Keep<'a> {
    /// Those inside the region, which are copied from this other store.
    InsideOf(&'a Nodes),
    /// Those outside it. Squares that the region does not touch stay as they are.
    Outside,
}

struct Crop<'a> {
    nodes: &'a mut Nodes,
    region: Region,
    keep: Keep<'a>,
    memo: Memo,
}

impl Crop<'_> {
    fn apply(&mut self, node: Node, top_left: Cell) -> Id {
        let square = Region::sized(top_left, 1 << node.level, 1 << node.level);
        let (source, part) = match (self.keep, square.intersection(self.region)) {
            _ if node.id == EMPTY => return EMPTY,
            (Keep::InsideOf(_), None) => return EMPTY,
            (Keep::InsideOf(source), Some(part)) => (source, part),
            (Keep::Outside, None) => return node.id,
            (Keep::Outside, Some(part)) if part == square => return EMPTY,
            (Keep::Outside, Some(part)) => (&*self.nodes, part),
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
            let keeps_inside = matches!(self.keep, Keep::InsideOf(_));
            let leaf = source.leaf(node.id).cropped(Region::spanning(first, last), keeps_inside);
            self.nodes.add_leaf(leaf)
        } else {
            let (children, corners) = (source.children(node), corners(top_left, node.level));
            let quarters = std::array::from_fn(|i| self.apply(children[i], corners[i]));
            self.nodes.add(node.level, quarters)
        };
        self.memo.insert(key, id);
        id
    }
}

/// Lays the cells of another pattern over those of `nodes`.
struct Overlay<'a> {
    nodes: &'a mut Nodes,
    other: &'a Pattern,
    /// How many more steps may be taken.
    steps: usize,
    windows: Memo,
    unions: Memo,
}

impl Overlay<'_> {
    fn take_step(&mut self) -> Result<(), Refusal> {
        // Each step also leaves an entry in a memo, which takes about as much as a square.
        let squares = self.nodes.count() + self.windows.len() + self.unions.len();
        check_bytes(squares * Nodes::BYTES_PER_NODE)?;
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
        // Squares that the window does not reach are left out, so that equal windows have one key.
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
        let from = &*self.other.nodes;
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
