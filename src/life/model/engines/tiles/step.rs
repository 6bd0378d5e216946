//! One day of the whole grid.

use super::grid::{Frontier, Grid, Layer, Tile};
use super::kernel::{Strip, TileDay};
use crate::Refusal;
use crate::life::model::engines::laws::CompiledRule;
use crate::life::model::engines::logic::{Conway, Logic};
use crate::life::model::engines::topology::Topology;
use crate::life::model::engines::vector::{Kernel, Lanes};
use crate::life::model::limits::{check_tile_count, distance_to_rim};
use crate::life::model::tile::{Footprint, set_bits};

/// Sweeping only now and then spares a tile that life keeps brushing against from being freed
/// and made again every day.
const DAYS_PER_SWEEP: u32 = 32;

/// The nanoseconds that a day costs at all, for each tile, and beside its kernel for one that is awake.
const DAY_COST: u64 = 100;
const TILE_COST: u64 = 1;
const AWAKE_TILE_COST: u64 = 25;
/// And those of making a tile and freeing it later.
const NEW_TILE_COST: u64 = 1000;

impl Grid {
    /// Advances one day, or refuses and changes nothing.
    pub fn step(&mut self) -> Result<(), Refusal> {
        // The tiles would treat the end of the open plane as a dead edge.
        if self.has_reached_rim {
            distance_to_rim(self.bounds())?;
        }
        let new_tiles = self.frontier.len() as u64;
        check_tile_count(self.tile_count() + new_tiles)?;
        while let Some((&key, _)) = self.frontier.first_key_value() {
            self.insert(key);
        }
        let awake_tiles = self.laws.instructions.run(&mut *self);
        self.cost = DAY_COST
            + self.tile_count() * TILE_COST
            + new_tiles * NEW_TILE_COST
            + awake_tiles * (AWAKE_TILE_COST + self.laws.kernel_cost());
        self.today.awake.fill(0);
        std::mem::swap(&mut self.today, &mut self.yesterday);
        self.days_since_sweep = (self.days_since_sweep + 1) % DAYS_PER_SWEEP;
        if self.days_since_sweep == 0 {
            self.sweep();
        }
        Ok(())
    }
}

/// Writes tomorrow over yesterday, wherever today is awake.
impl Kernel for &mut Grid {
    /// The number of tiles that were awake.
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let Grid { laws, tiles, today, yesterday, frontier, wires, days_since_sweep, .. } = self;
        let is_backwards = *days_since_sweep % 2 == 1;
        let topology = laws.topology;
        let day = Day { topology, tiles, today, tomorrow: yesterday, frontier, is_backwards };
        match &laws.compiled {
            CompiledRule::Conway => day.compute::<L>(Conway),
            CompiledRule::ByTotal(by_total) => day.compute::<L>(by_total),
            CompiledRule::Circuit(circuit) => day.compute::<L>(circuit.on(wires)),
        }
    }
}

struct Day<'a> {
    topology: Topology,
    tiles: &'a [Tile],
    today: &'a Layer,
    tomorrow: &'a mut Layer,
    frontier: &'a mut Frontier,
    /// Every other day goes backwards, starting with the tiles that are still in the cache.
    is_backwards: bool,
}

impl Day<'_> {
    #[inline(always)]
    fn compute<L: Lanes>(self, mut logic: impl Logic) -> u64 {
        let Self { topology, tiles, today, tomorrow, frontier, is_backwards } = self;
        let mut computed = 0;
        let batches = today.awake.len().div_ceil(64);
        for turn in 0..batches {
            let first = 64 * if is_backwards { batches - 1 - turn } else { turn };
            let batch = &today.awake[first..today.awake.len().min(first + 64)];
            // Looking at 64 tiles at a go makes those that sleep all but free.
            let awake_slots =
                (0..).zip(batch).fold(0, |bits, (bit, &rows)| bits | u64::from(rows != 0) << bit);
            for slot in set_bits(awake_slots).map(|bit| first + bit) {
                let (tile, blocks) = (&tiles[slot], &today.blocks);
                let [nw, n, ne, w, c, e, sw, s, se] = tile.neighbours;
                let (north, south) =
                    (Strip::new(blocks, [nw, n, ne]), Strip::new(blocks, [sw, s, se]));
                let mut day = TileDay {
                    logic: &mut logic,
                    strips: [north, Strip::new(blocks, [w, c, e]), south],
                    out: &mut tomorrow.blocks[slot],
                    population: tomorrow.populations[slot],
                    changed: Footprint::default(),
                };
                day.compute::<L>(tile.frame, today.awake[slot]);
                let TileDay { population, changed, .. } = day;
                tomorrow.set_population(slot, population);
                tile.wake_around(changed, &mut tomorrow.awake, topology, frontier);
                computed += 1;
            }
        }
        computed
    }
}
