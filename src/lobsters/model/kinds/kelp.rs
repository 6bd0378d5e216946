//! Kelp, which is eaten down and grows back in stages.

use crate::gfx::Sprite;
use crate::lobsters::{Kind, Look, Nature, Need};

pub(super) const KIND: Kind = Kind::structure::<Kelp>("kelp", "Kelp");

const STAGES: [Sprite; 5] =
    [Sprite::KELP0, Sprite::KELP1, Sprite::KELP2, Sprite::KELP3, Sprite::KELP4];
const TICKS_PER_STAGE: usize = 60;

/// Half a stage above the last, so that the first bite does not already show.
const FULL: usize = (STAGES.len() - 1) * TICKS_PER_STAGE + TICKS_PER_STAGE / 2;

/// One lobster's meal takes a full plant nearly to the ground.
const MOUTHFUL: usize = 7;

/// Amounts of kelp are measured in the ticks that they take to grow.
#[derive(Clone, Debug)]
struct Kelp {
    growth: usize,
}

impl Default for Kelp {
    fn default() -> Self {
        Self { growth: FULL }
    }
}

impl Nature for Kelp {
    fn look(&self) -> Look {
        Look::new(STAGES[self.growth / TICKS_PER_STAGE], 1.0)
    }

    fn radius(&self) -> f64 {
        35.0
    }

    fn is_solid(&self) -> bool {
        false
    }

    fn condition(&self) -> &'static str {
        match self.offer() {
            Some(_) => "ripe",
            None => "grazed",
        }
    }

    fn act(&mut self) {
        self.growth = (self.growth + 1).min(FULL);
    }

    fn offer(&self) -> Option<Need> {
        (self.growth >= FULL / 2).then_some(Need::Food)
    }

    fn serve(&mut self) -> bool {
        let has_enough = self.growth >= MOUTHFUL;
        if has_enough {
            self.growth -= MOUTHFUL;
        }
        has_enough
    }
}
