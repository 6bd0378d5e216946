//! Names keys in the same way on every system and layout, and remembers which are held.

use crate::ui::input::{Event, Key, Stroke};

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
    /// A letter of another script, to which nothing is bound and which our font lacks.
    NonLatin,
    Named(Key),
    Insert,
    /// A modifier, a dead key, or one that we have no use for.
    Other,
}

impl Symbol {
    pub fn of(character: char) -> Self {
        match character {
            _ if character.is_control() => Self::Other,
            // Latin letters, and then those of Vietnamese, punctuation and signs.
            ..='\u{24F}' | '\u{1E00}'..='\u{1EFF}' | '\u{2000}'..='\u{2BFF}' => {
                Self::Char(character)
            }
            // From Greek to the last of the scripts, but not the codes for private use.
            '\u{370}'..='\u{D7FF}' => Self::NonLatin,
            _ => Self::Other,
        }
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
        if types(key_a, false) == Symbol::NonLatin {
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
    /// Or Cmd, on macOS.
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
    fn key(self) -> Option<Key> {
        let Modifiers { ctrl, shift, desktop, .. } = self.modifiers;
        Some(match self.stand_in().map_or(self.symbol, Symbol::Char) {
            _ if desktop => return None,
            Symbol::Char(letter) if ctrl && shift && letter.is_ascii_alphabetic() => {
                Key::CtrlShift(letter.to_ascii_lowercase())
            }
            Symbol::Char(character) if ctrl => Key::Ctrl(character.to_ascii_lowercase()),
            Symbol::Char(character) => Key::Char(character),
            Symbol::Named(Key::Tab) if shift => Key::BackTab,
            Symbol::Named(key) => key,
            Symbol::Insert if shift => Key::Ctrl('v'),
            Symbol::Insert if ctrl => Key::Ctrl('c'),
            Symbol::Insert | Symbol::NonLatin | Symbol::Other => return None,
        })
    }

    /// The American character, where the layout's own would leave a binding out of reach.
    fn stand_in(self) -> Option<char> {
        let american = self.position.american(self.modifiers.shift)?;
        let is_needed = match (self.layout, self.symbol) {
            _ if self.modifiers.alt_gr => false,
            (_, Symbol::Named(_) | Symbol::Insert) => false,
            (_, Symbol::NonLatin) => true,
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
}

struct HeldKey {
    position: Position,
    key: Option<Key>,
}

impl Keyboard {
    pub fn press(&mut self, press: KeyPress) -> Option<Event> {
        let (position, key) = (press.position, press.key());
        let held = self.held.iter().find(|held| held.position == position);
        let is_repeat = held.is_some();
        match held {
            None => self.held.push(HeldKey { position, key }),
            // Letting go of Ctrl just before Z must not type a Z.
            Some(held) if held.key != key => return None,
            Some(_) => {}
        }
        Some(Event::Key(Stroke { key: key?, is_repeat }))
    }

    pub fn release(&mut self, position: Position) -> Option<Event> {
        let index = self.held.iter().position(|held| held.position == position)?;
        let key = self.held.remove(index).key?;
        // The number pad has a second key for some names.
        let is_still_held = self.held.iter().any(|held| held.key == Some(key));
        (!is_still_held).then_some(Event::KeyUp(key))
    }

    /// For when another window has the keyboard, and will be the one to hear of the releases.
    pub fn release_all(&mut self, events: &mut Vec<Event>) {
        while let Some(held) = self.held.last() {
            events.extend(self.release(held.position));
        }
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
            assert_eq!(press(layout, american, typed, modifiers).key(), key, "{typed}");
        }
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
        let stroke = |key, is_repeat| Some(Event::Key(Stroke { key, is_repeat }));
        let (undo, a) =
            (press(Layout::Latin, 'z', 'z', CTRL), press(Layout::Latin, 'a', 'a', NONE));

        assert_eq!(keyboard.press(a), stroke(Key::Char('a'), false));
        assert_eq!(keyboard.press(undo), stroke(Key::Ctrl('z'), false));
        assert_eq!(keyboard.press(undo), stroke(Key::Ctrl('z'), true));
        assert_eq!(keyboard.press(KeyPress { modifiers: NONE, ..undo }), None);
        assert_eq!(keyboard.release(undo.position), Some(Event::KeyUp(Key::Ctrl('z'))));
        assert_eq!(keyboard.release(undo.position), None);

        let twin = KeyPress { position: Position(200), ..a };
        assert_eq!(keyboard.press(twin), stroke(Key::Char('a'), false));
        let mut events = Vec::new();
        keyboard.release_all(&mut events);
        assert_eq!(events, [Event::KeyUp(Key::Char('a'))]);
    }
}
