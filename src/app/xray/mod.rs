//! The X-ray: one frozen frame, taken apart. It works on a copy of the real draw list, with the
//! real blitter. `state.rs` answers the input, `view.rs` draws the screen, and each page has a file.
//! `monitor.rs` is apart from these: it watches a scene while that runs.

mod action;
mod assets;
mod camera;
mod commands;
mod damage;
mod inside;
mod inspector;
mod monitor;
mod overdraw;
mod panel;
mod stage;
mod state;
mod view;

pub use action::Reply;
pub use damage::RecentFrames;
pub use monitor::{Monitor, Phase};
pub use state::Xray;
