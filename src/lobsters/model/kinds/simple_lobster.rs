//! A lobster that goes where it is told, and does nothing else.

use crate::lobsters::model::Look;
use crate::lobsters::model::agent::{AgentKind, Mind};

pub(super) static KIND: AgentKind = AgentKind {
    name: "simple_lobster",
    label: "Simple",
    look: |_| Look::still("lobsterRegular", 0.4),
    mind: || Box::new(SimpleLobster),
};

#[derive(Clone, Debug)]
struct SimpleLobster;

impl Mind for SimpleLobster {}
