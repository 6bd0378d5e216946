//! The start of a tick with collisions on: introduce objects that touch, and part those that overlap.
//!
//! Walking never makes an overlap. One comes from adding an object on top of another, or from
//! turning collisions on.

use std::ops::ControlFlow;

use super::agent::Agent;
use super::directory::Place;
use super::geometry::Point;
use super::look::State;
use super::observer::Observer;
use super::obstacles::{CLEARANCE, Obstacle, Obstacles};
use super::structure::Structure;
use crate::Random;

/// The most objects that an agent notices at once. Only six bodies fit round one, but in a pile
/// everyone touches everyone.
const MOST_CONTACTS: usize = 16;

/// An agent's key and another object's, in one word that is quick to sort and search for.
type Contact = u64;

#[derive(Debug, Default)]
pub(super) struct Contacts {
    /// Who touched whom when the last tick began, sorted. Only a contact that is new is a meeting.
    pairs: Vec<Contact>,
    /// The last tick's, unless something has made them wrong.
    pub obstacles: Option<Obstacles>,
    /// How long collisions have been on.
    pub ticks: u64,
}

impl Clone for Contacts {
    fn clone(&self) -> Self {
        Self { pairs: self.pairs.clone(), obstacles: None, ticks: self.ticks }
    }
}

impl Contacts {
    /// Tells each object whom it has newly met. Returns the agents that overlap something solid.
    pub fn update(
        &mut self,
        obstacles: &Obstacles,
        agents: &mut [Agent],
        structures: &mut [Structure],
        observer: &mut impl Observer,
    ) -> Vec<usize> {
        let before = std::mem::take(&mut self.pairs);
        let mut overlapping = Vec::new();
        let mut touched = Vec::with_capacity(MOST_CONTACTS);
        for index in 0..agents.len() {
            let spot = obstacles.location_of(index);
            touched.clear();
            if obstacles.may_touch(index) {
                let _ = obstacles.search_solid(index, spot, |it| note(&mut touched, it));
            }
            if touched.iter().any(|obstacle| obstacle.zone.contains(spot)) {
                overlapping.push(index);
            }
            let _ = obstacles.search_passable(spot, |it| note(&mut touched, it));

            for &Obstacle { place, .. } in &touched {
                let other = match place {
                    Place::Agent(other) => obstacles.key_of(other),
                    Place::Structure(other) => structures[other].key,
                };
                let key = obstacles.key_of(index);
                let contact = (key.index() as u64) << 32 | other.index() as u64;
                self.pairs.push(contact);
                if before.binary_search(&contact).is_ok() {
                    continue;
                }
                let other = match place {
                    Place::Agent(other) => agents[other].acquaintance(),
                    Place::Structure(other) => structures[other].acquaintance(),
                };
                agents[index].meet(other, observer);
                // Another agent finds this contact by itself, but a structure does not search.
                if let Place::Structure(other) = place {
                    structures[other].meet(agents[index].acquaintance(), observer);
                }
            }
        }
        self.pairs.sort_unstable();
        overlapping
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.pairs.as_slice())
    }
}

fn note(touched: &mut Vec<Obstacle>, obstacle: Obstacle) -> ControlFlow<()> {
    if touched.len() == MOST_CONTACTS {
        return ControlFlow::Break(());
    }
    touched.push(obstacle);
    ControlFlow::Continue(())
}

/// A free spot for an agent that overlaps something and can be pushed: straight out if there is
/// room, or else somewhere ever farther away, so that even a pile of thousands parts in one tick.
pub(super) fn way_out(
    index: usize,
    agent: &Agent,
    obstacles: &Obstacles,
    random: &mut Random,
) -> Option<Point> {
    const ATTEMPTS: usize = 40;
    const WIDENING: f64 = 1.25;
    if agent.body.state() == State::Asleep {
        return None;
    }
    let location = agent.body.location;
    let zone = obstacles.blocker(index, location)?.zone;
    let outwards = (zone.center.direction_to(location))
        .or_else(|| location.direction_to(agent.body.destination()?))
        .unwrap_or_else(|| Point::random_direction(random));
    let mut spot = zone.center + outwards * (zone.radius + CLEARANCE);
    let mut distance = obstacles.body_size.width + CLEARANCE;
    for _ in 0..ATTEMPTS {
        if obstacles.blocker(index, spot).is_none() {
            return Some(spot);
        }
        spot = location + Point::random_direction(random) * distance;
        distance *= WIDENING;
    }
    None
}
