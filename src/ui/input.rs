//! What the user does, free of any window system, and the tables that bind keys to actions.

use std::fmt;

use super::field::Edit;
use crate::gfx::Pos;

/// A key, known by what it types, so that bindings hold on any keyboard layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Key {
    /// A printable character, as typed.
    Char(char),
    /// A lower-case letter with Ctrl, or with Cmd on macOS.
    Ctrl(char),
    /// The same with Shift. Where nothing is bound to it, it counts as [`Key::Ctrl`].
    CtrlShift(char),
    /// A function key, by its number.
    F(u8),
    Enter,
    Escape,
    Tab,
    /// Shift and Tab.
    BackTab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    /// An editing key with Shift or Ctrl. The window sends it only while a text field is open.
    #[doc(hidden)]
    Edit(Edit),
}

impl Key {
    /// The step across and down that an arrow key stands for.
    pub fn direction(self) -> Option<Pos> {
        match self {
            Self::Left => Some(Pos::new(-1, 0)),
            Self::Right => Some(Pos::new(1, 0)),
            Self::Up => Some(Pos::new(0, -1)),
            Self::Down => Some(Pos::new(0, 1)),
            _ => None,
        }
    }
}

/// What the key that makes shortcuts is called.
pub(crate) const CTRL: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(character) => write!(f, "{}", character.to_ascii_uppercase()),
            Self::Ctrl(letter) => write!(f, "{CTRL}+{}", letter.to_ascii_uppercase()),
            Self::CtrlShift(letter) => write!(f, "{CTRL}+Shift+{}", letter.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            Self::Escape => f.write_str("Esc"),
            Self::BackTab => f.write_str("Shift+Tab"),
            Self::Delete => f.write_str("Del"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// One stroke of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// Which key.
    pub key: Key,
    /// Whether it comes from holding the key down.
    pub is_repeat: bool,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MouseButton {
    /// The main button.
    Left,
    /// The other one.
    Right,
    /// The wheel, pressed. Not every mouse has one, so nothing should need it.
    Middle,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// It moved, perhaps with a button held.
    Move,
    /// A button went down.
    Press(MouseButton),
    /// A button came up, or the window lost hold of it.
    Release(MouseButton),
    /// The wheel turned by this many notches. Up is positive.
    Wheel(i32),
    /// The wheel or touchpad scrolled sideways by this many notches. Right is positive.
    Sideways(i32),
}

/// One thing that the mouse did, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pointer {
    /// What it did.
    pub gesture: Gesture,
    /// Where in the window. During a drag this may lie outside.
    pub pos: Pos,
    /// Whether Ctrl was held.
    pub ctrl: bool,
    /// Whether Shift was held.
    pub shift: bool,
    /// Whether this press is the second of a double click.
    pub is_double: bool,
    /// Whether this press brought the window to the front.
    pub is_activating: bool,
}

impl Pointer {
    /// A gesture with no key held.
    pub fn new(gesture: Gesture, pos: Pos) -> Self {
        Self { gesture, pos, ctrl: false, shift: false, is_double: false, is_activating: false }
    }
}

/// Anything that the window reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Event {
    Key(Stroke),
    KeyUp(Key),
    Pointer(Pointer),
    PointerLeft,
    Resize { width: i32, height: i32 },
    FocusLost,
    // The close button, or Cmd+Q. The window stays open until the application quits.
    CloseRequested,
}

/// One row of a table that drives key handling, the keys shown on buttons, and the help screen.
#[derive(Clone, Copy, Debug)]
pub struct Binding<A> {
    pub(crate) keys: &'static [Key],
    pub(crate) label: &'static str,
    pub(crate) action: A,
    pub(crate) holding: Holding,
}

/// What holding a key down does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holding {
    Nothing,
    Repeats,
    IsReported,
}

impl<A: Copy> Binding<A> {
    /// Any of `keys` does `action`, which the help screen calls `label`. Write letters in lower case.
    pub const fn new(keys: &'static [Key], label: &'static str, action: A) -> Self {
        Self { keys, label, action, holding: Holding::Nothing }
    }

    /// Holding the key does it again and again. Toggles should not.
    pub const fn repeating(self) -> Self {
        Self { holding: Holding::Repeats, ..self }
    }

    /// [`Scene::hold`](crate::Scene::hold) is told for as long as the key is down.
    pub const fn held(self) -> Self {
        Self { holding: Holding::IsReported, ..self }
    }

    /// The same keys for another action.
    pub(crate) fn with<B>(self, action: B) -> Binding<B> {
        Binding { keys: self.keys, label: self.label, action, holding: self.holding }
    }

    /// The row of `table` that has `key`, or else the key that `key` falls back to.
    pub fn of(table: &[Self], key: Key) -> Option<&Self> {
        let fallback = match key {
            Key::Char(character) => Key::Char(character.to_ascii_lowercase()),
            Key::CtrlShift(letter) => Key::Ctrl(letter),
            // Many laptops have no Delete key.
            Key::Backspace => Key::Delete,
            other => other,
        };
        [key, fallback].iter().find_map(|key| table.iter().find(|row| row.keys.contains(key)))
    }

    /// The action that `stroke` stands for in `table`.
    pub(crate) fn find(table: &[Self], stroke: Stroke) -> Option<A> {
        let binding = Self::of(table, stroke.key)?;
        (binding.holding == Holding::Repeats || !stroke.is_repeat).then_some(binding.action)
    }
}
