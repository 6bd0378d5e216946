//! Objects that move. An agent is a body, which all kinds share, and a mind, which they do not.

use std::fmt::Debug;

use super::body::{Body, Purpose, Step};
use super::geometry::Point;
use super::kind::Kind;
use super::look::{Look, State};
use super::objects::Key;
use super::observer::{Acquaintance, Announcement, Observer, Profile};
use super::surroundings::Surroundings;
use crate::Random;

/// The behaviour of one kind of agent. With only [`look`](Mind::look), it just follows orders.
///
/// It is part of the model, so it must be deterministic: no clock, no global, and chance only from
/// the [`Surroundings`].
#[allow(unused_variables, reason = "the default bodies do nothing")]
pub trait Mind: Debug + 'static {
    /// How an agent of this kind looks in `state`.
    fn look(state: State) -> Look
    where
        Self: Sized;

    /// What sets this agent apart from others of its kind, if anything does.
    fn profile(&self) -> Option<&Profile> {
        None
    }

    /// It is being added, by a command or by the `parent` with this ID. A young one's mind starts
    /// as a copy of its parent's.
    fn born(&mut self, parent: Option<&str>, random: &mut Random) {}

    /// Decides what to do this tick. Not called while the agent is under orders.
    fn act(&mut self, body: &mut Body, surroundings: &mut Surroundings<'_>) {}

    /// It has been given an order or put somewhere else, which ends whatever it was doing.
    fn interrupted(&mut self) {}

    /// It has reached its destination, or stopped beside it.
    fn arrived(&mut self, body: &mut Body) {}

    /// It has come to touch another object, which happens only while collisions are on.
    fn met(&mut self, body: &mut Body, other: Acquaintance) {}
}

/// Adds what `dyn Mind` cannot have: cloning, and `look`, which takes no `self`.
pub(super) trait AnyMind: Mind {
    fn boxed(&self) -> Box<dyn AnyMind>;

    fn look_in(&self, state: State) -> Look;
}

impl<M: Mind + Clone> AnyMind for M {
    fn boxed(&self) -> Box<dyn AnyMind> {
        Box::new(self.clone())
    }

    fn look_in(&self, state: State) -> Look {
        let look = M::look(state).showing(state);
        self.profile().map_or(look, |it| Look { scale: look.scale * it.size, hue: it.hue, ..look })
    }
}

impl Clone for Box<dyn AnyMind> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Agent {
    pub key: Key,
    pub body: Body,
    pub kind: &'static Kind,
    pub mind: Box<dyn AnyMind>,
}

impl Agent {
    pub fn announcement<'a>(&'a self, id: &'a str) -> Announcement<'a> {
        let Observed { location, facing, destination, state, .. } = self.observed();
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
            profile: self.mind.profile(),
        }
    }

    pub fn acquaintance(&self) -> Acquaintance {
        let location = self.body.location;
        Acquaintance { key: self.key, kind: self.kind.name, location, is_agent: true }
    }

    pub fn put(&mut self, location: Point, observer: &mut impl Observer) {
        let before = self.observed();
        self.mind.interrupted();
        self.body.put(location);
        if location != before.location {
            observer.object_put(self.key, location);
        }
        self.report_changes(Observed { location, ..before }, observer);
    }

    pub fn order(&mut self, destination: Point, speed: f64, observer: &mut impl Observer) {
        if self.body.state() == State::Asleep {
            return observer.order_ignored(self.key);
        }
        let before = self.observed();
        self.mind.interrupted();
        self.body.set_out(destination, speed, Purpose::Order);
        self.report_changes(before, observer);
    }

    pub fn meet(&mut self, other: Acquaintance, observer: &mut impl Observer) {
        observer.objects_met(self.key, other.key);
        let before = self.observed();
        self.mind.met(&mut self.body, other);
        self.report_changes(before, observer);
    }

    #[inline]
    pub fn think(&mut self, surroundings: &mut Surroundings<'_>) {
        if !self.body.is_under_orders() {
            surroundings.requests.actor = Some(self.key);
            self.mind.act(&mut self.body, surroundings);
        }
    }

    /// One step of its trip, if it has one, with collisions off.
    pub fn walk_straight(&mut self) {
        if let Some(trip) = &self.body.trip {
            self.take_step(trip.step_to(trip.straight_step(self.body.location, trip.speed)));
        }
    }

    #[inline]
    pub fn take_step(&mut self, step: Step) {
        self.body.take_step(step);
        if let Step::Arrive(_) = step {
            self.mind.arrived(&mut self.body);
        }
    }

    pub fn observed(&self) -> Observed {
        Observed {
            location: self.body.location,
            facing: self.body.facing,
            destination: self.body.destination(),
            state: self.body.state(),
            size_and_hue: self.mind.profile().map(|profile| (profile.size, profile.hue)),
        }
    }

    /// Tells the observer what differs from `before`, so that no kind has to notify by itself.
    #[inline]
    pub fn report_changes(&self, before: Observed, observer: &mut impl Observer) {
        let now = self.observed();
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
        }
        let look = |state| self.mind.look_in(state);
        let has_new_sprite = now.state != before.state && look(now.state) != look(before.state);
        if has_new_sprite || now.size_and_hue != before.size_and_hue {
            observer.sprite_changed(self.key, look(now.state));
        }
    }
}

/// The facts about an agent that observers are told of when they change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Observed {
    location: Point,
    facing: Point,
    destination: Option<Point>,
    state: State,
    size_and_hue: Option<(f64, u16)>,
}
