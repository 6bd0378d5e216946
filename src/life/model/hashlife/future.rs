//! What becomes of a square: the recursion that HashLife is.
//!
//! A square's cells decide its middle for a quarter of its side in days. Nine overlapping squares
//! of half the side, taken halfway there, make four that are taken the rest of the way.

use super::fuel::{Fuel, OutOfFuel};
use super::interner::Item;
use super::table::{Entry, Future, Table};
use crate::life::model::engine::{Square, SquareStepper, unrolled};
use crate::life::model::tile::set_bits;
use crate::life::model::tree::{EMPTY, Id, LEAF_LEVEL, Leaf, Node, Quarters, Store};

/// The work of a branch's future beside those of its parts, and of four leaves' beside the kernel.
const BRANCH_COST: u64 = 350;
const LEAF_COST: u64 = 90;

/// One slice of the work on a jump.
pub struct Foresight<'a> {
    pub table: &'a mut Table,
    pub stepper: &'a mut SquareStepper,
    pub fuel: &'a mut Fuel,
    /// The jump is 2^`exponent` days. Small squares go only as far as they can.
    pub exponent: u32,
    /// Gets the squares that were being worked on when the fuel ran out.
    pub unfinished: &'a mut Vec<Node>,
}

impl Foresight<'_> {
    /// The middles of some squares of one level, after the jump or as much of it as they decide.
    #[inline(always)]
    pub fn futures<const N: usize>(
        &mut self,
        level: u32,
        ids: [Id; N],
    ) -> Result<[Id; N], OutOfFuel> {
        let exponent = self.exponent.min(level - 2);
        let mut futures = [EMPTY; N];
        // Most are known. Sorting out the others needs no branch, which could not be predicted.
        let mut unknown = 0;
        unrolled!(i < N => {
            let (id, place) = (ids[i % N], i % N);
            let known = self.table.entry(Node { level, id }).future;
            futures[place] = known.id();
            unknown |= u64::from((known.exponent() != Some(exponent)) & (id != EMPTY)) << place;
        });
        for place in set_bits(unknown) {
            let node = Node { level, id: ids[place] };
            // It may be the same square as one before it.
            let known = self.table.entry(node).future;
            if known.exponent() == Some(exponent) {
                futures[place] = known.id();
                continue;
            }
            futures[place] = match level - 1 {
                LEAF_LEVEL => self.step_leaves(node, exponent),
                _ => self
                    .work_out(node, exponent)
                    .inspect_err(|_| self.note_unfinished(level, &ids))?,
            };
            self.table.set_future(node, Future::new(futures[place], exponent));
        }
        Ok(futures)
    }

    #[cold]
    fn note_unfinished(&mut self, level: u32, ids: &[Id]) {
        self.unfinished.extend(ids.iter().map(|&id| Node { level, id }));
    }

    fn work_out(&mut self, node: Node, exponent: u32) -> Result<Id, OutOfFuel> {
        self.fuel.check()?;
        let level = node.level - 1;
        let [nw, ne, sw, se] = self.table.quarters(node);
        // The sixteen squares two levels down.
        let [a, b, e, f] = self.table.quarters(Node { level, id: nw });
        let [c, d, g, h] = self.table.quarters(Node { level, id: ne });
        let [i, j, m, n] = self.table.quarters(Node { level, id: sw });
        let [k, l, o, p] = self.table.quarters(Node { level, id: se });
        let between = [[b, c, f, g], [e, f, i, j], [f, g, j, k], [g, h, k, l], [j, k, n, o]];
        let nine = if exponent == node.level - 2 {
            let [north, west, middle, east, south] = self.join(level, between);
            self.futures(level, [nw, north, ne, west, middle, east, sw, south, se])?
        } else {
            // A shorter jump is made wholly in the second half.
            let [north, west, middle, east, south] = between;
            let [nw, ne, sw, se] = [[a, b, e, f], [c, d, g, h], [i, j, m, n], [k, l, o, p]];
            self.middles(level - 1, [nw, north, ne, west, middle, east, sw, south, se])
        };
        let [a, b, c, d, e, f, g, h, i] = nine;
        let four = self.join(level, [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]);
        let quarters = self.futures(level, four)?;
        self.fuel.spend(BRANCH_COST);
        Ok(self.table.add(level, quarters))
    }

    /// Looks up some squares. Nearly all the time goes in waiting for memory, so all their slots are
    /// asked for before the first is needed, and then all their entries.
    #[inline(always)]
    fn join<const N: usize>(&mut self, level: u32, squares: [Quarters; N]) -> [Id; N] {
        let interner = &mut self.table.levels[level as usize];
        let mut hashes = [0; N];
        unrolled!(i < N => {
            hashes[i % N] = Entry::new(squares[i % N]).hash();
            interner.prefetch(hashes[i % N]);
        });
        unrolled!(i < N => { interner.prefetch_match(hashes[i % N]) });
        let mut ids = [EMPTY; N];
        unrolled!(i < N => {
            let entry = Entry::new(squares[i % N]);
            if !entry.is_empty() {
                ids[i % N] = interner.intern(entry, hashes[i % N]);
            }
        });
        ids
    }

    /// The square of `level` in the middle of each four.
    #[inline(never)]
    fn middles(&mut self, level: u32, fours: [Quarters; 9]) -> [Id; 9] {
        let table = &mut *self.table;
        fours.map(|[nw, ne, sw, se]| {
            if level == LEAF_LEVEL {
                let leaf = |id: Id| &table.leaves.items[id as usize];
                return table.add_leaf(Leaf::middle([leaf(nw), leaf(ne), leaf(sw), leaf(se)]));
            }
            let quarter = |id: Id, corner: usize| table.quarters(Node { level, id })[corner];
            table.add(level, [quarter(nw, 3), quarter(ne, 2), quarter(sw, 1), quarter(se, 0)])
        })
    }

    fn step_leaves(&mut self, node: Node, exponent: u32) -> Id {
        let [nw, ne, sw, se] = self.table.quarters(node);
        let leaf = |id: Id| &self.table.leaves.items[id as usize];
        let [nw, ne, sw, se] = [leaf(nw), leaf(ne), leaf(sw), leaf(se)];
        let mut square = Square::default();
        unrolled!(y < Leaf::SIDE => {
            let row = |leaf: &Leaf| u64::from(leaf.row(y));
            square[y] = row(nw) | row(ne) << 16 | row(sw) << 32 | row(se) << 48;
        });
        self.stepper.step(&mut square, 1 << exponent);
        self.fuel.spend(LEAF_COST + self.stepper.cost());
        let middle = |y: usize| if y < 8 { square[y + 8] >> 8 } else { square[y - 8] >> 40 } as u16;
        self.table.add_leaf(Leaf::from_rows(middle))
    }
}
