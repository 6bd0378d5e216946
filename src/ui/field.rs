//! One line of text that is being edited: its caret, its selection and its undo.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::input::Key;

/// What a key such as Backspace or Ctrl+Shift+Left does in a text field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    pub(crate) effect: Effect,
    pub(crate) unit: Unit,
    pub(crate) is_forward: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Move,
    Select,
    Erase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Letter,
    Word,
    Line,
}

impl Edit {
    /// The edit that `key` stands for, if any. The arrows, Backspace and Delete go by `unit`.
    pub(crate) fn of(key: Key, unit: Unit, shift: bool) -> Option<Self> {
        let motion = if shift { Effect::Select } else { Effect::Move };
        let (effect, unit) = match key {
            Key::Edit(edit) => return Some(edit),
            Key::Left | Key::Right => (motion, unit),
            Key::Home | Key::End => (motion, Unit::Line),
            Key::Backspace | Key::Delete => (Effect::Erase, unit),
            _ => return None,
        };
        Some(Self { effect, unit, is_forward: matches!(key, Key::Right | Key::End | Key::Delete) })
    }
}

/// What undo puts back. Places are in bytes, and always lie between two characters.
#[derive(Clone, Debug, Default)]
struct Contents {
    text: String,
    caret: usize,
    /// The other end of the selection. It equals `caret` while nothing is selected.
    anchor: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    now: Contents,
    undo: Vec<Contents>,
    redo: Vec<Contents>,
    /// Characters that are typed one after another are undone together.
    was_just_typed_in: bool,
    /// How many pixels of the text are hidden at the left, so that the caret is in sight.
    pub scroll: i32,
}

impl Field {
    /// In bytes. No path is longer.
    const LONGEST: usize = 4096;

    /// All of `text` starts selected, so that typing replaces it.
    pub fn new(text: &str) -> Self {
        let mut field = Self::default();
        field.insert(text);
        field.undo.clear();
        field.select_all();
        field
    }

    pub fn text(&self) -> &str {
        &self.now.text
    }

    pub fn caret(&self) -> usize {
        self.now.caret
    }

    pub fn selection(&self) -> Range<usize> {
        self.now.caret.min(self.now.anchor)..self.now.caret.max(self.now.anchor)
    }

    /// Whether the text has changed since the field was made, and that has not been undone.
    pub fn is_edited(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Where the caret can stand. An accent that is a character of its own stays with its letter.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = usize> {
        let letters =
            self.text().char_indices().filter(|&(at, it)| at == 0 || !is_combining_mark(it));
        letters.map(|(at, _)| at).chain([self.text().len()])
    }

    pub fn move_caret(&mut self, place: usize, keeps_anchor: bool) {
        self.now.caret = place;
        if !keeps_anchor {
            self.now.anchor = place;
        }
        self.was_just_typed_in = false;
    }

    fn select(&mut self, range: Range<usize>) {
        self.move_caret(range.start, false);
        self.move_caret(range.end, true);
    }

    pub fn select_all(&mut self) {
        self.select(0..self.text().len());
    }

    /// Selects the word that touches `place`, if there is one.
    pub fn select_word(&mut self, place: usize) {
        let (before, after) = self.text().split_at(place);
        let start = before.trim_end_matches(is_in_word).len();
        let end = self.text().len() - after.trim_start_matches(is_in_word).len();
        self.select(start..end);
    }

    /// Puts `text` in place of the selection, without control characters and as far as it fits.
    pub fn insert(&mut self, text: &str) {
        let selection = self.selection();
        let room = Self::LONGEST - self.text().len() + selection.len();
        let printable = text[..text.floor_char_boundary(room)].replace(char::is_control, "");
        self.replace(selection, &printable);
    }

    fn replace(&mut self, range: Range<usize>, text: &str) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        self.undo.push(self.now.clone());
        self.redo.clear();
        self.move_caret(range.start + text.len(), false);
        self.now.text.replace_range(range, text);
    }

    pub fn key(&mut self, key: Key) {
        match key {
            Key::Char(character) => self.type_character(character),
            Key::Ctrl('a') => self.select_all(),
            Key::Ctrl('z') => self.restore(false),
            Key::Ctrl('y') | Key::CtrlShift('z') => self.restore(true),
            _ => {
                if let Some(edit) = Edit::of(key, Unit::Letter, false) {
                    self.edit(edit);
                }
            }
        }
    }

