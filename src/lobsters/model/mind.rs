//! The behaviour that differs between kinds of agent.

use std::fmt::Debug;

use super::body::Body;
use super::look::{Look, State};
use super::observer::{Acquaintance, Profile};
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
