//! The factories: every kind of object, by its type name.
//!
//! A kind's module shows nothing but its `KIND`, so no other code can depend on what it is.

mod house;
mod hungry_lobster;
mod kelp;
mod simple_lobster;
mod sleepy_lobster;
mod wandering_lobster;

use super::agent::AgentKind;
use super::structure::StructureKind;
use crate::{Refusal, excerpt};

static AGENTS: &[&AgentKind] = &[
    &simple_lobster::KIND,
    &sleepy_lobster::KIND,
    &hungry_lobster::KIND,
    &wandering_lobster::KIND,
];

static STRUCTURES: &[&StructureKind] = &[&house::KIND, &kelp::KIND];

/// A kind of object, as a controller offers it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kind {
    /// The type name in commands.
    pub name: &'static str,
    /// One short word for a button.
    pub label: &'static str,
    /// Whether it is added as an agent or as a structure.
    pub is_agent: bool,
}

/// Every kind of object, agents first.
pub fn kinds() -> impl Iterator<Item = Kind> {
    let agents =
        AGENTS.iter().map(|kind| Kind { name: kind.name, label: kind.label, is_agent: true });
    let structures =
        STRUCTURES.iter().map(|kind| Kind { name: kind.name, label: kind.label, is_agent: false });
    agents.chain(structures)
}

pub(super) fn agent(name: &str) -> Result<&'static AgentKind, Refusal> {
    let found = AGENTS.iter().find(|kind| kind.name.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| unsupported("agent", name))
}

pub(super) fn structure(name: &str) -> Result<&'static StructureKind, Refusal> {
    let found = STRUCTURES.iter().find(|kind| kind.name.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| unsupported("structure", name))
}

fn unsupported(category: &str, name: &str) -> Refusal {
    Refusal::new(format_args!("unsupported {category} type: {}", excerpt(name)))
}
