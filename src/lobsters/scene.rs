//! The tank as a scene. It is a thin shell, because it is compiled again for each [`Extension`].

use std::collections::BTreeMap;
use std::marker::PhantomData;

use serde::Serialize;

use super::action::{Action, BINDINGS};
use super::camera::Camera;
use super::controller;
use super::model::{Announcement, Command, Kind, MAX_CROWD, Point, Profile, Tank};
use super::state::SceneState;
use super::tanks::{self, BuiltInTank};
use super::views::{self, ViewKind, Views};
use crate::gfx::{DrawList, Rect};
use crate::ui::{Form, MainKey, Ui, counted};
use crate::{
    Arguments, Binding, Context, Flag, Key, Moment, Opening, Pointer, Recording, Refusal, Scene,
};

const TANK: Flag = Flag::new(
    "tank",
    "classic|lagoon|reef|empty",
    "The tank to start with [default: the launcher's first, or none for a crowd]",
);
const CROWD: Flag = Flag::new("crowd", "N", "Add this many wandering lobsters, with collisions on");

/// A program's own kinds and views, for [`LobsterScene`].
pub trait Extension: 'static {
    /// Kinds of agent and structure. Each gets a button, and commands know it by its name.
    const KINDS: &'static [Kind] = &[];

    /// Views to show beneath the tank. Each gets a button, and starts attached.
    const VIEWS: &'static [ViewKind] = &[];

    /// Lines of a recording that are added to the reef's. If there are any, the reef opens first.
    const REEF: &'static str = "";
}

/// The extension that adds nothing.
impl Extension for () {}

/// The lobsters' scene, with whatever `E` adds to it.
pub struct LobsterScene<E: Extension = ()> {
    state: SceneState,
    extension: PhantomData<E>,
}

impl<E: Extension> Default for LobsterScene<E> {
    fn default() -> Self {
        let state = SceneState { views: Views::new(E::VIEWS), speed: 10.0, ..Default::default() };
        Self { state, extension: PhantomData }
    }
}

impl<E: Extension> LobsterScene<E> {
    const FIRST_TANK: BuiltInTank = if E::REEF.is_empty() { tanks::CLASSIC } else { tanks::REEF };
}

impl<E: Extension> Scene for LobsterScene<E> {
    type Model = Tank;
    type Action = Action;

