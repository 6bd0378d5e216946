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

/// An object that the user is dragging. The model learns of it only when it is set down.
#[derive(Clone, Copy)]
pub struct Dragged {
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
    pub dragged: Option<Dragged>,
    /// Where something was last added, until the pointer moves on. No preview is drawn over it.
    pub added_at: Option<Pos>,
    /// The speed that was typed last, which clicks use too.
    pub speed: f64,
    /// The keyboard's cursor, which takes the mouse pointer's place until the mouse moves.
    pub cursor: Option<Pos>,
    pub shows_list: bool,
    pub shows_tools: bool,
}

impl SceneState {
    pub fn layout(&self, moment: &Moment<'_, Tank>) -> TankLayout {
        TankLayout::new(&self.views, self.shows_list || self.shows_tools, moment)
    }

    pub fn whole_tank(&self, moment: &Moment<'_, Tank>) -> Camera {
        Camera::fitting(moment.model.home_area, self.layout(moment).tank)
    }

    pub fn camera(&self, moment: &Moment<'_, Tank>) -> Camera {
        let whole = self.whole_tank(moment);
        match self.framing {
            Framing::Automatic => whole.close_enough(moment.scale),
            Framing::Whole => whole,
            Framing::Chosen(camera) => Camera { rect: whole.rect, ..camera },
        }
    }

    /// Takes a camera that the user has moved. Zooming out ends with everything in view.
    pub fn set_camera(&mut self, mut camera: Camera, moment: &Moment<'_, Tank>) {
        const MARGIN: f64 = 0.75;
        let before = self.camera(moment);
        if camera.zoom < before.zoom {
            let all = Camera::fitting(moment.model.extent(), camera.rect);
            if camera.zoom < all.zoom * MARGIN {
                camera = Camera { zoom: before.zoom.min(all.zoom * MARGIN), ..all };
            }
        }
        self.framing = Framing::Chosen(camera);
    }

    /// The keyboard's cursor or else the mouse pointer, if it is over the tank.
    pub fn pointer(&self, moment: &Moment<'_, Tank>) -> Option<Pos> {
        self.cursor.or(moment.pointer).filter(|&pos| self.layout(moment).tank.contains(pos))
    }

    pub fn view_moment(&self, moment: &Moment<'_, Tank>) -> ViewMoment {
        let Moment { tick, tween, is_running, model, .. } = *moment;
        ViewMoment {
            tick,
            tween,
            is_running,
            selected: self.selected_key(model),
            is_lagoon: model.is_lagoon(),
        }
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
