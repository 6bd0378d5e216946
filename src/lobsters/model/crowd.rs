//! Where the members of a crowd start, and the order that they are kept in.

use super::agent::Agent;
use super::body::BODY_WIDTH;
use super::obstacles::TOUCH;
use super::{Area, Point};
use crate::Random;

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

/// A smaller crowd fits in the cache, in any order.
pub(super) fn is_time_to_regroup(size: usize, ticks: u64) -> bool {
    size > 4096 && ticks.is_multiple_of(64)
}

/// Sorts agents into rows again. As they wander apart from their neighbours in memory, a tick would
/// otherwise come to take twice as long. They act in this order, so it is part of the rules.
pub(super) fn regroup(agents: &mut Vec<Agent>) {
    let plot = |at: f64| u64::from((at / 256.0) as i64 as u16);
    let rank = |(index, agent): (usize, &Agent)| {
        plot(agent.body.location.y) << 48 | plot(agent.body.location.x) << 32 | index as u64
    };
    let mut order: Vec<u64> = agents.iter().enumerate().map(rank).collect();
    order.sort_unstable();
    let mut unsorted: Vec<Option<Agent>> = std::mem::take(agents).into_iter().map(Some).collect();
    agents.reserve_exact(order.len());
    agents.extend(order.into_iter().filter_map(|rank| unsorted[rank as u32 as usize].take()));
}
