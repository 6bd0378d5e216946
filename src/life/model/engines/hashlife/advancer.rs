//! What becomes of a square: the recursion that HashLife is.
//!
//! A square's cells decide its middle for a quarter of its side in days. Nine overlapping squares
//! of half the side, taken halfway there, make four that are taken the rest of the way.

use super::table::{Successor, Table};
use crate::life::model::engines::logic::{
    CompiledRule, Conway, Laws, Logic, Neighbourhoods, Triples, triples,
};
use crate::life::model::engines::vector::{Kernel, Lanes};
use crate::life::model::engines::{Fuel, OutOfFuel};
use crate::life::model::pattern::{EMPTY, Id, LEAF_LEVEL, Leaf, Node, Quarters, Store};
use crate::life::model::tile::{Block, set_bits};

/// The work of a branch's successor beside those of its parts, and of four leaves' beside the kernel.
const BRANCH_COST: u64 = 350;
const LEAF_COST: u64 = 90;

/// One slice of the work on a jump.
pub struct SquareAdvancer<'a> {
    pub table: &'a mut Table,
    pub laws: &'a Laws,
    pub wires: &'a mut Vec<Block>,
    pub fuel: &'a mut Fuel,
    /// The jump is 2^`exponent` days. Small squares go only as far as they can.
    pub exponent: u32,
}

impl SquareAdvancer<'_> {
    /// The middles of some squares of one level, after the jump or as much of it as they decide.
    #[inline(always)]
    pub fn successors<const N: usize>(
        &mut self,
        level: u32,
        ids: [Id; N],
    ) -> Result<[Id; N], OutOfFuel> {
        let exponent = self.exponent.min(level - 2);
        let mut successors = [EMPTY; N];
        // Most are known. Sorting out the others needs no branch, which could not be predicted.
        let mut unknown = 0;
        for (place, id) in ids.into_iter().enumerate() {
            let known = self.table.entry(Node { level, id }).successor;
            successors[place] = known.id();
            unknown |= u64::from((known.exponent() != Some(exponent)) & (id != EMPTY)) << place;
        }
        for place in set_bits(unknown) {
            let node = Node { level, id: ids[place] };
            // It may be the same square as one before it.
            let known = self.table.entry(node).successor;
            if known.exponent() == Some(exponent) {
                successors[place] = known.id();
                continue;
            }
            successors[place] = match level - 1 {
                LEAF_LEVEL => self.step_leaves(node, exponent),
                _ => self.work_out(node, exponent)?,
            };
            let entry = &mut self.table.levels[level as usize].items[node.id as usize];
            entry.successor = Successor::new(successors[place], exponent);
        }
        Ok(successors)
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
        let [north, west, middle, east, south] = between;
        let nine = if exponent == node.level - 2 {
            // The look-ups are spelt out, as a loop would share their branches and mispredict more.
            self.table.prefetch(level, between);
            let north = self.table.add(level, north);
            let west = self.table.add(level, west);
            let middle = self.table.add(level, middle);
            let east = self.table.add(level, east);
            let south = self.table.add(level, south);
            self.successors(level, [nw, north, ne, west, middle, east, sw, south, se])?
        } else {
            // A shorter jump is made wholly in the second half.
            let [nw, ne, sw, se] = [[a, b, e, f], [c, d, g, h], [i, j, m, n], [k, l, o, p]];
            self.middles(level - 1, [nw, north, ne, west, middle, east, sw, south, se])
        };
        let [a, b, c, d, e, f, g, h, i] = nine;
        let [nw, ne, sw, se] = [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]];
        let table = &mut *self.table;
        table.prefetch(level, [nw, ne, sw, se]);
        let four = [
            table.add(level, nw),
            table.add(level, ne),
            table.add(level, sw),
            table.add(level, se),
        ];
        let quarters = self.successors(level, four)?;
        self.fuel.spend(BRANCH_COST);
        Ok(self.table.add(level, quarters))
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
        let leaves = self.table.quarters(node).map(|id| &self.table.leaves.items[id as usize]);
        let (rule, wires) = (&self.laws.compiled, &mut *self.wires);
        let leaf =
            self.laws.instructions.run(SquareDays { leaves, days: 1 << exponent, rule, wires });
        // Eight days of a quarter of a tile's words.
        self.fuel.spend(LEAF_COST + 2 * self.laws.kernel_cost());
        self.table.add_leaf(leaf)
    }
}

const WORDS: usize = Leaf::SIDE;
const HALF: u8 = 32;

/// Computes the middle of four leaves after one to eight days.
///
/// Word `y` holds row `y` in its low half and row `y + 16` in its high half. What is wrong at the
/// edges comes in by one cell a day, so the middle 16x16 are right for eight days.
struct SquareDays<'a> {
    leaves: [&'a Leaf; 4],
    days: u32,
    rule: &'a CompiledRule,
    wires: &'a mut Vec<Block>,
}

impl Kernel for SquareDays<'_> {
    type Output = Leaf;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Leaf {
        let Self { leaves, days, rule, wires } = self;
        match rule {
            CompiledRule::Conway => advance::<L>(leaves, days, Conway),
            CompiledRule::ByTotal(by_total) => advance::<L>(leaves, days, by_total),
            CompiledRule::Circuit(circuit) => advance::<L>(leaves, days, circuit.on(wires)),
        }
    }
}

#[inline(always)]
fn advance<L: Lanes>([nw, ne, sw, se]: [&Leaf; 4], days: u32, mut logic: impl Logic) -> Leaf {
    let mut square = Block::EMPTY;
    for (y, word) in square.0[..WORDS].iter_mut().enumerate() {
        let row = |leaf: &Leaf| u64::from(leaf.row(y));
        *word = row(nw) | row(ne) << 16 | row(sw) << 32 | row(se) << 48;
    }
    for _ in 0..days {
        // The rows above the first word's are in the last word, in its other half. Likewise, the
        // rows below the last word's are in the first.
        let first = triples_of(L::load(&square.0));
        let mut before = triples_of(L::load(&square.0[WORDS - L::ROWS..]));
        let (mut here, mut last) = (first, first);
        for part in 0..first.len() {
            before[part] = before[part].shifted_up(HALF);
            last[part] = last[part].shifted_down(HALF);
        }
        for y in L::registers(WORDS) {
            let below = y + L::ROWS;
            let after = if below < WORDS { triples_of(L::load(&square.0[below..])) } else { last };
            logic.feed(y, Neighbourhoods::new(before, here, after), &mut square);
            (before, here) = (here, after);
        }
        logic.finish::<L>(WORDS, &mut square);
    }
    Leaf::from_rows(|y| if y < 8 { square.0[y + 8] >> 8 } else { square.0[y - 8] >> 40 } as u16)
}

#[inline(always)]
fn triples_of<L: Lanes>(rows: L) -> Triples<L> {
    triples(rows.shifted_up(1), rows, rows.shifted_down(1))
}
