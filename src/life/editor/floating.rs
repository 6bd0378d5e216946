//! The paste that floats under the pointer.

use std::rc::Rc;

use super::piece::{Change, Piece, push_into};
use crate::life::model::Located;
use crate::life::{Cell, Edges, Life, Pattern, Region, Rule};
use crate::{Refusal, refuse};

/// A pattern that has been pasted but not yet placed.
pub struct Floating {
    pub pattern: Rc<Pattern>,
    /// The rule that its file names.
    pub rule: Option<Rule>,
    /// How far it has been moved from where the pointer would put it.
    nudge: Cell,
}

impl Floating {
    pub fn new(pattern: Pattern, rule: Option<Rule>) -> Self {
        Self { pattern: Rc::new(pattern), rule, nudge: Cell::ORIGIN }
    }

    /// Whether it can lie on the board as it is. If not, placing it removes the edges.
    pub fn fits(&self, life: &Life) -> bool {
        life.board().is_none_or(|board| {
            self.pattern.width() <= board.width() && self.pattern.height() <= board.height()
        })
    }

    /// Where it would land: around `aim`, but pushed onto the board.
    pub fn region(&self, aim: Cell, life: &Life) -> Region {
        self.pushed(self.around(aim, life) + self.nudge, life)
    }

    /// Its top left without the nudge.
    fn around(&self, aim: Cell, life: &Life) -> Cell {
        let half = Cell { x: self.pattern.width() / 2, y: self.pattern.height() / 2 };
        self.pushed(aim - half, life).top_left()
    }

    fn pushed(&self, top_left: Cell, life: &Life) -> Region {
        let at = |top_left| Region::sized(top_left, self.pattern.width(), self.pattern.height());
        let room = if self.fits(life) { life.area() } else { Region::PLANE };
        at(top_left + push_into(room, at(top_left)))
    }

    pub fn change(&mut self, change: Change, aim: Cell, life: &Life) -> Result<(), Refusal> {
        let frame = self.region(aim, life);
        let cells = Located { pattern: Pattern::clone(&self.pattern), top_left: frame.top_left() };
        let changed = Piece { frame, cells }.changed(change, life, Edges::Open)?.cells;
        if changed.pattern.is_empty() {
            refuse!("nothing of it would be left");
        }
        self.pattern = Rc::new(changed.pattern);
        if matches!(change, Change::Move(_) | Change::Advance) {
            self.nudge = self.pushed(changed.top_left, life).top_left() - self.around(aim, life);
        }
        Ok(())
    }
}
