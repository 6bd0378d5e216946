//! The markers that are drawn over the tank: rings, a route, a preview and a speech bubble.

use super::tank_view::length;
use crate::gfx::{Color, Pos, Pose, Rect, Sprite};
use crate::lobsters::action::Action;
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Look, Point};
use crate::ui::{Label, Ui, theme};

/// Draws a ring that holds an upright pose, and returns its radius.
pub fn draw_ring(ui: &mut Ui<'_, Action>, center: Pos, pose: Pose, color: Color) -> i32 {
    let radius = (length(pose) * 11 / 20).max(ui.px(8));
    ui.list.outline(Rect::around(center, 2 * radius, 2 * radius), radius, ui.px(2), color);
    radius
}

/// Shows an object that is about to be added or set down at `pos`.
pub fn draw_preview(ui: &mut Ui<'_, Action>, pos: Pos, look: Look, facing: Point, zoom: f64) {
    if let Some(sprite) = Sprite::named(look.sprite) {
        let pose = sprite.scaled(look.scale * zoom).hue_turned(look.hue);
        ui.list.sprite(pos, pose.facing(facing.x, facing.y));
        draw_ring(ui, pos, pose, theme::WARNING);
    }
}

/// Dots the straight line from `start` to `destination`.
pub fn draw_route(ui: &mut Ui<'_, Action>, camera: Camera, start: Point, destination: Point) {
    const DOT_SPACING: i32 = 18;
    const MOST_DOTS: usize = 100;
    // Counted from the destination, the dots stay put while the lobster walks.
    let spacing = f64::from(ui.px(DOT_SPACING)) / camera.zoom;
    let distances = (1..=MOST_DOTS).map(|dot| dot as f64 * spacing);
    for distance in distances.take_while(|&distance| distance < start.distance_to(destination)) {
        let dot = camera.pixel(destination.towards(start, distance));
        let rect = Rect::around(dot, ui.px(3), ui.px(3));
        ui.list.rounded(rect, ui.px(2), theme::INFO.faded(170));
    }
    draw_target(ui, camera.pixel(destination), theme::INFO);
}

/// A dot in a ring.
pub fn draw_target(ui: &mut Ui<'_, Action>, center: Pos, color: Color) {
    let target = Rect::around(center, ui.px(18), ui.px(18));
    ui.list.outline(target, ui.px(9), ui.px(2), color);
    ui.list.rounded(target.inset(ui.px(6)), ui.px(3), color);
}

/// So many ticks as a time at normal speed, such as "5 min".
pub fn duration(ticks: u64) -> String {
    match ticks / 10 {
        seconds @ ..120 => format!("{seconds} s"),
        seconds @ ..7200 => format!("{} min", seconds / 60),
        seconds => format!("{} h", seconds / 3600),
    }
}

/// A speech bubble above the object at `location`.
pub fn draw_remark(ui: &mut Ui<'_, Action>, camera: Camera, location: Point, text: &str) {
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
