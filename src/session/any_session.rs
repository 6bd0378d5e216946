//! A running scene as the application sees it, with the scene's own types hidden.

use std::any::Any;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::clock::Speed;
use super::frame_step::FrameStep;
use super::loading::Start;
use super::screen::Screen;
use super::services::Services;
use super::stride::Stride;
use crate::gfx::{DrawList, Rect};
use crate::model::Refusal;
use crate::scene::AppRequest;
use crate::storage::Content;
use crate::ui::Dialog;
use crate::ui::input::{Key, Pointer, Stroke};

/// An `Opening` of some scene's model.
pub struct AnyOpening(pub(super) Box<dyn Any + Send>);

/// The time controls, which every scene shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    RunOrPause,
    Step,
    Back,
    /// So many frames on or back, within the tick.
    Frames(i32),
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
pub enum Input {
    Key(Stroke),
    KeyUp(Key),
    /// One of the scene's bindings, by its place in the table.
    Binding(usize),
    Pointer(Pointer),
    Paste(Vec<u8>),
    Control(Control),
    /// The scene will not hear of the release of the keys and buttons that are down.
    LetGo,
    FocusLost,
    /// The user is about to look at the model at leisure, in a way that cannot hide it.
    Study,
}

/// What the transport bar shows.
#[derive(Clone, Copy, Debug)]
pub struct Status {
    /// What the next three count.
    pub stride: Stride,
    pub tick: u64,
    pub last_tick: u64,
    /// Where the loading or a seek is going, or else `tick`.
    pub goal: u64,
    /// How long the next tick lasts at normal speed.
    pub pace: Duration,
    pub is_running: bool,
    /// Whether it is a game that is over, or has no clock, so that there is nothing to pause.
    pub is_timeless: bool,
    pub speed: Speed,
    pub rate: Option<f64>,
    pub dialog: Option<Dialog>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// How far loading has come, while it lasts.
    pub loading: Option<f64>,
    /// The tick that a seek has reached, while it lasts.
    pub seeking: Option<u64>,
    /// The frame that has been stepped to, if one has.
    pub frame: Option<FrameStep>,
}

pub trait AnySession {
    /// Starts to load a run. The one in front is set aside once that has worked.
    fn open(&mut self, opening: AnyOpening, start: Start) -> Result<(), Refusal>;
    /// Whether any run has finished loading.
    fn has_run(&self) -> bool;
    fn cancel_loading(&mut self);
    /// Makes a run of what has been loaded so far.
    fn stop_loading(&mut self, screen: &Screen, services: &mut Services);
    /// The limit that stopped the loading early, if one did.
    fn halt(&self) -> Option<&Refusal>;

    /// Lets time pass on screen, and says whether anything happened. Only loading can fail.
    fn advance(
        &mut self,
        elapsed: Duration,
        screen: &Screen,
        services: &mut Services,
    ) -> Result<bool, Refusal>;
    /// How long until `advance` has something to do.
    fn idle_time(&self) -> Option<Duration>;
    /// Lets time pass for the autosave and the scores, also off screen, and waits up to `patience`
    /// for the disk. Says whether there is anything new to show.
    fn tend_files(
        &mut self,
        elapsed: Duration,
        patience: Duration,
        services: &mut Services,
    ) -> bool;
    /// How long until `tend_files` has something to do.
    fn files_idle_time(&self) -> Option<Duration>;

    /// Offers a key to the form, the dialog and the scene before any binding. Says whether one took it.
    fn intercept(&mut self, key: Key, screen: &Screen, services: &mut Services) -> bool;
    fn handle(&mut self, input: Input, screen: &Screen, services: &mut Services);
    /// What the scene has asked of the application since the last call.
    fn take_requests(&mut self) -> Vec<AppRequest>;

    /// Draws the scene, and says whether it wants another frame soon.
    fn draw(&mut self, list: &mut DrawList, screen: &Screen) -> bool;
    /// See `Scene::bare_rect`.
    fn bare_rect(&self, screen: &Screen) -> Rect;
    fn status(&self) -> Status;
    /// The first tick from `tick` on in which the user acted.
    fn next_action(&self, tick: u64) -> Option<u64>;

    /// Shows a copy of the run until `end_film`, and returns the ticks to film.
    fn begin_film(&mut self, screen: &Screen) -> RangeInclusive<u64>;
    /// Works until `deadline` to show the end of `tick`, well framed. Says whether it got there.
    fn pose(&mut self, tick: u64, deadline: Instant, screen: &Screen) -> Result<bool, Refusal>;
    fn end_film(&mut self, screen: &Screen);

    /// The name of the file that the run grew from.
    fn source(&self) -> Option<&str>;
    fn model(&self) -> &dyn Any;
    fn write_json(&self, screen: &Screen, out: &mut dyn Write) -> io::Result<()>;
    /// The run up to the playhead.
    fn recording(&self) -> Content;
    /// The model in the one of the scene's formats that has this extension.
    fn export(&self, extension: &str) -> Result<Content, Refusal>;
}
