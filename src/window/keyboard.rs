//! Names keys in the same way on every system and layout, and remembers which are held.
//!
//! In a text field a key is what it types. Elsewhere it is a shortcut, and on a layout that lacks
//! Latin letters or plain digits it counts as the American key in its place.

use super::dead_keys::{Accent, DeadKeys};
use crate::ui::input::{Event, Key, Stroke};
use crate::ui::{Edit, Unit};

/// A physical key. Those of the main block go by their scan codes on a PC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(pub u32);

impl Position {
    /// Each row's first position, and what an American keyboard types there without and with Shift.
    const ROWS: [(u32, &str, &str); 4] = [
        (2, "1234567890-=", "!@#$%^&*()_+"),
        (16, "qwertyuiop[]", "QWERTYUIOP{}"),
        (30, "asdfghjkl;'`", "ASDFGHJKL:\"~"),
        (43, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
    ];

    /// Where an American keyboard has `character`.
    #[cfg(any(target_os = "macos", test))]
    pub fn of(character: char) -> Option<Self> {
        let mut rows = Self::ROWS.into_iter();
        rows.find_map(|(first, plain, _)| Some(Self(first + plain.find(character)? as u32)))
    }

    fn american(self, shift: bool) -> Option<char> {
        Self::ROWS.into_iter().find_map(|(first, plain, shifted)| {
            let row = if shift { shifted } else { plain };
            row.chars().nth(self.0.checked_sub(first)? as usize)
        })
    }
}

/// What the user's layout makes of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Char(char),
    /// Puts an accent on the next letter.
    #[cfg_attr(not(x11), allow(dead_code, reason = "other systems add the accent themselves"))]
    Dead(Accent),
    Named(Key),
    Insert,
    /// A modifier, or a key that we have no use for.
    Other,
}

impl Symbol {
    pub fn of(character: char) -> Self {
        let is_for_private_use = ('\u{E000}'..='\u{F8FF}').contains(&character);
        if character.is_control() || is_for_private_use {
            Self::Other
        } else {
            Self::Char(character)
        }
    }

    /// Whether it is in one of the scripts from Greek to Korean. The gaps hold Vietnamese and signs.
    fn is_non_latin(self) -> bool {
        matches!(
            self,
            Self::Char('\u{370}'..='\u{1DFF}' | '\u{1F00}'..='\u{1FFF}' | '\u{2C00}'..='\u{D7FF}')
        )
    }
}

/// As much as we need to know of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_os = "macos", allow(dead_code, reason = "macOS is not asked"))]
pub enum Layout {
    Latin,
    /// French, Belgian and Czech keyboards need Shift for digits.
    ShiftedDigits,
    NonLatin,
}

