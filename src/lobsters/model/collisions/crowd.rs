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

/// Where `size` newcomers can stand without touching anything, row by row. `home` grows until it
/// has room for them.
pub fn spots(size: u32, home: &mut Area, others: &Obstacles, random: &mut Random) -> Vec<Point> {
    let wanted =
        area((f64::from(others.keys.len() as u32 + size) * others.body_size.ratio()) as u32);
    if wanted.max.x > home.max.x {
        *home = wanted;
    }
    let mut spots = free_plots(home.max, others, random);
    while spots.len() < size as usize {
        home.max = home.max * 1.1;
        spots = free_plots(home.max, others, random);
    }
    let (mut needed, mut left) = (size, spots.len() as u32);
    spots.retain(|_| {
        let is_taken = random.below(left) < needed;
        needed -= u32::from(is_taken);
        left -= 1;
        is_taken
    });
    spots
}

/// Picks one spot in each plot of the world, and keeps those that touch nothing. Recordings depend
/// on how many numbers are drawn, so even a single newcomer costs a pass over all the plots.
fn free_plots(world: Point, obstacles: &Obstacles, random: &mut Random) -> Vec<Point> {
    // Plots are a little wider than a body, so that newcomers do not stand in straight rows.
    let (body, jitter) = (obstacles.body_size.width, obstacles.body_size.width * 0.25);
    let [columns, rows] = [world.x, world.y].map(|side| (side / (body * 1.25 + TOUCH)) as u32);
    let (width, height) = (world.x / f64::from(columns), world.y / f64::from(rows));
    let mut spots = vec![Point::default(); (columns * rows) as usize];
    for (row, spots) in (0..rows).zip(spots.chunks_mut(columns as usize)) {
        for (column, spot) in (0..columns).zip(spots) {
            spot.x = width * (f64::from(column) + 0.5) + jitter * (random.fraction() - 0.5);
            spot.y = height * (f64::from(row) + 0.5) + jitter * (random.fraction() - 0.5);
        }
    }

    // Each obstacle marks the plots near it, which is far quicker than a search from each plot.
    let mut is_free = vec![true; spots.len()];
    obstacles.solid_zones().for_each(|zone| {
        let reach = zone.radius + jitter / 2.0;
        let near = |center: f64, plots_per_unit: f64, plots: u32| {
            let first = (((center - reach) * plots_per_unit + 0.5) as u32).min(plots) as usize;
            first..(plots as usize).min(first + (2.0 * reach * plots_per_unit) as u32 as usize + 1)
        };
        let near_columns = near(zone.center.x, width.recip(), columns);
        for row in near(zone.center.y, height.recip(), rows) {
            for plot in near_columns.clone().map(|column| row * columns as usize + column) {
                is_free[plot] &= !zone.contains(spots[plot]);
            }
        }
    });
    // About half are free, so `retain` would lose much of its time to mispredicted branches.
    let mut kept = 0;
    for (plot, is_free) in is_free.into_iter().enumerate() {
        spots[kept] = spots[plot];
        kept += usize::from(is_free);
    }
    spots.truncate(kept);
    spots
}
