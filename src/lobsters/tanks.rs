//! The tanks that are built in. They are recordings, like any that a user writes.

use std::fmt;

use super::model::Tank;
use crate::{Recording, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltInTank {
    pub title: &'static str,
    text: &'static str,
}

pub const CLASSIC: BuiltInTank =
    BuiltInTank { title: "Classic", text: include_str!("../../assets/tanks/classic.pixtank") };
pub const LAGOON: BuiltInTank =
    BuiltInTank { title: "Lagoon", text: include_str!("../../assets/tanks/lagoon.pixtank") };
pub const REEF: BuiltInTank =
    BuiltInTank { title: "Reef", text: include_str!("../../assets/tanks/reef.pixtank") };
pub const EMPTY: BuiltInTank =
    BuiltInTank { title: "Empty", text: include_str!("../../assets/tanks/empty.pixtank") };
pub const ALL: [BuiltInTank; 4] = [CLASSIC, LAGOON, REEF, EMPTY];

impl BuiltInTank {
    /// `seed` replaces the lagoon's, and `reef_additions` are a program's own lines for the reef.
    pub fn recording(self, seed: u64, reef_additions: &str) -> Result<Recording<Tank>, Refusal> {
        let text = self.text.replace("seed 1", &format!("seed {seed}"));
        Recording::parse(&(text + if self == REEF { reef_additions } else { "" }))
    }
}

impl fmt::Display for BuiltInTank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title.to_lowercase())
    }
}
