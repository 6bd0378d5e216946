//! A quick hash for squares. The standard one would take most of the time of an edit or a jump.

use std::hash::{BuildHasherDefault, Hasher};

pub type FastHash = BuildHasherDefault<FastHasher>;

/// Multiplies and folds the high half onto the low, so that every bit of both reaches most bits.
/// The constants are digits of pi, which keep small numbers from giving small products.
#[inline(always)]
pub fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x243F_6A88_85A3_08D3) * u128::from(b ^ 0x1319_8A2E_0370_7344);
    product as u64 ^ (product >> 64) as u64
}

#[derive(Default)]
pub struct FastHasher(u64);

impl Hasher for FastHasher {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks().0 {
            self.0 = mix(self.0, u32::from_ne_bytes(*word).into());
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
