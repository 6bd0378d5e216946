//! One step of a trip with collisions on.
//!
//! Agents move one after another, and each only ever steps onto a free spot, so nobody is pushed
//! and nothing jitters. One that is blocked slides round the obstacle's rim. It keeps right of
//! others that walk, so that two who meet never mirror each other. It follows things that stand
//! like a wall, until it is nearer its destination than before, which leads out of dead ends.

use super::obstacles::{CLEARANCE, Obstacle, Obstacles, TOUCH};
use crate::lobsters::model::agent::Agent;
use crate::lobsters::model::body::{Detour, Purpose, Step, Trip, Wall};
use crate::lobsters::model::geometry::{Point, Side};
use crate::lobsters::model::objects::Place;

/// How many obstacles one step tries to get past. Six enclose a body.
const ATTEMPTS: usize = 7;

/// The longest step that is searched all along, which bounds what a tick can cost.
const LONGEST_SWEEP: f64 = 10_000.0;

/// Lets the agent at `index` take one step of its trip, if it has one.
#[inline]
pub fn walk_around(obstacles: &mut Obstacles, agents: &mut [Agent], index: usize) {
    let (earlier, rest) = agents.split_at_mut(index);
    let [agent, later @ ..] = rest else { return };
    if let Some(trip) = &mut agent.body.trip {
        let step = Walker { earlier, later, obstacles }.step(trip);
        agent.take_step(step);
        obstacles.move_agent(index, agent.body.location);
    }
}

/// An agent about to step, and everything that may be in its way.
struct Walker<'a> {
    /// The agents on either side of it in the tank's list.
    earlier: &'a [Agent],
    later: &'a [Agent],
    obstacles: &'a Obstacles,
}

