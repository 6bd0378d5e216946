//! A piece is a group of cells, selected or pasted, that can be moved, turned and advanced.

use std::rc::Rc;

use crate::life::{Cell, Command, Edges, Life, Pattern, Region, Rule};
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

/// Live cells, where they lie in the world, and a frame about whose middle they turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub frame: Region,
    pub cells: Pattern,
}

impl Piece {
    /// All that is alive in `frame`.
    pub fn lift(life: &Life, frame: Region) -> Result<Self, Refusal> {
        let occupied = life.bounds().and_then(|bounds| bounds.intersection(frame));
        occupied.map_or(Ok(()), |region| check_size(region, life.population()))?;
        Ok(Self { frame, cells: life.cells_in(frame) })
    }

    /// What the piece becomes under the rule of `life`. Unless `edges` are open, it is pushed back
    /// onto the board, so that no cell is lost. Only the frame's dead margin is cut off there.
    pub fn changed(&self, change: Change, life: &Life, edges: Edges) -> Result<Self, Refusal> {
        let (frame, bounds) = (self.frame, self.bounds());
        let changed = match change {
            Change::Move(step) => self.moved(step),
            Change::Turn => self.turned(),
            Change::Mirror => {
                let x = frame.left() + frame.bottom_right().x - bounds.bottom_right().x;
                Self { frame, cells: self.cells.flipped().moved(Cell { x, y: bounds.top() }) }
            }
            Change::Advance => self.advanced(life, edges)?,
        };
        let room = if edges == Edges::Open { Region::PLANE } else { life.area() };
        if !changed.fits(room) {
            refuse!("it would not fit on the board");
        }
        let pushed = changed.pushed_into(room);
        Ok(Self { frame: pushed.frame.intersection(room).unwrap_or(room), ..pushed })
    }

    /// The smallest region that holds the cells, or the frame if there are none.
    fn bounds(&self) -> Region {
        self.cells.bounds().unwrap_or(self.frame)
    }

    pub fn fits(&self, room: Region) -> bool {
        self.bounds().width() <= room.width() && self.bounds().height() <= room.height()
    }

    pub fn moved(&self, step: Cell) -> Self {
        let (first, last) = (self.frame.top_left(), self.frame.bottom_right());
        Self { frame: Region::spanning(first + step, last + step), cells: self.cells.moved(step) }
    }

    /// Moved by the shortest step that brings its cells into `room`.
    pub fn pushed_into(&self, room: Region) -> Self {
        let least = room.top_left() - self.bounds().top_left();
        let most = room.bottom_right() - self.bounds().bottom_right();
        self.moved(Cell { x: most.x.min(0).max(least.x), y: most.y.min(0).max(least.y) })
    }

    /// Halves are rounded towards zero, so that four turns end where they began.
    fn turned(&self) -> Self {
        let (frame, bounds) = (self.frame, self.bounds());
        let lean = (frame.width() - frame.height()) / 2;
        let corner = frame.top_left() + Cell { x: lean, y: -lean };
        let below = frame.bottom_right().y - bounds.bottom_right().y;
        let inset = Cell { x: below, y: bounds.left() - frame.left() };
        let cells = self.cells.rotated().moved(corner + inset);
        Self { frame: Region::sized(corner, frame.height(), frame.width()), cells }
    }

    /// The frame grows to hold what is born.
    fn advanced(&self, life: &Life, edges: Edges) -> Result<Self, Refusal> {
        check_size(self.frame, self.cells.population())?;
        let laws = [Command::Size(life.size()), Command::Edges(edges), Command::Rule(life.rule())];
        let mut alone = Life::new(0);
        laws.into_iter().chain(placing(&self.cells)).try_for_each(|it| alone.apply(&it))?;
        alone.tick()?;
        let frame = alone.bounds().map_or(self.frame, |bounds| bounds.union(self.frame));
        Ok(Self { frame, cells: alone.cells() })
    }
}

/// The command that adds `cells` where they lie, if there are any.
pub fn placing(cells: &Pattern) -> Option<Command> {
    Some(Command::Cells(cells.bounds()?.top_left(), Rc::new(cells.at_origin())))
}

pub fn check_size(region: Region, most_alive: u64) -> Result<(), Refusal> {
    if region.width().max(region.height()) > LARGEST_SIDE && most_alive > MOST_SCATTERED_CELLS {
        refuse!("that is too large to change by hand: the limit is {LARGEST_SIDE} cells a side");
    }
    Ok(())
}

/// A pattern that has been pasted but not yet placed.
pub struct Floating {
    pub pattern: Pattern,
    /// The rule that its file names.
    pub rule: Option<Rule>,
    /// How far it has been moved from where the pointer would put it.
    pub nudge: Cell,
}

impl Floating {
    /// Where the paste would land: around `aim`, but pushed onto the board if it fits there.
    pub fn piece(&self, aim: Cell, life: &Life) -> Piece {
        pushed_onto_board(&self.around(aim, life).moved(self.nudge), life)
    }

    /// Where it would land without the nudge.
    fn around(&self, aim: Cell, life: &Life) -> Piece {
        let (width, height) = (self.pattern.width(), self.pattern.height());
        let corner = aim - Cell { x: width / 2, y: height / 2 };
        let frame = Region::sized(corner, width, height);
        pushed_onto_board(&Piece { frame, cells: self.pattern.moved(corner) }, life)
    }

    pub fn change(&mut self, change: Change, aim: Cell, life: &Life) -> Result<(), Refusal> {
        let changed = self.piece(aim, life).changed(change, life, Edges::Open)?;
        let cells = pushed_onto_board(&changed, life).cells;
        if cells.is_empty() {
            refuse!("nothing of it would be left");
        }
        self.pattern = cells.at_origin();
        if matches!(change, Change::Move(_) | Change::Advance) {
            self.nudge = cells.top_left() - self.around(aim, life).frame.top_left();
        }
        Ok(())
    }
}

fn pushed_onto_board(piece: &Piece, life: &Life) -> Piece {
    piece.pushed_into(if piece.fits(life.area()) { life.area() } else { Region::PLANE })
}
