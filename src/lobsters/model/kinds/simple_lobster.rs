//! A lobster that goes where it is told, and does nothing else.

use crate::gfx::Sprite;
use crate::lobsters::{Kind, Look, Mind, State};

pub(super) const KIND: Kind = Kind::agent::<SimpleLobster>("simple_lobster", "Simple");

#[derive(Clone, Debug, Default)]
struct SimpleLobster;

impl Mind for SimpleLobster {
    fn look(_: State) -> Look {
        Look::new(Sprite::LOBSTER_REGULAR, 0.4)
    }
}
