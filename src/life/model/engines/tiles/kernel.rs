//! One day of one tile, 64 cells to a word and several words to a register.
//!
//! Everything is inlined, so that it is compiled anew for each instruction set.

use std::ops::Range;

use crate::life::model::engines::logic::{Logic, Neighbourhoods, Triples, triples};
use crate::life::model::engines::topology::{Extent, Frame};
use crate::life::model::engines::vector::Lanes;
use crate::life::model::tile::{Block, Footprint, SIDE};

const LAST: u8 = SIDE as u8 - 1;

/// Three tiles side by side, from west to east.
#[derive(Clone, Copy)]
pub struct Strip<'a>([&'a Block; 3]);

impl<'a> Strip<'a> {
    #[inline(always)]
    pub fn new(blocks: &'a [Block], [west, center, east]: [u32; 3]) -> Self {
        Self([&blocks[west as usize], &blocks[center as usize], &blocks[east as usize]])
    }

    /// The triples of the middle tile's rows from `y`.
    #[inline(always)]
    fn rows<L: Lanes>(self, y: usize, columns: Extent) -> Triples<L> {
        let [west, center, east] = self.0;
        // Cells off the board are dead, so each pair of shifts leaves just the adjoining cell.
        let west = L::load(&west.0[y..]).shifted_down(columns.before).shifted_up(columns.first);
        let east = L::load(&east.0[y..]).shifted_up(LAST - columns.after);
        let (east, rows) = (east.shifted_down(LAST - columns.last), L::load(&center.0[y..]));
        triples(rows.shifted_up(1) | west, rows, rows.shifted_down(1) | east)
    }

    /// The triples of row `y` alone, in every lane.
    #[inline(always)]
    fn row<L: Lanes>(self, y: usize, columns: Extent) -> Triples<L> {
        let [a, b, c, d, e] = self.rows::<u64>(y % SIDE, columns);
        [L::repeated(a), L::repeated(b), L::repeated(c), L::repeated(d), L::repeated(e)]
    }
}

/// One tile's share of a day.
pub struct TileDay<'a, R> {
    pub logic: &'a mut R,
    /// Today's cells of the tile and the eight around it, from north to south.
    pub strips: [Strip<'a>; 3],
    /// The cells of the day before yesterday, to be written over, and their number.
    pub out: &'a mut Block,
    pub population: u16,
    /// Where `out` has changed.
    pub changed: Footprint,
}

impl<R: Logic> TileDay<'_, R> {
    /// Computes at least the `awake` rows, of which there is one or more.
    #[inline(always)]
    pub fn compute<L: Lanes>(&mut self, frame: Frame, awake: u64) {
        let mut span = awake.trailing_zeros() as usize..SIDE - awake.leading_zeros() as usize;
        // Given as constants, the usual frame and span let the compiler drop all that edges need.
        // That is worth some needless rows, the more so the wider the register.
        let is_usual = R::IS_COMMON && frame == Frame::WHOLE;
        if is_usual && span.len() > if L::ROWS < 4 { SIDE * 3 / 4 } else { SIDE / 4 } {
            return self.compute_span::<L>(Frame::WHOLE, 0..SIDE);
        }
        if frame.rows == Frame::WHOLE.rows {
            let count = span.len().next_multiple_of(L::ROWS);
            let top = span.start.min(SIDE - count);
            span = top..top + count;
        }
        if is_usual {
            return self.compute_span::<L>(Frame::WHOLE, span);
        }
        // No row off the board may be written, so those that do not fill a register go one by one.
        let split = span.end - span.len() % L::ROWS;
        if span.start < split {
            self.compute_span::<L>(frame, span.start..split);
        }
        if split < span.end {
            self.compute_span::<u64>(frame, split..span.end);
        }
    }

    /// Goes down a whole number of registers, so that each row's triples are worked out only once.
    #[inline(always)]
    fn compute_span<L: Lanes>(&mut self, Frame { columns, rows }: Frame, span: Range<usize>) {
        let ([north, middle, south], top, count) = (self.strips, span.start, span.len());
        let mut before = match top == usize::from(rows.first) {
            true => north.row::<L>(rows.before.into(), columns),
            false => middle.row(top - 1, columns),
        };
        let last = match span.end - 1 == usize::from(rows.last) {
            true => south.row(rows.after.into(), columns),
            false => middle.row(span.end, columns),
        };
        let (mut here, mut next) = (middle.rows(top, columns), Block::EMPTY);
        for y in L::registers(count - L::ROWS) {
            let after = middle.rows(top + y + L::ROWS, columns);
            self.logic.feed(y, Neighbourhoods::new(before, here, after), &mut next);
            (before, here) = (here, after);
        }
        self.logic.feed(count - L::ROWS, Neighbourhoods::new(before, here, last), &mut next);
        self.logic.finish::<L>(count, &mut next);
        self.write::<L>(&next, columns, span);
    }

    /// Writes the first rows of `next` over the `span` of the tile, and notes what that changes.
    #[inline(always)]
    fn write<L: Lanes>(&mut self, next: &Block, columns: Extent, span: Range<usize>) {
        let [mut written, mut replaced, mut changes] = [L::repeated(0); 3];
        for y in L::registers(span.len()) {
            let new = L::load(&next.0[y..]) & L::repeated(columns.mask());
            let old = L::load(&self.out.0[span.start + y..]);
            new.store(&mut self.out.0[span.start + y..]);
            (written, replaced) = (written.tally(new), replaced.tally(old));
            self.changed.rows |= (new ^ old).occupied() << (span.start + y);
            changes = changes | new ^ old;
        }
        self.changed.columns |= changes.merged();
        // For a whole tile, the compiler leaves out the counting of the old cells.
        let kept = if span.len() == SIDE { 0 } else { self.population - replaced.total() };
        self.population = kept + written.total();
    }
}
