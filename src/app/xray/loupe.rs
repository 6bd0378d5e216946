//! The strip beneath the picture: the loupe and the zoom. Having a place of its own, the loupe can
//! hide nothing.

use super::action::Action;
use super::camera::Camera;
use super::pictures::draw_magnified;
use crate::gfx::internal::Image;
use crate::gfx::{Pos, Rect};
use crate::ui::{Button, Label, Ui, grouped, theme};

/// Draws the pixels round `focus`, and beside them its place and value.
pub fn draw(ui: &mut Ui<'_, Action>, mut room: Rect, image: &Image, focus: Option<Pos>) {
    let Some(focus) = focus else {
        let hint = "Point at a pixel to see its value. The wheel zooms, and a drag pans.";
        let height = ui.paragraph_height(room.width(), Label::CAPTION, hint);
        return ui.paragraph(&mut room.centered(room.width(), height), Label::CAPTION, hint);
    };
    // An odd number of pixels has a middle one.
    let pitch = ui.px(8);
    let count = (room.height() / pitch - 1).max(0) | 1;
    let grid = room.cut_left(count * pitch).centered(count * pitch, count * pitch);
    draw_magnified(ui, grid.corner(), image, Rect::around(focus, count, count), pitch);
    ui.list.outline(grid.inset(count / 2 * pitch - ui.px(2)), 0, ui.px(2), theme::INFO);

    room.cut_left(ui.px(theme::PAD));
    let label = if room.width() < ui.px(160) { Label::CAPTION } else { Label::BODY };
    let mut lines = room.centered(room.width(), ui.px(3 * 18));
    let index = grouped((focus.y * image.rect().width() + focus.x) as u64);
    for text in [
        format!("x {}, y {}", focus.x, focus.y),
        format!("index {index}"),
        format!("0x{:08X}", image.get(focus).0),
    ] {
        ui.label(lines.cut_top(ui.px(18)), label.colored(theme::TEXT), &text);
    }
}

/// Draws the buttons that zoom at the right of `strip`, and cuts them off it.
pub fn draw_zoom(ui: &mut Ui<'_, Action>, strip: &mut Rect, camera: Camera) {
    let column = strip.cut_right(ui.px(if strip.width() < ui.px(360) { 72 } else { 116 }));
    strip.cut_right(ui.px(theme::PAD));
    let mut rows = column.centered(column.width(), ui.px(2 * theme::ROW + theme::GAP));
    let (closer, further) = (Button::new("+", Action::Zoom(1)), Button::new("−", Action::Zoom(-1)));
    let buttons = [further.enabled(!camera.is_fitted()), closer.enabled(camera.can_zoom_in())];
    ui.buttons(rows.cut_top(ui.px(theme::ROW)), &buttons.map(|button| button.hinted("")));

    let mut line = rows.cut_bottom(ui.px(theme::ROW));
    let fit = Button::new("Fit", Action::Fit).enabled(!camera.is_fitted());
    ui.button(line.cut_right((line.width() - ui.px(theme::GAP)) / 2), fit);
    let zoom = camera.zoom();
    let text = if zoom < 1.0 { format!("{:.0}%", 100.0 * zoom) } else { format!("{zoom}×") };
    ui.label(line, Label::CAPTION.centered(), &text);
}
