//! Joins a scene to its runs. What all scenes share happens here, once: running, stepping, undo,
//! loading, autosave and scores.
//!
//! ```text
//! Session
//! ├── SceneHost    the scene, its widgets and its held keys: input in, requests out
//! ├── Player       the time controls
//! │   └── Runs     the current run, and those that undo and redo can reach
//! │       └── Run  a timeline, its clock and its file
//! └── Scoreboard   the best games
//! ```
//!
//! A `Loader` makes each run. A session touches no file: it asks the application, with an `Effect`.

mod any_session;
mod clock;
mod host;
mod kind;
mod loader;
mod player;
mod run;
mod runs;
mod scene_session;
mod scoreboard;
mod services;
mod shown;
#[cfg(test)]
mod tests;

pub use any_session::{AnySession, Control, Exported, SceneInput, Status};
pub use clock::{Clock, FrameStep};
pub use kind::{AnyOpening, SceneKind};
pub use loader::{AnyLoader, LoadState, Purpose, Start};
pub use run::TimeUnit;
pub use scoreboard::ScoreList;
pub use services::{Clipboard, ClipboardReader, Effect, Medium, Message, Screen, Services};
