//! The heat map of how often each pixel is written.

use super::action::Action;
use super::pictures::{counted, draw_key, draw_remark, percent};
use crate::gfx::internal::Image;
use crate::gfx::{Color, Rect};
use crate::ui::{Label, Ui, theme};

/// For 1, 2, 3... writes. Each is lighter than the one before, so the map reads without colour too.
const HEAT: [Color; 6] = [
    Color::rgb(0x2448B8),
    Color::rgb(0x1C8098),
    Color::rgb(0x48B060),
    Color::rgb(0xF0A840),
    Color::rgb(0xFFD8A0),
    Color::rgb(0xFFFFFF),
];

/// The writes to a frame, added up.
#[derive(Default)]
pub struct Tally {
    pixels: usize,
    writes: usize,
    /// How many pixels have each colour of the map.
    by_heat: [usize; HEAT.len()],
}

/// The map of a frame of this size, and its tally. `counts` are in reading order.
pub fn heat_map(rect: Rect, counts: &[u32]) -> (Image, Tally) {
    let mut tally = Tally { pixels: rect.area(), ..Tally::default() };
    let map = Image::from_fn(rect.width(), rect.height(), |pos| {
        let count = counts[(pos.y * rect.width() + pos.x) as usize] as usize;
        let Some(heat) = count.min(HEAT.len()).checked_sub(1) else { return Color::default() };
        tally.writes += count;
        tally.by_heat[heat] += 1;
        HEAT[heat]
    });
    (map, tally)
}

pub fn draw_legend(ui: &mut Ui<'_, Action>, mut room: Rect, tally: &Tally) {
    let total = format!("{} in all", counted(tally.writes, "write"));
    ui.label(room.cut_top(ui.px(17)), Label::BODY.colored(theme::WARNING), &total);
    let mean = tally.writes as f64 / tally.pixels.max(1) as f64;
    ui.label(room.cut_top(ui.px(17)), Label::CAPTION, &format!("a mean of {mean:.2} to a pixel"));
    room.cut_top(ui.px(theme::GAP));
    for (count, (color, pixels)) in (1..).zip(HEAT.into_iter().zip(tally.by_heat)) {
        let name = counted(count, "write") + if count == HEAT.len() { " or more" } else { "" };
        draw_key(ui, room.cut_top(ui.px(18)), color, &name, &percent(pixels, tally.pixels));
    }
    let remark = "Commands paint back to front, so an opaque write wastes all those before it. \
        Click a pixel to see who wrote it.";
    draw_remark(ui, &mut room, remark);
}
