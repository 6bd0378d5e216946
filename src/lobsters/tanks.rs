//! The tanks that are built in. They are recordings, like any that a user writes.

use std::fmt;

use super::model::Tank;
use crate::{Recording, Refusal};

/// The width of a body in the reef and the empty tank. Lobsters then touch with their claws.
pub const ROOMY_WIDTH: u32 = 112;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInTank {
    Classic,
    Reef,
    Empty,
}

impl BuiltInTank {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Reef, Self::Empty];

    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Reef => "Reef",
            Self::Empty => "Empty",
        }
    }

    /// `reef_additions` are the lines that a program adds to the reef.
    pub fn recording(self, reef_additions: &str) -> Result<Recording<Tank>, Refusal> {
        match self {
            Self::Classic => Recording::parse(include_str!("../../assets/tanks/classic.pixtank")),
            Self::Reef => {
                let reef = include_str!("../../assets/tanks/reef.pixtank");
                Recording::parse(&format!("{reef}{reef_additions}"))
            }
            Self::Empty => Recording::parse(include_str!("../../assets/tanks/empty.pixtank")),
        }
    }
}

impl fmt::Display for BuiltInTank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_lowercase())
    }
}
