//! The board and its rules.

use std::time::Duration;

use super::cell::{Hue, Spot, letter};
use super::command::Command;
use super::deal::Dealer;
use super::settings::{PACES, Settings, Size};
use crate::{Model, Refusal, Words, refuse};

/// One game of Clear Cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    /// Row after row, from the top.
    cells: Vec<Option<Hue>>,
    score: u64,
    has_ended: bool,
    dealer: Dealer,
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

    /// Whether the bottom row holds a cell. The next tick ends the game, unless a collapse saves it.
    pub fn is_over(&self) -> bool {
        self.rows().last().is_some_and(is_occupied)
    }

    /// Whether a tick has found the board over.
    pub fn has_ended(&self) -> bool {
        self.has_ended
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

    /// The rows as JSON gives them.
    pub(super) fn letters(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().copied().map(letter).collect()).collect()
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
        Ok(())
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
        let settings = Settings::default();
        let cells = vec![None; settings.size.rows * settings.size.columns];
        Self { settings, cells, score: 0, has_ended: false, dealer: Dealer::new(seed) }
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
            }
            Command::Click(spot) => self.click(spot)?,
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Refusal> {
        self.has_ended |= self.is_over();
        if !self.has_ended {
            let Settings { size, deal, .. } = self.settings;
            // The bottom row is empty, so it can become the new one.
            self.cells.rotate_right(size.columns);
            self.cells[..size.columns].fill_with(|| Some(self.dealer.draw(deal)));
        }
        Ok(())
    }

    fn is_at_rest(&self) -> bool {
        self.has_ended
    }

    fn pace(&self) -> Duration {
        Duration::from_millis(self.settings.milliseconds(self.score))
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.cells.as_slice())
    }
}
