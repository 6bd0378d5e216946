//! One day's cells for every tile, and which of their rows are awake.

use crate::life::model::tile::Block;

/// One of the two grids that swap roles each day. Its vectors go by slot.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub blocks: Vec<Block>,
    pub populations: Vec<u16>,
    pub population: u64,
    /// The rows that must be computed when a day starts from this layer.
    pub awake: Vec<u64>,
}

impl Layer {
    /// Adds a slot that is empty and asleep.
    pub fn push(&mut self) {
        self.blocks.push(Block::EMPTY);
        self.populations.push(0);
        self.awake.push(0);
    }

    /// Removes an idle slot, and moves the last one there.
    pub fn swap_remove(&mut self, slot: usize) {
        self.blocks.swap_remove(slot);
        self.populations.swap_remove(slot);
        self.awake.swap_remove(slot);
    }

    /// Whether a slot is both empty and asleep.
    pub fn is_idle(&self, slot: usize) -> bool {
        self.populations[slot] == 0 && self.awake[slot] == 0
    }

    /// Brings the counts up to date after a block has changed.
    #[inline(always)]
    pub fn set_population(&mut self, slot: usize, new: u16) {
        let old = std::mem::replace(&mut self.populations[slot], new);
        self.population = self.population + u64::from(new) - u64::from(old);
    }
}
