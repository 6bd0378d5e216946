//! Cells, rectangles and boards, in Golly's coordinates: x grows right and y down.

use std::fmt::{self, Display};
use std::ops::{Add, Sub};
use std::str::FromStr;

use crate::{Refusal, Words};

/// No live cell lies further than this from (0, 0) along either axis.
pub const MAX_COORDINATE: i64 = 10_000_000_000;

/// The place of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, growing to the right.
    pub x: i64,
    /// The row, growing downwards.
    pub y: i64,
}

impl Cell {
    pub(crate) const ORIGIN: Self = Self { x: 0, y: 0 };

    /// From the centre of a square of 3x3 to each of its cells, in reading order.
    pub(crate) fn offsets() -> [Self; 9] {
        std::array::from_fn(|index| Self { x: index as i64 % 3 - 1, y: index as i64 / 3 - 1 })
    }
}

/// Saturates, so that an absurd place stays absurd and is refused, and never wraps into range.
impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x.saturating_add(other.x), y: self.y.saturating_add(other.y) }
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x.saturating_sub(other.x), y: self.y.saturating_sub(other.y) }
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    first: Cell,
    last: Cell,
}

impl Region {
    /// Every cell that may be alive.
    pub(crate) const PLANE: Self = Self::around_origin(MAX_COORDINATE);
    /// The plane without its outermost cells.
    pub(crate) const INTERIOR: Self = Self::around_origin(MAX_COORDINATE - 1);

    const fn around_origin(reach: i64) -> Self {
        Self { first: Cell { x: -reach, y: -reach }, last: Cell { x: reach, y: reach } }
    }

    /// The smallest region that holds both cells.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self {
            first: Cell { x: a.x.min(b.x), y: a.y.min(b.y) },
            last: Cell { x: a.x.max(b.x), y: a.y.max(b.y) },
        }
    }

    /// The region with this top left cell. A side under 1 counts as 1.
    pub(crate) fn sized(top_left: Cell, width: i64, height: i64) -> Self {
        Self::spanning(top_left, top_left + Cell { x: width.max(1) - 1, y: height.max(1) - 1 })
    }

    /// The first column.
    pub fn left(self) -> i64 {
        self.first.x
    }

    /// The first row.
    pub fn top(self) -> i64 {
        self.first.y
    }

    /// The number of columns.
    pub fn width(self) -> i64 {
        (self.last - self.first).x.saturating_add(1)
    }

    /// The number of rows.
    pub fn height(self) -> i64 {
        (self.last - self.first).y.saturating_add(1)
    }

    pub(crate) fn top_left(self) -> Cell {
        self.first
    }

    pub(crate) fn bottom_right(self) -> Cell {
        self.last
    }

    /// Whether `cell` is one of the region's.
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.x..=self.last.x).contains(&cell.x)
            && (self.first.y..=self.last.y).contains(&cell.y)
    }

    pub(crate) fn encloses(self, other: Self) -> bool {
        self.contains(other.first) && self.contains(other.last)
    }

    /// The cells that are in both regions, if any are.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let first = Self::spanning(self.first, other.first).last;
        let last = Self::spanning(self.last, other.last).first;
        (first.x <= last.x && first.y <= last.y).then_some(Self { first, last })
    }

    /// The smallest region that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            first: Self::spanning(self.first, other.first).first,
            last: Self::spanning(self.last, other.last).last,
        }
    }
}

/// The size of a board, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Size {
    /// The longest side of a board.
    pub const MAX_SIDE: u32 = 65_536;

    pub(crate) const DEFAULT: Self = Self { width: 10, height: 10 };

    /// This size, if a board may have it.
    pub(crate) fn checked(width: i64, height: i64) -> Option<Self> {
        let side = |side| u32::try_from(side).ok().filter(|n| (1..=Self::MAX_SIDE).contains(n));
        Some(Self { width: side(width)?, height: side(height)? })
    }

    /// The smallest board that holds `region` where it is, if any does.
    pub(crate) fn holding(region: Region) -> Option<Self> {
        let side = |first: i64, last: i64| {
            first.saturating_mul(-2).max(last.saturating_mul(2).saturating_add(1))
        };
        Self::checked(side(region.first.x, region.last.x), side(region.first.y, region.last.y))
    }

    /// The greater width and the greater height.
    pub(crate) fn at_least(self, other: Self) -> Self {
        Self { width: self.width.max(other.width), height: self.height.max(other.height) }
    }

    /// The cells of a board of this size, which is centred on (0, 0).
    pub(crate) fn centered(self) -> Region {
        let (width, height) = (i64::from(self.width), i64::from(self.height));
        Region::sized(Cell { x: -(width / 2), y: -(height / 2) }, width, height)
    }
}

/// Reads `N` for a square, or `WxH`.
impl FromStr for Size {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Words::dimensions(text, |words| {
            let width = words.integer("the width", 1..=Self::MAX_SIDE)?;
            if text.trim().bytes().all(|byte| byte.is_ascii_digit()) {
                return Ok(Self { width, height: width });
            }
            Ok(Self { width, height: words.integer("the height", 1..=Self::MAX_SIDE)? })
        })
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// What lies beyond the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// Cells that are always dead.
    Dead,
    /// The opposite side, as on a torus.
    Wrap,
    /// More cells: there is no board.
    Open,
}

impl Edges {
    /// Every kind of edge.
    pub(crate) const ALL: [Self; 3] = [Self::Dead, Self::Wrap, Self::Open];
}

impl Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dead => "dead",
            Self::Wrap => "wrap",
            Self::Open => "open",
        })
    }
}
