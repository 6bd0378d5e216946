//! Filled polygons, with exact anti-aliasing.
//!
//! Each row of pixels is cut into slices in which no edge begins, ends or crosses another. In a
//! slice the edges have one order from left to right, so a walk along them finds where the polygon
//! is entered and left. A pixel's coverage is its area to the right of the edges that enter, less
//! its area to the right of those that leave. No row depends on another, or on the clip.

use super::canvas::{Canvas, fill_span};
use super::color::Color;
use super::geometry::{FinePos, Rect};

/// Corners and crossings are moved up or down to a multiple of this, which limits a row's slices.
const THINNEST_SLICE: f64 = 1.0 / 32.0;
/// The coverage of a whole pixel. Whole numbers add up exactly, in any order.
const FULL: f64 = 255.0 * 256.0;
/// Beyond any canvas, and near enough for an `f64` to keep a fraction of a pixel exact.
const FAR: f64 = 1e7;

/// The corners of a polygon that is within a 32nd of a pixel of the circle.
pub(super) fn circle(center: FinePos, radius: f32) -> impl Iterator<Item = FinePos> {
    let steps = (4.0 + 4.0 * radius.sqrt()).min(1000.0) as u16;
    // This formula walks a quarter of the circle without `sin` and `cos`, which differ by machine.
    [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].into_iter().flat_map(move |(cos, sin)| {
        (0..steps).map(move |step| {
            let t = f32::from(step) / f32::from(steps);
            let [x, y] = [1.0 - t * t, 2.0 * t].map(|side| side / (1.0 + t * t) * radius);
            FinePos::new(center.x + x * cos - y * sin, center.y + x * sin + y * cos)
        })
    })
}

#[derive(Clone, Copy)]
struct Edge {
    top: f64,
    bottom: f64,
    x_at_top: f64,
    slope: f64,
    /// 1 if the outline runs down along this edge, and -1 if it runs up.
    winding: i32,
    /// Where the edge meets the top and the bottom of the present slice.
    ends: [f64; 2],
}

impl Edge {
    /// A level edge has nothing to its right, so it gives `None`.
    fn new(from: FinePos, to: FinePos) -> Option<Self> {
        let (upper, lower, winding) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
        let snapped = |y: f32| (f64::from(y) / THINNEST_SLICE).round() * THINNEST_SLICE;
        let (top, bottom, x_at_top) = (snapped(upper.y), snapped(lower.y), f64::from(upper.x));
        let slope = (f64::from(lower.x) - x_at_top) / (bottom - top);
        (top < bottom).then_some(Self { top, bottom, x_at_top, slope, winding, ends: [0.0; 2] })
    }
}

/// From column `x` on, the coverage is greater by `change`.
#[derive(Clone, Copy)]
struct Step {
    x: i32,
    change: i32,
}

/// Fills polygons. It keeps its lists from one to the next, so that it need not allocate.
#[derive(Default)]
pub(super) struct PolygonFiller {
    /// The edges that begin further down, the highest last.
    waiting: Vec<Edge>,
    /// The edges that pass through the present slice, from left to right.
    active: Vec<Edge>,
    steps: Vec<Step>,
}

impl PolygonFiller {
    /// Paints every point that the outline through `corners` winds round.
    pub fn fill(&mut self, corners: &[FinePos], color: Color, canvas: &mut Canvas<'_>) {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        self.active.clear();
        self.waiting.clear();
        self.waiting.extend(sides.filter_map(|(&from, &to)| Edge::new(from, to)));
        self.waiting.sort_unstable_by(|a, b| b.top.total_cmp(&a.top));

        let clip = canvas.clip();
        for (start, row) in canvas.rows(clip) {
            self.steps.clear();
            let (mut top, row_bottom) = (f64::from(start.y), f64::from(start.y + 1));
            while top < row_bottom {
                let bottom = self.next_slice(top, row_bottom);
                self.cover_slice(bottom - top, clip);
                top = bottom;
            }
            self.steps.sort_unstable_by_key(|step| step.x);
            paint_row(row, start.x, &self.steps, color);
        }
    }

