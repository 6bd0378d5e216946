//! The part of the tank that an agent's mind can sense and affect.

use super::directory::{Directory, Place};
use super::structure::{Need, Structure};
use super::{Area, Key, Point};
use crate::Random;

/// How many structures an agent compares. Comparing all would make a tick quadratic.
const SHORTLIST: usize = 8;

/// One tick's access to the tank for minds.
pub(super) struct Surroundings<'a> {
    pub random: &'a mut Random,
    pub home_area: Area,
    directory: &'a Directory,
    structures: &'a mut [Structure],
    /// Indices of the structures that offered each need when the tick began.
    food: Vec<usize>,
    shelter: Vec<usize>,
}

impl<'a> Surroundings<'a> {
    pub fn new(
        random: &'a mut Random,
        home_area: Area,
        directory: &'a Directory,
        structures: &'a mut [Structure],
    ) -> Self {
        let offering = |need| {
            (0..structures.len()).filter(|&i| structures[i].nature.offer() == Some(need)).collect()
        };
        let (food, shelter) = (offering(Need::Food), offering(Need::Shelter));
        Self { random, home_area, directory, structures, food, shelter }
    }

    /// The nearest structure that offers `need`. Where many do, the nearest of a few.
    pub fn find(&mut self, need: Need, near: Point) -> Option<Key> {
        let offers = match need {
            Need::Food => &self.food,
            Need::Shelter => &self.shelter,
        };
        let first = self.random.below(offers.len() as u32) as usize;
        let distance = |structure: &Structure| structure.outline().center.distance_to(near);
        (first..first + offers.len().min(SHORTLIST))
            .map(|index| &self.structures[offers[index % offers.len()]])
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map(|structure| structure.key)
    }

    /// The structure with this key, unless it has been removed.
    pub fn structure(&mut self, key: Key) -> Option<&mut Structure> {
        match self.directory.place_of(key)? {
            Place::Structure(index) => Some(&mut self.structures[index]),
            Place::Agent(_) => None,
        }
    }

    /// True once in `ticks` calls, on average.
    pub fn once_in(&mut self, ticks: u32) -> bool {
        self.random.below(ticks) == 0
    }

    /// Somewhere a short walk from `location`: inside the home area, or else on the way to it.
    pub fn stroll_from(&mut self, location: Point) -> Point {
        /// Leaves room for a lobster's length, and for stepping round another.
        const MARGIN: f64 = 90.0;
        let length = 120.0 + 240.0 * self.random.fraction();
        let wish = location + Point::random_direction(self.random) * length;
        let inside = self.home_area.nearest_inside(wish, MARGIN);
        if location.is_within(length, inside) { inside } else { location.towards(inside, length) }
    }
}
