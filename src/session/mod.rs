//! Joins a scene to its runs and a clock. Everything that the scenes share happens here, once:
//! running, stepping, undo, loading, autosave and scores.

mod any_session;
mod clock;
mod contest;
mod dispatch;
mod frame_step;
mod held_keys;
mod input;
mod interface;
mod kind;
mod landing;
mod loading;
mod open_action;
mod player;
mod run;
mod runs;
mod scoreboard;
mod screen;
mod services;
mod state;
mod stride;

pub use any_session::{AnyOpening, AnySession, Control, Input, Status};
pub use frame_step::FrameStep;
pub use kind::SceneKind;
pub use loading::{Landing, Start};
pub use screen::{Medium, Screen};
pub use services::{Clipboard, Message, Services};
pub use stride::Stride;
