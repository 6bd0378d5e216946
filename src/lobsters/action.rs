//! What the tank's keys and buttons ask for.

use super::model::{self, Kind};
use super::tanks::{self, BuiltInTank};
use crate::ui::Dialog;
use crate::{Binding, Key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Selects an object, and brings it into view.
    Select(model::Key),
    /// Selects the lobster this many lines further down the list.
    Cycle(isize),
    /// Puts the caret in this field of the order.
    Type(usize),
    RemoveSelected,
    Deselect,
    /// Sets the selected object down at the keyboard's cursor.
    PutSelected,
    /// Clicks at the keyboard's cursor, or without one, starts to type an order.
    Enter,
    MoveCursor(Key),
    Tool(Tool),
    NextKind,
    ChooseCrowd,
    AddCrowd(u32),
    Collisions,
    Tank(BuiltInTank),
    /// Attaches or detaches the pane with this index.
    TogglePane(usize),
    ToggleTank,
    ToggleList,
    ToggleTools,
    Zoom(i32),
    Fit,
}

/// What a click in the tank does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    /// Selects an object, sends the selected lobster, or in a lagoon drops food.
    #[default]
    Order,
    Add(&'static Kind),
    Remove,
}

pub const CROWD_DIALOG: Dialog = Dialog("crowd");

/// The indices of the built-in panes.
pub const SPOTLIGHT: usize = 0;
pub const SUMMARY: usize = 1;

const fn arrow(keys: &'static [Key]) -> Binding<Action> {
    Binding::new(keys, "Move the cursor", Action::MoveCursor(keys[0])).repeating()
}

const fn tank(keys: &'static [Key], tank: BuiltInTank) -> Binding<Action> {
    Binding::new(keys, "Classic, lagoon, reef, empty", Action::Tank(tank))
}

pub const BINDINGS: &[Binding<Action>] = &[
    Binding::new(&[Key::Tab], "Next lobster", Action::Cycle(1)).repeating(),
    Binding::new(&[Key::BackTab], "Previous lobster", Action::Cycle(-1)).repeating(),
    Binding::new(&[Key::Enter], "Click, or type an order", Action::Enter),
    Binding::new(&[Key::Char('m')], "Move selected to cursor", Action::PutSelected),
    Binding::new(&[Key::Delete], "Remove selected", Action::RemoveSelected),
    Binding::new(&[Key::Char('a')], "What to add", Action::NextKind),
    Binding::new(&[Key::Char('w')], "Add a crowd", Action::ChooseCrowd),
    Binding::new(&[Key::Char('x')], "Remove by click", Action::Tool(Tool::Remove)),
    Binding::new(&[Key::Char('c')], "Collisions on, off", Action::Collisions),
    tank(&[Key::Char('k')], tanks::CLASSIC),
    tank(&[Key::Char('l')], tanks::LAGOON),
    tank(&[Key::Char('r')], tanks::REEF),
    tank(&[Key::Char('n')], tanks::EMPTY),
    Binding::new(&[Key::Char('t')], "Tank, spotlight, summary", Action::ToggleTank),
    Binding::new(&[Key::Char('s')], "Tank, spotlight, summary", Action::TogglePane(SPOTLIGHT)),
    Binding::new(&[Key::Char('u')], "Tank, spotlight, summary", Action::TogglePane(SUMMARY)),
    Binding::new(&[Key::Char('i')], "List, building tools", Action::ToggleList),
    Binding::new(&[Key::Char('b')], "List, building tools", Action::ToggleTools),
    Binding::new(&[Key::Char('-')], "Zoom out, in", Action::Zoom(-1)).repeating(),
    Binding::new(&[Key::Char('='), Key::Char('+')], "Zoom out, in", Action::Zoom(1)).repeating(),
    arrow(&[Key::Left]),
    arrow(&[Key::Right]),
    arrow(&[Key::Up]),
    arrow(&[Key::Down]),
    Binding::new(&[Key::Char('f')], "Fit the tank", Action::Fit),
];
