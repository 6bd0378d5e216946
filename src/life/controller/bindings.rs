//! Life's keys, and what the help says.

use crate::life::editor::{Action, Change, RULE, Tool};
use crate::ui::MainKey;
use crate::{Binding, Key};

pub const RULES: &[&str] = &[
    "Conway's Game of Life. Each day, every cell counts the live cells among its eight neighbours.",
    "A live cell with fewer than two dies.",
    "A live cell with two or three lives on.",
    "A live cell with more than three dies.",
    "A dead cell with exactly three comes to life.",
];

pub const MAIN_KEYS: &[MainKey] = &[
    MainKey::mouse("Click", "Draw or erase a cell"),
    MainKey::new(&[Key::Char(' '), Key::Char('e')], "Run or edit"),
    MainKey::new(&[Key::Char(','), Key::Char('.')], "A day back, forward"),
    MainKey::new(&[Key::Char('r')], "Clear the board"),
    MainKey::new(&[Key::Char('n')], "Fill at random"),
    MainKey::new(&[Key::Char('p')], "Pick a pattern"),
];

pub const MOUSE: &str = "Click or drag to draw. Drag a selection to move it. The wheel resizes your \
    own board while editing, and otherwise zooms, as Ctrl+wheel does. Right-drag pans.";

const fn arrow(keys: &'static [Key]) -> Binding<Action> {
    Binding::new(keys, "Move, or pan", Action::Arrow(keys[0])).repeating()
}

pub const BINDINGS: &[Binding<Action>] = &[
    Binding::new(&[Key::Char('e')], "Run or edit", Action::RunOrEdit),
    Binding::new(&[Key::Char('v')], "What is this?", Action::Identify),
    Binding::new(&[Key::Char('r')], "Clear cells and days", Action::Reset),
    Binding::new(&[Key::Char('-')], "Resize, or zoom", Action::ResizeOrZoom(-1)).repeating(),
    Binding::new(&[Key::Char('='), Key::Char('+')], "Resize, or zoom", Action::ResizeOrZoom(1))
        .repeating(),
    Binding::new(&[Key::Char('o')], "Zoom out, in", Action::Zoom(-1)).repeating(),
    Binding::new(&[Key::Char('i')], "Zoom out, in", Action::Zoom(1)).repeating(),
    arrow(&[Key::Left]),
    arrow(&[Key::Right]),
    arrow(&[Key::Up]),
    arrow(&[Key::Down]),
    Binding::new(&[Key::Enter], "Draw at the cursor", Action::Enter),
    Binding::new(&[Key::Tab], "More controls", Action::More),
    Binding::new(&[Key::Char('f')], "Fit, follow", Action::Fit),
    Binding::new(&[Key::Char('g')], "Fit, follow", Action::Follow),
    Binding::new(&[Key::Char('p')], "Pick a pattern", Action::Patterns),
    Binding::new(&[Key::Char('c')], "Name and comments", Action::About),
    Binding::new(&[Key::Char('b')], "Type a rule", Action::Type(RULE)),
    Binding::new(&[Key::Char('w')], "Next kind of edges", Action::NextEdges),
    Binding::new(&[Key::Char('n')], "Fill at random", Action::Fill),
    Binding::new(&[Key::Char('d')], "Draw, select", Action::Tool(Tool::Draw)),
    Binding::new(&[Key::Char('s')], "Draw, select", Action::Tool(Tool::Select)),
    Binding::new(&[Key::Ctrl('a')], "Select all", Action::SelectAll),
    Binding::new(&[Key::Ctrl('c')], "Copy, cut", Action::Copy),
    Binding::new(&[Key::Ctrl('x')], "Copy, cut", Action::Cut),
    Binding::new(&[Key::Ctrl('v')], "Paste", Action::Paste),
    Binding::new(&[Key::Char('t')], "Turn, mirror a piece", Action::Change(Change::Turn)),
    Binding::new(&[Key::Char('m')], "Turn, mirror a piece", Action::Change(Change::Mirror)),
    Binding::new(&[Key::Char('a')], "Advance a piece", Action::Change(Change::Advance)).repeating(),
    Binding::new(&[Key::Delete], "Erase inside, outside", Action::Erase),
    Binding::new(&[Key::Char('k')], "Erase inside, outside", Action::Crop),
    Binding::new(&[Key::Ctrl('e')], "Export as RLE", Action::Export),
];
