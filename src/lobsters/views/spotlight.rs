//! The spotlight: a second `TankView`, which follows the selected object close up.

use super::markers;
use super::pane::{AnyView, ViewKind, ViewMoment};
use super::sprite_frames::length;
use super::tank_view::TankView;
use crate::gfx::Rect;
use crate::lobsters::action::Action;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::Tank;
use crate::ui::{Label, Ui};

pub const SPOTLIGHT: ViewKind =
    ViewKind { title: "Spotlight", share: 1, make: || Box::new(TankView::default()) };

/// How many units the shorter side of the view spans at least: a lobster and its ring.
const LEAST_SPAN: f64 = 160.0;

impl AnyView for TankView {
    fn draw(&self, ui: &mut Ui<'_, Action>, rect: Rect, now: ViewMoment, _: &Tank) {
        let Some((key, center)) =
            now.selected.and_then(|key| Some((key, self.location(key, now)?)))
        else {
            return ui.label(rect, Label::CAPTION.centered(), "Select a lobster");
        };
        let length = self.pose(key, 1.0).map_or(0, length);
        let span = LEAST_SPAN.max(f64::from(length) * 1.2);
        let zoom = (f64::from(rect.width().min(rect.height()).max(1)) / span).min(4.0);
        let camera = Camera { rect, center, zoom };
        self.draw_objects(ui, camera, now, None);
        markers::ring_object(self, ui, camera, now, key);
    }
}
