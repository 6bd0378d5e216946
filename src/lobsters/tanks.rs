//! The tanks that are built in. They are recordings, like any that a user writes.

use std::fmt;

use super::model::Tank;
use crate::{Recording, Refusal};

/// The width of a body in the reef and the empty tank. Lobsters then touch with their claws.
pub const ROOMY_WIDTH: u32 = 112;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInTank {
    Classic,
    Lagoon,
    Reef,
    Empty,
}

impl BuiltInTank {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Lagoon, Self::Reef, Self::Empty];

    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Lagoon => "Lagoon",
            Self::Reef => "Reef",
            Self::Empty => "Empty",
        }
    }

    /// Only the lagoon takes the `seed`. `reef_additions` are the lines that a program adds to the reef.
    pub fn recording(self, seed: u64, reef_additions: &str) -> Result<Recording<Tank>, Refusal> {
        Recording::parse(&match self {
            Self::Classic => include_str!("../../assets/tanks/classic.pixtank").to_owned(),
            Self::Lagoon => include_str!("../../assets/tanks/lagoon.pixtank")
                .replace("seed 1", &format!("seed {seed}")),
            Self::Reef => {
                [include_str!("../../assets/tanks/reef.pixtank"), reef_additions].concat()
            }
            Self::Empty => include_str!("../../assets/tanks/empty.pixtank").to_owned(),
        })
    }
}

impl fmt::Display for BuiltInTank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_lowercase())
    }
}
