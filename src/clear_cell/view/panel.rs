//! Around the board: the score, a few buttons and the best scores.

use super::dialogs::draw_score;
use crate::Moment;
use crate::clear_cell::action::{Action, GAMES, SCORES};
use crate::clear_cell::daily;
use crate::clear_cell::model::Game;
use crate::clear_cell::view_state::PlayState;
use crate::gfx::Rect;
use crate::ui::{Button, Label, Rows, Ui, grouped, theme};

pub fn draw(moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let layout = ui.chrome(moment.layout());
    draw_header(ui, layout.header, moment);

    let mut rows = Rows::new(layout.side, 5, ui.px(1));
    let mut title = rows.take();
    let mode = moment.model.settings().mode.title();
    ui.label(title.cut_left(ui.width(Label::BODY, mode)), Label::BODY, mode);
    title.cut_left(ui.px(theme::PAD));
    ui.label(title, Label::CAPTION, &daily::seed_name(moment.seed));
    ui.button(rows.take(), Button::new("New game", Action::NewGame));
    ui.button(rows.take(), Button::new("Other games", Action::Toggle(GAMES)));
    ui.button(rows.take(), Button::new("Best scores", Action::Toggle(SCORES)));

    // These buttons are not always shown. They are at the bottom, so that nothing else moves.
    let foot = rows.rest.cut_bottom(ui.px(theme::ROW));
    if matches!(PlayState::of(moment), PlayState::Playing | PlayState::Hidden) && !moment.is_replay
    {
        let finish = Button::new("Finish", Action::Finish).enabled(moment.model.score() > 0);
        ui.buttons(foot, &[Button::new("Hint", Action::Hint), finish]);
    }
    rows.rest.cut_bottom(ui.px(theme::GAP));

    let line_height = ui.px(20);
    let shown = (rows.rest.height() / line_height) as usize;
    for (place, score) in moment.scores.best.iter().enumerate().take(shown) {
        let is_this_game = moment.scores.place == Some(place);
        draw_score(ui, rows.rest.cut_top(line_height), place, score, is_this_game);
    }
}

fn draw_header(ui: &mut Ui<'_, Action>, mut line: Rect, moment: &Moment<'_, Game>) {
    let (game, is_playing) = (moment.model, PlayState::of(moment) == PlayState::Playing);
    ui.figure(&mut line, "Score", &grouped(game.score()));
    if let Some(clicks) = game.clicks_left() {
        ui.figure(&mut line, "Clicks left", &clicks.to_string());
    }
    let is_paused = is_playing && !moment.is_running && game.settings().mode.is_timed();
    let badges = [
        (moment.is_assisted, theme::WARNING, "Assisted"),
        (moment.is_replay, theme::INFO, "Replay"),
        (is_paused, theme::INFO, "Paused"),
    ];
    for (_, color, text) in badges.into_iter().filter(|&(is_shown, ..)| is_shown) {
        ui.badge(&mut line, color, text);
    }
    if game.is_over() && is_playing {
        let label = Label::TITLE.colored(theme::DANGER);
        let advice = ["Last chance: empty a row!", "Last chance!"];
        ui.label(line, label, ui.first_fitting(line.width(), label, advice));
        return;
    }
    let best = moment.scores.best.first().map(|best| best.points);
    for (caption, value) in [("Level", game.level()), ("Best", best)] {
        if let Some(value) = value
            && line.width() >= ui.px(90)
        {
            ui.figure(&mut line, caption, &grouped(value));
        }
    }
    if game.score() == 0 && is_playing && game.settings().mode.is_timed() {
        let advice = [
            "Click a cell to clear it, and its neighbours of the same colour",
            "Click cells to clear them",
        ];
        let label = Label::BODY.colored(theme::DIM);
        ui.label(line, label, ui.first_fitting(line.width(), label, advice));
    }
}
