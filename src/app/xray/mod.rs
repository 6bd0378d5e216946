//! The X-ray: one frozen frame, taken apart. It works on a copy of the real draw list, with the
//! real blitter. The monitor is its counterpart for a scene that runs.

mod action;
mod assets;
mod camera;
mod changes;
mod commands;
mod damage;
mod history;
mod inside;
mod inspector;
mod loupe;
mod monitor;
mod overdraw;
mod pictures;
mod playback;
mod recent;
mod stage;
mod state;
mod view;

pub use action::Reply;
pub use monitor::{Monitor, Phase};
pub use recent::RecentFrames;
pub use state::Xray;
