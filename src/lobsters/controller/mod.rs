//! The controller: it owns the views, lends them to the model, and turns input into commands.

mod actions;
mod mouse;
mod orders;

pub use actions::Controller;
