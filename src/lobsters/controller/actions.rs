//! What each key and button does.

use std::time::Duration;

use super::mouse::Mouse;
use super::orders;
use crate::lobsters::action::{Action, CROWD_DIALOG, Tool};
use crate::lobsters::model::{Command, Tank};
use crate::lobsters::state::{Framing, IgnoredOrder, SceneState};
use crate::lobsters::tanks::{BuiltInTank, ROOMY_WIDTH};
use crate::lobsters::views::{ViewKind, Views};
use crate::ui::{Form, Viewport};
use crate::{Context, Moment, Pointer, Refusal};

const IGNORED_ORDER_TIME: Duration = Duration::from_millis(1600);

pub struct Controller {
    pub state: SceneState,
    mouse: Mouse,
    reef_additions: &'static str,
}

impl Controller {
    pub fn new(own_views: &[ViewKind], reef_additions: &'static str) -> Self {
        let state = SceneState::new(Views::new(own_views));
        Self { state, mouse: Mouse::default(), reef_additions }
    }

    pub fn act(&mut self, action: Action, cx: &mut Context<'_, Tank>) {
        let state = &mut self.state;
        let (tank, camera) = (cx.moment.model, state.camera(&cx.moment));
        match action {
            Action::Select(key) => orders::show(state, key, &cx.moment),
            Action::Cycle(step) => {
                if let Some(key) = state.views.roster.agent_after(state.selected, step) {
                    orders::show(state, key, &cx.moment);
                }
            }
            Action::Type(field) => match state.order_values() {
                Some(values) => cx.edit(field, &values),
                None => cx.say("Select a lobster first"),
            },
            Action::RemoveSelected => orders::remove(state, state.selected, cx),
            Action::Tool(tool) => {
                self.take_tool(if tool == self.state.tool { Tool::Order } else { tool })
            }
            Action::NextKind => self.take_tool(next_adder(self.state.tool, tank)),
            Action::ChooseCrowd => cx.open_dialog(CROWD_DIALOG),
            Action::AddCrowd(size) => {
                cx.send(Command::Swarm(size));
                state.framing = Framing::Legible;
                state.tool = Tool::Order;
            }
            Action::Collisions => toggle_collisions(cx),
            Action::Tank(tank) => self.open(tank, cx),
            Action::ToggleMainView => state.views.toggle_main(tank),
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

    /// Lets go of what is carried, or else of the tool, or else of the selection. Says whether
    /// there was any of those.
    pub fn escape(&mut self) -> bool {
        self.mouse.let_go();
        self.state.carried.take().is_some()
            || std::mem::take(&mut self.state.tool) != Tool::Order
            || self.state.selected.take().is_some()
    }

    pub fn submit_order(
        &mut self,
        form: &mut Form,
        cx: &mut Context<'_, Tank>,
    ) -> Result<(), Refusal> {
        orders::submit(&mut self.state, form, cx)
    }

    pub fn jumped(&mut self, tank: &Tank) {
        // Any key may now be another object's.
        self.state.selected = self.state.selection().and_then(|listing| tank.key_of(&listing.id));
        self.state.views.restart(tank);
        self.state.ignored_order = None;
        self.state.carried = None;
        self.mouse.let_go();
    }

    pub fn settle(&mut self, moment: &Moment<'_, Tank>) {
        let state = &mut self.state;
        if state.selection().is_none() {
            state.selected = None;
        }
        if state.tool == Tool::Remove && state.views.roster.is_empty() {
            state.tool = Tool::Order;
        }
        state.carried = state.carried.filter(|it| state.views.roster.get(it.key).is_some());
        if let Some(by) = state.views.main.as_mut().and_then(|view| view.ignored_by.take()) {
            state.ignored_order = Some(IgnoredOrder { by, until: moment.now + IGNORED_ORDER_TIME });
        }
        let lines = state.rooms(moment).roster_lines(moment.scale);
        state.scroll = state.scroll.min(state.views.roster.len().saturating_sub(lines));
    }

    /// With a tool in hand, a click sends nobody, so nobody stays selected.
    fn take_tool(&mut self, tool: Tool) {
        self.state.tool = tool;
        self.state.selected = None;
    }

    fn open(&mut self, tank: BuiltInTank, cx: &mut Context<'_, Tank>) {
        if let Some(recording) = cx.check(tank.recording(self.reef_additions)) {
            cx.begin(recording);
            self.take_tool(Tool::Order);
            self.state.framing = Framing::Legible;
            self.state.scroll = 0;
        }
    }
}

/// The tool that adds the next kind. After the last comes none.
fn next_adder(tool: Tool, tank: &Tank) -> Tool {
    let mut adders = tank.kinds().map(Tool::Add);
    if matches!(tool, Tool::Add(_)) {
        adders.find(|&adder| adder == tool);
    }
    adders.next().unwrap_or_default()
}

/// Collisions come with roomy bodies, unless the tank has chosen its own.
fn toggle_collisions(cx: &mut Context<'_, Tank>) {
    let tank = cx.moment.model;
    if !tank.collisions() && tank.has_tight_bodies() {
        cx.send(Command::Bodies(ROOMY_WIDTH));
    }
    cx.send(Command::Collisions(!tank.collisions()));
}
