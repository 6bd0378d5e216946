//! Kelp, which is eaten down and grows back in stages.

use crate::lobsters::model::Look;
use crate::lobsters::model::structure::{Nature, Need, StructureKind};

pub(super) static KIND: StructureKind = StructureKind {
    name: "kelp",
    label: "Kelp",
    radius: 35.0,
    is_solid: false,
    nature: || Box::new(Kelp { growth: FULL }),
};

const STAGES: [&str; 5] = ["kelp0", "kelp1", "kelp2", "kelp3", "kelp4"];
const TICKS_PER_STAGE: usize = 60;

/// Half a stage above the last, so that the first bite does not already show.
const FULL: usize = (STAGES.len() - 1) * TICKS_PER_STAGE + TICKS_PER_STAGE / 2;

/// One lobster's meal takes a full plant nearly to the ground.
const MOUTHFUL: usize = 7;

/// Amounts of kelp are measured in the ticks that they take to grow.
#[derive(Clone, Debug)]
struct Kelp {
    growth: usize,
}

impl Nature for Kelp {
    fn look(&self) -> Look {
        Look::still(STAGES[self.growth / TICKS_PER_STAGE], 1.0)
    }

    fn act(&mut self) {
        self.growth = (self.growth + 1).min(FULL);
    }

    fn offer(&self) -> Option<Need> {
        (self.growth >= FULL / 2).then_some(Need::Food)
    }

    fn bite(&mut self) -> bool {
        let has_enough = self.growth >= MOUTHFUL;
        if has_enough {
            self.growth -= MOUTHFUL;
        }
        has_enough
    }
}
