//! What the application has to tell: a short message, that saving fails, or how far a long task has come.

use super::action::Action;
use crate::gfx::{Color, Rect};
use crate::model::Refusal;
use crate::session::{Message, Screen};
use crate::ui::{Button, Label, Layout, Ui, theme};

/// Every message is a card in the bottom left corner, above the transport bar and clear of a
/// scene's panel. A `save_failure` stays there for as long as it lasts, below any other message.
pub fn draw_messages(
    ui: &mut Ui<'_, Action>,
    screen: &Screen,
    save_failure: Option<&Refusal>,
    message: Option<&Message>,
) {
    let mut room = Layout::new(screen.area, screen.scale).stage.inset(ui.px(theme::GAP));
    if let Some(failure) = save_failure {
        draw_card(ui, screen, &mut room, &failure.sentence(), theme::DANGER);
    }
    if let Some(Message { text, is_error, .. }) = message {
        let border = if *is_error { theme::DANGER } else { theme::ACCENT };
        draw_card(ui, screen, &mut room, text, border);
    }
}

fn draw_card(ui: &mut Ui<'_, Action>, screen: &Screen, room: &mut Rect, text: &str, border: Color) {
    let (pad, gap) = (ui.px(theme::PAD), ui.px(theme::GAP));
    let width = ui.width(Label::BODY, text).min(room.width() - 2 * pad - 2 * gap);
    let height = ui.paragraph_height(width, Label::BODY, text);
    let rect = room.cut_bottom(height + 2 * gap + gap).cut_left(width + 2 * pad + 2 * gap);
    room.cut_bottom(gap);
    // In a scene, a click goes through the card, so that a message never swallows a move.
    if screen.is_covered {
        ui.cover(rect);
    }
    ui.card(rect, border);
    ui.paragraph(&mut rect.centered(width, height), Label::BODY, text);
}

pub fn draw_confirm_quit(ui: &mut Ui<'_, Action>, window: Rect, failure: Option<&Refusal>) {
    let mut room = ui.dialog(window, 420, 170, "Your work is not saved");
    let save = Button::new("Save as…", Action::SaveAs).primary(true);
    let quit = Button::new("Quit anyway", Action::QuitAnyway);
    ui.buttons(room.cut_bottom(ui.px(theme::ROW)), &[save, quit]);
    let cause = failure.map_or("Saving works again".to_owned(), Refusal::sentence);
    ui.paragraph(&mut room, Label::BODY, &cause);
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
