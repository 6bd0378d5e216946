//! One game: the board, the score, and the rules by which rows enter.

use std::time::Duration;

use super::board::{Board, Hue, Size, Spot};
use super::command::Command;
use super::deal::Dealer;
use super::puzzle;
use super::settings::{Mode, PACES, PARS, Settings};
use crate::{Model, Refusal, Words, refuse};

/// One game of Clear Cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) settings: Settings,
    pub(super) board: Board,
    score: u64,
    has_ended: bool,
    pub(super) seed: u64,
    dealer: Dealer,
    pub(super) rows_dealt: u64,
    /// The most clicks that win a game of Par.
    par: Option<usize>,
    /// The clicks that cleared something.
    clicks: usize,
    /// Only a puzzle counts these.
    clicks_since_row: usize,
    /// Whether no cell has been set or cleared, and no tick has dealt a row.
    is_untouched: bool,
}

impl Game {
    /// The board's size.
    pub fn size(&self) -> Size {
        self.settings.size
    }

    /// The colour at `spot`. There is none off the board.
    pub fn get(&self, spot: Spot) -> Option<Hue> {
        self.board.get(spot)
    }

    /// How many cells have been cleared.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Whether the bottom row holds a cell. The next row ends the game, unless a collapse saves it.
    /// This never holds in Par, where no rows enter.
    pub fn is_over(&self) -> bool {
        !self.is_par() && self.board.depth() == self.size().rows
    }

    /// Whether the game has ended: a new row had no room, Par's board is empty, or the player chose
    /// to finish.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// How far a rising game or a puzzle has come, from 1.
    pub fn level(&self) -> Option<u64> {
        /// A rising game gains a level each time that this many rows' worth of cells is cleared.
        const RISING_ROWS: u64 = 5;
        match self.settings.mode {
            Mode::Puzzle => Some(puzzle::level(self.size(), self.rows_dealt)),
            Mode::Rising => Some(1 + self.score / (RISING_ROWS * self.size().columns as u64)),
            Mode::Classic | Mode::Relaxed | Mode::Par => None,
        }
    }

    /// In a puzzle that is under way, the number of clicks after which the next row enters.
    pub fn clicks_left(&self) -> Option<usize> {
        Some(self.clicks_per_row()?.saturating_sub(self.clicks_since_row).max(1))
    }

    /// In a puzzle that is under way, the row that enters next.
    pub fn next_row(&self) -> Option<Vec<Hue>> {
        self.clicks_per_row()?;
        let mut dealer = self.dealer.clone();
        Some((0..self.size().columns).map(|_| dealer.draw(self.settings.deal)).collect())
    }

    /// In Par, the most clicks that win. A recording with no `par` command has no such limit.
    pub fn par(&self) -> Option<usize> {
        if self.is_par() { self.par } else { None }
    }

    /// How many clicks have cleared something.
    pub fn clicks(&self) -> usize {
        self.clicks
    }

    /// Whether this is a game of Par whose board has been emptied within par.
    pub fn is_won(&self) -> bool {
        let is_within_par = self.par.is_none_or(|par| self.clicks <= par);
        self.is_par() && self.has_ended && self.board.depth() == 0 && is_within_par
    }

    /// Whether the clicks of Par are used up, and did not win.
    pub(super) fn has_missed_par(&self) -> bool {
        self.par().is_some_and(|par| self.clicks >= par) && !self.is_won()
    }

    pub(super) fn is_par(&self) -> bool {
        self.settings.mode == Mode::Par
    }

    /// In a puzzle that is under way, the clicks from one row to the next.
    pub(super) fn clicks_per_row(&self) -> Option<usize> {
        if self.settings.mode != Mode::Puzzle || self.has_ended {
            return None;
        }
        Some(puzzle::clicks_per_row(self.size(), self.level()?))
    }

    /// Whether a click at `spot` would clear anything.
    pub(super) fn is_move(&self, spot: Spot) -> bool {
        !self.has_ended && self.get(spot).is_some()
    }

