//! Around the board: the score, the game's settings and the best scores.

use crate::clear_cell::action::{Action, BOARD, SCORES, SEED};
use crate::clear_cell::model::Game;
use crate::clear_cell::settings::Mode;
use crate::gfx::Rect;
use crate::ui::{Align, Button, Label, Rows, Ui, grouped, theme};
use crate::{Moment, Score, Scores};

pub fn draw(moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let layout = ui.chrome(moment.layout());
    let (game, settings) = (moment.model, moment.model.settings());
    let best = &moment.scores.best;
    draw_header(ui, layout.header, moment, best.first());

    let mut rows = Rows::new(layout.side, 6, ui.px(1));
    ui.button(rows.take(), Button::new("New game", Action::NewGame).primary(game.has_ended()));
    let hint = Button::new("Hint", Action::Hint).enabled(!game.has_ended());
    ui.buttons(rows.take(), &[Button::new("Retry", Action::Retry), hint]);
    ui.heading(&mut rows, "Choosing starts a new game");
    let mode =
        |mode: Mode| Button::new(mode.title(), Action::Mode(mode)).chosen(mode == settings.mode);
    ui.buttons(rows.take(), &Mode::ALL.map(mode));
    let fields = [
        (BOARD, "Rows × cols", settings.size.to_string()),
        (SEED, "Seed", moment.seed.to_string()),
    ];
    for (field, caption, value) in fields {
        let mut row = rows.take();
        ui.label(row.cut_left(row.width() * 9 / 20), Label::CAPTION, caption);
        ui.entry(row, field, &value, Action::Type(field));
    }
    rows.heading();
    ui.button(rows.take(), Button::new("Best scores", Action::Scores));
    let line_height = ui.px(20);
    let shown = Scores::KEPT.min((rows.rest.height() / line_height) as usize);
    for (place, score) in best.iter().enumerate().take(shown) {
        draw_score(ui, rows.rest.cut_top(line_height), place, score, moment.scores.place);
    }

    if moment.dialog == Some(SCORES) {
        let title = format!("Best of {} {}", settings.mode, settings.size);
        let mut room = ui.dialog(moment.area, 420, 340, &title);
        let note = if best.is_empty() {
            "No scores yet. Finish a game without help to set one."
        } else {
            "Click a game to watch it, or use ↑ ↓ and Enter."
        };
        ui.label(room.cut_bottom(ui.px(16)), Label::CAPTION, note);
        let line_height = room.height() / Scores::KEPT as i32;
        for (place, score) in best.iter().enumerate().take(Scores::KEPT) {
            draw_score(
                ui,
                room.cut_top(line_height),
                place,
                score,
                moment.scores.place.or(Some(0)),
            );
        }
    }
}

fn draw_header(
    ui: &mut Ui<'_, Action>,
    mut line: Rect,
    moment: &Moment<'_, Game>,
    best: Option<&Score>,
) {
    let game = moment.model;
    ui.figure(&mut line, "Score", &grouped(game.score()));
    let is_playing = !game.has_ended();
    let badges = [
        (moment.is_assisted, theme::WARNING, "Assisted"),
        (moment.is_replay, theme::INFO, "Replay"),
        (!moment.is_running && is_playing, theme::INFO, "Paused"),
    ];
    for (_, color, text) in badges.into_iter().filter(|&(is_shown, ..)| is_shown) {
        ui.badge(&mut line, color, text);
    }
    if game.is_over() && is_playing {
        let (label, advice) = (Label::TITLE.colored(theme::DANGER), "Last chance: empty a row!");
        let fits = ui.width(label, advice) <= line.width();
        ui.label(line, label, if fits { advice } else { "Last chance!" });
    } else if game.score() == 0 && is_playing {
        let advice = [
            "Click a cell to clear it, and its neighbours of the same colour",
            "Click cells to clear them",
        ];
        let fitting = advice.into_iter().find(|text| ui.width(Label::BODY, text) <= line.width());
        ui.label(line, Label::BODY.colored(theme::DIM), fitting.unwrap_or_default());
    } else if let Some(best) = best.filter(|_| line.width() >= ui.px(110)) {
        ui.figure(&mut line, "Best", &grouped(best.points));
    }
}

fn draw_score(
    ui: &mut Ui<'_, Action>,
    rect: Rect,
    place: usize,
    score: &Score,
    chosen: Option<usize>,
) {
    ui.list_line(rect, chosen == Some(place), Action::Watch(place));
    let mut line = rect.padded(ui.px(theme::GAP), 0);
    ui.label(
        line.cut_left(ui.px(20)),
        Label::CAPTION.aligned(Align::Right),
        &format!("{}.", place + 1),
    );
    ui.label(line.cut_left(ui.px(56)), Label::BODY.aligned(Align::Right), &grouped(score.points));
    ui.label(line.cut_right(ui.px(84)), Label::CAPTION.aligned(Align::Right), &score.age());
    if line.width() >= ui.px(100) {
        ui.label(line, Label::CAPTION.centered(), &format!("seed {}", score.seed));
    }
}
