//! Ways to show pixels that several pages share.

use std::rc::Rc;

use super::action::Action;
use crate::gfx::internal::Image;
use crate::gfx::{Color, Grid, Pos, Rect};
use crate::ui::{self, Label, Ui, theme};

pub fn grey(level: u8) -> Color {
    Color::rgb(u32::from(level) * 0x010101)
}

/// The usual sign for "nothing here".
pub fn draw_checkers(ui: &mut Ui<'_, Action>, rect: Rect) {
    let clip = ui.list.set_clip(rect);
    ui.list.fill(rect, theme::PANEL);
    let grid = Grid::covering(rect, ui.px(6), theme::RAISED);
    for (index, row) in ui.list.cells(grid).chunks_mut(grid.words_per_row().max(1)).enumerate() {
        row.fill(0x5555_5555_5555_5555 << (index % 2));
    }
    ui.list.set_clip(clip);
}

/// `part` of `image`, with each pixel a square of `pitch`. Large ones get lines between them.
pub fn magnified(image: &Image, part: Rect, pitch: i32) -> Image {
    Image::from_fn(part.width() * pitch, part.height() * pitch, |pos| {
        let color = image.get(part.corner() + Pos::new(pos.x / pitch, pos.y / pitch));
        let is_line = pitch >= 7 && (pos.x % pitch).max(pos.y % pitch) == pitch - 1;
        if is_line { grey(110).faded(70).over(color) } else { color }
    })
}

/// Draws `part` of `image` magnified, with its top-left pixel at `corner`.
pub fn draw_magnified(ui: &mut Ui<'_, Action>, corner: Pos, image: &Image, part: Rect, pitch: i32) {
    let picture = magnified(image, part, pitch);
    draw_checkers(ui, picture.rect().moved(corner));
    ui.list.image(corner, &Rc::new(picture));
}

/// One line of a legend: a colour, what it stands for, and a figure at the right.
pub fn draw_key(ui: &mut Ui<'_, Action>, mut line: Rect, color: Color, name: &str, figure: &str) {
    ui.list.rounded(line.cut_left(ui.px(22)).padded(0, ui.px(2)), ui.px(3), color);
    line.cut_left(ui.px(theme::PAD));
    ui.label(line.cut_right(ui.width(Label::CAPTION, figure)), Label::CAPTION, figure);
    ui.label(line, Label::CAPTION.colored(theme::TEXT), name);
}

/// A remark at the top of `room`, cut off it. It is left out unless all of it fits.
pub fn draw_remark(ui: &mut Ui<'_, Action>, room: &mut Rect, text: &str) {
    let gap = ui.px(theme::PAD);
    if gap + ui.paragraph_height(room.width(), Label::CAPTION, text) <= room.height() {
        room.cut_top(gap);
        ui.paragraph(room, Label::CAPTION, text);
    }
}

/// `part` as a share of `whole`.
pub fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

/// The X-ray counts in `usize`.
pub fn counted(count: usize, noun: &str) -> String {
    ui::counted(count as u64, noun)
}
