//! Counts of the agents by state, now and in the recent past.

use std::collections::VecDeque;

use super::look::State;

/// How many agents were in each state at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census([u32; State::ALL.len()]);

impl Census {
    /// How many censuses a tank remembers.
    pub(crate) const HISTORY: usize = 120;

    /// The ticks from one census to the next.
    pub(crate) const INTERVAL: u32 = 5;

    /// How many agents were in `state`.
    pub fn count(&self, state: State) -> u32 {
        self.0[state as usize]
    }
}

/// The latest censuses. They are in the model so that a plot looks the same after a rewind.
#[derive(Clone, Debug, Default)]
pub(super) struct CensusRing {
    samples: VecDeque<Census>,
    ticks_since_sample: u32,
}

impl CensusRing {
    /// Lets a tick pass, and counts `states` if a census is due.
    pub fn tick(&mut self, states: impl Iterator<Item = State>) -> Option<&Census> {
        self.ticks_since_sample = (self.ticks_since_sample + 1) % Census::INTERVAL;
        if self.ticks_since_sample != 0 {
            return None;
        }
        let mut census = Census::default();
        for state in states {
            census.0[state as usize] += 1;
        }
        if self.samples.len() == Census::HISTORY {
            self.samples.pop_front();
        }
        self.samples.push_back(census);
        self.samples.back()
    }

    pub fn oldest_first(&self) -> impl Iterator<Item = &Census> {
        self.samples.iter()
    }

    pub fn bytes(&self) -> usize {
        self.samples.len() * size_of::<Census>()
    }
}
