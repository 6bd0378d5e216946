//! The stage, where a page's picture is drawn through the camera, and the loupe beneath it.

use super::action::Action;
use super::camera::Camera;
use super::panel::{Row, hex};
use crate::gfx::{Color, Grid, Image, Pos, Rect, Scaling};
use crate::ui::{Button, Label, Ui, grouped, theme};

/// The greatest zoom, in the theme's pixels. At that, each pixel has room for its value.
pub const MOST_ZOOM: i32 = 64;

const GRID: Color = Color::rgb(0x6E6E6E).faded(70);

/// What a page shows. It is made again only when the page or the slider moves.
#[derive(Default)]
pub struct Picture {
    /// What the loupe reads.
    pub pixels: Image,
    /// What the stage shows instead, if anything.
    pub recolored: Option<Image>,
    /// What the panel says about it.
    pub legend: Vec<Row>,
}

impl Picture {
    pub fn draw(&self, ui: &mut Ui<'_, Action>, camera: Camera) {
        draw_pixels(ui, self.recolored.as_ref().unwrap_or(&self.pixels), camera);
        if camera.zoom() < f64::from(ui.px(MOST_ZOOM)) {
            return;
        }
        for pixel in camera.in_view().blocks(1) {
            let mut lines = camera.to_screen(pixel).centered(ui.px(42), ui.px(4 * 13 + 2));
            ui.list.rounded(lines, ui.px(theme::RADIUS), theme::WELL.faded(120));
            for (name, level) in "RGBA".chars().zip(self.pixels.get(pixel.corner()).channels()) {
                let label = Label::CAPTION.colored(theme::TEXT).centered();
                ui.label(lines.cut_top(ui.px(13)), label, &format!("{name} {level}"));
            }
        }
    }

    /// Draws the pixels round `focus`, and beside them its place and value.
    pub fn draw_loupe(&self, ui: &mut Ui<'_, Action>, mut room: Rect, focus: Option<Pos>) {
        let Some(focus @ Pos { x, y }) = focus else {
            let hint = "Point at a pixel to see its value. The wheel zooms, and a drag pans.";
            let height = ui.paragraph_height(room.width(), Label::CAPTION, hint);
            return ui.paragraph(&mut room.centered(room.width(), height), Label::CAPTION, hint);
        };
        // An odd number of pixels has a middle one.
        let pitch = ui.px(8);
        let count = (room.height() / pitch - 1).max(0) | 1;
        let grid = room.cut_left(count * pitch).centered(count * pitch, count * pitch);
        draw_fitted(ui, &self.pixels.cropped(Rect::around(focus, count, count)), grid);
        ui.list.outline(grid.inset(count / 2 * pitch - ui.px(2)), 0, ui.px(2), theme::INFO);

        room.cut_left(ui.px(theme::PAD));
        let mut lines = room.centered(room.width(), ui.px(3 * 18));
        let index = grouped((y * self.pixels.rect().width() + x) as u64);
        for text in [format!("x {x}, y {y}"), format!("index {index}"), hex(self.pixels.get(focus))]
        {
            let label = if room.width() < ui.px(160) { Label::CAPTION } else { Label::BODY };
            ui.label(lines.cut_top(ui.px(18)), label.colored(theme::TEXT), &text);
        }
    }
}

/// Draws the zoom and its buttons.
pub fn draw_zoom(ui: &mut Ui<'_, Action>, room: Rect, camera: Camera) {
    let mut rows = room.centered(room.width(), ui.px(2 * theme::ROW + theme::GAP));
    let zoom = camera.zoom();
    let text = if zoom < 1.0 { format!("{:.0}%", 100.0 * zoom) } else { format!("{zoom}×") };
    ui.stepper(rows.cut_top(ui.px(theme::ROW)), &text, Action::Zoom(-1), Action::Zoom(1));
    let fit = Button::new("Fit", Action::Fit).enabled(!camera.is_fitted());
    ui.button(rows.cut_bottom(ui.px(theme::ROW)), fit);
}

pub fn grey(level: u8) -> Color {
    Color::rgb(u32::from(level) * 0x010101)
}

/// Draws `image` in the middle of `room`, as large as fits.
pub fn draw_fitted(ui: &mut Ui<'_, Action>, image: &Image, room: Rect) {
    draw_pixels(ui, image, Camera::default().placed(room, image.rect(), ui.px(MOST_ZOOM)));
}

/// Draws `image` on a chequerboard, which shows what is transparent. Large pixels get a grid.
fn draw_pixels(ui: &mut Ui<'_, Action>, image: &Image, camera: Camera) {
    let (covered, in_view) = (camera.covered(), camera.in_view());
    let clip = ui.list.narrow_clip(covered);
    ui.list.fill(covered, theme::PANEL);
    let grid = Grid::covering(covered, ui.px(6), theme::RAISED);
    for (index, row) in ui.list.cells(grid).chunks_mut(grid.words_per_row().max(1)).enumerate() {
        row.fill(0x5555_5555_5555_5555 << (index % 2));
    }
    let (rect, pitch) = (camera.to_screen(in_view), camera.zoom() as usize);
    let scaling = if pitch == 0 { Scaling::Smooth } else { Scaling::Crisp };
    ui.list.image(rect, &image.cropped(in_view), scaling);
    if pitch >= 7 {
        for x in (rect.left()..rect.right()).step_by(pitch) {
            ui.list.fill(Rect::new(x, rect.top(), 1, rect.height()), GRID);
        }
        for y in (rect.top()..rect.bottom()).step_by(pitch) {
            ui.list.fill(Rect::new(rect.left(), y, rect.width(), 1), GRID);
        }
    }
    ui.list.set_clip(clip);
}
