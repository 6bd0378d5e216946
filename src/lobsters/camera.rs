//! Maps between the sea bed and the pixels of one rectangle.

use super::model::{Area, Point};
use crate::gfx::{Pos, Rect};
use crate::ui::Viewport;

/// The largest crowd then fits in a hundred pixels.
const LEAST_ZOOM: f64 = 0.001;
const GREATEST_ZOOM: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub rect: Rect,
    /// The point in the middle of `rect`.
    pub center: Point,
    /// Pixels to a unit.
    pub zoom: f64,
}

impl Camera {
    /// Shows all of `area`, as large as it fits.
    pub fn fitting(area: Area, rect: Rect) -> Self {
        let size = area.max - area.min;
        let zoom = (f64::from(rect.width()) / size.x).min(f64::from(rect.height()) / size.y);
        Self { rect, center: area.min + size * 0.5, zoom: zoom.max(LEAST_ZOOM) }
    }

    /// The same, but closer if lobsters would be too small to make out.
    pub fn close_enough(self, scale: i32) -> Self {
        const LEAST_CLEAR_ZOOM: f64 = 0.14;
        const CLOSE_ZOOM: f64 = 0.3;
        let scale = f64::from(scale);
        if self.zoom < LEAST_CLEAR_ZOOM * scale {
            Self { zoom: CLOSE_ZOOM * scale, ..self }
        } else {
            self
        }
    }

    #[inline]
    pub fn pixel(self, point: Point) -> Pos {
        // A cast rounds towards zero, which is down once the number is positive.
        const FAR: i32 = 1 << 20;
        let nearest =
            |length: f64| ((length + f64::from(FAR) + 0.5) as i32).clamp(0, 2 * FAR) - FAR;
        let Point { x, y } = (point - self.center) * self.zoom;
        self.rect.center() + Pos::new(nearest(x), nearest(y))
    }

    pub fn point(self, pos: Pos) -> Point {
        self.center + self.offset(pos - self.rect.center())
    }

    fn offset(self, step: Pos) -> Point {
        Point::new(step.x.into(), step.y.into()) * self.zoom.recip()
    }

    /// A length of sea bed, in pixels.
    pub fn pixels(self, length: f64) -> i32 {
        (length * self.zoom + 0.5) as i32
    }

    /// What is in view, and `margin` units more on every side.
    pub fn area(self, margin: f64) -> Area {
        let half = self.offset(Pos::new(self.rect.width(), self.rect.height())) * 0.5
            + Point::new(margin, margin);
        Area { min: self.center - half, max: self.center + half }
    }
}

impl Viewport for Camera {
    fn rect(&self) -> Rect {
        self.rect
    }

    fn panned(self, step: Pos) -> Self {
        Self { center: self.center + self.offset(step), ..self }
    }

    fn zoomed(self, steps: i32, pivot: Pos) -> Self {
        let factor = if steps > 0 { 1.25 } else { 0.8 };
        let zoom = (0..steps.abs())
            .fold(self.zoom, |zoom, _| zoom * factor)
            .clamp(LEAST_ZOOM, GREATEST_ZOOM);
        let middle = self.rect.center();
        Self { zoom, ..self.panned(pivot - middle) }.panned(middle - pivot)
    }
}
