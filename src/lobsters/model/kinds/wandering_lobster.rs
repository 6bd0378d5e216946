//! A lobster that strolls about the home area, pausing now and then.

use crate::gfx::Sprite;
use crate::lobsters::{Acquaintance, Body, Kind, Look, Mind, State, Surroundings};

pub(super) const KIND: Kind = Kind::agent::<WanderingLobster>("wandering_lobster", "Wander");

const MEAN_PAUSE_TICKS: u32 = 8;

/// It remembers nothing, so a crowd's minds take no memory and no time to clone.
#[derive(Clone, Debug, Default)]
struct WanderingLobster;

impl Mind for WanderingLobster {
    fn look(_: State) -> Look {
        Look::new(Sprite::LOBSTER_WANDERING, 0.4)
    }

    fn act(&mut self, body: &mut Body, surroundings: &mut Surroundings<'_>) {
        if body.state() == State::Idle && surroundings.once_in(MEAN_PAUSE_TICKS) {
            let speed = 3.0 + 4.0 * surroundings.random().fraction();
            body.walk_to(surroundings.stroll_from(body.location()), speed);
        }
    }

    /// It does not care where it goes, so it stops when it meets another agent.
    fn met(&mut self, body: &mut Body, other: Acquaintance) {
        if other.is_agent && !body.is_under_orders() {
            body.stay(State::Idle);
        }
    }
}
