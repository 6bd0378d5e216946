//! The kinds that are built in. They use only what any program's own kinds can.
//!
//! Each module exports only its `KIND`, so no other code can depend on a kind's own type.

mod house;
mod hungry_lobster;
mod kelp;
mod simple_lobster;
mod sleepy_lobster;
mod wandering_lobster;

use super::kind::Kind;

pub(super) static BUILT_IN: [Kind; 6] = [
    simple_lobster::KIND,
    sleepy_lobster::KIND,
    hungry_lobster::KIND,
    wandering_lobster::KIND,
    house::KIND,
    kelp::KIND,
];

/// The type name of a crowd's members.
pub(super) const CROWD_MEMBER: &str = wandering_lobster::KIND.name;
