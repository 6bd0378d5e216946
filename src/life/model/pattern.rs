//! Loose sets of cells: what a file holds, and what is copied and pasted.

use std::fmt::{self, Debug};
use std::sync::Arc;

use super::geometry::{Cell, MAX_COORDINATE, Region};
use super::sheet::{Run, Sheet};
use super::tile::{BYTES_PER_TILE, Block, SIDE, TileKey, bit_range, check_tile_count, within_tile};
use super::tile_sheet::{TileIndex, TileSheet, bounds_of};
use super::tree::Tree;
use crate::{Refusal, refuse};

/// A tree of up to this many tiles becomes tiles, so that a small pattern is RLE in a recording.
const FEW_TILES: u64 = 256;

/// An immutable set of live cells. The smallest rectangle that holds them starts at (0, 0).
#[derive(Clone, Default)]
pub struct Pattern {
    form: Form,
    bounds: Option<Region>,
    population: u64,
}

/// Either is shared, so that a clone is cheap and can go to another thread.
#[derive(Clone)]
enum Form {
    Tiles(Arc<Tiles>),
    Tree(Tree),
}

impl Default for Form {
    fn default() -> Self {
        Self::Tiles(Arc::default())
    }
}

impl Pattern {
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
        self.population
    }

    /// Whether there is no live cell.
    pub fn is_empty(&self) -> bool {
        self.population == 0
    }

    /// Turned a quarter clockwise.
    pub fn rotated(&self) -> Self {
        let turn =
            |(key, block): (TileKey, &Block)| (TileKey { x: -key.y, y: key.x }, block.rotated());
        match self.sheet() {
            Sheet::Tiles(tiles) => Self::from_tiles(tiles.tiles().map(turn)),
            Sheet::Tree(tree) => Located::from_tree(&tree.rotated()).pattern,
        }
    }

    /// Mirrored left to right.
    pub fn flipped(&self) -> Self {
        let flip =
            |(key, block): (TileKey, &Block)| (TileKey { x: -key.x, y: key.y }, block.flipped());
        match self.sheet() {
            Sheet::Tiles(tiles) => Self::from_tiles(tiles.tiles().map(flip)),
            Sheet::Tree(tree) => Located::from_tree(&tree.flipped()).pattern,
        }
    }

    /// The cells of `tiles`, moved to (0, 0).
    pub(super) fn from_tiles(tiles: impl Iterator<Item = (TileKey, Block)>) -> Self {
        Located::from_tiles(tiles).pattern
    }

    fn new(tiles: Tiles) -> Self {
        let population = tiles.blocks.iter().map(|block| u64::from(block.population())).sum();
        Self { bounds: tiles.bounds(), population, form: Form::Tiles(Arc::new(tiles)) }
    }

    pub(crate) fn sheet(&self) -> Sheet<'_> {
        match &self.form {
            Form::Tiles(tiles) => Sheet::Tiles(tiles.sheet()),
            Form::Tree(tree) => Sheet::Tree(tree),
        }
    }

    /// About how much memory the cells take.
    pub(super) fn bytes(&self) -> usize {
        match &self.form {
            Form::Tiles(tiles) => size_of_val(&tiles.blocks[..]),
            Form::Tree(tree) => tree.bytes(),
        }
    }

    /// About how long its text is in a recording, rather more than less.
    pub(super) fn text_bytes(&self) -> usize {
        let Form::Tiles(tiles) = &self.form else { return self.bytes() };
        let area = (tiles.blocks.len() * SIDE * SIDE) as u64;
        // No run is longer as text than as cells, and a cell of the rarer kind ends at most two.
        let rarer = self.population.min(area - self.population);
        usize::try_from(area.min(4 * rarer)).unwrap_or(usize::MAX)
    }

    /// The rectangle that the cells take up with their top left at `at`.
    pub(crate) fn region_at(&self, at: Cell) -> Option<Region> {
        self.bounds.map(|bounds| Region::sized(at, bounds.width(), bounds.height()))
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        if let (Sheet::Tiles(ours), Sheet::Tiles(theirs)) = (self.sheet(), other.sheet()) {
            return ours.tiles().eq(theirs.tiles());
        }
        // Two trees may be cut into different squares. They are equal if neither adds to the other.
        (self.bounds, self.population) == (other.bounds, other.population) && {
            let mut both = self.sheet().to_tree();
            both.add(&other.sheet().to_tree()).is_ok() && both.population() == self.population
        }
    }
}

impl Eq for Pattern {}

impl Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pattern({} cells in {}x{})", self.population, self.width(), self.height())
    }
}

