//! The behaviour that differs between kinds of agent.

use std::fmt::Debug;

use super::body::Body;
use super::look::{Look, State};
use super::observer::Acquaintance;
use super::surroundings::Surroundings;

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
        M::look(state).showing(state)
    }
}

impl Clone for Box<dyn AnyMind> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}
