//! Follows the selected object, close up.

use super::figures::{Figures, keep_figures};
use super::sprite_frames::length;
use super::view::{View, ViewMoment};
use crate::gfx::Rect;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Announcement, Key, Look, Observer, Point};
use crate::ui::{Label, Ui};

/// How many units the shorter side of the view spans at least: a lobster and its ring.
const LEAST_SPAN: f64 = 160.0;

#[derive(Default)]
pub struct Spotlight {
    figures: Figures,
}

impl Observer for Spotlight {
    keep_figures!();
}

impl View for Spotlight {
    fn draw(&self, ui: &mut Ui<'_, impl Copy + PartialEq>, rect: Rect, now: ViewMoment) {
        let Some((key, center)) =
            now.selected.and_then(|key| Some((key, self.figures.location(key, now)?)))
        else {
            return ui.label(rect, Label::CAPTION.centered(), "Select a lobster");
        };
        let length = self.figures.pose(key, 1.0).map_or(0, |(pose, _)| length(pose));
        let span = LEAST_SPAN.max(f64::from(length) * 1.2);
        let zoom = (f64::from(rect.width().min(rect.height()).max(1)) / span).min(4.0);
        let camera = Camera { rect, center, zoom };
        self.figures.draw(ui, camera, now, None);
        self.figures.ring_selected(ui, camera, now);
    }
}
