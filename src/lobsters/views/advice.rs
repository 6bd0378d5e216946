//! The line of notes, which says what a click will do, and the buttons that lie over the tank.

use super::layout::TankLayout;
use crate::Moment;
use crate::gfx::Color;
use crate::lobsters::action::{Action, Tool};
use crate::lobsters::model::{State, Tank};
use crate::lobsters::state::{SceneState, rounded};
use crate::lobsters::tanks;
use crate::ui::{Button, Label, Ui, theme};

pub fn draw(
    state: &SceneState,
    layout: &TankLayout,
    moment: &Moment<'_, Tank>,
    ui: &mut Ui<'_, Action>,
) {
    let (tank, camera) = (moment.model, state.camera(moment));
    if state.views.is_tank_hidden || !moment.has_bars {
        return;
    }
    let pointed = state.pointer(moment).map(|pos| rounded(camera.point(pos)));
    let selected = state.selection(tank).map(|object| rounded(object.location));
    let facts = [
        pointed.map(|point| format!("x {}  y {}", point.x, point.y)),
        selected.map(|point| format!("now at {}, {}", point.x, point.y)),
        (moment.seed != 0).then(|| format!("seed {}", moment.seed)),
    ];
    let facts = facts.each_ref().map(|fact| fact.as_deref().unwrap_or_default());
    let (color, text) = advice(state, moment);
    ui.notes(layout.bars.notes, Label::CAPTION.colored(color), &text, &facts);

    let mut line = layout.tank.inset(ui.px(theme::PAD)).cut_top(ui.px(theme::ROW));
    let lagoon = Button::new("Visit the lagoon", Action::Tank(tanks::LAGOON)).primary(true);
    for (applies, width, button) in [
        (camera != state.whole_tank(moment), 56, Button::new("Fit", Action::Fit)),
        (selected.is_some(), 100, Button::new("Deselect", Action::Deselect).hinted("Esc")),
        (selected.is_none() && tank.has_stopped() && moment.tick > 0, 140, lagoon),
    ] {
        if applies {
            ui.button(line.cut_right(ui.px(width)), button);
            line.cut_right(ui.px(theme::GAP));
        }
    }
}

fn advice(state: &SceneState, moment: &Moment<'_, Tank>) -> (Color, String) {
    let (tank, camera) = (moment.model, state.camera(moment));
    if let Some(press) = state.press
        && press.is_drag
        && let Some(object) = tank.object(press.key)
    {
        return (theme::WARNING, format!("Let go to put {} here. Esc cancels", object.id));
    }
    let click = if state.cursor.is_some() { "Press Enter" } else { "Click" };
    match (state.tool, state.selection(tank)) {
        (Tool::Add(kind), _) => {
            (theme::WARNING, format!("{click} to add: {}. Esc stops", kind.name.replace('_', " ")))
        }
        (Tool::Remove, _) => (theme::WARNING, format!("{click} on what to remove. Esc stops")),
        (_, Some(object)) if !object.is_agent() => {
            (theme::INFO, format!("Drag {}, or press M, to move it. Del removes it", object.id))
        }
        (_, Some(object)) if object.state == Some(State::Asleep) => {
            (theme::DIM, format!("{} will not wake again", object.id))
        }
        (_, Some(object)) => (theme::INFO, format!("{click} on the sea bed to send {}", object.id)),
        _ if tank.is_empty() => (theme::ACCENT, "An empty tank. Choose something to add".into()),
        _ if tank.is_lagoon() => {
            (theme::DIM, format!("{click} to drop food, or on a lobster to select it"))
        }
        _ if tank.has_stopped() && moment.tick > 0 => {
            (theme::ACCENT, format!("Everyone has stopped. {click} on a lobster to send it"))
        }
        _ if camera != camera.close_enough(moment.scale) => {
            (theme::DIM, "Turn the wheel to zoom in".into())
        }
        _ => (theme::DIM, format!("{click} on a lobster to select it")),
    }
}
