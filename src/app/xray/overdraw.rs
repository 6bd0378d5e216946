//! The page of overdraw: a heat map of how often each pixel is written.

use super::inspector::Inspector;
use super::panel::{Panel, Row, percent};
use super::stage::Picture;
use crate::gfx::{Color, Image};
use crate::ui::{counted, theme};

/// For 1, 2, 3... writes. Each is lighter than the one before, so the map reads without colour too.
const HEAT: [u32; 6] = [0x2448B8, 0x1C8098, 0x48B060, 0xF0A840, 0xFFD8A0, 0xFFFFFF];

pub fn picture(inspector: &Inspector) -> Picture {
    let (window, counts) = (inspector.list.window(), inspector.overdraw());
    let mut pixels_by_heat = [0; HEAT.len()];
    let map = Image::from_fn(window.width(), window.height(), |pos| {
        let count = counts[(pos.y * window.width() + pos.x) as usize] as usize;
        let Some(heat) = count.min(HEAT.len()).checked_sub(1) else { return Color::default() };
        pixels_by_heat[heat] += 1;
        Color::rgb(HEAT[heat])
    });

    let writes: u64 = counts.iter().copied().map(u64::from).sum();
    let mean = writes as f64 / window.area().max(1) as f64;
    let mut legend = vec![
        Row::title(theme::WARNING, format!("{} in all", counted(writes, "write"))),
        Row::note(format!("a mean of {mean:.2} to a pixel")),
    ];
    for (count, (color, pixels)) in (1..).zip(HEAT.into_iter().zip(pixels_by_heat)) {
        let name =
            counted(count as u64, "write") + if count == HEAT.len() { " or more" } else { "" };
        legend.push(Row::key(Color::rgb(color), name, percent(pixels, window.area())));
    }
    Picture { pixels: inspector.frame(), recolored: Some(map), legend }
}

pub fn draw(mut panel: Panel<'_, '_>, picture: &Picture) {
    panel.rows(&picture.legend);
    panel.remark(
        "Commands paint back to front, so an opaque write wastes all those before it. Click a \
         pixel to see who wrote it.",
    );
}
