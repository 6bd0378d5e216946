//! Draws an image into a rectangle of any size.

use super::canvas::Canvas;
use super::color::{mix, over};
use super::geometry::Rect;

/// How an image is stretched or shrunk to fit its rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scaling {
    /// Each pixel takes the colour of the nearest one in the image, which keeps pixel art sharp.
    Crisp,
    /// Each pixel mixes those around it in the image, which suits photographs and plasmas.
    Smooth,
}

/// An image's pixels, row after row.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub pixels: &'a [u32],
    pub size: Rect,
    pub is_opaque: bool,
}

/// Positions in the source are fixed-point numbers with this many bits after the point.
const POINT: u32 = 48;

/// Leads from the pixels along one side of the target to positions in the source.
#[derive(Clone, Copy)]
struct Axis {
    step: u64,
    last: usize,
}

impl Axis {
    fn new(source: i32, target: i64) -> Self {
        Self { step: ((source as u64) << POINT).div_ceil(target as u64), last: source as usize - 1 }
    }

    fn center(self, pixel: i64) -> u64 {
        pixel as u64 * self.step + self.step.div_ceil(2)
    }

    /// The source pixel under the centre of the target's `pixel`.
    fn nearest(self, pixel: i32) -> usize {
        ((self.center(pixel.into()) >> POINT) as usize).min(self.last)
    }

    /// The source pixels on either side of that centre, and the second one's share in 256ths.
    fn neighbours(self, pixel: i64) -> (usize, usize, u8) {
        let (half_a_pixel, half_a_256th) = (1 << (POINT - 1), 1 << (POINT - 9));
        let at = (self.center(pixel) + half_a_256th).saturating_sub(half_a_pixel);
        let first = ((at >> POINT) as usize).min(self.last);
        (first, (first + 1).min(self.last), (at >> (POINT - 8)) as u8)
    }
}

impl Canvas<'_> {
    /// Nearest-neighbour scaling. All rows read the same `columns`, so those are worked out once.
    pub(super) fn image_crisp(&mut self, rect: Rect, source: Source<'_>, columns: &mut Vec<u16>) {
        let across = Axis::new(source.size.width(), rect.width().into());
        let down = Axis::new(source.size.height(), rect.height().into());
        let shown = self.clip().left() - rect.left()..self.clip().right() - rect.left();
        columns.clear();
        columns.extend(shown.map(|x| across.nearest(x) as u16));
        let mut above: Option<(usize, &[u32])> = None;
        for (start, row) in self.rows(rect) {
            let y = down.nearest(start.y - rect.top());
            let line = &source.pixels[y * (across.last + 1)..][..=across.last];
            let colors = columns.iter().map(|&x| line[usize::from(x)]);
            match above {
                _ if !source.is_opaque => {
                    row.iter_mut().zip(colors).for_each(|(pixel, new)| *pixel = over(new, *pixel));
                }
                // An enlarged image repeats each row, and copying is quicker than scaling again.
                Some((y_above, pixels)) if y_above == y => row.copy_from_slice(pixels),
                _ => row.iter_mut().zip(colors).for_each(|(pixel, new)| *pixel = new),
            }
            above = Some((y, row));
        }
    }

    /// Bilinear scaling. One sample reads two pixels each way, so an image that is shrunk to less
    /// than half takes the mean of several samples, or it would lose thin lines.
    pub(super) fn image_smooth(&mut self, rect: Rect, source: Source<'_>) {
        let axis = |from: i32, to: i32| {
            let samples = i64::from((from as u32).div_ceil(2 * to as u32));
            (Axis::new(from, samples * i64::from(to)), samples)
        };
        let (across, columns) = axis(source.size.width(), rect.width());
        let (down, rows) = axis(source.size.height(), rect.height());
        let sample = |x: i64, y: i64| {
            let ((left, right, x_share), (upper, lower, y_share)) =
                (across.neighbours(x), down.neighbours(y));
            let line = |y: usize| &source.pixels[y * (across.last + 1)..];
            let mixed = |line: &[u32]| mix(line[left], line[right], x_share);
            mix(mixed(line(upper)), mixed(line(lower)), y_share)
        };
        let count = columns * rows;
        self.shade(rect, |pos| {
            let (x, y) = (i64::from(pos.x - rect.left()), i64::from(pos.y - rect.top()));
            if count == 1 {
                return sample(x, y);
            }
            let mut sums = [count / 2; 4];
            for index in 0..count {
                let pixel = sample(x * columns + index % columns, y * rows + index / columns);
                sums = std::array::from_fn(|i| sums[i] + i64::from(pixel.to_be_bytes()[i]));
            }
            u32::from_be_bytes(sums.map(|sum| (sum / count) as u8))
        });
    }
}
