//! Anti-aliased lines.
//!
//! A line is every point within half its width of its path, so its ends and joints are round. A
//! pixel's coverage follows from the distance between its centre and the path.

use std::ops::Range;

use super::canvas::Canvas;
use super::color::Color;
use super::geometry::{FinePos, Pos, Rect};

/// Coverage is gathered for one block of pixels at a time, so that none is blended twice where
/// segments meet, and no memory is allocated.
const BLOCK: i32 = 64;

/// How far from the path a line of this width still touches a pixel's centre.
pub(super) fn reach(width: f32) -> f64 {
    f64::from(width.max(1.0)) / 2.0 + 0.5
}

/// The pixels whose centres lie between `from` and `to`, along one axis.
fn pixels_between(from: f64, to: f64) -> Range<i32> {
    // Small enough for a `Rect` to hold the distance between any two.
    const FAR: f64 = (1 << 27) as f64;
    let first_after = |at: f64| ((at.clamp(-FAR, FAR) + FAR + 0.5) as i32) - FAR as i32;
    first_after(from)..first_after(to)
}

/// The box of the pixels whose centres may be within `reach` of a path through `points`.
pub(super) fn bounds(points: &[FinePos], reach: f64) -> Rect {
    let along = |coordinate: fn(&FinePos) -> f32| {
        let least = points.iter().map(coordinate).fold(f32::INFINITY, f32::min);
        let most = points.iter().map(coordinate).fold(f32::NEG_INFINITY, f32::max);
        pixels_between(f64::from(least) - reach, f64::from(most) + reach)
    };
    let (across, down) = (along(|point| point.x), along(|point| point.y));
    Rect::new(across.start, down.start, across.end - across.start, down.end - down.start)
}

struct Segment {
    x: f64,
    y: f64,
    across: f64,
    down: f64,
}

impl Segment {
    fn new(from: FinePos, to: FinePos) -> Self {
        let (x, y) = (f64::from(from.x), f64::from(from.y));
        Self { x, y, across: f64::from(to.x) - x, down: f64::from(to.y) - y }
    }

    fn distance(&self, pixel: Pos) -> f64 {
        let (x, y) = (f64::from(pixel.x) + 0.5 - self.x, f64::from(pixel.y) + 0.5 - self.y);
        let length_squared = self.across * self.across + self.down * self.down;
        let along = (x * self.across + y * self.down) / length_squared.max(f64::MIN_POSITIVE);
        let part = along.clamp(0.0, 1.0);
        let (x, y) = (x - part * self.across, y - part * self.down);
        (x * x + y * y).sqrt()
    }

    /// The columns of `row` that may be within `reach`: those beside the part that passes the row.
    fn columns(&self, row: i32, reach: f64) -> Range<i32> {
        let height = f64::from(row) + 0.5 - self.y;
        let parts = if self.down == 0.0 {
            [0.0, 1.0]
        } else {
            [height - reach, height + reach].map(|y| (y / self.down).clamp(0.0, 1.0))
        };
        let [a, b] = parts.map(|part| self.x + part * self.across);
        pixels_between(a.min(b) - reach, a.max(b) + reach)
    }
}

impl Canvas<'_> {
    /// Paints a line through `points`. A single point makes a dot.
    pub(super) fn line(&mut self, points: &[FinePos], width: f32, color: Color) {
        for block in bounds(points, reach(width)).intersection(self.clip()).blocks(BLOCK) {
            self.line_within(block, points, width, color);
        }
    }

    fn line_within(&mut self, block: Rect, points: &[FinePos], width: f32, color: Color) {
        // A line thinner than a pixel is a fainter one, which keeps it even along its length.
        let (reach, strength) = (reach(width), 255.0 * f64::from(width.min(1.0)));
        let index = |pos: Pos| ((pos.y - block.top()) * BLOCK + pos.x - block.left()) as usize;
        let mut coverage = [0; (BLOCK * BLOCK) as usize];
        let mut touched: Option<Rect> = None;
        for ends in points.windows(points.len().min(2)) {
            let near = bounds(ends, reach).intersection(block);
            if near.is_empty() {
                continue;
            }
            let segment = Segment::new(ends[0], ends[ends.len() - 1]);
            for y in near.top()..near.bottom() {
                let columns = segment.columns(y, reach);
                for x in columns.start.max(near.left())..columns.end.min(near.right()) {
                    let pos = Pos::new(x, y);
                    let part = (reach - segment.distance(pos)).clamp(0.0, 1.0);
                    coverage[index(pos)] = coverage[index(pos)].max((part * strength + 0.5) as u8);
                    touched = Some(touched.map_or(near, |touched| touched.union(near)));
                }
            }
        }
        if let Some(touched) = touched {
            self.shade(touched, |pos| color.faded(coverage[index(pos)]).0);
        }
    }
}
