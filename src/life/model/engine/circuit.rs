//! Any rule, as a circuit that is worked out from its table.
//!
//! The circuit is the table's binary decision diagram. Each gate picks between two earlier wires by
//! one cell of the neighbourhood, which is one vector instruction or three. A gate is run on a
//! whole band of rows before the next, so that looking it up costs little.

use super::vector::{Lanes, unrolled};
use crate::life::model::rule::Rule;

/// The words that go through a circuit at a time.
pub const BAND: usize = 16;

/// The wires that are always dead and always alive. The nine cells come next, and then the gates.
const CONSTANTS: usize = 2;
const FIRST_GATE: usize = CONSTANTS + 9;

/// The cells, in reading order, by which the gates pick from first to last: the centre, and then
/// opposite pairs. Of the orders that were tried, this gave isotropic rules the fewest gates.
const ORDER: [usize; 9] = [4, 0, 8, 2, 6, 1, 7, 3, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Gate {
    if_dead: u8,
    if_alive: u8,
}

/// No function of nine cells needs more than 141 gates, so a byte can number the wires.
#[derive(Debug)]
pub struct Circuit {
    gates: Vec<Gate>,
    /// Where the gates end that pick by each cell of [`ORDER`].
    ends: [usize; 9],
    output: u8,
}

/// Room for what is on each wire while a circuit runs.
#[repr(align(64))]
pub struct Wires([[u64; BAND]; 256]);

impl Circuit {
    pub fn new(rule: Rule) -> Self {
        let neighbourhood = |index: u16| -> u16 {
            (0..).zip(ORDER).map(|(digit, cell)| (index >> digit & 1) << (8 - cell)).sum()
        };
        // A wire for each way that the cells not yet picked by can be. Each cell halves the list.
        let mut wires: Vec<u8> =
            (0..512).map(|i| u8::from(rule.outcome(neighbourhood(i)))).collect();
        let mut gates = Vec::new();
        let mut ends = [0; 9];
        for (cell, end) in ORDER.into_iter().zip(&mut ends) {
            let (cell, first) = ((CONSTANTS + cell) as u8, gates.len());
            let pick = |pair: &[u8]| match *pair {
                [0, 1] => cell,
                [if_dead, if_alive] if if_dead != if_alive => {
                    let gate = Gate { if_dead, if_alive };
                    let known = (first..gates.len()).find(|&index| gates[index] == gate);
                    let index = known.unwrap_or_else(|| {
                        gates.push(gate);
                        gates.len() - 1
                    });
                    (FIRST_GATE + index) as u8
                }
                _ => pair[0],
            };
            wires = wires.chunks(2).map(pick).collect();
            *end = gates.len();
        }
        Self { gates, ends, output: wires[0] }
    }

    pub fn gate_count(&self) -> usize {
        self.gates.len()
    }

    /// Tomorrow's cells for the band that has been [fed](Wires::feed) to `wires`.
    #[inline(always)]
    pub fn run<'a, L: Lanes>(&self, Wires(wires): &'a mut Wires) -> &'a [u64; BAND] {
        let mut index = 0;
        for layer in 0..ORDER.len() {
            // Loads are what limits a gate, so its cell stays in registers.
            let mut cell = [L::repeated(0); BAND];
            unrolled!(i < BAND / L::ROWS => {
                cell[i] = L::load(&wires[CONSTANTS + ORDER[layer]][i * L::ROWS..]);
            });
            while index < self.ends[layer].min(self.gates.len()) {
                let (gate, out) = (self.gates[index], (FIRST_GATE + index) % wires.len());
                let (if_dead, if_alive) = (usize::from(gate.if_dead), usize::from(gate.if_alive));
                unrolled!(i < BAND / L::ROWS => {
                    let y = i * L::ROWS;
                    let picked = cell[i].select(L::load(&wires[if_alive][y..]), L::load(&wires[if_dead][y..]));
                    picked.store(&mut wires[out][y..]);
                });
                index += 1;
            }
        }
        &wires[usize::from(self.output)]
    }
}

impl Wires {
    pub fn new() -> Self {
        let mut wires = Self([[0; BAND]; 256]);
        wires.0[1] = [u64::MAX; BAND];
        wires
    }

    /// Sets one column of the neighbourhoods, counted from the west, for the band's rows from `y`.
    #[inline(always)]
    pub fn feed<L: Lanes>(&mut self, y: usize, column: usize, [above, here, below]: [L; 3]) {
        above.store(&mut self.0[CONSTANTS + column][y..]);
        here.store(&mut self.0[CONSTANTS + 3 + column][y..]);
        below.store(&mut self.0[CONSTANTS + 6 + column][y..]);
    }
}
