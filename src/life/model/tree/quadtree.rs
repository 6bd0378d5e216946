//! A tree: its squares, which of them is the root, and where that lies.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::leaf::Leaf;
use super::nodes::{EMPTY, Id, LEAF_LEVEL, Node, Nodes, Quarters, Store};
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::tile::{Block, Footprint, SIDE_SHIFT, TileKey};

/// A root's quarters are at least tiles.
pub const LEAST_ROOT_LEVEL: u32 = SIDE_SHIFT + 1;

/// A set of cells. Clones share their squares, so they cost nothing.
#[derive(Clone, Debug)]
pub struct Tree {
    pub(super) nodes: Arc<Nodes>,
    pub(super) root: Node,
    /// The top left cell of the root's south-east quarter. It stays put as the root grows.
    pub(super) center: Cell,
    /// Counted from the centre.
    bounds: Option<Region>,
}

impl Tree {
    /// `root` is of [`LEAST_ROOT_LEVEL`] or more.
    pub fn new(nodes: Arc<Nodes>, root: Node, center: Cell) -> Self {
        let bounds = (root.id != EMPTY).then(|| {
            let corner = |is_far| Cell {
                x: extreme(&nodes, root, Axis::Across, is_far),
                y: extreme(&nodes, root, Axis::Down, is_far),
            };
            Region::spanning(corner(false), corner(true))
        });
        Self { nodes, root, center, bounds }
    }

    pub fn empty(center: Cell) -> Self {
        Self::new(Arc::default(), Node { level: LEAST_ROOT_LEVEL, id: EMPTY }, center)
    }

    /// The cells of some tiles, each of which comes once. Equal squares are not yet shared.
    pub fn from_tiles(tiles: &mut dyn Iterator<Item = (TileKey, &Block)>) -> Self {
        let mut nodes = Nodes::default();
        let mut squares: Vec<(TileKey, Id)> = tiles
            .map(|(key, block)| (key, add_block(&mut nodes, block, SIDE_SHIFT, 0, 0)))
            .collect();
        let mut level = SIDE_SHIFT + 1;
        while squares.iter().any(|(key, _)| !matches!((key.x, key.y), (-1 | 0, -1 | 0))) {
            let mut parents: BTreeMap<TileKey, Quarters> = BTreeMap::new();
            for (key, id) in squares {
                let parent = parents.entry(TileKey { x: key.x >> 1, y: key.y >> 1 }).or_default();
                parent[(2 * (key.y & 1) + (key.x & 1)) as usize] = id;
            }
            let add = |(key, quarters)| (key, nodes.add(level, quarters));
            squares = parents.into_iter().map(add).collect();
            level += 1;
        }
        let mut quarters = [EMPTY; 4];
        for (key, id) in squares {
            quarters[(2 * (key.y + 1) + key.x + 1) as usize] = id;
        }
        let root = Node { level, id: nodes.add(level, quarters) };
        Self::new(Arc::new(nodes), root, Cell::ORIGIN)
    }

    pub fn nodes(&self) -> &Nodes {
        &self.nodes
    }

    pub fn root(&self) -> Node {
        self.root
    }

    pub fn center(&self) -> Cell {
        self.center
    }

    /// The root's top left cell.
    pub(super) fn top_left(&self) -> Cell {
        let half = 1 << (self.root.level - 1);
        self.center - Cell { x: half, y: half }
    }

    /// The square of `level` that holds the cell which is `offset` from the root's top left.
    pub(super) fn square_at(&self, level: u32, offset: Cell) -> Id {
        (level..self.root.level).rev().fold(self.root.id, |id, below| {
            let corner = 2 * (offset.y >> below & 1) + (offset.x >> below & 1);
            self.nodes.quarters(Node { level: below + 1, id })[corner as usize]
        })
    }

    /// The smallest region that holds every live cell.
    pub fn bounds(&self) -> Option<Region> {
        let Self { center, bounds, .. } = *self;
        bounds.map(|it| Region::spanning(center + it.top_left(), center + it.bottom_right()))
    }

    /// The number of live cells, or `u64::MAX` for more.
    pub fn population(&self) -> u64 {
        self.nodes.population(self.root)
    }

    /// How many tiles the cells take up if the centre is at a tile's corner. Otherwise they may
    /// take up to four times as many.
    pub fn tile_count(&self) -> u64 {
        self.nodes.tiles(self.root).into()
    }

