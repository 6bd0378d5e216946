//! One day of the whole grid, with the best vector instructions that the processor has.

use super::activity::Activity;
use super::grid::Grid;
use super::kernel::{Conway, Logic, Neighbourhood, Table, step_tile};
use super::lanes::Lanes;
use crate::life::model::geometry::{MAX_COORDINATE, Region};
use crate::life::model::rule::Rule;
use crate::life::model::tile::{check_tile_count, set_bits};
use crate::{Refusal, refuse};

/// Sweeping only now and then spares a tile that life keeps brushing against from being freed
/// and made again every day.
const DAYS_PER_SWEEP: u32 = 32;

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Instructions {
    /// Every set that works here, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let sets = {
            use std::arch::is_x86_feature_detected as has;
            let has_avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let has_avx512 = has_avx2 && has!("avx512f") && has!("avx512bw");
            [Some(Set::Portable), has_avx2.then_some(Set::Avx2), has_avx512.then_some(Set::Avx512)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let sets = [Some(Set::Portable)];
        sets.into_iter().flatten().map(Self)
    }

    pub(crate) fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Set::Portable))
    }
}

impl Grid {
    /// Advances one day, or refuses and changes nothing.
    pub fn step(&mut self, rule: Rule, instructions: Instructions) -> Result<Activity, Refusal> {
        self.check_rim()?;
        check_tile_count((self.tile_count() + self.frontier.len()) as u64)?;
        while let Some((&key, _)) = self.frontier.first_key_value() {
            self.insert(key);
        }
        let activity = match rule {
            Rule::LIFE => self.compute_with(instructions, &Conway),
            _ => self.compute_with(instructions, &Table::new(rule)),
        };
        self.today.awake.fill(0);
        std::mem::swap(&mut self.today, &mut self.yesterday);
        self.days_since_sweep = (self.days_since_sweep + 1) % DAYS_PER_SWEEP;
        if self.days_since_sweep == 0 {
            self.sweep();
        }
        Ok(activity)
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

    fn compute_with(&mut self, instructions: Instructions, logic: &impl Logic) -> Activity {
        match instructions.0 {
            Set::Portable => self.compute::<u64>(logic),
            // SAFETY: only `Instructions::available` makes this set, having detected its features.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { self.compute_with_avx2(logic) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { self.compute_with_avx512(logic) },
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn compute_with_avx2(&mut self, logic: &impl Logic) -> Activity {
        self.compute::<super::lanes::Avx2>(logic)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw")]
    fn compute_with_avx512(&mut self, logic: &impl Logic) -> Activity {
        self.compute::<super::lanes::Avx512>(logic)
    }

    /// Writes tomorrow over yesterday, wherever today is awake.
    #[inline(always)]
    fn compute<L: Lanes>(&mut self, logic: &impl Logic) -> Activity {
        let (today, tomorrow) = (&self.today, &mut self.yesterday);
        let mut activity = Activity::default();
        let batches = today.awake.len().div_ceil(64);
        for turn in 0..batches {
            // Every other day goes backwards, starting with the tiles that are still in the cache.
            let first = 64
                * if self.days_since_sweep.is_multiple_of(2) { turn } else { batches - 1 - turn };
            let batch = &today.awake[first..today.awake.len().min(first + 64)];
            // Looking at 64 tiles at a go makes sleepers all but free.
            let awake_slots =
                (0..).zip(batch).fold(0, |bits, (bit, &rows)| bits | u64::from(rows != 0) << bit);
            for slot in set_bits(awake_slots).map(|bit| first + bit) {
                let tile = &self.tiles[slot];
                let around = Neighbourhood::new(&today.blocks, tile.neighbours);
                let mut population = tomorrow.populations[slot];
                let changed = step_tile::<L, _>(
                    logic,
                    around,
                    tile.frame,
                    today.awake[slot],
                    &mut tomorrow.blocks[slot],
                    &mut population,
                );
                tomorrow.set_population(slot, population);
                tile.wake_around(changed, &mut tomorrow.awake, self.topology, &mut self.frontier);
                activity.note(changed);
            }
        }
        activity
    }
}