    fn type_character(&mut self, character: char) {
        let (joins_last_step, steps) = (self.was_just_typed_in, self.undo.len());
        self.insert(character.encode_utf8(&mut [0; 4]));
        if joins_last_step {
            self.undo.truncate(steps);
        }
        self.was_just_typed_in = joins_last_step || self.undo.len() > steps;
    }

    fn restore(&mut self, is_redo: bool) {
        let (from, to) = if is_redo {
            (&mut self.redo, &mut self.undo)
        } else {
            (&mut self.undo, &mut self.redo)
        };
        if let Some(contents) = from.pop() {
            to.push(std::mem::replace(&mut self.now, contents));
        }
        self.was_just_typed_in = false;
    }

    fn edit(&mut self, Edit { effect, unit, is_forward }: Edit) {
        let (caret, selection) = (self.caret(), self.selection());
        let target = if is_forward { self.place_after(unit) } else { self.place_before(unit) };
        match effect {
            Effect::Move if unit == Unit::Letter && !selection.is_empty() => {
                self.move_caret(if is_forward { selection.end } else { selection.start }, false);
            }
            Effect::Move => self.move_caret(target, false),
            Effect::Select => self.move_caret(target, true),
            Effect::Erase if !selection.is_empty() => self.replace(selection, ""),
            Effect::Erase => self.replace(caret.min(target)..caret.max(target), ""),
        }
    }

    fn place_before(&self, unit: Unit) -> usize {
        let before = &self.text()[..self.caret()];
        match unit {
            Unit::Letter => self.places().rfind(|&place| place < self.caret()).unwrap_or(0),
            Unit::Word => {
                before.trim_end_matches(is_between_words).trim_end_matches(is_in_word).len()
            }
            Unit::Line => 0,
        }
    }

    fn place_after(&self, unit: Unit) -> usize {
        let (after, end) = (&self.text()[self.caret()..], self.text().len());
        match unit {
            Unit::Letter => self.places().find(|&place| place > self.caret()).unwrap_or(end),
            Unit::Word => {
                end - after
                    .trim_start_matches(is_between_words)
                    .trim_start_matches(is_in_word)
                    .len()
            }
            Unit::Line => end,
        }
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character)
}

