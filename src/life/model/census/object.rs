//! One object: its shapes, its own period, and whether it moves.

use super::separate::Phases;
use crate::life::model::engines::Topology;
use crate::life::model::geometry::{Cell, Region};

/// Sorted cells whose top and left are 0.
pub type Shape = Vec<Cell>;

/// What an object does, wherever it is.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Behaviour {
    /// One for each day of its period.
    pub shapes: Vec<Shape>,
    pub moves: bool,
}

pub struct Object {
    pub behaviour: Behaviour,
    /// Where it is on the first day.
    pub place: Region,
}

impl Object {
    /// From phases that may span several of its periods, after which it has moved by `shift`.
    pub fn new(mut phases: Phases, shift: Cell, topology: Topology) -> Self {
        let place_of = |cells: &mut Vec<Cell>| {
            if topology.wraps {
                join_across_seams(cells, topology);
            }
            normalize(cells)
        };
        let places: Vec<Region> = phases.iter_mut().map(place_of).collect();
        let days = phases.len();
        let movement = |day: usize, period: usize| {
            let lap = if day + period >= days { shift } else { Cell::ORIGIN };
            topology
                .reduced(places[(day + period) % days].top_left() + lap - places[day].top_left())
        };
        let repeats_after = |&period: &usize| {
            days.is_multiple_of(period)
                && (0..days).all(|day| {
                    phases[day] == phases[(day + period) % days]
                        && movement(day, period) == movement(0, period)
                })
        };
        let period = (1..days).find(repeats_after).unwrap_or(days);
        let moves = movement(0, period) != Cell::ORIGIN;
        phases.truncate(period);
        Self { behaviour: Behaviour { shapes: phases, moves }, place: places[0] }
    }
}

/// Puts an object that lies across the seams of a torus in one piece.
fn join_across_seams(cells: &mut [Cell], torus: Topology) {
    let x = first_line(cells.iter().map(|cell| cell.x).collect(), torus.area.width());
    let y = first_line(cells.iter().map(|cell| cell.y).collect(), torus.area.height());
    for cell in cells {
        *cell = Cell { x, y } + torus.reduced(*cell - Cell { x, y });
    }
}

/// Of the lines that an object has on a circle, the one after the widest gap.
fn first_line(mut lines: Vec<i64>, circumference: i64) -> i64 {
    lines.sort_unstable();
    let (Some(&first), Some(&last)) = (lines.first(), lines.last()) else { return 0 };
    let gaps = lines.windows(2).map(|pair| (pair[1] - pair[0], pair[1]));
    let gaps = gaps.chain([(first + circumference - last, first)]);
    gaps.max_by_key(|&(gap, _)| gap).map_or(first, |(_, line)| line)
}

/// Makes a shape of cells, and returns the region that they were in.
pub fn normalize(cells: &mut [Cell]) -> Region {
    let regions = cells.iter().map(|&cell| Region::spanning(cell, cell));
    let place = regions.reduce(Region::union).unwrap_or(Region::sized(Cell::ORIGIN, 1, 1));
    for cell in cells.iter_mut() {
        *cell = *cell - place.top_left();
    }
    cells.sort_unstable();
    place
}
