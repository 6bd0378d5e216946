//! Cells in the hand, selected or pasted, and what can be done to them.

use std::rc::Rc;

use crate::life::model::Located;
use crate::life::{Cell, Command, Edges, Life, Region};
use crate::{Model, Refusal, refuse};

/// Each change of a piece is written out in the recording, so it must be of modest size: within a
/// square of this side, or else of few cells.
const LARGEST_SIDE: i64 = 2048;
const MOST_SCATTERED_CELLS: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Move(Cell),
    /// A quarter clockwise.
    Turn,
    /// Left to right.
    Mirror,
    /// By a day, as if nothing else were alive.
    Advance,
}

/// Live cells in a frame, about whose middle they turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub frame: Region,
    pub cells: Located,
}

impl Piece {
    /// All that is alive in `frame`.
    pub fn lift(life: &Life, frame: Region) -> Result<Self, Refusal> {
        let occupied = life.bounds().and_then(|bounds| bounds.intersection(frame));
        let Some(occupied) = occupied else { return Ok(Self { frame, cells: Located::default() }) };
        check_size(occupied, life.population())?;
        Ok(Self { frame, cells: life.locate(occupied) })
    }

    /// The smallest region that holds its cells.
    pub fn bounds(&self) -> Option<Region> {
        self.cells.pattern.region_at(self.cells.top_left)
    }

    /// What it becomes under the rule of `life` and within `edges`, which it is pushed back from.
    pub fn changed(&self, change: Change, life: &Life, edges: Edges) -> Result<Self, Refusal> {
        let changed = match change {
            Change::Move(step) => self.moved(step),
            Change::Turn => self.turned(),
            Change::Mirror => self.mirrored(),
            Change::Advance => self.advanced(life, edges)?,
        };
        changed.pushed_into(life.board().filter(|_| edges != Edges::Open).unwrap_or(Region::PLANE))
    }

    fn moved(&self, step: Cell) -> Self {
        let Self { frame, cells } = self;
        Self {
            frame: Region::sized(frame.top_left() + step, frame.width(), frame.height()),
            cells: Located { pattern: cells.pattern.clone(), top_left: cells.top_left + step },
        }
    }

    /// Halves are rounded towards zero, so that four turns end where they began.
    fn turned(&self) -> Self {
        let Self { frame, cells: Located { pattern, top_left } } = self;
        let lean = (frame.width() - frame.height()) / 2;
        let corner = frame.top_left() + Cell { x: lean, y: -lean };
        let inset = *top_left - frame.top_left();
        let inset = Cell { x: frame.height() - inset.y - pattern.height(), y: inset.x };
        Self {
            frame: Region::sized(corner, frame.height(), frame.width()),
            cells: Located { pattern: pattern.rotated(), top_left: corner + inset },
        }
    }

    fn mirrored(&self) -> Self {
        let Self { frame, cells: Located { pattern, top_left } } = self;
        let x = frame.left() + frame.width() - (top_left.x - frame.left()) - pattern.width();
        let cells = Located { pattern: pattern.flipped(), top_left: Cell { x, y: top_left.y } };
        Self { frame: *frame, cells }
    }

    /// The frame grows to hold what is born.
    fn advanced(&self, life: &Life, edges: Edges) -> Result<Self, Refusal> {
        check_size(self.frame, self.cells.pattern.population())?;
        let laws = [Command::Size(life.size()), Command::Edges(edges), Command::Rule(life.rule())];
        let mut alone = world_of(laws.into_iter().chain(placing(&self.cells)))?;
        alone.tick()?;
        let frame = alone.bounds().map_or(self.frame, |bounds| bounds.union(self.frame));
        Ok(Self { frame, cells: alone.locate(frame) })
    }

    /// No cell is lost at an edge. Only the frame's dead margin is cut off there.
    fn pushed_into(&self, room: Region) -> Result<Self, Refusal> {
        let bounds = self.bounds().unwrap_or(self.frame);
        if bounds.width() > room.width() || bounds.height() > room.height() {
            refuse!("it would not fit on the board");
        }
        let pushed = self.moved(push_into(room, bounds));
        Ok(Self { frame: pushed.frame.intersection(room).unwrap_or(room), ..pushed })
    }
}

/// The shortest step that brings `region` into `room`.
pub fn push_into(room: Region, region: Region) -> Cell {
    let (least, most) =
        (room.top_left() - region.top_left(), room.bottom_right() - region.bottom_right());
    Cell { x: most.x.min(0).max(least.x), y: most.y.min(0).max(least.y) }
}

/// The command that adds `cells`, if there are any.
pub fn placing(cells: &Located) -> Option<Command> {
    let Located { pattern, top_left } = cells;
    (!pattern.is_empty()).then(|| Command::Cells(*top_left, Rc::new(pattern.clone())))
}

/// A world to work something out in.
pub fn world_of(commands: impl IntoIterator<Item = Command>) -> Result<Life, Refusal> {
    let mut life = Life::new(0);
    for command in commands {
        life.apply(&command)?;
    }
    Ok(life)
}

fn check_size(region: Region, most_alive: u64) -> Result<(), Refusal> {
    if region.width().max(region.height()) > LARGEST_SIDE && most_alive > MOST_SCATTERED_CELLS {
        refuse!("that is too large to change by hand: the limit is {LARGEST_SIDE} cells a side");
    }
    Ok(())
}
