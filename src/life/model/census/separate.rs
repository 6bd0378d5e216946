//! Splitting cells that repeat into objects, each of which would do the same by itself.
//!
//! Every live cell of every day in the cycle starts as an object. It joins the cells that it comes
//! from. Then, wherever an object alone would bring a cell to life that in truth stays dead, it
//! joins the neighbour that prevents this.

use std::collections::BTreeMap;

use super::space::{Space, bit_of, square};
use crate::life::model::geometry::Cell;
use crate::life::model::rule::Rule;
use crate::{Refusal, refuse};

/// The most live cells, summed over the days of their cycle, that may lie close together.
const MOST_CELL_DAYS: usize = 2_000_000;

/// An object's cells on each day of a cycle.
pub type Phases = Vec<Vec<Cell>>;

/// A live cell on one day, as it appears in the neighbourhood of some place.
#[derive(Clone, Copy)]
struct Neighbour {
    bits: u16,
    /// Its number among the live cells of all days.
    number: u32,
}

pub struct Separator {
    rule: Rule,
    space: Space,
    /// The offsets of the neighbours that the rule heeds, and of the cell itself.
    offsets: Vec<Cell>,
}

impl Separator {
    pub fn new(rule: Rule, space: Space) -> Self {
        let matters = |&offset: &Cell| {
            let changes = |around| rule.outcome(around) != rule.outcome(around ^ bit_of(offset));
            offset == Cell::ORIGIN || (0..512).any(changes)
        };
        Self { rule, space, offsets: square(1).filter(matters).collect() }
    }

    /// The objects among `cells`, which are known to come back moved by `shift`.
    pub fn objects(&self, mut cells: Vec<Cell>, shift: Cell) -> Result<Vec<Phases>, Refusal> {
        cells.sort_unstable();
        let goal: Vec<Cell> = cells.iter().map(|&cell| cell + shift).collect();
        let mut groups = Groups((0..cells.len() as u32).collect());
        let mut crowds = Vec::new();
        let mut days: Phases = Vec::new();
        while days.is_empty() || cells != goal {
            if groups.0.len() > MOST_CELL_DAYS {
                refuse!(
                    "an object is too large for a census: its cells times its period pass {MOST_CELL_DAYS}"
                );
            }
            let tomorrow = self.step(&cells, &mut groups, &mut crowds);
            days.push(std::mem::replace(&mut cells, tomorrow));
        }
        let first_of_last_day = groups.0.len() - goal.len();
        for number in 0..goal.len() {
            groups.join(number as u32, (first_of_last_day + number) as u32);
        }
        // Those joins for which there is no choice come first, as they may make others needless.
        while self.restrain(&mut crowds, &mut groups, 2)
            || self.restrain(&mut crowds, &mut groups, 9)
        {}

        let mut objects: BTreeMap<u32, Phases> = BTreeMap::new();
        let dated = days
            .iter()
            .enumerate()
            .flat_map(|(day, cells)| cells.iter().map(move |&cell| (day, cell)));
        for (number, (day, cell)) in (0..).zip(dated) {
            let phases = objects.entry(groups.find(number));
            phases.or_insert_with(|| vec![Vec::new(); days.len()])[day].push(cell);
        }
        Ok(objects.into_values().collect())
    }

    /// Returns tomorrow's cells in order, each joined to its live neighbours of today. Adds to
    /// `crowds` the neighbours of each place that is dead tomorrow, if they are of several objects.
    fn step(
        &self,
        cells: &[Cell],
        groups: &mut Groups,
        crowds: &mut Vec<Vec<Neighbour>>,
    ) -> Vec<Cell> {
        let first = (groups.0.len() - cells.len()) as u32;
        let mut seen: Vec<(Cell, Neighbour)> = Vec::with_capacity(cells.len() * self.offsets.len());
        for &offset in &self.offsets {
            for (number, &cell) in (first..).zip(cells) {
                let neighbour = Neighbour { bits: bit_of(offset), number };
                seen.extend(self.space.cell_at(cell - offset).map(|place| (place, neighbour)));
            }
        }
        seen.sort_unstable_by_key(|&(place, _)| place);
        let mut tomorrow = Vec::new();
        for around in seen.chunk_by(|a, b| a.0 == b.0) {
            let neighbours = around.iter().map(|&(_, neighbour)| neighbour);
            if self.rule.outcome(neighbours.clone().fold(0, |bits, it| bits | it.bits)) {
                let number = groups.add();
                tomorrow.push(around[0].0);
                for neighbour in neighbours {
                    groups.join(number, neighbour.number);
                }
            } else {
                let group = groups.find(around[0].1.number);
                if neighbours.clone().any(|neighbour| groups.find(neighbour.number) != group) {
                    crowds.push(neighbours.collect());
                }
            }
        }
        tomorrow
    }

    /// In each crowd of at most `most_objects`, joins an object that alone would cause life to one
    /// that prevents it. Returns whether it has joined any.
    fn restrain(
        &self,
        crowds: &mut Vec<Vec<Neighbour>>,
        groups: &mut Groups,
        most_objects: usize,
    ) -> bool {
        let mut has_joined = false;
        crowds.retain_mut(|crowd| {
            *crowd = groups.merged(crowd);
            let cause = crowd.iter().find(|object| self.rule.outcome(object.bits));
            if let Some(cause) = cause.filter(|_| crowd.len() <= most_objects) {
                let others = crowd.iter().filter(|other| other.number != cause.number);
                let restraint =
                    others.min_by_key(|other| self.rule.outcome(cause.bits | other.bits));
                if let Some(restraint) = restraint {
                    groups.join(cause.number, restraint.number);
                    has_joined = true;
                }
            }
            crowd.len() > 1
        });
        has_joined
    }
}

/// Disjoint sets of numbers. Each number links to a lower one of its set, or to itself.
struct Groups(Vec<u32>);

impl Groups {
    fn add(&mut self) -> u32 {
        let number = self.0.len() as u32;
        self.0.push(number);
        number
    }

    /// The lowest number of a set.
    fn find(&mut self, mut number: u32) -> u32 {
        while self.0[number as usize] != number {
            let next = self.0[number as usize];
            self.0[number as usize] = self.0[next as usize];
            number = next;
        }
        number
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b) as usize] = a.min(b);
    }

    /// One neighbour for each set among `neighbours`, with the bits of all its members.
    fn merged(&mut self, neighbours: &[Neighbour]) -> Vec<Neighbour> {
        let mut merged: Vec<Neighbour> = Vec::new();
        for &Neighbour { bits, number } in neighbours {
            let number = self.find(number);
            match merged.iter_mut().find(|other| other.number == number) {
                Some(other) => other.bits |= bits,
                None => merged.push(Neighbour { bits, number }),
            }
        }
        merged
    }
}
