//! A line plot.

use super::frame::Ui;
use crate::gfx::{Color, FinePos, Rect};

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Draws `values` from the left of `rect` to its right, with 0 at the bottom and `top` at the top.
    pub fn plot(&mut self, rect: Rect, values: &[f64], top: f64, color: Color) {
        // The line's middle stays half its width inside, so that none of it spills out.
        let thickness = self.px(3) as f32 / 2.0;
        let [left, upper, width, height] = rect.to_array().map(|length| length as f32);
        if values.is_empty() || width.min(height) < thickness {
            return;
        }
        // A single value is a level line.
        let last = (values.len() - 1).max(1);
        let point = |index: usize| {
            let value = values[index.min(values.len() - 1)];
            let across = index as f32 / last as f32;
            let down = (1.0 - value / top.max(f64::MIN_POSITIVE)).clamp(0.0, 1.0) as f32;
            FinePos::new(
                left + thickness / 2.0 + across * (width - thickness),
                upper + thickness / 2.0 + down * (height - thickness),
            )
        };
        self.list.line((0..=last).map(point), thickness, color);
    }
}