/// Tiles, none of them empty.
#[derive(Clone, Default)]
struct Tiles {
    index: TileIndex,
    blocks: Vec<Block>,
}

impl Tiles {
    fn sheet(&self) -> TileSheet<'_> {
        TileSheet { index: &self.index, blocks: &self.blocks }
    }

    fn bounds(&self) -> Option<Region> {
        bounds_of(self.sheet().tiles())
    }

    /// The block of `key`, to which the caller must add a live cell.
    fn block(&mut self, key: TileKey) -> &mut Block {
        let slot = *self.index.entry(key).or_insert_with(|| {
            self.blocks.push(Block::EMPTY);
            self.blocks.len() as u32 - 1
        });
        &mut self.blocks[slot as usize]
    }

    fn add(&mut self, key: TileKey, cells: Block) {
        if !cells.is_empty() {
            let block = self.block(key);
            *block = *block | cells;
        }
    }

    fn moved(&self, by: Cell) -> impl Iterator<Item = (TileKey, Block)> {
        self.sheet().placed(by)
    }
}

impl FromIterator<(TileKey, Block)> for Tiles {
    fn from_iter<I: IntoIterator<Item = (TileKey, Block)>>(pieces: I) -> Self {
        let mut tiles = Self::default();
        for (key, block) in pieces {
            tiles.add(key, block);
        }
        tiles
    }
}

/// A pattern, and where its top left was among the cells that it was made from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Located {
    pub pattern: Pattern,
    pub top_left: Cell,
}

impl Located {
    pub(crate) fn from_tree(tree: &Tree) -> Self {
        let Some(top_left) = tree.bounds().map(Region::top_left) else { return Self::default() };
        let tree = tree.moved(Cell::ORIGIN - top_left);
        let mut tiles = Tiles::default();
        let mut add = |key, piece| {
            tiles.add(key, piece);
            Ok(())
        };
        if tree.tile_count() <= FEW_TILES && tree.try_for_each_piece(&mut add).is_ok() {
            return Self { pattern: Pattern::new(tiles), top_left };
        }
        let (bounds, population) = (tree.bounds(), tree.population());
        Self { pattern: Pattern { form: Form::Tree(tree), bounds, population }, top_left }
    }

    pub(super) fn from_tiles(tiles: impl Iterator<Item = (TileKey, Block)>) -> Self {
        let tiles = Tiles::from_iter(tiles);
        let Some(top_left) = tiles.bounds().map(Region::top_left) else { return Self::default() };
        Self { pattern: Pattern::new(tiles.moved(Cell::ORIGIN - top_left).collect()), top_left }
    }
}

/// Gathers the cells that a reader finds, and refuses them as soon as they pass a limit.
pub struct PatternBuilder {
    tiles: Tiles,
    most_bytes: usize,
}

impl Default for PatternBuilder {
    fn default() -> Self {
        Self::within(usize::MAX)
    }
}

impl PatternBuilder {
    /// A builder that also refuses cells which would take more than `most_bytes` in a world.
    pub fn within(most_bytes: usize) -> Self {
        Self { tiles: Tiles::default(), most_bytes }
    }

    /// Refuses if this many tiles are too many.
    pub fn check_room(&self, tiles: u64) -> Result<(), Refusal> {
        check_tile_count(tiles)?;
        if tiles as usize * BYTES_PER_TILE > self.most_bytes {
            refuse!("the cells would take more than {} bytes", self.most_bytes);
        }
        Ok(())
    }

    /// Adds the cells of `word`, whose lowest bit is `first`. That is in a tile's first column.
    pub fn add_word(&mut self, first: Cell, word: u64) -> Result<(), Refusal> {
        if word != 0 {
            check_range(first + Cell { x: word.trailing_zeros().into(), y: 0 })?;
            check_range(first + Cell { x: word.ilog2().into(), y: 0 })?;
            self.tiles.block(TileKey::of(first)).0[within_tile(first.y)] |= word;
        }
        self.check_size()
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

    pub fn finish(self) -> Result<Located, Refusal> {
        let Some(top_left) = self.tiles.bounds().map(Region::top_left) else {
            return Ok(Located::default());
        };
        if top_left == Cell::ORIGIN {
            return Ok(Located { pattern: Pattern::new(self.tiles), top_left });
        }
        let mut moved = Self::within(self.most_bytes);
        for (key, piece) in self.tiles.moved(Cell::ORIGIN - top_left) {
            moved.tiles.add(key, piece);
            moved.check_size()?;
        }
        Ok(Located { pattern: Pattern::new(moved.tiles), top_left })
    }

    fn check_size(&self) -> Result<(), Refusal> {
        self.check_room(self.tiles.blocks.len() as u64)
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
