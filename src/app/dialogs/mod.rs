//! The dialogs that every scene has: Open, Save as and Go to.

pub mod go_to;
mod offers;
mod open;
mod previews;
mod save;

pub use offers::resolved;
pub use open::{Choice, OpenDialog, Place};
pub use save::{SaveDialog, Saving};

use crate::model::Refusal;

/// What a thread sends back to a dialog.
pub enum DialogReply {
    Listing(Result<offers::Offers, Refusal>),
    Preview(previews::Preview),
}
