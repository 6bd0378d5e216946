//! How a lagoon's lobsters have changed over the generations.

use super::observer::Profile;

/// The agents with a profile at one moment.
#[derive(Clone, Debug, Default)]
pub struct Population {
    /// How many there were in each [`HUE_STEP`](Self::HUE_STEP) of the colour wheel.
    pub by_hue: [u32; 24],
    pub mean_speed: f64,
    pub last_generation: u32,
}

impl Population {
    pub const HUE_STEP: u16 = 15;

    pub(super) fn of<'a>(profiles: impl Iterator<Item = &'a Profile>) -> Self {
        let mut population = Self::default();
        for (count, profile) in (1..).zip(profiles) {
            population.by_hue[usize::from(profile.hue % 360 / Self::HUE_STEP)] += 1;
            population.mean_speed += (profile.speed - population.mean_speed) / f64::from(count);
            population.last_generation = population.last_generation.max(profile.generation);
        }
        population
    }
}

/// A lagoon's populations since it began. When it is full, every other one is dropped.
#[derive(Clone, Debug, Default)]
pub struct History {
    pub populations: Vec<Population>,
    halvings: u32,
}

impl History {
    /// The ticks from one population to the next.
    pub fn interval(&self) -> u64 {
        10 << self.halvings
    }

    pub(super) fn push(&mut self, population: Population) {
        self.populations.push(population);
        if self.populations.len() == 160 {
            self.populations = self.populations.drain(..).skip(1).step_by(2).collect();
            self.halvings += 1;
        }
    }
}
