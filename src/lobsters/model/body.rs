//! What all agents have in common: a location, a facing, and perhaps somewhere to go.

use super::steering::Detour;
use super::{Point, State};

/// Every agent's body is a circle of this radius.
pub(super) const BODY_RADIUS: f64 = 32.0;

/// The distance between the centres of two agents that touch.
pub(super) const BODY_WIDTH: f64 = 2.0 * BODY_RADIUS;

/// The cosine of the most that an agent turns in a tick: half a turn takes five.
const FASTEST_TURN: f64 = 0.8;

/// Rounding must not cost a tick when the distance is a whole number of steps.
const ROUNDING: f64 = 1e-9;

/// Who wanted a trip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The user. The agent's own life waits until it is over.
    Order,
    /// The agent itself.
    Errand,
}

#[derive(Clone, Debug)]
pub(super) struct Trip {
    pub destination: Point,
    pub speed: f64,
    pub purpose: Purpose,
    /// Boxed, because few trips have one and a crowd ticks faster for being small.
    pub detour: Option<Box<Detour>>,
}

/// What one tick of a trip comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    To(Point),
    /// The trip ends here: at the destination, or beside it if that is occupied.
    Arrive(Point),
    GiveUp,
}

impl Trip {
    /// The next step from `location`, if nothing is in the way.
    #[inline]
    pub fn straight_step(&self, location: Point) -> Point {
        if location.distance_to(self.destination) <= self.speed + ROUNDING {
            self.destination
        } else {
            location.towards(self.destination, self.speed)
        }
    }

    pub fn step_to(&self, point: Point) -> Step {
        if point == self.destination { Step::Arrive(point) } else { Step::To(point) }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Body {
    pub location: Point,
    pub facing: Point,
    /// The facing that it is turning to.
    heading: Point,
    /// There is one exactly while the state is `Moving`.
    pub trip: Option<Trip>,
    /// Where its present or last trip led. Agents with one goal gather round it.
    pub goal: Point,
    state: State,
}

impl Body {
    pub fn new(location: Point) -> Self {
        let facing = Point::EAST;
        Self { location, facing, heading: facing, trip: None, goal: location, state: State::Idle }
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn destination(&self) -> Option<Point> {
        self.trip.as_ref().map(|trip| trip.destination)
    }

    pub fn is_under_orders(&self) -> bool {
        self.trip.as_ref().is_some_and(|trip| trip.purpose == Purpose::Order)
    }

    pub fn set_out(&mut self, destination: Point, speed: f64, purpose: Purpose) {
        self.trip = Some(Trip { destination, speed, purpose, detour: None });
        self.goal = destination;
        self.state = State::Moving;
    }

    /// Ends any trip, to do something on the spot.
    pub fn stay(&mut self, state: State) {
        self.trip = None;
        self.state = state;
    }

    /// Starts to turn to `point`.
    pub fn look_at(&mut self, point: Point) {
        self.heading = self.location.direction_to(point).unwrap_or(self.heading);
    }

    #[inline]
    pub fn take(&mut self, step: Step) {
        if let Step::To(point) | Step::Arrive(point) = step {
            self.look_at(point);
            self.location = point;
        }
        if !matches!(step, Step::To(_)) {
            self.stay(State::Idle);
        }
    }

    /// Turns one tick's worth. The model does this, not a view, so that a rewind shows it exactly.
    #[inline]
    pub fn turn(&mut self) {
        let alignment = self.facing.dot(self.heading);
        if alignment < FASTEST_TURN {
            self.facing = self.facing.turned(self.facing.side_of(self.heading), FASTEST_TURN);
        } else if alignment < 1.0 - ROUNDING {
            self.facing = self.heading;
        }
    }
}
