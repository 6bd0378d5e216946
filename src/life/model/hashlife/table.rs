//! Every distinct square once, each with what is known to become of it.

use super::fuel::{Fuel, OutOfFuel};
use super::interner::{ID_BITS, Interner, Item, mix};
use crate::life::model::tree::{EMPTY, Id, Leaf, MAX_LEVEL, Node, Quarters, Store};

/// The middle of a square after 2^`exponent` days: a square of the level below.
#[derive(Clone, Copy, Default)]
pub struct Future(u32);

impl Future {
    #[inline(always)]
    pub fn new(id: Id, exponent: u32) -> Self {
        Self((exponent + 1) << ID_BITS | id)
    }

    /// `None` while the future is not known.
    #[inline(always)]
    pub fn exponent(self) -> Option<u32> {
        (self.0 >> ID_BITS).checked_sub(1)
    }

    #[inline(always)]
    pub fn id(self) -> Id {
        self.0 & ((1 << ID_BITS) - 1)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub quarters: Quarters,
    pub future: Future,
}

impl Entry {
    #[inline(always)]
    pub fn new(quarters: Quarters) -> Self {
        Self { quarters, future: Future::default() }
    }

    #[inline(always)]
    fn halves(&self) -> [u64; 2] {
        let [nw, ne, sw, se] = self.quarters;
        [u64::from(nw) | u64::from(ne) << 32, u64::from(sw) | u64::from(se) << 32]
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.is_same(&Self::default())
    }
}

impl Item for Entry {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let [north, south] = self.halves();
        mix(north, south)
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        let (a, b) = (self.halves(), other.halves());
        a[0] ^ b[0] | a[1] ^ b[1] == 0
    }
}

impl Item for Leaf {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.0;
        mix(mix(a, b), mix(c, d))
    }

    #[inline(always)]
    fn is_same(&self, Self(b): &Self) -> bool {
        let a = &self.0;
        a[0] ^ b[0] | a[1] ^ b[1] | a[2] ^ b[2] | a[3] ^ b[3] == 0
    }
}

/// Equal squares have the same number, so two squares are compared by comparing four numbers.
pub struct Table {
    pub leaves: Interner<Leaf>,
    /// By level. Each has an index of its own, so those of the few large squares stay in the cache.
    pub levels: Vec<Interner<Entry>>,
}

impl Table {
    pub fn new() -> Self {
        Self { leaves: Interner::new(), levels: (0..=MAX_LEVEL).map(|_| Interner::new()).collect() }
    }

    pub fn bytes(&self) -> usize {
        self.leaves.bytes() + self.levels.iter().map(Interner::bytes).sum::<usize>()
    }

    #[inline(always)]
    pub fn entry(&self, Node { level, id }: Node) -> &Entry {
        &self.levels[level as usize].items[id as usize]
    }

    #[inline(always)]
    pub fn set_future(&mut self, Node { level, id }: Node, future: Future) {
        self.levels[level as usize].items[id as usize].future = future;
    }

    /// Grows the indices that need it. It must succeed before a square is added.
    pub fn make_room(&mut self, fuel: &mut Fuel) -> Result<(), OutOfFuel> {
        self.leaves.make_room(fuel)?;
        self.levels.iter_mut().try_for_each(|level| level.make_room(fuel))
    }

    /// Frees the indices. The squares can still be read.
    pub fn drop_indices(&mut self) {
        self.leaves.drop_index();
        self.levels.iter_mut().for_each(Interner::drop_index);
    }
}

impl Store for Table {
    fn leaf(&self, id: Id) -> Leaf {
        self.leaves.items[id as usize]
    }

    #[inline(always)]
    fn quarters(&self, node: Node) -> Quarters {
        self.entry(node).quarters
    }

    #[inline]
    fn add_leaf(&mut self, leaf: Leaf) -> Id {
        if leaf.is_empty() { EMPTY } else { self.leaves.intern(leaf, leaf.hash()) }
    }

    #[inline]
    fn add(&mut self, level: u32, quarters: Quarters) -> Id {
        let entry = Entry::new(quarters);
        if entry.is_empty() {
            EMPTY
        } else {
            self.levels[level as usize].intern(entry, entry.hash())
        }
    }
}
