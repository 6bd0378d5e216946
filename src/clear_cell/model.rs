//! The board and its rules.

use std::time::Duration;

use super::cell::{Hue, Spot};
use super::command::Command;
use super::deal::Dealer;
use super::puzzle;
use super::settings::{Mode, PACES, Settings, Size};
use crate::{Model, Refusal, Words, refuse};

/// One game of Clear Cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    /// Row after row, from the top.
    cells: Vec<Option<Hue>>,
    score: u64,
    has_ended: bool,
    seed: u64,
    dealer: Dealer,
    rows_dealt: u64,
    /// A puzzle's clicks since its last row.
    clicks: usize,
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
        self.cells[self.index(spot).ok()?]
    }

    /// How many cells have been cleared.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Whether the bottom row holds a cell. The next row ends the game, unless a collapse saves it.
    pub fn is_over(&self) -> bool {
        self.rows().last().is_some_and(is_occupied)
    }

    /// Whether a row has found the board over, or the player has finished.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// How far a rising game or a puzzle has come, from 1.
    pub fn level(&self) -> Option<u64> {
        /// A rising game gains a level for so many rows' worth of cells.
        const RISING_ROWS: u64 = 5;
        match self.settings.mode {
            Mode::Puzzle => Some(puzzle::level(self.size(), self.rows_dealt)),
            Mode::Rising => Some(1 + self.score / (RISING_ROWS * self.size().columns as u64)),
            Mode::Classic | Mode::Relaxed => None,
        }
    }

    /// In a puzzle that is under way, the number of clicks after which the next row enters.
    pub fn clicks_left(&self) -> Option<usize> {
        Some(self.allowance()?.saturating_sub(self.clicks).max(1))
    }

    /// In a puzzle that is under way, the row that enters next.
    pub fn next_row(&self) -> Option<Vec<Hue>> {
        self.allowance()?;
        let mut dealer = self.dealer.clone();
        Some((0..self.size().columns).map(|_| dealer.draw(self.settings.deal)).collect())
    }

    /// In a puzzle that is under way, the clicks from one row to the next.
    pub(super) fn allowance(&self) -> Option<usize> {
        let level = self.level().filter(|_| !self.settings.mode.is_timed() && !self.has_ended)?;
        Some(puzzle::allowance(self.size(), level))
    }

    pub(super) fn rows_dealt(&self) -> u64 {
        self.rows_dealt
    }

    pub(super) fn settings(&self) -> Settings {
        self.settings
    }

    pub(super) fn rows(&self) -> std::slice::Chunks<'_, Option<Hue>> {
        self.cells.chunks(self.size().columns)
    }

    /// How many rows there are from the top to the lowest cell.
    pub(super) fn depth(&self) -> usize {
        self.rows().rposition(is_occupied).map_or(0, |row| row + 1)
    }

    /// Every cell that has a colour, in reading order.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (Spot, Hue)> {
        let columns = self.size().columns;
        let spot = move |index: usize| Spot { row: index / columns, column: index % columns };
        self.cells.iter().enumerate().filter_map(move |(index, hue)| Some((spot(index), (*hue)?)))
    }

    /// What a click at `spot` would clear: that cell, and those of its colour that touch it.
    pub(super) fn group(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        let hue = self.get(spot).filter(|_| !self.has_ended);
        let near = |at: usize| at.saturating_sub(1)..=at.saturating_add(1);
        let square = near(spot.row)
            .flat_map(move |row| near(spot.column).map(move |column| Spot { row, column }));
        square.filter(move |&other| hue.is_some() && self.get(other) == hue)
    }

    /// The rows that a click at `spot` would leave, from the top.
    pub(super) fn rows_left_by(&self, spot: Spot) -> impl Iterator<Item = usize> {
        let cleared = move |row: usize| self.group(spot).filter(|cell| cell.row == row).count();
        let rows = self.rows().enumerate();
        rows.filter(move |&(row, cells)| cells.iter().flatten().count() > cleared(row))
            .map(|(row, _)| row)
    }

    fn index(&self, Spot { row, column }: Spot) -> Result<usize, Refusal> {
        let Size { rows, columns } = self.size();
        if row >= rows || column >= columns {
            refuse!("row {row}, column {column} is off the {} board", self.size());
        }
        Ok(row * columns + column)
    }

    fn click(&mut self, spot: Spot) -> Result<(), Refusal> {
        self.index(spot)?;
        let group: Vec<Spot> = self.group(spot).collect();
        if group.is_empty() {
            return Ok(());
        }
        let columns = self.size().columns;
        for Spot { row, column } in group {
            self.cells[row * columns + column] = None;
            self.score += 1;
        }
        let mut kept: Vec<Option<Hue>> =
            self.rows().filter(|row| is_occupied(row)).flatten().copied().collect();
        kept.resize(self.cells.len(), None);
        self.cells = kept;
        self.is_untouched = false;
        self.count_click();
        Ok(())
    }

    /// A puzzle's rows enter when its clicks run out, or its board does.
    fn count_click(&mut self) {
        let Some(allowance) = self.allowance() else { return };
        self.clicks += 1;
        if self.clicks >= allowance || self.depth() == 0 {
            self.clicks = 0;
            for _ in 0..puzzle::rows_at_once(puzzle::level(self.size(), self.rows_dealt)) {
                self.deal_row();
            }
        }
    }

    /// Moves the rows down for a new one. If there is no room, the game ends.
    fn deal_row(&mut self) {
        self.has_ended |= self.is_over();
        if !self.has_ended {
            let Settings { size, deal, .. } = self.settings;
            // The bottom row is empty, so it can become the new one.
            self.cells.rotate_right(size.columns);
            self.cells[..size.columns].fill_with(|| Some(self.dealer.draw(deal)));
            self.rows_dealt += 1;
        }
    }

    /// Follows a change of settings. An untouched board is dealt afresh, so that their order does
    /// not matter.
    fn deal_first_rows(&mut self) {
        if self.is_untouched {
            *self = Self { has_ended: self.has_ended, ..Self::with(self.settings, self.seed) };
        }
        while self.allowance().is_some() && self.depth() < puzzle::first_rows(self.size()) {
            self.deal_row();
        }
    }

    fn with(settings: Settings, seed: u64) -> Self {
        Self {
            settings,
            cells: vec![None; settings.size.rows * settings.size.columns],
            score: 0,
            has_ended: false,
            seed,
            dealer: Dealer::new(seed),
            rows_dealt: 0,
            clicks: 0,
            is_untouched: true,
        }
    }

    fn resize(&mut self, size: Size) -> Result<(), Refusal> {
        if !Size::ROWS.contains(&size.rows) || !Size::COLUMNS.contains(&size.columns) {
            refuse!("a board must be from 2x1 to 100x100, not {size}");
        }
        let spot = |index: usize| Spot { row: index / size.columns, column: index % size.columns };
        self.cells = (0..size.rows * size.columns).map(|index| self.get(spot(index))).collect();
        self.settings.size = size;
        Ok(())
    }
}

