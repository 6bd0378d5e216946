//! Collecting a full table: the squares that a jump still needs are copied to a new one.

use super::copy::{COPY_COST, Copies};
use super::fuel::{Fuel, OutOfFuel};
use super::table::{Future, Table};
use crate::life::model::tree::{Id, LEAF_LEVEL, Node, Store};

const BYTES_FREED_PER_WORK: u64 = 8;

pub struct Collection {
    old: Table,
    copies: Copies,
}

impl Collection {
    pub fn of(mut old: Table) -> Self {
        old.drop_indices();
        Self { old, copies: Copies::new() }
    }

    /// Frees the old table, once all has been kept. The system takes its time over that too.
    pub fn finish(&mut self, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        while !self.old.levels.is_empty() {
            fuel.check()?;
            let freed = self.old.levels.pop().map_or(0, |level| level.bytes());
            fuel.spend(freed as u64 / BYTES_FREED_PER_WORK);
        }
        Ok(())
    }

    /// Copies a square with its parts and all their futures, and returns its new number.
    pub fn keep(&mut self, node: Node, new: &mut Table, fuel: &mut Fuel) -> Result<Id, OutOfFuel> {
        if let Some(copy) = self.copies.get(node) {
            return Ok(copy);
        }
        fuel.check()?;
        if node.level == LEAF_LEVEL {
            return self.copies.copy(node, &self.old, new, fuel);
        }
        let (mut entry, level) = (*self.old.entry(node), node.level - 1);
        for id in &mut entry.quarters {
            *id = self.keep(Node { level, id: *id }, new, fuel)?;
        }
        if let Some(exponent) = entry.future.exponent() {
            let id = self.keep(Node { level, id: entry.future.id() }, new, fuel)?;
            entry.future = Future::new(id, exponent);
        }
        let copy = new.add(node.level, entry.quarters);
        new.set_future(Node { id: copy, ..node }, entry.future);
        self.copies.set(node, copy);
        fuel.spend(2 * COPY_COST);
        Ok(copy)
    }
}
