//! Objects that stay where they are put.

use std::fmt::Debug;

use super::agent::Acquaintance;
use super::geometry::Circle;
use super::{Announcement, Key, Look, Observer, Point};

/// What an agent may come to a structure for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    Food,
    Shelter,
}

/// What sets one kind of structure apart.
#[allow(unused_variables)]
pub(super) trait Nature: CloneNature + Debug {
    fn look(&self) -> Look;

    /// Lets a tick pass.
    fn act(&mut self) {}

    /// What it is worth a walk for at present.
    fn offer(&self) -> Option<Need> {
        None
    }

    /// Gives up a mouthful, if it has one.
    fn bite(&mut self) -> bool {
        false
    }

    /// An agent has come to touch it.
    fn met(&mut self, other: Acquaintance) {}
}

/// Lets a boxed nature be cloned. Deriving `Clone` is enough to get it.
pub(super) trait CloneNature {
    fn boxed(&self) -> Box<dyn Nature>;
}

impl<T: Nature + Clone + 'static> CloneNature for T {
    fn boxed(&self) -> Box<dyn Nature> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Nature> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}

/// The factory for one kind of structure.
#[derive(Debug)]
pub(super) struct StructureKind {
    pub name: &'static str,
    pub label: &'static str,
    pub radius: f64,
    /// Whether collisions keep agents out of it.
    pub is_solid: bool,
    pub nature: fn() -> Box<dyn Nature>,
}

#[derive(Clone, Debug)]
pub(super) struct Structure {
    pub key: Key,
    pub kind: &'static StructureKind,
    pub nature: Box<dyn Nature>,
    location: Point,
    /// The look that observers were last told.
    shown: Look,
}

impl Structure {
    pub fn new(kind: &'static StructureKind, key: Key, location: Point) -> Self {
        let nature = (kind.nature)();
        Self { key, kind, shown: nature.look(), nature, location }
    }

    pub fn outline(&self) -> Circle {
        Circle { center: self.location, radius: self.kind.radius }
    }

    pub fn announcement<'a>(&self, id: &'a str) -> Announcement<'a> {
        Announcement {
            id,
            kind: self.kind.name,
            location: self.location,
            look: self.shown,
            state: None,
            facing: Point::EAST,
            destination: None,
        }
    }

    pub fn meet(&mut self, other: Acquaintance, observer: &mut impl Observer) {
        observer.objects_met(self.key, other.key);
        self.nature.met(other);
    }

    /// Structures act after the agents, so this also tells what those did to it.
    pub fn act(&mut self, observer: &mut impl Observer) {
        self.nature.act();
        let look = self.nature.look();
        if look != self.shown {
            self.shown = look;
            observer.sprite_changed(self.key, look);
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.nature)
    }
}
