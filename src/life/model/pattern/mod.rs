//! The one type for a set of cells: a quadtree whose equal squares may be shared.
//!
//! Files, the clipboard, commands and HashLife all hold their cells in it.

mod edit;
mod node_list;
mod nodes;
mod read;
pub mod run_length;

use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::sync::Arc;

pub use self::node_list::NodeListReader;
pub use self::nodes::{EMPTY, Id, LEAF_LEVEL, Leaf, MAX_LEVEL, Node, Nodes, Quarters, Store};
pub use self::read::{LiveCells, Raster, Run};

use self::nodes::LEAST_ROOT_LEVEL;
use crate::life::model::geometry::{Cell, MAX_COORDINATE, Region};
use crate::life::model::limits::{BYTES_PER_TILE, check_tile_count};
use crate::life::model::tile::{Block, SIDE, SIDE_SHIFT, TileKey, bit_range, within_tile};
use crate::{Refusal, refuse};

/// An immutable set of live cells. The smallest rectangle that holds them starts at (0, 0).
// That holds for each pattern that another crate sees. Inside this one a pattern may lie anywhere.
#[derive(Clone)]
pub struct Pattern {
    /// Clones share the squares, so they cost nothing and can go to another thread.
    pub(crate) nodes: Arc<Nodes>,
    pub(crate) root: Node,
    /// The top left cell of the root's south-east quarter. It stays put as the root grows.
    pub(crate) center: Cell,
    bounds: Option<Region>,
}

impl Pattern {
    /// `root` is of [`LEAST_ROOT_LEVEL`] or more.
    pub(crate) fn new(nodes: Arc<Nodes>, root: Node, center: Cell) -> Self {
        let corner = |is_far| Cell {
            x: center.x + extreme(&nodes, root, Axis::Across, is_far),
            y: center.y + extreme(&nodes, root, Axis::Down, is_far),
        };
        let bounds = (root.id != EMPTY).then(|| Region::spanning(corner(false), corner(true)));
        Self { nodes, root, center, bounds }
    }

    /// The cells of some tiles, each of which comes once. Equal squares are not yet shared.
    pub(crate) fn from_tiles(tiles: impl Iterator<Item = (TileKey, Block)>) -> Self {
        let (mut nodes, mut squares, mut level) = (Nodes::default(), Vec::new(), LEAST_ROOT_LEVEL);
        for (key, block) in tiles {
            let quarters = Leaf::cut_from(&block).map(|leaves| {
                let leaves = leaves.map(|leaf| nodes.add_leaf(leaf));
                nodes.add(LEAF_LEVEL + 1, leaves)
            });
            squares.push((key.top_left(), nodes.add(SIDE_SHIFT, quarters)));
            level = level.max(level_holding(key.region(), Cell::ORIGIN, 0));
        }
        let half = Cell { x: 1 << (level - 1), y: 1 << (level - 1) };
        squares.iter_mut().for_each(|(place, _)| *place = *place + half);
        let root = Node { level, id: join_tiles(&mut nodes, &mut squares, level) };
        Self::new(Arc::new(nodes), root, Cell::ORIGIN)
    }

    /// The number of columns from the first live cell to the last.
    pub fn width(&self) -> i64 {
        self.bounds.map_or(0, Region::width)
    }

    /// The number of rows from the first live cell to the last.
    pub fn height(&self) -> i64 {
        self.bounds.map_or(0, Region::height)
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        self.nodes.population(self.root)
    }

    /// Whether there is no live cell.
    pub fn is_empty(&self) -> bool {
        self.root.id == EMPTY
    }

    /// The smallest region that holds every live cell.
    pub(crate) fn bounds(&self) -> Option<Region> {
        self.bounds
    }

    /// The rectangle that the cells take up with their top left at `at`.
    pub(crate) fn region_at(&self, at: Cell) -> Option<Region> {
        self.bounds.map(|bounds| Region::sized(at, bounds.width(), bounds.height()))
    }

    /// How many tiles the cells take up if the centre is at a tile's corner. Otherwise they may
    /// take up to four times as many.
    pub(crate) fn tile_count(&self) -> u64 {
        self.nodes.tiles(self.root).into()
    }

    /// About how much memory the pattern takes.
    pub(crate) fn bytes(&self) -> usize {
        const OVERHEAD: usize = 320;
        OVERHEAD + self.nodes.count() * Nodes::BYTES_PER_NODE
    }

    /// Whether one is a clone of the other, wherever it has been moved to.
    pub(crate) fn shares_root_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.nodes, &other.nodes) && self.root == other.root
    }

    pub(crate) fn moved(&self, by: Cell) -> Self {
        let bounds = self.bounds.and_then(|bounds| self.region_at(bounds.top_left() + by));
        Self { center: self.center + by, bounds, ..self.clone() }
    }

    /// The top left of the live cells, or (0, 0) if there are none.
    pub(crate) fn top_left(&self) -> Cell {
        self.bounds.map_or(Cell::ORIGIN, Region::top_left)
    }

    /// The same cells with their top left at (0, 0).
    pub(crate) fn at_origin(&self) -> Self {
        self.moved(Cell::ORIGIN - self.top_left())
    }

    /// The root's top left cell.
    fn corner(&self) -> Cell {
        let half = 1 << (self.root.level - 1);
        self.center - Cell { x: half, y: half }
    }

    /// The square of `level` that holds the cell which is `offset` from the root's top left.
    fn square_at(&self, level: u32, offset: Cell) -> Id {
        (level..self.root.level).rev().fold(self.root.id, |id, below| {
            self.nodes.quarters(Node { level: below + 1, id })[quarter_of(offset, below + 1)]
        })
    }
}

