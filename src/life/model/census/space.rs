//! The edges of a world, as they bear on single cells.

use crate::life::model::geometry::{Cell, Edges, Region};
use crate::life::model::verdict::Laws;

#[derive(Clone, Copy)]
pub enum Space {
    Plane,
    Board(Region),
    Torus(Region),
}

impl Space {
    pub fn of(laws: &Laws) -> Self {
        match laws.edges {
            Edges::Open => Self::Plane,
            Edges::Dead => Self::Board(laws.size.centered()),
            Edges::Wrap => Self::Torus(laws.size.centered()),
        }
    }

    /// The cell that is at this place, unless that is beyond a dead edge.
    pub fn cell_at(self, place: Cell) -> Option<Cell> {
        match self {
            Self::Plane => Some(place),
            Self::Board(board) => board.contains(place).then_some(place),
            Self::Torus(board) => Some(board.top_left() + self.reduced(place - board.top_left())),
        }
    }

    /// A movement, without any whole turns around a torus.
    pub fn reduced(self, shift: Cell) -> Cell {
        match self {
            Self::Torus(board) => {
                Cell { x: shift.x.rem_euclid(board.width()), y: shift.y.rem_euclid(board.height()) }
            }
            _ => shift,
        }
    }

    /// Puts an object that lies across the seams of a torus in one piece.
    pub fn join(self, cells: &mut [Cell]) {
        let Self::Torus(board) = self else { return };
        let left = first_line(cells.iter().map(|cell| cell.x).collect(), board.width());
        let top = first_line(cells.iter().map(|cell| cell.y).collect(), board.height());
        let corner = Cell { x: left, y: top };
        for cell in cells {
            *cell = corner + self.reduced(*cell - corner);
        }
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

/// The places from `reach` up and left of a cell to as far down and right, in reading order.
pub fn square(reach: i64) -> impl Iterator<Item = Cell> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| Cell { x, y }))
}

/// The bit of a neighbourhood that stands for the cell at this offset from its center.
pub fn bit_of(offset: Cell) -> u16 {
    1 << (4 - 3 * offset.y - offset.x)
}
