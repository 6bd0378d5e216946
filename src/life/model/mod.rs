//! Life's state and rules.

mod command;
mod comment;
mod edit;
mod engine;
mod fate;
mod geometry;
mod pattern;
mod rule;
pub(super) mod run_length;
mod sheet;
mod tile;

use std::collections::VecDeque;
use std::rc::Rc;

pub use self::command::Command;
pub use self::comment::Comment;
pub use self::engine::Instructions;
pub use self::fate::Fate;
pub use self::geometry::{Cell, Edges, MAX_COORDINATE, Region, Size};
pub use self::pattern::Pattern;
pub use self::rule::Rule;

pub(super) use self::command::MAX_DAY;
pub(super) use self::comment::Topic;
pub(super) use self::pattern::{Located, PatternBuilder};
pub(super) use self::sheet::{Run, Sheet};
pub(super) use self::tile::{Block, SIDE_SHIFT};

use self::engine::{Grid, Topology};
use self::fate::Watch;
use crate::{Model, Random, Refusal, Words};

/// How many days [`Life::populations`] goes back, today included.
const PLOTTED_DAYS: usize = 128;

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
    grid: Grid,
    size: Size,
    edges: Edges,
    rule: Rule,
    days: u64,
    random: Random,
    comments: Rc<[Comment]>,
    /// Oldest first, up to yesterday.
    earlier_populations: VecDeque<u64>,
    watch: Watch,
}

impl Life {
    /// The day counter.
    pub fn days(&self) -> u64 {
        self.days
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        self.grid.population()
    }

    /// The populations of up to 128 days, oldest first and today's last.
    pub fn populations(&self) -> impl Iterator<Item = u64> + Clone {
        self.earlier_populations.iter().copied().chain([self.population()])
    }

    /// How the world has ended up, once that has shown since the last command.
    pub fn fate(&self) -> Option<Fate> {
        self.watch.fate()
    }

    /// The rule that the next day follows.
    pub fn rule(&self) -> Rule {
        self.rule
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
        (self.edges != Edges::Open).then(|| self.grid.area())
    }

    /// Whether a cell is alive.
    pub fn get(&self, cell: Cell) -> bool {
        self.sheet().get(cell)
    }

    /// The smallest region that holds every live cell.
    pub fn bounds(&self) -> Option<Region> {
        self.grid.bounds()
    }

    /// The live cells in `region`, without the dead margin around them.
    pub fn extract(&self, region: Region) -> Pattern {
        let tiles = self.sheet().tiles_in(region);
        Pattern::from_tiles(tiles.map(|(key, block)| (key, *block & Block::mask(key, region))))
    }

    pub(super) fn sheet(&self) -> Sheet<'_> {
        self.grid.sheet()
    }

    pub(super) fn comments(&self) -> &[Comment] {
        &self.comments
    }

    /// A tick that uses these instructions, which must not change its result.
    pub(super) fn tick_with(&mut self, instructions: Instructions) -> Result<(), Refusal> {
        if self.is_at_rest() {
            return Ok(());
        }
        let population = self.population();
        self.watch.begin(&self.grid);
        let activity = self.grid.step(self.rule, instructions)?;
        self.watch.observe(&self.grid, activity);
        self.days = MAX_DAY.min(self.days + 1);
        if self.earlier_populations.len() == PLOTTED_DAYS - 1 {
            self.earlier_populations.pop_front();
        }
        self.earlier_populations.push_back(population);
        Ok(())
    }
}

impl Model for Life {
    const NAME: &'static str = "life";

    type Command = Command;

    fn new(seed: u64) -> Self {
        let (size, edges) = (Size::DEFAULT, Edges::Dead);
        Self {
            grid: Grid::new(Topology::new(size, edges)),
            size,
            edges,
            rule: Rule::LIFE,
            days: 0,
            random: Random::new(seed),
            comments: Rc::default(),
            earlier_populations: VecDeque::new(),
            watch: Watch::default(),
        }
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Command, Refusal> {
        Command::parse(keyword, words)
    }

    fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.carry_out(command)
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

    /// Clones share their comments, so those do not count.
    fn bytes(&self) -> usize {
        let populations = self.earlier_populations.len() * size_of::<u64>();
        size_of::<Self>() + self.grid.bytes() + self.watch.bytes() + populations
    }
}
