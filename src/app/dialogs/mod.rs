//! The dialogs that every scene has: Open, Save as and Go to.

pub mod go_to;
mod offers;
mod open;
mod previews;
mod save;

pub use offers::{Offers, normalized};
pub use open::{Choice, OpenDialog, Place};
pub use previews::Preview;
pub use save::{SaveDialog, Saving};
