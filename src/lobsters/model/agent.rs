//! Objects that move. An agent is a body, which all kinds share, and a mind, which they do not.

use super::acquaintance::Acquaintance;
use super::body::Body;
use super::directory::Key;
use super::geometry::Point;
use super::kind::Kind;
use super::look::State;
use super::mind::AnyMind;
use super::observer::{Announcement, Observer};
use super::surroundings::Surroundings;
use super::trip::{Purpose, Step};

#[derive(Clone, Debug)]
pub(super) struct Agent {
    pub key: Key,
    pub body: Body,
    kind: &'static Kind,
    mind: Box<dyn AnyMind>,
}

impl Agent {
    pub fn new(kind: &'static Kind, mind: Box<dyn AnyMind>, key: Key, location: Point) -> Self {
        Self { key, body: Body::new(location), kind, mind }
    }

    pub fn announcement<'a>(&self, id: &'a str) -> Announcement<'a> {
        let Seen { location, facing, destination, state } = self.seen();
        Announcement {
            id,
            kind: self.kind.name,
            label: self.kind.label,
            location,
            look: self.mind.look_in(state),
            state: Some(state),
            condition: None,
            facing,
            destination,
        }
    }

    pub fn acquaintance(&self) -> Acquaintance {
        let location = self.body.location;
        Acquaintance { key: self.key, kind: self.kind.name, location, is_agent: true }
    }

    pub fn put(&mut self, location: Point, observer: &mut impl Observer) {
        let before = self.seen();
        self.mind.interrupted();
        self.body.put(location);
        if location != before.location {
            observer.object_put(self.key, location);
        }
        self.tell_changes(Seen { location, ..before }, observer);
    }

    pub fn order(&mut self, destination: Point, speed: f64, observer: &mut impl Observer) {
        if self.body.state() == State::Asleep {
            return observer.order_ignored(self.key);
        }
        let before = self.seen();
        self.mind.interrupted();
        self.body.set_out(destination, speed, Purpose::Order);
        self.tell_changes(before, observer);
    }

    pub fn meet(&mut self, other: Acquaintance, observer: &mut impl Observer) {
        observer.objects_met(self.key, other.key);
        let before = self.seen();
        self.mind.met(&mut self.body, other);
        self.tell_changes(before, observer);
    }

    #[inline]
    pub fn think(&mut self, surroundings: &mut Surroundings<'_>) {
        if !self.body.is_under_orders() {
            self.mind.act(&mut self.body, surroundings);
        }
    }

    #[inline]
    pub fn take(&mut self, step: Step) {
        self.body.take(step);
        if let Step::Arrive(_) = step {
            self.mind.arrived(&mut self.body);
        }
    }

    pub fn seen(&self) -> Seen {
        Seen {
            location: self.body.location,
            facing: self.body.facing,
            destination: self.body.destination(),
            state: self.body.state(),
        }
    }

    /// Tells what differs from `before`. As this compares, no kind can forget to notify.
    #[inline]
    pub fn tell_changes(&self, before: Seen, observer: &mut impl Observer) {
        let now = self.seen();
        if now.location != before.location {
            observer.location_changed(self.key, now.location);
        }
        if now.facing != before.facing {
            observer.facing_changed(self.key, now.facing);
        }
        if now.destination != before.destination {
            observer.destination_changed(self.key, now.destination);
        }
        if now.state != before.state {
            observer.state_changed(self.key, now.state);
            let look = self.mind.look_in(now.state);
            if look != self.mind.look_in(before.state) {
                observer.sprite_changed(self.key, look);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.mind)
    }
}

/// What observers know of an agent that can change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seen {
    location: Point,
    facing: Point,
    destination: Option<Point>,
    state: State,
}