impl Default for Pattern {
    fn default() -> Self {
        Self::from_tiles(std::iter::empty())
    }
}

impl Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pattern({} cells in {}x{})", self.population(), self.width(), self.height())
    }
}

/// The least level of a root with this centre that holds `region`, and `margin` cells around it.
pub fn level_holding(region: Region, center: Cell, margin: u64) -> u32 {
    let (first, last) = (region.top_left() - center, region.bottom_right() - center);
    let reach = (-first.x).max(-first.y).max(last.x + 1).max(last.y + 1) as u64 + margin;
    (reach.next_power_of_two().ilog2() + 1).max(LEAST_ROOT_LEVEL)
}

/// Which quarter of its square of `level` holds the cell that is `offset` from the root's top left.
fn quarter_of(offset: Cell, level: u32) -> usize {
    (2 * (offset.y >> (level - 1) & 1) + (offset.x >> (level - 1) & 1)) as usize
}

/// Adds the square of `level` that holds these tiles, each given with its offset in the root.
fn join_tiles(nodes: &mut Nodes, tiles: &mut [(Cell, Id)], level: u32) -> Id {
    if level == SIDE_SHIFT {
        return tiles[0].1;
    }
    let quarter = |tile: &(Cell, Id)| quarter_of(tile.0, level);
    tiles.sort_unstable_by_key(quarter);
    let mut quarters = [EMPTY; 4];
    for group in tiles.chunk_by_mut(|a, b| quarter(a) == quarter(b)) {
        quarters[quarter(&group[0])] = join_tiles(nodes, group, level - 1);
    }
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
    let lines = (0..Leaf::SIDE).fold(0, |lines, y| match axis {
        Axis::Across => lines | leaf.row(y),
        Axis::Down => lines | u16::from(leaf.row(y) != 0) << y,
    });
    start + i64::from(if is_far { lines.ilog2() } else { lines.trailing_zeros() })
}

/// Gathers cells in any order, and refuses them as soon as they pass a limit.
#[derive(Default)]
pub struct PatternBuilder {
    tiles: BTreeMap<TileKey, Box<Block>>,
    most_bytes: Option<usize>,
}

impl PatternBuilder {
    /// A builder that also refuses cells which would take more than `most_bytes` in a world.
    pub fn within(most_bytes: usize) -> Self {
        Self { tiles: BTreeMap::new(), most_bytes: Some(most_bytes) }
    }

    /// Refuses if this many tiles are too many.
    pub fn check_room(&self, tiles: u64) -> Result<(), Refusal> {
        check_tile_count(tiles)?;
        if let Some(most) = self.most_bytes.filter(|&most| tiles as usize * BYTES_PER_TILE > most) {
            refuse!("the cells would take more than {most} bytes");
        }
        Ok(())
    }

    /// Adds the cells of `word`, whose lowest bit is `first`. That is in a tile's first column.
    pub fn add_word(&mut self, first: Cell, word: u64) -> Result<(), Refusal> {
        if word != 0 {
            check_range(first + Cell { x: word.trailing_zeros().into(), y: 0 })?;
            check_range(first + Cell { x: word.ilog2().into(), y: 0 })?;
            let tile = self.tiles.entry(TileKey::of(first));
            tile.or_insert_with(|| Box::new(Block::EMPTY)).0[within_tile(first.y)] |= word;
        }
        self.check_room(self.tiles.len() as u64)
    }

    pub fn add_run(&mut self, run: Run) -> Result<(), Refusal> {
        let region = Region::sized(run.start, run.length, 1);
        self.check_room(TileKey::count_covering(region))?;
        check_range(region.top_left())?;
        for key in TileKey::covering(region) {
            let first = Cell { x: key.top_left().x, y: run.start.y };
            let from = (run.start.x - first.x).max(0) as usize;
            let to = (run.end().x - first.x).min(SIDE as i64) as usize;
            self.add_word(first, bit_range(from, to - 1))?;
        }
        Ok(())
    }

    pub fn finish(self) -> Pattern {
        Pattern::from_tiles(self.tiles.into_iter().map(|(key, block)| (key, *block)))
    }
}

/// Refuses a cell that no placement could bring into range. A pattern counted from its own top
/// left may be as wide as the whole plane, so this allows twice as much as the world does.
fn check_range(cell: Cell) -> Result<(), Refusal> {
    if cell.x.unsigned_abs().max(cell.y.unsigned_abs()) > 2 * MAX_COORDINATE as u64 {
        refuse!("a cell lies past the limit of coordinates, ±{MAX_COORDINATE}");
    }
    Ok(())
}
