//! An agent's way to one destination.

use super::geometry::{Point, ROUNDING, Side};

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
