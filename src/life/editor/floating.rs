//! The paste that floats under the pointer.

use super::piece::{Change, Piece};
use crate::life::{Cell, Edges, Life, Pattern, Region, Rule};
use crate::{Refusal, refuse};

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
        let cells = pushed_onto_board(&changed, life).cells.located();
        if cells.pattern.is_empty() {
            refuse!("nothing of it would be left");
        }
        self.pattern = cells.pattern;
        if matches!(change, Change::Move(_) | Change::Advance) {
            self.nudge = cells.top_left - self.around(aim, life).frame.top_left();
        }
        Ok(())
    }
}

fn pushed_onto_board(piece: &Piece, life: &Life) -> Piece {
    piece.pushed_into(if piece.fits(life.area()) { life.area() } else { Region::PLANE })
}
