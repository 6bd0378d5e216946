//! All that decides what becomes of some cells.

use std::sync::Arc;

use super::circuit::Circuit;
use super::logic::ByTotal;
use super::topology::Topology;
use super::vector::Instructions;
use crate::life::model::rule::Rule;

/// A world's rule and edges, ready for the engines.
#[derive(Debug)]
pub struct Laws {
    pub rule: Rule,
    pub topology: Topology,
    pub instructions: Instructions,
    pub(super) compiled: CompiledRule,
}

/// The quickest way to compute a rule on whole words.
#[derive(Debug)]
pub enum CompiledRule {
    Conway,
    ByTotal(ByTotal),
    Circuit(Circuit),
}

impl Laws {
    pub fn new(rule: Rule, topology: Topology, instructions: Instructions) -> Arc<Self> {
        let compiled = if rule == Rule::LIFE {
            CompiledRule::Conway
        } else if rule.is_totalistic() {
            CompiledRule::ByTotal(ByTotal::new(rule))
        } else {
            CompiledRule::Circuit(Circuit::new(rule))
        };
        Arc::new(Self { rule, topology, instructions, compiled })
    }

    /// Roughly the nanoseconds that a day of 64 words takes on a recent processor. It is the same
    /// on all, as it decides which days are jumped over, and so what the verdict gets to see.
    pub(super) fn kernel_cost(&self) -> u64 {
        match &self.compiled {
            CompiledRule::Conway => 40,
            CompiledRule::ByTotal(_) => 72,
            CompiledRule::Circuit(circuit) => 64 + 4 * circuit.gate_count() as u64,
        }
    }
}
