//! A few rows of a tile in one register, for each instruction set. The kernel is written once, on
//! top of this.

use std::ops::{BitAnd, BitOr, BitXor, Not};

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

#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512};

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{BitAnd, BitOr, BitXor, Lanes, Not};

    // Few processors can count bits in a vector, so a tally looks up each half of a byte in a table.
    // Its counts are bytes, which a tile's 16 or 8 registers cannot overflow.
    const LOW_NIBBLES: u64 = 0x0F0F_0F0F_0F0F_0F0F;

    #[inline]
    #[target_feature(enable = "sse2")]
    fn nibble_counts() -> __m128i {
        _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
    }

    /// Only for code that runs once AVX2 has been detected.
    #[derive(Clone, Copy)]
    pub struct Avx2(__m256i);

    /// Only for code that runs once AVX-512 has been detected.
    #[derive(Clone, Copy)]
    pub struct Avx512(__m512i);

    /// Defines methods whose bodies are vector instructions.
    macro_rules! vector {
        ($(fn $name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)*) => {$(
            #[inline(always)]
            fn $name($($parameters)*) $(-> $result)? {
                // SAFETY: `step.rs` is the only user of these types, and names each only in a
                // function that requires its instructions. Loads and stores may be unaligned, and
                // go through slices that have just been cut to the register's length.
                unsafe { $body }
            }
        )*};
    }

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
    operators!(Avx2: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);
    operators!(Avx512: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

    impl Lanes for Avx2 {
        const ROWS: usize = 4;

        vector! {
            fn repeated(word: u64) -> Self { Self(_mm256_set1_epi64x(word as i64)) }
            fn load(rows: &[u64]) -> Self { Self(_mm256_loadu_si256(rows[..4].as_ptr().cast())) }
            fn store(self, rows: &mut [u64]) { _mm256_storeu_si256(rows[..4].as_mut_ptr().cast(), self.0) }
            fn shifted_up(self, bits: u8) -> Self { Self(_mm256_sllv_epi64(self.0, Self::repeated(bits.into()).0)) }
            fn shifted_down(self, bits: u8) -> Self { Self(_mm256_srlv_epi64(self.0, Self::repeated(bits.into()).0)) }
            fn above(self, before: Self) -> Self {
                Self(_mm256_alignr_epi8::<8>(self.0, _mm256_permute2x128_si256::<0x21>(before.0, self.0)))
            }
            fn below(self, after: Self) -> Self {
                Self(_mm256_alignr_epi8::<8>(_mm256_permute2x128_si256::<0x21>(self.0, after.0), self.0))
            }
            fn occupied(self) -> u64 {
                let is_empty = _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256());
                _mm256_movemask_pd(_mm256_castsi256_pd(is_empty)) as u64 ^ 0b1111
            }
            fn tally(self, cells: Self) -> Self {
                let (table, nibble) = (_mm256_broadcastsi128_si256(nibble_counts()), Self::repeated(LOW_NIBBLES));
                let low = _mm256_shuffle_epi8(table, (cells & nibble).0);
                let high = _mm256_shuffle_epi8(table, (cells.shifted_down(4) & nibble).0);
                Self(_mm256_add_epi8(self.0, _mm256_add_epi8(low, high)))
            }
            fn total(self) -> u16 {
                let mut sums = [0; 4];
                Self(_mm256_sad_epu8(self.0, _mm256_setzero_si256())).store(&mut sums);
                sums.iter().sum::<u64>() as u16
            }
        }
    }

    impl Lanes for Avx512 {
        const ROWS: usize = 8;

        vector! {
            fn repeated(word: u64) -> Self { Self(_mm512_set1_epi64(word as i64)) }
            fn load(rows: &[u64]) -> Self { Self(_mm512_loadu_si512(rows[..8].as_ptr().cast())) }
            fn store(self, rows: &mut [u64]) { _mm512_storeu_si512(rows[..8].as_mut_ptr().cast(), self.0) }
            fn shifted_up(self, bits: u8) -> Self { Self(_mm512_sllv_epi64(self.0, Self::repeated(bits.into()).0)) }
            fn shifted_down(self, bits: u8) -> Self { Self(_mm512_srlv_epi64(self.0, Self::repeated(bits.into()).0)) }
            fn above(self, before: Self) -> Self { Self(_mm512_alignr_epi64::<7>(self.0, before.0)) }
            fn below(self, after: Self) -> Self { Self(_mm512_alignr_epi64::<1>(after.0, self.0)) }
            fn occupied(self) -> u64 { _mm512_test_epi64_mask(self.0, self.0).into() }
            fn parity(a: Self, b: Self, c: Self) -> Self { Self(_mm512_ternarylogic_epi64::<0x96>(a.0, b.0, c.0)) }
            fn majority(a: Self, b: Self, c: Self) -> Self { Self(_mm512_ternarylogic_epi64::<0xE8>(a.0, b.0, c.0)) }
            fn tally(self, cells: Self) -> Self {
                let (table, nibble) = (_mm512_broadcast_i32x4(nibble_counts()), Self::repeated(LOW_NIBBLES));
                let low = _mm512_shuffle_epi8(table, (cells & nibble).0);
                let high = _mm512_shuffle_epi8(table, (cells.shifted_down(4) & nibble).0);
                Self(_mm512_add_epi8(self.0, _mm512_add_epi8(low, high)))
            }
            fn total(self) -> u16 { _mm512_reduce_add_epi64(_mm512_sad_epu8(self.0, _mm512_setzero_si512())) as u16 }
            fn merged(self) -> u64 { _mm512_reduce_or_epi64(self.0) as u64 }
        }
    }
}
