//! The world's cells: tiles that are made where life reaches and freed when it has left.
//!
//! Each day is computed over the cells of the day before yesterday. Where nothing nearby differs
//! from two days ago, those cells are already right, so the rows there sleep and cost nothing.
//! That covers still lifes and blinkers, which is most of what a soup leaves behind. A change
//! wakes the rows around it for one day.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::layer::Layer;
use super::logic::Logic;
use super::topology::{Direction, Extent, Frame, Topology};
use crate::Refusal;
use crate::life::model::geometry::Region;
use crate::life::model::rule::Rule;
use crate::life::model::tile::{BYTES_PER_TILE, Block, Footprint, TileKey, check_tile_count};
use crate::life::model::tile_sheet::{TileIndex, TileSheet, bounds_of};

/// The slot that stands for every missing tile. It is always empty and never awake.
const VOID: u32 = 0;

/// What a tile is apart from its cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    key: TileKey,
    pub frame: Frame,
    /// The slots around it, by [`Direction::index`].
    pub neighbours: [u32; 9],
}

/// Rows to wake in tiles that do not exist yet.
type Frontier = BTreeMap<TileKey, u64>;

/// The cells of a world. A tile has the same slot in `tiles` and in both layers.
#[derive(Clone, Debug)]
pub struct Grid {
    pub(super) topology: Topology,
    index: TileIndex,
    pub(super) tiles: Vec<Tile>,
    pub(super) today: Layer,
    pub(super) yesterday: Layer,
    /// These tiles are made only when the next day begins, while it can still be refused.
    pub(super) frontier: Frontier,
    pub(super) days_since_sweep: u32,
    /// Whether a tile was ever made at the end of the open plane.
    pub(super) has_reached_rim: bool,
    /// The rule of the last day, and its logic, which takes longer to make than a small day.
    pub(super) compiled: Option<Arc<(Rule, Logic)>>,
    /// Roughly the nanoseconds that the last day took.
    pub(super) cost: u64,
}

impl Grid {
    pub fn new(topology: Topology) -> Self {
        let mut grid = Self {
            topology,
            index: TileIndex::new(),
            tiles: Vec::new(),
            today: Layer::default(),
            yesterday: Layer::default(),
            frontier: Frontier::new(),
            days_since_sweep: 0,
            has_reached_rim: false,
            compiled: None,
            cost: 0,
        };
        let key = TileKey { x: 0, y: 0 };
        grid.push(Tile { key, frame: Frame::WHOLE, neighbours: [VOID; 9] });
        grid
    }

    /// Every cell that may be alive.
    pub fn area(&self) -> Region {
        self.topology.area
    }

