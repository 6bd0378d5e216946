//! One day of one tile, 64 cells to a word and several words to a register.
//!
//! Counts are bit-sliced: a word holds the same binary digit of 64 counts, and adding is logic on
//! whole words. Everything is inlined, so that it is compiled anew for each instruction set.

use std::ops::Range;

use super::lanes::Lanes;
use super::topology::{Extent, Frame};
use crate::life::model::rule::Rule;
use crate::life::model::tile::{Block, Footprint, SIDE, bit_range};

const LAST: u8 = SIDE as u8 - 1;

/// How many cells are alive in squares of 3x3: `ones + 2 * (twos + carry) + 4 * fours`.
#[derive(Clone, Copy)]
pub struct Totals<L> {
    ones: L,
    twos: L,
    carry: L,
    fours: L,
}

/// A rule, as logic on words.
pub trait Logic {
    /// Tomorrow's cells, from today's and the totals of the squares that they are the centres of.
    fn next<L: Lanes>(&self, alive: L, totals: Totals<L>) -> L;
}

/// B3/S23, which takes far fewer operations than a rule that is not known in advance.
pub struct Conway;

impl Logic for Conway {
    #[inline(always)]
    fn next<L: Lanes>(&self, alive: L, Totals { ones, twos, carry, fours }: Totals<L>) -> L {
        let is_two_or_three = (twos ^ carry) & !fours;
        let is_four_or_five = !(twos ^ carry) & (twos ^ fours);
        select(ones, is_two_or_three, is_four_or_five & alive)
    }
}

/// Any rule: for each total, a word of all ones or all zeros.
pub struct Table {
    if_dead: [u64; 10],
    if_alive: [u64; 10],
}

impl Table {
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
        select(alive, L::repeated(self.if_alive[total]), L::repeated(self.if_dead[total]))
    }

    /// The outcome where the total is `even` or one more.
    #[inline(always)]
    fn pair<L: Lanes>(&self, even: usize, alive: L, ones: L) -> L {
        select(ones, self.outcome(even + 1, alive), self.outcome(even, alive))
    }
}

impl Logic for Table {
    #[inline(always)]
    fn next<L: Lanes>(&self, alive: L, Totals { ones, twos, carry, fours }: Totals<L>) -> L {
        let (twos, carry) = (twos ^ carry, twos & carry);
        let under_four = select(twos, self.pair(2, alive, ones), self.pair(0, alive, ones));
        let under_eight = select(twos, self.pair(6, alive, ones), self.pair(4, alive, ones));
        let from_four = select(fours & carry, self.pair(8, alive, ones), under_eight);
        select(fours | carry, from_four, under_four)
    }
}

#[inline(always)]
fn select<L: Lanes>(condition: L, if_set: L, if_clear: L) -> L {
    condition & if_set | !condition & if_clear
}

/// The sum of three bits, for each cell.
#[derive(Clone, Copy)]
struct Sum<L> {
    low: L,
    high: L,
}

#[inline(always)]
fn add<L: Lanes>(a: L, b: L, c: L) -> Sum<L> {
    Sum { low: L::parity(a, b, c), high: L::majority(a, b, c) }
}

/// Three tiles side by side.
#[derive(Clone, Copy)]
pub struct Strip<'a> {
    pub west: &'a Block,
    pub centre: &'a Block,
    pub east: &'a Block,
}

impl Strip<'_> {
    /// Each cell of the centre's rows from `y`, plus the cells to its left and right.
    #[inline(always)]
    fn sums<L: Lanes>(self, y: usize, columns: Extent) -> Sum<L> {
        // Cells off the board are dead, so each pair of shifts leaves just the adjoining cell.
        let west =
            L::load(&self.west.0[y..]).shifted_down(columns.before).shifted_up(columns.first);
        let east = L::load(&self.east.0[y..])
            .shifted_up(LAST - columns.after)
            .shifted_down(LAST - columns.last);
        let rows = L::load(&self.centre.0[y..]);
        add(rows.shifted_up(1) | west, rows, rows.shifted_down(1) | east)
    }

    /// The sums of row `y` alone, in every lane.
    #[inline(always)]
    fn border<L: Lanes>(self, y: usize, columns: Extent) -> Sum<L> {
        let Sum { low, high } = self.sums::<u64>(y % SIDE, columns);
        Sum { low: L::repeated(low), high: L::repeated(high) }
    }
}

