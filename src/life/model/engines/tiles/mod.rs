//! The engine that computes one day at a time, in tiles of bits. Tiles are made where life reaches,
//! and freed when it has left.
//!
//! Each day is computed over the cells of the day before yesterday. Where nothing nearby differs
//! from two days ago, those cells are already right, so the rows there sleep and cost nothing.
//! That covers still lifes and blinkers, which is most of what a soup leaves behind. A change
//! wakes the rows around it for one day.

mod step;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Refusal;
use crate::life::model::engines::logic::Laws;
use crate::life::model::engines::topology::{Extent, Frame, Topology};
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::limits::{BYTES_PER_TILE, check_tile_count, most_tiles};
use crate::life::model::pattern::{Pattern, Raster};
use crate::life::model::tile::{Block, Footprint, TileKey, bounds_of, within_tile};

/// The slot that stands for every missing tile. It is always empty and never awake.
const VOID: u32 = 0;

/// What a tile is apart from its cells.
#[derive(Clone, Copy, Debug)]
struct Tile {
    key: TileKey,
    pub frame: Frame,
    /// The slots around it, and its own, in reading order.
    pub neighbours: [u32; 9],
}

/// Rows to wake in tiles that do not exist yet.
type Frontier = BTreeMap<TileKey, u64>;

/// One of the two days that swap roles. Its vectors go by slot.
#[derive(Clone, Debug, Default)]
struct Layer {
    pub blocks: Vec<Block>,
    pub populations: Vec<u16>,
    pub population: u64,
    /// The rows that must be computed when a day starts from this layer.
    pub awake: Vec<u64>,
}

impl Layer {
    /// Brings the counts up to date after a block has changed.
    #[inline(always)]
    pub fn set_population(&mut self, slot: usize, new: u16) {
        let old = std::mem::replace(&mut self.populations[slot], new);
        self.population = self.population + u64::from(new) - u64::from(old);
    }
}

/// The cells of a world. A tile has the same slot in `tiles` and in both layers.
#[derive(Clone, Debug)]
pub struct Grid {
    pub laws: Arc<Laws>,
    /// Each tile's slot. The map is ordered, so that nothing depends on a hash.
    index: BTreeMap<TileKey, u32>,
    tiles: Vec<Tile>,
    today: Layer,
    yesterday: Layer,
    /// These tiles are made only when the next day begins, while it can still be refused.
    frontier: Frontier,
    days_since_sweep: u32,
    /// Whether a tile was ever made at the end of the open plane.
    has_reached_rim: bool,
    /// The working memory of a rule that is a circuit.
    wires: Vec<Block>,
    /// Roughly the nanoseconds that the last day took, as counted and not as timed.
    pub cost: u64,
}

impl Grid {
    pub fn new(laws: &Arc<Laws>) -> Self {
        let mut grid = Self {
            laws: Arc::clone(laws),
            index: BTreeMap::new(),
            tiles: Vec::new(),
            today: Layer::default(),
            yesterday: Layer::default(),
            frontier: Frontier::new(),
            days_since_sweep: 0,
            has_reached_rim: false,
            wires: Vec::new(),
            cost: 0,
        };
        let key = TileKey { x: 0, y: 0 };
        grid.push(Tile { key, frame: Frame::WHOLE, neighbours: [VOID; 9] });
        grid
    }

    /// The cells of a pattern that fits the board, with nothing asleep.
    pub fn of(pattern: &Pattern, laws: &Arc<Laws>) -> Result<Self, Refusal> {
        check_tile_count(pattern.tile_count())?;
        let mut grid = Self::new(laws);
        grid.reserve(pattern.tile_count() as usize);
        grid.add(pattern.tiles()).map(|()| grid)
    }

    pub fn population(&self) -> u64 {
        self.today.population
    }

    pub fn tile_count(&self) -> u64 {
        self.index.len() as u64
    }

    pub fn bytes(&self) -> usize {
        // A B-tree's nodes are at least half full.
        let frontier = self.frontier.len() * 2 * size_of::<(TileKey, u64)>();
        self.tiles.len() * BYTES_PER_TILE + frontier + size_of_val(&self.wires[..])
    }

    /// The tiles that hold a live cell, in no particular order.
    pub fn occupied(&self) -> impl Iterator<Item = (TileKey, &Block)> + Clone {
        (0..self.tiles.len())
            .filter(|&slot| self.today.populations[slot] > 0)
            .map(|slot| (self.tiles[slot].key, &self.today.blocks[slot]))
    }

