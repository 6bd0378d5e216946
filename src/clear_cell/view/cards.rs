//! What lies on the board: the rule before a game, a notice during a pause, and the result.

use crate::Moment;
use crate::clear_cell::action::Action;
use crate::clear_cell::geometry::Geometry;
use crate::clear_cell::model::Game;
use crate::clear_cell::view_state::{PlayState, ViewState};
use crate::gfx::{Layer, Rect};
use crate::ui::{Button, Label, Ui, counted, theme};

const RULE: &str = "A click clears a cell, and the cells of its colour that touch it. \
    Empty whole rows to keep them off the bottom.";

/// One paragraph of a card.
struct Text<'a>(Label, &'a str);

pub fn draw(state: &ViewState, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let (game, stage) = (moment.model, moment.layout().stage);
    let mode = game.settings().mode;
    let (body, prompt) = (Label::BODY.centered(), Label::BODY.colored(theme::ACCENT).centered());
    let (title, note) = (Label::TITLE.centered(), Label::CAPTION.centered());
    ui.list.set_layer(Layer::Interface);
    match PlayState::of(moment) {
        _ if moment.dialog.is_some() => {}
        PlayState::Waiting => {
            let texts = [
                Text(title, mode.title()),
                Text(note, mode.description()),
                Text(body, RULE),
                Text(prompt, "Click or press a key to start"),
            ];
            draw_card(ui, stage, &texts);
        }
        PlayState::Hidden => {
            let texts = [
                Text(title, "Paused"),
                Text(prompt, "Click or press Space to go on"),
                Text(note, "A step shows the board, but keeps this game off the best scores."),
            ];
            draw_card(ui, stage, &texts);
        }
        // A puzzle has nothing to wait for, so its rule lies beneath the cells until the first click.
        PlayState::Playing if !mode.is_timed() && game.score() == 0 && !moment.is_replay => {
            let Geometry { board, side, .. } = Geometry::new(moment);
            let mut free = stage;
            free.cut_top(board.top() - stage.top() + side * game.board().depth() as i32);
            draw_card(
                ui,
                free,
                &[Text(body, RULE), Text(prompt, "Every few clicks, a row enters")],
            );
        }
        PlayState::Playing => {}
        PlayState::Ended => draw_result(state, moment, ui),
    }
}

/// Draws nothing where `area` is too low for it.
fn draw_card(ui: &mut Ui<'_, Action>, area: Rect, texts: &[Text<'_>]) {
    let (margin, gap) = (2 * ui.px(theme::PAD + theme::GAP), ui.px(theme::PAD));
    let width = ui.px(284).min(area.width() - 2 * gap);
    let heights = texts.iter().map(|it| ui.paragraph_height(width - margin, it.0, it.1) + gap);
    let height = heights.sum::<i32>() - gap + margin;
    if height <= area.height() {
        let mut room = ui.card(area.centered(width, height), theme::LINE);
        for &Text(label, text) in texts {
            ui.paragraph(&mut room, label, text);
            room.cut_top(gap);
        }
    }
}

fn draw_result(state: &ViewState, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let game = moment.model;
    ui.list.fill(Geometry::new(moment).board, theme::WELL.faded(150));
    let (verdict, color) = match moment.scores.place {
        Some(0) => ("A new best score!".to_owned(), theme::ACCENT),
        Some(place) => (format!("Number {} on the list", place + 1), theme::ACCENT),
        None if moment.is_replay => ("End of the replay".to_owned(), theme::DIM),
        None if moment.is_assisted => ("Assisted, so not on the list".to_owned(), theme::WARNING),
        None => (format!("{} dealt", counted(game.rows_dealt(), "row")), theme::DIM),
    };
    let mut room = ui.card(moment.layout().stage.centered(ui.px(252), ui.px(140)), theme::LINE);
    let lines = [
        match game.is_over() {
            true => Text(Label::BODY.colored(theme::DANGER), "Game over"),
            false => Text(Label::BODY.colored(theme::DIM), "Finished"),
        },
        Text(Label::TITLE, &counted(game.score(), "point")),
        Text(Label::BODY.colored(color), &verdict),
    ];
    for Text(label, text) in lines {
        ui.label(room.cut_top(ui.px(27)), label.centered(), text);
    }
    let is_enabled = moment.now >= state.buttons_enabled_at;
    if !is_enabled {
        ui.animate();
    }
    let buttons = [
        Button::new("New game", Action::NewGame).primary(true),
        Button::new("Retry", Action::Retry),
    ];
    ui.buttons(room.cut_bottom(ui.px(theme::ROW)), &buttons.map(|it| it.enabled(is_enabled)));
}
