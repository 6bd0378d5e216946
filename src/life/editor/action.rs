//! What Life's keys and buttons ask for.

use super::piece::Change;
use crate::Key;
use crate::life::{Cell, Edges, Rule};
use crate::ui::Dialog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    RunOrEdit,
    Reset,
    ResizeOrZoom(i32),
    Resize(i32),
    Edges(Edges),
    NextEdges,
    Rule(Rule),
    Rules,
    /// Puts the caret in a field.
    Type(usize),
    /// Shows or hides the rarer controls of the panel.
    More,
    Patterns,
    Export,
    SaveAs,

    Zoom(i32),
    /// Moves a paste, the selection, the cursor or else the view.
    Arrow(Key),
    /// Places a paste, drops the selection, or shows the cursor and then uses the tool there.
    Enter,
    /// What Esc does.
    Cancel,
    Fit,
    Follow,

    Tool(Tool),
    SelectAll,
    Copy,
    Cut,
    /// Asks for the clipboard.
    Paste,
    ReadPaste,
    /// Puts the floating paste down around a cell.
    Place(Cell),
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

/// What the left button does, and Enter at the cursor.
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
