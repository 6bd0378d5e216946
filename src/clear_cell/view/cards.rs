//! What lies on the board: the rule before a game, a notice during a pause, and the result.

use super::RULE;
use crate::Moment;
use crate::clear_cell::action::Action;
use crate::clear_cell::model::Game;
use crate::clear_cell::view_state::{Geometry, PlayState, ViewState};
use crate::gfx::{Color, Layer, Rect};
use crate::ui::{Button, Label, Ui, counted, theme};

pub fn draw(state: &ViewState, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let (mode, prompt) = (moment.model.settings.mode, Label::BODY.colored(theme::ACCENT));
    ui.list.set_layer(Layer::Interface);
    let texts: &[_] = match PlayState::of(moment) {
        _ if moment.dialog.is_some() => return,
        PlayState::Playing => return,
        PlayState::Ended => return draw_result(state, moment, ui),
        PlayState::Waiting => &[
            (Label::TITLE, mode.title()),
            (Label::CAPTION, mode.description()),
            (Label::BODY, RULE),
            (prompt, "Click or press a key to start"),
        ],
        PlayState::Hidden => &[
            (Label::TITLE, "Paused"),
            (prompt, "Click or press Space to go on"),
            (Label::CAPTION, "The board is hidden, so that a pause gives no time to think."),
        ],
    };
    draw_card(ui, moment.layout().stage, texts, 0);
}

/// Draws a card of paragraphs. Returns the room beneath them, which is `footer` high.
fn draw_card(ui: &mut Ui<'_, Action>, area: Rect, texts: &[(Label, &str)], footer: i32) -> Rect {
    let (margin, gap) = (2 * ui.px(theme::PAD + theme::GAP), ui.px(theme::PAD));
    let width = ui.px(284).min(area.width() - 2 * gap);
    let height = |&(label, text): &(Label, &str)| ui.paragraph_height(width - margin, label, text);
    let heights: i32 = texts.iter().map(|text| height(text) + gap).sum();
    let mut room = ui.card(area.centered(width, heights + footer + margin), theme::LINE);
    for &(label, text) in texts {
        ui.paragraph(&mut room, label.centered(), text);
        room.cut_top(gap);
    }
    room
}

/// The buttons of the result card. Enter presses the first.
pub fn result_actions(game: &Game) -> [(&'static str, Action); 2] {
    if game.is_won() {
        [("Next board", Action::NextBoard), ("Retry", Action::Retry)]
    } else if game.is_par() {
        [("Retry", Action::Retry), ("Undo", Action::TakeBack)]
    } else {
        [("New game", Action::NewGame), ("Retry", Action::Retry)]
    }
}

/// What the result is worth.
fn verdict(moment: &Moment<'_, Game>) -> (Color, String) {
    let (game, clicks) = (moment.model, moment.model.clicks());
    match (game.par(), moment.scores.place) {
        (Some(par), _) if clicks > par => (theme::WARNING, format!("{} over par", clicks - par)),
        (Some(_), _) if !game.is_won() => (theme::WARNING, "Cells are left".to_owned()),
        (Some(par), _) if clicks == par => (theme::ACCENT, "Right on par".to_owned()),
        (Some(par), _) => (theme::ACCENT, format!("{} under par!", par - clicks)),
        (_, Some(0)) => (theme::ACCENT, "A new best score!".to_owned()),
        (_, Some(place)) => (theme::ACCENT, format!("Number {} on the list", place + 1)),
        _ if moment.is_replay => (theme::DIM, "End of the replay".to_owned()),
        _ if moment.is_assisted => (theme::WARNING, "Assisted, so not on the list".to_owned()),
        _ => (theme::DIM, format!("{} dealt", counted(game.rows_dealt, "row"))),
    }
}

fn draw_result(state: &ViewState, moment: &Moment<'_, Game>, ui: &mut Ui<'_, Action>) {
    let game = moment.model;
    if game.board.depth() > 0 {
        ui.list.fill(Geometry::new(moment).board, theme::WELL.faded(150));
    }
    let (points, clicks) = (counted(game.score(), "point"), counted(game.clicks() as u64, "click"));
    let [heading, figure] = if game.is_won() {
        [(Label::TITLE.colored(theme::ACCENT), "You win!"), (Label::BODY, clicks.as_str())]
    } else if game.is_over() {
        [(Label::BODY.colored(theme::DANGER), "Game over"), (Label::TITLE, points.as_str())]
    } else {
        let figure = if game.is_par() { &clicks } else { &points };
        [(Label::BODY.colored(theme::DIM), "Finished"), (Label::TITLE, figure.as_str())]
    };
    let (color, verdict) = verdict(moment);
    let texts = [heading, figure, (Label::BODY.colored(color), &verdict)];
    let row = draw_card(ui, moment.layout().stage, &texts, ui.px(theme::ROW));

    let is_enabled = moment.now >= state.buttons_enabled_at;
    if !is_enabled {
        ui.animate();
    }
    let [first, second] =
        result_actions(game).map(|(text, action)| Button::new(text, action).enabled(is_enabled));
    ui.keyboard_group(|ui| ui.buttons(row, &[first.primary(true), second]));
}
