//! Says what a click will do, and what to try when nothing is happening.

use crate::Moment;
use crate::gfx::{Color, Rect};
use crate::lobsters::action::{Action, Tool};
use crate::lobsters::model::{State, Tank};
use crate::lobsters::state::{SceneState, rounded};
use crate::ui::{Label, Ui, theme};

/// Advice for a tank where nothing happens. A small window shows it briefly, in the line of notes.
struct Hint {
    full: &'static str,
    brief: &'static str,
}

const EMPTY: Hint = Hint {
    full: "An empty tank. Choose something to add, and click where it goes.",
    brief: "An empty tank. Choose something to add",
};

const STOPPED: Hint = Hint {
    full: "Everyone has stopped. Click a lobster and then the sea bed, add a hungry one and some \
        kelp, or press R for the reef.",
    brief: "All have stopped. Click one, or try the reef",
};

const CARD_TEXT_WIDTH: i32 = 440;

pub fn draw(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let view = state.layout(moment).tank;
    let has_room = view.width() >= ui.px(CARD_TEXT_WIDTH + 60) && view.height() >= ui.px(240);
    let (color, text) = match hint(state, moment) {
        Some(hint) if has_room => {
            draw_card(hint.full, view, ui);
            (theme::DIM, String::new())
        }
        Some(hint) => (theme::ACCENT, hint.brief.to_owned()),
        None => advice(state, moment),
    };
    let pointed = moment.pointer.and_then(|pos| state.point_at(pos, moment));
    let pointed = pointed.map(|point| format!("x {}  y {}", point.x, point.y));
    let selected = state.selection(moment.model).map(|object| rounded(object.location));
    let selected = selected.map(|point| format!("now at {}, {}", point.x, point.y));
    let facts = [pointed, selected, Some(format!("seed {}", moment.seed))];
    let facts = facts.each_ref().map(|fact| fact.as_deref().unwrap_or_default());
    ui.notes(moment.layout().notes, Label::CAPTION.colored(color), &text, &facts);
}

fn hint(state: &SceneState, moment: &Moment<'_, Tank>) -> Option<Hint> {
    if state.tool != Tool::Order || state.selected.is_some() || state.carried.is_some() {
        None
    } else if moment.model.is_empty() {
        Some(EMPTY)
    } else {
        (moment.tick > 0 && moment.model.has_stopped()).then_some(STOPPED)
    }
}

fn advice(state: &SceneState, moment: &Moment<'_, Tank>) -> (Color, String) {
    if let Some(object) = state.carried.and_then(|carried| moment.model.object(carried.key)) {
        return (theme::WARNING, format!("Let go to put {} here. Esc cancels", object.id));
    }
    let camera = state.camera(moment);
    match (state.tool, state.selection(moment.model)) {
        (Tool::Add(kind), _) => {
            (theme::WARNING, format!("Click to add: {}. Esc stops", kind.name.replace('_', " ")))
        }
        (Tool::Remove, _) => (theme::WARNING, "Click what to remove. Esc stops".to_owned()),
        (Tool::Order, Some(object)) if !object.is_agent() => {
            (theme::INFO, format!("Drag {} to move it. Del removes it", object.id))
        }
        (Tool::Order, Some(object)) if object.state == Some(State::Asleep) => {
            (theme::DIM, format!("{} is asleep for good", object.id))
        }
        (Tool::Order, Some(object)) => {
            (theme::INFO, format!("Click the sea bed to send {}", object.id))
        }
        (Tool::Order, None) if camera != camera.close_enough(moment.scale) => {
            (theme::DIM, "Turn the wheel to zoom in".to_owned())
        }
        (Tool::Order, None) => (theme::DIM, "Click a lobster, or drag anything".to_owned()),
    }
}

fn draw_card(text: &str, view: Rect, ui: &mut Ui<'_, Action>) {
    let margin = 2 * ui.px(theme::PAD + theme::GAP);
    let width = ui.width(Label::BODY, text).min(ui.px(CARD_TEXT_WIDTH));
    let height = ui.paragraph_height(width, Label::BODY, text) + margin;
    let card = view.inset(ui.px(theme::PAD)).cut_bottom(height).centered(width + margin, height);
    let mut inside = ui.card(card, theme::LINE);
    ui.paragraph(&mut inside, Label::BODY, text);
}
