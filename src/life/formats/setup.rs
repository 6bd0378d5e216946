//! Turning flags and a pattern file into a scene's first commands.

use std::rc::Rc;

use super::file::PatternFile;
use crate::life::model::{Cell, Command, Edges, MAX_COORDINATE, Region, Rule, Size};
use crate::{Refusal, refuse};

/// What the command line asks for. Each choice overrides the file's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setup {
    /// The board's size, or on the open plane the soup's.
    pub size: Option<Size>,
    /// What lies beyond the board.
    pub edges: Option<Edges>,
    /// The rule.
    pub rule: Option<Rule>,
    /// The percentage of cells to bring to life at random.
    pub soup: Option<f64>,
}

impl Setup {
    /// The commands that make this scene from a new one.
    pub fn commands(&self, file: Option<&PatternFile>) -> Result<Vec<Command>, Refusal> {
        let board = file.and_then(|file| file.notes.board);
        let size = self.size.or(board.map(|board| board.size));
        let edges = self.edges.or(board.map(|board| board.edges));
        let edges = edges.or((file.is_some() && size.is_none()).then_some(Edges::Open));
        let is_open = edges == Some(Edges::Open);
        let size = match file {
            Some(file) if size.is_none() && !is_open => Some(file.roomy_size()?),
            _ => size,
        };
        let rule = self.rule.or(file.and_then(|file| file.notes.rule));
        let area = size.unwrap_or(Size::DEFAULT);

        let mut commands = Vec::new();
        commands.extend(size.map(Command::Size));
        commands.extend(edges.map(Command::Edges));
        if board.is_some() && self.size.is_none() && !is_open {
            commands.push(Command::KeepSize);
        }
        commands.extend(rule.map(Command::Rule));
        commands.extend(self.soup.map(|percent| Command::Fill(area.centered(), percent)));
        if let Some(file) = file {
            let notes = &file.notes;
            let comments = || Command::Comments(notes.comments.as_slice().into());
            commands.extend((!notes.comments.is_empty()).then(comments));
            commands.extend((notes.day > 0).then_some(Command::Day(notes.day)));
            commands.extend(file.cells((!is_open).then_some(area))?);
        }
        Ok(commands)
    }
}

impl PatternFile {
    /// Where the pattern's top left goes, on a board or on the open plane, as in Golly.
    fn top_left(&self, board: Option<Size>) -> Cell {
        let first_cell = self.notes.position.unwrap_or_else(|| match board {
            Some(board) => {
                let fitting = self.notes.claimed_size.filter(|&size| board.at_least(size) == board);
                fitting.unwrap_or(board).centered().top_left()
            }
            None => Cell::ORIGIN,
        });
        first_cell + self.offset
    }

    /// The command that places the live cells, if there are any.
    fn cells(&self, board: Option<Size>) -> Result<Option<Command>, Refusal> {
        let at = self.top_left(board);
        let Some(region) = self.pattern.region_at(at) else { return Ok(None) };
        match board {
            Some(board) if !board.centered().encloses(region) => match Size::holding(region) {
                Some(_) => refuse!(
                    "live cells fall outside the {board} board: the pattern is {}x{} at ({}, {})",
                    region.width(),
                    region.height(),
                    at.x,
                    at.y
                ),
                None => Err(too_large_for_any_board()),
            },
            None if !Region::PLANE.encloses(region) => {
                refuse!("a cell lies past the limit of coordinates, ±{MAX_COORDINATE}")
            }
            _ => Ok(Some(Command::Cells(at, Rc::new(self.pattern.clone())))),
        }
    }

    /// A board that holds the pattern, the size that the file claims, and the default board.
    fn roomy_size(&self) -> Result<Size, Refusal> {
        let least = Size::DEFAULT.at_least(self.notes.claimed_size.unwrap_or(Size::DEFAULT));
        let Some(region) = self.pattern.region_at(self.top_left(Some(least))) else {
            return Ok(least);
        };
        let needed = if self.notes.position.is_some() || self.notes.claimed_size.is_some() {
            Size::holding(region)
        } else {
            // The pattern starts at the board's top left, wherever that comes to be.
            let reach = self.offset + Cell { x: region.width(), y: region.height() };
            Size::checked(reach.x, reach.y)
        };
        needed.map(|size| size.at_least(least)).ok_or_else(too_large_for_any_board)
    }
}

fn too_large_for_any_board() -> Refusal {
    let limit = Size::MAX_SIDE;
    Refusal::new(format_args!("live cells fall outside even the largest board, {limit} a side"))
}
