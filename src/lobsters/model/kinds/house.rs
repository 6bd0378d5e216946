//! A house, which lobsters walk round and rest beside.

use crate::gfx::Sprite;
use crate::lobsters::{Kind, Look, Nature, Need};

pub(super) const KIND: Kind = Kind::structure::<House>("house", "House");

#[derive(Clone, Debug, Default)]
struct House {
    /// Whether anyone has come for shelter in the tick that is under way.
    has_guest: bool,
    is_occupied: bool,
}

impl Nature for House {
    fn look(&self) -> Look {
        Look::new(Sprite::SIMPLE_HOUSE, 1.0)
    }

    fn radius(&self) -> f64 {
        80.0
    }

    fn condition(&self) -> &'static str {
        if self.is_occupied { "occupied" } else { "vacant" }
    }

    fn act(&mut self) {
        self.is_occupied = std::mem::take(&mut self.has_guest);
    }

    fn offer(&self) -> Option<Need> {
        Some(Need::Shelter)
    }

    fn serve(&mut self) -> bool {
        self.has_guest = true;
        true
    }
}