    /// The cells of a tile, whether it exists or not.
    pub fn block(&self, key: TileKey) -> &Block {
        &self.today.blocks[self.index.get(&key).copied().unwrap_or(VOID) as usize]
    }

    pub fn bounds(&self) -> Option<Region> {
        bounds_of(self.occupied())
    }

    /// The height of the live cells, which unlike their bounds needs only the first and last tiles.
    pub fn height(&self) -> Option<i64> {
        let occupied =
            self.index.iter().filter(|tile| self.today.populations[*tile.1 as usize] > 0);
        let bounds_of_row = |(key, _): (&TileKey, &u32)| {
            let row = Region::sized(Cell { x: i64::MIN / 2, ..key.top_left() }, i64::MAX, 1);
            self.tiles_in(row).filter_map(|(key, block)| block.bounds(key)).reduce(Region::union)
        };
        let (first, last) = (occupied.clone().next()?, occupied.clone().next_back()?);
        Some(bounds_of_row(first)?.union(bounds_of_row(last)?).height())
    }

    pub fn get(&self, cell: Cell) -> bool {
        self.block(TileKey::of(cell)).0[within_tile(cell.y)] >> within_tile(cell.x) & 1 == 1
    }

    /// The tiles that `region` touches, in reading order. It skips those to either side.
    fn tiles_in(&self, region: Region) -> impl Iterator<Item = (TileKey, &Block)> {
        let (first, last) = (TileKey::of(region.top_left()), TileKey::of(region.bottom_right()));
        let mut rest = self.index.range(first..);
        std::iter::from_fn(move || {
            loop {
                let (&key, &slot) = rest.next().filter(|(key, _)| **key <= last)?;
                if (first.x..=last.x).contains(&key.x) {
                    return Some((key, &self.today.blocks[slot as usize]));
                }
                let y = key.y + i64::from(key.x > last.x);
                rest = self.index.range(TileKey { x: first.x, y }..);
            }
        })
    }

    /// The live cells in `region`, tile by tile.
    pub fn cells_in(&self, region: Region) -> impl Iterator<Item = (TileKey, Block)> {
        let inside =
            move |(key, block): (_, &Block)| (key, block.intersection(&Block::mask(key, region)));
        self.tiles_in(region).map(inside).filter(|(_, block)| !block.is_empty())
    }

    pub fn mark(&self, raster: &mut Raster<'_>) {
        for (key, block) in self.tiles_in(raster.view) {
            raster.mark_rows(key.top_left(), &block.0);
        }
    }

    /// Brings cells on the board to life. If there is no room for them, a part may have been added.
    pub fn add(&mut self, tiles: impl Iterator<Item = (TileKey, Block)>) -> Result<(), Refusal> {
        for (key, cells) in tiles {
            check_tile_count(self.tile_count())?;
            self.edit(key, |block| block.union(&cells));
        }
        Ok(())
    }

    /// Kills the cells in `region`.
    pub fn clear(&mut self, region: Region) {
        let keys: Vec<TileKey> = self.tiles_in(region).map(|(key, _)| key).collect();
        for key in keys {
            self.edit(key, |block| block.without(&Block::mask(key, region)));
        }
    }

    fn edit(&mut self, key: TileKey, change: impl FnOnce(&Block) -> Block) {
        let slot = self.index.get(&key).copied();
        let old = &self.today.blocks[slot.unwrap_or(VOID) as usize];
        let new = change(old);
        let changed = new.without(old).union(&old.without(&new)).footprint();
        if changed.rows == 0 {
            return;
        }
        let slot = slot.unwrap_or_else(|| self.insert(key)) as usize;
        self.today.blocks[slot] = new;
        self.today.set_population(slot, new.population());
        let (awake, topology) = (&mut self.today.awake, self.laws.topology);
        self.tiles[slot].wake_around(changed, awake, topology, &mut self.frontier);
        // Edited cells did not follow from yesterday's, so they cannot stand in for those of the
        // day after tomorrow either.
        self.yesterday.awake[slot] |= changed.rows;
    }

    /// Makes the empty tile `key`, and returns its slot.
    fn insert(&mut self, key: TileKey) -> u32 {
        let slot = self.tiles.len() as u32;
        self.index.insert(key, slot);
        self.has_reached_rim |= !Region::INTERIOR.encloses(key.region());
        let neighbours = Cell::offsets().map(|direction| {
            let neighbour = self.laws.topology.neighbour(key, direction);
            neighbour.and_then(|key| self.index.get(&key).copied()).unwrap_or(VOID)
        });
        self.push(Tile { key, frame: self.laws.topology.frame(key), neighbours });
        self.redirect_neighbours(slot as usize, slot);
        if let Some(rows) = self.frontier.remove(&key) {
            self.today.awake[slot as usize] |= rows;
        }
        slot
    }

