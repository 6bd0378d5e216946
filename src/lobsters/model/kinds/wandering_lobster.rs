//! A lobster that strolls about the home area, pausing now and then.

use crate::lobsters::model::agent::{Acquaintance, AgentKind, Mind};
use crate::lobsters::model::body::{Body, Purpose};
use crate::lobsters::model::directory::Place;
use crate::lobsters::model::surroundings::Surroundings;
use crate::lobsters::model::{Look, State};

pub(super) static KIND: AgentKind = AgentKind {
    name: "wandering_lobster",
    label: "Wander",
    look: |_| Look::still("lobsterWandering", 0.4),
    mind: || Box::new(WanderingLobster),
};

const MEAN_PAUSE_TICKS: u32 = 8;

/// It remembers nothing, so a crowd's minds take no memory and no time to clone.
#[derive(Clone, Debug)]
struct WanderingLobster;

impl Mind for WanderingLobster {
    fn act(&mut self, body: &mut Body, surroundings: &mut Surroundings<'_>) {
        if body.state() == State::Idle && surroundings.once_in(MEAN_PAUSE_TICKS) {
            let speed = 3.0 + 4.0 * surroundings.random.fraction();
            body.set_out(surroundings.stroll_from(body.location), speed, Purpose::Errand);
        }
    }

    /// One place is as good as another to it, so it makes way instead of pressing on.
    fn met(&mut self, body: &mut Body, other: Acquaintance) {
        if matches!(other.place, Place::Agent(_)) && !body.is_under_orders() {
            body.stay(State::Idle);
        }
    }
}
