//! Draws the whole scene: the tank, the panes beneath it, and the controls around them.

use super::{advice, markers, side_panel};
use crate::Moment;
use crate::gfx::{Layer, Rect};
use crate::lobsters::action::{Action, CROWD_DIALOG, Tool};
use crate::lobsters::model::{Point, Tank};
use crate::lobsters::state::SceneState;
use crate::ui::{Ui, grouped, theme};

pub fn draw(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let (tank, now) = (moment.model, state.view_moment(moment));
    let (layout, camera) = (state.layout(moment), state.camera(moment));
    if moment.is_bare {
        return state.views.tank.draw_objects(ui, camera, now, None);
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
    advice::draw(state, &layout, moment, ui);
    side_panel::draw(state, tank, bars.side, ui);
    if moment.dialog == Some(CROWD_DIALOG) {
        side_panel::draw_crowd_dialog(moment.area, ui);
    }
}

/// The objects, and the markers over them.
fn draw_tank(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let (view, tank, now) = (&state.views.tank, moment.model, state.view_moment(moment));
    let (camera, pointer) = (state.camera(moment), state.pointer(moment));
    let dragged = state.press.filter(|press| press.is_drag).zip(pointer);
    let dragged_key = dragged.map(|(dragged, _)| dragged.key);
    view.draw_objects(ui, camera, now, dragged_key);

    if let Some(key) = now.selected.filter(|&key| Some(key) != dragged_key)
        && let Some((location, pose)) = view.location(key, now).zip(view.pose(key, camera.zoom))
    {
        let radius = markers::draw_ring(ui, camera.pixel(location), pose, theme::INFO);
        if let Some(end) = tank.object(key).and_then(|object| object.destination) {
            let inside_ring = location.distance_to(end).min(f64::from(radius) / camera.zoom);
            markers::draw_route(ui, camera, location.towards(end, inside_ring), end);
        }
    }
    if let Some((dragged, pos)) = dragged
        && let Some(object) = tank.object(dragged.key)
    {
        let center = camera.pixel(camera.point(pos) + dragged.offset);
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
        switches.push(("Tank", Action::ToggleTank, Some(!views.is_tank_hidden)));
    }
    for (index, pane) in views.panes.iter().enumerate() {
        switches.push((pane.kind.title, Action::TogglePane(index), Some(pane.is_attached())));
    }
    switches.push(("List", Action::ToggleList, Some(state.shows_list)));
    switches.push(("Build", Action::ToggleTools, Some(state.shows_tools)));
    let row = line.centered(line.width(), ui.px(theme::ROW));
    side_panel::draw_fitted_buttons(ui, row, &switches);
}
