//! Shares out the window among the attached views, and draws the controls around them.

use super::controller::{Action, LobsterScene, ORDER_FIELDS, Tool};
use super::model::kinds;
use super::views::{Beat, Roster, ViewName, Views};
use super::{BuiltInTank, State, Tank};
use crate::Moment;
use crate::gfx::{Layer, Rect};
use crate::ui::{Button, Label, Rows, Ui, grouped, theme};

/// Where each part goes. That of a detached view is empty.
#[derive(Default)]
pub struct Rooms {
    pub main: Rect,
    spotlight: Rect,
    summary: Rect,
    notes: Rect,
    pub roster: Rect,
    /// The side panel's rows above and below the roster.
    tanks: Rect,
    controls: Rect,
}

impl Rooms {
    pub fn new(views: &Views, moment: &Moment<'_, Tank>) -> Self {
        let (layout, px) = (moment.layout(), |length: i32| length * moment.scale);
        let (mut stage, mut rooms) =
            (layout.world, Self { notes: layout.notes, ..Self::default() });
        if views.main.is_some() {
            let has_others = views.spotlight.is_some() || views.summary.is_some();
            let strip = (stage.height() / 3).max(px(80)) + px(1);
            rooms.main = stage.cut_top(stage.height() - if has_others { strip } else { 0 });
            stage.cut_top(px(1));
        }
        if views.summary.is_some() {
            let share =
                if views.spotlight.is_some() { stage.width() * 3 / 5 } else { stage.width() };
            rooms.summary = stage.cut_right(share);
            stage.cut_right(px(1));
        }
        rooms.spotlight = stage;

        let mut side = layout.side.inset(px(theme::PAD));
        let row = px(theme::ROW + theme::GAP).min(side.height() / 10);
        rooms.tanks = side.cut_top(row).cut_top(row - px(theme::GAP));
        rooms.controls =
            side.cut_bottom(5 * row + px(theme::NOTES) + if row == px(30) { px(22) } else { 0 });
        rooms.roster = side;
        rooms
    }

    /// How many lobsters the roster shows at once.
    pub fn roster_lines(&self, scale: i32) -> usize {
        (self.roster.height() / (Roster::LINE_HEIGHT * scale)) as usize
    }
}

pub fn draw(scene: &LobsterScene, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
    let rooms = Rooms::new(&scene.views, moment);
    draw_views(scene, moment, &rooms, ui);
    let layout = ui.chrome(moment.layout());
    draw_header(scene, layout.header, ui);
    draw_notes(scene, moment, rooms.notes, ui);

    let tank = |tank: BuiltInTank| Button::new(tank.title(), Action::Tank(tank));
    let [classic, reef] = BuiltInTank::ALL.map(tank);
    ui.buttons(rooms.tanks, &[classic, reef, Button::new("Fit", Action::Fit)]);
    scene.views.roster.draw(ui, rooms.roster, scene.scroll, scene.selected, Action::Select);
    draw_controls(scene, moment, rooms.controls, ui);
}

fn draw_views(
    scene: &LobsterScene,
    moment: &Moment<'_, Tank>,
    rooms: &Rooms,
    ui: &mut Ui<'_, Action>,
) {
    let (views, beat) = (&scene.views, Beat { tick: moment.tick, tween: moment.tween });
    let mut is_moving = false;
    let clip = ui.list.set_clip(rooms.main);
    if let Some(view) = &views.main {
        let camera = scene.camera(moment);
        is_moving |= view.draw(ui, camera, beat);
        if let Some((key, listing)) = scene.selection() {
            view.draw_selection(ui, camera, beat, key, listing.destination);
        }
        if let Some(ignored_order) =
            scene.ignored_order.as_ref().filter(|ignored_order| moment.now < ignored_order.until)
        {
            view.draw_remark(ui, camera, beat, ignored_order.by, "Zzz… not now");
            ui.animate();
        }
    }
    ui.list.set_layer(Layer::Objects);
    ui.list.set_clip(rooms.spotlight);
    match &views.spotlight {
        Some(view) => is_moving |= view.draw(ui, rooms.spotlight, beat, scene.selected),
        None if views.main.is_none() => {
            ui.label(rooms.spotlight, Label::CAPTION.centered(), "No view is attached")
        }
        None => {}
    }
    ui.list.set_clip(clip);
    views.summary.iter().for_each(|view| view.draw(ui, rooms.summary));
    if is_moving && moment.is_running {
        ui.animate();
    }
}

