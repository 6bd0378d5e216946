//! Objects that move. An agent is a body, which all kinds share, and a mind, which they do not.

use std::fmt::Debug;

use super::body::{Body, Purpose, Step};
use super::directory::Place;
use super::steering::Detour;
use super::surroundings::Surroundings;
use super::{Announcement, Key, Look, Observer, Point, State};

/// What sets one kind of agent apart. With no method overridden, it only follows orders.
#[allow(unused_variables)]
pub(super) trait Mind: CloneMind + Debug {
    /// Decides what to do this tick. Not called while the agent is under orders.
    fn act(&mut self, body: &mut Body, surroundings: &mut Surroundings<'_>) {}

    /// It has been given an order, which replaces whatever it was doing.
    fn interrupted(&mut self) {}

    /// It has reached its destination, or stopped beside it.
    fn arrived(&mut self, body: &mut Body) {}

    /// It has come to touch another object.
    fn met(&mut self, body: &mut Body, other: Acquaintance) {}
}

/// Lets a boxed mind be cloned. Deriving `Clone` is enough to get it.
pub(super) trait CloneMind {
    fn boxed(&self) -> Box<dyn Mind>;
}

impl<T: Mind + Clone + 'static> CloneMind for T {
    fn boxed(&self) -> Box<dyn Mind> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Mind> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

/// Whom an object has met.
#[derive(Clone, Copy, Debug)]
pub(super) struct Acquaintance {
    pub key: Key,
    pub place: Place,
}

/// The factory for one kind of agent.
#[derive(Debug)]
pub(super) struct AgentKind {
    pub name: &'static str,
    pub label: &'static str,
    pub look: fn(State) -> Look,
    pub mind: fn() -> Box<dyn Mind>,
}

#[derive(Clone, Debug)]
pub(super) struct Agent {
    pub key: Key,
    pub body: Body,
    kind: &'static AgentKind,
    mind: Box<dyn Mind>,
}

impl Agent {
    pub fn new(kind: &'static AgentKind, key: Key, location: Point) -> Self {
        Self { key, body: Body::new(location), kind, mind: (kind.mind)() }
    }

    pub fn announcement<'a>(&self, id: &'a str) -> Announcement<'a> {
        let Seen { location, facing, destination, state } = self.seen();
        let (kind, look) = (self.kind.name, self.look_in(state));
        Announcement { id, kind, location, look, state: Some(state), facing, destination }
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
            let look = self.look_in(now.state);
            if look != self.look_in(before.state) {
                observer.sprite_changed(self.key, look);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        let has_detour = self.body.trip.as_ref().is_some_and(|trip| trip.detour.is_some());
        size_of::<Self>() + size_of_val(&*self.mind) + usize::from(has_detour) * size_of::<Detour>()
    }

    fn look_in(&self, state: State) -> Look {
        (self.kind.look)(state).showing(state)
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
