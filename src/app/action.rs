//! What can be asked for in every scene, and the keys that ask for it.

use crate::session::Control;
use crate::ui::input::{Binding, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Control(Control),
    Scrub,
    Screenshot,
    Help,
    HelpPage(HelpPage),
    /// One of the scene's own bindings, by its place in the table.
    SceneKey(usize),
    Xray,
    TintRepaints,
    GraphTimes,
    /// Goes to a scene, and starts it if it has not run yet.
    Show(usize),
    Start {
        scene: usize,
        opening: usize,
    },
    /// Opens a scene's newest autosave.
    Continue(usize),
    ContinueNewest,
    /// Closes what is open, or else goes to the launcher.
    Close,
    Quit,
}

/// A small window shows the help a half at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Scene,
    Everywhere,
}

const fn control(keys: &'static [Key], label: &'static str, control: Control) -> Binding<Action> {
    Binding::new(keys, label, Action::Control(control))
}

pub const BINDINGS: &[Binding<Action>] = &[
    control(&[Key::Char(' ')], "Pause or run", Control::RunOrPause),
    control(&[Key::Char(',')], "One tick back, forward", Control::Back).repeating(),
    control(&[Key::Char('.')], "One tick back, forward", Control::Step).repeating(),
    control(&[Key::Char('[')], "Slower, faster", Control::Slower),
    control(&[Key::Char(']')], "Slower, faster", Control::Faster),
    control(&[Key::Home], "First, last tick", Control::Seek(0)),
    control(&[Key::End], "First, last tick", Control::Seek(u64::MAX)),
    control(&[Key::Ctrl('z')], "Undo", Control::Undo).repeating(),
    control(&[Key::Ctrl('y')], "Redo", Control::Redo).repeating(),
    control(&[Key::Ctrl('s')], "Save a recording", Control::Save),
    Binding::new(&[Key::F(12)], "Save a screenshot", Action::Screenshot),
    Binding::new(&[Key::Char('?'), Key::F(1)], "Help", Action::Help),
    Binding::new(&[Key::F(2)], "X-ray this frame", Action::Xray),
    Binding::new(&[Key::F(3)], "Tint what is repainted", Action::TintRepaints),
    Binding::new(&[Key::F(4)], "Graph the frame time", Action::GraphTimes),
    Binding::new(&[Key::Char('1')], "Switch scene", Action::Show(0)),
    Binding::new(&[Key::Char('2')], "Switch scene", Action::Show(1)),
    Binding::new(&[Key::Char('3')], "Switch scene", Action::Show(2)),
    Binding::new(&[Key::Char('4')], "Switch scene", Action::Show(3)),
    Binding::new(&[Key::Escape], "Close, or go to the menu", Action::Close),
    Binding::new(&[Key::Ctrl('q')], "Quit", Action::Quit),
];

pub const LAUNCHER_BINDINGS: &[Binding<Action>] =
    &[Binding::new(&[Key::Char('c')], "Continue the newest autosave", Action::ContinueNewest)];
