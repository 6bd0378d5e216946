//! Puts a program together from scenes.

use std::process::ExitCode;

use super::grammar::Description;
use super::{launch, process};
use crate::app::App;
use crate::gfx::Sprite;
use crate::model::{Model, Refusal};
use crate::scene::Scene;
use crate::session::SceneKind;

/// A program of your own scenes, with the window, the time controls, saving and the command line.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     pixtank::Program::new("aquarium").about("Three small worlds").built_in_scenes().run()
/// }
/// ```
pub struct Program(pub(super) Description);

impl Program {
    /// `name` is its name in titles and messages, and that of its data folder.
    pub fn new(name: &'static str) -> Self {
        Self(Description { name, ..Description::default() })
    }

    /// The first line of `--help`.
    pub fn about(self, about: &'static str) -> Self {
        Self(Description { about, ..self.0 })
    }

    /// The last lines of `--help`.
    pub fn examples(self, examples: &'static str) -> Self {
        Self(Description { examples, ..self.0 })
    }

    /// What `--version` prints.
    pub fn version(self, version: &'static str) -> Self {
        Self(Description { version: Some(version), ..self.0 })
    }

    /// The picture for its window and its launcher. A square of 64 to 256 pixels suits both.
    pub fn icon(self, icon: Sprite) -> Self {
        Self(Description { icon: Some(icon), ..self.0 })
    }

    /// Adds a scene, with a card in the launcher and a subcommand. It takes the place of any
    /// earlier one whose model has the same name.
    pub fn scene<S: Scene>(mut self) -> Self {
        let (kinds, kind) = (&mut self.0.kinds, SceneKind::of::<S>());
        match kinds.iter_mut().find(|known| known.name == kind.name) {
            Some(known) => *known = kind,
            None => kinds.push(kind),
        }
        self
    }

    /// Adds a scene that opens in place of the launcher. A program's only scene does that anyway.
    pub fn starting_with<S: Scene>(self) -> Self {
        Self(Description { first: Some(S::Model::NAME), ..self.scene::<S>().0 })
    }

    /// Runs it with the process's arguments.
    pub fn run(self) -> ExitCode {
        process::run(&self.0)
    }

    /// The application as these arguments would set it up, with no data folder, for tests.
    #[doc(hidden)]
    pub fn app(&self, arguments: &[&str]) -> Result<App, Refusal> {
        launch::detached(&self.0, arguments)
    }

    /// What `run` warns of, for tests.
    #[doc(hidden)]
    pub fn warnings(&self) -> Vec<Refusal> {
        self.0.clashes()
    }
}
