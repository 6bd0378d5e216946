//! Text is a fill through stencils. fontdue draws each glyph's stencil once, and a cache keeps it.

use super::FastMap;
use super::canvas::Canvas;
use super::color::Color;
use super::font::Font;
use super::geometry::{Pos, Rect};
use super::image::Image;

/// fontdue finds a pixel's index in an `f32`, which is exact only up to twice this. A larger glyph
/// is left blank.
const MAX_GLYPH_PIXELS: usize = 1 << 23;
/// Past this many bytes the cache starts afresh, so text that grows or shrinks cannot fill memory.
const MAX_CACHE_BYTES: usize = 16 << 20;

/// One letter of a text, in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph {
    pub character: char,
    pub target: Rect,
    /// How far the pen moves on.
    pub(super) advance: i32,
    pub(super) font: Font,
    pub(super) index: u16,
}

impl Glyph {
    /// A white image of the glyph's size, whose alpha says how much of each pixel the ink covers.
    pub fn stencil(self) -> Image {
        if self.target.area() > MAX_GLYPH_PIXELS {
            return Image::default();
        }
        let typeface = self.font.typeface;
        let (_, coverage) = typeface.outlines().rasterize_indexed(self.index, self.font.pixels());
        let colors = coverage.into_iter().map(|coverage| {
            // The interface's light text on a dark ground would look thin, so it is made heavier.
            let linear = f32::from(coverage) / 255.0;
            let heavier = (255.0 * (0.6 * linear + 0.4 * linear.sqrt()) + 0.5) as u8;
            Color::WHITE.faded(if typeface.is_built_in() { heavier } else { coverage })
        });
        Image::from_colors(Rect::new(0, 0, self.target.width(), self.target.height()), colors)
    }
}

impl Font {
    /// The stencils of ASCII, sixteen to a row.
    pub(crate) fn specimen(self) -> Image {
        let pitch = self.line_height();
        let (mut image, mut glyphs) = (Image::new(16 * pitch, 6 * pitch), GlyphCache::default());
        for (square, character) in image.rect().blocks(pitch).zip(' '..='~') {
            let pen = square.corner() + Pos::new(pitch / 8, pitch * 3 / 4);
            for glyph in self.lay_out(&character.to_string(), pen) {
                glyphs.paint(glyph, Color::WHITE, &mut image.canvas());
            }
        }
        image
    }
}

#[derive(Default)]
pub(super) struct GlyphCache {
    stencils: FastMap<(Font, u16), Image>,
    bytes: usize,
}

impl GlyphCache {
    /// Blends `color` into each pixel, as strongly as the glyph covers it.
    pub fn paint(&mut self, glyph: Glyph, color: Color, canvas: &mut Canvas<'_>) {
        if glyph.target.intersection(canvas.clip()).is_empty() {
            return;
        }
        if self.bytes > MAX_CACHE_BYTES {
            *self = Self::default();
        }
        let stencil = self.stencils.entry((glyph.font, glyph.index)).or_insert_with(|| {
            self.bytes += size_of::<Image>() + glyph.target.area() * size_of::<Color>();
            glyph.stencil()
        });
        for (start, row) in canvas.rows(glyph.target) {
            let Pos { x, y } = start - glyph.target.corner();
            let inks = stencil.pixels().iter().skip((y * stencil.rect().width() + x) as usize);
            for (pixel, &ink) in row.iter_mut().zip(inks).filter(|(_, ink)| **ink != 0) {
                *pixel = color.faded(ink as u8).over(Color(*pixel)).0;
            }
        }
    }
}
