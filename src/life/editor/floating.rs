//! The paste that floats under the pointer.

use std::rc::Rc;

use crate::gfx::Pos;
use crate::life::camera::Lens;
use crate::life::{Cell, Life, Pattern, Region, Rule};

/// A pattern that has been pasted but not yet placed.
pub struct Floating {
    pub pattern: Rc<Pattern>,
    /// The rule that its file names.
    pub rule: Option<Rule>,
}

impl Floating {
    /// Whether it can lie on the board as it is. If not, placing it removes the edges.
    pub fn fits(&self, life: &Life) -> bool {
        life.board().is_none_or(|board| {
            self.pattern.width() <= board.width() && self.pattern.height() <= board.height()
        })
    }

    /// Where it would land: centred on the pointer, but pushed onto the board.
    pub fn region(&self, pointer: Option<Pos>, lens: Lens, life: &Life) -> Region {
        let center = lens
            .cell_at(pointer.filter(|&pos| lens.rect.contains(pos)).unwrap_or(lens.rect.center()));
        let size = Cell { x: self.pattern.width(), y: self.pattern.height() };
        let wish = center - Cell { x: size.x / 2, y: size.y / 2 };
        let room = life.board().filter(|_| self.fits(life)).unwrap_or(Region::PLANE);
        let last = room.bottom_right() - size + Cell { x: 1, y: 1 };
        let at =
            Cell { x: wish.x.min(last.x).max(room.left()), y: wish.y.min(last.y).max(room.top()) };
        Region::sized(at, size.x, size.y)
    }
}
