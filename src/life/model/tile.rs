//! The 64x64 squares that the plane is cut into, and the bits inside one.

use super::geometry::{Cell, Region};

pub const SIDE: usize = 64;
pub const SIDE_SHIFT: u32 = SIDE.ilog2();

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

/// The smallest region that holds the live cells of `tiles`, none of which is empty.
///
/// Only the outermost tiles are looked into.
pub fn bounds_of<'a>(tiles: impl Iterator<Item = (TileKey, &'a Block)> + Clone) -> Option<Region> {
    let hull = tiles.clone().map(|(key, _)| key.region()).reduce(Region::union)?;
    let (first, last) = (TileKey::of(hull.top_left()), TileKey::of(hull.bottom_right()));
    tiles
        .filter(|(key, _)| [first.x, last.x].contains(&key.x) || [first.y, last.y].contains(&key.y))
        .filter_map(|(key, block)| block.bounds(key))
        .reduce(Region::union)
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

/// The rows and the columns of a tile that hold a live or a changed cell, one bit for each.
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

    /// The cells that are alive in either block.
    pub fn union(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }

    /// The cells that are alive in both blocks.
    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }

    /// The cells that are alive in this block and not in `other`.
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    /// The live cells in reading order, if this is the tile `key`.
    pub fn cells(self, key: TileKey) -> impl Iterator<Item = Cell> {
        (0..).zip(self.0).flat_map(move |(y, row)| {
            set_bits(row).map(move |x| key.top_left() + Cell { x: x as i64, y })
        })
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
    pub fn placed(self, at: Cell) -> impl Iterator<Item = (TileKey, Self)> {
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
}