fn is_occupied(row: &[Option<Hue>]) -> bool {
    row.iter().any(Option::is_some)
}

impl Model for Game {
    const NAME: &'static str = "clear-cell";

    type Command = Command;

    fn new(seed: u64) -> Self {
        Self::with(Settings::usual(Mode::Classic), seed)
    }

    fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Command, Refusal> {
        Command::parse(keyword, words)
    }

    fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        match *command {
            Command::Size(size) => self.resize(size)?,
            Command::Deal(deal) => self.settings.deal = deal,
            Command::Mode(mode) => self.settings.mode = mode,
            Command::Pace(pace) if PACES.contains(&pace) => self.settings.pace = Some(pace),
            Command::Pace(pace) => {
                refuse!("the pace must be from 1 to {}, not {pace}", PACES.end())
            }
            Command::Set(spot, cell) => {
                let index = self.index(spot)?;
                self.cells[index] = cell;
                self.is_untouched = false;
            }
            Command::Click(spot) => self.click(spot)?,
            Command::Finish => self.has_ended = true,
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
        Some(format!("{}, {} pts", self.settings().mode.title(), self.score()))
    }

    fn is_at_rest(&self) -> bool {
        self.has_ended || !self.settings.mode.is_timed()
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(self.settings.milliseconds(self.score))
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.cells.as_slice())
    }
}
