//! A lobster that follows one order to its end and then sleeps for good.

use super::simple_lobster;
use crate::lobsters::model::agent::{AgentKind, Mind};
use crate::lobsters::model::body::Body;
use crate::lobsters::model::{Look, State};

pub(super) static KIND: AgentKind = AgentKind {
    name: "sleepy_lobster",
    label: "Sleepy",
    look: |state| match state {
        State::Asleep => Look::still("lobsterSleeping", 0.25),
        awake => (simple_lobster::KIND.look)(awake),
    },
    mind: || Box::new(SleepyLobster),
};

#[derive(Clone, Debug)]
struct SleepyLobster;

impl Mind for SleepyLobster {
    fn arrived(&mut self, body: &mut Body) {
        body.stay(State::Asleep);
    }
}
