//! Food that the user drops. It is gone when it has been eaten, or after a minute.

use crate::gfx::Sprite;
use crate::lobsters::{Kind, Look, Nature, Need};

pub(super) const KIND: Kind = Kind::structure::<Food>("food", "Food");

const STAGES: [Sprite; 3] = [Sprite::FOOD2, Sprite::FOOD1, Sprite::FOOD0];
const MOUTHFULS: usize = 210;
const LIFETIME_TICKS: u32 = 600;

#[derive(Clone, Debug, Default)]
struct Food {
    eaten: usize,
    age: u32,
}

impl Nature for Food {
    /// It looks larger at first, while it sinks.
    fn look(&self) -> Look {
        let stage = self.eaten.min(MOUTHFULS - 1) * STAGES.len() / MOUTHFULS;
        Look::new(STAGES[stage], 1.0 + 0.1 * f64::from(5_u32.saturating_sub(self.age)))
    }

    fn radius(&self) -> f64 {
        8.0
    }

    fn is_solid(&self) -> bool {
        false
    }

    fn condition(&self) -> &'static str {
        "fresh"
    }

    fn act(&mut self) {
        self.age += 1;
    }

    fn offer(&self) -> Option<Need> {
        (!self.is_gone()).then_some(Need::Treat)
    }

    fn serve(&mut self) -> bool {
        self.eaten += 1;
        self.eaten <= MOUTHFULS
    }

    fn is_gone(&self) -> bool {
        self.eaten >= MOUTHFULS || self.age >= LIFETIME_TICKS
    }
}
