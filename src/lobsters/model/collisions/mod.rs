//! Everything that keeps agents out of each other. A tank with collisions off uses none of it.
//!
//! Each tick starts here: objects that touch are told so, and agents that overlap are moved apart.
//! Walking (`steering`) never makes an overlap. One comes from adding an object on top of another,
//! or from turning collisions on.

pub mod crowd;
mod grid;
mod obstacles;
mod steering;

use std::ops::ControlFlow;

pub use obstacles::{BodySize, Obstacles};
use obstacles::{CLEARANCE, Obstacle};
pub use steering::walk_around;

use super::body::Body;
use super::geometry::Point;
use super::look::State;
use super::objects::{Objects, Place};
use super::observer::Observer;
use crate::Random;

/// The most objects that an agent notices at once. Only six bodies fit round one, but in a pile
/// everyone touches everyone.
const MOST_CONTACTS: usize = 16;

/// An agent's key and another object's, in one word that is quick to sort and search for.
type Contact = u64;

#[derive(Debug, Default)]
pub struct Collisions {
    /// The pairs that touched when the last tick began, sorted. Only a contact that is new is a meeting.
    pairs: Vec<Contact>,
    /// The last tick's obstacles. The tank clears them when a command or a birth changes things.
    pub obstacles: Option<Obstacles>,
    /// How long collisions have been on.
    ticks: u64,
}

impl Clone for Collisions {
    fn clone(&self) -> Self {
        Self { pairs: self.pairs.clone(), obstacles: None, ticks: self.ticks }
    }
}

impl Collisions {
    /// Handles meetings and overlaps, and returns where everything then is.
    pub fn begin_tick(
        &mut self,
        objects: &mut Objects,
        body_size: BodySize,
        random: &mut Random,
        observer: &mut impl Observer,
    ) -> &mut Obstacles {
        self.ticks += 1;
        // A smaller crowd fits in the cache in any order.
        if objects.agents.len() > 4096 && self.ticks.is_multiple_of(64) {
            sort_into_rows(objects);
            self.obstacles = None;
        }
        let mut obstacles = match self.obstacles.take() {
            Some(obstacles) => obstacles.reused(),
            None => Obstacles::new(&objects.agents, &objects.structures, body_size),
        };
        // Backwards, so that a newcomer makes room and not whoever stood there first.
        for index in self.find_contacts(&obstacles, objects, observer).into_iter().rev() {
            let agent = &mut objects.agents[index];
            if let Some(spot) = free_spot(index, &agent.body, &obstacles, random) {
                agent.body.location = spot;
                obstacles.move_agent(index, spot);
                observer.location_changed(agent.key, spot);
            }
        }
        self.obstacles.insert(obstacles)
    }

    /// Tells each object whom it has newly met. Returns the agents that overlap something solid.
    fn find_contacts(
        &mut self,
        obstacles: &Obstacles,
        Objects { agents, structures, .. }: &mut Objects,
        observer: &mut impl Observer,
    ) -> Vec<usize> {
        let before = std::mem::take(&mut self.pairs);
        let mut overlapping = Vec::new();
        let mut touched = Vec::with_capacity(MOST_CONTACTS);
        for index in 0..agents.len() {
            let spot = obstacles.location_of(index);
            touched.clear();
            if obstacles.may_touch(index) {
                let _ = obstacles.search_solid(index, spot, |it| collect(&mut touched, it));
            }
            if touched.iter().any(|obstacle| obstacle.zone.contains(spot)) {
                overlapping.push(index);
            }
            let _ = obstacles.passable.search(spot, |it| collect(&mut touched, it));

            for &Obstacle { place, .. } in &touched {
                let other = match place {
                    Place::Agent(other) => obstacles.keys[other],
                    Place::Structure(other) => structures[other].key,
                };
                let key = obstacles.keys[index];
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
}

/// Agents wander away from their neighbours in memory, and unsorted, a large crowd's tick would
/// come to take twice as long. They act in this order, so recordings depend on it.
fn sort_into_rows(Objects { agents, directory, .. }: &mut Objects) {
    let plot = |at: f64| u32::from((at / 256.0) as i64 as u16);
    agents.sort_by_cached_key(|it| plot(it.body.location.y) << 16 | plot(it.body.location.x));
    for (index, agent) in agents.iter().enumerate() {
        directory.relocate(agent.key, Place::Agent(index));
    }
}

fn collect(touched: &mut Vec<Obstacle>, obstacle: Obstacle) -> ControlFlow<()> {
    if touched.len() == MOST_CONTACTS {
        return ControlFlow::Break(());
    }
    touched.push(obstacle);
    ControlFlow::Continue(())
}

/// A free spot for an agent that overlaps something and can be pushed: straight out if there is
/// room, or else somewhere ever farther away, so that even a pile of thousands parts in one tick.
fn free_spot(
    index: usize,
    body: &Body,
    obstacles: &Obstacles,
    random: &mut Random,
) -> Option<Point> {
    const ATTEMPTS: usize = 40;
    const WIDENING: f64 = 1.25;
    if body.state() == State::Asleep {
        return None;
    }
    let location = body.location;
    let zone = obstacles.blocker(index, location)?.zone;
    let outwards = (zone.center.direction_to(location))
        .or_else(|| location.direction_to(body.destination()?))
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
