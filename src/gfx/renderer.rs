//! Keeps the frame, and brings it up to date with a draw list.

use super::canvas::Canvas;
use super::damage::Damage;
use super::draw_list::DrawList;
use super::geometry::{Pos, Rect};
use super::image::Image;
use super::sprite_cache::SpriteCache;

/// A large region is painted in bands of this many pixels. A band stays in the processor's cache
/// while layer after layer covers it, so each pixel goes out to memory only once.
const BAND_PIXELS: i32 = 128 << 10;

/// The frame's pixels, and what is remembered to repaint them cheaply.
#[derive(Default)]
pub struct Renderer {
    frame: Image,
    damage: Damage,
    sprites: SpriteCache,
}

impl Renderer {
    /// Repaints what differs from the last list. The list must begin by covering the window.
    pub fn render(&mut self, list: &DrawList) {
        let window = list.window();
        if self.frame.rect() != window {
            self.frame = Image::new(window.width(), window.height());
        }
        self.damage.compare(list);
        let mut canvas = Canvas::new(&mut self.frame, Pos::default());
        for &region in self.damage.regions() {
            let mut rest = region;
            while !rest.is_empty() {
                let band = rest.cut_top((BAND_PIXELS / region.width()).max(1));
                for command in list.commands() {
                    list.paint(command, band, &mut canvas, &mut self.sprites);
                }
            }
        }
    }

    /// Makes the next frame a full repaint.
    pub fn invalidate(&mut self) {
        self.damage.forget();
    }

    /// The finished pixels.
    pub fn frame(&self) -> &Image {
        &self.frame
    }

    /// The regions that the last frame repainted.
    pub fn repainted(&self) -> &[Rect] {
        self.damage.regions()
    }
}
