//! What all agents have in common: a location, a facing, and perhaps somewhere to go.

use super::geometry::{MAX_MAGNITUDE, Point, ROUNDING, Side};
use super::look::State;

/// The cosine of the most that an agent turns in a tick: half a turn takes five.
const FASTEST_TURN: f64 = 0.8;

/// The part of an agent that walks. Its [`Mind`](super::Mind) says where to, and the tank finds
/// the way and tells the views.
#[derive(Clone, Debug)]
pub struct Body {
    pub(super) location: Point,
    pub(super) facing: Point,
    /// The direction that it is turning to.
    heading: Point,
    /// `Some` exactly while the state is `Moving`.
    pub(super) trip: Option<Trip>,
    /// Where its present or last trip led. Agents with one goal gather round it.
    pub(super) goal: Point,
    state: State,
    /// Whether its mind has ever sent it somewhere, and so may do that again.
    walks_by_itself: bool,
}

impl Body {
    pub(super) fn new(location: Point) -> Self {
        Self {
            location,
            facing: Point::EAST,
            heading: Point::EAST,
            trip: None,
            goal: location,
            state: State::Idle,
            walks_by_itself: false,
        }
    }

    /// Where it is.
    pub fn location(&self) -> Point {
        self.location
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        self.state
    }

    /// Where it is going, if anywhere.
    pub fn destination(&self) -> Option<Point> {
        self.trip.as_ref().map(|trip| trip.destination)
    }

    /// Whether it is on its way to where the user sent it.
    pub fn is_under_orders(&self) -> bool {
        self.trip.as_ref().is_some_and(|trip| trip.purpose == Purpose::Order)
    }

    /// Sets out for `destination`, at `speed` units a tick. It stays idle if the command `move`
    /// would refuse those numbers.
    pub fn walk_to(&mut self, destination: Point, speed: f64) {
        if destination.is_in_range() && speed > 0.0 && speed <= MAX_MAGNITUDE {
            self.walks_by_itself = true;
            self.set_out(destination, speed, Purpose::OwnChoice);
        } else {
            self.stay(State::Idle);
        }
    }

    /// Ends any trip, to do something on the spot. `Moving` counts as `Idle`.
    pub fn stay(&mut self, state: State) {
        self.trip = None;
        self.state = if state == State::Moving { State::Idle } else { state };
    }

    /// Starts to turn to `point`.
    pub fn look_at(&mut self, point: Point) {
        if point.is_in_range() {
            self.head_for(point);
        }
    }

    pub(super) fn set_out(&mut self, destination: Point, speed: f64, purpose: Purpose) {
        self.trip = Some(Trip { destination, speed, purpose, detour: None });
        self.goal = destination;
        self.state = State::Moving;
    }

    /// Sets it down somewhere else. An order or its sleep goes on, and any other activity ends.
    pub(super) fn put(&mut self, location: Point) {
        self.location = location;
        match &mut self.trip {
            Some(trip) if trip.purpose == Purpose::Order => trip.detour = None,
            _ => {
                self.goal = location;
                self.stay(if self.state == State::Asleep { State::Asleep } else { State::Idle });
            }
        }
    }

    /// Whether it is asleep, or is idle and has only ever moved on orders.
    pub(super) fn has_stopped(&self) -> bool {
        self.state == State::Asleep || self.state == State::Idle && !self.walks_by_itself
    }

    #[inline]
    pub(super) fn take_step(&mut self, step: Step) {
        if let Step::To(point) | Step::Arrive(point) = step {
            self.head_for(point);
            self.location = point;
        }
        if !matches!(step, Step::To(_)) {
            self.stay(State::Idle);
        }
    }

    #[inline]
    fn head_for(&mut self, point: Point) {
        self.heading = self.location.direction_to(point).unwrap_or(self.heading);
    }

    /// Turns one tick's worth. The model does this, not a view, so that a rewind shows it exactly.
    #[inline]
    pub(super) fn turn(&mut self) {
        let alignment = self.facing.dot(self.heading);
        if alignment < FASTEST_TURN {
            self.facing = self.facing.turned(self.facing.side_of(self.heading), FASTEST_TURN);
        } else if alignment < 1.0 - ROUNDING {
            self.facing = self.heading;
        }
    }
}

/// Who decided on a trip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// The user. The agent's mind does not act until the trip is over.
    Order,
    /// The agent itself.
    OwnChoice,
}

#[derive(Clone, Debug)]
pub(super) struct Trip {
    pub destination: Point,
    pub speed: f64,
    pub purpose: Purpose,
    /// Not boxed, though most trips have none: in a large crowd, each box would miss the cache.
    pub detour: Option<Detour>,
}

/// What a trip remembers once something has been in its way.
#[derive(Clone, Debug)]
pub(super) struct Detour {
    /// The least distance to the destination so far.
    pub nearest: f64,
    /// How far it has walked, or could have, since that last improved.
    pub wasted: f64,
    pub wall: Option<Wall>,
}

/// The standing obstacle that an agent is walking along.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wall {
    pub center: Point,
    pub side: Side,
    /// The least distance to the destination since the agent came to this wall.
    pub nearest: f64,
}

/// The result of one tick of a trip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    To(Point),
    /// The trip ends here: at the destination, or beside it if that is occupied.
    Arrive(Point),
    GiveUp,
}

impl Trip {
    /// Where a step of `length` from `location` ends, if nothing is in the way.
    #[inline]
    pub fn straight_step(&self, location: Point, length: f64) -> Point {
        // Rounding must not cost a tick when the distance is a whole number of steps.
        if location.distance_to(self.destination) <= length + ROUNDING {
            self.destination
        } else {
            location.towards(self.destination, length)
        }
    }

    pub fn step_to(&self, point: Point) -> Step {
        if point == self.destination { Step::Arrive(point) } else { Step::To(point) }
    }
}
