//! The factory for one kind of object.

use super::agent::{AnyMind, Mind};
use super::look::{Look, State};
use super::structure::{AnyNature, Nature};
use crate::Random;

/// One kind of agent or structure: its names, and how to make one.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    factory: Factory,
}

#[derive(Clone, Copy, Debug)]
enum Factory {
    Agent(fn() -> Box<dyn AnyMind>),
    Structure(fn() -> Box<dyn AnyNature>),
}

impl Kind {
    /// The agents whose minds start as `M::default()`. `name` is their type in commands and JSON,
    /// and `label` is one short word for the screen.
    ///
    /// # Panics
    ///
    /// If `name` is not a word of `a` to `z`, digits, `_` and `-`. In a constant, that stops the
    /// program from compiling.
    pub const fn agent<M: Mind + Clone + Default>(name: &'static str, label: &'static str) -> Self {
        Self::new(name, label, Factory::Agent(|| Box::new(M::default())))
    }

    /// The structures whose natures start as `N::default()`. The names are as for an
    /// [`agent`](Self::agent).
    pub const fn structure<N: Nature + Clone + Default>(
        name: &'static str,
        label: &'static str,
    ) -> Self {
        Self::new(name, label, Factory::Structure(|| Box::new(N::default())))
    }

    const fn new(name: &'static str, label: &'static str, factory: Factory) -> Self {
        assert!(is_word(name), "a kind's name must be one word of a to z, digits, _ and -");
        Self { name, label, factory }
    }

    pub(crate) fn is_agent(&self) -> bool {
        matches!(self.factory, Factory::Agent(_))
    }

    pub(super) fn make(&'static self, random: &mut Random) -> NewObject {
        match self.factory {
            Factory::Agent(make_mind) => {
                let mut mind = make_mind();
                mind.born(None, random);
                NewObject::Agent(self, mind)
            }
            Factory::Structure(make_nature) => NewObject::Structure(self, make_nature()),
        }
    }

    /// How a new one looks.
    pub(crate) fn look(&'static self) -> Look {
        match self.make(&mut Random::new(0)) {
            NewObject::Agent(_, mind) => mind.look_in(State::Idle),
            NewObject::Structure(_, nature) => nature.look(),
        }
    }
}

/// An object that has no ID or location yet.
pub(super) enum NewObject {
    Agent(&'static Kind, Box<dyn AnyMind>),
    Structure(&'static Kind, Box<dyn AnyNature>),
}

/// Kinds are compared by name, as a tank has only one of each name.
impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// Whether `name` is one lower-case word, which a recording can hold unchanged.
const fn is_word(name: &str) -> bool {
    let mut rest = name.as_bytes();
    while let [b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-', tail @ ..] = rest {
        rest = tail;
    }
    rest.is_empty() && !name.is_empty()
}
