//! The model: a world, and what has been noticed about it.

use std::fmt::Display;
use std::sync::Arc;

use super::census::Remains;
use super::command::{Command, MAX_DAY, Placement};
use super::comment::Comment;
use super::engine::Instructions;
use super::geometry::{Cell, Edges, Region, Size};
use super::pattern::{Located, Pattern};
use super::plot::{Plot, Sample};
use super::rule::Rule;
use super::sheet::Sheet;
use super::tile::Block;
use super::verdict::{Fate, Laws, Verdict, Watch};
use super::world::World;
use crate::{Model, Refusal, Words};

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
        self.world.grid.population()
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
        (self.world.edges != Edges::Open).then(|| self.world.grid.area())
    }

    /// Whether a cell is alive.
    pub fn get(&self, cell: Cell) -> bool {
        self.sheet().get(cell)
    }

    /// The smallest region that holds every live cell.
    pub fn bounds(&self) -> Option<Region> {
        self.world.grid.bounds()
    }

    /// The live cells in `region`, without the dead margin around them.
    pub fn extract(&self, region: Region) -> Pattern {
        self.locate(region).pattern
    }

    /// The live cells in `region`, and where they are.
    pub(crate) fn locate(&self, region: Region) -> Located {
        let tiles = self.sheet().tiles_in(region);
        Located::from_tiles(tiles.map(|(key, block)| (key, *block & Block::mask(key, region))))
    }

    pub(crate) fn sheet(&self) -> Sheet<'_> {
        self.world.grid.sheet()
    }

    /// Whether anything has been left to the seed.
    pub(crate) fn is_random(&self) -> bool {
        self.world.is_random
    }

    /// They last as long as any of the cells that they came with, or that came of those.
    pub(crate) fn comments(&self) -> &[Comment] {
        if self.named.is_some() && self.population() == 0 { &[] } else { &self.world.comments }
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

    /// A tick that uses these instructions, which must not change its result.
    pub(crate) fn tick_with(&mut self, instructions: Instructions) -> Result<(), Refusal> {
        if self.is_at_rest() {
            return Ok(());
        }
        let (day, population) = (self.days(), self.population());
        let World { grid, rule, size, edges, days, .. } = &mut self.world;
        let laws = || Laws::new(*rule, *size, *edges);
        self.watch.begin(grid, day, laws);
        grid.step(*rule, instructions)?;
        *days = MAX_DAY.min(day + 1);
        self.watch.observe(grid, *days, laws);
        self.plot.add(day, population);
        Ok(())
    }
}

/// A day that nothing takes note of, so that a benchmark can tell what watching costs.
pub fn tick_unwatched(life: &mut Life) -> Result<(), Refusal> {
    life.watch.skip();
    life.world.grid.step(life.world.rule, Instructions::fastest())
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
        }
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Command, Refusal> {
        Command::parse(keyword, words)
    }

    fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.edit(command)?;
        self.watch = Watch::default();
        match command {
            Command::Reset => self.plot = Plot::default(),
            Command::Day(_) => self.plot.forget_samples(),
            _ => {}
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.tick_with(Instructions::fastest())
    }

    /// An empty board does not age.
    fn is_at_rest(&self) -> bool {
        self.population() == 0
    }

    fn command_bytes(command: &Command) -> usize {
        match command {
            Command::Cells(_, pattern) => size_of_val(pattern.sheet().blocks),
            _ => 0,
        }
    }

    fn growth(&self, command: &Command) -> usize {
        match command {
            Command::Fill(region, percent) if *percent > 0.0 => {
                // A bit for each cell in each of two layers, and tiles are 64 cells a side.
                let side = |length: i64| length as f64 + 64.0;
                (side(region.width()) * side(region.height()) / 4.0) as usize
            }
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

    /// Clones share their comments, so those do not count.
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.world.grid.bytes() + self.watch.bytes() + self.plot.bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            let cells_with = |instructions: Instructions| {
                let mut life = start.clone();
                (0..40).for_each(|_| life.tick_with(instructions).unwrap());
                life.bounds().map(|bounds| (bounds, life.extract(bounds), life.population()))
            };
            let results: Vec<_> = Instructions::available().into_iter().map(cells_with).collect();
            assert!(results[0].is_some() && results.iter().all(|result| *result == results[0]));
        }
    }
}
