//! Copying a square, and all that it is made of, from one store to another, in slices.

use crate::life::model::engines::fuel::{Fuel, OutOfFuel};
use crate::life::model::pattern::{EMPTY, Id, LEAF_LEVEL, Node, Store};

/// The work of copying one square.
const COPY_COST: u64 = 60;
/// The numbers of copies are kept in pages, as a tree may be a tiny part of the table.
const PAGE: usize = 256;

/// The number of each square's copy, so far.
#[derive(Default)]
pub struct Copies {
    /// By level.
    pages: Vec<Vec<Option<Box<[Id; PAGE]>>>>,
}

impl Copies {
    fn get(&self, Node { level, id }: Node) -> Option<Id> {
        if id == EMPTY {
            return Some(EMPTY);
        }
        let page = self.pages.get(level as usize)?.get(id as usize / PAGE)?.as_ref()?;
        Some(page[id as usize % PAGE]).filter(|&copy| copy != EMPTY)
    }

    pub fn set(&mut self, Node { level, id }: Node, copy: Id) {
        self.pages.resize(self.pages.len().max(level as usize + 1), Vec::new());
        let (pages, page) = (&mut self.pages[level as usize], id as usize / PAGE);
        if pages.len() <= page {
            pages.resize(page + 1, None);
        }
        pages[page].get_or_insert_with(|| Box::new([EMPTY; PAGE]))[id as usize % PAGE] = copy;
    }

    /// Copies what has not been copied of `node`, and returns the number of its copy.
    pub fn copy(
        &mut self,
        node: Node,
        from: &impl Store,
        to: &mut impl Store,
        fuel: &mut Fuel,
    ) -> Result<Id, OutOfFuel> {
        if let Some(copy) = self.get(node) {
            return Ok(copy);
        }
        fuel.check()?;
        let copy = if node.level == LEAF_LEVEL {
            to.add_leaf(from.leaf(node.id))
        } else {
            let mut quarters = from.quarters(node);
            for id in &mut quarters {
                *id = self.copy(Node { level: node.level - 1, id: *id }, from, to, fuel)?;
            }
            to.add(node.level, quarters)
        };
        self.set(node, copy);
        fuel.spend(COPY_COST);
        Ok(copy)
    }
}
