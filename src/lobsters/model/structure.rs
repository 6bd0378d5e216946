//! Objects that stay where they are put.

use super::acquaintance::Acquaintance;
use super::directory::Key;
use super::geometry::{Circle, Point};
use super::look::Look;
use super::nature::AnyNature;
use super::observer::{Announcement, Observer};

/// The grid of structures suits the largest, so one far larger would hide the rest in one cell.
const MAX_RADIUS: f64 = 1000.0;

#[derive(Clone, Debug)]
pub(super) struct Structure {
    pub key: Key,
    pub nature: Box<dyn AnyNature>,
    pub outline: Circle,
    pub is_solid: bool,
    /// Whether it has been put somewhere else, which may have left its users behind.
    pub has_moved: bool,
    kind: &'static str,
    label: &'static str,
    /// What observers were last told.
    look: Look,
    condition: &'static str,
}

impl Structure {
    pub fn new(
        kind: &'static str,
        label: &'static str,
        nature: Box<dyn AnyNature>,
        key: Key,
        location: Point,
    ) -> Self {
        let radius = if nature.radius() > 0.0 { nature.radius().min(MAX_RADIUS) } else { 0.0 };
        Self {
            key,
            outline: Circle { center: location, radius },
            is_solid: nature.is_solid(),
            has_moved: false,
            kind,
            label,
            look: nature.look(),
            condition: nature.condition(),
            nature,
        }
    }

    pub fn announcement<'a>(&self, id: &'a str) -> Announcement<'a> {
        Announcement {
            id,
            kind: self.kind,
            label: self.label,
            location: self.outline.center,
            look: self.look,
            state: None,
            condition: Some(self.condition),
            facing: Point::EAST,
            destination: None,
        }
    }

    pub fn acquaintance(&self) -> Acquaintance {
        let location = self.outline.center;
        Acquaintance { key: self.key, kind: self.kind, location, is_agent: false }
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

    /// Structures act after the agents, so this also tells what those did to it.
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

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.nature)
    }
}