fn draw_header(scene: &LobsterScene, mut line: Rect, ui: &mut Ui<'_, Action>) {
    let names = [
        ("Tank", ViewName::Main),
        ("Spotlight", ViewName::Spotlight),
        ("Summary", ViewName::Summary),
    ];
    let toggles = names.map(|(text, name)| {
        Button::new(text, Action::Toggle(name)).chosen(scene.views.is_attached(name))
    });
    let row = line.cut_right(ui.px(330).min(line.width() / 2));
    ui.buttons(row.centered(row.width(), ui.px(theme::ROW)), &toggles);
    ui.figure(&mut line, "Lobsters", &grouped(scene.views.roster.agents().len() as u64));
}

fn draw_notes(
    scene: &LobsterScene,
    moment: &Moment<'_, Tank>,
    rect: Rect,
    ui: &mut Ui<'_, Action>,
) {
    let (color, advice) = match (scene.tool, scene.selection()) {
        (Tool::Add(kind), _) => {
            (theme::WARNING, format!("Click to add: {}. Esc stops", kind.name.replace('_', " ")))
        }
        (Tool::Remove, _) => (theme::WARNING, "Click what to remove. Esc stops".to_owned()),
        (Tool::Order, Some((_, listing))) if listing.state == Some(State::Asleep) => {
            (theme::DIM, format!("{} is asleep for good", listing.id))
        }
        (Tool::Order, None) if scene.camera(moment).zoom < 0.1 => {
            (theme::DIM, "Turn the wheel to zoom in".to_owned())
        }
        (Tool::Order, Some((_, listing))) => {
            (theme::INFO, format!("Click the sea bed to send {}", listing.id))
        }
        (Tool::Order, None) => (theme::DIM, "Click a lobster, or press Tab".to_owned()),
    };
    let pointed = moment.pointer.and_then(|pos| scene.point_at(pos, moment));
    let place = pointed.map_or(String::new(), |point| format!("x {}  y {}", point.x, point.y));
    ui.notes(
        rect,
        Label::CAPTION.colored(color),
        &advice,
        &[&place, &format!("seed {}", moment.seed)],
    );
}

fn draw_controls(
    scene: &LobsterScene,
    moment: &Moment<'_, Tank>,
    mut rect: Rect,
    ui: &mut Ui<'_, Action>,
) {
    let (captions, gap) = (rect.cut_top(ui.px(theme::NOTES)), ui.px(theme::GAP));
    let has_heading = rect.height() > 5 * ui.px(theme::ROW + theme::GAP);
    let mut rows = Rows::new(rect, 5, ui.px(1));
    let (fields, values) = (rows.take(), scene.order_values());
    for (index, caption) in ORDER_FIELDS.into_iter().enumerate() {
        let column = |rect: Rect| rect.column(index, ORDER_FIELDS.len(), gap);
        ui.label(column(captions).padded(gap, 0), Label::CAPTION, caption);
        ui.entry(column(fields), index, &values[index], Action::Type(index));
    }
    let row = rows.take();
    ui.submit_button(row.column(0, 2, gap), "Send");
    ui.button(row.column(1, 2, gap), Button::new("Next", Action::Cycle(1)));

    if has_heading {
        ui.label(rows.rest.cut_top(ui.px(22)), Label::CAPTION, "Add and remove");
    }
    let tool = |text: &'static str, tool: Tool| {
        Button::new(text, Action::Tool(tool)).chosen(scene.tool == tool)
    };
    let adders: Vec<Button<'_, Action>> =
        kinds().map(|kind| tool(kind.label, Tool::Add(kind))).collect();
    adders.chunks(adders.len().div_ceil(2)).for_each(|half| ui.buttons(rows.take(), half));
    let collisions =
        Button::new("Collisions", Action::Collisions).chosen(moment.model.collisions());
    ui.buttons(rows.take(), &[tool("Remove", Tool::Remove), collisions]);
}
