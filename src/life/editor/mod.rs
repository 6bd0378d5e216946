//! What the controller and the views share: the state that a rewind leaves alone, and the actions.

mod action;
mod film;
mod floating;
mod piece;
mod selection;
mod state;
mod survey;

pub use action::{ABOUT, Action, CENSUS, DENSITY, RULE, RULES, SIZE, Tool};
pub use film::Film;
pub use floating::Floating;
pub use piece::{Change, Piece};
pub use selection::Selection;
pub use state::{Editor, USUAL_DENSITY};
pub use survey::Survey;
