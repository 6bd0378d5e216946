//! Asks for a tick to go to.

use crate::app::action::{Action, DialogAction};
use crate::gfx::Rect;
use crate::model::words::Words;
use crate::model::{Refusal, refuse};
use crate::timeline::MAX_TICKS;
use crate::ui::{Label, Ui, theme};

pub fn draw(ui: &mut Ui<'_, Action>, window: Rect) {
    let mut room = ui.dialog(window, 340, 104, "Go to tick");
    let mut row = room.cut_top(ui.px(theme::ROW));
    ui.submit_button(row.cut_right(ui.px(80)), "Go");
    row.cut_right(ui.px(theme::GAP));
    ui.entry(row, 0, "", Action::Dialog(DialogAction::Focus(0)));
    room.cut_top(ui.px(theme::GAP));
    ui.label(room, Label::CAPTION, "Past or future, such as 250, 10,000 or 2^20");
}

/// A whole number, perhaps with its thousands marked, or a power.
pub fn parse(text: &str) -> Result<u64, Refusal> {
    let read = |text: &str| {
        let digits = text.replace([',', '_', ' '], "");
        Words::whole(&digits, |words| words.integer("the tick", 0..=MAX_TICKS))
    };
    let Some((base, exponent)) = text.split_once('^') else { return read(text) };
    match read(base)?.checked_pow(read(exponent)?.try_into().unwrap_or(u32::MAX)) {
        Some(tick @ ..=MAX_TICKS) => Ok(tick),
        _ => refuse!("a run has at most {MAX_TICKS} ticks"),
    }
}
