//! Owned pixels, and smooth resampling.

use std::io::{self, Write};
use std::ops::Range;

use super::canvas::Canvas;
use super::color::{Color, mix};
use super::error::Error;
use super::geometry::{Pos, Rect};
use super::png;

const MAX_SIDE: i32 = 16_384;
/// Enough for an 8K frame. A small file can claim any size, so this limits the memory it can take.
const MAX_PNG_PIXELS: usize = 1 << 25;

/// Pixels that a program owns, and may change at every frame. They are drawn by
/// [`DrawList::image`](super::DrawList::image).
///
/// ```
/// use pixtank::gfx::{Color, Image, Pos};
///
/// let mut image = Image::from_fn(256, 256, |pos| Color::rgb((pos.x ^ pos.y) as u32));
/// image.set(Pos::new(3, 4), Color::rgb(0xFF8000));
/// let mut file = Vec::new();
/// image.write_png(&mut file)?;
/// assert_eq!(Image::from_png(&file)?, image);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Image {
    rect: Rect,
    pixels: Vec<u32>,
}

impl Image {
    /// A transparent image. Each side is limited to between 0 and 16,384 pixels.
    pub fn new(width: i32, height: i32) -> Self {
        let rect = Rect::new(0, 0, width.min(MAX_SIDE), height.min(MAX_SIDE));
        Self { rect, pixels: vec![0; rect.area()] }
    }

    /// The image whose pixel at each position is what `color` says.
    pub fn from_fn(width: i32, height: i32, color: impl FnMut(Pos) -> Color) -> Self {
        let mut image = Self::new(width, height);
        image.paint(image.rect, color);
        image
    }

    /// `colors` has one for each pixel of `rect`, in reading order.
    pub(super) fn from_colors(rect: Rect, colors: impl Iterator<Item = Color>) -> Self {
        Self { rect, pixels: colors.map(|color| color.0).collect() }
    }

    /// The image in the bytes of a PNG file of any colour type, with up to 33 million pixels.
    pub fn from_png(file: &[u8]) -> Result<Self, Error> {
        png::decode(file, |width, height| {
            if width.max(height) > MAX_SIDE as usize || width * height > MAX_PNG_PIXELS {
                return Err(Error::BadPng(format!("{width}x{height} pixels are too many")));
            }
            Ok(Rect::new(0, 0, width as i32, height as i32))
        })
    }

    /// Writes the image as a PNG, for example to a `File`.
    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        png::encode(self, out)
    }

    /// Its size, as a rectangle at the origin.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// All pixels in reading order, each a premultiplied `0xAARRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// All pixels, to be changed. An opaque one starts with `0xFF`: see [`Color::to_u32`].
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// A canvas on these pixels, so that a [`Painter`](super::Painter) can paint a frame into them.
    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas::on(self, Pos::default())
    }

    pub(super) fn is_opaque(&self) -> bool {
        Color(self.pixels.iter().fold(u32::MAX, |all, pixel| all & pixel)).alpha() == 255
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

    /// Replaces the pixel at `pos`. A position outside the image is ignored.
    #[inline]
    pub fn set(&mut self, pos: Pos, color: Color) {
        if self.rect.contains(pos) {
            self.pixels[(pos.y * self.rect.width() + pos.x) as usize] = color.0;
        }
    }

    /// Replaces each pixel of `rect` with what `color` says for its position.
    #[inline]
    pub fn paint(&mut self, rect: Rect, mut color: impl FnMut(Pos) -> Color) {
        for (start, row) in self.canvas().rows(rect) {
            for (x, pixel) in (start.x..).zip(row) {
                *pixel = color(Pos::new(x, start.y)).0;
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
    pub fn cropped(&self, rect: Rect) -> Self {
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
        Color::from_u32(self.pixel(pos))
    }

    #[inline]
    pub(super) fn pixel(&self, pos: Pos) -> u32 {
        // As unsigned numbers, negative positions are too large.
        if pos.x as u32 >= self.rect.width() as u32 || pos.y as u32 >= self.rect.height() as u32 {
            return 0;
        }
        self.pixels[(pos.y * self.rect.width() + pos.x) as usize]
    }

    /// Half the size, each pixel the mean of four. Shrinking starts with this, because
    /// [`sample`](Self::sample) alone would skip over pixels.
    pub(super) fn halved(&self) -> Self {
        Self::from_fn((self.rect.width() + 1) / 2, (self.rect.height() + 1) / 2, |pos| {
            self.between(Pos::new(2 * pos.x, 2 * pos.y), 128, 128)
        })
    }

    /// The colour at a point between pixels: the four nearest, each weighted by its nearness.
    #[inline]
    pub(super) fn sample(&self, x: f32, y: f32) -> Color {
        // In 256ths of a pixel, from the centre of the first.
        let (x, y) = ((x * 256.0) as i32 - 128, (y * 256.0) as i32 - 128);
        self.between(Pos::new(x >> 8, y >> 8), x as u8, y as u8)
    }

    /// The colour so many 256ths of a pixel to the right of and below the centre of `pos`.
    #[inline]
    fn between(&self, Pos { x, y }: Pos, across: u8, down: u8) -> Color {
        let pixel = |x: i32, y: i32| self.pixel(Pos::new(x, y));
        let upper = mix(pixel(x, y), pixel(x + 1, y), across);
        let lower = mix(pixel(x, y + 1), pixel(x + 1, y + 1), across);
        Color(mix(upper, lower, down))
    }
}
