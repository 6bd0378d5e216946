//! What Life's keys and buttons ask for.

use crate::Key;
use crate::life::{Edges, Rule};
use crate::ui::Dialog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    RunOrEdit,
    Reset,
    /// Resizes the board where that applies, and zooms where it does not.
    Grow(i32),
    Resize(i32),
    Edges(Edges),
    NextEdges,
    Rule(Rule),
    Rules,
    Type(usize),
    Export,
    SaveAs,

    Zoom(i32),
    Pan(Key),
    Fit,
    Follow,

    Tool(Tool),
    SelectAll,
    Copy,
    Cut,
    Paste,
    Erase,
    Fill,
    Rotate,
    Flip,

    Patterns,
}

/// What the left button does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
}

pub const RULES: Dialog = Dialog("rules");

/// The fields of the form.
pub const RULE: usize = 0;
pub const SIZE: usize = 1;
