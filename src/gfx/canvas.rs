//! The pixels of a frame, and the routines for plain shapes. Each routine clips once, then loops.

use super::color::{Color, over};
use super::draw_list::Grid;
use super::error::Error;
use super::geometry::{Pos, Rect};
use super::image::Image;
use super::kernel;

/// Borrowed pixels to paint into, row after row. Each is a premultiplied `0xAARRGGBB`, which a
/// window such as minifb's shows as it is.
#[derive(Debug)]
pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    /// The rectangle of the window that the pixels stand for.
    area: Rect,
    stride: usize,
    clip: Rect,
}

impl<'a> Canvas<'a> {
    /// A canvas whose rows follow each other without a gap. It fails if `pixels` is too short.
    pub fn new(pixels: &'a mut [u32], width: usize, height: usize) -> Result<Self, Error> {
        Self::with_stride(pixels, width, height, width)
    }

    /// A canvas whose rows start `stride` pixels apart, such as a part of a larger buffer. What lies
    /// between the rows is left alone.
    pub fn with_stride(
        pixels: &'a mut [u32],
        width: usize,
        height: usize,
        stride: usize,
    ) -> Result<Self, Error> {
        if stride < width {
            return Err(Error::Stride { stride, width });
        }
        let needed = match (width, height) {
            (0, _) | (_, 0) => 0,
            _ => stride.saturating_mul(height - 1).saturating_add(width),
        };
        if pixels.len() < needed {
            return Err(Error::PixelCount { needed, given: pixels.len() });
        }
        let side =
            |length: usize| if needed == 0 { 0 } else { length.try_into().unwrap_or(i32::MAX) };
        let area = Rect::new(0, 0, side(width), side(height));
        Ok(Self { pixels, area, stride, clip: area })
    }

    /// A canvas on `image`, whose top-left pixel stands for `corner` in the window.
    pub(crate) fn on(image: &'a mut Image, corner: Pos) -> Self {
        let area = image.rect().moved(corner);
        Self { pixels: image.pixels_mut(), area, stride: area.width() as usize, clip: area }
    }

    /// Its size, as a rectangle at the origin.
    pub fn rect(&self) -> Rect {
        self.area
    }

    /// A copy of the pixels, for example to [save a frame](Image::write_png).
    pub fn to_image(&self) -> Image {
        let pixel = |pos: Pos| Color(self.pixels[self.index(self.area.corner() + pos)]);
        Image::from_fn(self.area.width(), self.area.height(), pixel)
    }

    /// From now on, only pixels inside `clip` change.
    pub(super) fn set_clip(&mut self, clip: Rect) {
        self.clip = clip.intersection(self.area);
    }

    pub(super) fn clip(&self) -> Rect {
        self.clip
    }

    /// The buffer from the first pixel of the clip on, and the distance between its rows.
    #[inline]
    pub(super) fn clipped_pixels(&mut self) -> (&mut [u32], usize) {
        let start = self.index(self.clip.corner());
        (&mut self.pixels[start..], self.stride)
    }

    /// Where a pixel of the canvas lies in the buffer.
    #[inline]
    fn index(&self, pos: Pos) -> usize {
        (pos.y - self.area.top()) as usize * self.stride + (pos.x - self.area.left()) as usize
    }

    /// The visible part of each row of `rect`, with the position of its first pixel.
    #[inline]
    pub(super) fn rows(&mut self, rect: Rect) -> impl Iterator<Item = (Pos, &mut [u32])> {
        let rect = rect.intersection(self.clip);
        let (start, count) =
            if rect.is_empty() { (0, 0) } else { (self.index(rect.corner()), rect.height()) };
        let rows = self.pixels[start..].chunks_mut(self.stride.max(1));
        (0..count).zip(rows).map(move |(down, row)| {
            (rect.corner() + Pos::new(0, down), &mut row[..rect.width() as usize])
        })
    }

    /// Makes a rectangle transparent black, whatever the clip was.
    pub(super) fn clear(&mut self, rect: Rect) {
        self.set_clip(rect);
        for (_, row) in self.rows(rect) {
            row.fill(0);
        }
    }

    /// Paints a rectangle.
    pub(super) fn fill(&mut self, rect: Rect, color: Color) {
        for (_, row) in self.rows(rect) {
            fill_span(row, color);
        }
    }

