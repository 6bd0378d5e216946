//! The kinds that are built in. They use only what any program's own kinds can.
//!
//! Each module exports only a `Kind`, so no other code can depend on a kind's own type.

mod food;
mod house;
mod hungry_lobster;
mod kelp;
mod obedient_lobsters;
mod tall_kelp;
mod wandering_lobster;
mod wild_lobster;

use super::kind::Kind;

pub(super) static BUILT_IN: [Kind; 9] = [
    obedient_lobsters::SIMPLE,
    obedient_lobsters::SLEEPY,
    hungry_lobster::KIND,
    wandering_lobster::KIND,
    house::KIND,
    kelp::KIND,
    wild_lobster::KIND,
    tall_kelp::KIND,
    food::KIND,
];

/// The type name of a crowd's members.
pub(super) const CROWD_MEMBER: &str = wandering_lobster::KIND.name;

/// The type name of what `feed` drops.
pub(super) const FOOD: &str = food::KIND.name;
