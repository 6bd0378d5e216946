//! The seeded generator that every model draws from.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seeded stream of random numbers that is the same on every machine and in every release.
///
/// Only the raw 64-bit draws come from `rand`. Its distributions may change between versions, and
/// with them every stored recording would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number below `bound`, or 0 if that is 0. The bias is under 2^-32.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }
}

/// A seed that nobody chose, short enough to read off the screen and pass on.
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000
}

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails after an upgrade of `rand`, stored recordings no longer replay.
    #[test]
    fn the_first_draws_never_change() {
        let mut random = Random::new(0);
        assert_eq!(random.bits(), 5_987_356_902_031_041_503);
        assert_eq!(random.bits(), 7_051_070_477_665_621_255);
        assert_eq!(random.below(1000), 359);
        assert_eq!(
            random.fraction(),
            211_316_841_551_650_330_u64.wrapping_shr(11) as f64 / 2_f64.powi(53)
        );
    }
}
