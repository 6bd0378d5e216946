//! What an agent would touch or run into at a given spot.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::agent::Agent;
use super::body_size::BodySize;
use super::directory::{Key, Place};
use super::geometry::{Circle, Point};
use super::grid::Grid;
use super::structure::Structure;

/// Outlines closer than this touch.
pub(super) const TOUCH: f64 = 1.0;

/// An agent aims this far clear of an obstacle, so that rounding never leaves it inside.
pub(super) const CLEARANCE: f64 = 1e-3;

/// Another object, as an agent's centre meets it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle {
    pub place: Place,
    /// Its outline, grown by a body's radius. An agent overlaps it when its centre is in here.
    pub zone: Circle,
}

/// Where everything is. It follows from the objects, so snapshots leave it out.
#[derive(Debug)]
pub(super) struct Obstacles {
    pub body_size: BodySize,
    agents: Grid,
    /// In a crowd, fetching a whole agent for its key alone would miss the cache.
    keys: Vec<Key>,
    /// Which agents a search for solid things has found, or found something for, in this tick.
    found: Vec<Cell<bool>>,
    /// The same for the tick before. Every step is onto a spot that has just been searched, so no
    /// other agent can have been touching anything when this tick began.
    found_before: Vec<Cell<bool>>,
    solid: Scenery,
    /// Apart from the solid ones, so that a thicket of kelp cannot hide a house from a search.
    passable: Scenery,
}

impl Obstacles {
    pub fn new(agents: &[Agent], structures: &[Structure], body_size: BodySize) -> Self {
        let mut keys = Vec::with_capacity(agents.len());
        let locations =
            agents.iter().inspect(|agent| keys.push(agent.key)).map(|agent| agent.body.location);
        Self {
            body_size,
            agents: Grid::new(body_size.width + TOUCH, locations),
            keys,
            found: vec![Cell::new(false); agents.len()],
            found_before: vec![Cell::new(true); agents.len()],
            solid: Scenery::new(structures, body_size, |structure| structure.is_solid),
            passable: Scenery::new(structures, body_size, |structure| !structure.is_solid),
        }
    }

    /// Those of the last tick serve for the next, if no command came between. That spares a large
    /// crowd a second trip through memory.
    pub fn renewed(mut self) -> Self {
        self.agents.relink();
        std::mem::swap(&mut self.found, &mut self.found_before);
        self.found.fill(Cell::new(false));
        self
    }

    /// Whether an agent may have been touching something solid when the tick began.
    pub fn may_touch(&self, agent: usize) -> bool {
        self.found_before[agent].get()
    }

    pub fn key_of(&self, agent: usize) -> Key {
        self.keys[agent]
    }

    pub fn location_of(&self, agent: usize) -> Point {
        self.agents.point(agent)
    }

    pub fn move_agent(&mut self, agent: usize, location: Point) {
        self.agents.move_point(agent, location);
    }

    /// Whether a newcomer at `spot` would touch nothing solid.
    pub fn is_free(&self, spot: Point) -> bool {
        self.solid.search(spot, |_| ControlFlow::Break(())).is_continue()
            && self.agents.search(spot, None, |_| ControlFlow::Break(())).is_continue()
    }

    /// Something solid that `agent` would overlap if it stood at `spot`.
    pub fn blocker(&self, agent: usize, spot: Point) -> Option<Obstacle> {
        self.blocker_such_that(agent, spot, |_| true)
    }

    pub fn blocker_such_that(
        &self,
        agent: usize,
        spot: Point,
        counts: impl Fn(Obstacle) -> bool,
    ) -> Option<Obstacle> {
        let search = self.search_solid(agent, spot, |obstacle| {
            if obstacle.zone.contains(spot) && counts(obstacle) {
                return ControlFlow::Break(obstacle);
            }
            ControlFlow::Continue(())
        });
        search.break_value()
    }

    /// Visits the solid structures, then the other agents, that `agent` would touch at `spot`.
    pub fn search_solid<B>(
        &self,
        agent: usize,
        spot: Point,
        mut visit: impl FnMut(Obstacle) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut visit = |obstacle: Obstacle| {
            self.found[agent].set(true);
            visit(obstacle)
        };
        self.solid.search(spot, &mut visit)?;
        self.agents.search(spot, Some(agent), |other| {
            self.found[other].set(true);
            let zone = Circle { center: self.location_of(other), radius: self.body_size.width };
            visit(Obstacle { place: Place::Agent(other), zone })
        })
    }

    /// Visits the structures that an agent at `spot` would touch but may walk through.
    pub fn search_passable<B>(
        &self,
        spot: Point,
        visit: impl FnMut(Obstacle) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.passable.search(spot, visit)
    }
}

/// Some of the structures, in a grid that suits the largest of them.
#[derive(Debug)]
struct Scenery {
    obstacles: Vec<Obstacle>,
    grid: Grid,
}

impl Scenery {
    fn new(
        structures: &[Structure],
        body_size: BodySize,
        includes: impl Fn(&Structure) -> bool,
    ) -> Self {
        let obstacles: Vec<Obstacle> = (structures.iter().enumerate())
            .filter(|(_, structure)| includes(structure))
            .map(|(index, structure)| Obstacle {
                place: Place::Structure(index),
                zone: structure.outline.grown(body_size.radius()),
            })
            .collect();
        let largest = obstacles.iter().map(|it| it.zone.radius).fold(body_size.radius(), f64::max);
        let grid = Grid::new(largest + TOUCH, obstacles.iter().map(|it| it.zone.center));
        Self { obstacles, grid }
    }

    fn search<B>(
        &self,
        spot: Point,
        mut visit: impl FnMut(Obstacle) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.grid.search(spot, None, |index| {
            let obstacle = self.obstacles[index];
            if obstacle.zone.grown(TOUCH).contains(spot) {
                return visit(obstacle);
            }
            ControlFlow::Continue(())
        })
    }
}
