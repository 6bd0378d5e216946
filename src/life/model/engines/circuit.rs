//! Any rule, as a circuit that is worked out from its table.
//!
//! The circuit is a decision diagram. Its inputs are the nine cells and the digits of their total,
//! and each gate picks between two earlier wires by one input. Deciding by the total first leaves
//! the cells to matter only for the counts that have letters. A gate is run on all rows before the
//! next gate is, so that looking it up costs little.

use super::logic::{Logic, Neighbourhoods};
use super::vector::Lanes;
use crate::life::model::rule::Rule;
use crate::life::model::tile::Block;

/// The first wires are the nine cells in reading order, the total's four digits from the lowest,
/// and two that are always dead and always alive. Each gate adds one more.
const FIRST_DIGIT: usize = 9;
const ALWAYS_ALIVE: usize = 14;
const FIRST_GATE: usize = 15;

/// The orders in which the inputs may decide. The one that needs the fewest gates is used.
const ORDERS: [&[usize]; 3] = [
    &[4, 12, 11, 10, 9, 5, 3, 7, 1, 6, 2, 8, 0],
    &[11, 10, 9, 12, 4, 0, 8, 2, 6, 1, 7, 3, 5],
    &[5, 3, 7, 1, 6, 2, 8, 0, 4],
];

/// A set of neighbourhoods, as one bit for each of the 512.
type Cases = [u64; 8];

#[derive(Clone, Copy, Debug)]
struct Gate {
    input: usize,
    if_dead: usize,
    if_alive: usize,
}

#[derive(Debug)]
pub struct Circuit {
    gates: Vec<Gate>,
    output: usize,
}

impl Circuit {
    pub fn new(rule: Rule) -> Self {
        let first_wires = (0..FIRST_GATE).map(|wire| {
            cases_where(|cells| match wire {
                ..FIRST_DIGIT => cells >> (8 - wire) & 1 == 1,
                ALWAYS_ALIVE => true,
                _ => cells.count_ones() >> (wire - FIRST_DIGIT) & 1 == 1,
            })
        });
        let (wires, goal) = (first_wires.collect(), cases_where(|cells| rule.outcome(cells)));
        let start = Design { wires, gates: Vec::new(), goal };
        let circuits = ORDERS.map(|order| {
            let mut design = start.clone();
            let output = design.wire_for([u64::MAX; 8], order);
            Self { gates: design.gates, output }
        });
        circuits.into_iter().min_by_key(Self::gate_count).expect("there are orders").by_depth()
    }

    /// The same gates, with those nearest to the inputs first. A gate then seldom has to wait for
    /// the one just before it, so the processor can work on several at once.
    fn by_depth(self) -> Self {
        let mut depths = vec![0; FIRST_GATE];
        for gate in &self.gates {
            depths.push(depths[gate.if_dead].max(depths[gate.if_alive]) + 1);
        }
        let wires = || 0..depths.len();
        let depths = &depths;
        let at_depth = |depth| wires().filter(move |&wire| depths[wire] == depth);
        let order: Vec<usize> = wires().flat_map(at_depth).collect();
        let moved = |wire: usize| order.iter().position(|&it| it == wire).expect("all are there");
        let gates = order[FIRST_GATE..].iter().map(|wire| {
            let Gate { input, if_dead, if_alive } = self.gates[wire - FIRST_GATE];
            Gate { input, if_dead: moved(if_dead), if_alive: moved(if_alive) }
        });
        Self { gates: gates.collect(), output: moved(self.output) }
    }

    pub fn gate_count(&self) -> usize {
        self.gates.len()
    }

    /// Gets the circuit ready to run. `wires` is its working memory, which starts empty.
    pub fn on<'a>(&'a self, wires: &'a mut Vec<Block>) -> WiredCircuit<'a> {
        if wires.is_empty() {
            wires.resize(FIRST_GATE + self.gates.len(), Block::EMPTY);
            wires[ALWAYS_ALIVE].0.fill(u64::MAX);
        }
        WiredCircuit { circuit: self, wires }
    }
}

fn cases_where(holds: impl Fn(u16) -> bool) -> Cases {
    let word = |first: u16| (0..64).map(|bit| u64::from(holds(first + bit)) << bit).sum();
    std::array::from_fn(|index| word(64 * index as u16))
}

/// A circuit that is being worked out.
#[derive(Clone)]
struct Design {
    /// The cases in which each wire is alive, and in which the rule is.
    wires: Vec<Cases>,
    goal: Cases,
    gates: Vec<Gate>,
}

impl Design {
    /// A wire that is right in these cases, whatever it is in others. The inputs of `order` must
    /// tell the cases apart.
    fn wire_for(&mut self, cases: Cases, order: &[usize]) -> usize {
        if let Some(known) = self.known_wire(cases) {
            return known;
        }
        let (input, alive) = (order[0], self.wires[order[0]]);
        let if_alive = self.wire_for(std::array::from_fn(|i| cases[i] & alive[i]), &order[1..]);
        let if_dead = self.wire_for(std::array::from_fn(|i| cases[i] & !alive[i]), &order[1..]);
        // A gate that was made for one half may suit the other half too.
        if let Some(known) = self.known_wire(cases) {
            return known;
        }
        let (one, other) = (self.wires[if_alive], self.wires[if_dead]);
        self.wires.push(std::array::from_fn(|i| alive[i].select(one[i], other[i])));
        self.gates.push(Gate { input, if_dead, if_alive });
        self.wires.len() - 1
    }

    fn known_wire(&self, cases: Cases) -> Option<usize> {
        self.wires.iter().position(|wire| (0..8).all(|i| (wire[i] ^ self.goal[i]) & cases[i] == 0))
    }
}

/// A circuit, and what is on each of its wires.
pub struct WiredCircuit<'a> {
    circuit: &'a Circuit,
    wires: &'a mut [Block],
}

impl Logic for WiredCircuit<'_> {
    #[inline(always)]
    fn feed<L: Lanes>(&mut self, y: usize, around: Neighbourhoods<L>, _: &mut Block) {
        let (cells, digits) = self.wires[..FIRST_GATE].split_at_mut(FIRST_DIGIT);
        for (cell, wire) in cells.iter_mut().enumerate() {
            around.0[cell / 3][cell % 3].store(&mut wire.0[y..]);
        }
        for (digit, wire) in around.total_digits().iter().zip(digits) {
            digit.store(&mut wire.0[y..]);
        }
    }

    #[inline(always)]
    fn finish<L: Lanes>(&mut self, rows: usize, next: &mut Block) {
        for (index, gate) in self.circuit.gates.iter().enumerate() {
            let (earlier, later) = self.wires.split_at_mut(FIRST_GATE + index);
            let input = &earlier[gate.input].0;
            let (if_alive, if_dead) = (&earlier[gate.if_alive].0, &earlier[gate.if_dead].0);
            for y in L::registers(rows) {
                let picked =
                    L::load(&input[y..]).select(L::load(&if_alive[y..]), L::load(&if_dead[y..]));
                picked.store(&mut later[0].0[y..]);
            }
        }
        for y in L::registers(rows) {
            L::load(&self.wires[self.circuit.output].0[y..]).store(&mut next.0[y..]);
        }
    }
}
