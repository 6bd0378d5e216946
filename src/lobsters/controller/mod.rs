//! The controller: it owns the views, lends them to the model, and turns input into commands.

mod mouse;
mod orders;

use mouse::Mouse;
pub use orders::submit_order;

use super::action::{Action, CROWD_DIALOG, Tool};
use super::model::{BodySize, Command, Tank};
use super::state::{Framing, SceneState};
use super::tanks::{BuiltInTank, ROOMY_WIDTH};
use super::views::{ViewKind, Views};
use crate::ui::Viewport;
use crate::{Context, Moment, Pointer};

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
                Some(values) => cx.edit(field, &values),
                None => cx.say("Select a lobster first"),
            },
            Action::RemoveSelected => orders::remove(state.selected_key(tank), cx),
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
            Action::Zoom(steps) => {
                state.framing = Framing::Chosen(camera.zoomed(steps, camera.rect.center()));
            }
            Action::Pan(arrow) => state.framing = Framing::Chosen(camera.nudged(arrow)),
            Action::Fit => state.framing = Framing::Whole,
        }
    }

    pub fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Tank>) {
        self.mouse.follow(pointer, &mut self.state, cx);
    }

    /// Drops what is carried, or else the tool, or else the selection. Says whether there was one.
    pub fn escape(&mut self) -> bool {
        self.mouse.let_go();
        self.state.carried.take().is_some()
            || std::mem::take(&mut self.state.tool) != Tool::Order
            || self.state.selected.take().is_some()
    }

    pub fn jumped(&mut self, tank: &Tank) {
        self.state.views.restart(tank);
        self.state.carried = None;
        self.mouse.let_go();
    }

    /// Forgets objects that have gone.
    pub fn settle(&mut self, moment: &Moment<'_, Tank>) {
        let (state, tank) = (&mut self.state, moment.model);
        state.selected.take_if(|id| tank.key_of(id).is_none());
        state.carried.take_if(|carried| tank.object(carried.key).is_none());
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
        if let Some(recording) = cx.check(tank.recording(self.reef_additions)) {
            cx.begin(recording);
            self.take_tool(Tool::Order);
            self.state.framing = Framing::Automatic;
        }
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
