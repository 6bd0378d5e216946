//! What an agent would touch or run into at a given spot.

use std::cell::Cell;
use std::ops::{ControlFlow, RangeInclusive};

use super::grid::Grid;
use crate::lobsters::model::agent::Agent;
use crate::lobsters::model::geometry::{Circle, Point};
use crate::lobsters::model::objects::{Key, Place};
use crate::lobsters::model::structure::Structure;

/// Outlines closer than this touch.
pub const TOUCH: f64 = 1.0;

/// An agent aims this far clear of an obstacle, so that rounding never leaves it inside.
pub const CLEARANCE: f64 = 1e-3;

/// How much room an agent takes up. Every body in a tank is a circle of the same size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodySize {
    /// The distance between the centres of two agents that touch.
    pub width: f64,
    /// Whether the whole of a step must be clear, and not only its end. The command `bodies` turns
    /// this on, because recordings without it hold fast lobsters that jump over things.
    pub is_swept: bool,
}

impl BodySize {
    /// What a tank starts with.
    pub const TIGHT: Self = Self { width: 64.0, is_swept: false };

    /// The widths that `bodies` takes.
    pub const WIDTHS: RangeInclusive<u32> = 64..=256;

    pub fn radius(self) -> f64 {
        self.width / 2.0
    }

    /// How many times as wide as a tight body this is.
    pub fn ratio(self) -> f64 {
        self.width / Self::TIGHT.width
    }
}

/// Another object that may be in an agent's way.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub place: Place,
    /// Its outline, grown by a body's radius. An agent overlaps it when its centre is in here.
    pub zone: Circle,
}

/// Where everything is. This can be rebuilt from the objects, so snapshots leave it out.
#[derive(Debug)]
pub struct Obstacles {
    pub body_size: BodySize,
    agents: Grid,
    /// The agents' keys. In a crowd, reading a whole agent for its key would miss the cache.
    pub keys: Vec<Key>,
    /// Which agents a search for solid things has found, or found something for, in this tick.
    found: Vec<Cell<bool>>,
    /// The same for the tick before. Every step is onto a spot that has just been searched, so no
    /// other agent can have been touching anything when this tick began.
    found_before: Vec<Cell<bool>>,
    solid: StructureGrid,
    /// Kept apart from the solid ones, so that a pile of kelp cannot hide a house from a search.
    pub passable: StructureGrid,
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
            solid: StructureGrid::new(structures, body_size, true),
            passable: StructureGrid::new(structures, body_size, false),
        }
    }

    /// Prepares the last tick's obstacles for the next tick, which in a large crowd is faster than
    /// building new ones.
    pub fn reused(mut self) -> Self {
        self.agents.relink();
        std::mem::swap(&mut self.found, &mut self.found_before);
        self.found.fill(Cell::new(false));
        self
    }

    /// Whether an agent may have been touching something solid when the tick began.
    pub fn may_touch(&self, agent: usize) -> bool {
        self.found_before[agent].get()
    }

    pub fn location_of(&self, agent: usize) -> Point {
        self.agents.point(agent)
    }

    pub fn move_agent(&mut self, agent: usize, location: Point) {
        self.agents.move_point(agent, location);
    }

    /// The circles in which a newcomer would touch something solid.
    pub fn solid_zones(&self) -> impl Iterator<Item = Circle> {
        let structures = self.solid.grid.findable().map(|index| self.solid.obstacles[index].zone);
        let agent =
            |index| Circle { center: self.location_of(index), radius: self.body_size.width };
        structures.chain(self.agents.findable().map(agent)).map(|zone| zone.grown(TOUCH))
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
}

/// The solid structures, or the others, in a grid whose cells are sized for the largest.
#[derive(Debug)]
pub struct StructureGrid {
    obstacles: Vec<Obstacle>,
    grid: Grid,
}

impl StructureGrid {
    fn new(structures: &[Structure], body_size: BodySize, is_solid: bool) -> Self {
        let obstacles: Vec<Obstacle> = (structures.iter().enumerate())
            .filter(|(_, structure)| structure.is_solid == is_solid)
            .map(|(index, structure)| Obstacle {
                place: Place::Structure(index),
                zone: structure.outline.grown(body_size.radius()),
            })
            .collect();
        let largest = obstacles.iter().map(|it| it.zone.radius).fold(body_size.radius(), f64::max);
        let grid = Grid::new(largest + TOUCH, obstacles.iter().map(|it| it.zone.center));
        Self { obstacles, grid }
    }

    /// Visits the structures that an agent at `spot` would touch.
    pub fn search<B>(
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
