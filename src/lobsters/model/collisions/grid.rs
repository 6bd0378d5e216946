//! A spatial grid: which points are near this one?
//!
//! The plane has no edges, so cells are hashed into buckets and memory follows the number of
//! points, however far apart they are. Each bucket is a linked list, so a point moves in O(1).

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use crate::lobsters::model::geometry::{Area, Point};

/// How much of a bucket a search reads. Bodies that do not overlap fit nine to a cell, so this
/// only hides points in a pile, where reading them all would make a tick quadratic.
const DEEPEST_SEARCH: usize = 48;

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
    /// The points, and then one more at infinity that ends every list and is its own next.
    nodes: Vec<Node>,
    end: u32,
    /// The width of the grid in cells, if the points lie so close together that each cell can have
    /// its own bucket. Buckets then go row by row without hashing, which is faster.
    columns: Option<i64>,
}

impl Grid {
    /// A grid whose searches find the points closer than `reach`.
    pub fn new(reach: f64, points: impl ExactSizeIterator<Item = Point>) -> Self {
        let end = points.len() as u32;
        let points = points.chain([Point::new(f64::INFINITY, f64::INFINITY)]);
        let mut grid = Self {
            reach,
            // A search is then as wide as a cell, and covers two cells each way.
            cells_per_unit: 0.5 / reach,
            buckets: vec![end; (2 * end as usize).next_power_of_two()],
            nodes: points.map(|point| Node { point, previous: end, next: end }).collect(),
            end,
            columns: None,
        };
        grid.relink();
        grid
    }

    /// Puts every list back in the order that `new` gives. The order in which a search finds points
    /// affects what agents do, so it must not depend on earlier moves.
    pub fn relink(&mut self) {
        self.columns = self.columns_if_compact();
        self.buckets.fill(self.end);
        for index in 0..self.end as usize {
            self.link(index, self.bucket_at(self.point(index)));
        }
    }

    fn columns_if_compact(&self) -> Option<i64> {
        let start = Area { min: self.point(0), max: self.point(0) };
        let points = self.nodes[..self.end as usize].iter().map(|node| node.point);
        let Area { min, max } = points.fold(start, Area::including);
        let (first, last) = (self.cell_at(min), self.cell_at(max));
        let (columns, rows) = (last.column - first.column + 1, last.row - first.row + 1);
        (columns * rows <= self.buckets.len() as i64).then_some(columns)
    }

    pub fn point(&self, index: usize) -> Point {
        self.nodes[index].point
    }

    #[inline]
    pub fn move_point(&mut self, index: usize, point: Point) {
        let (old, new) = (self.bucket_at(self.point(index)), self.bucket_at(point));
        self.nodes[index].point = point;
        if old != new {
            self.unlink(index, old);
            self.link(index, new);
        }
    }

    /// Visits the index of each point within reach of `center`, but for `except`, until `visit` breaks.
    #[inline]
    pub fn search<B>(
        &self,
        center: Point,
        except: Option<usize>,
        mut visit: impl FnMut(usize) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.end == 0 {
            return ControlFlow::Continue(());
        }
        let except = except.map_or(self.end, |index| index as u32);
        let Cell { column, row } = self.cell_at(center - Point::new(self.reach, self.reach));
        let cell = |corner: usize| Cell {
            column: column + corner as i64 % 2,
            row: row + corner as i64 / 2,
        };
        let first = |corner: usize| self.buckets[self.bucket_of(cell(corner))];
        let mut cursors = [first(0), first(1), first(2), first(3)];
        // The four lists are walked in step. Where a list ends cannot be predicted, and this way
        // the processor guesses wrong once and not four times.
        for _ in 0..DEEPEST_SEARCH {
            for (corner, cursor) in cursors.iter_mut().enumerate() {
                let index = select_unpredictable(*cursor == except, self.end, *cursor) as usize;
                let point = self.point(index);
                // Two of the four cells may share a bucket, and no point must be visited twice.
                if center.is_within(self.reach, point) && self.cell_at(point) == cell(corner) {
                    visit(index)?;
                }
                *cursor = self.nodes[*cursor as usize].next;
            }
            if cursors.iter().fold(0, |differences, cursor| differences | cursor ^ self.end) == 0 {
                break;
            }
        }
        ControlFlow::Continue(())
    }

    /// The indices that a search of a new grid can find: all but those at the bottom of a pile.
    pub fn findable(&self) -> impl Iterator<Item = usize> {
        let mut depths = vec![0; self.buckets.len()];
        (0..self.end as usize).rev().filter(move |&index| {
            let depth = &mut depths[self.bucket_at(self.point(index))];
            *depth += 1;
            *depth <= DEEPEST_SEARCH
        })
    }

    #[inline]
    fn cell_at(&self, point: Point) -> Cell {
        // A cast rounds towards zero, which is down once the number is positive.
        const BEYOND_THE_LAST_CELL: f64 = (1_u64 << 28) as f64;
        let index = |value: f64| (value * self.cells_per_unit + BEYOND_THE_LAST_CELL) as i64;
        Cell { column: index(point.x), row: index(point.y) }
    }

    /// Runs of cells in a row get consecutive buckets, which keeps neighbours close in memory.
    #[inline]
    fn bucket_of(&self, Cell { column, row }: Cell) -> usize {
        const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
        let run = (row as u64) << 24 ^ (column as u64) >> 8;
        let start = match self.columns {
            Some(columns) => (row * columns) as u64,
            None => run.wrapping_mul(GOLDEN_RATIO) >> 40,
        };
        start.wrapping_add(column as u64) as usize & (self.buckets.len() - 1)
    }

    fn bucket_at(&self, point: Point) -> usize {
        self.bucket_of(self.cell_at(point))
    }

    #[inline]
    fn link(&mut self, index: usize, bucket: usize) {
        let next = std::mem::replace(&mut self.buckets[bucket], index as u32);
        self.nodes[index] = Node { previous: self.end, next, ..self.nodes[index] };
        self.nodes[next as usize].previous = index as u32;
    }

    fn unlink(&mut self, index: usize, bucket: usize) {
        let Node { previous, next, .. } = self.nodes[index];
        match previous == self.end {
            true => self.buckets[bucket] = next,
            false => self.nodes[previous as usize].next = next,
        }
        self.nodes[next as usize].previous = previous;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Random;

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
            for &center in &points {
                let mut found = Vec::new();
                let _ = grid.search(center, None, |index| {
                    found.push(index);
                    ControlFlow::<()>::Continue(())
                });
                found.sort_unstable();
                let near = (0..count).filter(|&index| center.is_within(REACH, points[index]));
                prop_assert_eq!(found, near.collect::<Vec<_>>());
            }
        }
    }
}
