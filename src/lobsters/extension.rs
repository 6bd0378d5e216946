//! What a program adds to the tank.

use super::model::Kind;
use super::views::ViewKind;

/// A program's own kinds and views, for [`LobsterScene`](super::LobsterScene).
pub trait Extension: 'static {
    /// Kinds of agent and structure. Each gets a button, and commands know it by its name.
    const KINDS: &'static [Kind] = &[];

    /// Views to show beneath the tank. Each gets a button, and starts attached.
    const VIEWS: &'static [ViewKind] = &[];

    /// Lines of a recording that are added to the reef's. If there are any, the reef opens first.
    const REEF: &'static str = "";
}

/// Nothing is added.
impl Extension for () {}
