//! What the application has to tell: a short message, or how far a long task has come.

use super::action::Action;
use crate::gfx::Rect;
use crate::session::{Message, Screen};
use crate::ui::{Button, Label, Layout, Ui, theme};

/// Every message is a card in the bottom left corner, above the transport bar and clear of a
/// scene's panel.
pub fn draw_message(ui: &mut Ui<'_, Action>, screen: &Screen, message: &Message) {
    let (pad, gap) = (ui.px(theme::PAD), ui.px(theme::GAP));
    let mut room = Layout::new(screen.area, screen.scale).stage.inset(gap);
    let width = ui.width(Label::BODY, &message.text).min(room.width() - 2 * pad - 2 * gap);
    let height = ui.paragraph_height(width, Label::BODY, &message.text);
    let rect = room.cut_bottom(height + 2 * gap + gap).cut_left(width + 2 * pad + 2 * gap);
    // In a scene, a click goes through the card, so that a message never swallows a move.
    if screen.is_covered {
        ui.cover(rect);
    }
    ui.card(rect, if message.is_error { theme::DANGER } else { theme::ACCENT });
    ui.paragraph(&mut rect.centered(width, height), Label::BODY, &message.text);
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
