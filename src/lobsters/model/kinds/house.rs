//! A house, which lobsters walk round and rest beside.

use crate::lobsters::model::Look;
use crate::lobsters::model::structure::{Nature, Need, StructureKind};

pub(super) static KIND: StructureKind = StructureKind {
    name: "house",
    label: "House",
    radius: 80.0,
    is_solid: true,
    nature: || Box::new(House),
};

#[derive(Clone, Debug)]
struct House;

impl Nature for House {
    fn look(&self) -> Look {
        Look::still("simpleHouse", 1.0)
    }

    fn offer(&self) -> Option<Need> {
        Some(Need::Shelter)
    }
}
