//! Points, circles and areas on the sea bed.
//!
//! There are no angles: `sin` and `cos` differ between machines, and recordings must not.

use std::ops::{Add, Mul, Sub};

use crate::Random;

/// The largest coordinate and speed. Squares of it are far from overflow, and a float this large
/// still resolves a millionth of a unit.
pub(super) const MAX_MAGNITUDE: f64 = 1e9;

/// Differences smaller than this are rounding errors.
pub(super) const ROUNDING: f64 = 1e-9;

/// A location, or the way from one to another. `x` grows to the right and `y` downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Units to the right of the origin.
    pub x: f64,
    /// Units below the origin.
    pub y: f64,
}

impl Point {
    pub(crate) const EAST: Self = Self::new(1.0, 0.0);

    /// The point at (`x`, `y`).
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The distance from the origin.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub(super) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Whether a tank can work with it. Walking round something at the very edge leads a little
    /// past what a command may name.
    pub(super) fn is_in_range(self) -> bool {
        self.x.abs() <= 2.0 * MAX_MAGNITUDE && self.y.abs() <= 2.0 * MAX_MAGNITUDE
    }

    /// The length of the straight line to `other`.
    #[inline]
    pub fn distance_to(self, other: Self) -> f64 {
        (other - self).length()
    }

    #[inline]
    pub(super) fn is_within(self, distance: f64, other: Self) -> bool {
        let way = other - self;
        way.dot(way) < distance * distance
    }

    /// The unit vector that points at `other`, unless the two points coincide.
    #[inline]
    pub(super) fn direction_to(self, other: Self) -> Option<Self> {
        let (way, distance) = (other - self, self.distance_to(other));
        (distance > 1e-12).then(|| Self::new(way.x / distance, way.y / distance))
    }

    /// The point `distance` along the straight line to `other`, or away from it if that is negative.
    pub fn towards(self, other: Self, distance: f64) -> Self {
        self + self.direction_to(other).unwrap_or(Self::EAST) * distance
    }

    /// The side on which `other` lies, looking along this vector. Straight ahead counts as right.
    pub(super) fn side_of(self, other: Self) -> Side {
        if self.x * other.y >= self.y * other.x { Side::Right } else { Side::Left }
    }

    /// This vector, turned to one side by the angle that has this cosine.
    pub(super) fn turned(self, side: Side, cosine: f64) -> Self {
        let across = match side {
            Side::Right => Self::new(-self.y, self.x),
            Side::Left => Self::new(self.y, -self.x),
        };
        self * cosine + across * (1.0 - cosine * cosine).sqrt()
    }

    /// A unit vector. Diagonals are a little likelier than the axes, which does not matter here.
    pub(super) fn random_direction(random: &mut Random) -> Self {
        let in_square = Self::new(random.fraction(), random.fraction());
        Self::new(0.5, 0.5).direction_to(in_square).unwrap_or(Self::EAST)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Circle {
    pub center: Point,
    pub radius: f64,
}

impl Circle {
    pub fn contains(self, point: Point) -> bool {
        self.center.is_within(self.radius, point)
    }

    pub fn grown(self, by: f64) -> Self {
        Self { radius: self.radius + by, ..self }
    }

    /// How far `point` is outside the circle.
    pub fn gap_to(self, point: Point) -> f64 {
        self.center.distance_to(point) - self.radius
    }

    /// How far one can go from `start` in `direction` before entering a circle that is in the way.
    pub fn entry_distance(self, start: Point, direction: Point) -> f64 {
        let ahead = (self.center - start).dot(direction);
        let aside = self.center - (start + direction * ahead);
        ahead - (self.radius * self.radius - aside.dot(aside)).max(0.0).sqrt()
    }

    /// The point of the rim that is one `step` from `start`, passing the circle on the given side.
    pub fn step_round(self, start: Point, step: f64, side: Side) -> Point {
        let distance = start.distance_to(self.center);
        // The law of cosines, in the triangle of the start, the centre and the point sought.
        let cosine = (step * step + distance * distance - self.radius * self.radius)
            / (2.0 * step * distance).max(f64::MIN_POSITIVE);
        let inwards = start.direction_to(self.center).unwrap_or(Point::EAST);
        start + inwards.turned(side, cosine.clamp(-1.0, 1.0)) * step
    }
}

/// An upright rectangle of sea bed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Area {
    #[inline]
    pub(crate) fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    #[inline]
    pub(super) fn including(self, Point { x, y }: Point) -> Self {
        let Self { min, max } = self;
        Self {
            min: Point::new(min.x.min(x), min.y.min(y)),
            max: Point::new(max.x.max(x), max.y.max(y)),
        }
    }

    /// The nearest point to `point` that is at least `margin` inside the area.
    pub(super) fn nearest_inside(self, point: Point, margin: f64) -> Point {
        Point::new(
            point.x.max(self.min.x + margin).min(self.max.x - margin),
            point.y.max(self.min.y + margin).min(self.max.y - margin),
        )
    }
}
