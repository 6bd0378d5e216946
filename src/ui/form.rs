//! A few fields that are typed in together. Tab moves between them, and Enter submits them all.

use super::field::{Edit, Field};
use super::{Label, Ui, theme};
use crate::gfx::Rect;
use crate::model::Refusal;
use crate::ui::input::Key;

/// Exists only while the user is typing. Until then, fields show the model's values.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    fields: Vec<Field>,
    focus: usize,
}

impl Form {
    /// Moves the caret of `form` to a field, after opening it with `values` if it was closed.
    pub fn focus(form: &mut Option<Self>, index: usize, values: &[String]) {
        let fields = || values.iter().map(|value| Field::new(value)).collect();
        form.get_or_insert_with(|| Self { fields: fields(), focus: 0 }).move_to(index);
    }

    fn move_to(&mut self, index: usize) {
        self.focus = index % self.fields.len();
        self.fields[self.focus].select_all();
    }

    pub fn paste(&mut self, text: &str) {
        self.fields[self.focus].insert(text);
    }

    pub fn edit(&mut self, key: Key) -> Edit {
        match key {
            Key::Tab => self.move_to(self.focus + 1),
            Key::BackTab => self.move_to(self.focus + self.fields.len() - 1),
            _ => return self.fields[self.focus].edit(key),
        }
        Edit::Typing
    }

    /// The value of a field. If `parse` refuses it, the field gets the caret and shows why.
    pub fn read<T>(
        &mut self,
        index: usize,
        parse: impl FnOnce(&str) -> Result<T, Refusal>,
    ) -> Option<T> {
        let parsed = parse(self.fields[index].text());
        self.fields[index].error = parsed.as_ref().err().cloned();
        parsed.inspect_err(|_| self.move_to(index)).ok()
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Field `index` of a form, or `value` while there is none. A click on it does `focus`.
    pub(crate) fn entry(
        &mut self,
        rect: Rect,
        form: &Option<Form>,
        index: usize,
        value: &str,
        focus: A,
    ) {
        match form {
            Some(form) if form.focus == index => self.field(rect, &form.fields[index], focus),
            Some(form) => self.idle_field(rect, form.fields[index].text(), focus),
            None => self.idle_field(rect, value, focus),
        }
    }

    /// Says what is wrong with the form, on a card at the right of `stage` and level with `row`.
    pub(crate) fn form_error(&mut self, form: &Option<Form>, stage: Rect, row: Rect) {
        let Some(error) = form.as_ref().and_then(|form| form.fields[form.focus].error.as_ref())
        else {
            return;
        };
        let (text, margin) = (error.sentence(), 2 * self.px(theme::PAD + theme::GAP));
        let room = stage.inset(self.px(theme::GAP));
        let width = self.width(Label::BODY, &text).min(room.width().min(self.px(320)) - margin);
        let height = self.paragraph_height(width, Label::BODY, &text) + margin;
        let top = (row.center().y - height / 2).min(room.bottom() - height).max(room.top());
        let rect = Rect::new(room.right() - width - margin, top, width + margin, height);
        let mut inside = self.card(rect, theme::DANGER);
        self.paragraph(&mut inside, Label::BODY, &text);
    }
}
