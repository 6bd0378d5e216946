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

/// Repeats a statement without a loop.
macro_rules! eight_times {
    ($step:expr) => {
        let _ = ($step, $step, $step, $step, $step, $step, $step, $step);
    };
}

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
    /// Whether it is worth extra copies of the loop, for tiles that no edge cuts.
    const IS_COMMON: bool = false;

    /// Tomorrow's cells, from today's and the totals of the squares that they are the centres of.
    fn next<L: Lanes>(&self, alive: L, totals: Totals<L>) -> L;
}

/// B3/S23, which takes far fewer operations than a rule that is not known in advance.
pub struct Conway;

impl Logic for Conway {
    const IS_COMMON: bool = true;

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
struct Strip<'a> {
    west: &'a Block,
    center: &'a Block,
    east: &'a Block,
}

impl<'a> Strip<'a> {
    #[inline(always)]
    fn new(blocks: &'a [Block], [west, center, east]: [u32; 3]) -> Self {
        Self {
            west: &blocks[west as usize],
            center: &blocks[center as usize],
            east: &blocks[east as usize],
        }
    }

    /// Each cell of the centre's rows from `y`, plus the cells to its left and right.
    #[inline(always)]
    fn sums<L: Lanes>(self, y: usize, columns: Extent) -> Sum<L> {
        // Cells off the board are dead, so each pair of shifts leaves just the adjoining cell.
        let west =
            L::load(&self.west.0[y..]).shifted_down(columns.before).shifted_up(columns.first);
        let east = L::load(&self.east.0[y..])
            .shifted_up(LAST - columns.after)
            .shifted_down(LAST - columns.last);
        let rows = L::load(&self.center.0[y..]);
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
    north: Strip<'a>,
    middle: Strip<'a>,
    south: Strip<'a>,
}

impl<'a> Neighbourhood<'a> {
    /// The blocks in these nine slots, which are in reading order.
    #[inline(always)]
    pub fn new(blocks: &'a [Block], [nw, n, ne, w, c, e, sw, s, se]: [u32; 9]) -> Self {
        let (north, south) = (Strip::new(blocks, [nw, n, ne]), Strip::new(blocks, [sw, s, se]));
        Self { north, middle: Strip::new(blocks, [w, c, e]), south }
    }
}

/// Writes tomorrow's cells over `out` in at least the `awake` rows, keeps its `population` true, and
/// returns where that changed `out`. At least one row is awake.
#[inline(always)]
pub fn step_tile<L: Lanes, R: Logic>(
    logic: &R,
    around: Neighbourhood<'_>,
    frame: Frame,
    awake: u64,
    out: &mut Block,
    population: &mut u16,
) -> Footprint {
    let span = awake.trailing_zeros() as usize..SIDE - awake.leading_zeros() as usize;
    // Given as constants, the usual frame and span let the compiler drop all that edges need. That,
    // and a loop that always has the same length, are worth a few rows of needless work.
    let is_usual = R::IS_COMMON && frame == Frame::WHOLE;
    if is_usual && span.len() > SIDE / 4 {
        return Sweep::<L>::new(around, Frame::WHOLE, 0..SIDE).finish_whole(logic, out, population);
    }
    if is_usual {
        let count = span.len().next_multiple_of(L::ROWS);
        let top = span.start.min(SIDE - count);
        return Sweep::<L>::new(around, Frame::WHOLE, top..top + count)
            .finish(logic, out, population);
    }
    // No row off the board may be written, so those that do not fill a register go one by one.
    let (split, mut changed) = (span.end - span.len() % L::ROWS, Footprint::default());
    if span.start < split {
        changed = Sweep::<L>::new(around, frame, span.start..split).finish(logic, out, population);
    }
    if split < span.end {
        let rest = Sweep::<u64>::new(around, frame, split..span.end).finish(logic, out, population);
        changed =
            Footprint { rows: changed.rows | rest.rows, columns: changed.columns | rest.columns };
    }
    changed
}

/// Goes down a tile a register at a time, so that each row's sums are worked out only once.
struct Sweep<'a, L> {
    strip: Strip<'a>,
    columns: Extent,
    /// The rows still to do: a whole number of registers.
    span: Range<usize>,
    before: Sum<L>,
    here: Sum<L>,
    /// The sums of the row below the span.
    last: Sum<L>,
    changed_rows: u64,
    changed_columns: L,
    /// Tallies of the live cells that have been written, and of those that were there before.
    written: L,
    replaced: L,
}

impl<'a, L: Lanes> Sweep<'a, L> {
    #[inline(always)]
    fn new(around: Neighbourhood<'a>, Frame { columns, rows }: Frame, span: Range<usize>) -> Self {
        let Neighbourhood { north, middle: strip, south } = around;
        let before = match span.start == usize::from(rows.first) {
            true => north.border(rows.before.into(), columns),
            false => strip.border(span.start - 1, columns),
        };
        let last = match span.end - 1 == usize::from(rows.last) {
            true => south.border(rows.after.into(), columns),
            false => strip.border(span.end, columns),
        };
        let here = strip.sums(span.start, columns);
        let (changed_rows, [changed_columns, written, replaced]) = (0, [L::repeated(0); 3]);
        Self {
            strip,
            columns,
            span,
            before,
            here,
            last,
            changed_rows,
            changed_columns,
            written,
            replaced,
        }
    }

    #[inline(always)]
    fn step(&mut self, logic: &impl Logic, out: &mut Block) {
        let Self { strip, columns, before, here, last, .. } = *self;
        let y = self.span.start;
        self.span.start += L::ROWS;
        let after =
            if self.span.start < self.span.end { strip.sums(y + L::ROWS, columns) } else { last };
        let low = add(here.low.above(before.low), here.low, here.low.below(after.low));
        let high = add(here.high.above(before.high), here.high, here.high.below(after.high));
        let totals = Totals { ones: low.low, carry: low.high, twos: high.low, fours: high.high };
        let on_board = L::repeated(bit_range(columns.first.into(), columns.last.into()));
        let next = logic.next(L::load(&strip.center.0[y..]), totals) & on_board;

        let old = L::load(&out.0[y..]);
        let change = next ^ old;
        (self.written, self.replaced) = (self.written.tally(next), self.replaced.tally(old));
        next.store(&mut out.0[y..]);
        self.changed_rows |= change.occupied() << y;
        self.changed_columns = self.changed_columns | change;
        (self.before, self.here) = (here, after);
    }

    #[inline(always)]
    fn finish(mut self, logic: &impl Logic, out: &mut Block, population: &mut u16) -> Footprint {
        while self.span.start < self.span.end {
            self.step(logic, out);
        }
        *population = *population + self.written.total() - self.replaced.total();
        self.changed()
    }

    #[inline(always)]
    fn changed(&self) -> Footprint {
        Footprint { rows: self.changed_rows, columns: self.changed_columns.merged() }
    }

    /// For a span of the whole tile, where the cells that it replaces need no counting. The program
    /// is built for size, so no loop is unrolled unless it is written that way.
    #[inline(always)]
    fn finish_whole(
        mut self,
        logic: &impl Logic,
        out: &mut Block,
        population: &mut u16,
    ) -> Footprint {
        while self.span.start + 8 * L::ROWS <= self.span.end {
            eight_times!(self.step(logic, out));
        }
        *population = self.written.total();
        self.changed()
    }
}
