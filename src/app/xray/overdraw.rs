//! The heat map of how often each pixel is written.

use super::Action;
use super::inspector::FrameInspector;
use crate::gfx::internal::Image;
use crate::gfx::{Color, Rect};
use crate::ui::{Label, Ui, theme};

/// For 1, 2, 3... writes. Each is lighter than the one before, so the map reads without colour too.
const HEAT: [Color; 6] = [
    Color::rgb(0x141A3C),
    Color::rgb(0x3B3486),
    Color::rgb(0x92409A),
    Color::rgb(0xE0607A),
    Color::rgb(0xFCA05C),
    Color::rgb(0xFFF2B0),
];

pub fn heat_map(inspector: &mut FrameInspector) -> Image {
    let (counts, rect) = (inspector.overdraw(), inspector.frame().rect());
    Image::from_fn(rect.width(), rect.height(), |pos| {
        match counts[(pos.y * rect.width() + pos.x) as usize] {
            0 => Color::default(),
            count => HEAT[(count as usize).min(HEAT.len()) - 1],
        }
    })
}

pub fn draw_legend(ui: &mut Ui<'_, Action>, mut room: Rect) {
    ui.label(room.cut_top(ui.px(theme::ROW - 2)), Label::BODY, "Writes to each pixel");
    for (count, color) in (1..).zip(HEAT) {
        let mut line = room.cut_top(ui.px(20));
        ui.list.rounded(line.cut_left(ui.px(32)).inset(ui.px(2)), ui.px(3), color);
        line.cut_left(ui.px(theme::PAD));
        ui.label(
            line,
            Label::BODY,
            &format!("{count}{}", if count == HEAT.len() { " or more" } else { "" }),
        );
    }
    room.cut_top(ui.px(theme::PAD));
    ui.paragraph(&mut room, Label::CAPTION, "Commands paint back to front, so all but a pixel's last opaque write is wasted. Click a pixel to see who wrote it.");
}