    /// Finds the edges of the slice that starts at `top`, and returns where that slice ends.
    fn next_slice(&mut self, top: f64, row_bottom: f64) -> f64 {
        while let Some(edge) = self.waiting.pop_if(|edge| edge.top <= top) {
            self.active.push(edge);
        }
        self.active.retain(|edge| edge.bottom > top);
        let next_start = self.waiting.last().map_or(row_bottom, |edge| edge.top.min(row_bottom));
        let mut bottom = self.active.iter().fold(next_start, |y, edge| y.min(edge.bottom));
        self.order_edges(top, bottom);

        // Two neighbours that end in the other order have crossed, this part of the way down.
        let crossings = self.active.windows(2).filter_map(|pair| {
            let [gap, last_gap] = [0, 1].map(|end| pair[1].ends[end] - pair[0].ends[end]);
            (last_gap < -0.001).then(|| gap / (gap - last_gap))
        });
        if let Some(first) = crossings.reduce(f64::min) {
            let slices = (first * (bottom - top) / THINNEST_SLICE) as i32;
            bottom = top + f64::from(slices.max(1)) * THINNEST_SLICE;
            self.order_edges(top, bottom);
        }
        bottom
    }

    /// An insertion sort, because the order hardly changes from one slice to the next.
    fn order_edges(&mut self, top: f64, bottom: f64) {
        for mut index in 0..self.active.len() {
            let edge = &mut self.active[index];
            let x_at = |y: f64| (edge.x_at_top + edge.slope * (y - edge.top)).clamp(-FAR, FAR);
            edge.ends = [x_at(top), x_at(bottom)];
            while index > 0 && self.active[index].ends < self.active[index - 1].ends {
                self.active.swap(index, index - 1);
                index -= 1;
            }
        }
    }

    /// Adds the steps of the edges at which the polygon is entered or left.
    fn cover_slice(&mut self, height: f64, clip: Rect) {
        let mut winding = 0;
        for edge in &self.active {
            let was_inside = winding != 0;
            winding += edge.winding;
            if was_inside != (winding != 0) {
                let sign = if was_inside { -1 } else { 1 };
                add_steps(&mut self.steps, edge.ends, height, sign, clip);
            }
        }
    }
}

/// Adds or takes away the area to the right of one edge of a slice, column by column.
fn add_steps(steps: &mut Vec<Step>, [a, b]: [f64; 2], height: f64, sign: i32, clip: Rect) {
    let (left, right) = if a < b { (a, b) } else { (b, a) };
    let half_slope = 0.5 / (right - left).max(1e-9);
    // The area between the edge and the upright line at `x`: a triangle, and then a rectangle.
    let area_up_to = |x: i32| {
        let across = (f64::from(x).min(right) - left).max(0.0);
        height * (across * across * half_slope + (f64::from(x) - right).max(0.0))
    };
    let (first, last) = ((left as i32).max(clip.left()), (right as i32 + 1).max(clip.left()));
    let mut before = 0;
    for x in first..(last + 1).min(clip.right()) {
        let coverage = ((area_up_to(x + 1) - area_up_to(x)) * FULL + 0.5) as i32;
        steps.push(Step { x, change: sign * (coverage - before) });
        before = coverage;
    }
}

/// Between two steps the coverage is constant, so the inside of a polygon is a plain fill.
fn paint_row(row: &mut [u32], row_left: i32, steps: &[Step], color: Color) {
    let mut coverage = 0;
    for (index, step) in steps.iter().enumerate() {
        coverage += step.change;
        let end = steps.get(index + 1).map_or(row.len(), |next| (next.x - row_left) as usize);
        let opacity = ((coverage + 128) / 256).clamp(0, 255) as u8;
        if opacity > 0 {
            fill_span(&mut row[(step.x - row_left) as usize..end], color.faded(opacity));
        }
    }
}
