//! The model: a world, and what has been noticed about it.

use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use super::cells::Cells;
use super::census::Remains;
use super::command::{Command, MAX_DAY, Placement};
use super::comment::{Comment, Topic};
use super::engine::Grid;
use super::geometry::{Cell, Edges, Region, Size};
use super::hashlife::Fuel;
use super::pattern::{Located, Pattern};
use super::plot::{Plot, Sample};
use super::race::{Race, Tuning};
use super::rule::Rule;
use super::sheet::Sheet;
use super::tile::{BYTES_PER_TILE, MAX_TILES};
use super::verdict::{Fate, Laws, Verdict, Watch};
use super::world::World;
use crate::{Model, Parcel, Refusal, Words};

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
    world: World,
    plot: Plot,
    named: Option<NamedCells>,
    watch: Watch,
    race: Race,
}

/// Where the cells that the comments speak of lay on a day.
#[derive(Clone, Copy, Debug)]
struct NamedCells {
    region: Region,
    day: u64,
}

impl Life {
    /// The day counter.
    pub fn days(&self) -> u64 {
        self.world.days
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        self.world.cells.population()
    }

    /// The populations of up to 128 days, oldest first and today's last.
    pub fn populations(&self) -> impl Iterator<Item = u64> + Clone {
        self.plot.recent().chain([self.population()])
    }

    /// The populations of the whole run in at most 256 samples, oldest first and today's last.
    pub fn samples(&self) -> impl Iterator<Item = Sample> + Clone {
        self.plot.samples().iter().copied().chain([Sample::of(self.days(), self.population())])
    }

    /// How the world has ended up, once that has shown since the last command.
    pub fn fate(&self) -> Option<Fate> {
        self.verdict().map(|verdict| verdict.fate)
    }

    /// The fate, with the day on which it began.
    pub fn verdict(&self) -> Option<Verdict> {
        self.watch.verdict()
    }

    /// What there is to take a census of today, once there is a verdict.
    pub fn remains(&self) -> Option<Remains> {
        self.watch.finding().map(|finding| Remains::new(Arc::clone(finding), self.days()))
    }

    /// The rule that the next day follows.
    pub fn rule(&self) -> Rule {
        self.world.rule
    }

    /// What lies beyond the board.
    pub fn edges(&self) -> Edges {
        self.world.edges
    }

    /// The size of the board, or on the open plane the size that it would have.
    pub fn size(&self) -> Size {
        self.world.size
    }

    /// The cells of the board. The open plane has none.
    pub fn board(&self) -> Option<Region> {
        (self.world.edges != Edges::Open).then(|| self.world.topology().area)
    }

    /// Where cells may be: the board, or else the whole plane.
    pub(crate) fn area(&self) -> Region {
        self.world.topology().area
    }

    /// Whether a cell is alive.
    pub fn get(&self, cell: Cell) -> bool {
        self.sheet().get(cell)
    }

    /// The smallest region that holds every live cell.
    pub fn bounds(&self) -> Option<Region> {
        self.world.cells.bounds()
    }

    /// The live cells in `region`, without the dead margin around them.
    pub fn extract(&self, region: Region) -> Pattern {
        self.locate(region).pattern
    }

    /// The live cells in `region`, and where they are.
    pub(crate) fn locate(&self, region: Region) -> Located {
        self.world.cells.locate(region)
    }

    pub(crate) fn sheet(&self) -> Sheet<'_> {
        self.world.cells.sheet()
    }

    /// Whether anything has been left to the seed.
    pub(crate) fn is_random(&self) -> bool {
        self.world.is_random
    }

    /// They last as long as any of the cells that they came with, or that came of those.
    pub(crate) fn comments(&self) -> &[Comment] {
        if self.named.is_some() && self.population() == 0 { &[] } else { &self.world.comments }
    }

    pub(crate) fn name(&self) -> Option<&Comment> {
        self.comments().iter().find(|it| it.topic == Topic::Name && !it.text().is_empty())
    }

    /// Carries out a command, and drops the comments if it leaves none of their cells.
    fn edit(&mut self, command: &Command) -> Result<(), Refusal> {
        /// More cells than this are not searched at every stroke.
        const MOST_SEARCHED: u64 = 10_000;
        let today = |life: &Self| Some(NamedCells { region: life.bounds()?, day: life.days() });
        let named =
            self.named.and_then(|it| if it.day == self.days() { Some(it) } else { today(self) });
        self.world.apply(command)?;
        let is_gone = named.is_none_or(|NamedCells { region, .. }| match command {
            Command::Fill(filled, _) if filled.encloses(region) => true,
            _ => self.population() <= MOST_SEARCHED && self.extract(region).is_empty(),
        });
        let is_renamed = matches!(command, Command::Comments(_));
        if self.named.is_some() && is_gone && !is_renamed {
            self.world.comments = Arc::default();
        }
        self.named = match self.world.comments.is_empty() {
            true => None,
            false => named.filter(|_| !is_renamed).or_else(|| today(self)),
        };
        Ok(())
    }

    /// Goes one day, one jump or some periods, up to `most` days, and says how many. That is 0 if
    /// it has only got ready.
    fn advance(&mut self, most: u64, fuel: &mut Fuel) -> Result<u64, Refusal> {
        let (day, population) = (self.days(), self.population());
        let periods = self.watch.period().map_or(0, |period| most - most % period);
        if periods > 1 && self.race.work_in_tiles(&self.world.cells, periods) > WORTH_SKIPPING {
            self.note_jump(periods, population);
            return Ok(periods);
        }
        let World { cells, rule, size, edges, days, .. } = &mut self.world;
        if *edges == Edges::Open {
            self.race.choose(cells, most, self.watch.finding().is_some());
        }
        let Cells::Tiles(grid) = cells else {
            let jumped = self.race.jump(cells, *rule, most, fuel)?;
            if jumped > 0 {
                self.note_jump(jumped, population);
            }
            return Ok(jumped);
        };
        let laws = || Laws::new(*rule, *size, *edges);
        self.watch.begin(grid, day, laws);
        if let Err(refusal) = grid.step(*rule, self.race.tuning.instructions) {
            let has_hope = *edges == Edges::Open && self.race.try_tree(cells);
            return if has_hope { Ok(0) } else { Err(refusal) };
        }
        *days = MAX_DAY.min(day + 1);
        self.watch.observe(grid, *days, laws);
        self.plot.add(day, population);
        self.race.note_day(grid);
        fuel.spend(grid.cost() + WATCHING_COST);
        Ok(1)
    }

    /// Counts days that nothing has watched, which began with this population.
    fn note_jump(&mut self, jumped: u64, population: u64) {
        if jumped == 1 {
            self.plot.add(self.days(), population);
        } else {
            self.plot.add_before_jump(self.days(), population);
        }
        self.watch.skip();
        self.world.days = MAX_DAY.min(self.world.days.saturating_add(jumped));
        if self.population() == 0 {
            let World { rule, size, edges, days, .. } = self.world;
            let laws = || Laws::new(rule, size, edges);
            self.watch.observe(&Grid::new(self.world.topology()), days, laws);
        }
    }
}

