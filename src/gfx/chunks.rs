//! The fast path for sprites.
//!
//! A sprite is cut once into chunks of eight pixels. Transparent stretches get no chunk, opaque
//! chunks are copied, and only the rest are blended. The two kinds are kept apart, so that each is
//! drawn by a loop without decisions, one vector register at a time.

use super::canvas::Canvas;
use super::color::over;
use super::geometry::{Pos, Rect};
use super::image::Image;

const WIDTH: usize = 8;
type Pixels = [u32; WIDTH];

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

/// Which instructions draw the chunks. All give the same pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// Plain Rust, for any processor.
    Portable,
    /// The widest vectors that this processor turns out to have.
    Fastest,
}

impl Chunks {
    /// Cuts up `image`.
    pub fn new(image: &Image) -> Self {
        let mut chunks = Self::default();
        for (y, row) in image.rows().enumerate() {
            let mut x = 0;
            while let Some(skipped) = row.iter().skip(x).position(|&pixel| pixel != 0) {
                x += skipped;
                let pixels: Pixels = std::array::from_fn(|i| row.get(x + i).copied().unwrap_or(0));
                let is_opaque = pixels.iter().all(|pixel| pixel >> 24 == 255);
                let list = if is_opaque { &mut chunks.opaque } else { &mut chunks.blended };
                list.push(Chunk { x: x as u16, y: y as u16, pixels });
                x += WIDTH;
            }
        }
        chunks.opaque.shrink_to_fit();
        chunks.blended.shrink_to_fit();
        chunks
    }

    pub(super) fn bytes(&self) -> usize {
        (self.opaque.len() + self.blended.len()) * size_of::<Chunk>()
    }

    /// Paints the image with its top-left pixel at `corner`.
    pub fn draw(&self, canvas: &mut Canvas<'_>, corner: Pos, kernel: Kernel) {
        match kernel {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the guard has just found AVX2, which is all that the function requires.
            Kernel::Fastest if is_x86_feature_detected!("avx2") => unsafe {
                avx2::draw(self, canvas, corner)
            },
            _ => self.draw_with(canvas, corner, |source, below| {
                std::array::from_fn(|i| over(source[i], below[i]))
            }),
        }
    }

    /// Inlined, so that each kernel gets the loops compiled with its own instructions.
    #[inline(always)]
    fn draw_with(
        &self,
        canvas: &mut Canvas<'_>,
        corner: Pos,
        blend: impl Fn(Pixels, Pixels) -> Pixels,
    ) {
        draw_list(&self.blended, canvas, corner, blend);
        draw_list(&self.opaque, canvas, corner, |source, _| source);
    }
}

#[inline(always)]
fn draw_list(
    chunks: &[Chunk],
    canvas: &mut Canvas<'_>,
    corner: Pos,
    blend: impl Fn(Pixels, Pixels) -> Pixels,
) {
    let clip = canvas.clip();
    let first_at = |y: i32| chunks.partition_point(|chunk| corner.y + i32::from(chunk.y) < y);
    let whole = clip.left()..clip.right() - WIDTH as i32 + 1;
    for chunk in &chunks[first_at(clip.top())..first_at(clip.bottom())] {
        let pos = Pos::new(corner.x + i32::from(chunk.x), corner.y + i32::from(chunk.y));
        if !whole.contains(&pos.x) {
            draw_clipped(chunk, canvas, pos);
            continue;
        }
        let index = canvas.index(pos);
        if let Some(below) = canvas.pixels[index..].first_chunk_mut() {
            *below = blend(chunk.pixels, *below);
        }
    }
}

#[cold]
fn draw_clipped(chunk: &Chunk, canvas: &mut Canvas<'_>, pos: Pos) {
    let rect = Rect::new(pos.x, pos.y, WIDTH as i32, 1);
    canvas.shade(rect, |pixel| chunk.pixels[(pixel.x - pos.x) as usize]);
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Canvas, Chunks, Pixels, Pos};

    #[target_feature(enable = "avx2")]
    pub fn draw(chunks: &Chunks, canvas: &mut Canvas<'_>, corner: Pos) {
        chunks.draw_with(canvas, corner, |source, below| {
            // SAFETY: both types are 32 bytes, and any bits are valid in either.
            let [source, below] =
                unsafe { transmute::<[Pixels; 2], [__m256i; 2]>([source, below]) };
            // SAFETY: as above.
            unsafe { transmute::<__m256i, Pixels>(over(source, below)) }
        });
    }

    /// `color::over`, on eight pixels at once. Each channel gets a 16-bit lane.
    #[target_feature(enable = "avx2")]
    fn over(source: __m256i, below: __m256i) -> __m256i {
        let alpha = _mm256_srli_epi32::<24>(source);
        let low_bytes = _mm256_set1_epi16(255);
        let rest =
            _mm256_xor_si256(_mm256_or_si256(alpha, _mm256_slli_epi32::<16>(alpha)), low_bytes);
        // (t * 257) >> 16 is the same rounding division by 255 as in `color::scale`.
        let scale = |channels: __m256i| {
            let t = _mm256_add_epi16(_mm256_mullo_epi16(channels, rest), _mm256_set1_epi16(128));
            _mm256_mulhi_epu16(t, _mm256_set1_epi16(257))
        };
        let red_blue = scale(_mm256_and_si256(below, low_bytes));
        let alpha_green = scale(_mm256_srli_epi16::<8>(below));
        _mm256_add_epi8(source, _mm256_or_si256(red_blue, _mm256_slli_epi16::<8>(alpha_green)))
    }
}
