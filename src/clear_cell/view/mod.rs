//! Draws the game: the board in the middle, and the score and buttons around it.

mod board;
mod cards;
mod dialogs;

use super::action::{Action, GAMES, SCORES};
use super::board::Hue;
use super::model::Game;
use super::view_state::{PlayState, ViewState};
use super::{daily, ladder};
use crate::gfx::{DrawList, Pos, Rect};
use crate::ui::{Button, Label, Rows, Ui, grouped, theme};
use crate::{Moment, Random};

pub use cards::result_actions;

const RULE: &str = "A click clears a cell, and the cells of its colour that touch it. \
    Empty whole rows to keep them off the bottom.";

pub fn draw(state: &ViewState, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    board::draw(state, moment, ui);
    if !moment.is_bare {
        cards::draw(state, moment, ui);
        draw_panel(moment, ui);
        dialogs::draw(moment, ui);
    }
}

/// The figures in the header, and a few buttons.
fn draw_panel(moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let (game, layout) = (moment.model, ui.chrome(moment.layout()));
    draw_header(ui, layout.header, moment);

    let mut rows = Rows::new(layout.side, 4, ui.px(1));
    let (mut title, mode) = (rows.take(), game.settings.mode.title());
    ui.label(title.cut_left(ui.width(Label::BODY, mode) + ui.px(theme::PAD)), Label::BODY, mode);
    if let Some(date) = daily::date(game.seed) {
        ui.label(title, Label::CAPTION, &format!("daily {date}"));
    } else if let (Some(number), true) = (ladder::number(game.size()), game.is_par()) {
        ui.label(title, Label::CAPTION, &format!("board {number}"));
    }
    let scores = Button::new("Scores", Action::Toggle(SCORES));
    let second = if game.is_par() { Button::new("Retry", Action::Retry) } else { scores };
    ui.buttons(rows.take(), &[Button::new("New", Action::NewGame), second]);
    ui.button(rows.take(), Button::new("Other games", Action::Toggle(GAMES)));

    // The rest is only for a game under way. It comes last, so that nothing moves when it goes.
    if !game.has_ended() && !moment.is_replay && PlayState::of(moment) != PlayState::Waiting {
        let undo = Button::new("Undo", Action::TakeBack).primary(game.has_missed_par());
        let second = if game.is_par() { undo } else { Button::new("Finish", Action::Finish) };
        let hint = Button::new("Hint", Action::Hint);
        ui.buttons(rows.take(), &[hint, second.enabled(game.score() > 0)]);
        rows.rest.cut_top(ui.px(theme::GAP));
        ui.paragraph(&mut rows.rest, Label::BODY.colored(theme::DIM), advice(game));
    }
}

/// What a player who is new or stuck should do.
fn advice(game: &Game) -> &'static str {
    match ladder::lesson(game.size(), game.seed) {
        _ if game.has_missed_par() => "The clicks are used up. Undo some, or retry: both are free.",
        Some(lesson) if game.is_par() => lesson,
        _ if game.score() > 0 => "",
        _ if game.is_par() => "Empty the board in no more clicks than par.",
        _ => RULE,
    }
}

fn draw_header(ui: &mut Ui<'_, Action>, mut line: Rect, moment: &Moment<'_, Game>) {
    let (game, is_playing) = (moment.model, PlayState::of(moment) == PlayState::Playing);
    if game.is_par() {
        ui.figure(&mut line, "Clicks", &game.clicks().to_string());
    } else {
        ui.figure(&mut line, "Score", &grouped(game.score()));
    }
    for (caption, clicks) in [("Par", game.par()), ("Clicks to next row", game.clicks_left())] {
        if let Some(clicks) = clicks {
            ui.figure(&mut line, caption, &clicks.to_string());
        }
    }
    let is_paused = is_playing && !moment.is_running && game.settings.mode.is_timed();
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
}

/// A board that thins out towards the bottom, as one does in play.
pub fn draw_launcher_picture(list: &mut DrawList, rect: Rect) {
    const COLUMNS: i32 = 7;
    let side = (rect.width() / COLUMNS).max(1);
    let rows = rect.height() / side;
    let first = rect.centered(side * COLUMNS, side * rows).corner() + Pos::new(side / 2, side / 2);
    let mut random = Random::new(11);
    for row in 0..rows {
        for column in 0..COLUMNS {
            let hue = Hue::ALL[random.below(4) as usize];
            if random.below(rows as u32) as i32 + 1 >= row {
                let center = first + Pos::new(column * side, row * side);
                list.sprite(center, board::sprite(hue).fitted(side));
            }
        }
    }
}
