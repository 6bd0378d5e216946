//! The part of the tank that an agent's mind can sense and affect.

use super::body::Body;
use super::geometry::{Area, Circle, Point};
use super::look::State;
use super::objects::{Directory, Key, Place};
use super::structure::{Need, Structure};
use crate::Random;

/// How many structures an agent compares. Comparing all would make a tick quadratic.
const MOST_COMPARED: usize = 8;

/// How far claws reach beyond a body.
const REACH: f64 = 30.0;

/// A young one that is added at the end of the tick.
#[derive(Debug)]
pub(super) struct Birth {
    pub parent: Key,
    pub name: String,
}

/// What the agents have asked for in one tick.
#[derive(Debug, Default)]
pub(super) struct Requests {
    /// The agent whose mind is acting.
    pub actor: Option<Key>,
    pub births: Vec<Birth>,
    pub removals: Vec<Key>,
}

/// One tick's access to the tank, for a [`Mind`](super::Mind).
#[derive(Debug)]
pub struct Surroundings<'a> {
    random: &'a mut Random,
    home_area: Area,
    body_radius: f64,
    directory: &'a Directory,
    structures: &'a mut [Structure],
    /// Indices of the structures that offered each need when the tick began, by `need as usize`.
    offers: [Vec<usize>; 3],
    pub(super) requests: Requests,
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(
        random: &'a mut Random,
        home_area: Area,
        body_radius: f64,
        directory: &'a Directory,
        structures: &'a mut [Structure],
    ) -> Self {
        let mut offers = [const { Vec::new() }; 3];
        for (index, structure) in structures.iter().enumerate() {
            if let Some(need) = structure.nature.offer() {
                offers[need as usize].push(index);
            }
        }
        let requests = Requests::default();
        Self { random, home_area, body_radius, directory, structures, offers, requests }
    }

    /// How many agents the tank has, after the births and departures of this tick so far.
    pub fn agent_count(&self) -> usize {
        let Requests { births, removals, .. } = &self.requests;
        self.directory.len() - self.structures.len() + births.len() - removals.len()
    }

    /// Adds a young one of this agent's kind where it stands, at the end of the tick. Its ID is
    /// `name`, with a number added if that has ever been used.
    pub fn have_young(&mut self, name: &str) {
        let Requests { actor, births, .. } = &mut self.requests;
        births.extend(actor.map(|parent| Birth { parent, name: name.to_owned() }));
    }

    /// Takes this agent out of the tank, at the end of the tick.
    pub fn leave(&mut self) {
        self.requests.removals.extend(self.requests.actor.take());
    }

    /// The tank's one source of chance.
    pub fn random(&mut self) -> &mut Random {
        self.random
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
        let wanted = location + Point::random_direction(self.random) * length;
        let inside = self.home_area.nearest_inside(wanted, MARGIN);
        if location.is_within(length, inside) { inside } else { location.towards(inside, length) }
    }

    /// A point that is out of sight above or below the home area, whichever is nearer.
    pub fn exit_from(&self, Point { x, y }: Point) -> Point {
        let Area { min, max } = self.home_area;
        Point::new(x, if y - min.y < max.y - y { min.y - 200.0 } else { max.y + 200.0 })
    }

    /// The nearest structure that offers `need`. Where many do, the nearest of a few.
    pub fn find(&mut self, need: Need, near: Point) -> Option<Key> {
        let offers = &self.offers[need as usize];
        let first = self.random.below(offers.len() as u32) as usize;
        let distance = |structure: &Structure| structure.outline.center.distance_to(near);
        (first..first + offers.len().min(MOST_COMPARED))
            .map(|index| &self.structures[offers[index % offers.len()]])
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .map(|structure| structure.key)
    }

    /// What a structure offers at present. One that has been removed offers nothing.
    pub fn offer(&self, structure: Key) -> Option<Need> {
        self.structures[self.index_of(structure)?].nature.offer()
    }

    /// Where a structure stands, unless it has been removed.
    pub fn location_of(&self, structure: Key) -> Option<Point> {
        Some(self.structures[self.index_of(structure)?].outline.center)
    }

    /// A random spot in front of a structure, on the side where a house has its door.
    pub fn spot_by_door(&mut self, structure: Key) -> Option<Point> {
        let touching = self.touching(self.index_of(structure)?);
        Some(self.spot_on(touching, touching.center + Point::new(0.0, 1.0)))
    }

    /// Sends `body` to a structure, unless it is already walking. Call this on each tick until it
    /// says that the body stands within reach, turning to face the structure.
    pub fn approach(&mut self, structure: Key, body: &mut Body, speed: f64) -> bool {
        let Some(index) = self.index_of(structure) else { return false };
        if body.state() == State::Moving {
            return false;
        }
        let touching = self.touching(index);
        if touching.gap_to(body.location) > REACH {
            let spot = self.spot_on(touching, body.location);
            body.walk_to(spot, speed);
            return false;
        }
        body.look_at(touching.center);
        true
    }

    /// Takes one tick's worth of food or shelter from a structure that `body` has approached.
    /// Says whether there was any, and whether the structure is still there.
    pub fn take_from(&mut self, structure: Key, body: &Body) -> bool {
        let Some(index) = self.index_of(structure) else { return false };
        // An agent that was only pushed out of reach by others may finish its meal.
        let is_left_behind =
            self.structures[index].has_moved && self.touching(index).gap_to(body.location) > REACH;
        !is_left_behind && self.structures[index].nature.serve()
    }

    fn index_of(&self, structure: Key) -> Option<usize> {
        match self.directory.place_of(structure)? {
            Place::Structure(index) => Some(index),
            Place::Agent(_) => None,
        }
    }

    /// Where the centre of a body is when it touches a structure.
    fn touching(&self, structure: usize) -> Circle {
        self.structures[structure].outline.grown(self.body_radius)
    }

    /// A random spot on the near side of a circle, so that an agent that finds one spot taken
    /// tries another.
    fn spot_on(&mut self, circle: Circle, from: Point) -> Point {
        let near_side = circle.center.towards(from, 1.0);
        let varied = near_side + Point::random_direction(self.random) * 0.8;
        circle.center.towards(varied, circle.radius + 0.5)
    }
}
