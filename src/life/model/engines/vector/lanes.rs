//! A few rows of a tile in one register: what each instruction set must provide.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::life::model::tile::SIDE;

/// `ROWS` consecutive rows of 64 cells. Every operation is on all of them at once.
pub trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const ROWS: usize;

    /// The same word in every row.
    fn repeated(word: u64) -> Self;
    /// The first rows of `rows`.
    fn load(rows: &[u64]) -> Self;
    fn store(self, rows: &mut [u64]);
    fn shifted_up(self, bits: u8) -> Self;
    fn shifted_down(self, bits: u8) -> Self;
    /// The row above each, given the rows that come before these.
    fn above(self, before: Self) -> Self;
    /// The row below each, given the rows that come after these.
    fn below(self, after: Self) -> Self;
    /// A bit for each row that is not zero.
    fn occupied(self) -> u64;
    /// Adds the live `cells` to a running count, which starts as zeros and may cover one tile.
    fn tally(self, cells: Self) -> Self;
    /// What a tally comes to.
    fn total(self) -> u16;

    /// The first row of each register among the first `rows` rows of a tile.
    #[inline(always)]
    fn registers(rows: usize) -> impl Iterator<Item = usize> {
        (0..rows.min(SIDE) / Self::ROWS).map(|register| register * Self::ROWS)
    }

    /// `if_set` where this is set, and `if_clear` elsewhere.
    #[inline(always)]
    fn select(self, if_set: Self, if_clear: Self) -> Self {
        if_clear ^ self & (if_set ^ if_clear)
    }

    /// Set where one or three of them are.
    #[inline(always)]
    fn parity(a: Self, b: Self, c: Self) -> Self {
        a ^ b ^ c
    }

    /// Set where at least two of them are.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        a & b | c & (a ^ b)
    }

    /// All rows ORed together.
    #[inline(always)]
    fn merged(self) -> u64 {
        let mut rows = [0; 8];
        self.store(&mut rows);
        rows[..Self::ROWS].iter().fold(0, |all, row| all | row)
    }
}

/// One row at a time, on any processor.
#[rustfmt::skip]
impl Lanes for u64 {
    const ROWS: usize = 1;

    #[inline(always)] fn repeated(word: u64) -> Self { word }
    #[inline(always)] fn load(rows: &[u64]) -> Self { rows[0] }
    #[inline(always)] fn store(self, rows: &mut [u64]) { rows[0] = self }
    #[inline(always)] fn shifted_up(self, bits: u8) -> Self { self << bits }
    #[inline(always)] fn shifted_down(self, bits: u8) -> Self { self >> bits }
    #[inline(always)] fn above(self, before: Self) -> Self { before }
    #[inline(always)] fn below(self, after: Self) -> Self { after }
    #[inline(always)] fn occupied(self) -> u64 { (self != 0).into() }
    #[inline(always)] fn tally(self, cells: Self) -> Self { self + u64::from(cells.count_ones()) }
    #[inline(always)] fn total(self) -> u16 { self as u16 }
}

/// Defines methods whose bodies are vector instructions.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! vector {
    ($(fn $name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) $(-> $result)? {
            // SAFETY: `Instructions` is the only user of these types, and names each only
            // where its instructions are known to exist. Loads and stores may be unaligned, and
            // go through slices that have just been cut to the register's length.
            unsafe { $body }
        }
    )*};
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! operators {
    ($lanes:ident: $and:ident, $or:ident, $xor:ident) => {
        impl BitAnd for $lanes {
            type Output = Self;
            vector! { fn bitand(self, other: Self) -> Self { Self($and(self.0, other.0)) } }
        }
        impl BitOr for $lanes {
            type Output = Self;
            vector! { fn bitor(self, other: Self) -> Self { Self($or(self.0, other.0)) } }
        }
        impl BitXor for $lanes {
            type Output = Self;
            vector! { fn bitxor(self, other: Self) -> Self { Self($xor(self.0, other.0)) } }
        }
        impl Not for $lanes {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::repeated(u64::MAX)
            }
        }
    };
}

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) use {operators, vector};
