//! The model: a world, and what has been noticed about it.

use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use super::apply::NamedCells;
use super::census::Remains;
use super::command::{Command, MAX_DAY, cells_line, cells_line_bytes};
use super::comment::{Comment, Topic};
use super::engines::{Engine, Fuel, Topology, Tuning};
use super::geometry::{Cell, Edges, Region, Size};
use super::limits::{BYTES_PER_TILE, most_tiles};
use super::pattern::{LiveCells, Pattern, Raster};
use super::plot::{Plot, Sample};
use super::rule::Rule;
use super::tile::Block;
use super::verdict::{Fate, Growth, Verdict, Watch};
use crate::{Model, Parcel, Random, Refusal, Words};

/// The work of a day beside its tiles, in roughly nanoseconds: the verdict and the plot.
const WATCHING_COST: u64 = 150;
/// Whole periods are skipped only to save this much work, as the plot misses their days.
const WORTH_SKIPPING: u64 = 1_000_000;

/// A world of cells that live and die by a [`Rule`], a day at each tick.
///
/// ```
/// use pixtank::Model;
/// use pixtank::life::{Cell, Command, Life};
///
/// let mut life = Life::new(0);
/// for x in -1..=1 {
///     life.apply(&Command::Set(Cell { x, y: 0 }, true))?;
/// }
/// life.tick()?;
/// assert!(life.get(Cell { x: 0, y: 1 }));
/// # Ok::<(), pixtank::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Life {
    pub(super) engine: Engine,
    pub(super) size: Size,
    pub(super) edges: Edges,
    pub(super) days: u64,
    pub(super) comments: Arc<[Comment]>,
    pub(super) named: Option<NamedCells>,
    pub(super) random: Random,
    /// Whether any cell has depended on the seed.
    pub(crate) is_random: bool,
    /// Whether the board's size came with a pattern file.
    pub(crate) keeps_size: bool,
    pub(super) plot: Plot,
    watch: Watch,
}

impl Life {
    /// The day counter.
    pub fn days(&self) -> u64 {
        self.days
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        self.engine.population()
    }

    /// The populations of up to 128 days, oldest first and today's last.
    pub fn populations(&self) -> impl Iterator<Item = u64> + Clone {
        self.plot.recent.iter().copied().chain([self.population()])
    }

    /// The populations of the whole run in at most 256 samples, oldest first and today's last.
    pub fn samples(&self) -> impl Iterator<Item = Sample> + Clone {
        self.plot.samples.iter().copied().chain([Sample::of(self.days(), self.population())])
    }

    /// How the world has ended up, once that has shown since the last command.
    pub fn fate(&self) -> Option<Fate> {
        self.verdict().map(|verdict| verdict.fate)
    }

    /// The fate, with the day on which it began.
    pub fn verdict(&self) -> Option<Verdict> {
        self.watch.finding().map(|finding| finding.verdict)
    }

    /// How a world without a verdict has grown, if that has been steady for the last 500 days or more.
    /// Days that were jumped over do not count.
    pub fn steady_growth(&self) -> Option<Growth> {
        self.watch.growth()
    }

    /// What there is to take a census of today, once there is a verdict.
    pub fn remains(&self) -> Option<Remains> {
        Some(Remains { finding: Arc::clone(self.watch.finding()?), today: self.days })
    }

    /// The rule that the next day follows.
    pub fn rule(&self) -> Rule {
        self.engine.laws.rule
    }

    /// What lies beyond the board.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// The size of the board, or on the open plane the size that it would have.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells of the board. The open plane has none.
    pub fn board(&self) -> Option<Region> {
        (self.edges != Edges::Open).then(|| self.area())
    }

    /// Where cells may be: the board, or else the whole plane.
    pub(crate) fn area(&self) -> Region {
        self.engine.laws.topology.area
    }

    /// Whether a cell is alive.
    pub fn get(&self, cell: Cell) -> bool {
        self.engine.get(cell)
    }

    /// The smallest region that holds every live cell.
    pub fn bounds(&self) -> Option<Region> {
        self.engine.bounds()
    }

    /// The live cells in `region`, without the dead margin around them.
    pub fn extract(&self, region: Region) -> Pattern {
        self.cells_in(region).at_origin()
    }

    /// The live cells in `region`, where they are.
    pub(crate) fn cells_in(&self, region: Region) -> Pattern {
        self.engine.pattern_in(region)
    }

    /// All live cells, where they are.
    pub(crate) fn cells(&self) -> Pattern {
        self.engine.pattern_in(Region::PLANE)
    }

    /// The comments are dropped when the pattern has died out or been erased.
    pub(crate) fn comments(&self) -> &[Comment] {
        if self.named.is_some() && self.population() == 0 { &[] } else { &self.comments }
    }

