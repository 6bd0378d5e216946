//! The controller: it owns the views, lends them to the model, and turns input into commands.

mod mouse;
mod orders;

use mouse::Mouse;
pub use orders::submit_order;

use super::action::{Action, CROWD_DIALOG, Tool};
use super::model::{BodySize, Command, Tank};
use super::state::{Framing, SceneState, rounded};
use super::tanks::{BuiltInTank, ROOMY_WIDTH};
use super::views::{ViewKind, Views};
use crate::gfx::Pos;
use crate::ui::Viewport;
use crate::{Context, Key, Moment, Pointer, fresh_seed};

pub struct Controller {
    pub state: SceneState,
    mouse: Mouse,
    reef_additions: &'static str,
}

impl Controller {
    pub fn new(own_views: &[ViewKind], reef_additions: &'static str) -> Self {
        let state = SceneState { views: Views::new(own_views), speed: 10.0, ..Default::default() };
        Self { state, mouse: Mouse::default(), reef_additions }
    }

    pub fn act(&mut self, action: Action, cx: &mut Context<'_, Tank>) {
        let state = &mut self.state;
        let (tank, camera) = (cx.moment.model, state.camera(&cx.moment));
        match action {
            Action::Select(key) => orders::show(state, key, &cx.moment),
            Action::Cycle(step) => orders::show_next(state, step, &cx.moment),
            Action::Type(field) => match state.order_values(tank) {
                Some(values) => {
                    state.shows_list = true;
                    cx.edit(field, &values);
                }
                None => cx.say("Select a lobster first"),
            },
            Action::RemoveSelected => orders::remove(state.selected_key(tank), cx),
            Action::Deselect => state.selected = None,
            Action::PutSelected => match (state.selected.clone(), state.cursor) {
                (Some(id), Some(pos)) => {
                    cx.send(Command::Put { id, location: rounded(camera.point(pos)) })
                }
                _ => cx.say("Select something, and move the cursor with the arrow keys"),
            },
            Action::Enter => match state.cursor {
                Some(pos) => mouse::click(mouse::pick(pos, state, &cx.moment), pos, state, cx),
                None if state.selected_agent(tank).is_some() => self.act(Action::Type(0), cx),
                None => move_cursor(state, Key::Enter, &cx.moment),
            },
            Action::MoveCursor(arrow) => move_cursor(state, arrow, &cx.moment),
            Action::Tool(tool) if tool == state.tool => self.take_tool(Tool::Order),
            Action::Tool(tool) => self.take_tool(tool),
            Action::NextKind => self.take_tool(next_add_tool(self.state.tool, tank)),
            Action::ChooseCrowd => cx.open_dialog(CROWD_DIALOG),
            Action::AddCrowd(size) => {
                cx.send(Command::Swarm(size));
                state.framing = Framing::Automatic;
                state.tool = Tool::Order;
            }
            Action::Collisions => toggle_collisions(cx),
            Action::Tank(tank) => self.open(tank, cx),
            Action::TogglePane(index) => state.views.panes[index].toggle(tank),
            Action::ToggleTank if !state.views.has_pane() => cx.say("Switch on another view first"),
            Action::ToggleTank => state.views.is_tank_hidden ^= true,
            Action::ToggleList => state.shows_list ^= true,
            Action::ToggleTools => state.shows_tools ^= true,
            Action::Zoom(steps) => {
                let pivot = state.cursor.unwrap_or(camera.rect.center());
                state.set_camera(camera.zoomed(steps, pivot), &cx.moment);
            }
            Action::Fit => state.framing = Framing::Whole,
        }
    }

    pub fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Tank>) {
        self.state.cursor = None;
        if !self.state.views.is_tank_hidden {
            self.mouse.follow(pointer, &mut self.state, cx);
        }
    }

    /// Drops the first that there is of a drag, a tool, a selection and the cursor, and says if it did.
    pub fn escape(&mut self) -> bool {
        self.mouse.cancel_press();
        self.state.dragged.take().is_some()
            || std::mem::take(&mut self.state.tool) != Tool::Order
            || self.state.selected.take().is_some()
            || self.state.cursor.take().is_some()
    }

    pub fn jumped(&mut self, tank: &Tank) {
        self.state.views.restart(tank);
        self.state.dragged = None;
        self.mouse.cancel_press();
    }

    /// Forgets objects that have gone, and keeps at least one view on screen.
    pub fn settle(&mut self, moment: &Moment<'_, Tank>) {
        let (state, tank) = (&mut self.state, moment.model);
        state.selected.take_if(|id| tank.key_of(id).is_none());
        state.dragged.take_if(|dragged| tank.object(dragged.key).is_none());
        state.views.is_tank_hidden &= state.views.has_pane();
        let rect = state.layout(moment).tank;
        state.cursor.take_if(|&mut pos| !rect.contains(pos) || state.views.is_tank_hidden);
        if state.tool == Tool::Remove && tank.is_empty() {
            state.tool = Tool::Order;
        }
    }

    /// A click with a tool sends no lobster, so taking a tool drops the selection.
    fn take_tool(&mut self, tool: Tool) {
        self.state.tool = tool;
        self.state.selected = None;
    }

    fn open(&mut self, tank: BuiltInTank, cx: &mut Context<'_, Tank>) {
        if let Some(recording) = cx.check(tank.recording(fresh_seed(), self.reef_additions)) {
            cx.begin(recording);
            self.take_tool(Tool::Order);
            self.state.framing = Framing::Automatic;
            self.state.shows_tools |= tank == BuiltInTank::Empty;
        }
    }
}

/// Shows the cursor and moves it by an arrow key. At the edge it pans, if there is more to see.
fn move_cursor(state: &mut SceneState, arrow: Key, moment: &Moment<'_, Tank>) {
    state.views.is_tank_hidden = false;
    state.added_at = None;
    let (camera, direction) = (state.camera(moment), arrow.direction().unwrap_or_default());
    let stride = camera.rect.height() / 20;
    let from = state.cursor.unwrap_or(camera.rect.center());
    let to = from + Pos::new(direction.x * stride, direction.y * stride);
    if camera.rect.inset(stride / 2).contains(to) {
        state.cursor = Some(to);
    } else if camera != state.whole_tank(moment) {
        state.framing = Framing::Chosen(camera.nudged(arrow));
    }
}

/// The tool that adds the next kind. After the last comes none.
fn next_add_tool(tool: Tool, tank: &Tank) -> Tool {
    let mut tools = tank.kinds().map(Tool::Add);
    if matches!(tool, Tool::Add(_)) {
        tools.find(|&it| it == tool);
    }
    tools.next().unwrap_or_default()
}

/// Turning collisions on also widens the bodies, unless the tank has set a width of its own.
fn toggle_collisions(cx: &mut Context<'_, Tank>) {
    let tank = cx.moment.model;
    if !tank.collisions() && tank.body_size.width == BodySize::TIGHT.width {
        cx.send(Command::Bodies(ROOMY_WIDTH));
    }
    cx.send(Command::Collisions(!tank.collisions()));
}