impl Layout {
    /// Finds out by asking what a key types, without or with Shift.
    #[cfg(any(not(target_os = "macos"), test))]
    pub fn probe(types: impl Fn(Position, bool) -> Symbol) -> Self {
        let (key_a, key_2) = (Position(30), Position(3));
        if types(key_a, false).is_non_latin() {
            Self::NonLatin
        } else if types(key_2, true) == Symbol::Char('2') {
            Self::ShiftedDigits
        } else {
            Self::Latin
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    pub ctrl: bool,
    pub shift: bool,
    /// AltGr or Option, which picks a key's third character.
    pub alt_gr: bool,
    /// Alt or the logo key, which makes it the desktop's shortcut and not ours.
    pub desktop: bool,
}

/// A key that went down, or that repeats.
#[derive(Clone, Copy, Debug)]
pub struct KeyPress {
    pub position: Position,
    pub symbol: Symbol,
    pub modifiers: Modifiers,
    pub layout: Layout,
}

impl KeyPress {
    fn key(self, is_typing: bool) -> Option<Key> {
        let Modifiers { ctrl, shift, desktop, .. } = self.modifiers;
        let fallback = if is_typing && !ctrl { None } else { self.american_fallback() };
        Some(match fallback.map_or(self.symbol, Symbol::Char) {
            _ if desktop => return None,
            Symbol::Char(letter) if ctrl && shift && letter.is_ascii_alphabetic() => {
                Key::CtrlShift(letter.to_ascii_lowercase())
            }
            Symbol::Char(character) if ctrl => Key::Ctrl(character.to_ascii_lowercase()),
            Symbol::Char(character) => Key::Char(character),
            Symbol::Named(Key::Tab) if shift => Key::BackTab,
            Symbol::Named(key) if is_typing => self.editing_key(key),
            Symbol::Named(key) => key,
            Symbol::Insert if shift => Key::Ctrl('v'),
            Symbol::Insert if ctrl => Key::Ctrl('c'),
            Symbol::Insert | Symbol::Dead(_) | Symbol::Other => return None,
        })
    }

    /// What a named key and its modifiers mean in a text field.
    fn editing_key(self, key: Key) -> Key {
        let Modifiers { ctrl, shift, alt_gr, .. } = self.modifiers;
        let unit = match (ctrl, alt_gr) {
            // On macOS, Cmd goes to the end of the line and Option goes by words.
            (true, _) if cfg!(target_os = "macos") => Unit::Line,
            (true, _) | (_, true) => Unit::Word,
            _ if !shift => return key,
            _ if key == Key::Delete => return Key::Ctrl('x'),
            _ => Unit::Letter,
        };
        Edit::of(key, unit, shift).map_or(key, Key::Edit)
    }

    /// The American character, where the layout's own would leave a binding out of reach.
    fn american_fallback(self) -> Option<char> {
        let american = self.position.american(self.modifiers.shift)?;
        let is_needed = match (self.layout, self.symbol) {
            _ if self.modifiers.alt_gr => false,
            (_, Symbol::Named(_) | Symbol::Insert) => false,
            (_, symbol) if symbol.is_non_latin() => true,
            // Greek and Hebrew have punctuation on some letters' keys.
            (Layout::NonLatin, _) => american.is_ascii_alphabetic(),
            // AZERTY has these two nowhere but under 6 and 8.
            (Layout::ShiftedDigits, Symbol::Char('-' | '_')) => false,
            (Layout::ShiftedDigits, _) => american.is_ascii_digit(),
            (Layout::Latin, _) => false,
        };
        is_needed.then_some(american)
    }
}

/// The keys that are down, each under the name that it had when it was pressed.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<HeldKey>,
    dead_keys: DeadKeys,
}

struct HeldKey {
    position: Position,
    key: Option<Key>,
}

impl Keyboard {
    pub fn press(&mut self, press: KeyPress, is_typing: bool) -> Vec<Event> {
        let (position, key) = (press.position, press.key(is_typing));
        let held = self.held.iter().find(|held| held.position == position);
        let is_repeat = held.is_some();
        match held {
            None => self.held.push(HeldKey { position, key }),
            // Letting go of Ctrl just before Z must not type a Z.
            Some(held) if held.key != key => return Vec::new(),
            Some(_) => {}
        }
        let keys = match (key, press.symbol) {
            (Some(key), _) if is_typing => self.dead_keys.apply_to(key),
            (None, Symbol::Dead(accent)) if is_typing => self.dead_keys.add(accent),
            _ => Vec::from_iter(key),
        };
        keys.into_iter().map(|key| Event::Key(Stroke { key, is_repeat })).collect()
    }

    pub fn release(&mut self, position: Position) -> Option<Event> {
        let index = self.held.iter().position(|held| held.position == position)?;
        let key = self.held.remove(index).key?;
        // The number pad has a second key for some names.
        let is_still_held = self.held.iter().any(|held| held.key == Some(key));
        (!is_still_held).then_some(Event::KeyUp(key))
    }

