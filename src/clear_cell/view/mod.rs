//! Draws the game: the board in the middle, and the score and settings around it.

mod board;
mod panel;

use super::controller::{Action, ClearCellScene};
use super::{Game, Hue};
use crate::gfx::{DrawList, Pos, Rect, Sprite};
use crate::ui::Ui;
use crate::{Moment, Random};

pub fn draw(scene: &ClearCellScene, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    board::draw(scene, moment, ui);
    panel::draw(moment, ui);
}

/// Each colour has a shape of its own, so the board reads without colour too.
fn sprites() -> [Option<Sprite>; Hue::ALL.len()] {
    ["cellRed", "cellGreen", "cellBlue", "cellYellow"].map(Sprite::named)
}

/// A board that thins out towards the bottom, as one does in play.
pub fn picture(list: &mut DrawList, rect: Rect) {
    const COLUMNS: i32 = 7;
    let side = (rect.width() / COLUMNS).max(1);
    let rows = rect.height() / side;
    let first = rect.centered(side * COLUMNS, side * rows).corner() + Pos::new(side / 2, side / 2);
    let (sprites, mut random) = (sprites(), Random::new(11));
    for (row, column) in (0..rows).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let sprite = sprites[random.below(4) as usize];
        if let Some(sprite) = sprite.filter(|_| random.below(rows as u32) as i32 + 1 >= row) {
            list.sprite(first + Pos::new(column * side, row * side), sprite.fitted(side));
        }
    }
}
