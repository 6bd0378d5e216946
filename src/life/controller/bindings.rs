//! Life's keys.

use crate::life::editor::{Action, Change, RULE, Tool};
use crate::{Binding, Key};

const fn arrow(keys: &'static [Key]) -> Binding<Action> {
    Binding::new(keys, "Pan, or nudge", Action::Arrow(keys[0])).repeating()
}

pub const BINDINGS: &[Binding<Action>] = &[
    Binding::new(&[Key::Char('e')], "Run or edit", Action::RunOrEdit),
    Binding::new(&[Key::Char('v')], "Run until the verdict", Action::Identify),
    Binding::new(&[Key::Char('r')], "Clear cells and days", Action::Reset),
    Binding::new(&[Key::Char('-')], "Resize, or zoom", Action::Grow(-1)).repeating(),
    Binding::new(&[Key::Char('='), Key::Char('+')], "Resize, or zoom", Action::Grow(1)).repeating(),
    Binding::new(&[Key::Char('o')], "Zoom out, in", Action::Zoom(-1)).repeating(),
    Binding::new(&[Key::Char('i')], "Zoom out, in", Action::Zoom(1)).repeating(),
    arrow(&[Key::Left]),
    arrow(&[Key::Right]),
    arrow(&[Key::Up]),
    arrow(&[Key::Down]),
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
