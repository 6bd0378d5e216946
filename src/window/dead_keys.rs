//! Puts the accent of a dead key on the letter that follows it. Only X11 leaves that to programs.

use unicode_normalization::UnicodeNormalization;

use crate::ui::input::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accent {
    /// The combining character.
    pub mark: char,
    /// What the key types when no letter takes the accent.
    pub alone: char,
}

/// The accents that wait for a letter. Greek and Vietnamese letters can have two.
#[derive(Default)]
pub struct DeadKeys(Vec<Accent>);

impl DeadKeys {
    /// Returns what is typed now: nothing, unless the same dead key was pressed twice.
    pub fn add(&mut self, accent: Accent) -> Vec<Key> {
        if self.0.contains(&accent) {
            return self.apply_to(Key::Char(' '));
        }
        self.0.push(accent);
        Vec::new()
    }

    /// Returns what `key` becomes after the dead keys that came before it.
    pub fn apply_to(&mut self, key: Key) -> Vec<Key> {
        let accents = std::mem::take(&mut self.0);
        let alone = accents.iter().map(|accent| Key::Char(accent.alone));
        match key {
            _ if accents.is_empty() => vec![key],
            Key::Backspace | Key::Escape => Vec::new(),
            Key::Char(' ') => alone.collect(),
            Key::Char(letter) => {
                let marks = accents.iter().rev().map(|accent| accent.mark);
                match [letter].into_iter().chain(marks).nfc().collect::<Vec<char>>()[..] {
                    [accented] => vec![Key::Char(accented)],
                    _ => alone.chain([key]).collect(),
                }
            }
            _ => vec![key],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In `keys`, three signs stand for dead keys and `<` for Backspace.
    fn typed(keys: &str) -> String {
        let mut dead_keys = DeadKeys::default();
        let keys = keys.chars().flat_map(|key| match key {
            '\'' => dead_keys.add(Accent { mark: '\u{301}', alone: key }),
            '^' => dead_keys.add(Accent { mark: '\u{302}', alone: key }),
            '"' => dead_keys.add(Accent { mark: '\u{308}', alone: key }),
            '<' => dead_keys.apply_to(Key::Backspace),
            _ => dead_keys.apply_to(Key::Char(key)),
        });
        keys.map(|key| if let Key::Char(character) = key { character } else { '?' }).collect()
    }

    #[test]
    fn accents_join_the_next_letter_or_stand_alone() {
        assert_eq!(typed("lecci'on 'A '\"ι '^a"), "lección Á ΐ ấ");
        assert_eq!(typed("2^20 2^^3 2^ 4"), "2^20 2^3 2^4");
        assert_eq!(typed("'<e"), "e");
    }
}
