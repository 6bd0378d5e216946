//! What can be done to a game, and the line of text that says so.

use std::fmt;

use super::board::{Hue, Size, Spot, letter};
use super::deal::Deal;
use super::settings::{Mode, PACES, PARS};
use crate::{Refusal, Words};

/// A change to a [`Game`](super::Game).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `size ROWS COLS`: resizes the board, and keeps the cells that still fit.
    Size(Size),
    /// `deal even|course`.
    Deal(Deal),
    /// `mode puzzle|rising|classic|relaxed|par`. A puzzle deals its first rows, and Par a whole board.
    Mode(Mode),
    /// `pace MS`: the time between rows, in place of the mode's own.
    Pace(u32),
    /// `set ROW COL R|G|B|Y|.`: fills or empties one cell.
    Set(Spot, Option<Hue>),
    /// `click ROW COL`: the player's move.
    Click(Spot),
    /// `finish`: ends the game with the score that it has.
    Finish,
    /// `par CLICKS`: the most clicks that win a game of Par.
    Par(usize),
}

impl Command {
    pub(super) fn parse(keyword: &str, words: &mut Words<'_>) -> Result<Self, Refusal> {
        Ok(match keyword {
            "size" => Self::Size(Size::read(words)?),
            "deal" => Self::Deal(words.choice("the deal", &Deal::ALL)?),
            "mode" => Self::Mode(words.choice("the mode", &Mode::ALL)?),
            "pace" => Self::Pace(words.integer("the pace", PACES)?),
            "set" => {
                let spot = read_spot(words)?;
                let typed = words.choice("the colour", &['R', 'G', 'B', 'Y', '.'])?;
                Self::Set(spot, Hue::ALL.into_iter().find(|&hue| letter(Some(hue)) == typed))
            }
            "click" => Self::Click(read_spot(words)?),
            "finish" => Self::Finish,
            "par" => Self::Par(words.integer("the par", PARS)?),
            _ => return Err(Refusal::unknown_command(keyword)),
        })
    }
}

fn read_spot(words: &mut Words<'_>) -> Result<Spot, Refusal> {
    let row = words.integer("the row", 0..=Size::ROWS.end() - 1)?;
    Ok(Spot { row, column: words.integer("the column", 0..=Size::COLUMNS.end() - 1)? })
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size(Size { rows, columns }) => write!(f, "size {rows} {columns}"),
            Self::Deal(deal) => write!(f, "deal {deal}"),
            Self::Mode(mode) => write!(f, "mode {mode}"),
            Self::Pace(pace) => write!(f, "pace {pace}"),
            Self::Set(Spot { row, column }, cell) => {
                write!(f, "set {row} {column} {}", letter(cell))
            }
            Self::Click(Spot { row, column }) => write!(f, "click {row} {column}"),
            Self::Finish => f.write_str("finish"),
            Self::Par(clicks) => write!(f, "par {clicks}"),
        }
    }
}
