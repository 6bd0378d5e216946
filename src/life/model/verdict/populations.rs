//! Whether the population repeats, as it must before a world can have settled, or grows steadily.

use std::collections::VecDeque;

use super::fate::{Growth, MAX_PERIOD};

const DAYS_KEPT: usize = 2 * MAX_PERIOD as usize + 1;
const DAYS_BETWEEN_SEARCHES: u64 = 8;
/// A population that repeats for fewer days than this is probably chance.
const FEWEST_REPEATS: u64 = 12;
/// Growth counts as steady once it has held for this many days, and for two periods.
const FEWEST_DAYS_OF_GROWTH: usize = 500;

/// The population has repeated with `period` from the age `since` until today.
#[derive(Clone, Copy, Debug)]
pub struct Repeat {
    pub period: u32,
    pub since: u64,
}

/// The recent populations. Ages count the days since watching began.
#[derive(Clone, Debug, Default)]
pub struct Populations {
    /// Newest first. A world that is watched has too few tiles to pass 32 bits.
    counts: VecDeque<u32>,
    age: u64,
    /// Of the repeats that were found, the one that reaches furthest back.
    pub repeat: Option<Repeat>,
}

impl Populations {
    pub fn bytes(&self) -> usize {
        self.counts.len() * size_of::<u32>()
    }

    pub fn observe(&mut self, age: u64, population: u64) {
        if self.counts.len() == DAYS_KEPT {
            self.counts.pop_back();
        }
        self.counts.push_front(population as u32);
        self.age = age;
        if self.repeat.is_some_and(|repeat| !self.comes_back(0, repeat.period)) {
            self.repeat = None;
        }
        if age.is_multiple_of(DAYS_BETWEEN_SEARCHES) {
            self.search();
        }
    }

    /// The first age from which the population has repeated with `period`.
    pub fn since(&self, period: u32) -> u64 {
        let repeats = (0..).take_while(|&ago| self.comes_back(ago, period)).count();
        let span = repeats + period as usize;
        let since = (self.age + 1).saturating_sub(span as u64);
        match self.repeat {
            // It may have begun before the days that are kept.
            Some(repeat) if span >= self.counts.len() => since.min(repeat.since),
            _ => since,
        }
    }

    /// The shortest period over which the population has lately risen by the same amount each day.
    pub fn growth(&self) -> Option<Growth> {
        (1..self.counts.len() / 3).find_map(|period| {
            let rise =
                |ago: usize| self.counts.get(ago)?.checked_sub(*self.counts.get(ago + period)?);
            let cells = rise(0).filter(|&cells| cells > 0)?;
            let is_steady =
                (1..FEWEST_DAYS_OF_GROWTH.max(2 * period)).all(|ago| rise(ago) == Some(cells));
            is_steady.then_some(Growth { period: period as u32, cells: cells.into() })
        })
    }

    /// Whether the population of some days ago is that of a period earlier.
    fn comes_back(&self, days_ago: usize, period: u32) -> bool {
        let earlier = self.counts.get(days_ago + period as usize);
        earlier.is_some() && earlier == self.counts.get(days_ago)
    }

    /// Long periods are tried more rarely, so that a day costs a few comparisons on average.
    fn search(&mut self) {
        let longest = MAX_PERIOD.min(4 << self.age.trailing_zeros().min(MAX_PERIOD.ilog2()));
        for period in 1..=longest.min(self.counts.len() as u32 / 2) {
            // To reach further back, a period must hold on the day before the best one began.
            let might_be_better = self.repeat.is_none_or(|best| {
                let span = (self.age + 1 - best.since) as usize;
                span.checked_sub(period as usize).is_none_or(|ago| self.comes_back(ago, period))
            });
            if might_be_better && self.comes_back(0, period) {
                let since = self.since(period);
                let repeats = self.age + 1 - since - u64::from(period);
                if repeats >= FEWEST_REPEATS.max(period.into())
                    && self.repeat.is_none_or(|best| since < best.since)
                {
                    self.repeat = Some(Repeat { period, since });
                }
            }
        }
    }
}
