//! The registers of x86-64.

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::lanes::{Lanes, operators, vector};

const LOW_BITS: u64 = 0x5555_5555_5555_5555;
const LOW_PAIRS: u64 = 0x3333_3333_3333_3333;
// Few processors can count bits in a vector, so a tally looks up each half of a byte in a table.
// Its counts are bytes, which a tile's 16 or 8 registers cannot overflow.
const LOW_NIBBLES: u64 = 0x0F0F_0F0F_0F0F_0F0F;

#[inline]
#[target_feature(enable = "sse2")]
fn nibble_counts() -> __m128i {
    _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
}

/// Every x86-64 processor has these.
#[derive(Clone, Copy)]
pub struct Sse2(__m128i);

/// Only for code that runs once AVX2 has been detected.
#[derive(Clone, Copy)]
pub struct Avx2(__m256i);

/// Only for code that runs once AVX-512 has been detected.
#[derive(Clone, Copy)]
pub struct Avx512(__m512i);

operators!(Sse2: _mm_and_si128, _mm_or_si128, _mm_xor_si128);
operators!(Avx2: _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);
operators!(Avx512: _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

impl Lanes for Sse2 {
    const ROWS: usize = 2;

    vector! {
        fn repeated(word: u64) -> Self { Self(_mm_set1_epi64x(word as i64)) }
        fn load(rows: &[u64]) -> Self { Self(_mm_loadu_si128(rows[..2].as_ptr().cast())) }
        fn store(self, rows: &mut [u64]) { _mm_storeu_si128(rows[..2].as_mut_ptr().cast(), self.0) }
        fn shifted_up(self, bits: u8) -> Self { Self(_mm_sll_epi64(self.0, _mm_cvtsi32_si128(bits.into()))) }
        fn shifted_down(self, bits: u8) -> Self { Self(_mm_srl_epi64(self.0, _mm_cvtsi32_si128(bits.into()))) }
        fn above(self, before: Self) -> Self {
            Self(_mm_castpd_si128(_mm_shuffle_pd::<1>(_mm_castsi128_pd(before.0), _mm_castsi128_pd(self.0))))
        }
        fn below(self, after: Self) -> Self {
            Self(_mm_castpd_si128(_mm_shuffle_pd::<1>(_mm_castsi128_pd(self.0), _mm_castsi128_pd(after.0))))
        }
        // There is no comparison of 64 bits, but packing with saturation keeps a row from being 0.
        fn occupied(self) -> u64 {
            let zero = _mm_setzero_si128();
            let is_empty = _mm_cmpeq_epi32(_mm_packs_epi32(self.0, zero), zero);
            _mm_movemask_ps(_mm_castsi128_ps(is_empty)) as u64 ^ 0b1111
        }
        // With no table look-up either, neighbouring counts are added: pairs, fours, then bytes.
        fn tally(self, cells: Self) -> Self {
            let [ones, twos, fours] = [Self::repeated(LOW_BITS), Self::repeated(LOW_PAIRS), Self::repeated(LOW_NIBBLES)];
            let pairs = Self(_mm_sub_epi8(cells.0, (cells.shifted_down(1) & ones).0));
            let nibbles = Self(_mm_add_epi8((pairs & twos).0, (pairs.shifted_down(2) & twos).0));
            let bytes = Self(_mm_add_epi8(nibbles.0, nibbles.shifted_down(4).0)) & fours;
            Self(_mm_add_epi64(self.0, _mm_sad_epu8(bytes.0, _mm_setzero_si128())))
        }
        fn total(self) -> u16 { (_mm_extract_epi16::<0>(self.0) + _mm_extract_epi16::<4>(self.0)) as u16 }
    }
}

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
        fn select(self, if_set: Self, if_clear: Self) -> Self { Self(_mm512_ternarylogic_epi64::<0xCA>(self.0, if_set.0, if_clear.0)) }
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
