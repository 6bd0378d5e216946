//! Where the members of a crowd start, and the order that they are kept in.

use super::agent::Agent;
use super::body_size::BodySize;
use super::geometry::{Area, Point};
use super::obstacles::{Obstacles, TOUCH};
use crate::Random;

/// The home area of a tank without a crowd, and the smallest there is.
pub(super) const SMALLEST_AREA: Area =
    Area { min: Point::new(0.0, 0.0), max: Point::new(1000.0, 600.0) };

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
        let play = width - BodySize::TIGHT.width - TOUCH;
        width * (f64::from(plot) + 0.5) + play * (random.fraction() - 0.5)
    };
    let x = within_plot(number % columns, columns, world.x);
    Point::new(x, within_plot(number / columns, rows, world.y))
}

/// Where `size` newcomers can stand among `present` agents without touching anything, row by row,
/// and the home area that it takes. That is never smaller than `home`.
pub(super) fn free_spots(
    size: u32,
    present: u32,
    home: Area,
    obstacles: &Obstacles,
    random: &mut Random,
) -> (Vec<Point>, Area) {
    let body = obstacles.body_size;
    let wanted = area((f64::from(present + size) * body.ratio()) as u32);
    let mut world = if wanted.max.x > home.max.x { wanted } else { home };
    // Plots are a little wider than a body, so that newcomers do not stand in straight rows.
    let (plot, play) = (body.width * 1.25 + TOUCH, body.width * 0.25);
    let mut spots = Vec::new();
    loop {
        let [columns, rows] = [world.max.x, world.max.y].map(|side| (side / plot) as u32);
        for number in 0..columns * rows {
            let mut within = |index: u32, plots: u32, side: f64| {
                side / f64::from(plots) * (f64::from(index) + 0.5)
                    + play * (random.fraction() - 0.5)
            };
            let x = within(number % columns, columns, world.max.x);
            let spot = Point::new(x, within(number / columns, rows, world.max.y));
            if obstacles.is_free(spot) {
                spots.push(spot);
            }
        }
        if spots.len() >= size as usize {
            break;
        }
        spots.clear();
        world.max = world.max * 1.1;
    }
    let (mut needed, mut left) = (size, spots.len() as u32);
    spots.retain(|_| {
        let is_taken = random.below(left) < needed;
        needed -= u32::from(is_taken);
        left -= 1;
        is_taken
    });
    (spots, world)
}

/// A smaller crowd fits in the cache, in any order.
pub(super) fn is_time_to_regroup(size: usize, ticks: u64) -> bool {
    size > 4096 && ticks.is_multiple_of(64)
}

/// Sorts agents into rows again. As they wander apart from their neighbours in memory, a tick would
/// otherwise come to take twice as long. They act in this order, so it is part of the rules.
pub(super) fn regroup(agents: &mut [Agent]) {
    let plot = |at: f64| u64::from((at / 256.0) as i64 as u16);
    let rank = |(index, agent): (usize, &Agent)| {
        plot(agent.body.location.y) << 48 | plot(agent.body.location.x) << 32 | index as u64
    };
    let mut order: Vec<u64> = agents.iter().enumerate().map(rank).collect();
    order.sort_unstable();
    // In place, as a second copy of a large crowd takes longer to allocate than to fill. Each
    // index is told which agent it is to get, and the swaps go round each cycle of those.
    for start in 0..order.len() {
        let mut index = start;
        loop {
            let source = std::mem::replace(&mut order[index], index as u64) as u32 as usize;
            if source == start || source == index {
                break;
            }
            agents.swap(index, source);
            index = source;
        }
    }
}
