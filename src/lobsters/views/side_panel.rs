//! The panel at the right: the list of objects with the fields of an order, and the building tools.

use crate::gfx::Rect;
use crate::lobsters::action::{Action, Tool};
use crate::lobsters::model::{Announcement, Tank};
use crate::lobsters::state::{ORDER_FIELDS, SceneState, columns};
use crate::lobsters::tanks;
use crate::ui::{Align, Button, Label, Rows, ScrollList, Ui, grouped, theme};

pub fn draw(state: &SceneState, tank: &Tank, mut rect: Rect, ui: &mut Ui<'_, Action>) {
    if rect.is_empty() {
        return;
    }
    let row = ui.px(theme::ROW + theme::GAP).min(rect.height() / 11);
    if state.shows_tools {
        rect = draw_tools(state, tank, rect, ui);
    }
    if state.shows_list {
        if let Some(values) = state.order_values(tank) {
            draw_order(&values, rect.cut_bottom(2 * row + ui.px(theme::NOTES)), ui);
        }
        draw_list(state, tank, rect, ui);
    }
}

fn draw_list(state: &SceneState, tank: &Tank, rect: Rect, ui: &mut Ui<'_, Action>) {
    let (keys, selected) = (tank.keys(), state.selected_key(tank));
    let selected_line = keys.iter().position(|&key| Some(key) == selected);
    let list = ScrollList::new("objects", keys.len(), ui.px(18)).showing(selected_line);
    ui.scroll_list(rect, list, |ui, index, line| {
        let Some(object) = tank.object(keys[index]) else { return };
        ui.list_line(line, selected_line == Some(index), Action::Select(keys[index]));
        draw_list_line(ui, line.padded(ui.px(theme::GAP / 2), 0), &object);
    });
}

/// The kinds stand in a column, but a long ID pushes its kind to the right as far as there is room.
fn draw_list_line(ui: &mut Ui<'_, Action>, mut line: Rect, object: &Announcement<'_>) {
    let (id, label, status) = (object.id, object.label, object.status());
    let width = |text| ui.width(Label::CAPTION, text) + ui.px(theme::GAP);
    let (status_width, column) = (width(status), line.width() - ui.px(104));
    let spare = (line.width() - status_width - width(label)).max(ui.px(40));
    let id_width = width(id).max(column).min(spare);
    ui.label(line.cut_right(status_width), Label::CAPTION.aligned(Align::Right), status);
    let id_room = line.cut_left(id_width).cut_left(id_width - ui.px(theme::GAP));
    ui.label(id_room, Label::CAPTION.colored(theme::TEXT), id);
    ui.label(line, Label::CAPTION, label);
}

fn draw_order(values: &[String; 3], mut rect: Rect, ui: &mut Ui<'_, Action>) {
    let (captions, gap) = (rect.cut_top(ui.px(theme::NOTES)), ui.px(theme::GAP));
    rect.cut_bottom(ui.px(2));
    let mut rows = Rows::new(rect, 2, ui.px(1));
    let fields = rows.take();
    for (index, caption) in ORDER_FIELDS.into_iter().enumerate() {
        let column = |rect: Rect| rect.column(index, ORDER_FIELDS.len(), gap);
        ui.label(column(captions).padded(gap, 0), Label::CAPTION, caption);
        ui.entry(column(fields), index, &values[index], Action::Type(index));
    }
    let buttons = rows.take();
    ui.submit_button(buttons.column(0, 2, gap), "Send");
    ui.button(buttons.column(1, 2, gap), Button::new("Next", Action::Cycle(1)));
}

/// Returns the room that is left.
fn draw_tools(state: &SceneState, tank: &Tank, rect: Rect, ui: &mut Ui<'_, Action>) -> Rect {
    // The rows are low enough to leave room for the list.
    let mut rows = Rows::new(rect, if state.shows_list { 11 } else { 7 }, ui.px(1));
    ui.heading(&mut rows, "Start another tank");
    let widths = tanks::ALL.map(|tank| ui.width(Label::CAPTION, tank.title) + ui.px(4));
    for (tank, rect) in tanks::ALL.into_iter().zip(columns(rows.take(), &widths, ui.px(2))) {
        ui.button(rect, Button::new(tank.title, Action::Tank(tank)));
    }
    ui.heading(&mut rows, "Add and remove");
    let tool = |text, tool| Button::new(text, Action::Tool(tool)).chosen(state.tool == tool);
    let mut buttons: Vec<_> = tank.kinds().map(|kind| tool(kind.label, Tool::Add(kind))).collect();
    buttons.push(Button::new("Crowd", Action::ChooseCrowd));
    buttons.push(tool("Remove", Tool::Remove).enabled(!tank.is_empty()));
    for row in buttons.chunks(buttons.len().div_ceil(5).max(3)) {
        ui.buttons(rows.take(), row);
    }
    ui.button(rows.take(), Button::new("Collisions", Action::Collisions).switch(tank.collisions()));
    rows.rest
}

pub fn draw_crowd_dialog(area: Rect, ui: &mut Ui<'_, Action>) {
    const SIZES: [u32; 4] = [10, 100, 1000, 10_000];
    let mut room = ui.dialog(area, 340, 112, "Add a crowd");
    let row = room.cut_bottom(ui.px(theme::ROW));
    ui.paragraph(&mut room, Label::CAPTION, "How many wanderers? The tank grows to hold them.");
    let texts = SIZES.map(|size| grouped(size.into()));
    // The first is the one that Enter takes.
    let button = |index: usize| {
        Button::new(&texts[index], Action::AddCrowd(SIZES[index])).primary(index == 0)
    };
    ui.buttons(row, &std::array::from_fn::<_, { SIZES.len() }, _>(button));
}
