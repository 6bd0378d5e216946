//! One day of one tile, 64 cells to a word and several words to a register.
//!
//! Everything is inlined, so that it is compiled anew for each instruction set.

use std::ops::Range;

use super::circuit::{BAND, Circuit, Wires};
use super::counting::{Counting, Sum, Totals, add};
use super::topology::{Extent, Frame};
use super::vector::{Lanes, unrolled};
use crate::life::model::tile::{Block, Footprint, SIDE, bit_range};

const LAST: u8 = SIDE as u8 - 1;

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

    /// For each cell of the centre's rows from `y`: the cell to its left, itself, and the one to its
    /// right.
    #[inline(always)]
    fn cells<L: Lanes>(self, y: usize, columns: Extent) -> [L; 3] {
        // Cells off the board are dead, so each pair of shifts leaves just the adjoining cell.
        let west =
            L::load(&self.west.0[y..]).shifted_down(columns.before).shifted_up(columns.first);
        let east = L::load(&self.east.0[y..])
            .shifted_up(LAST - columns.after)
            .shifted_down(LAST - columns.last);
        let rows = L::load(&self.center.0[y..]);
        [rows.shifted_up(1) | west, rows, rows.shifted_down(1) | east]
    }

    #[inline(always)]
    fn sums<L: Lanes>(self, y: usize, columns: Extent) -> Sum<L> {
        let [west, center, east] = self.cells(y, columns);
        add(west, center, east)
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

/// One tile's share of a day.
pub struct Task<'a> {
    pub around: Neighbourhood<'a>,
    pub frame: Frame,
    /// The rows that must be computed. There is at least one.
    pub awake: u64,
    /// The cells of the day before yesterday, to be written over, and their number.
    pub out: &'a mut Block,
    pub population: &'a mut u16,
}

/// A way to compute tiles.
pub trait TileKernel {
    /// Returns where `out` has changed.
    fn step<L: Lanes>(&mut self, task: Task<'_>) -> Footprint;
}

impl<R: Counting> TileKernel for &R {
    #[inline(always)]
    fn step<L: Lanes>(&mut self, task: Task<'_>) -> Footprint {
        let (Task { around, frame, awake, out, population }, rule) = (task, *self);
        let span = awake.trailing_zeros() as usize..SIDE - awake.leading_zeros() as usize;
        // Given as constants, the usual frame and span let the compiler drop all that edges need.
        // That, and a loop that always has the same length, are worth some needless rows, the more
        // so the wider the register.
        let is_usual = R::IS_COMMON && frame == Frame::WHOLE;
        if is_usual && span.len() > if L::ROWS < 4 { SIDE * 3 / 4 } else { SIDE / 4 } {
            let sweep = Sweep::<L>::new(around, Frame::WHOLE, 0..SIDE);
            return sweep.finish_whole(rule, out, population);
        }
        if is_usual {
            let count = span.len().next_multiple_of(L::ROWS);
            let top = span.start.min(SIDE - count);
            let sweep = Sweep::<L>::new(around, Frame::WHOLE, top..top + count);
            return sweep.finish(rule, out, population);
        }
        // No row off the board may be written, so those that do not fill a register go one by one.
        let (split, mut changed) = (span.end - span.len() % L::ROWS, Footprint::default());
        if span.start < split {
            let sweep = Sweep::<L>::new(around, frame, span.start..split);
            changed = sweep.finish(rule, out, population);
        }
        if split < span.end {
            let sweep = Sweep::<u64>::new(around, frame, split..span.end);
            let rest = sweep.finish(rule, out, population);
            changed.rows |= rest.rows;
            changed.columns |= rest.columns;
        }
        changed
    }
}

/// Writes rows over a tile, and keeps track of what that changes.
#[derive(Clone, Copy)]
struct Changes<L> {
    rows: u64,
    columns: L,
    /// Tallies of the live cells that have been written, and of those that were there before.
    written: L,
    replaced: L,
}

impl<L: Lanes> Changes<L> {
    #[inline(always)]
    fn new() -> Self {
        let none = L::repeated(0);
        Self { rows: 0, columns: none, written: none, replaced: none }
    }

    #[inline(always)]
    fn write(&mut self, next: L, y: usize, out: &mut Block) {
        let old = L::load(&out.0[y..]);
        let change = next ^ old;
        next.store(&mut out.0[y..]);
        self.written = self.written.tally(next);
        self.replaced = self.replaced.tally(old);
        self.rows |= change.occupied() << y;
        self.columns = self.columns | change;
    }

    #[inline(always)]
    fn finish(self, population: &mut u16) -> Footprint {
        *population = *population + self.written.total() - self.replaced.total();
        self.footprint()
    }

    #[inline(always)]
    fn footprint(self) -> Footprint {
        Footprint { rows: self.rows, columns: self.columns.merged() }
    }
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
    changes: Changes<L>,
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
        Self { strip, columns, span, before, here, last, changes: Changes::new() }
    }

