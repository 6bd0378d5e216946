//! From flags to an exit status: open a scene, run it with or without a window, write the outputs.

mod built_in;
mod clashes;
mod flags;
mod grammar;
mod launch;
mod outputs;
mod process;
mod program;
mod progress;

pub use built_in::{app_from, main, main_with};
pub use program::Program;
