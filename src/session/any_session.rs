//! A running scene as the application sees it, with the scene's own types hidden.

use std::any::Any;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::clock::{FrameStep, Speed};
use super::run::{Origin, TimeUnit};
use super::scoreboard::ScoreList;
use super::services::{Screen, Services};
use crate::gfx::{DrawList, Rect};
use crate::model::Refusal;
use crate::storage::{Content, Stored};
use crate::ui::Dialog;
use crate::ui::input::{Key, Pointer, Stroke};

/// The time controls, which every scene shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    RunOrPause,
    /// Forward by the step size.
    Step,
    /// Back by the step size.
    Back,
    SetStepSize(u64),
    /// One frame forward if the number is positive, and otherwise one back.
    Frames(i32),
    /// To the nearest tick in which the user acted.
    PreviousMark,
    NextMark,
    /// To a tick of the known history, or as near as that goes.
    Seek(u64),
    /// To any tick, past or future.
    GoTo(u64),
    CancelSeek,
    Slower,
    Faster,
    Undo,
    Redo,
}

/// What the user does to a scene.
#[derive(Clone, Debug)]
pub enum SceneInput {
    Key(Stroke),
    KeyUp(Key),
    /// One of the scene's bindings, by its place in the table.
    Binding(usize),
    Pointer(Pointer),
    /// A press outside the scene, which applies what has been typed in its form.
    LeaveField,
    Paste(Vec<u8>),
    Control(Control),
    /// Releases every key and button, because their real release will go to something else.
    ReleaseAll,
    /// The user has looked away, so a timed game pauses.
    FocusLost,
    /// The X-ray or a GIF is about to show the board, which helps in a timed game.
    Reveal,
}

/// What the transport bar shows.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    /// What `tick`, `last_tick` and `goal` count.
    pub unit: TimeUnit,
    /// The scene's word for one of those.
    pub noun: &'static str,
    /// The tick number that the user sees, minus the timeline's. See `Scene::shown_tick`.
    pub offset: i128,
    pub tick: u64,
    pub last_tick: u64,
    /// Where a seek is going, or else `tick`.
    pub goal: u64,
    /// How long the next tick lasts at normal speed.
    pub pace: Duration,
    pub is_running: bool,
    /// Whether it is a game that is over, or has no clock, so that there is nothing to pause.
    pub is_timeless: bool,
    /// Whether it is a game that can still reach a list of best scores.
    pub is_competing: bool,
    pub speed: Speed,
    pub step_size: u64,
    /// Ticks a second, as measured.
    pub rate: Option<f64>,
    pub dialog: Option<Dialog>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The tick that a seek has reached, while it lasts.
    pub seeking: Option<u64>,
    /// The frame that has been stepped to, if one has.
    pub frame: Option<FrameStep>,
}

impl Status {
    /// The number that the user knows `tick` by.
    pub fn shown(&self, tick: u64) -> u64 {
        (i128::from(tick) + self.offset).clamp(0, u64::MAX.into()) as u64
    }
}

/// A file that is ready to be written.
pub struct Exported {
    pub content: Content,
    /// What its format leaves out, if anything.
    pub warning: Option<String>,
}

impl From<Content> for Exported {
    fn from(content: Content) -> Self {
        Self { content, warning: None }
    }
}

pub trait AnySession: Any {
    /// Lets time pass on screen, and says whether anything happened.
    fn advance(&mut self, elapsed: Duration, screen: &Screen, services: &mut Services) -> bool;
    /// How long until `advance` has something to do.
    fn idle_time(&self) -> Option<Duration>;
    /// Lets time pass for the autosave, which it does off screen too.
    fn autosave(&mut self, elapsed: Duration, services: &mut Services);
    /// How long until `autosave` has something to do.
    fn until_save(&self) -> Option<Duration>;
    /// Takes the answer to an `Effect::ReadScores`.
    fn show_scores(&mut self, list: ScoreList, services: &mut Services);

    /// Offers a key to the form, the dialog and the scene before any binding. Says whether one took it.
    fn intercept(&mut self, key: Key, screen: &Screen, services: &mut Services) -> bool;
    /// Whether its form is open.
    fn is_typing(&self) -> bool;
    fn handle(&mut self, input: SceneInput, screen: &Screen, services: &mut Services);

    /// Draws the scene, and says whether it wants another frame soon.
    fn draw(&mut self, list: &mut DrawList, screen: &Screen) -> bool;
    /// See `Scene::bare_rect`.
    fn bare_rect(&self, screen: &Screen) -> Rect;
    fn status(&self) -> Status;
    /// See `Scene::score_line`.
    fn score_line(&self) -> Option<String>;
    /// Whether the scene has a binding of its own for `key`.
    fn binds(&self, key: Key) -> bool;
    /// The first tick from `tick` on in which the user acted.
    fn next_action(&self, tick: u64) -> Option<u64>;

    /// Shows a copy of the run until `end_film`, and returns the ticks to film.
    fn begin_film(&mut self, screen: &Screen) -> RangeInclusive<u64>;
    /// Works towards showing the end of `tick`, well framed, and stops at the time `until`. Says
    /// whether it got there.
    fn seek_film(&mut self, tick: u64, until: Instant, screen: &Screen) -> Result<bool, Refusal>;
    fn end_film(&mut self, screen: &Screen);

    fn origin(&self) -> &Origin;
    /// Whether `file` is the current run's autosave.
    fn is_saved_in(&self, file: &Stored) -> bool;
    fn model(&self) -> &dyn Any;
    fn write_json(&self, screen: &Screen, out: &mut dyn Write) -> io::Result<()>;
    /// The run up to the playhead.
    fn recording(&self) -> Content;
    /// The model in the one of the scene's formats that has this extension.
    fn export(&self, extension: &str) -> Result<Exported, Refusal>;
}
