//! Rules as logic on whole words, for both engines.
//!
//! Counts are bit-sliced: a word holds the same binary digit of 64 counts, and adding is logic on
//! whole words. Everything is inlined, so whatever a rule does not use is never computed.

use std::sync::Arc;

use super::circuit::Circuit;
use super::topology::Topology;
use super::vector::{Instructions, Lanes};
use crate::life::model::rule::Rule;
use crate::life::model::tile::Block;

/// For each cell of some rows: the cell to its left, itself, the cell to its right, and the low and
/// the high digit of the sum of those three.
pub type Triples<L> = [L; 5];
const LOW: usize = 3;
const HIGH: usize = 4;

#[inline(always)]
pub fn triples<L: Lanes>(west: L, center: L, east: L) -> Triples<L> {
    [west, center, east, L::parity(west, center, east), L::majority(west, center, east)]
}

/// The square of 3x3 around each cell of a register: the triples above it, at it and below it.
#[derive(Clone, Copy)]
pub struct Neighbourhoods<L>(pub [Triples<L>; 3]);

/// How many cells are alive in squares of 3x3: `ones + 2 * (twos + carry) + 4 * fours`.
struct Totals<L> {
    ones: L,
    twos: L,
    carry: L,
    fours: L,
}

impl<L: Lanes> Neighbourhoods<L> {
    /// From the triples of a register's rows, and those of the registers before and after it.
    #[inline(always)]
    pub fn new(before: Triples<L>, here: Triples<L>, after: Triples<L>) -> Self {
        let (mut above, mut below) = (here, here);
        for part in 0..here.len() {
            above[part] = here[part].above(before[part]);
            below[part] = here[part].below(after[part]);
        }
        Self([above, here, below])
    }

    #[inline(always)]
    fn center(self) -> L {
        self.0[1][1]
    }

    #[inline(always)]
    fn totals(self) -> Totals<L> {
        let [a, b, c] = self.0;
        let [.., ones, carry] = triples(a[LOW], b[LOW], c[LOW]);
        let [.., twos, fours] = triples(a[HIGH], b[HIGH], c[HIGH]);
        Totals { ones, twos, carry, fours }
    }

    /// The binary digits of each square's total, lowest first.
    #[inline(always)]
    pub fn total_digits(self) -> [L; 4] {
        let Totals { ones, twos, carry, fours } = self.totals();
        [ones, twos ^ carry, fours ^ twos & carry, fours & twos & carry]
    }
}

/// A way to compute tomorrow's cells for up to 64 rows.
pub trait Logic {
    /// Whether it is used enough to be worth extra copies of a loop.
    const IS_COMMON: bool = false;

    /// Takes the neighbourhoods of the rows from `y`. It may write those rows of `next` at once.
    fn feed<L: Lanes>(&mut self, y: usize, around: Neighbourhoods<L>, next: &mut Block);

    /// Writes those of the first `rows` rows that `feed` has not written.
    #[inline(always)]
    fn finish<L: Lanes>(&mut self, _rows: usize, _next: &mut Block) {}
}

/// B3/S23, which takes far fewer operations than a rule that is not known in advance.
pub struct Conway;

impl Logic for Conway {
    const IS_COMMON: bool = true;

    /// The centre lives if the total, which includes it, is 3, or is 4 and the centre is alive.
    #[inline(always)]
    fn feed<L: Lanes>(&mut self, y: usize, around: Neighbourhoods<L>, next: &mut Block) {
        let Totals { ones, twos, carry, fours } = around.totals();
        let is_two_or_three = (twos ^ carry) & !fours;
        let is_four_or_five = !(twos ^ carry) & (twos ^ fours);
        ones.select(is_two_or_three, is_four_or_five & around.center()).store(&mut next.0[y..]);
    }
}

/// Any rule that only counts neighbours: for each total, a word of all ones or all zeros.
#[derive(Debug)]
pub struct ByTotal {
    if_dead: [u64; 10],
    if_alive: [u64; 10],
}

impl ByTotal {
    pub fn new(rule: Rule) -> Self {
        let outcomes = |is_alive: bool| {
            std::array::from_fn(|total| match (total as u8).checked_sub(is_alive.into()) {
                Some(neighbours) if rule.lives(is_alive, neighbours) => u64::MAX,
                _ => 0,
            })
        };
        Self { if_dead: outcomes(false), if_alive: outcomes(true) }
    }
}

impl Logic for &ByTotal {
    #[inline(always)]
    fn feed<L: Lanes>(&mut self, y: usize, around: Neighbourhoods<L>, next: &mut Block) {
        let ([ones, twos, fours, eights], alive) = (around.total_digits(), around.center());
        let mut at = [alive; 10];
        for (total, outcome) in at.iter_mut().enumerate() {
            let (if_alive, if_dead) = (self.if_alive[total], self.if_dead[total]);
            *outcome = alive.select(L::repeated(if_alive), L::repeated(if_dead));
        }
        let under_four = twos.select(ones.select(at[3], at[2]), ones.select(at[1], at[0]));
        let from_four = twos.select(ones.select(at[7], at[6]), ones.select(at[5], at[4]));
        let under_eight = fours.select(from_four, under_four);
        eights.select(ones.select(at[9], at[8]), under_eight).store(&mut next.0[y..]);
    }
}

/// A world's rule and edges, ready for the engines.
#[derive(Debug)]
pub struct Laws {
    pub rule: Rule,
    pub topology: Topology,
    pub instructions: Instructions,
    pub(super) compiled: CompiledRule,
}

/// The quickest way to compute a rule on whole words.
#[derive(Debug)]
pub enum CompiledRule {
    Conway,
    ByTotal(ByTotal),
    Circuit(Circuit),
}

impl Laws {
    pub fn new(rule: Rule, topology: Topology, instructions: Instructions) -> Arc<Self> {
        let compiled = if rule == Rule::LIFE {
            CompiledRule::Conway
        } else if rule.is_totalistic() {
            CompiledRule::ByTotal(ByTotal::new(rule))
        } else {
            CompiledRule::Circuit(Circuit::new(rule))
        };
        Arc::new(Self { rule, topology, instructions, compiled })
    }

    /// Roughly the nanoseconds that a day of 64 words takes on a recent processor. It is the same
    /// on all, as it decides which days are jumped over, and so what the verdict gets to see.
    pub(super) fn kernel_cost(&self) -> u64 {
        match &self.compiled {
            CompiledRule::Conway => 40,
            CompiledRule::ByTotal(_) => 72,
            CompiledRule::Circuit(circuit) => 64 + 4 * circuit.gate_count() as u64,
        }
    }
}
