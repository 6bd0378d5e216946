//! What Life's keys and buttons ask for.

use super::piece::Change;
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
    /// Puts the caret in a field.
    Type(usize),
    Patterns,
    Export,
    SaveAs,

    Zoom(i32),
    /// Nudges a paste or the selection, and pans if there is neither.
    Arrow(Key),
    Fit,
    Follow,

    Tool(Tool),
    SelectAll,
    Copy,
    Cut,
    Paste,
    CancelPaste,
    Erase,
    /// Erases all but the selection.
    Crop,
    Fill,
    /// Changes a paste or the selection.
    Change(Change),

    /// Runs until there is a verdict, and then shows the census.
    Identify,
    /// Shows the next object of this row of the census.
    Find(usize),
    About,
}

/// What the left button does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
}

pub const RULES: Dialog = Dialog("rules");
pub const CENSUS: Dialog = Dialog("census");
pub const ABOUT: Dialog = Dialog("about");

// The fields of the form.
pub const RULE: usize = 0;
pub const SIZE: usize = 1;
pub const DENSITY: usize = 2;
