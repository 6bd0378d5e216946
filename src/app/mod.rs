//! The whole application, short of a window: events and time go in, and frames come out.

mod action;
mod compose;
mod dialogs;
mod events;
mod files;
mod film;
mod gif;
mod help;
mod launcher;
mod notices;
mod overlay;
mod picture;
mod scenes;
pub mod source;
mod state;
mod transport;
mod xray;

pub use action::reserved;
pub use film::{Film, MAX_FILMED_TICKS};
pub use state::App;
