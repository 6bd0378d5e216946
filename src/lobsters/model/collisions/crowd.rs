//! Where the members of a crowd start.

use super::obstacles::{BodySize, Obstacles, TOUCH};
use crate::Random;
use crate::lobsters::model::geometry::{Area, Point};

/// The home area of a tank without a crowd, and the smallest there is.
pub const SMALLEST_AREA: Area = Area { min: Point::new(0.0, 0.0), max: Point::new(1000.0, 600.0) };

/// How many members the smallest area holds, which sets the density of all crowds.
const MEMBERS_IN_SMALLEST_AREA: f64 = 24.0;

/// A world for `size` members, of the same shape as the smallest.
pub fn area(size: u32) -> Area {
    let scale = (f64::from(size) / MEMBERS_IN_SMALLEST_AREA).sqrt().max(1.0);
    Area { max: SMALLEST_AREA.max * scale, ..SMALLEST_AREA }
}

/// Where member `number`, counted from 0, starts. Each has a plot of its own, so none overlap, and
/// the plots go row by row, so neighbours on the sea bed are near each other in memory too.
pub fn start(number: u32, size: u32, random: &mut Random) -> Point {
    let world = area(size).max;
    let rows = (size * 3 / 5).isqrt().max(1);
    let columns = size.div_ceil(rows);
    let mut within_plot = |plot: u32, plots: u32, extent: f64| {
        let width = extent / f64::from(plots);
        let jitter = width - BodySize::TIGHT.width - TOUCH;
        width * (f64::from(plot) + 0.5) + jitter * (random.fraction() - 0.5)
    };
    let x = within_plot(number % columns, columns, world.x);
    Point::new(x, within_plot(number / columns, rows, world.y))
}

/// Where `size` newcomers can stand among `present` agents without touching anything, row by row,
/// and the home area that it takes. That is never smaller than `home`.
pub fn free_spots(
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
    let (plot, jitter) = (body.width * 1.25 + TOUCH, body.width * 0.25);
    let mut spots = Vec::new();
    loop {
        let [columns, rows] = [world.max.x, world.max.y].map(|side| (side / plot) as u32);
        for number in 0..columns * rows {
            let mut within = |index: u32, plots: u32, side: f64| {
                side / f64::from(plots) * (f64::from(index) + 0.5)
                    + jitter * (random.fraction() - 0.5)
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
