//! What a scene provides, and what it is given. Time, history and the window are not its business.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use crate::desk::Desk;
use crate::gfx::{DrawList, Pos, Rect};
use crate::model::{Model, Refusal};
use crate::timeline::Timeline;
use crate::timeline::recording::{Grouping, Recording};
use crate::ui::input::{Binding, Key, Pointer};
use crate::ui::{Edit, Form, Layout, Ui};

/// A model's command.
type Command<S> = <<S as Scene>::Model as Model>::Command;

/// The controller and view of one [`Model`].
///
/// The type itself holds only what a rewind should leave alone: the camera, a selection, an
/// animation. Only [`draw`](Scene::draw) is required.
#[allow(unused_variables, reason = "the default bodies do nothing")]
pub trait Scene: Default + 'static {
    /// The state and its rules.
    type Model: Model;
    /// What its keys and buttons ask for.
    type Action: Copy + PartialEq + 'static;

    /// Its name on screen.
    const TITLE: &'static str;
    /// A sentence or two for the launcher.
    const BLURB: &'static str = "";
    /// What the help screen says above the keys.
    const HELP: &'static str = Self::BLURB;
    /// Its own keys.
    const BINDINGS: &'static [Binding<Self::Action>] = &[];
    /// Whether it waits for the user before it first ticks.
    const STARTS_PAUSED: bool = false;
    /// Whether it is a game with a score. One of those pauses when the window loses focus, and is
    /// marked as assisted once the time controls have helped.
    #[doc(hidden)]
    const IS_CONTEST: bool = false;

    /// The ways to start it from the launcher. The first is the default.
    fn openings() -> Vec<Opening<Self::Model>> {
        vec![Opening::new("Open", |_| Vec::new())]
    }

    /// Draws its picture for the launcher.
    fn picture(list: &mut DrawList, rect: Rect) {}

    /// Draws the scene into `moment.area`.
    fn draw(&self, moment: &Moment<'_, Self::Model>, ui: &mut Ui<'_, Self::Action>);

    /// Does what one of its keys or buttons asks for.
    fn act(&mut self, action: Self::Action, cx: &mut Context<'_, Self::Model>) {}

    /// Answers the mouse, where no widget did.
    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Self::Model>) {}

    /// Sees each key before any binding does, and says whether it took it. This is how typing
    /// keeps hotkeys from firing, and how Esc closes what is open.
    fn intercept(&mut self, key: Key, cx: &mut Context<'_, Self::Model>) -> bool {
        false
    }

    /// Applies a command, and nothing else. Replace this to watch it happen.
    fn apply(&mut self, model: &mut Self::Model, command: &Command<Self>) -> Result<(), Refusal> {
        model.apply(command)
    }

    /// Ticks the model, and nothing else. Replace this to watch it happen.
    fn tick(&mut self, model: &mut Self::Model) -> Result<(), Refusal> {
        model.tick()
    }

    /// The model has jumped to another time, unwatched: forget what was learnt from it.
    fn jumped(&mut self, model: &Self::Model) {}

    /// Brings what matters into view: once it has loaded, and before each frame of a GIF.
    fn reframe(&mut self, moment: &Moment<'_, Self::Model>) {}

    /// Runs after anything has happened, before the next frame is drawn.
    fn settle(&mut self, cx: &mut Context<'_, Self::Model>) {}

    /// The fields that `--json` prints after `scene`.
    fn report(&self, moment: &Moment<'_, Self::Model>) -> impl Serialize {}
}

/// One way to start a scene: a button in the launcher, and the commands that make the scene.
pub struct Opening<M: Model> {
    pub(crate) label: &'static str,
    pub(crate) make: Box<dyn Fn(u64) -> Recording<M>>,
}

impl<M: Model> Opening<M> {
    /// `commands` is given the seed, which the model is given too.
    pub fn new(label: &'static str, commands: fn(u64) -> Vec<M::Command>) -> Self {
        Self::recorded(label, move |seed| Recording::of(seed, commands(seed)))
    }

    pub(crate) fn recorded(
        label: &'static str,
        make: impl Fn(u64) -> Recording<M> + 'static,
    ) -> Self {
        Self { label, make: Box::new(make) }
    }
}

/// All that a view may know.
#[non_exhaustive]
pub struct Moment<'a, M> {
    /// The state at the playhead.
    pub model: &'a M,
    /// The playhead's tick.
    pub tick: u64,
    /// The seed that the model was made with.
    pub seed: u64,
    /// The part of the window that the scene fills.
    pub area: Rect,
    /// Window pixels to one pixel of the theme.
    pub scale: i32,
    /// The mouse, if it is over the scene and not over a widget.
    pub pointer: Option<Pos>,
    /// Whether time is passing.
    pub is_running: bool,
    /// How much of the time until the next tick has passed, from 0 to 1.
    pub phase: f64,
    /// For smooth motion: how far to draw things from where they were before the last tick to where
    /// they are now. It is 1 while paused, so that a still picture shows the model exactly.
    pub tween: f64,
    /// The time since the program started, for animations that a rewind need not repeat.
    pub now: Duration,
    pub(crate) is_assisted: bool,
    /// Whether this is a recording that nobody has taken over.
    pub(crate) is_replay: bool,
}

impl<M> Moment<'_, M> {
    pub(crate) fn layout(&self) -> Layout {
        Layout::new(self.area, self.scale)
    }
}

