//! What sets one kind of structure apart.

use std::fmt::Debug;

use super::acquaintance::Acquaintance;
use super::look::Look;

/// What an agent may come to a structure for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    /// Something to eat.
    Food,
    /// Somewhere to rest.
    Shelter,
}

/// The behaviour of one kind of structure. It is part of the model, so it must be deterministic.
#[allow(unused_variables, reason = "the default bodies do nothing")]
pub trait Nature: Debug + 'static {
    /// How it looks at present.
    fn look(&self) -> Look;

    /// The radius of its outline, up to 1,000 units. This is asked once, when it is added.
    fn radius(&self) -> f64;

    /// Whether collisions keep agents out of it. This is asked once too.
    fn is_solid(&self) -> bool {
        true
    }

    /// Its state in one lower-case word, for the list and the summary.
    fn condition(&self) -> &'static str {
        "standing"
    }

    /// Lets a tick pass. Structures act after all the agents.
    fn act(&mut self) {}

    /// What it is worth a walk for at present.
    fn offer(&self) -> Option<Need> {
        None
    }

    /// Gives an agent one tick's worth of food or shelter, and says whether it could.
    fn serve(&mut self) -> bool {
        self.offer().is_some()
    }

    /// An agent has come to touch it, which happens only while collisions are on.
    fn met(&mut self, other: Acquaintance) {}
}

/// A nature of any kind that can be cloned in its box.
pub(super) trait AnyNature: Nature {
    fn boxed(&self) -> Box<dyn AnyNature>;
}

impl<N: Nature + Clone> AnyNature for N {
    fn boxed(&self) -> Box<dyn AnyNature> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn AnyNature> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}
