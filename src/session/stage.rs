//! A running scene as the application sees it, with the scene's own types hidden.

use std::any::Any;
use std::io::{self, Write};
use std::time::Duration;

use super::{Session, Speed, Start};
use crate::desk::Desk;
use crate::gfx::{DrawList, Rect};
use crate::model::random::fresh_seed;
use crate::model::{Model, Refusal};
use crate::scene::Scene;
use crate::timeline::recording::Recording;
use crate::ui::input::{Binding, Key, Pointer, Stroke};

/// The time controls, which every scene shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    RunOrPause,
    Step,
    Back,
    Seek(u64),
    Slower,
    Faster,
    Undo,
    Redo,
    Save,
}

/// What the transport bar shows.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    pub tick: u64,
    pub last_tick: u64,
    /// Where the loading or a seek is going, or else `tick`.
    pub goal: u64,
    /// How long the next tick lasts at normal speed.
    pub pace: Duration,
    pub is_running: bool,
    pub speed: Speed,
    pub rate: Option<f64>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// How far loading has come, while it lasts.
    pub loading: Option<f64>,
    /// How far a seek has come, while it lasts.
    pub seeking: Option<f64>,
}

pub trait Stage {
    /// Lets time pass, and says whether anything happened. Only loading can fail.
    fn advance(&mut self, elapsed: Duration, desk: &mut Desk) -> Result<bool, Refusal>;
    /// How long until `advance` has something to do.
    fn idle_time(&self) -> Option<Duration>;
    /// The limit that stopped the loading early, if one did.
    fn halt(&self) -> Option<&Refusal>;

    /// See `Scene::intercept`.
    fn intercept(&mut self, key: Key, desk: &mut Desk) -> bool;
    fn key(&mut self, stroke: Stroke, desk: &mut Desk);
    /// Does the action of one of the scene's bindings, by its place in the table.
    fn act(&mut self, binding: usize, desk: &mut Desk);
    fn pointer(&mut self, pointer: Pointer, desk: &mut Desk);
    fn control(&mut self, control: Control, desk: &mut Desk);
    fn lose_focus(&mut self);

    /// Draws the scene, and says whether it wants another frame soon.
    fn draw(&mut self, list: &mut DrawList, desk: &Desk) -> bool;
    fn status(&self) -> Status;
    /// The first tick from `tick` on in which the user acted.
    fn next_action(&self, tick: u64) -> Option<u64>;
    /// Shows the end of `tick` as a film would: at once, as if running, and well framed.
    fn pose(&mut self, tick: u64, desk: &Desk) -> Result<(), Refusal>;

    fn model(&self) -> &dyn Any;
    fn write_json(&self, desk: &Desk, out: &mut dyn Write) -> io::Result<()>;
    fn write_recording(&self, out: &mut dyn Write) -> io::Result<()>;

    /// When the next autosave is due, on the desk's clock.
    fn autosave_due(&self) -> Option<Duration>;
    /// Saves now, if the user has changed anything in this run.
    fn autosave(&mut self, desk: &Desk) -> Result<(), Refusal>;
}

type Replay = fn(&str, Start) -> Result<Box<dyn Stage>, Refusal>;

/// What is known of a scene before it runs.
pub struct SceneKind {
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub help: &'static str,
    /// Its bindings, each with its place in the table as its action.
    pub bindings: Vec<Binding<usize>>,
    pub openings: Vec<&'static str>,
    pub picture: fn(&mut DrawList, Rect),
    /// Starts one of the openings.
    pub open: fn(usize, Start) -> Box<dyn Stage>,
    /// Starts the recording in a text.
    pub replay: Replay,
}

impl SceneKind {
    /// Describes the scene `S`.
    pub fn of<S: Scene>() -> Self {
        let numbered = S::BINDINGS.iter().enumerate();
        Self {
            name: S::Model::NAME,
            title: S::TITLE,
            blurb: S::BLURB,
            help: S::HELP,
            bindings: numbered
                .map(|(index, binding)| Binding::new(binding.keys, binding.label, index))
                .collect(),
            openings: S::openings().iter().map(|opening| opening.label).collect(),
            picture: S::picture,
            open: |index, start| {
                let seed = start.seed.unwrap_or_else(fresh_seed);
                let recording = S::openings().get(index).map(|opening| (opening.make)(seed));
                Session::<S>::start(recording.unwrap_or_else(|| Recording::of(seed, [])), start)
            },
            replay: |text, start| Ok(Session::<S>::start(Recording::parse(text)?, start)),
        }
    }
}
