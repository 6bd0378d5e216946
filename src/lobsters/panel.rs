//! Draws the attached views, and the controls around them.

use super::action::{Action, CROWD_DIALOG, Tool};
use super::advice;
use super::camera::Camera;
use super::model::Tank;
use super::rooms::{Rooms, tool_rows};
use super::state::{ORDER_FIELDS, SceneState};
use super::tanks::BuiltInTank;
use super::views::{MainView, attached};
use crate::Moment;
use crate::gfx::Rect;
use crate::ui::{Button, Label, Rows, Ui, grouped, theme};

pub fn draw(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    if moment.is_bare {
        return draw_bare(state, moment, ui);
    }
    let rooms = state.rooms(moment);
    draw_views(state, moment, &rooms, ui);
    let layout = ui.chrome(moment.layout());
    draw_header(state, layout.header, ui);
    advice::draw(state, moment, ui);
    if state.views.main.is_some() {
        draw_fit_button(state, moment, ui);
    }

    let tank = |tank: BuiltInTank| Button::new(tank.title(), Action::Tank(tank));
    ui.buttons(rooms.tanks, &BuiltInTank::ALL.map(tank));
    state.views.roster.draw(ui, rooms.roster, state.scroll, state.selected);
    if let Some(values) = state.order_values() {
        draw_order(&values, rooms.order, ui);
    }
    draw_tools(state, moment.model, rooms.tools, ui);
    if moment.dialog == Some(CROWD_DIALOG) {
        draw_crowd_dialog(moment.area, ui);
    }
}

fn draw_bare(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let (camera, now) = (state.camera(moment), state.view_moment(moment));
    match &state.views.main {
        Some(view) => view.draw(ui, camera, now, None),
        None => attached::<MainView>(moment.model).draw(ui, camera, now, None),
    }
}

fn draw_views(
    state: &SceneState,
    moment: &Moment<'_, Tank>,
    rooms: &Rooms,
    ui: &mut Ui<'_, Action>,
) {
    let clip = ui.list.set_clip(rooms.main);
    if let Some(view) = &state.views.main {
        draw_main_view(view, state, moment, ui);
    }
    for (pane, &rect) in state.views.panes.iter().zip(&rooms.panes) {
        ui.list.set_clip(rect);
        pane.draw(ui, rect, state.view_moment(moment));
    }
    ui.list.set_clip(clip);
    for rect in rooms.panes.iter().filter(|rect| !rect.is_empty()) {
        ui.list.fill(Rect::new(rect.right(), rect.top(), ui.px(1), rect.height()), theme::LINE);
    }
    if state.views.main.is_none() && !state.views.panes.iter().any(|pane| pane.is_attached()) {
        ui.label(moment.layout().world, Label::CAPTION.centered(), "Every view is switched off");
    }
}

fn draw_main_view(
    view: &MainView,
    state: &SceneState,
    moment: &Moment<'_, Tank>,
    ui: &mut Ui<'_, Action>,
) {
    let (camera, now) = (state.camera(moment), state.view_moment(moment));
    let carried = state.carried.and_then(|it| Some((it.key, state.drop_point(it, moment)?)));
    view.draw(ui, camera, now, carried);
    let is_carried = carried.is_some_and(|(key, _)| Some(key) == state.selected);
    if let Some(listing) = state.selection().filter(|_| !is_carried) {
        view.draw_selection(ui, camera, now, listing.destination);
    }
    if let Tool::Add(kind) = state.tool
        && let Some(pos) = moment.pointer.filter(|&pos| camera.rect.contains(pos))
        && state.carried.is_none()
        && state.added_at.is_none()
    {
        MainView::draw_newcomer(ui, camera, pos, kind.look());
    }
    if let Some(order) = state.ignored_order.as_ref().filter(|order| moment.now < order.until) {
        view.draw_remark(ui, camera, now, order.by, "Zzz… not now");
        ui.animate();
    }
}

fn draw_header(state: &SceneState, mut line: Rect, ui: &mut Ui<'_, Action>) {
    let views = &state.views;
    ui.figure(&mut line, "Lobsters", &grouped(views.roster.agent_count() as u64));
    let mut toggles =
        vec![Button::new("Tank", Action::ToggleMainView).chosen(views.main.is_some())];
    for (index, pane) in views.panes.iter().enumerate() {
        toggles
            .push(Button::new(pane.title(), Action::TogglePane(index)).chosen(pane.is_attached()));
    }
    let row = line.cut_right(ui.px(110) * toggles.len() as i32);
    ui.buttons(row.centered(row.width(), ui.px(theme::ROW)), &toggles);
}

/// It lies in the main view's corner, while that shows anything but the whole tank.
fn draw_fit_button(state: &SceneState, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let camera = state.camera(moment);
    if camera != Camera::fitting(moment.model.home_area(), camera.rect) {
        let mut line = camera.rect.inset(ui.px(theme::PAD)).cut_top(ui.px(theme::ROW));
        ui.button(line.cut_right(ui.px(56)), Button::new("Fit", Action::Fit));
    }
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

fn draw_tools(state: &SceneState, tank: &Tank, mut rect: Rect, ui: &mut Ui<'_, Action>) {
    let count = tool_rows(tank);
    if rect.height() > count as i32 * ui.px(theme::ROW + theme::GAP) {
        ui.label(rect.cut_top(ui.px(theme::NOTES)), Label::CAPTION, "Add and remove");
    }
    let mut rows = Rows::new(rect, count as i32, ui.px(1));
    let tool = |text, tool| Button::new(text, Action::Tool(tool)).chosen(state.tool == tool);
    let adders: Vec<Button<'_, Action>> =
        tank.kinds().map(|kind| tool(kind.label, Tool::Add(kind))).collect();
    for row in adders.chunks(adders.len().div_ceil(count - 1)) {
        ui.buttons(rows.take(), row);
    }
    // Each is about as wide as its word.
    let (mut row, gap) = (rows.take(), ui.px(theme::GAP));
    let width = row.width() - 2 * gap;
    ui.button(row.cut_left(width * 28 / 100), Button::new("Crowd", Action::ChooseCrowd));
    let collisions = Button::new("Collisions", Action::Collisions).chosen(tank.collisions());
    ui.button(row.cut_right(width * 38 / 100), collisions);
    if !state.views.roster.is_empty() {
        ui.button(row.padded(gap, 0), tool("Remove", Tool::Remove));
    }
}

fn draw_crowd_dialog(area: Rect, ui: &mut Ui<'_, Action>) {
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