    #[inline(always)]
    fn step(&mut self, rule: &impl Counting, out: &mut Block) {
        let Self { strip, columns, before, here, last, .. } = *self;
        let y = self.span.start;
        self.span.start += L::ROWS;
        let after =
            if self.span.start < self.span.end { strip.sums(y + L::ROWS, columns) } else { last };
        let next = rule.next(L::load(&strip.center.0[y..]), Totals::new(before, here, after));
        self.changes.write(next & L::repeated(columns.mask()), y, out);
        self.before = here;
        self.here = after;
    }

    #[inline(always)]
    fn finish(mut self, rule: &impl Counting, out: &mut Block, population: &mut u16) -> Footprint {
        while self.span.start < self.span.end {
            self.step(rule, out);
        }
        self.changes.finish(population)
    }

    /// For a span of the whole tile, where the cells that it replaces need no counting.
    #[inline(always)]
    fn finish_whole(
        mut self,
        rule: &impl Counting,
        out: &mut Block,
        population: &mut u16,
    ) -> Footprint {
        while self.span.start + 8 * L::ROWS <= self.span.end {
            unrolled!(register < 8 => { self.step(rule, out) });
        }
        *population = self.changes.written.total();
        self.changes.footprint()
    }
}

/// The rows of a tile with a margin above and below, each a register high so that they stay aligned.
#[repr(align(64))]
struct Padded([u64; MARGIN + SIDE + MARGIN]);

const MARGIN: usize = 8;

/// Computes the awake rows of a tile by a circuit, a band at a time.
pub struct Banded<'a> {
    circuit: &'a Circuit,
    wires: Wires,
    /// What [`Strip::cells`] gives for each row.
    columns: [Padded; 3],
}

impl<'a> Banded<'a> {
    pub fn new(circuit: &'a Circuit) -> Self {
        let columns = [const { Padded([0; MARGIN + SIDE + MARGIN]) }; 3];
        Self { circuit, wires: Wires::new(), columns }
    }

    /// Puts `cells` at row `y` of the columns, counted from the top of the margin.
    #[inline(always)]
    fn put<L: Lanes>(&mut self, y: usize, cells: [L; 3]) {
        unrolled!(column < 3 => { cells[column].store(&mut self.columns[column].0[y..]) });
    }
}

/// The cells of a register's rows from `y` that are on the board.
#[inline(always)]
fn on_board<L: Lanes>(Frame { columns, rows }: Frame, y: usize) -> L {
    /// Empty rows and then full ones. Where a register is loaded from decides which it has.
    static STEP: [[u64; SIDE]; 2] = [[0; SIDE], [u64::MAX; SIDE]];
    let from_first = L::load(&STEP.as_flattened()[SIDE + y - usize::from(rows.first)..]);
    let past_last = L::load(&STEP.as_flattened()[SIDE + y - usize::from(rows.last) - 1..]);
    from_first & !past_last & L::repeated(columns.mask())
}

impl TileKernel for Banded<'_> {
    #[inline(always)]
    fn step<L: Lanes>(&mut self, task: Task<'_>) -> Footprint {
        let Task { around, frame, mut awake, out, population } = task;
        let Frame { columns, rows } = frame;
        for register in 0..SIDE / L::ROWS {
            let y = register * L::ROWS;
            self.put::<L>(MARGIN + y, around.middle.cells(y, columns));
        }
        let (first, last) = (usize::from(rows.first), usize::from(rows.last));
        self.put::<u64>(MARGIN + first - 1, around.north.cells(rows.before.into(), columns));
        self.put::<u64>(MARGIN + last + 1, around.south.cells(rows.after.into(), columns));

        let mut changes = Changes::<L>::new();
        while awake != 0 {
            // A band is the next few registers' worth of awake rows, wherever in the tile they are.
            let (mut tops, mut count) = ([0; BAND], 0);
            while awake != 0 && count < BAND / L::ROWS {
                let top = (awake.trailing_zeros() as usize).min(SIDE - L::ROWS);
                awake &= !bit_range(top, top + L::ROWS - 1);
                unrolled!(column < 3 => {
                    let cells = &self.columns[column].0[MARGIN + top - 1..];
                    let [above, here] = [L::load(cells), L::load(&cells[1..])];
                    self.wires.feed(count * L::ROWS, column, [above, here, L::load(&cells[2..])]);
                });
                tops[count] = top as u8;
                count += 1;
            }
            let next = self.circuit.run::<L>(&mut self.wires);
            for register in 0..count {
                let top = usize::from(tops[register]).min(SIDE - L::ROWS);
                let cells = L::load(&next[register * L::ROWS..]);
                changes.write(cells & on_board(frame, top), top, out);
            }
        }
        changes.finish(population)
    }
}
