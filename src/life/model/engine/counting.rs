//! Rules that only count live neighbours, as logic on words.
//!
//! Counts are bit-sliced: a word holds the same binary digit of 64 counts, and adding is logic on
//! whole words.

use super::vector::Lanes;
use crate::life::model::rule::Rule;

/// The sum of three bits, for each cell.
#[derive(Clone, Copy)]
pub struct Sum<L> {
    pub low: L,
    pub high: L,
}

#[inline(always)]
pub fn add<L: Lanes>(a: L, b: L, c: L) -> Sum<L> {
    Sum { low: L::parity(a, b, c), high: L::majority(a, b, c) }
}

/// How many cells are alive in squares of 3x3: `ones + 2 * (twos + carry) + 4 * fours`.
#[derive(Clone, Copy)]
pub struct Totals<L> {
    ones: L,
    twos: L,
    carry: L,
    fours: L,
}

impl<L: Lanes> Totals<L> {
    /// From the sums along a register's rows, and along those of the registers to either side.
    #[inline(always)]
    pub fn new(before: Sum<L>, here: Sum<L>, after: Sum<L>) -> Self {
        let low = add(here.low.above(before.low), here.low, here.low.below(after.low));
        let high = add(here.high.above(before.high), here.high, here.high.below(after.high));
        Self { ones: low.low, carry: low.high, twos: high.low, fours: high.high }
    }
}

/// A rule that needs only the totals.
pub trait Counting {
    /// Whether it is worth extra copies of a loop.
    const IS_COMMON: bool = false;

    /// Tomorrow's cells, from today's and the totals of the squares that they are the centres of.
    fn next<L: Lanes>(&self, alive: L, totals: Totals<L>) -> L;
}

/// B3/S23, which takes far fewer operations than a rule that is not known in advance.
pub struct Conway;

impl Counting for Conway {
    const IS_COMMON: bool = true;

    #[inline(always)]
    fn next<L: Lanes>(&self, alive: L, Totals { ones, twos, carry, fours }: Totals<L>) -> L {
        let is_two_or_three = (twos ^ carry) & !fours;
        let is_four_or_five = !(twos ^ carry) & (twos ^ fours);
        ones.select(is_two_or_three, is_four_or_five & alive)
    }
}

/// Any totalistic rule: for each total, a word of all ones or all zeros.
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

    #[inline(always)]
    fn outcome<L: Lanes>(&self, total: usize, alive: L) -> L {
        alive.select(L::repeated(self.if_alive[total]), L::repeated(self.if_dead[total]))
    }

    /// The outcome where the total is `even` or one more.
    #[inline(always)]
    fn pair<L: Lanes>(&self, even: usize, alive: L, ones: L) -> L {
        ones.select(self.outcome(even + 1, alive), self.outcome(even, alive))
    }
}

impl Counting for ByTotal {
    #[inline(always)]
    fn next<L: Lanes>(&self, alive: L, Totals { ones, twos, carry, fours }: Totals<L>) -> L {
        let (twos, carry) = (twos ^ carry, twos & carry);
        let under_four = twos.select(self.pair(2, alive, ones), self.pair(0, alive, ones));
        let under_eight = twos.select(self.pair(6, alive, ones), self.pair(4, alive, ones));
        let from_four = (fours & carry).select(self.pair(8, alive, ones), under_eight);
        (fours | carry).select(from_four, under_four)
    }
}
