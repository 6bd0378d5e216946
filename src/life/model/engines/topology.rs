//! Which tiles touch, and where the board's edges cut through them.
//!
//! This is all that the engine knows of edges. Beyond a dead edge a tile has no neighbour, and
//! beyond a wrapped one its neighbour is the tile at the opposite side.

use crate::life::model::geometry::{Cell, Edges, Region, Size};
use crate::life::model::tile::{SIDE, TileKey, bit_range, within_tile};

/// The part of a tile that is on the board, along one axis, and where its neighbours adjoin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub first: u8,
    pub last: u8,
    /// The line of the tile before that touches `first`.
    pub before: u8,
    /// The line of the tile after that touches `last`.
    pub after: u8,
}

impl Extent {
    /// A bit for each line that is on the board.
    #[inline(always)]
    pub fn mask(self) -> u64 {
        bit_range(self.first.into(), self.last.into())
    }
}

/// The part of a tile that is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub columns: Extent,
    pub rows: Extent,
}

impl Frame {
    /// The frame of a tile that no edge cuts or adjoins.
    pub const WHOLE: Self = {
        let last = SIDE as u8 - 1;
        let whole = Extent { first: 0, last, before: last, after: 0 };
        Self { columns: whole, rows: whole }
    };
}

/// The shape of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Topology {
    /// Every cell that may be alive.
    pub area: Region,
    pub wraps: bool,
}

impl Topology {
    pub fn new(size: Size, edges: Edges) -> Self {
        let area = if edges == Edges::Open { Region::PLANE } else { size.centered() };
        Self { area, wraps: edges == Edges::Wrap }
    }

    /// Whether there is no board, so that cells behave alike wherever they are.
    pub fn is_open(self) -> bool {
        self.area == Region::PLANE
    }

    /// A movement, without any whole turns around a torus.
    pub fn reduced(self, Cell { x, y }: Cell) -> Cell {
        if !self.wraps {
            return Cell { x, y };
        }
        Cell { x: x.rem_euclid(self.area.width()), y: y.rem_euclid(self.area.height()) }
    }

    /// The tile next to `key`, which is on the board, unless a dead edge is between them.
    pub fn neighbour(self, key: TileKey, direction: Cell) -> Option<TileKey> {
        let [first, last] = [self.area.top_left(), self.area.bottom_right()].map(TileKey::of);
        let along = |at: i64, first: i64, last: i64| match at {
            _ if at < first => self.wraps.then_some(last),
            _ if at > last => self.wraps.then_some(first),
            _ => Some(at),
        };
        Some(TileKey {
            x: along(key.x + direction.x, first.x, last.x)?,
            y: along(key.y + direction.y, first.y, last.y)?,
        })
    }

    /// The frame of a tile that is on the board.
    pub fn frame(self, key: TileKey) -> Frame {
        let along = |axis: fn(Cell) -> i64| {
            let (start, end) = (axis(self.area.top_left()), axis(self.area.bottom_right()));
            let first = axis(key.top_left()).max(start);
            let last = axis(key.region().bottom_right()).min(end);
            let before = if self.wraps && first == start { end } else { first - 1 };
            let after = if self.wraps && last == end { start } else { last + 1 };
            let [first, last, before, after] =
                [first, last, before, after].map(|line| within_tile(line) as u8);
            Extent { first, last, before, after }
        };
        Frame { columns: along(|cell| cell.x), rows: along(|cell| cell.y) }
    }
}