/// What a controller asks for. It is done once the controller has returned.
pub(crate) enum Request<M: Model> {
    Command(M::Command, Grouping),
    Run(bool),
    Assist,
    /// Ends this run and starts another.
    Restart(Recording<M>),
    /// Ends this run and shows a recording.
    Watch(Recording<M>),
}

/// What a controller works with. It cannot change the model, only send commands.
pub struct Context<'a, M: Model> {
    /// The state of things when the event came.
    pub moment: Moment<'a, M>,
    pub(crate) timeline: &'a Timeline<M>,
    pub(crate) desk: &'a mut Desk,
    pub(crate) requests: Vec<Request<M>>,
}

impl<M: Model> Context<'_, M> {
    /// Sends a command. All that one event sends is one action to undo. If a command is refused,
    /// the user is told why and those after it are dropped.
    pub fn send(&mut self, command: M::Command) {
        let is_first = !self.requests.iter().any(|request| matches!(request, Request::Command(..)));
        self.request(Request::Command(
            command,
            if is_first { Grouping::Begins } else { Grouping::Continues },
        ));
    }

    /// Sends a command as part of the action before it, as the later steps of a drag are.
    pub fn extend(&mut self, command: M::Command) {
        self.request(Request::Command(command, Grouping::Continues));
    }

    /// Runs or pauses.
    pub fn set_running(&mut self, is_running: bool) {
        self.request(Request::Run(is_running));
    }

    /// Shows a short message.
    pub fn say(&mut self, text: impl Into<String>) {
        self.desk.say(text);
    }

    pub(crate) fn request(&mut self, request: Request<M>) {
        self.requests.push(request);
    }

    /// Gives a key to the open form, with the clipboard at hand, and says whether there was one.
    /// On Enter, `submit` reads the form. It stays open if that finds a fault.
    pub(crate) fn type_into(
        &mut self,
        form: &mut Option<Form>,
        key: Key,
        submit: impl FnOnce(&mut Form, &mut Self) -> Option<()>,
    ) -> bool {
        let Some(open) = form else { return false };
        if key == Key::Ctrl('v') {
            let text = self.desk.clipboard.get();
            open.paste(self.desk.check(text).unwrap_or_default().trim());
        }
        match open.edit(key) {
            Edit::Submit if submit(open, self).is_none() => {}
            Edit::Submit | Edit::Cancel => *form = None,
            Edit::Typing => {}
        }
        true
    }

    pub(crate) fn write_recording(&self, out: &mut dyn Write) -> io::Result<()> {
        self.timeline.write(self.moment.is_assisted, out)
    }
}