    pub fn sheet(&self) -> TileSheet<'_> {
        TileSheet { index: &self.index, blocks: &self.today.blocks }
    }

    pub fn population(&self) -> u64 {
        self.today.population
    }

    pub fn tile_count(&self) -> usize {
        self.index.len()
    }

    /// Roughly the nanoseconds that the last day took, as counted and not as timed.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    pub fn bytes(&self) -> usize {
        // A B-tree's nodes are at least half full.
        self.tiles.len() * BYTES_PER_TILE + self.frontier.len() * 2 * size_of::<(TileKey, u64)>()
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

    /// Refuses if there is no room for all of these tiles.
    pub fn check_room(&self, keys: impl Iterator<Item = TileKey>) -> Result<(), Refusal> {
        let mut missing = BTreeSet::new();
        for key in keys.filter(|key| !self.index.contains_key(key)) {
            missing.insert(key);
            check_tile_count((self.tile_count() + missing.len()) as u64)?;
        }
        Ok(())
    }

    /// Changes the cells of a tile that there is room for. Live ones must be on the board.
    pub fn edit(&mut self, key: TileKey, change: impl FnOnce(Block) -> Block) {
        let slot = self.index.get(&key).copied();
        let old = self.today.blocks[slot.unwrap_or(VOID) as usize];
        let new = change(old);
        let changed = new.difference(&old).footprint();
        if changed.rows == 0 {
            return;
        }
        let slot = slot.unwrap_or_else(|| self.insert(key)) as usize;
        self.today.blocks[slot] = new;
        self.today.set_population(slot, new.population());
        self.tiles[slot].wake_around(
            changed,
            &mut self.today.awake,
            self.topology,
            &mut self.frontier,
        );
        // Edited cells did not follow from yesterday's, so they cannot stand in for those of the
        // day after tomorrow either.
        self.yesterday.awake[slot] |= changed.rows;
    }

    /// Kills the cells in `region`.
    pub fn clear(&mut self, region: Region) {
        let keys: Vec<TileKey> = self.sheet().tiles_in(region).map(|(key, _)| key).collect();
        for key in keys {
            self.edit(key, |block| block & !Block::mask(key, region));
        }
    }

    /// Starts afresh from those of today's cells that fit `topology`, with nothing asleep.
    pub fn rebuild(&mut self, topology: Topology) {
        let Self { index, today, yesterday, .. } = std::mem::replace(self, Self::new(topology));
        drop(yesterday);
        for (key, block) in (TileSheet { index: &index, blocks: &today.blocks }).tiles() {
            self.edit(key, |_| *block & Block::mask(key, topology.area));
        }
    }

    /// Makes the empty tile `key`, and returns its slot.
    pub(super) fn insert(&mut self, key: TileKey) -> u32 {
        let slot = self.tiles.len() as u32;
        self.index.insert(key, slot);
        self.has_reached_rim |= !Region::INTERIOR.encloses(key.region());
        let mut neighbours = [VOID; 9];
        for direction in Direction::all() {
            let found =
                self.topology.neighbour(key, direction).and_then(|key| self.index.get(&key));
            neighbours[direction.index()] = found.copied().unwrap_or(VOID);
        }
        self.push(Tile { key, frame: self.topology.frame(key), neighbours });
        self.redirect_neighbours(slot as usize, slot);
        if let Some(rows) = self.frontier.remove(&key) {
            self.today.awake[slot as usize] |= rows;
        }
        slot
    }

    fn push(&mut self, tile: Tile) {
        self.tiles.push(tile);
        self.today.push();
        self.yesterday.push();
    }

    /// Makes the tiles around `slot` link to `target` in its place.
    fn redirect_neighbours(&mut self, slot: usize, target: u32) {
        let neighbours = self.tiles[slot].neighbours;
        for direction in Direction::all() {
            let neighbour = neighbours[direction.index()];
            if neighbour != VOID {
                self.tiles[neighbour as usize].neighbours[direction.opposite().index()] = target;
            }
        }
    }

    /// Frees the tiles that are empty and asleep. The last tile moves into each gap.
    pub(super) fn sweep(&mut self) {
        for slot in (1..self.tiles.len()).rev() {
            if !(self.today.is_idle(slot) && self.yesterday.is_idle(slot)) {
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
            self.today.swap_remove(slot);
            self.yesterday.swap_remove(slot);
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
        let [nw, n, ne, w, c, e, sw, s, se] = self.neighbours;
        let sides = |extent: Extent| 1 << extent.first | 1 << extent.last;
        if changed.rows & sides(rows) | changed.columns & sides(columns) == 0 {
            awake[c as usize] |= near;
            return;
        }
        // Which sides it touches cannot be predicted, so there is no branch on that: the other
        // sides are woken in no rows, and missing tiles in the void.
        let down = [
            (changed.rows >> rows.first & 1) << rows.before,
            near & rows.mask(),
            (changed.rows >> rows.last & 1) << rows.after,
        ];
        let touches = |column: u8| (changed.columns >> column & 1).wrapping_neg();
        let across = [touches(columns.first), u64::MAX, touches(columns.last)];
        wake_three([nw, n, ne], down[0], across, awake);
        wake_three([w, c, e], down[1], across, awake);
        wake_three([sw, s, se], down[2], across, awake);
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
        for (index, direction) in Direction::all().enumerate() {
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

/// Wakes `rows` in those of three tiles side by side whose mask in `across` is set.
#[inline(always)]
fn wake_three([west, center, east]: [u32; 3], rows: u64, across: [u64; 3], awake: &mut [u64]) {
    awake[west as usize] |= rows & across[0];
    awake[center as usize] |= rows & across[1];
    awake[east as usize] |= rows & across[2];
}
