//! Draws the game: the board in the middle, and the score and buttons around it.

mod board;
mod cards;
mod dialogs;
mod panel;

use super::action::Action;
use super::board::Hue;
use super::model::Game;
use super::view_state::ViewState;
use crate::gfx::{DrawList, Pos, Rect};
use crate::ui::Ui;
use crate::{Moment, Random};

pub use cards::result_actions;

const RULE: &str = "A click clears a cell, and the cells of its colour that touch it. \
    Empty whole rows to keep them off the bottom.";

pub fn draw(state: &ViewState, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    board::draw(state, moment, ui);
    if !moment.is_bare {
        cards::draw(state, moment, ui);
        panel::draw(moment, ui);
        dialogs::draw(moment, ui);
    }
}

/// A board that thins out towards the bottom, as one does in play.
pub fn draw_launcher_picture(list: &mut DrawList, rect: Rect) {
    const COLUMNS: i32 = 7;
    let side = (rect.width() / COLUMNS).max(1);
    let rows = rect.height() / side;
    let first = rect.centered(side * COLUMNS, side * rows).corner() + Pos::new(side / 2, side / 2);
    let mut random = Random::new(11);
    for row in 0..rows {
        for column in 0..COLUMNS {
            let hue = Hue::ALL[random.below(4) as usize];
            if random.below(rows as u32) as i32 + 1 >= row {
                list.sprite(
                    first + Pos::new(column * side, row * side),
                    board::sprite(hue).fitted(side),
                );
            }
        }
    }
}