fn is_between_words(character: char) -> bool {
    !is_in_word(character)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Of one to four bytes. The last is an `e` and a combining accent.
    const LETTERS: [&str; 8] = ["a", "7", "ż", "я", "𝒳", " ", "/", "e\u{301}"];

    #[derive(Clone, Debug)]
    enum Step {
        Type(&'static str),
        Paste(Vec<&'static str>),
        Press { key: Key, ctrl: bool, shift: bool },
        Click { place: usize, shift: bool },
        DoubleClick(usize),
        SelectAll,
        Undo,
        Redo,
    }

    fn step() -> impl Strategy<Value = Step> {
        let keys = &[Key::Left, Key::Right, Key::Home, Key::End, Key::Backspace, Key::Delete][..];
        prop_oneof![
            4 => select(&LETTERS[..7]).prop_map(Step::Type),
            2 => prop::collection::vec(select(&LETTERS[..]), 0..8).prop_map(Step::Paste),
            8 => (select(keys), any::<bool>(), any::<bool>())
                .prop_map(|(key, ctrl, shift)| Step::Press { key, ctrl, shift }),
            2 => (0..99usize, any::<bool>()).prop_map(|(place, shift)| Step::Click { place, shift }),
            1 => (0..99usize).prop_map(Step::DoubleClick),
            1 => Just(Step::SelectAll),
            2 => Just(Step::Undo),
            1 => Just(Step::Redo),
        ]
    }

    /// The plain model: a list of letters, and two indices into it.
    #[derive(Clone, Default)]
    struct Plain {
        letters: Vec<&'static str>,
        caret: usize,
        anchor: usize,
    }

    impl Plain {
        /// Goes from `at` over the letters that are in words, or over those that are not.
        fn skip(&self, mut at: usize, step: isize, in_words: bool) -> usize {
            let next = |at: usize| self.letters.get(if step < 0 { at.checked_sub(1)? } else { at });
            while next(at).is_some_and(|letter| [" ", "/"].contains(letter) != in_words) {
                at = at.saturating_add_signed(step);
            }
            at
        }

        fn replace_selection(&mut self, letters: &[&'static str]) -> bool {
            let (start, end) = (self.caret.min(self.anchor), self.caret.max(self.anchor));
            self.letters.splice(start..end, letters.iter().copied());
            (self.caret, self.anchor) = (start + letters.len(), start + letters.len());
            start < end || !letters.is_empty()
        }

        /// Says whether the text changed.
        fn press(&mut self, key: Key, ctrl: bool, shift: bool) -> bool {
            let step = if matches!(key, Key::Left | Key::Backspace) { -1 } else { 1 };
            let erases = matches!(key, Key::Backspace | Key::Delete);
            let has_selection = self.caret != self.anchor;
            self.caret = match key {
                Key::Home => 0,
                Key::End => self.letters.len(),
                _ if erases && has_selection => self.caret,
                _ if ctrl => self.skip(self.skip(self.caret, step, false), step, true),
                Key::Left if has_selection && !shift => self.caret.min(self.anchor),
                Key::Right if has_selection && !shift => self.caret.max(self.anchor),
                _ => self.caret.saturating_add_signed(step).min(self.letters.len()),
            };
            if !erases && !shift {
                self.anchor = self.caret;
            }
            erases && self.replace_selection(&[])
        }

        fn bytes_before(&self, index: usize) -> usize {
            self.letters[..index].concat().len()
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 400,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_field_follows_the_plain_model(steps in prop::collection::vec(step(), 0..60)) {
            let (mut field, mut plain) = (Field::new(""), Plain::default());
            let (mut undo, mut redo, mut was_typing) = (Vec::new(), Vec::new(), false);
            for step in steps {
                let (before, places) = (plain.clone(), plain.letters.len() + 1);
                let (mut is_new_step, mut is_typing) = (false, false);
                match step {
                    Step::Type(letter) => {
                        field.key(Key::Char(letter.chars().next().unwrap()));
                        plain.replace_selection(&[letter]);
                        (is_new_step, is_typing) = (!was_typing, true);
                    }
                    Step::Paste(letters) => {
                        field.insert(&letters.join("\n"));
                        is_new_step = plain.replace_selection(&letters);
                        is_typing = was_typing && !is_new_step;
                    }
                    Step::Press { key, ctrl, shift } => {
                        let unit = if ctrl { Unit::Word } else { Unit::Letter };
                        let edit = Edit::of(key, unit, shift).unwrap();
                        field.key(if ctrl || shift { Key::Edit(edit) } else { key });
                        is_new_step = plain.press(key, ctrl, shift);
                        is_typing = was_typing && edit.effect == Effect::Erase && !is_new_step;
                    }
                    Step::Click { place, shift } => {
                        let clicked = field.places().nth(place % places).unwrap();
                        field.move_caret(clicked, shift);
                        plain.caret = place % places;
                        plain.anchor = if shift { plain.anchor } else { plain.caret };
                    }
                    Step::DoubleClick(place) => {
                        field.select_word(plain.bytes_before(place % places));
                        plain.anchor = plain.skip(place % places, -1, true);
                        plain.caret = plain.skip(place % places, 1, true);
                    }
                    Step::SelectAll => {
                        field.key(Key::Ctrl('a'));
                        (plain.anchor, plain.caret) = (0, plain.letters.len());
                    }
                    Step::Undo => {
                        field.key(Key::Ctrl('z'));
                        redo.extend(undo.pop().map(|old| std::mem::replace(&mut plain, old)));
                    }
                    Step::Redo => {
                        field.key(Key::Ctrl('y'));
                        undo.extend(redo.pop().map(|new| std::mem::replace(&mut plain, new)));
                    }
                }
                if is_new_step {
                    undo.push(before);
                    redo.clear();
                }
                was_typing = is_typing;
                prop_assert_eq!(field.text(), plain.letters.concat());
                prop_assert_eq!(field.now.caret, plain.bytes_before(plain.caret));
                prop_assert_eq!(field.now.anchor, plain.bytes_before(plain.anchor));
            }
        }
    }

    #[test]
    fn a_long_paste_is_cut_between_two_characters() {
        let mut field = Field::new("");
        field.key(Key::Char('a'));
        field.insert(&"ż".repeat(Field::LONGEST));
        assert_eq!(field.text().len(), Field::LONGEST - 1);
    }
}
