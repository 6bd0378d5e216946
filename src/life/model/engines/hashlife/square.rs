//! A few days of a square of 32x32 cells by itself, which is where HashLife computes.
//!
//! Word `y` holds row `y` in its low half and row `y + 16` in its high half. What is wrong at the
//! edges comes in by one cell a day, so the middle 16x16 are right for eight days.

use crate::life::model::engines::laws::CompiledRule;
use crate::life::model::engines::logic::{Conway, Logic, Neighbourhoods, Triples, triples};
use crate::life::model::engines::vector::{Kernel, Lanes};
use crate::life::model::pattern::Leaf;
use crate::life::model::tile::Block;

const WORDS: usize = Leaf::SIDE;
const HALF: u8 = 32;

/// Computes the middle of four leaves after one to eight days.
pub struct SquareDays<'a> {
    pub leaves: [&'a Leaf; 4],
    pub days: u32,
    pub rule: &'a CompiledRule,
    pub wires: &'a mut Vec<Block>,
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
        // The rows above the first word's are in the last word, in its other half, and so below.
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
