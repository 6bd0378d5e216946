//! One day of the whole grid.

use std::sync::Arc;

use super::counting::Conway;
use super::grid::Grid;
use super::kernel::{Banded, Neighbourhood, Task, TileKernel};
use super::logic::Logic;
use super::vector::{Instructions, Kernel, Lanes};
use crate::life::model::geometry::{MAX_COORDINATE, Region};
use crate::life::model::rule::Rule;
use crate::life::model::tile::{check_tile_count, set_bits};
use crate::{Refusal, refuse};

/// Sweeping only now and then spares a tile that life keeps brushing against from being freed
/// and made again every day.
const DAYS_PER_SWEEP: u32 = 32;

/// The nanoseconds that a day costs at all, for each tile, and beside its kernel for one that is awake.
const DAY_COST: u64 = 100;
const TILE_COST: u64 = 1;
const AWAKE_TILE_COST: u64 = 25;

impl Grid {
    /// Advances one day, or refuses and changes nothing.
    pub fn step(&mut self, rule: Rule, instructions: Instructions) -> Result<(), Refusal> {
        self.check_rim()?;
        check_tile_count((self.tile_count() + self.frontier.len()) as u64)?;
        while let Some((&key, _)) = self.frontier.first_key_value() {
            self.insert(key);
        }
        let compiled = self.compiled.take().filter(|compiled| compiled.0 == rule);
        let compiled = compiled.unwrap_or_else(|| Arc::new((rule, Logic::new(rule))));
        let computed = match &compiled.1 {
            Logic::Conway => instructions.run(Day { grid: self, kernel: &mut &Conway }),
            Logic::ByTotal(by_total) => {
                instructions.run(Day { grid: self, kernel: &mut &*by_total })
            }
            Logic::Circuit(circuit) => {
                instructions.run(Day { grid: self, kernel: &mut Banded::new(circuit) })
            }
        };
        self.cost = DAY_COST
            + self.tile_count() as u64 * TILE_COST
            + computed * (AWAKE_TILE_COST + compiled.1.cost());
        self.compiled = Some(compiled);
        self.today.awake.fill(0);
        std::mem::swap(&mut self.today, &mut self.yesterday);
        self.days_since_sweep = (self.days_since_sweep + 1) % DAYS_PER_SWEEP;
        if self.days_since_sweep == 0 {
            self.sweep();
        }
        Ok(())
    }

    /// Refuses to go on once a live cell is at the end of the open plane, where the engine would
    /// treat it as a dead edge.
    fn check_rim(&self) -> Result<(), Refusal> {
        let is_at_rim = |bounds| !Region::INTERIOR.encloses(bounds);
        if self.has_reached_rim && self.bounds().is_some_and(is_at_rim) {
            refuse!("the pattern has reached the limit of coordinates, ±{MAX_COORDINATE}");
        }
        Ok(())
    }
}

/// Writes tomorrow over yesterday, wherever today is awake.
struct Day<'a, K> {
    grid: &'a mut Grid,
    kernel: &'a mut K,
}

impl<K: TileKernel> Kernel for Day<'_, K> {
    /// With the number of tiles that were awake.
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let Self { grid, kernel } = self;
        let (today, tomorrow) = (&grid.today, &mut grid.yesterday);
        let mut computed = 0;
        let batches = today.awake.len().div_ceil(64);
        for turn in 0..batches {
            // Every other day goes backwards, starting with the tiles that are still in the cache.
            let first = 64
                * if grid.days_since_sweep.is_multiple_of(2) { turn } else { batches - 1 - turn };
            let batch = &today.awake[first..today.awake.len().min(first + 64)];
            // Looking at 64 tiles at a go makes sleepers all but free.
            let awake_slots =
                (0..).zip(batch).fold(0, |bits, (bit, &rows)| bits | u64::from(rows != 0) << bit);
            for slot in set_bits(awake_slots).map(|bit| first + bit) {
                let tile = &grid.tiles[slot];
                let around = Neighbourhood::new(&today.blocks, tile.neighbours);
                let mut population = tomorrow.populations[slot];
                let changed = kernel.step::<L>(Task {
                    around,
                    frame: tile.frame,
                    awake: today.awake[slot],
                    out: &mut tomorrow.blocks[slot],
                    population: &mut population,
                });
                computed += 1;
                tomorrow.set_population(slot, population);
                tile.wake_around(changed, &mut tomorrow.awake, grid.topology, &mut grid.frontier);
            }
        }
        computed
    }
}
