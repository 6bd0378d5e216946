//! Counts of the agents by state, now and in the recent past.

use std::collections::VecDeque;

use super::look::State;

/// How many agents were in each state at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census([u32; State::ALL.len()]);

impl Census {
    /// The ticks from one census to the next.
    pub(crate) const INTERVAL: u64 = 5;

    pub(super) fn of(states: impl Iterator<Item = State>) -> Self {
        let mut census = Self::default();
        states.for_each(|state| census.0[state as usize] += 1);
        census
    }

    /// How many agents were in `state`.
    pub fn count(&self, state: State) -> u32 {
        self.0[state as usize]
    }
}

/// The latest censuses, oldest first. The model keeps them, so that a plot survives a rewind.
#[derive(Clone, Debug, Default)]
pub struct CensusLog(pub VecDeque<Census>);

impl CensusLog {
    const CAPACITY: usize = 120;

    pub fn push(&mut self, census: Census) {
        if self.0.len() == Self::CAPACITY {
            self.0.pop_front();
        }
        self.0.push_back(census);
    }
}
