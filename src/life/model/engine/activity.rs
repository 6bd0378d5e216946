//! What a day's computing tells about the world at no cost.

use crate::life::model::tile::Footprint;

/// A hash of where one day differs from the day before yesterday.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Activity(u64);

impl Activity {
    /// The order of the calls does not matter, and a tile that has not changed counts for nothing.
    #[inline(always)]
    pub fn note(&mut self, changed: Footprint) {
        let product = u128::from(changed.rows) * u128::from(changed.columns | 1);
        self.0 = self.0.wrapping_add(product as u64 ^ (product >> 64) as u64);
    }
}
