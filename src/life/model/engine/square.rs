//! A few days of a square of 32x32 cells by itself, which is where HashLife computes.
//!
//! Word `y` holds row `y` in its low half and row `y + 16` in its high half. What is wrong at the
//! edges comes in by one cell a day, so the middle 16x16 are right for eight days.

use super::circuit::{BAND, Circuit, Wires};
use super::counting::{Conway, Counting, Sum, Totals, add};
use super::logic::Logic;
use super::vector::{Instructions, Kernel, Lanes, unrolled};
use crate::life::model::rule::Rule;

const WORDS: usize = BAND;
const HALF: u8 = 32;

pub type Square = [u64; WORDS];

/// Steps squares by one rule.
pub struct SquareStepper {
    logic: Logic,
    instructions: Instructions,
    wires: Box<Wires>,
}

impl SquareStepper {
    pub fn new(rule: Rule, instructions: Instructions) -> Self {
        Self { logic: Logic::new(rule), instructions, wires: Box::new(Wires::new()) }
    }

    /// Roughly the nanoseconds that eight days take.
    pub fn cost(&self) -> u64 {
        self.logic.cost() * 8 * WORDS as u64 / 64
    }

    pub fn step(&mut self, square: &mut Square, days: u32) {
        let Self { logic, instructions, wires } = self;
        match logic {
            Logic::Conway => instructions.run(Counted { rule: &Conway, square, days }),
            Logic::ByTotal(rule) => instructions.run(Counted { rule, square, days }),
            Logic::Circuit(circuit) => instructions.run(Wired { circuit, wires, square, days }),
        }
    }
}

/// Register `index` of a square, between those that hold the rows above and below it.
#[inline(always)]
fn among<L: Lanes>(registers: &[L; WORDS], index: usize) -> [L; 3] {
    let count = WORDS / L::ROWS;
    let (before, after) = (registers[(index + count - 1) % count], registers[(index + 1) % count]);
    [
        if index == 0 { before.shifted_up(HALF) } else { before },
        registers[index % count],
        if index == count - 1 { after.shifted_down(HALF) } else { after },
    ]
}

/// Only the first `WORDS / L::ROWS` are used.
#[inline(always)]
fn load<L: Lanes>(square: &Square) -> [L; WORDS] {
    let mut cells = [L::repeated(0); WORDS];
    unrolled!(i < WORDS / L::ROWS => { cells[i] = L::load(&square[i * L::ROWS..]) });
    cells
}

struct Counted<'a, R> {
    rule: &'a R,
    square: &'a mut Square,
    days: u32,
}

impl<R: Counting> Kernel for Counted<'_, R> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut cells = load::<L>(self.square);
        for _ in 0..self.days {
            let (mut low, mut high) = (cells, cells);
            unrolled!(i < WORDS / L::ROWS => {
                Sum { low: low[i], high: high[i] } =
                    add(cells[i].shifted_up(1), cells[i], cells[i].shifted_down(1));
            });
            unrolled!(i < WORDS / L::ROWS => {
                let (low, high) = (among(&low, i), among(&high, i));
                let totals = Totals::new(
                    Sum { low: low[0], high: high[0] },
                    Sum { low: low[1], high: high[1] },
                    Sum { low: low[2], high: high[2] },
                );
                cells[i] = self.rule.next(cells[i], totals);
            });
        }
        unrolled!(i < WORDS / L::ROWS => { cells[i].store(&mut self.square[i * L::ROWS..]) });
    }
}

struct Wired<'a> {
    circuit: &'a Circuit,
    wires: &'a mut Wires,
    square: &'a mut Square,
    days: u32,
}

impl Kernel for Wired<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        for _ in 0..self.days {
            let cells = load::<L>(self.square);
            for i in 0..WORDS / L::ROWS {
                let [before, here, after] = among(&cells, i);
                let (above, below) = (here.above(before), here.below(after));
                let west = [above.shifted_up(1), here.shifted_up(1), below.shifted_up(1)];
                let east = [above.shifted_down(1), here.shifted_down(1), below.shifted_down(1)];
                self.wires.feed(i * L::ROWS, 0, west);
                self.wires.feed(i * L::ROWS, 1, [above, here, below]);
                self.wires.feed(i * L::ROWS, 2, east);
            }
            *self.square = *self.circuit.run::<L>(self.wires);
        }
    }
}