    /// Paints a rectangle whose colour fades from `top` to `bottom`.
    pub(super) fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        for (start, row) in self.rows(rect) {
            let part = (i64::from(start.y - rect.top()) * 255 / i64::from(rect.height())) as u8;
            fill_span(row, Color(top.faded(255 - part).0 + bottom.faded(part).0));
        }
    }

    /// Paints the outer `border` pixels of a rectangle with round corners, or all of it for `None`.
    pub(super) fn rounded(&mut self, rect: Rect, radius: i32, border: Option<i32>, color: Color) {
        let thickest = (rect.width().min(rect.height()) + 1) / 2;
        let border = border.unwrap_or(thickest).clamp(0, thickest);
        let radius = radius.clamp(0, rect.width().min(rect.height()) / 2);
        let (hole, hole_radius) = (rect.inset(border), (radius - border).max(0));

        // Only the four corner squares need a coverage for each pixel.
        let mut middle = rect;
        for mut band in [middle.cut_top(radius), middle.cut_bottom(radius)] {
            for corner in [band.cut_left(radius), band.cut_right(radius)] {
                self.shade(corner, |pos| {
                    let inside = coverage(rect, radius, pos);
                    color.faded(inside.saturating_sub(coverage(hole, hole_radius, pos))).0
                });
            }
            self.fill_around(band, hole, color);
        }
        self.fill_around(middle, hole, color);
    }

    fn fill_around(&mut self, mut rect: Rect, hole: Rect, color: Color) {
        let hole = hole.intersection(rect);
        if hole.is_empty() {
            return self.fill(rect, color);
        }
        self.fill(rect.cut_top(hole.top() - rect.top()), color);
        self.fill(rect.cut_bottom(rect.bottom() - hole.bottom()), color);
        self.fill(rect.cut_left(hole.left() - rect.left()), color);
        self.fill(rect.cut_right(rect.right() - hole.right()), color);
    }

    /// Paints a square for each set bit of `bits`, and leaves the other cells alone.
    pub(super) fn cells(&mut self, grid: Grid, bits: &[u64]) {
        let side = grid.pitch - grid.gap;
        for (start, row) in self.rows(grid.rect()) {
            let offset = start - grid.corner;
            if offset.y % grid.pitch >= side {
                continue;
            }
            let width = row.len() as i32;
            let words = &bits[(offset.y / grid.pitch) as usize * grid.words_per_row()..];
            for index in offset.x / grid.pitch / 64..=(offset.x + width - 1) / grid.pitch / 64 {
                let mut word = words[index as usize];
                while word != 0 {
                    let x = (index * 64 + word.trailing_zeros() as i32) * grid.pitch - offset.x;
                    let span = x.clamp(0, width) as usize..(x + side).clamp(0, width) as usize;
                    fill_span(&mut row[span], grid.color);
                    word &= word - 1;
                }
            }
        }
    }

    /// Blends the colour that `source` gives for each pixel of `rect`.
    #[inline]
    pub(super) fn shade(&mut self, rect: Rect, source: impl Fn(Pos) -> u32) {
        for (start, row) in self.rows(rect) {
            for (x, pixel) in (start.x..).zip(row) {
                *pixel = over(source(Pos::new(x, start.y)), *pixel);
            }
        }
    }
}

#[inline]
pub(super) fn fill_span(span: &mut [u32], color: Color) {
    if color.alpha() == 255 {
        span.fill(color.0);
    } else {
        let (chunks, rest) = span.as_chunks_mut();
        for chunk in chunks {
            *chunk = kernel::narrow([color.0; kernel::WIDTH], *chunk);
        }
        for pixel in rest {
            *pixel = over(color.0, *pixel);
        }
    }
}

/// How much of the pixel at `pos` lies in a rectangle with round corners, from 0 to 255.
fn coverage(rect: Rect, radius: i32, pos: Pos) -> u8 {
    if !rect.contains(pos) {
        return 0;
    }
    // How far the pixel's centre lies beyond the straight part, along one axis.
    let beyond = |at: i32, from: i32, to: i32| {
        ((from + radius - at).max(at + 1 + radius - to) as f32 - 0.5).max(0.0)
    };
    let (x, y) =
        (beyond(pos.x, rect.left(), rect.right()), beyond(pos.y, rect.top(), rect.bottom()));
    if x == 0.0 || y == 0.0 {
        return 255;
    }
    ((radius as f32 + 0.5 - (x * x + y * y).sqrt()).clamp(0.0, 1.0) * 255.0) as u8
}
