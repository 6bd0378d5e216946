//! The controller: it owns the views, lends them to the model, and turns input into commands.

mod action;
mod orders;

use std::time::Duration;

use serde::Serialize;

pub use action::{Action, Tool};
pub use orders::ORDER_FIELDS;

use super::camera::Camera;
use super::model::kinds;
use super::panel::{self, Rooms};
use super::views::{self, Views};
use super::{BuiltInTank, Command, Key, Point, Tank, launch};
use crate::gfx::{DrawList, Pos, Rect};
use crate::ui::{Form, PanZoom, Ui, Viewport};
use crate::{
    Arguments, Binding, Context, Flag, Gesture, Moment, MouseButton, Opening, Pointer, Refusal,
    Scene,
};

/// A sleeper's answer to an order.
pub struct IgnoredOrder {
    pub by: Key,
    pub until: Duration,
}

#[derive(Default)]
pub struct LobsterScene {
    pub(super) views: Views,
    /// Until the user moves it, the main view fits the tank to the window.
    camera: Option<Camera>,
    pan_zoom: PanZoom,
    pub(super) tool: Tool,
    pub(super) selected: Option<Key>,
    /// The speed that was typed last, which clicks use too.
    speed: Option<f64>,
    pub(super) ignored_order: Option<IgnoredOrder>,
    /// The roster's first line.
    pub(super) scroll: usize,
}

impl Scene for LobsterScene {
    type Model = Tank;
    type Action = Action;

    const TITLE: &'static str = "Lobsters";
    const BLURB: &'static str = "Watch a living tank, and give its lobsters orders.";
    const HELP: &'static str = "Click a lobster, then the sea bed to send it there. Hungry ones \
        walk between kelp and a house, and sleepy ones sleep for good once they arrive. The wheel \
        zooms, and right-drag pans.";
    const BINDINGS: &'static [Binding<Action>] = action::BINDINGS;
    const FLAGS: &'static [Flag] = launch::FLAGS;

    fn openings() -> Vec<Opening<Tank>> {
        BuiltInTank::ALL
            .map(|tank| Opening::recorded(tank.title(), move |_| Ok(tank.recording())))
            .into()
    }

    fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Tank>, Refusal> {
        launch::launch(arguments)
    }

    fn picture(list: &mut DrawList, rect: Rect) {
        views::picture(list, rect);
    }

    fn draw(&self, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
        panel::draw(self, moment, ui);
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, Tank>) {
        let (tank, camera) = (cx.moment.model, self.camera(&cx.moment));
        match action {
            Action::Select(key) => self.select(key, &cx.moment),
            Action::Cycle(step) => self.cycle(step, &cx.moment),
            Action::Type(field) => self.start_typing(field, cx),
            Action::RemoveSelected => {
                self.selected.into_iter().for_each(|key| self.remove(key, cx))
            }
            Action::Tool(tool) => self.tool = if tool == self.tool { Tool::Order } else { tool },
            Action::NextKind => {
                let mut tools = kinds().map(Tool::Add).skip_while(|&tool| tool != self.tool);
                let next = if tools.next().is_some() {
                    tools.next()
                } else {
                    kinds().next().map(Tool::Add)
                };
                self.tool = next.unwrap_or_default();
            }
            Action::Collisions => cx.send(Command::Collisions(!tank.collisions())),
            Action::Tank(tank) => {
                (self.selected, self.camera, self.ignored_order) = (None, None, None);
                cx.begin(tank.recording());
            }
            Action::Toggle(name) => self.views.toggle(name, tank),
            Action::Zoom(steps) => self.camera = Some(camera.zoomed(steps, camera.rect.center())),
            Action::Pan(key) => self.camera = Some(camera.nudged(key)),
            Action::Fit => self.camera = None,
        }
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Tank>) {
        let camera = self.camera(&cx.moment);
        self.camera = self.pan_zoom.follow(pointer, camera).or(self.camera);
        match pointer.gesture {
            Gesture::Wheel(notches) if cx.moment.layout().side.contains(pointer.pos) => {
                self.scroll = self.scroll.saturating_add_signed(-3 * notches as isize);
            }
            Gesture::Press(MouseButton::Left) => self.click(pointer.pos, cx),
            _ => {}
        }
    }

    fn intercept(&mut self, key: crate::Key, _: &mut Context<'_, Tank>) -> bool {
        key == crate::Key::Escape
            && (std::mem::take(&mut self.tool) != Tool::Order || self.selected.take().is_some())
    }

    fn submit(&mut self, form: &mut Form, cx: &mut Context<'_, Tank>) -> Result<(), Refusal> {
        self.submit_order(form, cx)
    }

    fn apply(&mut self, tank: &mut Tank, command: &Command) -> Result<(), Refusal> {
        tank.apply_observed(command, &mut self.views)
    }

    fn tick(&mut self, tank: &mut Tank) -> Result<(), Refusal> {
        tank.tick_observed(&mut self.views);
        Ok(())
    }

    fn jumped(&mut self, tank: &Tank) {
        self.views.restart(tank);
        self.ignored_order = None;
    }

    fn settle(&mut self, cx: &mut Context<'_, Tank>) {
        const IGNORED_ORDER_TIME: Duration = Duration::from_millis(1600);
        if self.selection().is_none() {
            self.selected = None;
        }
        if let Some(by) = self.views.main.as_mut().and_then(|view| view.ignored_by.take()) {
            self.ignored_order =
                Some(IgnoredOrder { by, until: cx.moment.now + IGNORED_ORDER_TIME });
        }
        let lines = Rooms::new(&self.views, &cx.moment).roster_lines(cx.moment.scale);
        self.scroll = self.scroll.min(self.views.roster.agents().len().saturating_sub(lines));
    }

    fn report(&self, moment: &Moment<'_, Tank>) -> impl Serialize {
        #[derive(Serialize)]
        struct Report<T> {
            ticks: u64,
            seed: u64,
            tank_px: [i32; 4],
            #[serde(flatten)]
            objects: T,
        }
        let (camera, home) = (self.camera(moment), moment.model.home_area());
        let (corner, size) =
            (camera.pixel(home.min), camera.pixel(home.max) - camera.pixel(home.min));
        let tank_px = [corner.x, corner.y, size.x, size.y];
        Report { ticks: moment.tick, seed: moment.seed, tank_px, objects: moment.model.report() }
    }
}

impl LobsterScene {
    pub(super) fn camera(&self, moment: &Moment<'_, Tank>) -> Camera {
        let rect = Rooms::new(&self.views, moment).main;
        self.camera.map_or(Camera::fitting(moment.model.home_area(), rect), |camera| Camera {
            rect,
            ..camera
        })
    }

    /// The point under `pos`, in whole units so that recordings stay readable.
    pub(super) fn point_at(&self, pos: Pos, moment: &Moment<'_, Tank>) -> Option<Point> {
        let camera = Some(self.camera(moment)).filter(|camera| camera.rect.contains(pos))?;
        let Point { x, y } = camera.point(pos);
        // Adding zero turns -0 into 0.
        Some(Point::new(x.round() + 0.0, y.round() + 0.0))
    }
}
