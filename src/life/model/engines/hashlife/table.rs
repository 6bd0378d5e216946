//! Every distinct square once, each with what is known to become of it.

use super::interner::{ID_BITS, Interner, Item};
use crate::life::model::engines::{Fuel, OutOfFuel};
use crate::life::model::pattern::{EMPTY, Id, Leaf, MAX_LEVEL, Node, Quarters, Store};

/// The middle of a square after 2^`exponent` days: a square of the level below.
#[derive(Clone, Copy, Default)]
pub struct Successor(u32);

impl Successor {
    pub fn new(id: Id, exponent: u32) -> Self {
        Self((exponent + 1) << ID_BITS | id)
    }

    /// `None` while the successor is not known.
    pub fn exponent(self) -> Option<u32> {
        (self.0 >> ID_BITS).checked_sub(1)
    }

    pub fn id(self) -> Id {
        self.0 & ((1 << ID_BITS) - 1)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub quarters: Quarters,
    pub successor: Successor,
}

impl Entry {
    pub fn new(quarters: Quarters) -> Self {
        Self { quarters, successor: Successor::default() }
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.quarters == other.quarters
    }
}

impl Item for Entry {
    fn hash(&self) -> u64 {
        let [nw, ne, sw, se] = self.quarters.map(u64::from);
        mix(nw | ne << 32, sw | se << 32)
    }
}

impl Item for Leaf {
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.0;
        mix(mix(a, b), mix(c, d))
    }
}

/// Multiplies and folds the high half onto the low, so that every bit of both reaches most bits.
/// The constants are digits of pi, which keep small numbers from giving small products.
#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x243F_6A88_85A3_08D3) * u128::from(b ^ 0x1319_8A2E_0370_7344);
    product as u64 ^ (product >> 64) as u64
}

/// Equal squares have the same number, so two squares are compared by comparing four numbers.
pub struct Table {
    pub leaves: Interner<Leaf>,
    /// By level. Each has an index of its own, so those of the few large squares stay in the cache.
    pub levels: Vec<Interner<Entry>>,
}

impl Default for Table {
    fn default() -> Self {
        Self { leaves: Interner::new(), levels: (0..=MAX_LEVEL).map(|_| Interner::new()).collect() }
    }
}

impl Table {
    /// A larger table could have more squares of one level than [`ID_BITS`] can number.
    pub const MOST_BYTES: usize = (size_of::<Entry>() + 4) << ID_BITS;

    pub fn bytes(&self) -> usize {
        self.leaves.bytes() + self.levels.iter().map(Interner::bytes).sum::<usize>()
    }

    pub fn entry(&self, Node { level, id }: Node) -> &Entry {
        &self.levels[level as usize].items[id as usize]
    }

    /// Gets ready to look up some squares. Nearly all the time goes in waiting for memory, so all
    /// their slots are asked for before the first is needed, and then all their entries.
    #[inline(always)]
    pub fn prefetch<const N: usize>(&self, level: u32, squares: [Quarters; N]) {
        let interner = &self.levels[level as usize];
        let hashes = squares.map(|quarters| Entry::new(quarters).hash());
        hashes.iter().for_each(|&hash| interner.prefetch(hash));
        hashes.iter().for_each(|&hash| interner.prefetch_match(hash));
    }

    /// Grows the indices that need it. It must succeed before a square is added.
    pub fn grow_indices(&mut self, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        self.leaves.grow_index(fuel)?;
        self.levels.iter_mut().try_for_each(|level| level.grow_index(fuel))
    }
}

impl Store for Table {
    fn leaf(&self, id: Id) -> Leaf {
        self.leaves.items[id as usize]
    }

    fn quarters(&self, node: Node) -> Quarters {
        self.entry(node).quarters
    }

    #[inline]
    fn add_leaf(&mut self, leaf: Leaf) -> Id {
        if leaf.is_empty() { EMPTY } else { self.leaves.intern(leaf, leaf.hash()) }
    }

    #[inline(always)]
    fn add(&mut self, level: u32, quarters: Quarters) -> Id {
        let entry = Entry::new(quarters);
        if quarters == [EMPTY; 4] {
            EMPTY
        } else {
            self.levels[level as usize].intern(entry, entry.hash())
        }
    }
}
