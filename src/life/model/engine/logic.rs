//! The quickest way to compute a rule on whole words.

use super::circuit::Circuit;
use super::counting::ByTotal;
use crate::life::model::rule::Rule;

/// A rule, ready for the kernels.
#[derive(Debug)]
pub enum Logic {
    Conway,
    ByTotal(ByTotal),
    Circuit(Circuit),
}

impl Logic {
    pub fn new(rule: Rule) -> Self {
        if rule == Rule::LIFE {
            Self::Conway
        } else if rule.is_totalistic() {
            Self::ByTotal(ByTotal::new(rule))
        } else {
            Self::Circuit(Circuit::new(rule))
        }
    }

    /// Roughly the nanoseconds that a day of 64 words takes on a recent processor. It is the same
    /// on all, as it decides which days are jumped over, and so what the verdict gets to see.
    pub fn cost(&self) -> u64 {
        let per_row = match self {
            Self::Conway => 5,
            Self::ByTotal(_) => 9,
            Self::Circuit(circuit) => 8 + circuit.gate_count() / 2,
        };
        (per_row * 8) as u64
    }
}
