//! Turning flags and a pattern file into a scene's first commands.

use std::rc::Rc;

use super::notes::Notes;
use crate::life::model::{Cell, Command, Edges, MAX_COORDINATE, Pattern, Region, Rule, Size};
use crate::{Refusal, refuse};

/// What a pattern file holds.
#[derive(Clone, Debug)]
pub struct PatternFile {
    /// The live cells.
    pub pattern: Pattern,
    /// What was guessed, or is amiss, if the file could be read all the same. It starts in lower case.
    pub warning: Option<String>,
    /// The pattern's top left, counted from the file's own first cell.
    pub(super) offset: Cell,
    pub(crate) notes: Notes,
}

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
    fn claimed_size(&self) -> Option<Size> {
        self.notes.claimed_size.and_then(|size| Size::checked(size.x, size.y))
    }

    /// Where the pattern's top left goes, on a board or on the open plane, as in Golly.
    fn top_left(&self, board: Option<Size>) -> Cell {
        let on_board = board.map(|board| {
            let fitting = self.claimed_size().filter(|&size| board.at_least(size) == board);
            fitting.unwrap_or(board).centered().top_left()
        });
        self.notes.position.or(on_board).unwrap_or(Cell::ORIGIN) + self.offset
    }

    /// The command that places the live cells, if there are any.
    fn cells(&self, board: Option<Size>) -> Result<Option<Command>, Refusal> {
        let at @ Cell { x, y } = self.top_left(board);
        let Some(region) = self.pattern.region_at(at) else { return Ok(None) };
        if let Some(board) = board.filter(|board| !board.centered().encloses(region)) {
            Size::holding(region).ok_or_else(too_large_for_any_board)?;
            let place = format!("{}x{} at ({x}, {y})", region.width(), region.height());
            refuse!("live cells fall outside the {board} board: the pattern is {place}");
        } else if !Region::PLANE.encloses(region) {
            refuse!("a cell lies past the limit of coordinates, ±{MAX_COORDINATE}");
        }
        Ok(Some(Command::Cells(at, Rc::new(self.pattern.clone()))))
    }

    /// A board that holds the pattern, the size that the file claims, and the default board.
    fn roomy_size(&self) -> Result<Size, Refusal> {
        let least = Size::DEFAULT.at_least(self.claimed_size().unwrap_or(Size::DEFAULT));
        let is_placed = self.notes.position.is_some() || self.claimed_size().is_some();
        let needed = match self.pattern.region_at(self.top_left(Some(least))) {
            None => Some(least),
            Some(region) if is_placed => Size::holding(region),
            // The pattern starts at the board's top left, wherever that comes to be.
            Some(it) => Size::checked(self.offset.x + it.width(), self.offset.y + it.height()),
        };
        needed.map(|size| size.at_least(least)).ok_or_else(too_large_for_any_board)
    }
}

fn too_large_for_any_board() -> Refusal {
    let limit = Size::MAX_SIDE;
    Refusal::new(format_args!("live cells fall outside even the largest board, {limit} a side"))
}
