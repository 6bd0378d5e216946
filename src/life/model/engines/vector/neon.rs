//! The registers of 64-bit ARM.

use std::arch::aarch64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::lanes::{Lanes, operators, vector};

#[derive(Clone, Copy)]
pub struct Neon(uint64x2_t);

operators!(Neon: vandq_u64, vorrq_u64, veorq_u64);

impl Lanes for Neon {
    const ROWS: usize = 2;

    vector! {
        fn repeated(word: u64) -> Self { Self(vdupq_n_u64(word)) }
        fn load(rows: &[u64]) -> Self { Self(vld1q_u64(rows[..2].as_ptr())) }
        fn store(self, rows: &mut [u64]) { vst1q_u64(rows[..2].as_mut_ptr(), self.0) }
        fn shifted_up(self, bits: u8) -> Self { Self(vshlq_u64(self.0, vdupq_n_s64(bits.into()))) }
        fn shifted_down(self, bits: u8) -> Self { Self(vshlq_u64(self.0, vdupq_n_s64(-i64::from(bits)))) }
        fn above(self, before: Self) -> Self { Self(vextq_u64::<1>(before.0, self.0)) }
        fn below(self, after: Self) -> Self { Self(vextq_u64::<1>(self.0, after.0)) }
        fn occupied(self) -> u64 {
            vaddvq_u64(vandq_u64(vtstq_u64(self.0, self.0), Self::load(&[1, 2]).0))
        }
        fn select(self, if_set: Self, if_clear: Self) -> Self { Self(vbslq_u64(self.0, if_set.0, if_clear.0)) }
        fn majority(a: Self, b: Self, c: Self) -> Self { Self(vbslq_u64(veorq_u64(a.0, b.0), c.0, a.0)) }
        // The counts have 16 bits, as a tile's 32 registers could overflow a byte.
        fn tally(self, cells: Self) -> Self {
            let counts = vcntq_u8(vreinterpretq_u8_u64(cells.0));
            Self(vreinterpretq_u64_u16(vpadalq_u8(vreinterpretq_u16_u64(self.0), counts)))
        }
        fn total(self) -> u16 { vaddvq_u16(vreinterpretq_u16_u64(self.0)) }
    }
}
