//! The cells in the middle, and the counters, tools and dialogs around them.

use super::{about, cells, census, header, notes, panel, rules, world};
use crate::gfx::{DrawList, Rect};
use crate::life::camera::Lens;
use crate::life::editor::{ABOUT, Action, CENSUS, Editor, RULES};
use crate::life::{Cell, Command, Edges, Life, Size};
use crate::ui::Ui;
use crate::{Model, Moment};

pub fn draw(editor: &Editor, moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    world::draw(editor, moment, ui);
    if moment.is_bare {
        return;
    }
    let layout = ui.chrome(moment.layout());
    header::draw(ui, layout.header, moment);
    notes::draw(ui, editor, moment);
    panel::draw(ui, layout.side, editor, moment);
    match moment.dialog {
        Some(RULES) => rules::draw(ui, moment),
        Some(CENSUS) => census::draw(ui, editor.survey.as_ref(), moment),
        Some(ABOUT) => about::draw(ui, moment),
        _ => {}
    }
}

/// A young soup.
pub fn picture(list: &mut DrawList, rect: Rect) {
    let size = Size { width: 40, height: 40 };
    let mut life = Life::new(12);
    let setup =
        [Command::Size(size), Command::Edges(Edges::Wrap), Command::Fill(size.centered(), 35.0)];
    let grown = setup.iter().try_for_each(|command| life.apply(command));
    if grown.and_then(|()| (0..14).try_for_each(|_| life.tick())).is_ok() {
        let lens = Lens::fitting(
            size.centered(),
            rect.inset(-rect.width()),
            0,
            (rect.width() / 22).max(1),
        );
        list.fill(rect, cells::DEAD);
        cells::draw(list, Lens { rect, ..lens }, &life, Cell::ORIGIN, cells::ALIVE);
    }
}
