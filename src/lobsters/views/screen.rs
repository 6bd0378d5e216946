//! Draws the whole scene: the tank, the panes beneath it, and the controls around them.

use super::{markers, side_panel};
use crate::Moment;
use crate::gfx::{Color, Layer, Rect};
use crate::lobsters::action::{Action, CROWD_DIALOG, Tool};
use crate::lobsters::model::{Point, State, Tank};
use crate::lobsters::state::{SceneState, columns, rounded};
use crate::lobsters::tanks;
use crate::ui::{Button, Label, Ui, grouped, theme};

pub fn draw(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let (tank, now) = (moment.model, state.view_moment(moment));
    let (layout, camera) = (state.layout(moment), state.camera(moment));
    if moment.is_bare {
        return state.views.tank.draw_objects(ui, camera, now);
    }
    let clip = ui.list.set_clip(layout.tank);
    if !state.views.is_tank_hidden || layout.panes.is_empty() {
        draw_tank(state, moment, ui);
    }
    let views = state.views.panes.iter().filter_map(|pane| pane.view.as_ref());
    for (view, &rect) in views.zip(&layout.panes) {
        ui.list.set_clip(rect);
        ui.list.set_layer(Layer::Background);
        ui.list.fill(rect, theme::WELL);
        ui.list.set_layer(Layer::Objects);
        view.draw(ui, rect, now, tank);
    }
    ui.list.set_clip(clip);

    let bars = ui.chrome(layout.bars);
    draw_header(state, tank, bars.header, ui);
    draw_notes(state, moment, ui);
    side_panel::draw(state, tank, bars.side, ui);
    if moment.dialog == Some(CROWD_DIALOG) {
        side_panel::draw_crowd_dialog(moment.area, ui);
    }
}

/// The objects, and the markers over them.
fn draw_tank(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let (view, tank, now) = (&state.views.tank, moment.model, state.view_moment(moment));
    let (camera, pointer) = (state.camera(moment), state.pointer(moment));
    view.draw_objects(ui, camera, now);

    if let Some(key) = now.selected.filter(|&key| Some(key) != now.dragged)
        && let Some((location, pose)) = view.location(key, now).zip(view.pose(key, camera.zoom))
    {
        let radius = markers::draw_ring(ui, camera.pixel(location), pose, theme::INFO);
        if let Some(end) = tank.object(key).and_then(|object| object.destination) {
            let inside_ring = location.distance_to(end).min(f64::from(radius) / camera.zoom);
            markers::draw_route(ui, camera, location.towards(end, inside_ring), end);
        }
    }
    if let Some((press, pos)) = state.press.zip(pointer)
        && let Some(object) = now.dragged.and_then(|key| tank.object(key))
    {
        let center = camera.pixel(camera.point(pos) + press.offset);
        markers::draw_preview(ui, center, object.look, object.facing, camera.zoom);
    } else if let (Tool::Add(kind), Some(pos), None) = (state.tool, pointer, state.added_at) {
        markers::draw_preview(ui, pos, kind.look(), Point::EAST, camera.zoom);
    }
    if let Some((key, text)) = view.remark()
        && let Some(location) = view.location(key, now)
    {
        markers::draw_remark(ui, camera, location, text);
    }
    if let Some(pos) = state.cursor {
        markers::draw_target(ui, pos, theme::TEXT);
    }
}

fn draw_header(state: &SceneState, tank: &Tank, mut line: Rect, ui: &mut Ui<'_, Action>) {
    ui.figure(&mut line, "Lobsters", &grouped(tank.agent_count() as u64));
    if let Some(latest) = tank.history.as_ref().and_then(|history| history.populations.last())
        && line.width() > ui.px(640)
    {
        ui.figure(&mut line, "Generation", &grouped(u64::from(latest.last_generation) + 1));
    }
    let (views, mut switches) = (&state.views, Vec::new());
    if views.has_pane() {
        switches.push(("Tank", Action::ToggleTank, !views.is_tank_hidden));
    }
    for (index, pane) in views.panes.iter().enumerate() {
        switches.push((pane.kind.title, Action::TogglePane(index), pane.is_attached()));
    }
    switches.push(("List", Action::ToggleList, state.shows_list));
    switches.push(("Build", Action::ToggleTools, state.shows_tools));
    let widths: Vec<i32> =
        switches.iter().map(|it| ui.width(Label::CAPTION, it.0) + ui.px(34)).collect();
    let mut row = line.centered(line.width(), ui.px(theme::ROW));
    let rects = columns(row.cut_right(widths.iter().sum::<i32>() * 3 / 2), &widths, ui.px(2));
    for ((text, action, is_on), rect) in switches.into_iter().zip(rects) {
        ui.button(rect, Button::new(text, action).switch(is_on));
    }
}

/// The line of notes, which says what a click will do, and the buttons that lie over the tank.
fn draw_notes(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let (tank, camera, layout) = (moment.model, state.camera(moment), state.layout(moment));
    if state.views.is_tank_hidden || !moment.has_bars {
        return;
    }
    let pointed = state.pointer(moment).map(|pos| rounded(camera.point(pos)));
    let selected = state.selection(tank).map(|object| rounded(object.location));
    let facts = [
        pointed.map(|point| format!("x {}  y {}", point.x, point.y)),
        selected.map(|point| format!("now at {}, {}", point.x, point.y)),
        (state.shows_tools && moment.seed != 0).then(|| format!("seed {}", moment.seed)),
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
    if let Some(object) = state.view_moment(moment).dragged.and_then(|key| tank.object(key)) {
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
