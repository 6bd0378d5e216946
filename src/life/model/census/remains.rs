//! From the parts that a verdict rests on to a list of objects by kind.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::apgcode::{self, Orientation};
use super::names::name_in_life;
use super::object::{Behaviour, Object};
use super::separate::Separator;
use super::space::{Space, square};
use crate::life::model::engine::Grid;
use crate::life::model::geometry::{Cell, Region};
use crate::life::model::pattern::{Pattern, PatternBuilder};
use crate::life::model::rule::Rule;
use crate::life::model::sheet::Run;
use crate::life::model::tile::{Block, TileKey, set_bits};
use crate::life::model::verdict::{Finding, Part};
use crate::{Refusal, refuse};

/// The most cells that may be alive on some day of the cycle.
const MOST_CELLS: u64 = 4_000_000;

/// What is left of a world that has a verdict. It is cheap to make, and can go to another thread.
#[derive(Clone, Debug)]
pub struct Remains {
    finding: Arc<Finding>,
    today: u64,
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
    pub(crate) fn new(finding: Arc<Finding>, today: u64) -> Self {
        Self { finding, today }
    }

    /// Counts the objects. Those that lie close without affecting each other count apart.
    pub fn census(&self) -> Result<Census, Refusal> {
        let rule = self.finding.laws.rule;
        let separator = Separator::new(rule, Space::of(&self.finding.laws));
        let mut places: BTreeMap<Behaviour, Vec<Region>> = BTreeMap::new();
        for part in &self.finding.parts {
            for Object { behaviour, place } in self.objects_of(part, &separator)? {
                places.entry(behaviour).or_default().push(place);
            }
        }

        let orientations = Orientation::all_under(rule);
        let mut kinds: Vec<Species> = Vec::new();
        let mut indices: BTreeMap<String, usize> = BTreeMap::new();
        for (behaviour, places) in places {
            let (apgcode, shape) = apgcode::name(&behaviour, &orientations);
            let index = *indices.entry(apgcode.clone()).or_insert(kinds.len());
            if index == kinds.len() {
                let name = name_in_life(&apgcode).filter(|_| rule == Rule::LIFE);
                kinds.push(Species {
                    apgcode,
                    name,
                    picture: picture(&shape)?,
                    places: Vec::new(),
                });
            }
            kinds[index].places.extend(places);
        }
        kinds.sort_unstable_by(|a, b| {
            (b.places.len(), &a.apgcode).cmp(&(a.places.len(), &b.apgcode))
        });
        Ok(Census { kinds })
    }

    fn objects_of(&self, part: &Part, separator: &Separator) -> Result<Vec<Object>, Refusal> {
        let laws = &self.finding.laws;
        let (days, period) = (self.today.saturating_sub(self.finding.day), u64::from(part.period));
        let mut grid = part.cells.to_grid(laws);
        for _ in 0..days % period {
            laws.step(&mut grid)?;
        }
        let laps = (days / period) as i64;
        let flown = Cell { x: part.shift.x * laps, y: part.shift.y * laps };
        check_count(grid.population())?;
        let clusters = match part.shift {
            Cell::ORIGIN => self.clusters(&grid, part.period)?,
            _ => vec![cells_of(grid.occupied()).map(|cell| cell + flown).collect()],
        };
        let mut objects = Vec::new();
        for cluster in clusters {
            for phases in separator.objects(cluster, part.shift)? {
                objects.push(Object::new(phases, part.shift, Space::of(laws)));
            }
        }
        Ok(objects)
    }

    /// Today's cells, in clusters that never share a neighbour. Most have a far shorter period than
    /// the whole, and so are far quicker to separate.
    fn clusters(&self, today: &Grid, period: u32) -> Result<Vec<Vec<Cell>>, Refusal> {
        let laws = &self.finding.laws;
        let mut ever_alive: BTreeMap<TileKey, Block> = BTreeMap::new();
        let mut grid = today.clone();
        for _ in 0..period {
            for (key, block) in grid.occupied() {
                let cells = ever_alive.entry(key).or_insert(Block::EMPTY);
                *cells = *cells | *block;
            }
            laws.step(&mut grid)?;
        }
        check_count(ever_alive.values().map(|block| u64::from(block.population())).sum())?;
        let cells = || cells_of(ever_alive.iter().map(|(&key, block)| (key, block)));
        let mut unvisited: HashSet<Cell> = cells().collect();
        let (space, mut clusters) = (Space::of(laws), Vec::new());
        for seed in cells() {
            if !unvisited.remove(&seed) {
                continue;
            }
            let (mut cluster, mut open) = (Vec::new(), vec![seed]);
            while let Some(cell) = open.pop() {
                let near = square(2).filter_map(|offset| space.cell_at(cell + offset));
                open.extend(near.filter(|other| unvisited.remove(other)));
                if today.sheet().get(cell) {
                    cluster.push(cell);
                }
            }
            clusters.push(cluster);
        }
        Ok(clusters)
    }
}

fn check_count(cells: u64) -> Result<(), Refusal> {
    if cells > MOST_CELLS {
        refuse!("the world is too large for a census: it has over {MOST_CELLS} cells");
    }
    Ok(())
}

fn cells_of<'a>(tiles: impl Iterator<Item = (TileKey, &'a Block)>) -> impl Iterator<Item = Cell> {
    tiles.flat_map(|(key, block)| {
        let rows = (0..).zip(&block.0);
        rows.flat_map(move |(y, &row)| {
            set_bits(row).map(move |x| key.top_left() + Cell { x: x as i64, y })
        })
    })
}

fn picture(shape: &[Cell]) -> Result<Pattern, Refusal> {
    let mut builder = PatternBuilder::default();
    for &start in shape {
        builder.add_run(Run { start, length: 1 })?;
    }
    Ok(builder.finish()?.pattern)
}
