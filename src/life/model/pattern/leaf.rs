//! The smallest square of a tree.

use crate::life::model::geometry::Region;
use crate::life::model::tile::{Block, bit_range, set_bits};

/// 16x16 cells: four rows to a word from its low end, with each row's lowest bit leftmost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leaf(pub [u64; 4]);

impl Leaf {
    pub const SIDE: usize = 16;
    pub const EMPTY: Self = Self([0; 4]);

    #[inline(always)]
    pub fn from_rows(row: impl Fn(usize) -> u16) -> Self {
        let row = |y: usize| u64::from(row(y));
        let word = |y: usize| row(y) | row(y + 1) << 16 | row(y + 2) << 32 | row(y + 3) << 48;
        Self([word(0), word(4), word(8), word(12)])
    }

    /// The sixteen leaves of a tile: the four of each quarter, with both in reading order.
    pub fn cut_from(block: &Block) -> [[Self; 4]; 4] {
        let leaf = |quarter: usize, corner: usize| {
            let x = Self::SIDE * (quarter % 2 * 2 + corner % 2);
            let y = Self::SIDE * (quarter / 2 * 2 + corner / 2);
            Self::from_rows(|row| (block.0[y + row] >> x) as u16)
        };
        std::array::from_fn(|quarter| std::array::from_fn(|corner| leaf(quarter, corner)))
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> u16 {
        (self.0[y / 4] >> (y % 4 * 16)) as u16
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn population(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// The square whose top left is (`x`, `y`) in four leaves, which are in reading order.
    pub fn window([nw, ne, sw, se]: [Self; 4], x: usize, y: usize) -> Self {
        Self::from_rows(|row| {
            let (west, east) = if y + row < Self::SIDE { (&nw, &ne) } else { (&sw, &se) };
            let row = (y + row) % Self::SIDE;
            ((u32::from(west.row(row)) | u32::from(east.row(row)) << 16) >> x) as u16
        })
    }

    /// The window in the middle of four leaves, which needs no work on single rows.
    pub fn middle([nw, ne, sw, se]: [&Self; 4]) -> Self {
        const WEST_HALF: u64 = 0x00FF_00FF_00FF_00FF;
        let word = |west: u64, east: u64| west >> 8 & WEST_HALF | (east & WEST_HALF) << 8;
        Self([
            word(nw.0[2], ne.0[2]),
            word(nw.0[3], ne.0[3]),
            word(sw.0[0], se.0[0]),
            word(sw.0[1], se.0[1]),
        ])
    }

    /// The cells inside `part`, which is counted from the leaf's top left, or else those outside.
    pub fn cropped(self, part: Region, keeps_inside: bool) -> Self {
        let last = part.bottom_right();
        let columns = bit_range(part.left() as usize, last.x as usize) as u16;
        Self::from_rows(|y| {
            let inside = if (part.top()..=last.y).contains(&(y as i64)) { columns } else { 0 };
            self.row(y) & if keeps_inside { inside } else { !inside }
        })
    }

    /// Mirrored left to right.
    pub fn flipped(self) -> Self {
        Self::from_rows(|y| self.row(y).reverse_bits())
    }

    /// Turned a quarter clockwise.
    pub fn rotated(self) -> Self {
        let mut rows = [0; Self::SIDE];
        for y in 0..Self::SIDE {
            set_bits(self.row(y).into()).for_each(|x| rows[x] |= 1 << (Self::SIDE - 1 - y));
        }
        Self::from_rows(|y| rows[y])
    }
}
