//! Counting the objects that are left once a world has a verdict.

mod object;
mod separate;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use self::object::{Behaviour, Object, Orientation, apgcode_of, name_in_life};
use self::separate::{Groups, Separator, visit_places};
use crate::Refusal;
use crate::life::model::engines::Grid;
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::limits::check_census_cells;
use crate::life::model::pattern::{Pattern, PatternBuilder, Run};
use crate::life::model::rule::Rule;
use crate::life::model::verdict::{Finding, Part};

/// What is left of a world that has a verdict. It is cheap to make, and can go to another thread.
#[derive(Clone, Debug)]
pub struct Remains {
    pub(crate) finding: Arc<Finding>,
    pub(crate) today: u64,
}

/// The objects of a world.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Census {
    /// The commonest first, and then by apgcode.
    pub kinds: Vec<Species>,
}

/// The objects that are alike but for place, phase and orientation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Species {
    /// Such as `xs4_33`.
    pub apgcode: String,
    /// Such as `block`, for the common objects of Conway's rule.
    pub name: Option<&'static str>,
    /// The cells that the apgcode spells.
    pub picture: Pattern,
    /// Where each one is. On a torus a place may reach past the right edge or the bottom.
    pub places: Vec<Region>,
}

impl Remains {
    /// Counts the objects. Those that lie close without affecting each other count apart.
    pub fn census(&self) -> Result<Census, Refusal> {
        let (rule, topology) = (self.finding.laws.rule, self.finding.laws.topology);
        let separator = Separator::new(&self.finding.laws);
        let mut places: BTreeMap<Behaviour, Vec<Region>> = BTreeMap::new();
        for part in &self.finding.parts {
            for cluster in self.clusters_of(part)? {
                for phases in separator.objects(cluster, part.shift)? {
                    let object = Object::new(phases, part.shift, topology);
                    places.entry(object.behaviour).or_default().push(object.place);
                }
            }
        }

        let orientations = Orientation::all_under(rule);
        let mut by_code: BTreeMap<String, Species> = BTreeMap::new();
        for (behaviour, places) in places {
            let (apgcode, shape) = apgcode_of(&behaviour, &orientations);
            let name = if rule == Rule::LIFE { name_in_life(&apgcode) } else { None };
            let species = Species { apgcode, name, picture: picture(&shape)?, places: Vec::new() };
            by_code.entry(species.apgcode.clone()).or_insert(species).places.extend(places);
        }
        let mut kinds: Vec<Species> = by_code.into_values().collect();
        kinds.sort_by_key(|species| Reverse(species.places.len()));
        Ok(Census { kinds })
    }

    /// A part's cells as they are today, in groups that do not affect each other.
    fn clusters_of(&self, part: &Part) -> Result<Vec<Vec<Cell>>, Refusal> {
        let (days, period) = (self.today.saturating_sub(self.finding.day), u64::from(part.period));
        let mut grid = part.cells.to_grid(&self.finding.laws)?;
        for _ in 0..days % period {
            grid.step()?;
        }
        let laps = (days / period) as i64;
        let flown = Cell { x: part.shift.x * laps, y: part.shift.y * laps };
        check_census_cells(grid.population())?;
        match part.shift {
            Cell::ORIGIN => clusters(&grid, part.period),
            _ => Ok(vec![cells_of(&grid).map(|cell| cell + flown).collect()]),
        }
    }
}

/// Today's cells, in clusters that never share a neighbour. Most have a far shorter period than
/// the whole, and so are far quicker to separate.
fn clusters(today: &Grid, period: u32) -> Result<Vec<Vec<Cell>>, Refusal> {
    let (mut ever_alive, mut later) = (today.clone(), today.clone());
    for _ in 1..period {
        later.step()?;
        ever_alive.add(later.occupied().map(|(key, block)| (key, *block)))?;
    }
    check_census_cells(ever_alive.population())?;
    let mut cells: Vec<Cell> = cells_of(&ever_alive).collect();
    cells.sort_unstable();
    let mut groups = Groups::new(cells.len());
    visit_places(&cells, 0, today.laws.topology, |_, around| _ = groups.join(&around));
    let mut clusters: BTreeMap<u32, Vec<Cell>> = BTreeMap::new();
    for (number, cell) in (0..).zip(cells).filter(|&(_, cell)| today.get(cell)) {
        clusters.entry(groups.find(number)).or_default().push(cell);
    }
    Ok(clusters.into_values().collect())
}

fn cells_of(grid: &Grid) -> impl Iterator<Item = Cell> {
    grid.occupied().flat_map(|(key, block)| block.cells(key))
}

fn picture(shape: &[Cell]) -> Result<Pattern, Refusal> {
    let mut builder = PatternBuilder::default();
    for &start in shape {
        builder.add_run(Run { start, length: 1 })?;
    }
    Ok(builder.finish())
}
