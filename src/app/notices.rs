//! What the application has to tell: a short message, or how far a long task has come.

use super::action::Action;
use crate::gfx::{Pos, Rect};
use crate::session::Message;
use crate::ui::{Button, Label, Ui, theme};

/// A card at the foot of `area`, or just above the words that are there. Clicks go through it, so it
/// never swallows a move. Rather than hide the upper half, it is a bar along the top of `window`.
pub fn draw_message(ui: &mut Ui<'_, Action>, area: Rect, window: Rect, message: &Message) {
    let margin = 2 * ui.px(theme::PAD + theme::GAP);
    let height = |width: i32| ui.paragraph_height(width, Label::BODY, &message.text) + margin;
    let middle = area.center().y;
    let pad = ui.px(theme::PAD);
    let mut area = area.inset(pad);
    area.cut_bottom(ui.px(theme::NOTES - theme::GAP));
    let width = ui.width(Label::BODY, &message.text).min(area.width().min(ui.px(640)) - margin);
    let mut rect = area.cut_bottom(height(width)).centered(width + margin, height(width));
    // Those words may be on a card of their own, and a second line may be above the first.
    while let Some(top) = ui.list.top_of_text_in(rect.inset(-pad)) {
        rect = rect.moved(Pos::new(0, top - margin / 2 - pad - rect.bottom()));
        if rect.center().y < middle {
            rect = { window }.cut_top(height(window.width() - margin));
            // A click must not reach the buttons that it hides.
            ui.cover(rect);
            break;
        }
    }
    let mut room = ui.card(rect, if message.is_error { theme::DANGER } else { theme::ACCENT });
    ui.paragraph(&mut room, Label::BODY, &message.text);
}

/// `part` is from 0 to 1, if it is known.
pub fn draw_progress(ui: &mut Ui<'_, Action>, window: Rect, task: &str, part: Option<f64>) {
    let percent = part.map_or(String::new(), |part| format!(" {:.0}%", part * 100.0));
    ui.cover(window);
    let mut room = ui.card(window.centered(ui.px(320), ui.px(112)), theme::LINE);
    ui.label(room.cut_top(ui.px(theme::ROW)), Label::TITLE, &format!("{task}…{percent}"));
    let cancel = room.cut_bottom(ui.px(theme::ROW)).cut_right(ui.px(96));
    ui.button(cancel, Button::new("Cancel", Action::Close));
    ui.meter(room.centered(room.width(), ui.px(6)), part.unwrap_or(0.0), theme::ACCENT);
}
