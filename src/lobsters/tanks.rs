//! The tanks that are built in. They are recordings, like any that a user writes.

use std::fmt;

use super::Tank;
use crate::Recording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInTank {
    Classic,
    Reef,
}

impl BuiltInTank {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Reef];

    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Reef => "Reef",
        }
    }

    pub fn recording(self) -> Recording<Tank> {
        let text = match self {
            Self::Classic => include_str!("../../assets/tanks/classic.pixtank"),
            Self::Reef => include_str!("../../assets/tanks/reef.pixtank"),
        };
        Recording::parse(text).expect("the tests load every built-in tank")
    }
}

impl fmt::Display for BuiltInTank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_lowercase())
    }
}
