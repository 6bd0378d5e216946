//! The grid of cells, and the rule of a move. Every mode plays on it.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Refusal, Words, refuse};

/// A cell's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Hue {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Hue {
    pub(super) const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];
}

/// A cell as recordings and JSON spell it.
pub fn letter(cell: Option<Hue>) -> char {
    match cell {
        Some(Hue::Red) => 'R',
        Some(Hue::Green) => 'G',
        Some(Hue::Blue) => 'B',
        Some(Hue::Yellow) => 'Y',
        None => '.',
    }
}

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    /// How far down.
    pub row: usize,
    /// How far across.
    pub column: usize,
}

/// The size of a board, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub columns: usize,
}

impl Size {
    pub(super) const ROWS: RangeInclusive<usize> = 2..=100;
    pub(super) const COLUMNS: RangeInclusive<usize> = 1..=100;

    pub(super) fn read(words: &mut Words<'_>) -> Result<Self, Refusal> {
        let rows = words.integer("the rows", Self::ROWS)?;
        Ok(Self { rows, columns: words.integer("the columns", Self::COLUMNS)? })
    }

    pub(super) fn cell_count(self) -> usize {
        self.rows * self.columns
    }

    /// Every place on such a board, in reading order.
    fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Spot { row, column }))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// Row after row, from the top.
    cells: Vec<Option<Hue>>,
    /// Each row keeps its number as it moves, so a view can tell where it has gone.
    row_numbers: Vec<usize>,
}

impl Board {
    pub fn empty(size: Size) -> Self {
        Self { size, cells: vec![None; size.cell_count()], row_numbers: (0..size.rows).collect() }
    }

    /// A board of another size, with the cells that still fit.
    pub fn resized(&self, size: Size) -> Result<Self, Refusal> {
        if !Size::ROWS.contains(&size.rows) || !Size::COLUMNS.contains(&size.columns) {
            refuse!("a board must be from 2x1 to 100x100, not {size}");
        }
        let cells = size.spots().map(|spot| self.get(spot)).collect();
        Ok(Self { cells, ..Self::empty(size) })
    }

    /// Refuses a spot that is off the board.
    pub fn check(&self, spot: Spot) -> Result<(), Refusal> {
        if !self.contains(spot) {
            refuse!("row {}, column {} is off the {} board", spot.row, spot.column, self.size);
        }
        Ok(())
    }

    fn contains(&self, spot: Spot) -> bool {
        spot.row < self.size.rows && spot.column < self.size.columns
    }

    /// The colour at `spot`. There is none off the board.
    pub fn get(&self, spot: Spot) -> Option<Hue> {
        self.contains(spot).then(|| self.cells[spot.row * self.size.columns + spot.column])?
    }

    /// `spot` must be on the board.
    pub fn set(&mut self, spot: Spot, cell: Option<Hue>) {
        self.cells[spot.row * self.size.columns + spot.column] = cell;
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Option<Hue>> {
        self.cells.chunks(self.size.columns)
    }

    /// How many rows there are from the top to the lowest cell.
    pub fn depth(&self) -> usize {
        self.rows().rposition(is_occupied).map_or(0, |row| row + 1)
    }

    /// Every cell that has a colour, in reading order.
    pub fn filled_cells(&self) -> impl Iterator<Item = (Spot, Hue)> {
        self.size.spots().zip(&self.cells).filter_map(|(spot, cell)| Some((spot, (*cell)?)))
    }

    /// What a click at `spot` would clear: that cell, and those of its colour that touch it.
    pub fn group(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone {
        let hue = self.get(spot);
        around(spot).filter(move |&other| hue.is_some() && self.get(other) == hue)
    }

    /// Where `row` is on `other`, an earlier or later state of this board, if it has cells there.
    pub fn same_row_in(&self, other: &Self, row: usize) -> Option<usize> {
        let numbers = &other.row_numbers[..other.depth()];
        numbers.iter().position(|&number| number == self.row_numbers[row])
    }

    /// Makes a move: clears the group at `spot`, and then collapses the empty rows. Returns how
    /// many cells were cleared. A click on an empty place changes nothing.
    pub fn click(&mut self, spot: Spot) -> usize {
        let Some(hue) = self.get(spot) else { return 0 };
        let mut cleared = 0;
        for neighbour in around(spot) {
            if self.get(neighbour) == Some(hue) {
                self.set(neighbour, None);
                cleared += 1;
            }
        }
        self.collapse_empty_rows();
        cleared
    }

    /// Moves each empty row to the bottom, so that the rows beneath it move up.
    fn collapse_empty_rows(&mut self) {
        let columns = self.size.columns;
        for row in (0..self.depth()).rev() {
            if !is_occupied(&self.cells[row * columns..][..columns]) {
                self.cells[row * columns..].rotate_left(columns);
                self.row_numbers[row..].rotate_left(1);
            }
        }
    }

    /// Moves all rows down by one and fills the top row. The bottom row must be empty.
    pub fn push_row(&mut self, mut next_hue: impl FnMut() -> Hue) {
        self.cells.rotate_right(self.size.columns);
        self.cells[..self.size.columns].fill_with(|| Some(next_hue()));
        self.row_numbers.rotate_right(1);
        self.row_numbers[0] = self.row_numbers.iter().max().map_or(0, |newest| newest + 1);
    }
}

/// `spot` and its eight neighbours. Some may lie past the right or the bottom edge.
fn around(spot: Spot) -> impl Iterator<Item = Spot> + Clone {
    let near = |at: usize| at.saturating_sub(1)..at.saturating_add(2);
    near(spot.row).flat_map(move |row| near(spot.column).map(move |column| Spot { row, column }))
}

fn is_occupied(row: &[Option<Hue>]) -> bool {
    row.iter().any(Option::is_some)
}
