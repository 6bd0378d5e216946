//! What a scene provides, and what it is given. Time, history, files and the window are not its
//! business.

mod arguments;
mod context;
mod files;
mod moment;
mod opening;
mod scores;

use serde::Serialize;

pub use arguments::{Arguments, Flag};
pub use context::Context;
pub use files::{Export, Import, Sample};
pub use moment::Moment;
pub use opening::Opening;
pub use scores::{Score, Scores, Standing, Wins};

pub(crate) use context::{AppRequest, Cause, Request};

use std::ops::RangeInclusive;

use crate::gfx::{DrawList, Rect};
use crate::model::{Model, Refusal};
use crate::ui::input::{Binding, Key, Pointer};
use crate::ui::{Form, MainKey, Ui, grouped};

/// The most that [`Scene::pasted`] is given. The window waits while that is read, so a scene that
/// unpacks it should stop here too.
pub const MAX_PASTE_BYTES: usize = 64 << 20;

/// A model's command.
type Command<S> = <<S as Scene>::Model as Model>::Command;

/// The controller and view of one [`Model`].
///
/// The type itself holds only what a rewind should leave alone: the camera, a selection, an
/// animation. Only [`draw`](Scene::draw) is required.
///
/// ```
/// use pixtank::ui::{Label, Ui};
/// use pixtank::{Moment, Scene, life::Life};
///
/// #[derive(Default)]
/// struct Census;
///
/// impl Scene for Census {
///     type Model = Life;
///     type Action = ();
///     const TITLE: &'static str = "Census";
///
///     fn draw(&self, moment: &Moment<'_, Life>, ui: &mut Ui<'_, ()>) {
///         let text = format!("{} cells are alive", moment.model.population());
///         ui.label(moment.area, Label::TITLE.centered(), &text);
///     }
/// }
/// ```
#[allow(unused_variables, reason = "the default bodies do nothing")]
pub trait Scene: Default + 'static {
    /// The state and its rules.
    type Model: Model;
    /// What its keys and buttons ask for.
    type Action: Copy + PartialEq + 'static;

    /// Its name on screen.
    const TITLE: &'static str;
    /// A sentence or two for the launcher and for `--help`.
    const BLURB: &'static str = "";
    /// The help's first page: what the scene is, and then its rules, a short paragraph each.
    /// Without any, the help opens on the list of all keys.
    const RULES: &'static [&'static str] = &[];
    /// The five or so keys that the help's first page shows beneath the rules.
    const MAIN_KEYS: &'static [MainKey] = &[];
    /// What the help says above the list of all keys.
    const HELP: &'static str = Self::BLURB;
    /// Its own keys.
    const BINDINGS: &'static [Binding<Self::Action>] = &[];
    /// The flags of its subcommand, which [`launch`](Scene::launch) reads.
    const FLAGS: &'static [Flag] = &[];
    /// Whether it waits for the user before it first ticks. Its ticks are then the user's doing,
    /// and are autosaved even if nothing else was done.
    const STARTS_PAUSED: bool = false;
    /// Whether it is a game with a score. One of those pauses when the window loses focus, and is
    /// marked as assisted once the time controls have helped.
    const IS_CONTEST: bool = false;
    /// What the window calls one tick, in lower case, such as "day".
    const TICK_NAME: &'static str = "tick";

    // Starting.

    /// The empty model. Replace this to give it what no command can, such as more kinds of thing.
    fn model(seed: u64) -> Self::Model {
        Self::Model::new(seed)
    }

    /// The ways to start it from the launcher. The first is the default.
    fn openings() -> Vec<Opening<Self::Model>> {
        vec![Opening::new("Start", |_| Vec::new())]
    }

    /// Replace this instead if the openings depend on which [challenges](Standing::challenge) the
    /// player has won. It is asked again at each visit to the launcher.
    fn openings_after(wins: &Wins) -> Vec<Opening<Self::Model>> {
        Self::openings()
    }

    /// How it starts from the command line, or from a file that the user opens. This may run on
    /// any thread.
    fn launch(arguments: &mut Arguments<'_>) -> Result<Opening<Self::Model>, Refusal> {
        let first = Self::openings_after(&Wins::default()).into_iter().next();
        Ok(first.unwrap_or_else(|| Opening::new("", |_| Vec::new())))
    }

    /// What takes this value's place when the user opens another run. Replace this to keep what
    /// should outlast a run, such as which panels are open.
    fn renewed(&self) -> Self {
        Self::default()
    }

    /// The files that [`launch`](Scene::launch) reads, besides recordings.
    fn import() -> Option<Import> {
        None
    }

    /// The formats that it writes, besides recordings and pictures.
    fn exports() -> Vec<Export<Self::Model>> {
        Vec::new()
    }

    // The view.

    /// Draws its picture for the launcher.
    fn picture(list: &mut DrawList, rect: Rect) {}

    /// Draws the scene into `moment.area`.
    fn draw(&self, moment: &Moment<'_, Self::Model>, ui: &mut Ui<'_, Self::Action>);

    /// Brings what matters into view: once it has loaded, and before each frame of a GIF.
    fn reframe(&mut self, moment: &Moment<'_, Self::Model>) {}

    /// The part of `moment.area` that a bare picture shows.
    fn bare_rect(&self, moment: &Moment<'_, Self::Model>) -> Rect {
        moment.area
    }

    /// The ticks that a GIF shows. They may lie in the future. It is asked once, as filming begins.
    fn filmed_ticks(&mut self, moment: &Moment<'_, Self::Model>) -> RangeInclusive<u64> {
        0..=moment.tick
    }

    /// The number that the window gives the current tick, if the model keeps a count of its own.
    /// A Life pattern, for example, can start on day 1,000.
    fn shown_tick(model: &Self::Model) -> Option<u64> {
        None
    }

    /// The few words that stay on screen while F9 hides the bars. With `None`, the tick is shown.
    fn score_line(model: &Self::Model) -> Option<String> {
        Self::standing(model).map(|standing| format!("Score {}", grouped(standing.points)))
    }

    /// The fields that `--json` prints after `scene`.
    fn report(&self, moment: &Moment<'_, Self::Model>) -> impl Serialize {}

    // The controller.

    /// Does what one of its keys or buttons asks for. That closes the open form and dialog,
    /// unless it asks for them again.
    fn act(&mut self, action: Self::Action, cx: &mut Context<'_, Self::Model>) {}

    /// Is told the actions of all [held](Binding::held) keys that are down: when that changes,
    /// and before the first new tick after a pause or a rewind. If the model believes otherwise,
    /// send it a command. Losing the focus lets go of every key.
    fn hold(&mut self, held: &[Self::Action], cx: &mut Context<'_, Self::Model>) {}

    /// Answers the mouse, where no widget did.
    fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, Self::Model>) {}

    /// Sees each key before any binding does, unless a form or dialog takes it, and says whether
    /// it took it. This is how Esc drops a selection before it goes to the menu.
    fn intercept(&mut self, key: Key, cx: &mut Context<'_, Self::Model>) -> bool {
        false
    }

    /// Reads the form that [`Context::edit`] opened. If it is refused, it stays open and says why.
    fn submit(
        &mut self,
        form: &mut Form,
        cx: &mut Context<'_, Self::Model>,
    ) -> Result<(), Refusal> {
        Ok(())
    }

    /// Is given what [`Context::paste`] asked for, or a file that the user chose to paste.
    fn pasted(&mut self, content: &[u8], cx: &mut Context<'_, Self::Model>) {}

    /// Runs after anything has happened, and between the frames of an animation.
    fn settle(&mut self, cx: &mut Context<'_, Self::Model>) {}

    // Watching the model.

    /// Applies a command, and nothing else. Replace this to watch it happen.
    fn apply(&mut self, model: &mut Self::Model, command: &Command<Self>) -> Result<(), Refusal> {
        model.apply(command)
    }

    /// Ticks the model, and nothing else. Replace this to watch it happen.
    fn tick(&mut self, model: &mut Self::Model) -> Result<(), Refusal> {
        model.tick()
    }

    /// *For very large models.* Runs up to `most` of the ticks that are due. A scene that need not
    /// see each of them can call [`Model::leap`] here.
    fn leap(&mut self, model: &mut Self::Model, most: u64) -> Result<u64, Refusal> {
        self.tick(model).map(|()| 1)
    }

    /// The model has jumped to another time or run, unwatched: forget what was learnt from it.
    fn jumped(&mut self, model: &Self::Model) {}

    // Best scores.

    /// How a contest stands. One that ends unassisted, with any points, goes on its list.
    fn standing(model: &Self::Model) -> Option<Standing> {
        None
    }

    /// Whether a game with this command in it can be on a list.
    fn is_fair(command: &Command<Self>) -> bool {
        true
    }
}
