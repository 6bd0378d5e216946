//! Splitting cells that repeat into objects, each of which would do the same by itself.
//!
//! Every live cell of every day in the cycle starts as an object. It joins the cells that it comes
//! from. Then, wherever an object alone would bring a cell to life that in truth stays dead, it
//! joins the neighbour that prevents this.

use std::collections::BTreeMap;

use super::neighbours::{Around, DEAD, Groups, visit_places};
use crate::Refusal;
use crate::life::model::engines::Laws;
use crate::life::model::geometry::Cell;
use crate::life::model::limits::check_census_cells;

/// An object's cells on each day of a cycle.
pub type Phases = Vec<Vec<Cell>>;

/// The cells that one object has in a neighbourhood.
#[derive(Clone, Copy)]
struct Portion {
    group: u32,
    bits: u16,
}

pub struct Separator<'a> {
    laws: &'a Laws,
    /// Whether the rule heeds each cell of a neighbourhood. The centre always counts.
    is_heeded: [bool; 9],
}

impl<'a> Separator<'a> {
    pub fn new(laws: &'a Laws) -> Self {
        let is_heeded = std::array::from_fn(|index| {
            let matters =
                |cells| laws.rule.outcome(cells) != laws.rule.outcome(cells ^ 256 >> index);
            index == 4 || (0..512).any(matters)
        });
        Self { laws, is_heeded }
    }

    /// The objects among `cells`, which are known to come back moved by `shift`.
    pub fn objects(&self, mut cells: Vec<Cell>, shift: Cell) -> Result<Vec<Phases>, Refusal> {
        cells.sort_unstable();
        let goal: Vec<Cell> = cells.iter().map(|&cell| cell + shift).collect();
        let mut groups = Groups::new(cells.len());
        let mut crowds = Vec::new();
        let mut days: Phases = Vec::new();
        while days.is_empty() || cells != goal {
            check_census_cells(groups.0.len() as u64)?;
            let tomorrow = self.step(&cells, &mut groups, &mut crowds);
            days.push(std::mem::replace(&mut cells, tomorrow));
        }
        let first_of_last_day = groups.0.len() - goal.len();
        for number in 0..goal.len() {
            groups.join(&[number as u32, (first_of_last_day + number) as u32]);
        }
        // Those joins for which there is no choice come first, as they may make others needless.
        while self.restrain(&mut crowds, &mut groups, 2)
            || self.restrain(&mut crowds, &mut groups, 9)
        {}

        let mut objects: BTreeMap<u32, Phases> = BTreeMap::new();
        let mut numbers = 0..;
        for (day, cells) in days.iter().enumerate() {
            for (&cell, number) in cells.iter().zip(&mut numbers) {
                let phases = objects.entry(groups.find(number));
                phases.or_insert_with(|| vec![Vec::new(); days.len()])[day].push(cell);
            }
        }
        Ok(objects.into_values().collect())
    }

    /// Returns tomorrow's cells in order, each joined to its live neighbours of today. Adds to
    /// `crowds` the neighbours of each place that is dead tomorrow, if they are of several objects.
    fn step(&self, cells: &[Cell], groups: &mut Groups, crowds: &mut Vec<Around>) -> Vec<Cell> {
        let (first, mut tomorrow) = ((groups.0.len() - cells.len()) as u32, Vec::new());
        visit_places(cells, first, self.laws.topology, |place, around| {
            let around = std::array::from_fn(|i| if self.is_heeded[i] { around[i] } else { DEAD });
            let bits = around.iter().fold(0, |bits, &cell| bits << 1 | u16::from(cell != DEAD));
            if self.laws.rule.outcome(bits) {
                let group = groups.join(&around);
                groups.0.push(group);
                tomorrow.push(place);
            } else if bits.count_ones() > 1 && portions(&around, groups).len() > 1 {
                crowds.push(around);
            }
        });
        tomorrow
    }

    /// In each crowd of at most `most_objects`, joins an object that alone would cause life to one
    /// that prevents it. Returns whether it has joined any.
    fn restrain(&self, crowds: &mut Vec<Around>, groups: &mut Groups, most_objects: usize) -> bool {
        let (rule, mut has_joined) = (&self.laws.rule, false);
        crowds.retain(|crowd| {
            let portions = portions(crowd, groups);
            if portions.len() <= most_objects
                && let Some(cause) = portions.iter().find(|portion| rule.outcome(portion.bits))
                && let others = portions.iter().filter(|other| other.group != cause.group)
                && let Some(restraint) = others.min_by_key(|it| rule.outcome(cause.bits | it.bits))
            {
                groups.join(&[cause.group, restraint.group]);
                has_joined = true;
            }
            portions.len() > 1
        });
        has_joined
    }
}

/// Divides a neighbourhood among the objects that its live cells belong to.
fn portions(around: &Around, groups: &mut Groups) -> Vec<Portion> {
    let mut portions: Vec<Portion> = Vec::new();
    for (index, &number) in around.iter().enumerate().filter(|(_, number)| **number != DEAD) {
        let (group, bits) = (groups.find(number), 256 >> index);
        match portions.iter_mut().find(|portion| portion.group == group) {
            Some(portion) => portion.bits |= bits,
            None => portions.push(Portion { group, bits }),
        }
    }
    portions
}