impl Walker<'_> {
    fn step(&self, trip: &mut Trip) -> Step {
        let wall = trip.detour.as_mut().and_then(|detour| detour.wall.take());
        let is_swept = self.obstacles.body_size.is_swept;
        let length = if is_swept { trip.speed.min(LONGEST_SWEEP) } else { trip.speed };
        let straight = trip.straight_step(self.location(), length);
        let step = if self.must_give_way(trip, straight) {
            self.wait(trip)
        } else if let Some((wall, obstacle)) =
            wall.and_then(|it| self.wall_to_follow(it, trip, straight))
        {
            self.go_round(obstacle, Some(wall), trip)
        } else if let Some(obstacle) = self.first_in_the_way(straight) {
            match self.walk_up_to(obstacle, trip) {
                Some(spot) => Step::To(spot),
                None => self.go_round(obstacle, wall, trip),
            }
        } else {
            trip.step_to(straight)
        };
        match step {
            Step::To(spot) if self.is_detour_too_long(trip, spot) => Step::GiveUp,
            step => step,
        }
    }

    /// What a straight step to `end` runs into. Spots half a body apart cannot miss anything.
    #[inline]
    fn first_in_the_way(&self, end: Point) -> Option<Obstacle> {
        let size = self.obstacles.body_size;
        if size.is_swept {
            let location = self.location();
            let spots = (location.distance_to(end) / size.radius()) as u32;
            for number in 1..=spots {
                let spot = location.towards(end, f64::from(number) * size.radius());
                if let Some(obstacle) = self.blocker(spot) {
                    return Some(obstacle);
                }
            }
        }
        self.blocker(end)
    }

    /// Whether another agent is making its last steps to the same place. If both pressed on, they
    /// would meet in the middle and neither would get there.
    fn must_give_way(&self, trip: &Trip, straight: Point) -> bool {
        let is_last_stretch = |point| trip.destination.is_within(self.width(), point);
        let is_arriving = |obstacle| self.is_arriving(obstacle);
        let other =
            || self.obstacles.blocker_such_that(self.index(), trip.destination, is_arriving);
        is_last_stretch(straight) && !is_last_stretch(self.location()) && other().is_some()
    }

    fn wait(&self, trip: &mut Trip) -> Step {
        self.detour(trip);
        Step::To(self.location())
    }

    /// The wall, if it is still there and leaving it now would gain nothing.
    fn wall_to_follow(&self, wall: Wall, trip: &Trip, straight: Point) -> Option<(Wall, Obstacle)> {
        let gain = wall.nearest - straight.distance_to(trip.destination);
        if straight == trip.destination || gain > self.stride(trip) / 2.0 {
            return None;
        }
        let is_wall = |obstacle: Obstacle| obstacle.zone.center == wall.center;
        Some((wall, self.obstacles.blocker_such_that(self.index(), wall.center, is_wall)?))
    }

    /// A free spot on the straight line, as close to the obstacle as can be found. `None` if the
    /// agent is already close enough to start going round.
    fn walk_up_to(&self, obstacle: Obstacle, trip: &Trip) -> Option<Point> {
        let location = self.location();
        let direction = location.direction_to(trip.destination)?;
        // Closing up to a slower walker on every tick would mean never overtaking it.
        let least = if self.is_standing(obstacle) { TOUCH } else { self.stride(trip) };
        let entry = obstacle.zone.grown(CLEARANCE).entry_distance(location, direction);
        std::iter::successors(Some(entry), |distance| Some(distance / 2.0))
            .take(ATTEMPTS)
            .take_while(|&distance| distance > least)
            .map(|distance| location + direction * distance)
            .find(|&spot| self.blocker(spot).is_none())
    }

    fn go_round(&self, obstacle: Obstacle, wall: Option<Wall>, trip: &mut Trip) -> Step {
        let location = self.location();
        let remaining = location.distance_to(trip.destination);
        let side = match wall {
            _ if !self.is_standing(obstacle) => Side::Right,
            Some(wall) => wall.side,
            None => (obstacle.zone.center - location).side_of(trip.destination - location),
        };
        let slide = self.slide(obstacle, side, self.stride(trip));
        let gain = slide.map_or(0.0, |(spot, _)| remaining - spot.distance_to(trip.destination));
        if gain < self.stride(trip) * 1e-4 && self.blocks_destination(obstacle, trip) {
            return Step::Arrive(location);
        }
        let Some((spot, along)) = slide else { return self.wait(trip) };
        let nearest = wall.map_or(remaining, |wall| wall.nearest).min(remaining - gain);
        self.detour(trip).wall =
            self.is_standing(along).then_some(Wall { center: along.zone.center, side, nearest });
        Step::To(spot)
    }

    /// The first free spot a stride away, turning ever farther to one side, and the obstacle on
    /// whose rim it lies.
    fn slide(&self, mut obstacle: Obstacle, side: Side, stride: f64) -> Option<(Point, Obstacle)> {
        for _ in 0..ATTEMPTS {
            let spot = obstacle.zone.grown(CLEARANCE).step_round(self.location(), stride, side);
            match self.blocker(spot) {
                Some(next) => obstacle = next,
                None => return Some((spot, obstacle)),
            }
        }
        None
    }

    /// Whether the obstacle is on the destination, or is an agent that waits beside whatever
    /// occupies the destination.
    fn blocks_destination(&self, obstacle: Obstacle, trip: &Trip) -> bool {
        let stays = |obstacle| self.is_standing(obstacle) || self.is_arriving(obstacle);
        let came_for_it = |agent: &Agent| agent.body.goal.is_within(self.width(), trip.destination);
        let is_occupied =
            || self.obstacles.blocker_such_that(self.index(), trip.destination, stays).is_some();
        if obstacle.zone.contains(trip.destination) && self.is_standing(obstacle) {
            return true;
        }
        stays(obstacle) && self.agent(obstacle).is_some_and(came_for_it) && is_occupied()
    }

    fn detour<'t>(&self, trip: &'t mut Trip) -> &'t mut Detour {
        let nearest = self.location().distance_to(trip.destination);
        trip.detour.get_or_insert(Detour { nearest, wasted: 0.0, wall: None })
    }

    fn index(&self) -> usize {
        self.earlier.len()
    }

    fn location(&self) -> Point {
        self.obstacles.location_of(self.index())
    }

    fn blocker(&self, spot: Point) -> Option<Obstacle> {
        self.obstacles.blocker(self.index(), spot)
    }

    fn agent(&self, obstacle: Obstacle) -> Option<&Agent> {
        match obstacle.place {
            Place::Agent(index) if index < self.index() => Some(&self.earlier[index]),
            Place::Agent(index) => Some(&self.later[index - self.index() - 1]),
            Place::Structure(_) => None,
        }
    }

    fn is_standing(&self, obstacle: Obstacle) -> bool {
        self.agent(obstacle).is_none_or(|agent| agent.body.trip.is_none())
    }

    /// Whether it is an agent within a body's width of its own destination.
    fn is_arriving(&self, obstacle: Obstacle) -> bool {
        let destination = self.agent(obstacle).and_then(|agent| agent.body.destination());
        destination.is_some_and(|destination| obstacle.zone.contains(destination))
    }

    fn width(&self) -> f64 {
        self.obstacles.body_size.width
    }

    /// The length of a step round an obstacle. A longer one could cut through it.
    fn stride(&self, trip: &Trip) -> f64 {
        trip.speed.min(self.obstacles.body_size.radius())
    }

    /// Counts a step to `spot` against a detour. Without a limit, an agent would circle a walled-in
    /// destination for ever.
    fn is_detour_too_long(&self, trip: &mut Trip, spot: Point) -> bool {
        let longest = match trip.purpose {
            Purpose::Order => 4000.0,
            Purpose::OwnChoice => 250.0,
        };
        let stride = self.stride(trip);
        let Some(detour) = &mut trip.detour else { return false };
        let remaining = spot.distance_to(trip.destination);
        if remaining < detour.nearest - stride / 2.0 {
            detour.nearest = remaining;
            detour.wasted = 0.0;
        } else {
            detour.wasted += stride;
        }
        detour.wasted > longest * self.obstacles.body_size.ratio()
    }
}
