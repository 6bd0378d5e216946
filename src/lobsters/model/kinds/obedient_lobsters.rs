//! Two lobsters that only follow orders. The sleepy one follows one, and then sleeps for good.

use crate::gfx::Sprite;
use crate::lobsters::{Body, Kind, Look, Mind, State};

pub(super) const SIMPLE: Kind = Kind::agent::<SimpleLobster>("simple_lobster", "Simple");
pub(super) const SLEEPY: Kind = Kind::agent::<SleepyLobster>("sleepy_lobster", "Sleepy");

#[derive(Clone, Debug, Default)]
struct SimpleLobster;

impl Mind for SimpleLobster {
    fn look(_: State) -> Look {
        Look::new(Sprite::LOBSTER_REGULAR, 0.4)
    }
}

#[derive(Clone, Debug, Default)]
struct SleepyLobster;

impl Mind for SleepyLobster {
    fn look(state: State) -> Look {
        match state {
            State::Asleep => Look::new(Sprite::LOBSTER_SLEEPING, 0.25),
            _ => Look::new(Sprite::LOBSTER_REGULAR, 0.4),
        }
    }

    fn arrived(&mut self, body: &mut Body) {
        body.stay(State::Asleep);
    }
}
