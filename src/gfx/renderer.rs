//! The application's frame, and the painter that keeps it up to date.

use super::canvas::Canvas;
use super::draw_list::DrawList;
use super::geometry::{Pos, Rect};
use super::image::Image;
use super::painter::Painter;

/// A painter with pixels of its own.
#[derive(Default)]
pub struct Renderer {
    frame: Image,
    painter: Painter,
}

impl Renderer {
    /// Repaints what differs from the last list.
    pub fn render(&mut self, list: &DrawList) {
        let window = list.window();
        if self.frame.rect() != window {
            self.frame = Image::new(window.width(), window.height());
        }
        self.painter.paint_changes(list, &mut Canvas::on(&mut self.frame, Pos::default()));
    }

    /// Makes the next frame a full repaint.
    pub fn invalidate(&mut self) {
        self.painter.invalidate();
    }

    /// The finished pixels.
    pub fn frame(&self) -> &Image {
        &self.frame
    }

    /// The regions that the last frame repainted.
    pub fn repainted(&self) -> &[Rect] {
        self.painter.damage().regions()
    }
}
