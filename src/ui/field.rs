//! A one-line text field, for numbers and rules.

use super::{Label, Ui, theme};
use crate::gfx::{Pos, Rect, Style};
use crate::model::Refusal;
use crate::ui::input::Key;

/// The text being typed. Only ASCII gets in, so a byte is a character.
#[derive(Clone, Debug)]
pub(super) struct Field {
    text: String,
    caret: usize,
    /// As in any form, the first character typed replaces what the field came with.
    is_selected: bool,
    /// Why the text was refused, until it is edited.
    pub error: Option<Refusal>,
}

/// What a key meant to a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Typing,
    Submit,
    Cancel,
}

impl Field {
    const LONGEST: usize = 40;

    pub fn new(text: &str) -> Self {
        let mut field = Self { text: String::new(), caret: 0, is_selected: false, error: None };
        field.insert(text);
        Self { is_selected: true, ..field }
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    pub fn select_all(&mut self) {
        self.is_selected = true;
    }

    pub fn insert(&mut self, text: &str) {
        self.erase(self.caret..self.caret);
        let printable = text.chars().filter(|character| matches!(character, ' '..='~'));
        for character in printable.take(Self::LONGEST - self.text.len()) {
            self.text.insert(self.caret, character);
            self.caret += 1;
        }
    }

    /// Erases `range`, or everything if that is selected.
    fn erase(&mut self, range: std::ops::Range<usize>) {
        let range = if self.is_selected { 0..self.text.len() } else { range };
        (self.caret, self.is_selected, self.error) = (range.start, false, None);
        self.text.replace_range(range, "");
    }

    pub fn edit(&mut self, key: Key) -> Edit {
        let (before, after) = (self.caret.saturating_sub(1), self.text.len().min(self.caret + 1));
        match key {
            Key::Enter => return Edit::Submit,
            Key::Escape => return Edit::Cancel,
            Key::Char(character) => self.insert(character.encode_utf8(&mut [0; 4])),
            Key::Backspace => self.erase(before..self.caret),
            Key::Delete => self.erase(self.caret..after),
            Key::Ctrl('a') => self.select_all(),
            Key::Left => (self.caret, self.is_selected) = (before, false),
            Key::Right => (self.caret, self.is_selected) = (after, false),
            Key::Home => (self.caret, self.is_selected) = (0, false),
            Key::End => (self.caret, self.is_selected) = (self.text.len(), false),
            _ => {}
        }
        Edit::Typing
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    fn field_box(&mut self, rect: Rect, border: crate::gfx::Color, focus: A) -> Rect {
        let touch = self.clickable(rect, focus);
        self.list.rounded(rect, self.px(theme::RADIUS), theme::WELL);
        self.list.outline(rect, self.px(theme::RADIUS), self.px(1), touch.tint(border));
        rect.padded(self.px(theme::GAP + 1), 0)
    }

    /// A field that is not being typed in. A click on it does `focus`.
    pub(super) fn idle_field(&mut self, rect: Rect, text: &str, focus: A) {
        let line = self.field_box(rect, theme::LINE, focus);
        self.fitted_label(line, Label::BODY, text);
    }

    /// The field that has the keyboard. It scrolls to keep the caret in sight.
    pub(super) fn field(&mut self, rect: Rect, field: &Field, focus: A) {
        let border = if field.error.is_some() { theme::DANGER } else { theme::INFO };
        let room = self.field_box(rect, border, focus);
        let font = self.font(Style::Body);
        let caret = font.width(&field.text[..field.caret]);
        let left = room.left() - (caret + self.px(1) - room.width()).max(0);
        let line = Rect::new(left, room.top(), font.width(&field.text), room.height());
        let ink = line.centered(line.width(), font.line_height() - self.px(2));

        let clip = self.list.set_clip(room);
        if field.is_selected {
            self.list.fill(ink, theme::INFO.faded(80));
        }
        self.label(line, Label::BODY, &field.text);
        let corner = ink.corner() + Pos::new(caret, 0);
        self.list.fill(Rect::new(corner.x, corner.y, self.px(1), ink.height()), theme::TEXT);
        self.list.set_clip(clip);
    }
}
