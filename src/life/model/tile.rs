//! The 64x64 squares that the plane is cut into, and the bits inside one.

use std::ops::{BitAnd, BitOr, Not};

use super::geometry::{Cell, Region};
use crate::{Refusal, refuse};

pub const SIDE: usize = 64;
pub const SIDE_SHIFT: u32 = SIDE.ilog2();

const MAX_TILE_MIB: usize = 512;
/// Two days of cells, and a generous allowance for links, counts and the index.
pub const BYTES_PER_TILE: usize = 2 * size_of::<Block>() + 128;
pub const MAX_TILES: usize = (MAX_TILE_MIB << 20) / BYTES_PER_TILE;

/// Refuses a number of tiles that is past the limit.
pub fn check_tile_count(tiles: u64) -> Result<(), Refusal> {
    if tiles > MAX_TILES as u64 {
        refuse!("the cells would pass the limit of {MAX_TILE_MIB} MiB of tiles");
    }
    Ok(())
}

/// Which tile, counted in tiles from (0, 0). Keys sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileKey {
    pub y: i64,
    pub x: i64,
}

impl TileKey {
    pub fn of(cell: Cell) -> Self {
        Self { x: cell.x >> SIDE_SHIFT, y: cell.y >> SIDE_SHIFT }
    }

    /// The keys of all tiles that `region` touches, in reading order.
    pub fn covering(region: Region) -> impl Iterator<Item = Self> {
        let (first, last) = (Self::of(region.top_left()), Self::of(region.bottom_right()));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Self { x, y }))
    }

    /// How many keys [`covering`](Self::covering) gives.
    pub fn count_covering(region: Region) -> u64 {
        let (first, last) = (Self::of(region.top_left()), Self::of(region.bottom_right()));
        (last.x.abs_diff(first.x) + 1).saturating_mul(last.y.abs_diff(first.y) + 1)
    }

    pub fn top_left(self) -> Cell {
        Cell { x: self.x << SIDE_SHIFT, y: self.y << SIDE_SHIFT }
    }

    pub fn region(self) -> Region {
        Region::sized(self.top_left(), SIDE as i64, SIDE as i64)
    }
}

/// Where in its tile a coordinate falls.
pub fn within_tile(coordinate: i64) -> usize {
    coordinate.rem_euclid(SIDE as i64) as usize
}

/// The word with the bits from `first` to `last` set. Both are under 64.
#[inline(always)]
pub fn bit_range(first: usize, last: usize) -> u64 {
    u64::MAX << first & u64::MAX >> (SIDE - 1 - last)
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// The rows and the columns of a tile in which something is, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Footprint {
    pub rows: u64,
    pub columns: u64,
}

/// The cells of one tile on one day: a word for each row, with the lowest bit leftmost.
///
/// It is aligned so that no vector of rows straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Block(pub [u64; SIDE]);

impl Block {
    pub const EMPTY: Self = Self([0; SIDE]);

    /// The cells of the tile `key` that lie in `region`.
    pub fn mask(key: TileKey, region: Region) -> Self {
        let mut mask = Self::EMPTY;
        if let Some(part) = key.region().intersection(region) {
            let (first, last) = (part.top_left(), part.bottom_right());
            mask.0[within_tile(first.y)..=within_tile(last.y)]
                .fill(bit_range(within_tile(first.x), within_tile(last.x)));
        }
        mask
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    pub fn population(&self) -> u16 {
        self.0.iter().map(|row| u64::from(row.count_ones())).sum::<u64>() as u16
    }

    pub fn footprint(&self) -> Footprint {
        let mut footprint = Footprint::default();
        for (y, &row) in self.0.iter().enumerate() {
            footprint.rows |= u64::from(row != 0) << y;
            footprint.columns |= row;
        }
        footprint
    }

    /// The cells that are alive in just one of the two.
    pub fn difference(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] ^ other.0[y]))
    }

    /// The smallest region that holds the live cells, if this is the tile `key`.
    pub fn bounds(&self, key: TileKey) -> Option<Region> {
        let Footprint { rows, columns } = self.footprint();
        let last = Cell { x: columns.checked_ilog2()?.into(), y: rows.checked_ilog2()?.into() };
        let first = Cell { x: columns.trailing_zeros().into(), y: rows.trailing_zeros().into() };
        Some(Region::spanning(key.top_left() + first, key.top_left() + last))
    }

    /// The pieces that this block falls into, tile by tile, when its top left is put at `at`.
    /// Empty ones are left out.
    pub fn placed(&self, at: Cell) -> impl Iterator<Item = (TileKey, Self)> {
        TileKey::covering(Region::sized(at, SIDE as i64, SIDE as i64))
            .map(move |key| (key, self.shifted(at - key.top_left())))
            .filter(|(_, piece)| !piece.is_empty())
    }

    /// Moves the cells by less than a tile each way. Those that leave are lost.
    fn shifted(&self, by: Cell) -> Self {
        let mut shifted = Self::EMPTY;
        let from = &self.0[(-by.y).max(0) as usize..];
        for (to, row) in shifted.0[by.y.max(0) as usize..].iter_mut().zip(from) {
            *to = row << by.x.max(0) >> (-by.x).max(0);
        }
        shifted
    }

    /// Mirrored left to right.
    pub fn flipped(&self) -> Self {
        Self(self.0.map(u64::reverse_bits))
    }

    /// Turned a quarter clockwise.
    pub fn rotated(&self) -> Self {
        let mut rotated = Self::EMPTY;
        for (y, &row) in self.0.iter().enumerate() {
            set_bits(row).for_each(|x| rotated.0[x] |= 1 << (SIDE - 1 - y));
        }
        rotated
    }
}

impl BitAnd for Block {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl BitOr for Block {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl Not for Block {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|row| !row))
    }
}