    pub(crate) fn name(&self) -> Option<&Comment> {
        self.comments().iter().find(|it| it.topic == Topic::Name && !it.text().is_empty())
    }

    /// Goes one day, one jump or some periods, up to `most` days, and says how many. That is 0 if
    /// it has only got ready.
    fn advance(&mut self, most: u64, fuel: &mut Fuel) -> Result<u64, Refusal> {
        let (day, population) = (self.days(), self.population());
        let (engine, watch) = (&mut self.engine, &mut self.watch);
        let periods = watch.period().map_or(0, |period| most - most % period);
        let is_skipping = periods > 1 && engine.work_in_tiles(periods) > WORTH_SKIPPING;
        let mut made = periods;
        if !is_skipping {
            engine.choose(most, watch.finding().is_some())?;
            engine.grid().into_iter().for_each(|grid| watch.begin(grid, day));
            made = engine.advance(most, fuel)?;
        }
        if made == 0 {
            return Ok(0);
        }
        self.days = MAX_DAY.min(day.saturating_add(made));
        self.plot.add(day, population, made);
        match engine.grid() {
            _ if engine.population() == 0 => watch.note_death(&engine.laws, self.days),
            Some(grid) if !is_skipping => watch.observe(grid),
            _ => watch.skip(),
        }
        fuel.spend(WATCHING_COST);
        Ok(made)
    }
}

impl LiveCells for Life {
    fn mark(&self, raster: &mut Raster<'_>) {
        self.engine.mark(raster);
    }
}

/// A day in tiles that nothing takes note of, so that a benchmark can tell what watching costs.
pub fn tick_unwatched(life: &mut Life) -> Result<(), Refusal> {
    life.watch.skip();
    life.engine.choose(1, false)?;
    life.engine.advance(1, &mut Fuel::new(u64::MAX / 2)).map(drop)
}

/// Changes how the days are computed, for a test or a benchmark.
pub fn tune(life: &mut Life, tuning: Tuning) {
    let engine = &mut life.engine;
    engine.tuning = tuning;
    engine.set_laws(engine.laws.rule, engine.laws.topology).expect("the cells fit already");
    engine.restart();
}

impl Model for Life {
    const NAME: &'static str = "life";

    type Command = Command;

    fn new(seed: u64) -> Self {
        let (size, edges) = (Size::DEFAULT, Edges::Dead);
        Self {
            engine: Engine::new(Rule::LIFE, Topology::new(size, edges)),
            size,
            edges,
            days: 0,
            comments: Arc::default(),
            named: None,
            random: Random::new(seed),
            is_random: false,
            keeps_size: false,
            plot: Plot::default(),
            watch: Watch::default(),
        }
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Command, Refusal> {
        Command::parse(keyword, words)
    }

    fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.edit(command)?;
        self.watch = Watch::default();
        self.engine.restart();
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        while self.leap(1)? == 0 {}
        Ok(())
    }

    /// Takes whichever engine is faster, and skips the periods of a world that is known to repeat.
    /// It stops on the day that the world dies or its verdict is found.
    fn leap(&mut self, most: u64) -> Result<u64, Refusal> {
        if self.is_at_rest() {
            return Ok(most);
        }
        let mut fuel = Fuel::new(self.engine.tuning.leap_work);
        let (mut done, had_verdict) = (0, self.watch.finding().is_some());
        while done < most && fuel.left() > 0 && !self.is_at_rest() {
            match self.advance(most - done, &mut fuel) {
                Ok(days) => done += days,
                Err(refusal) if done == 0 => return Err(refusal),
                // The next leap is refused in the same way.
                Err(_) => break,
            }
            if !had_verdict && self.watch.finding().is_some() {
                break;
            }
        }
        Ok(done)
    }

    /// An empty board does not age.
    fn is_at_rest(&self) -> bool {
        self.population() == 0
    }

    fn command_bytes(command: &Command) -> usize {
        match command {
            // Capped at the size as tiles of bits: stored recordings were admitted by that measure.
            Command::Cells(_, pattern) => pattern
                .bytes()
                .min((pattern.tile_count() as usize).saturating_mul(size_of::<Block>())),
            _ => 0,
        }
    }

    fn growth(&self, command: &Command) -> usize {
        let in_tiles = |tiles: u64| tiles.min(most_tiles()) as usize * BYTES_PER_TILE;
        match command {
            Command::Fill(region, percent) if *percent > 0.0 => {
                // A bit for each cell in each of two layers, and tiles are 64 cells a side.
                let side = |length: i64| length as f64 + 64.0;
                (side(region.width()) * side(region.height()) / 4.0) as usize
            }
            // A board runs even a tree in tiles.
            Command::Cells(_, pattern) if self.edges() != Edges::Open => {
                in_tiles(pattern.tile_count())
            }
            Command::Edges(edges) if *edges != Edges::Open => in_tiles(self.engine.tile_count()),
            _ => Self::command_bytes(command),
        }
    }

