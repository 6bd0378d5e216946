//! Owned pixels, and smooth resampling.

use std::io::{self, Write};
use std::ops::Range;

use super::color::{Color, mix};
use super::error::Error;
use super::geometry::{Pos, Rect};
use super::png;

/// A rectangle of premultiplied pixels, row after row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Image {
    rect: Rect,
    pixels: Vec<u32>,
}

impl Image {
    /// A transparent image.
    pub fn new(width: i32, height: i32) -> Self {
        let rect = Rect::new(0, 0, width, height);
        Self { rect, pixels: vec![0; rect.area()] }
    }

    /// The image whose pixel at each position is what `color` says.
    pub fn from_fn(width: i32, height: i32, mut color: impl FnMut(Pos) -> Color) -> Self {
        let rect = Rect::new(0, 0, width, height);
        let mut pixels = Vec::with_capacity(rect.area());
        for y in 0..rect.height() {
            pixels.extend((0..rect.width()).map(|x| color(Pos::new(x, y)).0));
        }
        Self { rect, pixels }
    }

    /// `colors` has one for each pixel of `rect`, in reading order.
    pub(super) fn from_colors(rect: Rect, colors: impl Iterator<Item = Color>) -> Self {
        Self { rect, pixels: colors.map(|color| color.0).collect() }
    }

    pub(crate) fn from_png(file: &[u8]) -> Result<Self, Error> {
        let decoded = png::decode(file)?;
        Ok(Self::from_colors(decoded.rect, decoded.colors()))
    }

    /// Writes an opaque image as a PNG.
    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        png::encode(self.rect, &self.pixels, out)
    }

    /// Its size, as a rectangle at the origin.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// All pixels, in reading order.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// All pixels, in reading order.
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.pixels.chunks(self.rect.width().max(1) as usize)
    }

    /// Whether all that it has of `rect` is transparent.
    pub(super) fn is_clear(&self, rect: Rect) -> bool {
        let rect = rect.intersection(self.rect);
        let is_clear = |y: i32| self.pixels[self.span(rect, y)].iter().all(|&pixel| pixel == 0);
        rect.is_empty() || (rect.top()..rect.bottom()).all(is_clear)
    }

    /// Sets each pixel of `rect`, which lies inside it, to what `color` says.
    #[inline]
    pub(crate) fn paint(&mut self, rect: Rect, color: impl Fn(Pos) -> Color) {
        for y in rect.top()..rect.bottom() {
            let span = self.span(rect, y);
            for (x, pixel) in (rect.left()..).zip(&mut self.pixels[span]) {
                *pixel = color(Pos::new(x, y)).0;
            }
        }
    }

    /// Takes the pixels of `rect` from an image of the same size.
    pub(crate) fn copy_from(&mut self, other: &Self, rect: Rect) {
        let rect = rect.intersection(self.rect);
        if rect.is_empty() {
            return;
        }
        for y in rect.top()..rect.bottom() {
            let span = self.span(rect, y);
            self.pixels[span.clone()].copy_from_slice(&other.pixels[span]);
        }
    }

    /// A copy of the pixels in `rect`.
    pub(crate) fn cropped(&self, rect: Rect) -> Self {
        Self::from_fn(rect.width(), rect.height(), |pos| self.get(rect.corner() + pos))
    }

    /// Where the columns of `rect` lie in row `y`.
    fn span(&self, rect: Rect, y: i32) -> Range<usize> {
        let start = (y * self.rect.width() + rect.left()) as usize;
        start..start + rect.width() as usize
    }

    /// The pixel at `pos`. Everything outside the image is transparent.
    #[inline]
    pub fn get(&self, pos: Pos) -> Color {
        // As unsigned numbers, negative positions are too large.
        if pos.x as u32 >= self.rect.width() as u32 || pos.y as u32 >= self.rect.height() as u32 {
            return Color::default();
        }
        Color(self.pixels[(pos.y * self.rect.width() + pos.x) as usize])
    }

    /// Half the size, each pixel the mean of four. Shrinking starts with this, because
    /// [`sample`](Self::sample) alone would skip over pixels.
    pub(crate) fn halved(&self) -> Self {
        Self::from_fn((self.rect.width() + 1) / 2, (self.rect.height() + 1) / 2, |pos| {
            self.between(Pos::new(2 * pos.x, 2 * pos.y), 128, 128)
        })
    }

    /// The colour at a point between pixels: the four nearest, each weighted by its nearness.
    #[inline]
    pub(crate) fn sample(&self, x: f32, y: f32) -> Color {
        // In 256ths of a pixel, from the centre of the first.
        let (x, y) = ((x * 256.0) as i32 - 128, (y * 256.0) as i32 - 128);
        self.between(Pos::new(x >> 8, y >> 8), x as u8, y as u8)
    }

    /// The colour so many 256ths of a pixel to the right of and below the centre of `pos`.
    #[inline]
    fn between(&self, Pos { x, y }: Pos, across: u8, down: u8) -> Color {
        let pixel = |x: i32, y: i32| self.get(Pos::new(x, y)).0;
        let upper = mix(pixel(x, y), pixel(x + 1, y), across);
        let lower = mix(pixel(x, y + 1), pixel(x + 1, y + 1), across);
        Color(mix(upper, lower, down))
    }

    /// A smooth copy of another size.
    pub(crate) fn resized(&self, width: i32, height: i32) -> Self {
        let across = self.rect.width() as f32 / width.max(1) as f32;
        let down = self.rect.height() as f32 / height.max(1) as f32;
        if across.min(down) >= 2.0 {
            return self.halved().resized(width, height);
        }
        Self::from_fn(width, height, |pos| {
            self.sample((pos.x as f32 + 0.5) * across, (pos.y as f32 + 0.5) * down)
        })
    }
}
