//! One line of text that is being typed.

use std::ops::Range;

use super::input::Key;

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub text: String,
    /// In bytes, and always between two characters.
    pub caret: usize,
    /// As in any form, the first character typed replaces what the field came with.
    pub is_selected: bool,
}

impl Field {
    /// In bytes. No path is longer.
    const LONGEST: usize = 4096;

    pub fn new(text: &str) -> Self {
        let mut field = Self { text: String::new(), caret: 0, is_selected: false };
        field.insert(text);
        Self { is_selected: true, ..field }
    }

    pub fn insert(&mut self, text: &str) {
        self.erase(self.caret..self.caret);
        let fitting = &text[..text.floor_char_boundary(Self::LONGEST - self.text.len())];
        let printable = fitting.replace(char::is_control, "");
        self.text.insert_str(self.caret, &printable);
        self.caret += printable.len();
    }

    /// Erases `range`, or everything if that is selected.
    fn erase(&mut self, range: Range<usize>) {
        let range = if self.is_selected { 0..self.text.len() } else { range };
        self.move_to(range.start);
        self.text.replace_range(range, "");
    }

    fn move_to(&mut self, caret: usize) {
        self.caret = caret;
        self.is_selected = false;
    }

    pub fn edit(&mut self, key: Key) {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.caret + 1);
        match key {
            Key::Char(character) => self.insert(character.encode_utf8(&mut [0; 4])),
            Key::Backspace => self.erase(before..self.caret),
            Key::Delete => self.erase(self.caret..after),
            Key::Ctrl('a') => self.is_selected = true,
            Key::Left => self.move_to(before),
            Key::Right => self.move_to(after),
            Key::Home => self.move_to(0),
            Key::End => self.move_to(self.text.len()),
            _ => {}
        }
    }
}