    fn click(&mut self, spot: Spot) -> Result<(), Refusal> {
        self.board.check(spot)?;
        if self.is_move(spot) {
            self.score += self.board.click(spot) as u64;
            self.is_untouched = false;
            self.clicks += 1;
            self.has_ended |= self.is_par() && self.board.depth() == 0;
            self.count_puzzle_click();
        }
        Ok(())
    }

    /// A puzzle's next row enters when the clicks for this one are used up, or the board is empty.
    fn count_puzzle_click(&mut self) {
        let Some(clicks_per_row) = self.clicks_per_row() else { return };
        self.clicks_since_row += 1;
        if self.clicks_since_row >= clicks_per_row || self.board.depth() == 0 {
            self.clicks_since_row = 0;
            for _ in 0..puzzle::rows_at_once(puzzle::level(self.size(), self.rows_dealt)) {
                self.deal_row();
            }
        }
    }

    /// Moves the rows down for a new one. If there is no room, the game ends.
    fn deal_row(&mut self) {
        self.has_ended |= self.is_over();
        if !self.has_ended {
            self.board.push_row(|| self.dealer.draw(self.settings.deal));
            self.rows_dealt += 1;
        }
    }

    /// Runs after each change of the size, the deal or the mode. An untouched board is dealt afresh,
    /// so that the order of those commands does not matter.
    fn deal_first_rows(&mut self) {
        if self.is_untouched {
            let Self { has_ended, par, .. } = *self;
            *self = Self { has_ended, par, ..Self::dealt(self.settings, self.seed) };
        }
        while self.clicks_per_row().is_some()
            && self.board.depth() < puzzle::first_rows(self.size())
        {
            self.deal_row();
        }
    }

    /// A game before any command but its settings. Par's board is full, and any other is empty.
    pub(super) fn dealt(settings: Settings, seed: u64) -> Self {
        let mut game = Self {
            settings,
            board: Board::empty(settings.size),
            score: 0,
            has_ended: false,
            seed,
            dealer: Dealer::new(seed),
            rows_dealt: 0,
            par: None,
            clicks: 0,
            clicks_since_row: 0,
            is_untouched: true,
        };
        if game.is_par() {
            (0..settings.size.rows).for_each(|_| game.deal_row());
        }
        game
    }
}

impl Model for Game {
    const NAME: &'static str = "clear-cell";

    type Command = Command;

    fn new(seed: u64) -> Self {
        Self::dealt(Settings::default_for(Mode::Classic), seed)
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Command, Refusal> {
        Command::parse(keyword, words)
    }

    fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Size(size) => {
                self.board = self.board.resized(size)?;
                self.settings.size = size;
            }
            Command::Deal(deal) => self.settings.deal = deal,
            Command::Mode(mode) => self.settings.mode = mode,
            Command::Pace(pace) if PACES.contains(&pace) => self.settings.pace = Some(pace),
            Command::Pace(ms) => refuse!("the pace must be from 1 to {}, not {ms}", PACES.end()),
            Command::Set(spot, cell) => {
                self.board.check(spot)?;
                self.board.set(spot, cell);
                self.is_untouched = false;
            }
            Command::Click(spot) => self.click(spot)?,
            Command::Finish => self.has_ended = true,
            Command::Par(par) if PARS.contains(&par) => self.par = Some(par),
            Command::Par(par) => refuse!("the par must be from 1 to {}, not {par}", PARS.end()),
        }
        if matches!(command, Command::Size(_) | Command::Deal(_) | Command::Mode(_)) {
            self.deal_first_rows();
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        if !self.is_at_rest() {
            self.deal_row();
            self.is_untouched = false;
        }
        Ok(())
    }

    fn title(&self) -> Option<String> {
        Some(match self.settings.mode {
            Mode::Par => format!("Par, {}", self.size()),
            mode => format!("{}, {} pts", mode.title(), self.score),
        })
    }

    fn is_at_rest(&self) -> bool {
        self.has_ended || !self.settings.mode.is_timed()
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(self.settings.milliseconds(self.score))
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.size().cell_count() * size_of::<Option<Hue>>()
    }
}
