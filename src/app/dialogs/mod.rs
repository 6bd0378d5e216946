//! The dialogs that every scene has: Open, Save as and Go to.

pub mod go_to;
mod offers;
mod open;
mod previews;
mod save;
mod tile;

pub use open::{Choice, OpenDialog, Place};
pub use save::{Format, SaveDialog, Saving};
