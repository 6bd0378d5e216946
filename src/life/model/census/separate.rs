//! Splitting cells that repeat into objects, each of which would do the same by itself.
//!
//! Every live cell of every day in the cycle starts as an object. It joins the cells that it comes
//! from. Then, wherever an object alone would bring a cell to life that in truth stays dead, it
//! joins the neighbour that prevents this.

use std::collections::BTreeMap;

use crate::Refusal;
use crate::life::model::engines::{Laws, Topology};
use crate::life::model::geometry::{Cell, Region};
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

/// The numbers of the live cells in a square of 3x3, in reading order, with [`DEAD`] for the others.
pub type Around = [u32; 9];
pub const DEAD: u32 = u32::MAX;

/// Visits, in order, each place that has one of `cells` in its square of 3x3. The cells are sorted,
/// and numbered from `first`.
pub fn visit_places(
    cells: &[Cell],
    first: u32,
    topology: Topology,
    mut visit: impl FnMut(Cell, Around),
) {
    let (area, offsets) = (topology.area, Cell::offsets());
    let mut numbered: Vec<(Cell, u32)> = cells.iter().copied().zip(first..).collect();
    if topology.wraps {
        // A cell at the edge of a torus also appears just beyond the opposite edge.
        let near = Region::spanning(area.top_left() + offsets[0], area.bottom_right() + offsets[8]);
        for lap in offsets.into_iter().filter(|&lap| lap != Cell::ORIGIN) {
            let lap = Cell { x: lap.x * area.width(), y: lap.y * area.height() };
            let moved = cells.iter().map(|&cell| cell + lap).zip(first..);
            numbered.extend(moved.filter(|&(cell, _)| near.contains(cell)));
        }
        numbered.sort_unstable();
    }
    // The list is read nine times over, once for each offset, and the nine readings are merged.
    let mut readings = offsets.map(|offset| {
        numbered.iter().map(move |&(cell, number)| (cell - offset, number)).peekable()
    });
    while let Some(place) = readings.iter_mut().filter_map(|it| Some(it.peek()?.0)).min() {
        let around =
            readings.each_mut().map(|it| it.next_if(|it| it.0 == place).map_or(DEAD, |it| it.1));
        if area.contains(place) {
            visit(place, around);
        }
    }
}

/// Disjoint sets of numbers. Each number links to a lower one of its set, or to itself.
pub struct Groups(pub Vec<u32>);

impl Groups {
    /// The numbers under `count`, each by itself.
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// The lowest number of a set.
    pub fn find(&mut self, mut number: u32) -> u32 {
        while self.0[number as usize] != number {
            let next = self.0[number as usize];
            self.0[number as usize] = self.0[next as usize];
            number = next;
        }
        number
    }

    /// Joins the sets of all these cells that are not [`DEAD`], and returns the lowest number.
    pub fn join(&mut self, numbers: &[u32]) -> u32 {
        let alive = numbers.iter().filter(|&&number| number != DEAD);
        let lowest = alive.clone().map(|&number| self.find(number)).min().unwrap_or(DEAD);
        for &number in alive {
            let root = self.find(number);
            self.0[root as usize] = lowest;
        }
        lowest
    }
}
