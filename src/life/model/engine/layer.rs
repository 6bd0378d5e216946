//! One day's cells for every tile, and which of their rows are awake.

use crate::life::model::tile::{Block, set_bits};

const SLOTS_PER_WORD: usize = u64::BITS as usize;

/// One of the two grids that swap roles each day. Its vectors go by slot.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    pub blocks: Vec<Block>,
    pub populations: Vec<u16>,
    pub population: u64,
    /// The rows that must be computed when a day starts from this layer.
    awake_rows: Vec<u64>,
    /// One bit for each slot that has such rows, so that sleepers are skipped 64 at a time.
    awake_slots: Vec<u64>,
}

impl Layer {
    /// Adds a slot that is empty and asleep.
    pub fn push(&mut self) {
        self.blocks.push(Block::EMPTY);
        self.populations.push(0);
        self.awake_rows.push(0);
        self.awake_slots.resize(self.blocks.len().div_ceil(SLOTS_PER_WORD), 0);
    }

    /// Removes an idle slot, and moves the last one there.
    pub fn swap_remove(&mut self, slot: usize) {
        let last = self.blocks.len() - 1;
        self.blocks.swap_remove(slot);
        self.populations.swap_remove(slot);
        self.awake_rows.swap_remove(slot);
        self.awake_slots[last / SLOTS_PER_WORD] &= !(1 << (last % SLOTS_PER_WORD));
        self.awake_slots.truncate(last.div_ceil(SLOTS_PER_WORD));
        if let Some(&rows @ 1..) = self.awake_rows.get(slot) {
            self.wake(slot, rows);
        }
    }

    /// Whether a slot is both empty and asleep.
    pub fn is_idle(&self, slot: usize) -> bool {
        self.populations[slot] == 0 && self.awake_rows[slot] == 0
    }

    /// Brings the counts up to date after a block has changed.
    #[inline(always)]
    pub fn recount(&mut self, slot: usize) {
        let new = self.blocks[slot].population();
        let old = std::mem::replace(&mut self.populations[slot], new);
        self.population = self.population + u64::from(new) - u64::from(old);
    }

    /// Wakes at least one row.
    #[inline(always)]
    pub fn wake(&mut self, slot: usize, rows: u64) {
        self.awake_rows[slot] |= rows;
        self.awake_slots[slot / SLOTS_PER_WORD] |= 1 << (slot % SLOTS_PER_WORD);
    }

    /// The slots that are awake, in order.
    #[inline(always)]
    pub fn awake_slots(&self) -> impl Iterator<Item = usize> {
        self.awake_slots
            .iter()
            .enumerate()
            .flat_map(|(word, &slots)| set_bits(slots).map(move |bit| word * SLOTS_PER_WORD + bit))
    }

    #[inline(always)]
    pub fn awake_rows(&self, slot: usize) -> u64 {
        self.awake_rows[slot]
    }

    pub fn put_to_sleep(&mut self) {
        for (slots, rows) in
            self.awake_slots.iter_mut().zip(self.awake_rows.chunks_mut(SLOTS_PER_WORD))
        {
            if std::mem::take(slots) != 0 {
                rows.fill(0);
            }
        }
    }
}
