//! What the scene holds besides the model. The controller changes it, and `views::draw` shows it.

use super::action::Tool;
use super::camera::Camera;
use super::model::{Announcement, Key, Point, Tank};
use super::views::{ViewMoment, Views};
use crate::Moment;
use crate::gfx::{Pos, Rect};
use crate::ui::{Layout, PanZoom, theme};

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

/// The left button is down on an object. The model learns of a drag only when it ends.
#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    /// From the point under the pointer to the object's centre.
    pub offset: Point,
    pub start: Pos,
    pub is_drag: bool,
}

#[derive(Default)]
pub struct SceneState {
    pub views: Views,
    pub framing: Framing,
    pub tool: Tool,
    /// The selected object's ID. A key would not do, as after a rewind it may be another object's.
    pub selected: Option<String>,
    pub press: Option<Press>,
    pub pan_zoom: PanZoom,
    /// Where something was last added, until the pointer moves on. No preview is drawn over it.
    pub added_at: Option<Pos>,
    /// The speed that was typed last, which clicks use too.
    pub speed: f64,
    /// The keyboard's cursor, which takes the mouse pointer's place until the mouse moves.
    pub cursor: Option<Pos>,
    pub shows_list: bool,
    pub shows_tools: bool,
}

/// Where each part goes. A part that is not shown has an empty rectangle.
pub struct TankLayout {
    /// The header, the side panel and the line of notes.
    pub bars: Layout,
    /// While the tank's view is switched off, the panes lie on top of this.
    pub tank: Rect,
    /// One for each pane that is attached.
    pub panes: Vec<Rect>,
}

impl SceneState {
    pub fn layout(&self, moment: &Moment<'_, Tank>) -> TankLayout {
        let (mut bars, scale) = (moment.layout(), moment.scale);
        let attached = self.views.panes.iter().filter(|pane| pane.is_attached());
        let shares: Vec<i32> = attached.map(|pane| pane.kind.share).collect();
        let has_panes = !shares.is_empty() && moment.has_bars && !moment.is_bare;
        if !self.shows_list && !self.shows_tools {
            bars.side = Rect::default();
            for rect in [&mut bars.world, &mut bars.notes] {
                *rect = Rect::new(rect.left(), rect.top(), moment.area.width(), rect.height());
            }
        }
        let (mut tank, mut strip) = (bars.world, bars.world);
        if has_panes && !self.views.is_tank_hidden {
            strip = tank.cut_bottom((tank.height() / 3).max(4 * theme::ROW * scale) + scale);
            strip.cut_top(scale);
        }
        let panes = if has_panes { columns(strip, &shares, scale) } else { Vec::new() };
        TankLayout { bars, tank, panes }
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
        let (selected, is_lagoon) = (self.selected_key(model), model.is_lagoon());
        let is_dragged = |press: &Press| press.is_drag && self.pointer(moment).is_some();
        let dragged = self.press.filter(is_dragged).map(|press| press.key);
        ViewMoment { tick, tween, is_running, selected, dragged, is_lagoon }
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
}

/// Rounds to whole units, so that recordings stay readable.
pub fn rounded(point: Point) -> Point {
    // Adding zero turns -0 into 0.
    Point::new(point.x.round() + 0.0, point.y.round() + 0.0)
}

/// Cuts `rect` into columns whose widths are as their `shares`.
pub fn columns(mut rect: Rect, shares: &[i32], gap: i32) -> Vec<Rect> {
    let column = |index: usize| {
        let room = rect.width() - gap * (shares.len() - index - 1) as i32;
        let column = rect.cut_left(room * shares[index] / shares[index..].iter().sum::<i32>());
        rect.cut_left(gap);
        column
    };
    (0..shares.len()).map(column).collect()
}
