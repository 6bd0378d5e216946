//! One game on the list of best scores.

use crate::Score;
use crate::clear_cell::action::Action;
use crate::clear_cell::daily;
use crate::gfx::Rect;
use crate::ui::{Align, Label, Ui, grouped, theme};

pub fn draw(ui: &mut Ui<'_, Action>, rect: Rect, place: usize, score: &Score, is_chosen: bool) {
    ui.list_line(rect, is_chosen, Action::Watch(place));
    let mut line = rect.padded(ui.px(theme::GAP), 0);
    let caption = Label::CAPTION.aligned(Align::Right);
    ui.label(line.cut_left(ui.px(20)), caption, &format!("{}.", place + 1));
    ui.label(line.cut_left(ui.px(56)), Label::BODY.aligned(Align::Right), &grouped(score.points));
    ui.label(line.cut_right(ui.px(84)), caption, &score.age());
    if line.width() >= ui.px(100) {
        ui.label(line, Label::CAPTION.centered(), &daily::seed_name(score.seed));
    }
}