/// A day in tiles that nothing takes note of, so that a benchmark can tell what watching costs.
pub fn tick_unwatched(life: &mut Life) -> Result<(), Refusal> {
    life.watch.skip();
    match &mut life.world.cells {
        Cells::Tiles(grid) => grid.step(life.world.rule, life.race.tuning.instructions),
        Cells::Tree(_) => life.tick(),
    }
}

/// Changes how the days are computed, for a test or a benchmark.
pub fn tune(life: &mut Life, tuning: Tuning) {
    life.race = Race::new(tuning);
}

impl Model for Life {
    const NAME: &'static str = "life";

    type Command = Command;

    fn new(seed: u64) -> Self {
        Self {
            world: World::new(seed),
            named: None,
            plot: Plot::default(),
            watch: Watch::default(),
            race: Race::default(),
        }
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Command, Refusal> {
        Command::parse(keyword, words)
    }

    fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.edit(command)?;
        self.watch = Watch::default();
        self.race.restart();
        match command {
            Command::Reset => self.plot = Plot::default(),
            Command::Day(_) => self.plot.forget_samples(),
            _ => {}
        }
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
        let mut fuel = Fuel::new(self.race.tuning.leap_work);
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
            Command::Cells(_, pattern) => pattern.bytes(),
            _ => 0,
        }
    }

    fn growth(&self, command: &Command) -> usize {
        let in_tiles =
            |sheet: Sheet<'_>| sheet.tile_count().min(MAX_TILES as u64) as usize * BYTES_PER_TILE;
        match command {
            Command::Fill(region, percent) if *percent > 0.0 => {
                // A bit for each cell in each of two layers, and tiles are 64 cells a side.
                let side = |length: i64| length as f64 + 64.0;
                (side(region.width()) * side(region.height()) / 4.0) as usize
            }
            // A board holds even a tree in tiles.
            Command::Cells(_, pattern) if self.edges() != Edges::Open => in_tiles(pattern.sheet()),
            Command::Edges(edges) if *edges != Edges::Open => in_tiles(self.sheet()),
            _ => Self::command_bytes(command),
        }
    }

    fn line(command: &Command) -> Arc<dyn Display + Send + Sync> {
        match command {
            Command::Cells(at, pattern) => {
                Arc::new(Placement { at: *at, pattern: Pattern::clone(pattern) })
            }
            _ => Arc::new(command.to_string()),
        }
    }

    fn line_bytes(command: &Command) -> usize {
        match command {
            Command::Cells(_, pattern) => pattern.text_bytes(),
            _ => 0,
        }
    }

    fn parcel(command: &Command) -> Option<Parcel<Command>> {
        let Command::Cells(at, pattern) = command else { return None };
        let (at, pattern) = (*at, Pattern::clone(pattern));
        Some(Box::new(move || Command::Cells(at, Rc::new(pattern))))
    }

    fn title(&self) -> Option<String> {
        let soup = self.is_random().then_some("Soup");
        self.name().map(Comment::text).or(soup).map(str::to_owned)
    }

    /// Clones share their comments, so those do not count.
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.world.cells.bytes() + self.watch.bytes() + self.plot.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::model::Instructions;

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
            let cells_with = |instructions: Instructions, is_always_tree: bool| {
                let mut life = start.clone();
                tune(&mut life, Tuning { instructions, is_always_tree, ..Tuning::default() });
                while life.days() < 43 {
                    life.leap(43 - life.days()).unwrap();
                }
                life.bounds().map(|bounds| (bounds, life.extract(bounds), life.population()))
            };
            let with_both_engines = |it| [cells_with(it, false), cells_with(it, true)];
            let paths = Instructions::available().into_iter();
            let results: Vec<_> = paths.flat_map(with_both_engines).collect();
            assert!(results[0].is_some() && results.iter().all(|result| *result == results[0]));
        }
    }
}
