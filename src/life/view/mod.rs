//! Draws Life: the cells in the middle, and the counters, tools and dialogs around them.

mod cells;
mod dialogs;
mod lone_cells;
mod panel;
mod status;
mod world;

use crate::gfx::{DrawList, Rect};
use crate::life::camera::Lens;
use crate::life::editor::{ABOUT, Action, CENSUS, Editor, RULES};
use crate::life::{Life, Size, launch};
use crate::ui::Ui;
use crate::{Model, Moment};

pub fn draw(editor: &Editor, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    world::draw(editor, moment, ui);
    if moment.is_bare {
        return;
    }
    let layout = ui.chrome(moment.layout());
    status::draw_header(ui, layout.header, editor, moment);
    status::draw_notes(ui, editor, moment);
    panel::draw(ui, layout.side, editor, moment.model);
    match moment.dialog {
        Some(RULES) => dialogs::draw_rules(ui, moment),
        Some(CENSUS) => dialogs::draw_census(ui, editor.survey.as_ref(), moment),
        Some(ABOUT) => dialogs::draw_about(ui, moment),
        _ => {}
    }
}

/// The launcher's picture: random cells after two weeks.
pub fn picture(list: &mut DrawList, rect: Rect) {
    let (mut life, size) = (Life::new(12), Size { width: 40, height: 40 });
    let filled = launch::soup(size).iter().try_for_each(|command| life.apply(command));
    if filled.and_then(|()| (0..14).try_for_each(|_| life.tick())).is_ok() {
        let pitch = (rect.width() / 22).max(1);
        let lens = Lens::fitting(size.centered(), rect.inset(-rect.width()), 0, pitch);
        list.fill(rect, cells::DEAD);
        cells::draw(list, Lens { rect, ..lens }, &life, cells::ALIVE);
    }
}
