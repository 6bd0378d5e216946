//! Objects that stay where they are put. A structure's `Nature` is what differs between kinds.

use std::fmt::Debug;

use super::geometry::{Circle, Point};
use super::kind::Kind;
use super::look::Look;
use super::objects::Key;
use super::observer::{Acquaintance, Announcement, Observer};

/// What an agent may come to a structure for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    /// Something to eat.
    Food,
    /// Somewhere to rest.
    Shelter,
    /// Something to eat that is worth hurrying for.
    Treat,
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

    /// The need that it can meet at present.
    fn offer(&self) -> Option<Need> {
        None
    }

    /// Gives an agent one tick's worth of food or shelter, and says whether it could.
    fn serve(&mut self) -> bool {
        self.offer().is_some()
    }

    /// Whether it is used up. The tank then removes it at the end of the tick.
    fn is_gone(&self) -> bool {
        false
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

/// The largest structure sets the size of the grid's cells, so a huge one would put all the rest
/// in one cell.
const MAX_RADIUS: f64 = 1000.0;

#[derive(Clone, Debug)]
pub(super) struct Structure {
    pub key: Key,
    pub nature: Box<dyn AnyNature>,
    pub outline: Circle,
    pub is_solid: bool,
    /// Whether it has been dragged elsewhere, perhaps away from an agent that was eating it.
    pub has_moved: bool,
    kind: &'static Kind,
    /// What observers were last told.
    look: Look,
    condition: &'static str,
}

impl Structure {
    pub fn new(kind: &'static Kind, nature: Box<dyn AnyNature>, key: Key, center: Point) -> Self {
        let radius = if nature.radius() > 0.0 { nature.radius().min(MAX_RADIUS) } else { 0.0 };
        Self {
            key,
            outline: Circle { center, radius },
            is_solid: nature.is_solid(),
            has_moved: false,
            kind,
            look: nature.look(),
            condition: nature.condition(),
            nature,
        }
    }

    pub fn announcement<'a>(&self, id: &'a str) -> Announcement<'a> {
        Announcement {
            id,
            kind: self.kind.name,
            label: self.kind.label,
            location: self.outline.center,
            look: self.look,
            state: None,
            condition: Some(self.condition),
            facing: Point::EAST,
            destination: None,
            profile: None,
        }
    }

    pub fn acquaintance(&self) -> Acquaintance {
        let location = self.outline.center;
        Acquaintance { key: self.key, kind: self.kind.name, location, is_agent: false }
    }

    pub fn put(&mut self, location: Point, observer: &mut impl Observer) {
        if location != self.outline.center {
            self.outline.center = location;
            self.has_moved = true;
            observer.object_put(self.key, location);
        }
    }

    pub fn meet(&mut self, other: Acquaintance, observer: &mut impl Observer) {
        observer.objects_met(self.key, other.key);
        self.nature.met(other);
    }

    /// Structures act after the agents, so this also reports what the agents did to this one.
    pub fn act(&mut self, observer: &mut impl Observer) {
        self.nature.act();
        let look = self.nature.look();
        if look != self.look {
            self.look = look;
            observer.sprite_changed(self.key, look);
        }
        let condition = self.nature.condition();
        if condition != self.condition {
            self.condition = condition;
            observer.condition_changed(self.key, condition);
        }
    }
}
