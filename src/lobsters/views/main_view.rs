//! The tank from above, with the selected lobster and its destination marked.

use super::Beat;
use super::figures::{Figures, keep_figures};
use crate::gfx::{Pos, Rect};
use crate::lobsters::camera::Camera;
use crate::lobsters::{Key, Observer, Point};
use crate::ui::{Label, Ui, theme};

#[derive(Default)]
pub struct MainView {
    figures: Figures,
    /// The last to sleep through an order, until the controller has had its say about it.
    pub ignored_by: Option<Key>,
}

impl Observer for MainView {
    keep_figures!();

    fn order_ignored(&mut self, key: Key) {
        self.ignored_by = Some(key);
    }
}

impl MainView {
    /// The topmost object that visibly covers `pos`.
    pub fn pick(&self, pos: Pos, camera: Camera, beat: Beat) -> Option<Key> {
        self.figures.pick(pos, camera, beat)
    }

    /// Draws the tank, and says whether anything in view is on the move.
    pub fn draw<A: Copy + PartialEq>(
        &self,
        ui: &mut Ui<'_, A>,
        camera: Camera,
        beat: Beat,
    ) -> bool {
        self.figures.draw(ui.list, camera, beat)
    }

    /// Rings an object, and dots the way to its destination.
    pub fn draw_selection<A: Copy + PartialEq>(
        &self,
        ui: &mut Ui<'_, A>,
        camera: Camera,
        beat: Beat,
        key: Key,
        destination: Option<Point>,
    ) {
        const DOT_SPACING: i32 = 18;
        const MOST_DOTS: usize = 100;
        let Some(location) = self.figures.location(key, beat) else { return };
        let radius = camera.pixels(72.0).max(ui.px(8));
        ui.list.outline(
            Rect::around(camera.pixel(location), 2 * radius, 2 * radius),
            radius,
            ui.px(2),
            theme::INFO,
        );
        let Some(destination) = destination else { return };

        // Counted from the destination, the dots stay put while the lobster walks.
        let (way, spacing) = (location - destination, f64::from(ui.px(DOT_SPACING)) / camera.zoom);
        let reach = way.length() - f64::from(radius) / camera.zoom;
        for distance in (1..=MOST_DOTS).map(|dot| dot as f64 * spacing).take_while(|&at| at < reach)
        {
            let dot = camera.pixel(destination + way * (distance / way.length()));
            ui.list.rounded(
                Rect::around(dot, ui.px(3), ui.px(3)),
                ui.px(2),
                theme::INFO.faded(170),
            );
        }
        let target = camera.pixel(destination);
        ui.list.outline(
            Rect::around(target, ui.px(18), ui.px(18)),
            ui.px(9),
            ui.px(2),
            theme::INFO,
        );
        ui.list.rounded(Rect::around(target, ui.px(6), ui.px(6)), ui.px(3), theme::INFO);
    }

    /// A speech bubble above an object.
    pub fn draw_remark<A: Copy + PartialEq>(
        &self,
        ui: &mut Ui<'_, A>,
        camera: Camera,
        beat: Beat,
        key: Key,
        text: &str,
    ) {
        let Some(location) = self.figures.location(key, beat) else { return };
        let (width, height) =
            (ui.width(Label::BODY, text) + ui.px(2 * theme::PAD), ui.px(theme::ROW));
        let above = camera.pixel(location) - Pos::new(0, camera.pixels(72.0) + height * 2 / 3);
        let room = camera.rect.padded(width / 2, height / 2);
        let center = Pos::new(
            above.x.clamp(room.left(), room.right()),
            above.y.clamp(room.top(), room.bottom()),
        );
        let bubble = Rect::around(center, width, height);
        ui.list.rounded(bubble, height, theme::TEXT);
        ui.label(bubble, Label::BODY.colored(theme::WELL).centered(), text);
    }
}
