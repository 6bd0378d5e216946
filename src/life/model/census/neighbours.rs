//! Finding which cells lie together, in a sorted list of them.

use crate::life::model::engines::Topology;
use crate::life::model::geometry::{Cell, Region};

/// The numbers of the live cells in a square of 3x3, in reading order, with [`DEAD`] for the others.
pub type Around = [u32; 9];
pub const DEAD: u32 = u32::MAX;

/// Visits, in order, each place that has one of `cells` in its square of 3x3. The cells are sorted,
/// and numbered from `first`.
pub fn visit_places(
    cells: &[Cell],
    first: u32,
    topology: Topology,
    mut visit: impl FnMut(Cell, Around),
) {
    let (area, offsets) = (topology.area, Cell::offsets());
    let mut numbered: Vec<(Cell, u32)> = cells.iter().copied().zip(first..).collect();
    if topology.wraps {
        // A cell at the edge of a torus also appears just beyond the opposite edge.
        let near = Region::spanning(area.top_left() + offsets[0], area.bottom_right() + offsets[8]);
        for lap in offsets.into_iter().filter(|&lap| lap != Cell::ORIGIN) {
            let lap = Cell { x: lap.x * area.width(), y: lap.y * area.height() };
            let moved = cells.iter().map(|&cell| cell + lap).zip(first..);
            numbered.extend(moved.filter(|&(cell, _)| near.contains(cell)));
        }
        numbered.sort_unstable();
    }
    // The list is read nine times over, once for each offset, and the nine readings are merged.
    let mut readings = offsets.map(|offset| {
        numbered.iter().map(move |&(cell, number)| (cell - offset, number)).peekable()
    });
    while let Some(place) = readings.iter_mut().filter_map(|it| Some(it.peek()?.0)).min() {
        let around =
            readings.each_mut().map(|it| it.next_if(|it| it.0 == place).map_or(DEAD, |it| it.1));
        if area.contains(place) {
            visit(place, around);
        }
    }
}

/// Disjoint sets of numbers. Each number links to a lower one of its set, or to itself.
pub struct Groups(pub Vec<u32>);

impl Groups {
    /// The numbers under `count`, each by itself.
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// The lowest number of a set.
    pub fn find(&mut self, mut number: u32) -> u32 {
        while self.0[number as usize] != number {
            let next = self.0[number as usize];
            self.0[number as usize] = self.0[next as usize];
            number = next;
        }
        number
    }

    /// Joins the sets of all these cells that are not [`DEAD`], and returns the lowest number.
    pub fn join(&mut self, numbers: &[u32]) -> u32 {
        let alive = numbers.iter().filter(|&&number| number != DEAD);
        let lowest = alive.clone().map(|&number| self.find(number)).min().unwrap_or(DEAD);
        for &number in alive {
            let root = self.find(number);
            self.0[root as usize] = lowest;
        }
        lowest
    }
}
