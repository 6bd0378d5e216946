//! Draws an image into a rectangle of any size.

use super::canvas::Canvas;
use super::color::over;
use super::geometry::{Pos, Rect};
use super::image::Image;

/// How an image is stretched or shrunk to fit its rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scaling {
    /// Each pixel takes the colour of the nearest one in the image, which keeps pixel art sharp.
    Crisp,
    /// Each pixel mixes those around it in the image, which suits photographs and plasmas.
    Smooth,
}

/// Which of `source` pixels lies under the centre of `pixel`, when they are stretched to `target`.
fn source_position(pixel: i32, target: i32, source: i32) -> i32 {
    ((2 * i64::from(pixel) + 1) * i64::from(source) / (2 * i64::from(target))) as i32
}

/// The same place, to the nearest 256th of a source pixel.
fn source_point(pixel: i32, target: i32, source: i32) -> i32 {
    (source_position(pixel, target, 512 * source) + 1) / 2
}

impl Canvas<'_> {
    /// Nearest-neighbour scaling. All rows read the same `columns`, so those are worked out once.
    pub(super) fn image_crisp(
        &mut self,
        rect: Rect,
        image: &Image,
        is_opaque: bool,
        columns: &mut Vec<i32>,
    ) {
        let (size, shown) = (image.rect(), self.clip().moved(Pos::default() - rect.corner()));
        columns.clear();
        columns.extend(
            (shown.left()..shown.right()).map(|x| source_position(x, rect.width(), size.width())),
        );
        let mut above: Option<(i32, &[u32])> = None;
        for (start, row) in self.rows(rect) {
            let y = source_position(start.y - rect.top(), rect.height(), size.height());
            let line = &image.pixels()[(y * size.width()) as usize..];
            let colors = columns.iter().map(|&x| line[x as usize]);
            match above {
                _ if !is_opaque => {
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
    pub(super) fn image_smooth(&mut self, rect: Rect, image: &Image, columns: &mut Vec<i32>) {
        let (size, shown) = (image.rect(), self.clip().moved(Pos::default() - rect.corner()));
        let samples = |from: i32, to: i32| (from + 2 * to - 1) / (2 * to);
        let (across, down) =
            (samples(size.width(), rect.width()), samples(size.height(), rect.height()));
        let column = |x: i32| source_point(x, across * rect.width(), size.width());
        columns.clear();
        columns.extend((across * shown.left()..across * shown.right()).map(column));
        for (start, row) in self.rows(rect) {
            let first = down * (start.y - rect.top());
            let line =
                |index: i32| source_point(first + index, down * rect.height(), size.height());
            let top = line(0);
            let sample = |x: i32, y: i32| image.sample(image.inside(Pos::new(x, y)));
            for (pixel, xs) in row.iter_mut().zip(columns.chunks(across as usize)) {
                let color = if across * down == 1 {
                    sample(xs[0], top)
                } else {
                    mean((0..down).map(line).flat_map(|y| xs.iter().map(move |&x| sample(x, y))))
                };
                *pixel = over(color, *pixel);
            }
        }
    }
}

fn mean(pixels: impl Iterator<Item = u32>) -> u32 {
    let (mut sums, mut count) = ([0; 4], 0);
    for pixel in pixels {
        sums = std::array::from_fn(|i| sums[i] + u64::from(pixel.to_be_bytes()[i]));
        count += 1;
    }
    u32::from_be_bytes(sums.map(|sum| ((sum + count / 2) / count) as u8))
}