    const TITLE: &'static str = "Lobsters";
    const BLURB: &'static str = "Watch a tank, feed a lagoon, or build your own.";
    const RULES: &'static [&'static str] = &[
        "A tank of lobsters. Some wait for your orders, some wander, and some walk between kelp \
            and a house.",
        "In the lagoon they live on energy. Eating makes them grow, and well-fed adults have young \
            that take after them. The old and the starving leave. Drop food, and see what happens.",
    ];
    const MAIN_KEYS: &'static [MainKey] = &[
        MainKey::mouse("Click", "Select, send or feed"),
        MainKey::new(&[Key::Char(' ')], "Run or pause"),
        MainKey::new(&[Key::Char('l')], "Start a lagoon"),
        MainKey::new(&[Key::Char('s')], "Follow one lobster"),
        MainKey::new(&[Key::Char('u')], "Counts and history"),
        MainKey::new(&[Key::Char('b')], "Building tools"),
    ];
    const HELP: &'static str = "Click a lobster, then the sea bed to send it there. Drag anything \
        to a new place. The wheel zooms, and right-drag pans.";
    const BINDINGS: &'static [Binding<Action>] = BINDINGS;
    const FLAGS: &'static [Flag] = &[TANK, CROWD];

    fn model(seed: u64) -> Tank {
        Tank::with_kinds(seed, E::KINDS)
    }

    fn openings() -> Vec<Opening<Tank>> {
        let others = tanks::ALL.into_iter().filter(|&tank| tank != Self::FIRST_TANK);
        let opening = |tank: BuiltInTank| {
            Opening::recorded(tank.title, move |seed| tank.recording(seed, E::REEF))
        };
        [Self::FIRST_TANK].into_iter().chain(others).map(opening).collect()
    }

    fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Tank>, Refusal> {
        let crowd = arguments.integer(CROWD, 1..=MAX_CROWD)?;
        let named = arguments.choice(TANK, &tanks::ALL)?;
        let tank = named.or(crowd.is_none().then_some(Self::FIRST_TANK));
        Ok(Opening::recorded("", move |seed| {
            let recording = match tank {
                Some(tank) => tank.recording(seed, E::REEF)?,
                None => Recording::of(seed, []),
            };
            Ok(recording.then(crowd.map(Command::Crowd)))
        }))
    }

    fn renewed(&self) -> Self {
        let SceneState { ref views, speed, shows_list, shows_tools, .. } = self.state;
        let views = views.renewed();
        let state = SceneState { views, speed, shows_list, shows_tools, ..Default::default() };
        Self { state, extension: PhantomData }
    }

    fn picture(list: &mut DrawList, rect: Rect) {
        views::picture(list, rect);
    }

    fn draw(&self, moment: &Moment<'_, Tank>, ui: &mut Ui<'_, Action>) {
        views::draw(&self.state, moment, ui);
    }

    fn reframe(&mut self, moment: &Moment<'_, Tank>) {
        self.state.shows_tools |= moment.model.is_empty();
    }

    fn score_line(tank: &Tank) -> Option<String> {
        Some(counted(tank.agent_count() as u64, "lobster"))
    }

    fn report(&self, moment: &Moment<'_, Tank>) -> impl Serialize {
        report(moment, self.state.camera(moment))
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, Tank>) {
        controller::act(&mut self.state, action, E::REEF, cx);
    }

    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Tank>) {
        controller::pointer(&mut self.state, pointer, cx);
    }

    fn intercept(&mut self, key: Key, _: &mut Context<'_, Tank>) -> bool {
        key == Key::Escape && controller::escape(&mut self.state)
    }

    fn submit(&mut self, form: &mut Form, cx: &mut Context<'_, Tank>) -> Result<(), Refusal> {
        controller::submit(&mut self.state, form, cx)
    }

    fn settle(&mut self, cx: &mut Context<'_, Tank>) {
        controller::settle(&mut self.state, &cx.moment);
    }

    fn apply(&mut self, tank: &mut Tank, command: &Command) -> Result<(), Refusal> {
        tank.apply_observed(command, &mut self.state.views)
    }

    fn tick(&mut self, tank: &mut Tank) -> Result<(), Refusal> {
        tank.checked_tick(&mut self.state.views)
    }

    fn jumped(&mut self, tank: &Tank) {
        self.state.views.restart(tank);
        self.state.press = None;
    }
}

/// A tank's state in the shape of `--json`.
#[derive(Default, Serialize)]
struct Report<'a> {
    ticks: u64,
    seed: u64,
    tank_px: [i32; 4],
    collisions: bool,
    structures: Vec<ObjectReport<'a>>,
    agents: Vec<ObjectReport<'a>>,
    /// How many objects of each type are in each state.
    summary: BTreeMap<&'static str, BTreeMap<&'static str, u32>>,
}

#[derive(Serialize)]
struct ObjectReport<'a> {
    id: &'a str,
    r#type: &'static str,
    x: f64,
    y: f64,
    #[serde(flatten)]
    agent: Option<AgentReport>,
    #[serde(flatten)]
    profile: Option<&'a Profile>,
}

#[derive(Serialize)]
struct AgentReport {
    state: &'static str,
    sprite: &'static str,
    scale: f64,
}

fn report<'a>(moment: &Moment<'a, Tank>, camera: Camera) -> Report<'a> {
    let Moment { model: tank, tick: ticks, seed, .. } = *moment;
    let corner = camera.pixel(tank.home_area.min);
    let size = camera.pixel(tank.home_area.max) - corner;
    let (tank_px, collisions) = ([corner.x, corner.y, size.x, size.y], tank.collisions());
    let mut report = Report { ticks, seed, tank_px, collisions, ..Report::default() };
    for (_, object) in tank.objects() {
        let Announcement { id, kind, location: Point { x, y }, look, profile, .. } = object;
        let (state, sprite, scale) = (object.status(), look.sprite, look.scale);
        *report.summary.entry(kind).or_default().entry(state).or_default() += 1;
        let agent = object.is_agent().then_some(AgentReport { state, sprite, scale });
        let list = if agent.is_some() { &mut report.agents } else { &mut report.structures };
        list.push(ObjectReport { id, r#type: kind, x, y, agent, profile });
    }
    report
}
