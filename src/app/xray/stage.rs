//! The picture of a page, drawn through the camera.

use std::rc::Rc;

use super::action::Action;
use super::camera::Camera;
use super::pictures::{draw_checkers, magnified};
use crate::gfx::internal::Image;
use crate::gfx::{Color, Pos};
use crate::ui::{Label, Ui, theme};

/// A picture, and the last view of it. Resampling is too slow to do at each move of the mouse.
pub struct Picture {
    image: Image,
    view: Option<(Camera, Rc<Image>)>,
}

impl Picture {
    pub fn new(image: Image) -> Self {
        Self { image, view: None }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_, Action>, camera: Camera) {
        let (zoom, shown, in_view) = (camera.zoom(), camera.shown(), camera.in_view());
        // A picture that is shrunk is resampled whole, so panning needs no new view of it.
        let still_holds =
            |(old, _): &(Camera, Rc<Image>)| *old == camera || (zoom < 1.0 && old.zoom() == zoom);
        let (_, view) = self.view.take().filter(still_holds).unwrap_or_else(|| {
            let view = match zoom {
                ..1.0 => self.image.resized(shown.width(), shown.height()),
                _ => magnified(&self.image, in_view, zoom as i32),
            };
            (camera, Rc::new(view))
        });
        draw_checkers(ui, camera.covered());
        let rect = if zoom < 1.0 { shown } else { camera.to_screen(in_view) };
        ui.list.image(rect.corner(), &view);
        self.view = Some((camera, view));
    }
}

/// Writes each pixel's value into its square, once those are large enough.
pub fn draw_values(
    ui: &mut Ui<'_, Action>,
    camera: Camera,
    value_at: impl Fn(Pos) -> Option<Color>,
) {
    if camera.zoom() < f64::from(ui.px(64)) {
        return;
    }
    for pixel in camera.in_view().blocks(1) {
        let Some(color) = value_at(pixel.corner()) else { continue };
        let [red, green, blue, alpha] = color.rgba();
        let square = camera.to_screen(pixel);
        let mut lines = square.centered(ui.px(42), ui.px(4 * 13 + 2));
        ui.list.rounded(lines, ui.px(theme::RADIUS), theme::WELL.faded(120));
        for (name, level) in "RGBA".chars().zip([red, green, blue, alpha]) {
            let label = Label::CAPTION.colored(theme::TEXT).centered();
            ui.label(lines.cut_top(ui.px(13)), label, &format!("{name} {level}"));
        }
    }
}
