//! What the scene holds besides the model. The controller changes it, and the panel draws it.

use std::time::Duration;

use super::action::Tool;
use super::camera::Camera;
use super::model::{Key, Point, Tank};
use super::rooms::Rooms;
use super::views::{Listing, ViewMoment, Views};
use crate::Moment;
use crate::gfx::Pos;

pub const ORDER_FIELDS: [&str; 3] = ["x", "y", "speed"];

/// What the main view shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Framing {
    /// The home area, or its middle if lobsters would otherwise be too small to make out.
    #[default]
    Legible,
    /// All of the home area.
    Whole,
    /// What the user has panned or zoomed to.
    Chosen(Camera),
}

/// A sleeper's answer to an order.
pub struct IgnoredOrder {
    pub by: Key,
    pub until: Duration,
}

/// An object that the mouse has picked up. The model learns of it only when it is set down.
#[derive(Clone, Copy)]
pub struct Carried {
    pub key: Key,
    /// From the point under the mouse to the object's centre.
    pub offset: Point,
    pub pointer: Pos,
}

pub struct SceneState {
    pub views: Views,
    pub framing: Framing,
    pub tool: Tool,
    pub selected: Option<Key>,
    pub carried: Option<Carried>,
    /// Where something was last added, until the mouse moves on.
    pub added_at: Option<Pos>,
    /// The speed that was typed last, which clicks use too.
    pub speed: f64,
    pub ignored_order: Option<IgnoredOrder>,
    /// The roster's first line.
    pub scroll: usize,
}

impl SceneState {
    pub fn new(views: Views) -> Self {
        Self {
            views,
            framing: Framing::default(),
            tool: Tool::default(),
            selected: None,
            carried: None,
            added_at: None,
            speed: 10.0,
            ignored_order: None,
            scroll: 0,
        }
    }

    pub fn rooms(&self, moment: &Moment<'_, Tank>) -> Rooms {
        Rooms::new(&self.views, self.selected_agent().is_some(), moment)
    }

    pub fn camera(&self, moment: &Moment<'_, Tank>) -> Camera {
        let rect = self.rooms(moment).main;
        let whole = Camera::fitting(moment.model.home_area(), rect);
        match self.framing {
            Framing::Legible => whole.legible(moment.scale),
            Framing::Whole => whole,
            Framing::Chosen(camera) => Camera { rect, ..camera },
        }
    }

    pub fn view_moment(&self, moment: &Moment<'_, Tank>) -> ViewMoment {
        let Moment { tick, tween, is_running, .. } = *moment;
        ViewMoment { tick, tween, is_running, selected: self.selected }
    }

    pub fn selection(&self) -> Option<&Listing> {
        self.views.roster.get(self.selected?)
    }

    pub fn selected_agent(&self) -> Option<&Listing> {
        self.selection().filter(|listing| listing.is_agent())
    }

    /// What the fields hold before anything is typed: where the selected lobster is going, or is.
    pub fn order_values(&self) -> Option<[String; 3]> {
        let listing = self.selected_agent()?;
        let Point { x, y } = whole(listing.destination.unwrap_or(listing.location));
        Some([x, y, self.speed].map(|value| value.to_string()))
    }

    /// The point under `pos`, if that is in the main view.
    pub fn point_at(&self, pos: Pos, moment: &Moment<'_, Tank>) -> Option<Point> {
        let camera = self.camera(moment);
        camera.rect.contains(pos).then(|| whole(camera.point(pos)))
    }

    /// Where what is carried would be set down. Outside the main view, it goes back.
    pub fn drop_point(&self, carried: Carried, moment: &Moment<'_, Tank>) -> Option<Point> {
        Some(whole(self.point_at(carried.pointer, moment)? + carried.offset))
    }
}

/// In whole units, so that recordings stay readable.
pub fn whole(point: Point) -> Point {
    // Adding zero turns -0 into 0.
    Point::new(point.x.round() + 0.0, point.y.round() + 0.0)
}
