//! A spatial grid: which points are near this one?
//!
//! The plane has no edges, so cells are hashed into buckets and memory follows the number of
//! points, however far apart they are. Each bucket is a linked list, so a point moves in O(1).

use std::ops::ControlFlow;

use super::Point;

/// How much of a bucket a search reads. Bodies that do not overlap fit nine to a cell, so this
/// only hides points in a pile, where reading them all would make a tick quadratic.
const DEEPEST_SEARCH: usize = 48;

/// The end of a list: an index that no node has.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    column: i64,
    row: i64,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    point: Point,
    previous: u32,
    next: u32,
}

/// Points, known by their index in the order given.
#[derive(Debug)]
pub(super) struct Grid {
    reach: f64,
    cells_per_unit: f64,
    /// The first node of each bucket. The length is a power of two.
    buckets: Vec<u32>,
    nodes: Vec<Node>,
}

impl Grid {
    /// A grid whose searches find the points closer than `reach`.
    pub fn new(reach: f64, points: impl ExactSizeIterator<Item = Point>) -> Self {
        let mut grid = Self {
            reach,
            // A search is then as wide as a cell, and covers two cells each way.
            cells_per_unit: 0.5 / reach,
            buckets: vec![NONE; (2 * points.len()).next_power_of_two()],
            nodes: Vec::with_capacity(points.len()),
        };
        for (index, point) in points.enumerate() {
            grid.nodes.push(Node { point, previous: NONE, next: NONE });
            grid.link(index, grid.bucket_at(point));
        }
        grid
    }

    pub fn point(&self, index: usize) -> Point {
        self.nodes[index].point
    }

    pub fn move_point(&mut self, index: usize, point: Point) {
        let (old, new) = (self.bucket_at(self.point(index)), self.bucket_at(point));
        self.nodes[index].point = point;
        if old != new {
            self.unlink(index, old);
            self.link(index, new);
        }
    }

    /// Visits the index of each point within reach of `centre`, until `visit` breaks.
    pub fn search<B>(
        &self,
        centre: Point,
        mut visit: impl FnMut(usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.nodes.is_empty() {
            return ControlFlow::Continue(());
        }
        let corner = self.cell_at(centre - Point::new(self.reach, self.reach));
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let cell = Cell { column: corner.column + right, row: corner.row + down };
            let mut index = self.buckets[self.bucket_of(cell)] as usize;
            for _ in 0..DEEPEST_SEARCH {
                let Some(node) = self.nodes.get(index) else { break };
                // Two of the four cells may share a bucket, and no point must be visited twice.
                if centre.is_within(self.reach, node.point) && self.cell_at(node.point) == cell {
                    visit(index)?;
                }
                index = node.next as usize;
            }
        }
        ControlFlow::Continue(())
    }

    fn cell_at(&self, point: Point) -> Cell {
        // A cast rounds towards zero, which is down once the number is positive.
        const BEYOND_THE_LAST_CELL: f64 = (1_u64 << 28) as f64;
        let index = |value: f64| (value * self.cells_per_unit + BEYOND_THE_LAST_CELL) as i64;
        Cell { column: index(point.x), row: index(point.y) }
    }

    /// Runs of cells in a row get consecutive buckets, which keeps neighbours close in memory.
    fn bucket_of(&self, Cell { column, row }: Cell) -> usize {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let run = (row as u64) << 24 ^ (column as u64) >> 8;
        let start = run.wrapping_mul(GOLDEN_RATIO) >> 40;
        start.wrapping_add(column as u64) as usize & (self.buckets.len() - 1)
    }

    fn bucket_at(&self, point: Point) -> usize {
        self.bucket_of(self.cell_at(point))
    }

    fn link(&mut self, index: usize, bucket: usize) {
        let next = std::mem::replace(&mut self.buckets[bucket], index as u32);
        self.nodes[index] = Node { previous: NONE, next, ..self.nodes[index] };
        if let Some(node) = self.nodes.get_mut(next as usize) {
            node.previous = index as u32;
        }
    }

    fn unlink(&mut self, index: usize, bucket: usize) {
        let Node { previous, next, .. } = self.nodes[index];
        match self.nodes.get_mut(previous as usize) {
            Some(node) => node.next = next,
            None => self.buckets[bucket] = next,
        }
        if let Some(node) = self.nodes.get_mut(next as usize) {
            node.previous = previous;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::random::Random;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_search_finds_what_comparing_every_pair_finds(
            seed: u64,
            count in 1..150_usize,
            offset in prop::sample::select(vec![0.0, -1e9, 1e9]),
        ) {
            const REACH: f64 = 65.0;
            let mut random = Random::new(seed);
            let mut coordinate = || offset + (random.fraction() - 0.5) * 900.0;
            let mut anywhere = || Point::new(coordinate(), coordinate());
            let mut points: Vec<Point> = (0..count).map(|_| anywhere()).collect();
            let mut grid = Grid::new(REACH, points.iter().copied());
            for index in (0..count).step_by(2) {
                points[index] = anywhere();
                grid.move_point(index, points[index]);
            }
            for &centre in &points {
                let mut found = Vec::new();
                let _ = grid.search(centre, |index| {
                    found.push(index);
                    ControlFlow::<()>::Continue(())
                });
                found.sort_unstable();
                let near = (0..count).filter(|&index| centre.is_within(REACH, points[index]));
                prop_assert_eq!(found, near.collect::<Vec<_>>());
            }
        }
    }
}