    fn push(&mut self, tile: Tile) {
        if self.tiles.len() == self.today.blocks.capacity() {
            self.reserve(self.tiles.len());
        }
        self.tiles.push(tile);
        for layer in [&mut self.today, &mut self.yesterday] {
            layer.blocks.push(Block::EMPTY);
            layer.populations.push(0);
            layer.awake.push(0);
        }
    }

    /// Takes the memory for `more` tiles and a margin, but for hardly more than the limit allows.
    fn reserve(&mut self, more: usize) {
        let room = (most_tiles() as usize).saturating_sub(self.tiles.len());
        for layer in [&mut self.today, &mut self.yesterday] {
            layer.blocks.reserve_exact((more + more / 4).min(room) + 4);
        }
    }

    /// Makes the tiles around `slot` link to `target` in its place.
    fn redirect_neighbours(&mut self, slot: usize, target: u32) {
        // In reading order, the opposite direction is as far from the end as this is from the start.
        for (opposite, neighbour) in self.tiles[slot].neighbours.into_iter().rev().enumerate() {
            if neighbour != VOID {
                self.tiles[neighbour as usize].neighbours[opposite] = target;
            }
        }
    }

    /// Frees the tiles that are empty and asleep. The last tile moves into each gap.
    fn sweep(&mut self) {
        for slot in (1..self.tiles.len()).rev() {
            let is_busy = |layer: &Layer| layer.populations[slot] > 0 || layer.awake[slot] != 0;
            if is_busy(&self.today) || is_busy(&self.yesterday) {
                continue;
            }
            self.redirect_neighbours(slot, VOID);
            self.index.remove(&self.tiles[slot].key);
            let last = self.tiles.len() - 1;
            if slot != last {
                self.redirect_neighbours(last, slot as u32);
                self.index.insert(self.tiles[last].key, slot as u32);
            }
            self.tiles.swap_remove(slot);
            for layer in [&mut self.today, &mut self.yesterday] {
                layer.blocks.swap_remove(slot);
                layer.populations.swap_remove(slot);
                layer.awake.swap_remove(slot);
            }
        }
    }
}

impl Tile {
    /// Wakes every row that has a `changed` cell of this tile for a neighbour.
    #[inline(always)]
    pub fn wake_around(
        &self,
        changed: Footprint,
        awake: &mut [u64],
        topology: Topology,
        frontier: &mut Frontier,
    ) {
        let Frame { columns, rows } = self.frame;
        let near = changed.rows | changed.rows << 1 | changed.rows >> 1;
        let sides = |extent: Extent| 1 << extent.first | 1 << extent.last;
        if changed.rows & sides(rows) | changed.columns & sides(columns) == 0 {
            awake[self.neighbours[4] as usize] |= near;
            return;
        }
        // Which sides it touches cannot be predicted, so there is no branch on that: the other
        // sides are woken in no rows, and missing tiles are woken in the `VOID` slot.
        let down = [
            (changed.rows >> rows.first & 1) << rows.before,
            near & rows.mask(),
            (changed.rows >> rows.last & 1) << rows.after,
        ];
        let touches = |column: u8| (changed.columns >> column & 1).wrapping_neg();
        let across = [touches(columns.first), u64::MAX, touches(columns.last)];
        for (index, neighbour) in self.neighbours.into_iter().enumerate() {
            awake[neighbour as usize] |= down[index / 3] & across[index % 3];
        }
        if std::mem::take(&mut awake[VOID as usize]) != 0 {
            self.extend(frontier, topology, down, across);
        }
    }

    /// Notes the rows to wake in those neighbours that do not exist yet.
    #[cold]
    fn extend(
        &self,
        frontier: &mut Frontier,
        topology: Topology,
        down: [u64; 3],
        across: [u64; 3],
    ) {
        for (index, direction) in Cell::offsets().into_iter().enumerate() {
            let rows = down[index / 3] & across[index % 3];
            if rows != 0
                && self.neighbours[index] == VOID
                && let Some(key) = topology.neighbour(self.key, direction)
            {
                *frontier.entry(key).or_default() |= rows;
            }
        }
    }
}
