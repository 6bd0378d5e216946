//! What the scene holds besides the model. The controller changes it, and `views::draw` shows it.

use super::action::Tool;
use super::camera::Camera;
use super::model::{Announcement, Key, Point, Tank};
use super::views::{TankLayout, ViewMoment, Views};
use crate::Moment;
use crate::gfx::Pos;

pub const ORDER_FIELDS: [&str; 3] = ["x", "y", "speed"];

/// Which part of the sea bed is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Framing {
    /// The home area, or its middle if lobsters would otherwise be too small to make out.
    #[default]
    Automatic,
    /// All of the home area.
    Whole,
    /// What the user has panned or zoomed to.
    Chosen(Camera),
}

/// An object that the user has picked up. The model learns of it only when it is set down.
#[derive(Clone, Copy)]
pub struct Carried {
    pub key: Key,
    /// From the point under the pointer to the object's centre.
    pub offset: Point,
}

#[derive(Default)]
pub struct SceneState {
    pub views: Views,
    pub framing: Framing,
    pub tool: Tool,
    /// The selected object's ID. A key would not do, as after a rewind it may be another object's.
    pub selected: Option<String>,
    pub carried: Option<Carried>,
    /// Where something was last added. No preview is drawn over it until the mouse moves on.
    pub added_at: Option<Pos>,
    /// The speed that was typed last, which clicks use too.
    pub speed: f64,
}

impl SceneState {
    pub fn layout(&self, moment: &Moment<'_, Tank>) -> TankLayout {
        TankLayout::new(&self.views, self.selected_agent(moment.model).is_some(), moment)
    }

    pub fn camera(&self, moment: &Moment<'_, Tank>) -> Camera {
        let rect = self.layout(moment).tank;
        let whole = Camera::fitting(moment.model.home_area, rect);
        match self.framing {
            Framing::Automatic => whole.close_enough(moment.scale),
            Framing::Whole => whole,
            Framing::Chosen(camera) => Camera { rect, ..camera },
        }
    }

    pub fn view_moment(&self, moment: &Moment<'_, Tank>) -> ViewMoment {
        let Moment { tick, tween, is_running, model, .. } = *moment;
        ViewMoment { tick, tween, is_running, selected: self.selected_key(model) }
    }

    pub fn selected_key(&self, tank: &Tank) -> Option<Key> {
        tank.key_of(self.selected.as_ref()?)
    }

    pub fn selection<'t>(&self, tank: &'t Tank) -> Option<Announcement<'t>> {
        tank.object(self.selected_key(tank)?)
    }

    pub fn selected_agent<'t>(&self, tank: &'t Tank) -> Option<Announcement<'t>> {
        self.selection(tank).filter(Announcement::is_agent)
    }

    /// What the fields hold before anything is typed: where the selected lobster is going, or is.
    pub fn order_values(&self, tank: &Tank) -> Option<[String; 3]> {
        let agent = self.selected_agent(tank)?;
        let Point { x, y } = rounded(agent.destination.unwrap_or(agent.location));
        Some([x, y, self.speed].map(|value| value.to_string()))
    }

    /// The point of the sea bed under `pos`, if that is in the tank view.
    pub fn point_at(&self, pos: Pos, moment: &Moment<'_, Tank>) -> Option<Point> {
        let camera = self.camera(moment);
        camera.rect.contains(pos).then(|| rounded(camera.point(pos)))
    }
}

/// Rounds to whole units, so that recordings stay readable.
pub fn rounded(point: Point) -> Point {
    // Adding zero turns -0 into 0.
    Point::new(point.x.round() + 0.0, point.y.round() + 0.0)
}
