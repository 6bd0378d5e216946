//! A controller changes nothing itself. It makes requests, and each is carried out once, in order,
//! after the controller has returned.

use super::moment::Moment;
use crate::model::{Model, Refusal};
use crate::timeline::recording::Recording;
use crate::ui::{Dialog, Form};

/// What made a controller send a command. It decides what one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    KeyPress,
    KeyRepeat,
    /// One step of a spin of the wheel or a burst of keys.
    Burst,
    /// The command is a later part of the action before it.
    SameAction,
    Other,
}

pub(crate) enum Request<M: Model> {
    Command(M::Command, Cause),
    Run(bool),
    RunUntil(fn(&M) -> bool),
    Assist,
    StepBack,
    Begin(Recording<M>),
    Say(String),
    Warn(Refusal),
    Refuse(Refusal),
    Copy(String),
    Export(&'static str),
    Open(Dialog),
    Edit { form: Form, field: usize },
    App(AppRequest),
}

impl<M: Model> Request<M> {
    pub(crate) fn command(&self) -> Option<&M::Command> {
        match self {
            Self::Command(command, _) => Some(command),
            _ => None,
        }
    }
}

/// What only the application can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AppRequest {
    Paste,
    BrowseSamples,
    SaveAs,
    Watch(std::path::PathBuf),
}

/// What a controller works with. If one of its requests is refused, the user is told why and
/// those after it are dropped.
///
/// ```
/// use pixtank::Context;
/// use pixtank::life::{Command, Life};
///
/// fn clear_the_board(cx: &mut Context<'_, Life>) {
///     let alive = cx.moment.model.population();
///     cx.send(Command::Reset);
///     cx.say(format!("Cleared {alive} cells"));
/// }
/// ```
pub struct Context<'a, M: Model> {
    /// The state of things when the event came.
    pub moment: Moment<'a, M>,
    pub(crate) requests: Vec<Request<M>>,
    /// The cause of the next command that is sent.
    pub(crate) cause: Cause,
}

impl<'a, M: Model> Context<'a, M> {
    pub(crate) fn new(moment: Moment<'a, M>) -> Self {
        Self { moment, requests: Vec::new(), cause: Cause::Other }
    }

    /// Sends a command. All that one event sends is one action to undo.
    pub fn send(&mut self, command: M::Command) {
        let cause = std::mem::replace(&mut self.cause, Cause::SameAction);
        self.requests.push(Request::Command(command, cause));
    }

    /// Sends a command as part of the action before it, as the later steps of a drag are.
    pub fn extend(&mut self, command: M::Command) {
        self.cause = Cause::SameAction;
        self.send(command);
    }

    /// Sends one step of a spin of the wheel or a burst of keys. Steps that follow each other
    /// within a second are one action to undo.
    pub fn adjust(&mut self, command: M::Command) {
        self.requests.push(Request::Command(command, Cause::Burst));
    }

    /// Runs or pauses.
    pub fn set_running(&mut self, is_running: bool) {
        self.requests.push(Request::Run(is_running));
    }

    /// Goes on as fast as it can until `is_done` holds, and pauses there. Esc cancels.
    pub fn run_until(&mut self, is_done: fn(&M) -> bool) {
        self.requests.push(Request::RunUntil(is_done));
    }

    /// Goes back one tick, or one move of a game with no clock, as the key `,` does.
    pub fn step_back(&mut self) {
        self.requests.push(Request::StepBack);
    }

    /// Sets this run aside and begins another. Undo comes back to it. The requests that follow are
    /// carried out on the new run.
    pub fn begin(&mut self, recording: Recording<M>) {
        self.requests.push(Request::Begin(recording));
    }

    /// Marks a contest as assisted, as a hint should.
    pub fn assist(&mut self) {
        self.requests.push(Request::Assist);
    }

    /// Sets this run aside and replays the game at this place among the best scores.
    pub fn watch(&mut self, place: usize) {
        if let Some(score) = self.moment.scores.best.get(place) {
            self.requests.push(Request::App(AppRequest::Watch(score.file.path.clone())));
        }
    }

    /// Shows a short message.
    pub fn say(&mut self, text: impl Into<String>) {
        self.requests.push(Request::Say(text.into()));
    }

    /// Shows a warning, and writes it to standard error.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.requests.push(Request::Warn(Refusal::new(text.into())));
    }

    /// Shows the refusal if there is one, and returns the value if not.
    pub fn check<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        result.map_err(|refusal| self.requests.push(Request::Refuse(refusal))).ok()
    }

    /// Opens a dialog, which the view then draws with [`Ui::dialog`](crate::ui::Ui::dialog).
    pub fn open_dialog(&mut self, dialog: Dialog) {
        self.requests.push(Request::Open(dialog));
    }

    /// Puts the caret in a field. Unless the form is open already, its fields start as `values`.
    /// The view draws them with [`Ui::entry`](crate::ui::Ui::entry), and Enter calls
    /// [`Scene::submit`](crate::Scene::submit).
    pub fn edit(&mut self, field: usize, values: &[String]) {
        self.requests.push(Request::Edit { form: Form::new(values), field });
    }

    /// Puts text on the clipboard.
    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    /// Asks for the clipboard's text, which comes to [`Scene::pasted`](crate::Scene::pasted).
    pub fn paste(&mut self) {
        self.requests.push(Request::App(AppRequest::Paste));
    }

    /// Saves a new file in the current folder, in the one of the scene's formats with this extension.
    pub fn export(&mut self, extension: &'static str) {
        self.requests.push(Request::Export(extension));
    }

    /// Opens the Save as dialog.
    pub fn save_as(&mut self) {
        self.requests.push(Request::App(AppRequest::SaveAs));
    }

    /// Opens the Open dialog at the scene's built-in files.
    pub fn browse_samples(&mut self) {
        self.requests.push(Request::App(AppRequest::BrowseSamples));
    }
}
