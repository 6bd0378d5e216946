//! What the tank's keys and buttons ask for.

use crate::lobsters::model::Kind;
use crate::lobsters::views::ViewName;
use crate::lobsters::{self, BuiltInTank};
use crate::{Binding, Key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Select(lobsters::Key),
    /// Selects the lobster this many lines further down the list.
    Cycle(isize),
    Type(usize),
    RemoveSelected,
    Tool(Tool),
    NextKind,
    Collisions,
    Tank(BuiltInTank),
    Toggle(ViewName),
    Zoom(i32),
    Pan(Key),
    Fit,
}

/// What a click in the tank does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    /// Selects a lobster, or sends the selected one.
    #[default]
    Order,
    Add(Kind),
    Remove,
}

const fn pan(keys: &'static [Key]) -> Binding<Action> {
    Binding::new(keys, "Pan", Action::Pan(keys[0])).repeating()
}

pub const BINDINGS: &[Binding<Action>] = &[
    Binding::new(&[Key::Tab], "Select the next lobster", Action::Cycle(1)).repeating(),
    Binding::new(&[Key::BackTab], "Select the one before", Action::Cycle(-1)).repeating(),
    Binding::new(&[Key::Enter], "Type x, y and speed", Action::Type(0)),
    Binding::new(&[Key::Delete], "Remove the selected", Action::RemoveSelected),
    Binding::new(&[Key::Char('a')], "Choose what to add", Action::NextKind),
    Binding::new(&[Key::Char('x')], "Remove by clicking", Action::Tool(Tool::Remove)),
    Binding::new(&[Key::Char('c')], "Collisions on, off", Action::Collisions),
    Binding::new(&[Key::Char('k')], "Classic tank, reef", Action::Tank(BuiltInTank::Classic)),
    Binding::new(&[Key::Char('r')], "Classic tank, reef", Action::Tank(BuiltInTank::Reef)),
    Binding::new(&[Key::Char('t')], "Tank view on, off", Action::Toggle(ViewName::Main)),
    Binding::new(&[Key::Char('s')], "Spotlight on, off", Action::Toggle(ViewName::Spotlight)),
    Binding::new(&[Key::Char('u')], "Summary on, off", Action::Toggle(ViewName::Summary)),
    Binding::new(&[Key::Char('-')], "Zoom out, in", Action::Zoom(-1)).repeating(),
    Binding::new(&[Key::Char('='), Key::Char('+')], "Zoom out, in", Action::Zoom(1)).repeating(),
    pan(&[Key::Left]),
    pan(&[Key::Right]),
    pan(&[Key::Up]),
    pan(&[Key::Down]),
    Binding::new(&[Key::Char('f')], "Fit the tank", Action::Fit),
];
