//! A list of distinct items, with a hash index that finds the number of each.

use crate::life::model::engines::vector::prefetch;
use crate::life::model::engines::{Fuel, OutOfFuel};
use crate::life::model::limits::push_sparingly;
use crate::life::model::pattern::{EMPTY, Id};

/// A slot holds an item's number, and above that a few bits of its hash. Those spare nearly all
/// looks at items that only happen to lie in the way.
pub const ID_BITS: u32 = 25;
const ID_MASK: u32 = (1 << ID_BITS) - 1;
const FEWEST_SLOTS: usize = 16;
/// The work of entering one item in a new index.
const INDEXING_COST: u64 = 12;
/// The first items each land on a page of memory that the system has yet to provide.
const FIRST_TOUCH_COST: u64 = 1500;
const SLOTS_PER_PAGE: usize = 1024;
/// How many items ahead the slots are fetched while a new index is made.
const LOOKAHEAD: usize = 16;

/// The default item is the empty square.
pub trait Item: Copy + Default + PartialEq {
    fn hash(&self) -> u64;
}

pub struct Interner<T> {
    /// By number.
    pub items: Vec<T>,
    /// A power of two of them, probed in order. A free one is 0.
    slots: Vec<u32>,
    /// While a new index is being made, the items that are not in it yet.
    unindexed: std::ops::Range<usize>,
}

impl<T: Item> Interner<T> {
    pub fn new() -> Self {
        Self { items: vec![T::default()], slots: vec![0; FEWEST_SLOTS], unindexed: 0..0 }
    }

    /// The memory that it takes once its index has grown.
    pub fn bytes(&self) -> usize {
        self.items.capacity() * size_of::<T>() + self.slots_needed() * size_of::<u32>()
    }

    /// Enough for the index to be at most half full.
    fn slots_needed(&self) -> usize {
        (2 * self.items.len()).next_power_of_two()
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }

    /// Starts to bring in the slot of an item that is about to be looked up.
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.slots[self.home(hash)]);
    }

    /// Starts to bring in the item that a look-up will most likely find, once its slot has come.
    #[inline(always)]
    pub fn prefetch_match(&self, hash: u64) {
        let home = self.home(hash);
        let first = self.slots[home] ^ tag(hash);
        let second = self.slots[(home + 1) & (self.slots.len() - 1)] ^ tag(hash);
        // A slot with another tag gives a number past all the items.
        prefetch(&self.items[(first.min(second) as usize).min(self.items.len() - 1)]);
    }

    /// The number of an item that is not empty. It is added if it is new.
    #[inline(always)]
    pub fn intern(&mut self, item: T, hash: u64) -> Id {
        let mut at = self.home(hash);
        while self.slots[at] != 0 {
            let id = self.slots[at] ^ tag(hash);
            if id <= ID_MASK && self.items[id as usize] == item {
                return id;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        let id = self.items.len() as Id;
        self.slots[at] = tag(hash) | id;
        push_sparingly(&mut self.items, item);
        if self.items.len() > self.slots.len() / 4 * 3 {
            // Only a small index can fill up within one slice.
            let _ = self.grow_index(&mut Fuel::new(u64::MAX / 2));
        }
        id
    }

    /// Makes a larger index if one is needed. It must succeed before the next look-up.
    #[cold]
    pub fn grow_index(&mut self, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        if self.slots.len() < self.slots_needed() {
            // The old index is freed before the new one is taken.
            self.slots = Vec::new();
            self.slots = vec![0; self.slots_needed()];
            self.unindexed = EMPTY as usize + 1..self.items.len();
        }
        for id in self.unindexed.clone() {
            fuel.check()?;
            if let Some(later) = self.items.get(id + LOOKAHEAD) {
                self.prefetch(later.hash());
            }
            let hash = self.items[id].hash();
            let mut at = self.home(hash);
            while self.slots[at] != 0 {
                at = (at + 1) & (self.slots.len() - 1);
            }
            self.slots[at] = tag(hash) | id as Id;
            let is_early = id < 3 * self.slots.len() / SLOTS_PER_PAGE;
            fuel.spend(if is_early { FIRST_TOUCH_COST } else { INDEXING_COST });
            self.unindexed.start += 1;
        }
        Ok(())
    }
}

#[inline(always)]
fn tag(hash: u64) -> u32 {
    (hash >> 32) as u32 & !ID_MASK
}