/// A tile and the eight around it.
#[derive(Clone, Copy)]
pub struct Neighbourhood<'a> {
    pub north: Strip<'a>,
    pub middle: Strip<'a>,
    pub south: Strip<'a>,
}

/// Writes tomorrow's cells over `out` in at least the `awake` rows, and returns where that changed
/// `out`. At least one row is awake.
#[inline(always)]
pub fn step_tile<L: Lanes>(
    logic: &impl Logic,
    around: Neighbourhood<'_>,
    frame: Frame,
    awake: u64,
    out: &mut Block,
) -> Footprint {
    let span = awake.trailing_zeros() as usize..SIDE - awake.leading_zeros() as usize;
    // Given as constants, the usual frame and span let the compiler drop all that edges need, and
    // unroll the loop. That is worth a few rows of needless work.
    if frame == Frame::WHOLE && span.len() > SIDE / 2 {
        return step_rows::<L>(logic, around, Frame::WHOLE, 0..SIDE, out);
    }
    if frame == Frame::WHOLE {
        let count = span.len().next_multiple_of(L::ROWS);
        let top = span.start.min(SIDE - count);
        return step_rows::<L>(logic, around, Frame::WHOLE, top..top + count, out);
    }
    // No row off the board may be written, so those that do not fill a register go one by one.
    let split = span.end - span.len() % L::ROWS;
    let most = step_rows::<L>(logic, around, frame, span.start..split, out);
    let rest = step_rows::<u64>(logic, around, frame, split..span.end, out);
    Footprint { rows: most.rows | rest.rows, columns: most.columns | rest.columns }
}

/// Steps `span`, a whole number of registers, keeping the sums of three of them at hand.
#[inline(always)]
fn step_rows<L: Lanes>(
    logic: &impl Logic,
    Neighbourhood { north, middle, south }: Neighbourhood<'_>,
    Frame { columns, rows }: Frame,
    span: Range<usize>,
    out: &mut Block,
) -> Footprint {
    if span.is_empty() {
        return Footprint::default();
    }
    let mut before: Sum<L> = match span.start == usize::from(rows.first) {
        true => north.border(rows.before.into(), columns),
        false => middle.border(span.start - 1, columns),
    };
    let last: Sum<L> = match span.end - 1 == usize::from(rows.last) {
        true => south.border(rows.after.into(), columns),
        false => middle.border(span.end, columns),
    };
    let on_board = L::repeated(bit_range(columns.first.into(), columns.last.into()));
    let (mut changed_rows, mut changed_columns) = (0, L::repeated(0));
    let (mut y, mut here) = (span.start, middle.sums::<L>(span.start, columns));
    while y < span.end {
        let after = if y + L::ROWS < span.end { middle.sums(y + L::ROWS, columns) } else { last };
        let low = add(here.low.above(before.low), here.low, here.low.below(after.low));
        let high = add(here.high.above(before.high), here.high, here.high.below(after.high));
        let totals = Totals { ones: low.low, carry: low.high, twos: high.low, fours: high.high };
        let next = logic.next(L::load(&middle.centre.0[y..]), totals) & on_board;

        let change = next ^ L::load(&out.0[y..]);
        next.store(&mut out.0[y..]);
        changed_rows |= change.occupied() << y;
        changed_columns = changed_columns | change;
        (before, here, y) = (here, after, y + L::ROWS);
    }
    Footprint { rows: changed_rows, columns: changed_columns.merged() }
}
