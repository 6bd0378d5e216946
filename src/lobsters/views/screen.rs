//! Draws the whole scene: the tank, the panes beneath it, and the controls around them.

use super::{advice, markers, side_panel};
use crate::Moment;
use crate::gfx::{Layer, Rect};
use crate::lobsters::action::{Action, CROWD_DIALOG, Tool};
use crate::lobsters::camera::Camera;
use crate::lobsters::model::{Point, Tank};
use crate::lobsters::state::SceneState;
use crate::ui::{Button, Ui, grouped, theme};

pub fn draw(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let (tank, now) = (moment.model, state.view_moment(moment));
    let (layout, camera) = (state.layout(moment), state.camera(moment));
    if moment.is_bare {
        return state.views.tank.draw_objects(ui, camera, now, None);
    }
    let clip = ui.list.set_clip(layout.tank);
    draw_tank(state, camera, moment, ui);
    for (pane, &rect) in state.views.panes.iter().zip(&layout.panes) {
        let Some(view) = &pane.view else { continue };
        ui.list.set_clip(clip);
        ui.list.set_layer(Layer::Background);
        ui.list.fill(rect, theme::WELL);
        ui.list.fill(Rect::new(rect.right(), rect.top(), ui.px(1), rect.height()), theme::LINE);
        ui.list.set_layer(Layer::Objects);
        ui.list.set_clip(rect);
        view.draw(ui, rect, now, tank);
    }
    ui.list.set_clip(clip);

    let header = ui.chrome(moment.layout()).header;
    draw_header(state, tank, header, ui);
    advice::draw(state, moment, ui);
    if camera != Camera::fitting(tank.home_area, camera.rect) {
        let mut line = camera.rect.inset(ui.px(theme::PAD)).cut_top(ui.px(theme::ROW));
        ui.button(line.cut_right(ui.px(56)), Button::new("Fit", Action::Fit));
    }
    side_panel::draw(state, tank, &layout, ui);
    if moment.dialog == Some(CROWD_DIALOG) {
        side_panel::draw_crowd_dialog(moment.area, ui);
    }
}

/// The objects, and the markers over them.
fn draw_tank(
    state: &SceneState,
    camera: Camera,
    moment: &Moment<'_, Tank>,
    ui: &mut Ui<'_, Action>,
) {
    let (view, tank, now) = (&state.views.tank, moment.model, state.view_moment(moment));
    let pointer = moment.pointer.filter(|&pos| camera.rect.contains(pos));
    let carried = state.carried.zip(pointer);
    let carried_key = carried.map(|(carried, _)| carried.key);
    view.draw_objects(ui, camera, now, carried_key);

    if let Some(key) = now.selected.filter(|&key| Some(key) != carried_key)
        && let Some((location, radius)) = markers::ring_object(view, ui, camera, now, key)
        && let Some(destination) = tank.object(key).and_then(|object| object.destination)
    {
        markers::draw_route(ui, camera, location, radius, destination);
    }
    if let Some((carried, pos)) = carried
        && let Some(object) = tank.object(carried.key)
    {
        let center = camera.pixel(camera.point(pos) + carried.offset);
        markers::draw_preview(ui, center, object.look, object.facing, camera.zoom);
    } else if let (Tool::Add(kind), Some(pos), None) = (state.tool, pointer, state.added_at) {
        markers::draw_preview(ui, pos, kind.look(), Point::EAST, camera.zoom);
    }
    if let Some(location) = view.sleeper_given_order().and_then(|key| view.location(key, now)) {
        markers::draw_remark(ui, camera, location, "Zzz… not now");
    }
}

fn draw_header(state: &SceneState, tank: &Tank, mut line: Rect, ui: &mut Ui<'_, Action>) {
    ui.figure(&mut line, "Lobsters", &grouped(tank.agent_count() as u64));
    let mut switches = Vec::new();
    for (index, pane) in state.views.panes.iter().enumerate() {
        let button = Button::new(pane.kind.title, Action::TogglePane(index));
        switches.push(button.chosen(pane.view.is_some()));
    }
    let row = line.cut_right(ui.px(110) * switches.len() as i32);
    ui.buttons(row.centered(row.width(), ui.px(theme::ROW)), &switches);
}
