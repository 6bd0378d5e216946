//! The populations of earlier days: the latest one by one, and the whole run in a few samples.

use std::collections::VecDeque;

/// How many days are kept one by one, today included.
const RECENT_DAYS: usize = 128;
const MOST_SAMPLES: usize = 256;

/// The populations of a stretch of days.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// The first day of the stretch.
    pub day: u64,
    /// The smallest population that was seen in it.
    pub least: u64,
    /// The largest.
    pub most: u64,
}

impl Sample {
    pub(super) fn of(day: u64, population: u64) -> Self {
        Self { day, least: population, most: population }
    }
}

/// Both lists are oldest first, and go up to yesterday.
#[derive(Clone, Debug, Default)]
pub struct Plot {
    pub recent: VecDeque<u64>,
    pub samples: Vec<Sample>,
    /// Days share a sample if their numbers differ only in this many of their lowest bits.
    shift: u32,
}

impl Plot {
    pub fn bytes(&self) -> usize {
        self.recent.len() * size_of::<u64>() + size_of_val(&self.samples[..])
    }

    /// Notes the population of `day`, from which the world has gone on by `days_made`.
    pub fn add(&mut self, day: u64, population: u64, days_made: u64) {
        if self.recent.len() == RECENT_DAYS - 1 {
            self.recent.pop_front();
        }
        self.recent.push_back(population);
        if days_made > 1 {
            self.recent.clear();
        }
        let sample = Sample::of(day, population);
        if !self.samples.last_mut().is_some_and(|last| absorb(last, sample, self.shift)) {
            self.samples.push(sample);
        }
        while self.samples.len() >= MOST_SAMPLES {
            self.shift += 1;
            self.samples.dedup_by(|later, earlier| absorb(earlier, *later, self.shift));
        }
    }

    /// The days have new numbers, so the samples no longer line up with them.
    pub fn forget_samples(&mut self) {
        self.samples.clear();
        self.shift = 0;
    }
}

/// Widens `earlier` to cover `later`, if they are of the same stretch.
fn absorb(earlier: &mut Sample, later: Sample, shift: u32) -> bool {
    let is_same_stretch = earlier.day >> shift == later.day >> shift;
    if is_same_stretch {
        earlier.least = earlier.least.min(later.least);
        earlier.most = earlier.most.max(later.most);
    }
    is_same_stretch
}
