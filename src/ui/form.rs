//! A few fields that are typed in together. Tab moves between them, and Enter submits them all.

use super::field::Field;
use super::input::Key;
use crate::model::Refusal;

/// What the user has typed. It exists only while they type: until then, fields show the model's
/// values.
#[derive(Clone, Debug)]
pub struct Form {
    pub(super) fields: Vec<Field>,
    pub(super) focus: usize,
    /// Why it was refused, until it is edited.
    pub(crate) error: Option<Refusal>,
}

impl Form {
    /// With a field for each of `values`, and at least one.
    pub(crate) fn new(values: &[impl AsRef<str>]) -> Self {
        let mut fields: Vec<Field> = values.iter().map(|it| Field::new(it.as_ref())).collect();
        fields.resize(fields.len().max(1), Field::new(""));
        Self { fields, focus: 0, error: None }
    }

    /// The value of a field. If `parse` refuses it, that field gets the caret.
    pub fn read<T>(
        &mut self,
        index: usize,
        parse: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        parse(self.text(index)).inspect_err(|_| self.move_to(index))
    }

    pub(crate) fn text(&self, index: usize) -> &str {
        self.fields.get(index).map_or("", |field| field.text.trim())
    }

    pub(crate) fn set_text(&mut self, index: usize, text: &str) {
        self.fields[index] = Field::new(text);
        self.error = None;
    }

    pub(crate) fn move_to(&mut self, index: usize) {
        self.focus = index % self.fields.len();
        self.fields[self.focus].is_selected = true;
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.fields[self.focus].insert(text.trim());
        self.error = None;
    }

    pub(super) fn edit(&mut self, key: Key) {
        self.error = None;
        match key {
            Key::Tab => self.move_to(self.focus + 1),
            Key::BackTab => self.move_to(self.focus + self.fields.len() - 1),
            _ => self.fields[self.focus].edit(key),
        }
    }
}
