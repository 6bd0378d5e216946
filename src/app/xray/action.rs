//! What can be asked for in the X-ray, and the keys that ask for it.

use crate::ui::input::{Binding, Key};

/// The tabs show these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Commands,
    Overdraw,
    Damage,
    Assets,
}

impl Page {
    pub const ALL: [Self; 4] = [Self::Commands, Self::Overdraw, Self::Damage, Self::Assets];
}

/// What the X-ray asks of the application.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Close,
    /// To freeze the frame that is so many later, or earlier.
    StepFrame(i32),
    ToggleTracking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Show(Page),
    TurnPage(isize),
    RunOrPause,
    Slower,
    Faster,
    /// Moves along the slider: by commands, by the parts of one, or by assets.
    Step(isize),
    GoTo(usize),
    Scrub,
    SkipLayer,
    /// Shows the frame after this many commands.
    ShowCommand(usize),
    StepInOrOut,
    /// Scrolls the panel's list by so many times its height.
    Scroll(isize),
    Zoom(i32),
    Fit,
    /// Moves the loupe as this arrow key does.
    MoveLoupe(Key),
    /// Explains the pixel that the loupe is on.
    Pick,
    Help,
    /// Closes what was opened last.
    Back,
    Reply(Reply),
}

const fn arrow(key: &'static [Key; 1]) -> Binding<Action> {
    Binding::new(key, "Move the loupe", Action::MoveLoupe(key[0])).repeating()
}

const fn frame(keys: &'static [Key], frames: i32) -> Binding<Action> {
    Binding::new(keys, "Frame back, on", Action::Reply(Reply::StepFrame(frames))).repeating()
}

pub const BINDINGS: &[Binding<Action>] = &[
    Binding::new(&[Key::Char(' ')], "Run or pause", Action::RunOrPause),
    Binding::new(&[Key::Char('[')], "Slower, faster", Action::Slower),
    Binding::new(&[Key::Char(']')], "Slower, faster", Action::Faster),
    Binding::new(&[Key::Char(',')], "Step back, on", Action::Step(-1)).repeating(),
    Binding::new(&[Key::Char('.')], "Step back, on", Action::Step(1)).repeating(),
    Binding::new(&[Key::Home], "First, last step", Action::GoTo(0)),
    Binding::new(&[Key::End], "First, last step", Action::GoTo(usize::MAX)),
    Binding::new(&[Key::Char('s')], "Skip the layer", Action::SkipLayer),
    Binding::new(&[Key::Char('i')], "Into a command, out", Action::StepInOrOut),
    frame(&[Key::Char('<')], -1),
    frame(&[Key::Char('>')], 1),
    Binding::new(&[Key::Char('-')], "Zoom out, in", Action::Zoom(-1)).repeating(),
    Binding::new(&[Key::Char('+'), Key::Char('=')], "Zoom out, in", Action::Zoom(1)).repeating(),
    Binding::new(&[Key::Char('f')], "Fit it all in", Action::Fit),
    arrow(&[Key::Left]),
    arrow(&[Key::Right]),
    arrow(&[Key::Up]),
    arrow(&[Key::Down]),
    Binding::new(&[Key::Enter], "Explain that pixel", Action::Pick),
    Binding::new(&[Key::PageUp], "Scroll the list", Action::Scroll(-1)).repeating(),
    Binding::new(&[Key::PageDown], "Scroll the list", Action::Scroll(1)).repeating(),
    Binding::new(&[Key::Char('d')], "Damage tracking", Action::Reply(Reply::ToggleTracking)),
    Binding::new(&[Key::Tab], "Next page", Action::TurnPage(1)),
    Binding::new(&[Key::BackTab], "Previous page", Action::TurnPage(-1)),
    Binding::new(&[Key::Char('?'), Key::F(1)], "These keys", Action::Help),
    Binding::new(&[Key::Escape], "Back, or close", Action::Back),
];