    /// For when another window has the keyboard, and will get the releases.
    pub fn release_all(&mut self) -> Vec<Event> {
        self.dead_keys = DeadKeys::default();
        let mut events = Vec::new();
        while let Some(held) = self.held.last() {
            events.extend(self.release(held.position));
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Modifiers = Modifiers { ctrl: false, shift: false, alt_gr: false, desktop: false };
    const SHIFT: Modifiers = Modifiers { shift: true, ..NONE };
    const CTRL: Modifiers = Modifiers { ctrl: true, ..NONE };

    /// The key that is `american` in America, and that types `typed` here.
    fn press(layout: Layout, american: char, typed: char, modifiers: Modifiers) -> KeyPress {
        let position = Position::of(american).unwrap();
        KeyPress { position, symbol: Symbol::of(typed), modifiers, layout }
    }

    #[test]
    fn keys_go_by_what_they_type_unless_that_leaves_bindings_out_of_reach() {
        use Layout::{Latin, NonLatin, ShiftedDigits};
        let cases = [
            (Latin, 'y', 'z', CTRL, Some(Key::Ctrl('z'))),
            (Latin, 'z', 'Z', Modifiers { shift: true, ..CTRL }, Some(Key::CtrlShift('z'))),
            (Latin, '[', 'ü', NONE, Some(Key::Char('ü'))),
            (Latin, 'q', '\'', CTRL, Some(Key::Ctrl('\''))),
            (Latin, 'r', 'r', Modifiers { desktop: true, ..NONE }, None),
            (NonLatin, 'z', 'я', CTRL, Some(Key::Ctrl('z'))),
            (NonLatin, ',', 'Б', SHIFT, Some(Key::Char('<'))),
            (NonLatin, '7', '?', SHIFT, Some(Key::Char('?'))),
            (NonLatin, 'q', ';', CTRL, Some(Key::Ctrl('q'))),
            (ShiftedDigits, '2', 'é', NONE, Some(Key::Char('2'))),
            (ShiftedDigits, '2', '2', SHIFT, Some(Key::Char('2'))),
            (ShiftedDigits, '6', '-', NONE, Some(Key::Char('-'))),
            (ShiftedDigits, '5', '[', Modifiers { alt_gr: true, ..NONE }, Some(Key::Char('['))),
        ];
        for (layout, american, typed, modifiers, key) in cases {
            assert_eq!(press(layout, american, typed, modifiers).key(false), key, "{typed}");
        }
    }

    #[test]
    fn a_text_field_gets_what_keys_type_and_keeps_its_shortcuts() {
        use Layout::{NonLatin, ShiftedDigits};
        assert_eq!(press(NonLatin, 'z', 'я', NONE).key(true), Some(Key::Char('я')));
        assert_eq!(press(NonLatin, 'z', 'я', CTRL).key(true), Some(Key::Ctrl('z')));
        assert_eq!(press(ShiftedDigits, '2', 'é', NONE).key(true), Some(Key::Char('é')));

        let left =
            KeyPress { symbol: Symbol::Named(Key::Left), ..press(NonLatin, 'a', 'a', SHIFT) };
        assert_eq!(left.key(true), Edit::of(Key::Left, Unit::Letter, true).map(Key::Edit));
        assert_eq!(left.key(false), Some(Key::Left));
    }

    #[test]
    fn a_layout_is_known_by_two_keys() {
        let layout =
            |a, shifted_2| Layout::probe(|_, shift| Symbol::of(if shift { shifted_2 } else { a }));
        assert_eq!(layout('a', '@'), Layout::Latin);
        assert_eq!(layout('q', '2'), Layout::ShiftedDigits);
        assert_eq!(layout('α', '@'), Layout::NonLatin);
    }

    #[test]
    fn a_key_is_released_under_the_name_of_its_press() {
        let mut keyboard = Keyboard::default();
        let stroke = |key, is_repeat| [Event::Key(Stroke { key, is_repeat })];
        let (undo, a) =
            (press(Layout::Latin, 'z', 'z', CTRL), press(Layout::Latin, 'a', 'a', NONE));

        assert_eq!(keyboard.press(a, false), stroke(Key::Char('a'), false));
        assert_eq!(keyboard.press(undo, false), stroke(Key::Ctrl('z'), false));
        assert_eq!(keyboard.press(undo, false), stroke(Key::Ctrl('z'), true));
        assert_eq!(keyboard.press(KeyPress { modifiers: NONE, ..undo }, false), []);
        assert_eq!(keyboard.release(undo.position), Some(Event::KeyUp(Key::Ctrl('z'))));
        assert_eq!(keyboard.release(undo.position), None);

        let twin = KeyPress { position: Position(200), ..a };
        assert_eq!(keyboard.press(twin, false), stroke(Key::Char('a'), false));
        assert_eq!(keyboard.release_all(), [Event::KeyUp(Key::Char('a'))]);
    }
}
