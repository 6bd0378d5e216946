//! One day of one tile, 64 cells to a word.
//!
//! Counts are bit-sliced: a word holds the same binary digit of 64 counts, and adding is logic
//! on whole words. The loops take a band of eight rows at a time, which the compiler turns into
//! vector instructions. Everything is inlined, so that it is compiled for each instruction set.

use super::topology::{Extent, Frame};
use crate::life::model::rule::Rule;
use crate::life::model::tile::{Block, Footprint, SIDE, bit_range};

const BAND: usize = 8;
const LAST: usize = SIDE - 1;

/// How many cells are alive in 64 squares of 3x3: `ones + 2 * (twos + carry) + 4 * fours`.
#[derive(Clone, Copy)]
pub struct Totals {
    ones: u64,
    twos: u64,
    carry: u64,
    fours: u64,
}

/// A rule, as logic on words.
pub trait Logic {
    /// Tomorrow's cells, from today's and the totals of the squares that they are the centres of.
    fn next(&self, alive: u64, totals: Totals) -> u64;
}

/// B3/S23, which takes far fewer operations than a rule that is not known in advance.
pub struct Conway;

impl Logic for Conway {
    #[inline(always)]
    fn next(&self, alive: u64, Totals { ones, twos, carry, fours }: Totals) -> u64 {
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

    /// The outcome where the total is `even` or one more.
    #[inline(always)]
    fn pair(&self, even: usize, alive: u64, ones: u64) -> u64 {
        let if_odd = select(alive, self.if_alive[even + 1], self.if_dead[even + 1]);
        select(ones, if_odd, select(alive, self.if_alive[even], self.if_dead[even]))
    }
}

impl Logic for Table {
    #[inline(always)]
    fn next(&self, alive: u64, Totals { ones, twos, carry, fours }: Totals) -> u64 {
        let (twos, carry) = (twos ^ carry, twos & carry);
        let under_four = select(twos, self.pair(2, alive, ones), self.pair(0, alive, ones));
        let under_eight = select(twos, self.pair(6, alive, ones), self.pair(4, alive, ones));
        let from_four = select(fours & carry, self.pair(8, alive, ones), under_eight);
        select(fours | carry, from_four, under_four)
    }
}

#[inline(always)]
fn select(condition: u64, if_set: u64, if_clear: u64) -> u64 {
    condition & if_set | !condition & if_clear
}

/// The sum of three bits, 64 times over.
#[derive(Clone, Copy)]
struct Sum {
    low: u64,
    high: u64,
}

#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> Sum {
    Sum { low: a ^ b ^ c, high: a & b | c & (a ^ b) }
}

/// Three tiles side by side.
#[derive(Clone, Copy)]
pub struct Strip<'a> {
    pub west: &'a Block,
    pub centre: &'a Block,
    pub east: &'a Block,
}

impl Strip<'_> {
    /// Each cell of the centre's row `y`, plus the cells to its left and right.
    #[inline(always)]
    fn sum(self, y: usize, columns: Extent) -> Sum {
        // Cells off the board are dead, so each pair of shifts leaves just the adjoining cell.
        let west = self.west.0[y] >> columns.before << columns.first;
        let east = self.east.0[y] << (LAST as u8 - columns.after) >> (LAST as u8 - columns.last);
        let row = self.centre.0[y];
        add(row << 1 | west, row, row >> 1 | east)
    }
}

/// A tile and the eight around it.
#[derive(Clone, Copy)]
pub struct Neighbourhood<'a> {
    pub north: Strip<'a>,
    pub middle: Strip<'a>,
    pub south: Strip<'a>,
}

/// Room for the sums along a tile's rows. Row `y` is at `BAND + y`, which leaves a place for
/// the row above the first and keeps bands aligned.
#[repr(align(64))]
pub struct RowSums {
    low: [u64; SIDE + 2 * BAND],
    high: [u64; SIDE + 2 * BAND],
}

impl RowSums {
    pub const ZERO: Self = Self { low: [0; SIDE + 2 * BAND], high: [0; SIDE + 2 * BAND] };

    #[inline(always)]
    fn set(&mut self, place: usize, sum: Sum) {
        (self.low[place], self.high[place]) = (sum.low, sum.high);
    }

    #[inline(always)]
    fn totals(&self, place: usize) -> Totals {
        let low = add(self.low[place - 1], self.low[place], self.low[place + 1]);
        let high = add(self.high[place - 1], self.high[place], self.high[place + 1]);
        Totals { ones: low.low, carry: low.high, twos: high.low, fours: high.high }
    }
}

/// Writes tomorrow's cells over `out`, in the bands from the first of the `awake` rows to the
/// last, and returns where that changed `out`. At least one row on the board is awake.
#[inline(always)]
pub fn step_tile(
    logic: &impl Logic,
    around: Neighbourhood<'_>,
    Frame { columns, rows }: Frame,
    awake: u64,
    sums: &mut RowSums,
    out: &mut Block,
) -> Footprint {
    let bands = awake.trailing_zeros() as usize / BAND..(awake | 1).ilog2() as usize / BAND + 1;
    for band in bands.clone() {
        let band_sums: [Sum; BAND] =
            std::array::from_fn(|lane| around.middle.sum(band * BAND + lane, columns));
        for (lane, sum) in band_sums.into_iter().enumerate() {
            sums.set(BAND + band * BAND + lane, sum);
        }
    }

    let (first, last) = (usize::from(rows.first), usize::from(rows.last));
    let (top, bottom) = ((bands.start * BAND).max(first), (bands.end * BAND - 1).min(last));
    let (strip, y) =
        if top == first { (around.north, rows.before.into()) } else { (around.middle, top - 1) };
    sums.set(BAND + top - 1, strip.sum(y, columns));
    let (strip, y) = if bottom == last {
        (around.south, rows.after.into())
    } else {
        (around.middle, bottom + 1)
    };
    sums.set(BAND + bottom + 1, strip.sum(y, columns));

    let columns_on_board = bit_range(columns.first.into(), columns.last.into());
    let rows_off_board = !bit_range(first, last);
    let (mut changed_rows, mut changed_columns) = ([0; BAND], [0; BAND]);
    for band in bands {
        let mut next = [0; BAND];
        for lane in 0..BAND {
            let y = band * BAND + lane;
            let on_board = if rows_off_board & ROW_BITS.0[y] == 0 { columns_on_board } else { 0 };
            next[lane] = logic.next(around.middle.centre.0[y], sums.totals(BAND + y)) & on_board;
            let change = next[lane] ^ out.0[y];
            changed_rows[lane] |= if change == 0 { 0 } else { ROW_BITS.0[y] };
            changed_columns[lane] |= change;
        }
        out.0[band * BAND..][..BAND].copy_from_slice(&next);
    }
    let merge = |lanes: [u64; BAND]| lanes.into_iter().fold(0, |all, lane| all | lane);
    Footprint { rows: merge(changed_rows), columns: merge(changed_columns) }
}

/// `1 << y` for each row `y`, as a table that can be loaded a band at a time.
const ROW_BITS: Block = {
    let (mut bits, mut y) = (Block::EMPTY, 0);
    while y < SIDE {
        bits.0[y] = 1 << y;
        y += 1;
    }
    bits
};
