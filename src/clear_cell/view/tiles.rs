//! The cells' pictures.

use crate::Random;
use crate::clear_cell::cell::Hue;
use crate::gfx::{DrawList, Pos, Rect, Sprite};

/// Each colour has a shape of its own, so the board reads without colour too.
pub fn sprite(hue: Hue) -> Sprite {
    match hue {
        Hue::Red => Sprite::CELL_RED,
        Hue::Green => Sprite::CELL_GREEN,
        Hue::Blue => Sprite::CELL_BLUE,
        Hue::Yellow => Sprite::CELL_YELLOW,
    }
}

/// A board that thins out towards the bottom, as one does in play.
pub fn picture(list: &mut DrawList, rect: Rect) {
    const COLUMNS: i32 = 7;
    let side = (rect.width() / COLUMNS).max(1);
    let rows = rect.height() / side;
    let first = rect.centered(side * COLUMNS, side * rows).corner() + Pos::new(side / 2, side / 2);
    let mut random = Random::new(11);
    for row in 0..rows {
        for column in 0..COLUMNS {
            let hue = Hue::ALL[random.below(4) as usize];
            if random.below(rows as u32) as i32 + 1 >= row {
                list.sprite(first + Pos::new(column * side, row * side), sprite(hue).fitted(side));
            }
        }
    }
}
