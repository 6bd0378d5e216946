//! The fast path for sprites.
//!
//! A sprite is cut once into chunks of eight pixels. Transparent stretches get no chunk, opaque
//! chunks are copied, and only the rest are blended. The two kinds are kept apart, so that each is
//! drawn by a loop without decisions, one vector register or two at a time.

use super::canvas::Canvas;
use super::color::{Color, multiply};
use super::geometry::{Pos, Rect};
use super::image::Image;
use super::kernel::{self, Pixels, WIDTH};

/// Each row of a sprite lands far from the last in memory, where the processor does not expect it.
/// So the pixels this many rows further down are prefetched.
const ROWS_AHEAD: usize = 4;

#[derive(Clone, Copy)]
struct Chunk {
    x: u16,
    y: u16,
    pixels: Pixels,
}

/// An image prepared for drawing.
#[derive(Default)]
pub struct Chunks {
    /// Both lists are in reading order.
    opaque: Vec<Chunk>,
    blended: Vec<Chunk>,
}

impl Chunks {
    /// Cuts up `image`.
    pub fn new(image: &Image) -> Self {
        let mut chunks = Self::default();
        for (y, row) in image.rows().enumerate() {
            chunks.cut_row(y as u16, row);
        }
        chunks.opaque.shrink_to_fit();
        chunks.blended.shrink_to_fit();
        chunks
    }

    fn cut_row(&mut self, y: u16, row: &[u32]) {
        let mut x = 0;
        while let Some(transparent) = row.iter().skip(x).position(|&pixel| pixel != 0) {
            x += transparent;
            let pixels: Pixels = std::array::from_fn(|i| row.get(x + i).copied().unwrap_or(0));
            let is_opaque = pixels.iter().all(|pixel| pixel >> 24 == 255);
            let list = if is_opaque { &mut self.opaque } else { &mut self.blended };
            list.push(Chunk { x: x as u16, y, pixels });
            x += WIDTH;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        (self.opaque.len() + self.blended.len()) * size_of::<Chunk>()
    }

    /// Each chunk's place in the image and whether it is copied, in the order of drawing.
    pub(super) fn places(&self) -> impl Iterator<Item = (Rect, bool)> {
        let place = |chunk: &Chunk| Rect::new(chunk.x.into(), chunk.y.into(), WIDTH as i32, 1);
        let places = self.blended.iter().chain(&self.opaque).map(place);
        places.enumerate().map(|(index, place)| (place, index >= self.blended.len()))
    }

    /// Just the chunk that has this place in the order of drawing.
    pub(super) fn only(&self, index: usize) -> Self {
        match index.checked_sub(self.blended.len()) {
            Some(index) => Self { opaque: vec![self.opaque[index]], blended: Vec::new() },
            None => Self { opaque: Vec::new(), blended: vec![self.blended[index]] },
        }
    }

    /// Paints the image with its top-left pixel at `corner`, and each pixel multiplied by `tint`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, corner: Pos, tint: Color) {
        if tint != Color::WHITE {
            let tinted = |source: Pixels| source.map(|pixel| multiply(pixel, tint.0));
            for chunks in [&self.blended, &self.opaque] {
                draw_each(chunks, canvas, corner, |new, below| kernel::narrow(tinted(new), below));
            }
            return;
        }
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: this processor has AVX2, which is all that the function requires.
            return unsafe { self.draw_with_avx2(canvas, corner) };
        }
        self.draw_without_avx2(canvas, corner);
    }

    /// Paints the image untinted, as a processor without AVX2 does.
    pub fn draw_without_avx2(&self, canvas: &mut Canvas<'_>, corner: Pos) {
        self.draw_with(canvas, corner, kernel::narrow);
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn draw_with_avx2(&self, canvas: &mut Canvas<'_>, corner: Pos) {
        self.draw_with(canvas, corner, |source, below| kernel::avx2(source, below));
    }

    /// Inlined, so that each kernel gets the loops compiled with its own instructions.
    #[inline(always)]
    fn draw_with(
        &self,
        canvas: &mut Canvas<'_>,
        corner: Pos,
        blend: impl Fn(Pixels, Pixels) -> Pixels,
    ) {
        draw_each(&self.blended, canvas, corner, blend);
        draw_each(&self.opaque, canvas, corner, |source, _| source);
    }
}

#[inline(always)]
fn draw_each(
    chunks: &[Chunk],
    canvas: &mut Canvas<'_>,
    corner: Pos,
    blend: impl Fn(Pixels, Pixels) -> Pixels,
) {
    let clip = canvas.clip();
    if clip.is_empty() {
        return;
    }
    // From here on, positions count from the clip's corner.
    let (offset, width) = (corner - clip.corner(), clip.width());
    let (pixels, stride) = canvas.clipped_pixels();
    let row_of = |chunk: &Chunk| offset.y + i32::from(chunk.y);
    // Most sprites start inside the clip, and need no search.
    let first = if offset.y >= 0 { 0 } else { chunks.partition_point(|chunk| row_of(chunk) < 0) };
    let whole = 0..width - WIDTH as i32 + 1;
    for chunk in chunks[first..].iter().take_while(|chunk| row_of(chunk) < clip.height()) {
        let x = offset.x + i32::from(chunk.x);
        let row = row_of(chunk) as usize * stride;
        if whole.contains(&x) {
            let start = row + x as usize;
            kernel::prefetch(pixels.as_ptr().wrapping_add(start + ROWS_AHEAD * stride));
            let below: &mut Pixels = (&mut pixels[start..start + WIDTH]).try_into().unwrap();
            *below = blend(chunk.pixels, *below);
        } else if x > -(WIDTH as i32) && x < width {
            draw_part(chunk, &mut pixels[row..row + width as usize], x, &blend);
        }
    }
}

/// Paints what lies within `row` of a chunk that starts at `x` and is cut by the clip.
fn draw_part(chunk: &Chunk, row: &mut [u32], x: i32, blend: impl Fn(Pixels, Pixels) -> Pixels) {
    let (first, end) = (x.max(0) as usize, ((x + WIDTH as i32) as usize).min(row.len()));
    let hidden = (-x).max(0) as usize;
    let (mut below, visible) = ([0; WIDTH], hidden..hidden + end - first);
    below[visible.clone()].copy_from_slice(&row[first..end]);
    row[first..end].copy_from_slice(&blend(chunk.pixels, below)[visible]);
}
