//! How much room an agent takes up. It is the same for all in a tank.

use std::ops::RangeInclusive;

/// Every body is a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodySize {
    /// The distance between the centres of two agents that touch.
    pub width: f64,
    /// Whether the whole of a step must be clear, and not only its end. The command `bodies` turns
    /// this on, because recordings without it hold fast lobsters that jump over things.
    pub is_swept: bool,
}

impl BodySize {
    /// What a tank starts with.
    pub const TIGHT: Self = Self { width: 64.0, is_swept: false };

    /// The widths that `bodies` takes.
    pub const WIDTHS: RangeInclusive<u32> = 64..=256;

    pub fn radius(self) -> f64 {
        self.width / 2.0
    }

    /// How many times as wide as a tight body this is.
    pub fn ratio(self) -> f64 {
        self.width / Self::TIGHT.width
    }
}