    pub fn bytes(&self) -> usize {
        self.nodes.count() * Nodes::BYTES_PER_NODE
    }

    /// Whether one is a clone of the other, wherever it has been moved to.
    pub fn shares_root_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.nodes, &other.nodes) && self.root == other.root
    }

    pub fn moved(&self, by: Cell) -> Self {
        Self { center: self.center + by, ..self.clone() }
    }

    /// The least level of a root that holds `region`, and `margin` cells around it.
    pub fn level_holding(&self, region: Region, margin: u64) -> u32 {
        let (first, last) = (region.top_left() - self.center, region.bottom_right() - self.center);
        let reach = (-first.x).max(-first.y).max(last.x + 1).max(last.y + 1) as u64 + margin;
        (reach.next_power_of_two().ilog2() + 1).max(LEAST_ROOT_LEVEL)
    }
}

/// `node` in the middle of an empty square of `level`, unless it is that large already.
pub fn padded(store: &mut dyn Store, mut node: Node, level: u32) -> Node {
    while node.level < level {
        let mut quarters = store.quarters(node);
        for (corner, quarter) in quarters.iter_mut().enumerate() {
            let mut around = [EMPTY; 4];
            around[3 - corner] = *quarter;
            *quarter = store.add(node.level, around);
        }
        node = Node { level: node.level + 1, id: store.add(node.level + 1, quarters) };
    }
    node
}

/// The smallest root that has the cells and the centre of `node`.
pub fn trimmed(store: &mut dyn Store, mut node: Node) -> Node {
    while node.level > LEAST_ROOT_LEVEL {
        let mut middle = [EMPTY; 4];
        for (corner, child) in store.children(node).into_iter().enumerate() {
            let mut outer = store.quarters(child);
            middle[corner] = std::mem::take(&mut outer[3 - corner]);
            if outer != [EMPTY; 4] {
                return node;
            }
        }
        node = Node { level: node.level - 1, id: store.add(node.level - 1, middle) };
    }
    node
}

/// Adds the square of `level` whose top left is (`x`, `y`) in `block`.
fn add_block(nodes: &mut Nodes, block: &Block, level: u32, x: usize, y: usize) -> Id {
    if level == LEAF_LEVEL {
        return nodes.add_leaf(Leaf::from_rows(|row| (block.0[y + row] >> x) as u16));
    }
    let half = 1 << (level - 1);
    let corners = [(x, y), (x + half, y), (x, y + half), (x + half, y + half)];
    let quarters = corners.map(|(x, y)| add_block(nodes, block, level - 1, x, y));
    nodes.add(level, quarters)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Axis {
    Across,
    Down,
}

/// The least coordinate of a live cell along `axis`, or the greatest, counted from the centre.
///
/// It goes down a level at a time with the outermost squares, each of them only once.
fn extreme(nodes: &Nodes, root: Node, axis: Axis, is_far: bool) -> i64 {
    let halves = if axis == Axis::Across { [[0, 2], [1, 3]] } else { [[0, 1], [2, 3]] };
    let mut outermost = vec![root.id];
    let mut start = -1 << (root.level - 1);
    for level in (LEAF_LEVEL + 1..=root.level).rev() {
        let mut found = [Vec::new(), Vec::new()];
        for id in outermost {
            let quarters = nodes.quarters(Node { level, id });
            for (found, half) in found.iter_mut().zip(halves) {
                found.extend(half.map(|corner| quarters[corner]).iter().filter(|&&id| id != EMPTY));
            }
        }
        let half = usize::from(if is_far { !found[1].is_empty() } else { found[0].is_empty() });
        start += (half as i64) << (level - 1);
        outermost = std::mem::take(&mut found[half]);
        outermost.sort_unstable();
        outermost.dedup();
    }
    let leaf = outermost.iter().fold(Leaf::EMPTY, |all, &id| all.union(nodes.leaf(id)));
    let mut occupied = Footprint::default();
    for y in 0..Leaf::SIDE {
        occupied.rows |= u64::from(leaf.row(y) != 0) << y;
        occupied.columns |= u64::from(leaf.row(y));
    }
    let lines = if axis == Axis::Across { occupied.columns } else { occupied.rows };
    start + i64::from(if is_far { lines.ilog2() } else { lines.trailing_zeros() })
}
