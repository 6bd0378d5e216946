//! The tank from above, with the selected lobster and its destination marked.

use super::figures::{Figures, draw_ring, keep_figures};
use super::view::ViewMoment;
use crate::gfx::{Pos, Rect, Sprite};
use crate::lobsters::action::Action;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Announcement, Key, Look, Observer, Point};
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
    /// The topmost object that visibly covers `pos`, and where it is drawn.
    pub fn pick(&self, pos: Pos, camera: Camera, now: ViewMoment) -> Option<(Key, Point)> {
        self.figures.pick(pos, camera, now)
    }

    /// Draws the tank. An object that is `carried` is drawn on top, at the point given.
    pub fn draw(
        &self,
        ui: &mut Ui<'_, Action>,
        camera: Camera,
        now: ViewMoment,
        carried: Option<(Key, Point)>,
    ) {
        self.figures.draw(ui, camera, now, carried.map(|(key, _)| key));
        if let Some((key, point)) = carried
            && let Some((pose, facing)) = self.figures.pose(key, camera.zoom)
        {
            ui.list.sprite(camera.pixel(point), pose.facing(facing.x, facing.y));
            draw_ring(ui, camera.pixel(point), pose, theme::WARNING);
        }
    }

    /// Shows what a click at `pos` would add.
    pub fn draw_newcomer(ui: &mut Ui<'_, Action>, camera: Camera, pos: Pos, look: Look) {
        if let Some(sprite) = Sprite::named(look.sprite) {
            let pose = sprite.scaled(look.scale * camera.zoom);
            ui.list.sprite(pos, pose);
            draw_ring(ui, pos, pose, theme::WARNING);
        }
    }

    /// Rings the selected object, and dots the way to its destination.
    pub fn draw_selection(
        &self,
        ui: &mut Ui<'_, Action>,
        camera: Camera,
        now: ViewMoment,
        destination: Option<Point>,
    ) {
        const DOT_SPACING: i32 = 18;
        const MOST_DOTS: usize = 100;
        let Some((location, radius)) = self.figures.ring_selected(ui, camera, now) else { return };
        let Some(destination) = destination else { return };

        // Counted from the destination, the dots stay put while the lobster walks.
        let spacing = f64::from(ui.px(DOT_SPACING)) / camera.zoom;
        let reach = location.distance_to(destination) - f64::from(radius) / camera.zoom;
        let distances = (1..=MOST_DOTS).map(|dot| dot as f64 * spacing);
        for distance in distances.take_while(|&distance| distance < reach) {
            let dot = camera.pixel(destination.towards(location, distance));
            let rect = Rect::around(dot, ui.px(3), ui.px(3));
            ui.list.rounded(rect, ui.px(2), theme::INFO.faded(170));
        }
        let target = Rect::around(camera.pixel(destination), ui.px(18), ui.px(18));
        ui.list.outline(target, ui.px(9), ui.px(2), theme::INFO);
        ui.list.rounded(target.inset(ui.px(6)), ui.px(3), theme::INFO);
    }

    /// A speech bubble above an object.
    pub fn draw_remark(
        &self,
        ui: &mut Ui<'_, Action>,
        camera: Camera,
        now: ViewMoment,
        key: Key,
        text: &str,
    ) {
        let Some(location) = self.figures.location(key, now) else { return };
        let width = ui.width(Label::BODY, text) + ui.px(2 * theme::PAD);
        let height = ui.px(theme::ROW);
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
