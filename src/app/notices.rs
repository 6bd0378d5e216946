//! What the application has to tell: a short message, or how far loading has come.

use super::action::Action;
use crate::desk::Message;
use crate::gfx::Rect;
use crate::ui::{Button, Label, Ui, theme};

/// A card at the foot of `area`. Clicks go through it, so it never swallows a move.
pub fn draw_message(ui: &mut Ui<'_, Action>, area: Rect, message: &Message) {
    let margin = 2 * ui.px(theme::PAD + theme::GAP);
    let mut area = area.inset(ui.px(theme::PAD));
    area.cut_bottom(ui.px(theme::NOTES - theme::GAP));
    let width = ui.width(Label::BODY, &message.text).min(area.width().min(ui.px(640)) - margin);
    let height = ui.paragraph_height(width, Label::BODY, &message.text);
    let rect = area.cut_bottom(height + margin).centered(width + margin, height + margin);
    let mut room = ui.card(rect, if message.is_error { theme::DANGER } else { theme::ACCENT });
    ui.paragraph(&mut room, Label::BODY, &message.text);
}

pub fn draw_loading(ui: &mut Ui<'_, Action>, window: Rect, part: f64) {
    let mut room = ui.card(window.centered(ui.px(320), ui.px(112)), theme::LINE);
    ui.label(
        room.cut_top(ui.px(theme::ROW)),
        Label::TITLE,
        &format!("Loading… {:.0}%", part * 100.0),
    );
    ui.button(
        room.cut_bottom(ui.px(theme::ROW)).cut_right(ui.px(96)),
        Button::new("Cancel", Action::Close),
    );
    ui.meter(room.centered(room.width(), ui.px(6)), part, theme::ACCENT);
}