    fn line(command: &Command) -> Arc<dyn Display + Send + Sync> {
        let Command::Cells(at, pattern) = command else { return Arc::new(command.to_string()) };
        Arc::new(cells_line(*at, Pattern::clone(pattern)))
    }

    fn line_bytes(command: &Command) -> usize {
        match command {
            Command::Cells(_, pattern) => cells_line_bytes(pattern),
            _ => 0,
        }
    }

    fn parcel(command: &Command) -> Option<Parcel<Command>> {
        let Command::Cells(at, pattern) = command else { return None };
        let (at, pattern) = (*at, Pattern::clone(pattern));
        Some(Box::new(move || Command::Cells(at, Rc::new(pattern))))
    }

    fn title(&self) -> Option<String> {
        let soup = self.is_random.then_some("Random cells");
        self.name().map(Comment::text).or(soup).map(str::to_owned)
    }

    /// Clones share their comments, so those do not count.
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.engine.bytes() + self.watch.bytes() + self.plot.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::model::{EngineKind, Instructions};

    #[test]
    fn another_thread_can_have_a_world_or_make_a_commands_line() {
        let mut life = Life::new(0);
        let command = Life::parse("cells", &mut Words::new("1 2 b2o$o!")).unwrap();
        life.apply(&command).unwrap();
        let line = Life::line(&command);
        let seen = std::thread::spawn(move || (life.population(), line.to_string()));
        assert_eq!(seen.join().unwrap(), (3, "cells 1 2 b2o$o!".to_owned()));
    }

    #[test]
    fn tiles_and_trees_show_the_squares_that_hold_a_live_cell() {
        const COLUMNS: usize = 70;
        const ROWS: usize = 40;
        let mut life = Life::new(3);
        let specks = Region::sized(Cell { x: -700, y: -300 }, 900, 500);
        for command in [Command::Edges(Edges::Open), Command::Fill(specks, 0.3)] {
            life.apply(&command).unwrap();
        }
        let tree = life.cells();
        let askew = tree.centered_at(Cell { x: 5, y: 1 }).unwrap();
        for shift in 0..14 {
            let origin = Cell { x: -66 << shift, y: -9 << shift };
            let mut expected = [0; 2 * ROWS];
            for cell in tree.tiles().flat_map(|(key, block)| block.cells(key)) {
                let (x, y) = ((cell.x - origin.x) >> shift, (cell.y - origin.y) >> shift);
                if (0..COLUMNS as i64).contains(&x) && (0..ROWS as i64).contains(&y) {
                    expected[(2 * y + x / 64) as usize] |= 1 << (x % 64);
                }
            }
            assert_ne!(expected, [0; 2 * ROWS]);
            // The squares of `askew` straddle the view's, which is exact only for squares smaller
            // than a leaf.
            let all: [&dyn LiveCells; 3] = [&life, &tree, &askew];
            for cells in &all[..if shift < 4 { 3 } else { 2 }] {
                let mut bits = [0; 2 * ROWS];
                cells.sample(origin, shift, COLUMNS, ROWS, &mut bits);
                assert_eq!(bits, expected, "shift {shift}");
            }
        }
    }

    #[test]
    fn every_vector_path_gives_the_same_days() {
        let size = Size { width: 150, height: 131 };
        let rules = ["Life", "Day & Night", "Maze", "B37/S2-i34q", "B2/S34H"];
        for (rule, edges) in rules.into_iter().flat_map(|rule| Edges::ALL.map(|e| (rule, e))) {
            let rule = rule.parse().unwrap();
            let mut start = Life::new(5);
            let setup = [Command::Size(size), Command::Edges(edges), Command::Rule(rule)];
            for command in setup.into_iter().chain([Command::Fill(size.centered(), 40.0)]) {
                start.apply(&command).unwrap();
            }
            let cells_with = |instructions: Instructions, engine: EngineKind| {
                let mut life = start.clone();
                tune(&mut life, Tuning { instructions, forced: Some(engine), ..Tuning::default() });
                while life.days() < 43 {
                    life.leap(43 - life.days()).unwrap();
                }
                life.bounds().map(|bounds| (bounds, life.extract(bounds), life.population()))
            };
            let with_both_engines =
                |it| [EngineKind::Tiles, EngineKind::HashLife].map(|engine| cells_with(it, engine));
            let paths = Instructions::available().into_iter();
            let results: Vec<_> = paths.flat_map(with_both_engines).collect();
            assert!(results[0].is_some() && results.iter().all(|result| *result == results[0]));
        }
    }
}
