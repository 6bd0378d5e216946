//! Follows the selected lobster, close up.

use super::Beat;
use super::figures::{Figures, keep_figures};
use crate::gfx::Rect;
use crate::lobsters::camera::Camera;
use crate::lobsters::{Key, Observer, Point};
use crate::ui::{Label, Ui, theme};

/// How many units the shorter side of the view spans.
const SPAN: f64 = 130.0;

#[derive(Default)]
pub struct Spotlight {
    figures: Figures,
}

impl Observer for Spotlight {
    keep_figures!();
}

impl Spotlight {
    /// Draws what is around `star`, and says whether any of it is on the move.
    pub fn draw<A: Copy + PartialEq>(
        &self,
        ui: &mut Ui<'_, A>,
        rect: Rect,
        beat: Beat,
        star: Option<Key>,
    ) -> bool {
        let Some(center) = star.and_then(|key| self.figures.location(key, beat)) else {
            ui.list.fill(rect, theme::WELL);
            ui.label(rect, Label::CAPTION.centered(), "Select a lobster");
            return false;
        };
        let zoom = (f64::from(rect.width().min(rect.height()).max(1)) / SPAN).min(4.0);
        self.figures.draw(ui.list, Camera { rect, center, zoom }, beat)
    }
}
