//! A list of distinct items, with a hash index that finds the number of each.

use super::fuel::{Fuel, OutOfFuel};
use crate::life::model::engine::prefetch;
use crate::life::model::tree::{EMPTY, Id};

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
pub trait Item: Copy + Default {
    fn hash(&self) -> u64;
    fn is_same(&self, other: &Self) -> bool;
}

/// Multiplies and folds the high half onto the low, so that every bit of both reaches most bits.
/// The constants are digits of pi, which keep small numbers from giving small products.
#[inline(always)]
pub fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x243F_6A88_85A3_08D3) * u128::from(b ^ 0x1319_8A2E_0370_7344);
    product as u64 ^ (product >> 64) as u64
}

pub struct Interner<T> {
    /// By number.
    pub items: Vec<T>,
    /// A power of two of them, probed in order. A free one is 0.
    slots: Vec<u32>,
    /// The items from here on are not in the index yet, while it is being made anew.
    indexed: Option<usize>,
}

impl<T: Item> Interner<T> {
    pub fn new() -> Self {
        Self { items: vec![T::default()], slots: vec![0; FEWEST_SLOTS], indexed: None }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + size_of_val(&self.slots[..])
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
            if id <= ID_MASK && self.items[id as usize].is_same(&item) {
                return id;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        let id = self.items.len() as Id;
        self.slots[at] = tag(hash) | id;
        self.items.push(item);
        if self.items.len() > self.slots.len() / 4 * 3 {
            self.grow_at_once();
        }
        id
    }

    /// Only a small index can fill up within one slice.
    #[cold]
    fn grow_at_once(&mut self) {
        let _ = self.make_room(&mut Fuel::new(u64::MAX / 2));
    }

    /// Makes a larger index if this one is half full. It must succeed before the next look-up.
    pub fn make_room(&mut self, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        if self.items.len() > self.slots.len() / 2 {
            self.drop_index();
            self.slots = vec![0; (2 * self.items.len()).next_power_of_two()];
        }
        let Some(first) = self.indexed else { return Ok(()) };
        for id in first..self.items.len() {
            self.indexed = Some(id);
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
        }
        self.indexed = None;
        Ok(())
    }

    /// Frees the index. The items can still be read.
    pub fn drop_index(&mut self) {
        self.slots = Vec::new();
        self.indexed = Some(EMPTY as usize + 1);
    }
}

#[inline(always)]
fn tag(hash: u64) -> u32 {
    (hash >> 32) as u32 & !ID_MASK
}
