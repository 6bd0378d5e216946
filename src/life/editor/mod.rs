//! What the controller and the views share: the state that a rewind leaves alone, and the actions.

mod action;
mod floating;
mod state;

pub use action::{Action, RULE, RULES, SIZE, Tool};
pub use floating::Floating;
pub use state::Editor;
