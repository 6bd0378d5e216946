//! What can be asked for in every scene, and the keys that ask for it.

use crate::session::{AnySession, Control};
use crate::ui::input::{Binding, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Control(Control),
    /// Slides a scrubber that is so many of the theme's pixels long.
    Scrub(i32),
    GoTo,
    Open,
    Save,
    SaveAs,
    Screenshot,
    Help,
    HelpPage(HelpPage),
    /// One of the scene's own bindings, by its place in the table.
    SceneKey(usize),
    Dialog(DialogAction),
    Xray,
    TintRepaints,
    GraphTimes,
    Fullscreen,
    /// Hides or shows the bars and panels.
    ToggleBars,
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
    /// Quits even though saving fails.
    QuitAnyway,
}

/// What the widgets of the dialogs for files ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogAction {
    /// A click in a field. A dialog's form is always open, so nothing is left to do.
    Focus,
    /// Chooses from the row of buttons at the top: a place to look, or a format.
    Choose(usize),
    /// Takes a line or tile of the list.
    Pick(usize),
    /// Switches the dialog's one option.
    Toggle,
    /// Says whether to replace a file.
    Replace(bool),
    /// Enter, or the dialog's main button.
    Submit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Rules,
    AllKeys,
}

const fn control(keys: &'static [Key], label: &'static str, control: Control) -> Binding<Action> {
    Binding::new(keys, label, Action::Control(control))
}

const fn show(keys: &'static [Key], scene: usize) -> Binding<Action> {
    Binding::new(keys, "Switch scene", Action::Show(scene))
}

pub const BINDINGS: &[Binding<Action>] = &[
    control(&[Key::Char(' ')], "Pause or run", Control::RunOrPause),
    control(&[Key::Char(',')], "Step back, forward", Control::Back).repeating(),
    control(&[Key::Char('.')], "Step back, forward", Control::Step).repeating(),
    control(&[Key::Char('<')], "One frame back, forward", Control::Frames(-1)).repeating(),
    control(&[Key::Char('>')], "One frame back, forward", Control::Frames(1)).repeating(),
    control(&[Key::Char('[')], "Slower, faster", Control::Slower),
    control(&[Key::Char(']')], "Slower, faster", Control::Faster),
    control(&[Key::Home], "To the start, the end", Control::Seek(0)),
    control(&[Key::End], "To the start, the end", Control::Seek(u64::MAX)),
    control(&[Key::PageUp], "Previous, next mark", Control::PreviousMark).repeating(),
    control(&[Key::PageDown], "Previous, next mark", Control::NextMark).repeating(),
    Binding::new(&[Key::Ctrl('g')], "Go to, set the step size", Action::GoTo),
    control(&[Key::Ctrl('z')], "Undo", Control::Undo).repeating(),
    control(&[Key::Ctrl('y'), Key::CtrlShift('z')], "Redo", Control::Redo).repeating(),
    Binding::new(&[Key::Ctrl('o')], "Open", Action::Open),
    Binding::new(&[Key::Ctrl('s')], "Save, save as", Action::Save),
    Binding::new(&[Key::CtrlShift('s')], "Save, save as", Action::SaveAs),
    Binding::new(&[Key::F(12)], "Save a screenshot", Action::Screenshot),
    Binding::new(&[Key::Char('?'), Key::F(1)], "Help", Action::Help),
    Binding::new(&[Key::F(2)], "X-ray this frame", Action::Xray),
    Binding::new(&[Key::F(3)], "Show repaints, times", Action::TintRepaints),
    Binding::new(&[Key::F(4)], "Show repaints, times", Action::GraphTimes),
    Binding::new(&[Key::F(9)], "Hide or show the bars", Action::ToggleBars),
    Binding::new(&[Key::F(11)], "Full screen", Action::Fullscreen),
    show(&[Key::Char('1')], 0),
    show(&[Key::Char('2')], 1),
    show(&[Key::Char('3')], 2),
    show(&[Key::Char('4')], 3),
    show(&[Key::Char('5')], 4),
    show(&[Key::Char('6')], 5),
    show(&[Key::Char('7')], 6),
    show(&[Key::Char('8')], 7),
    show(&[Key::Char('9')], 8),
    Binding::new(&[Key::Escape], "Close, or go to the menu", Action::Close),
    Binding::new(&[Key::Ctrl('q')], "Quit", Action::Quit),
];

/// The global keys beside a scene. If the scene has taken Space, then P pauses, or else F5.
pub fn global_bindings(session: Option<&dyn AnySession>) -> &'static [Binding<Action>] {
    type Table = [Binding<Action>; BINDINGS.len()];
    const fn pausing_with(keys: &'static [Key]) -> Table {
        let mut table: Table = *BINDINGS.first_chunk().unwrap();
        table[0].keys = keys;
        table
    }
    let is_taken = |key: char| session.is_some_and(|session| session.binds(Key::Char(key)));
    match (is_taken(' '), is_taken('p')) {
        (false, _) => BINDINGS,
        (true, false) => &const { pausing_with(&[Key::Char('p')]) },
        (true, true) => &const { pausing_with(&[Key::F(5)]) },
    }
}

pub const LAUNCHER_BINDINGS: &[Binding<Action>] =
    &[Binding::new(&[Key::Char('c')], "Continue the newest autosave", Action::ContinueNewest)];

/// What `key` does everywhere, in a program with so many scenes, even if a scene binds it.
///
/// The keys in `gives_way` are not reserved, so that a scene which binds one keeps it. Each new
/// global key belongs there.
pub fn reserved(key: Key, scene_count: usize) -> Option<&'static Binding<Action>> {
    let gives_way = matches!(
        key,
        Key::Ctrl('g' | 'o')
            | Key::CtrlShift('s' | 'z')
            | Key::F(9 | 11)
            | Key::PageUp
            | Key::PageDown
            | Key::Char(' ' | '<' | '>' | '5'..='9')
    );
    Binding::of(BINDINGS, key).filter(|binding| match binding.action {
        Action::Show(scene) if scene >= scene_count => false,
        _ => !gives_way,
    })
}
