//! Follows the selected lobster, close up.

use super::figures::{Figures, keep_figures};
use super::view::{View, ViewMoment};
use crate::gfx::Rect;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Announcement, Key, Look, Observer, Point};
use crate::ui::{Label, Ui};

/// How many units the shorter side of the view spans: a lobster and its ring.
const SPAN: f64 = 160.0;

#[derive(Default)]
pub struct Spotlight {
    figures: Figures,
}

impl Observer for Spotlight {
    keep_figures!();
}

impl View for Spotlight {
    fn draw(&self, ui: &mut Ui<'_, impl Copy + PartialEq>, rect: Rect, now: ViewMoment) {
        let Some(center) = now.selected.and_then(|key| self.figures.location(key, now)) else {
            return ui.label(rect, Label::CAPTION.centered(), "Select a lobster");
        };
        let zoom = (f64::from(rect.width().min(rect.height()).max(1)) / SPAN).min(4.0);
        let camera = Camera { rect, center, zoom };
        self.figures.draw(ui, camera, now, None);
        self.figures.ring_selected(ui, camera, now);
    }
}
