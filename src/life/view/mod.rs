//! Draws Life: the cells in the middle, and the counters, tools and dialogs around them.

mod dialogs;
mod panel;
mod world;

use std::sync::OnceLock;

use super::camera::Lens;
use super::controller::{Action, Dialog, LifeScene};
use super::formats::{self, CLASSICS};
use super::{Cell, Command, Edges, Life, Region};
use crate::gfx::{DrawList, Rect};
use crate::model::{Model, Refusal};
use crate::scene::Moment;
use crate::ui::Ui;

pub fn draw(scene: &LifeScene, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    world::draw(scene, moment, ui);
    panel::draw(scene, moment, ui);
    match &scene.dialog {
        Some(Dialog::Patterns(picker)) => {
            dialogs::patterns(picker, scene.picks_to_paste, moment, ui)
        }
        Some(Dialog::Rules) => dialogs::rules(moment, ui),
        None => {}
    }
}

/// A glider gun at work.
pub fn picture(list: &mut DrawList, rect: Rect) {
    static CELLS: OnceLock<Vec<Cell>> = OnceLock::new();
    let frame = Region::sized(Cell { x: -2, y: -3 }, 40, 34);
    let lens = Lens::fitting(frame, rect, 0, i32::MAX);
    list.fill(rect, world::DEAD);
    for &cell in CELLS.get_or_init(|| gun_at_work(frame).unwrap_or_default()) {
        let square = lens.rect_of(Region::spanning(cell, cell));
        let gap = i32::from(square.width() > 3);
        list.fill(
            Rect::new(square.left(), square.top(), square.width() - gap, square.height() - gap),
            world::ALIVE,
        );
    }
}

fn gun_at_work(frame: Region) -> Result<Vec<Cell>, Refusal> {
    let mut life = Life::new(0);
    life.apply(&Command::Edges(Edges::Open))?;
    for gun in CLASSICS.iter().filter(|classic| classic.name.starts_with("Gosper")) {
        life.apply(&Command::Cells(Cell::ORIGIN, formats::read(gun.rle.as_bytes())?.pattern))?;
    }
    (0..100).try_for_each(|_| life.tick())?;
    let cell =
        |index: i64| frame.top_left() + Cell { x: index % frame.width(), y: index / frame.width() };
    Ok((0..frame.width() * frame.height()).map(cell).filter(|&cell| life.get(cell)).collect())
}
