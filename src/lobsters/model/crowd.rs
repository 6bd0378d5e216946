//! Where the members of a crowd start.

use super::body::BODY_WIDTH;
use super::obstacles::TOUCH;
use super::{Area, Point};
use crate::random::Random;

/// The largest crowd.
pub const MAX_CROWD: u32 = 250_000;

/// The home area of a tank without a crowd, and the smallest there is.
pub(super) const SMALLEST_AREA: Area =
    Area { min: Point::new(0.0, 0.0), max: Point::new(1000.0, 600.0) };

/// The type name of a crowd's members.
pub(super) const MEMBER_KIND: &str = "wandering_lobster";

/// How many members the smallest area holds, which sets the density of all crowds.
const MEMBERS_IN_SMALLEST_AREA: f64 = 24.0;

/// A world for `size` members, of the same shape as the smallest.
pub(super) fn area(size: u32) -> Area {
    let scale = (f64::from(size) / MEMBERS_IN_SMALLEST_AREA).sqrt().max(1.0);
    Area { max: SMALLEST_AREA.max * scale, ..SMALLEST_AREA }
}

/// Where member `number`, counted from 0, starts. Each has a plot of its own, so none overlap, and
/// the plots go row by row, so neighbours on the sea bed are near each other in memory too.
pub(super) fn start(number: u32, size: u32, random: &mut Random) -> Point {
    let world = area(size).max;
    let rows = (size * 3 / 5).isqrt().max(1);
    let columns = size.div_ceil(rows);
    let mut within_plot = |plot: u32, plots: u32, extent: f64| {
        let width = extent / f64::from(plots);
        let play = width - BODY_WIDTH - TOUCH;
        width * (f64::from(plot) + 0.5) + play * (random.fraction() - 0.5)
    };
    let x = within_plot(number % columns, columns, world.x);
    Point::new(x, within_plot(number / columns, rows, world.y))
}
