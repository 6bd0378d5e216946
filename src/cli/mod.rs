//! From flags to an exit status: open a scene, run it with or without a window, write the outputs.

mod flags;
mod grammar;
mod launch;
mod outputs;
mod process;
mod program;
mod progress;

pub use program::Program;

use std::process::ExitCode;

use crate::app::App;
use crate::clear_cell::ClearCellScene;
use crate::gfx::Sprite;
use crate::life::LifeScene;
use crate::lobsters::LobsterScene;
use crate::model::Refusal;
use crate::scene::Scene;

const EXAMPLES: &str = "Examples:
  pixtank                                      Open the launcher
  pixtank gun.rle                              Open a pattern file, and press Space to run it
  pixtank life --size 360x216 --edges wrap --soup 35
  pixtank life gun.rle --headless --ticks 1000 --json --out later.rle
  pixtank lobsters --tank reef --headless --ticks 100 --bare --gif reef.gif
  pixtank clear-cell --mode rising --seed 42 --record game.pixtank
  pixtank game.pixtank                         Watch it, and take over at any point

In the window, ? lists the keys.";

impl Program {
    /// Adds Life, the lobster tank and Clear Cell.
    pub fn built_in_scenes(self) -> Self {
        self.scene::<LifeScene>().scene::<LobsterScene>().scene::<ClearCellScene>()
    }
}

/// pixtank itself, put together as any other program would be.
fn pixtank() -> Program {
    Program::new("pixtank")
        .about("Life, a lobster tank and Clear Cell in one small window")
        .version(env!("CARGO_PKG_VERSION"))
        .examples(EXAMPLES)
        .icon(Sprite::ICON)
        .built_in_scenes()
}

/// Runs pixtank with the process's arguments.
pub fn main() -> ExitCode {
    pixtank().run()
}

/// Runs pixtank with a fourth scene, which opens unless the arguments name another.
pub fn main_with<S: Scene>() -> ExitCode {
    pixtank().starting_with::<S>().run()
}

/// The application as the command line would set it up, for tests and benchmarks.
pub fn app_from(arguments: &[&str]) -> Result<App, Refusal> {
    pixtank().app(arguments)
}
