//! The lagoon's kelp. Once eaten to the ground, it feeds nobody until it is tall again. That delay
//! makes the lobsters' numbers rise and fall.

use crate::gfx::Sprite;
use crate::lobsters::{Kind, Look, Nature, Need};

pub(super) const KIND: Kind = Kind::structure::<TallKelp>("tall_kelp", "Tall kelp");

const STAGES: [Sprite; 5] =
    [Sprite::KELP4, Sprite::KELP3, Sprite::KELP2, Sprite::KELP1, Sprite::KELP0];

/// Amounts of kelp are measured in the ticks that they take to grow.
const WHOLE_PLANT: usize = 2700;
const MOUTHFUL: usize = 9;

#[derive(Clone, Debug, Default)]
struct TallKelp {
    missing: usize,
    is_grazed: bool,
}

impl Nature for TallKelp {
    fn look(&self) -> Look {
        Look::new(STAGES[self.missing * 9 / 2 / WHOLE_PLANT], 1.3)
    }

    fn radius(&self) -> f64 {
        25.0
    }

    fn is_solid(&self) -> bool {
        false
    }

    fn condition(&self) -> &'static str {
        if self.is_grazed { "grazed" } else { "ripe" }
    }

    fn act(&mut self) {
        self.missing = self.missing.saturating_sub(1);
        self.is_grazed &= self.missing > 0;
    }

    fn offer(&self) -> Option<Need> {
        (!self.is_grazed).then_some(Need::Food)
    }

    fn serve(&mut self) -> bool {
        self.is_grazed |= self.missing + MOUTHFUL > WHOLE_PLANT;
        if !self.is_grazed {
            self.missing += MOUTHFUL;
        }
        !self.is_grazed
    }
}
