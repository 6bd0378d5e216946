//! The dialogs: the choice of games, a board's size and seed, and the best scores.

use crate::clear_cell::action::{Action, BOARD, GAMES, SCORES, SEED_FIELD, SIZE_FIELD};
use crate::clear_cell::daily;
use crate::clear_cell::model::Game;
use crate::clear_cell::settings::Mode;
use crate::ui::{Align, Button, Label, Rows, Ui, grouped, theme};
use crate::{Moment, Scores};

pub fn draw(moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    match moment.dialog {
        Some(GAMES) => draw_games(moment, ui),
        Some(BOARD) => draw_board(moment, ui),
        Some(SCORES) => draw_scores(moment, ui),
        _ => {}
    }
}

fn draw_games(moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let mut room = ui.dialog(moment.area, 360, 240, "Other games");
    let playing = moment.model.settings.mode;
    for mode in Mode::ALL {
        let rect = room.cut_top(ui.px(theme::ROW + theme::GAP));
        ui.list_line(rect, mode == playing, Action::Mode(mode));
        let mut line = rect.padded(ui.px(theme::PAD), 0);
        ui.label(line.cut_left(ui.px(80)), Label::BODY, mode.title());
        ui.label(line, Label::BODY.colored(theme::DIM), mode.description());
    }
    let daily = format!("Daily {playing}");
    let board = Button::new("Size and seed", Action::Type(SIZE_FIELD));
    ui.buttons(room.cut_bottom(ui.px(theme::ROW)), &[Button::new(&daily, Action::Daily), board]);
}

fn draw_board(moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let mut room = ui.dialog(moment.area, 360, 172, "Size and seed");
    ui.submit_button(room.cut_bottom(ui.px(theme::ROW)).cut_right(ui.px(140)), "New game");
    let mut rows = Rows::new(room, 2, ui.px(1));
    let fields = [
        (SIZE_FIELD, "Rows × columns", moment.model.size().to_string()),
        (SEED_FIELD, "Seed", moment.seed.to_string()),
    ];
    for (field, caption, value) in fields {
        let mut row = rows.take();
        ui.label(row.cut_left(ui.px(128)), Label::BODY.colored(theme::DIM), caption);
        ui.entry(row, field, &value, Action::Type(field));
    }
    let note = "The same size and seed always deal the same cells.";
    ui.label(rows.rest.cut_top(ui.px(20)), Label::CAPTION, note);
}

fn draw_scores(moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let (settings, Scores { best, place, .. }) = (moment.model.settings, moment.scores);
    let title = format!("Best scores: {}, {}", settings.mode.title(), settings.size);
    let mut room = ui.dialog(moment.area, 420, 340, &title);
    let note = if best.is_empty() {
        "No scores yet. Finish a game without help to set one."
    } else {
        "Click a game to watch it, or use ↑ ↓ and Enter."
    };
    ui.label(room.cut_bottom(ui.px(16)), Label::CAPTION, note);
    let line_height = room.height() / Scores::KEPT as i32;
    for (index, score) in best.iter().enumerate() {
        let rect = room.cut_top(line_height);
        ui.list_line(rect, index == place.unwrap_or(0), Action::Watch(index));
        let mut line = rect.padded(ui.px(theme::GAP), 0);
        let (caption, body) =
            (Label::CAPTION.aligned(Align::Right), Label::BODY.aligned(Align::Right));
        ui.label(line.cut_left(ui.px(20)), caption, &format!("{}.", index + 1));
        ui.label(line.cut_left(ui.px(56)), body, &grouped(score.points));
        ui.label(line.cut_right(ui.px(84)), caption, &score.age());
        let daily = daily::date(score.seed).map(|date| format!("daily {date}"));
        ui.label(line, Label::CAPTION.centered(), &daily.unwrap_or(format!("seed {}", score.seed)));
    }
}
