//! A few text fields that are typed in together. Tab moves between them, and Enter submits them all.

use super::button::Button;
use super::field::Field;
use super::frame::Ui;
use super::input::{Gesture, Key, Pointer};
use super::label::Label;
use super::spots::Role;
use super::theme;
use crate::gfx::{Font, Pos, Rect, Style};
use crate::model::Refusal;

/// What the user has typed. It exists only while they type: until then, fields show the model's
/// values.
#[derive(Clone, Debug)]
pub struct Form {
    fields: Vec<Field>,
    /// The field that has the caret.
    pub(crate) focus: usize,
    /// Why the form was refused, until it is edited.
    pub(crate) error: Option<Refusal>,
}

/// Where a field's text was drawn, so that a click can be traced to a letter.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DrawnField {
    pub index: usize,
    /// The length of the text that the field shows while no form is open.
    pub length: usize,
    font: Font,
    left: i32,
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
        self.fields.get(index).map_or("", |field| field.text().trim())
    }

    pub(crate) fn set_text(&mut self, index: usize, text: &str) {
        self.fields[index] = Field::new(text);
        self.error = None;
    }

    /// Gives a field the caret, with all of its text selected.
    pub(crate) fn move_to(&mut self, index: usize) {
        self.focus = index % self.fields.len();
        self.fields[self.focus].select_all();
    }

    pub(crate) fn paste(&mut self, text: &str) {
        self.fields[self.focus].insert(text.trim());
        self.error = None;
    }

    pub(super) fn is_edited(&self) -> bool {
        self.fields.iter().any(Field::is_edited)
    }

    /// Returns the text that the key copies or cuts, if any.
    pub(super) fn key(&mut self, key: Key) -> Option<String> {
        self.error = None;
        let field = &mut self.fields[self.focus];
        match key {
            Key::Tab => self.move_to(self.focus + 1),
            Key::BackTab => self.move_to(self.focus + self.fields.len() - 1),
            Key::Ctrl('c' | 'x') if !field.selection().is_empty() => {
                let selected = field.text()[field.selection()].to_owned();
                if key == Key::Ctrl('x') {
                    field.insert("");
                }
                return Some(selected);
            }
            _ => field.key(key),
        }
        None
    }

    /// Answers a press in a field, or a drag that began there.
    pub(super) fn point(&mut self, drawn: DrawnField, pointer: Pointer) {
        let extends = pointer.gesture == Gesture::Move || pointer.shift;
        let keeps_anchor = extends && self.focus == drawn.index;
        let Some(field) = self.fields.get_mut(drawn.index) else { return };
        self.focus = drawn.index;

        let (mut x, mut previous) = (drawn.left, 0);
        let distances = field.places().map(|place| {
            x += drawn.font.width(&field.text()[previous..place]);
            previous = place;
            (x.abs_diff(pointer.pos.x), place)
        });
        let nearest = distances.min().map_or(0, |(_, place)| place);
        if pointer.is_double {
            field.select_word(nearest);
        } else {
            field.move_caret(nearest, keeps_anchor);
        }
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Field `index` of the open form, or `value` while there is none. A click on it does `focus`,
    /// which should call [`Context::edit`](crate::Context::edit).
    ///
    /// A click elsewhere submits the form, unless it is in a dialog or has a
    /// [`submit_button`](Self::submit_button).
    pub fn entry(&mut self, rect: Rect, index: usize, value: &str, focus: A) {
        let room = rect.padded(self.px(theme::GAP + 1), 0);
        let mut form = self.controls.form.take();
        let is_focused = self.controls.spots.focus.is_none()
            && form.as_ref().is_some_and(|form| form.focus == index);
        let has_error = form.as_ref().is_some_and(|form| form.error.is_some());
        self.list.rounded(rect, self.px(theme::RADIUS), theme::WELL);

        let (font, left) = match &mut form {
            Some(form) if is_focused => {
                self.controls.caret_rect = rect;
                self.edited_text(room, &mut form.fields[index])
            }
            form => {
                let text = form.as_ref().map_or(value, |form| form.text(index));
                let label = self.fitting_label(room, Label::BODY, text);
                self.label(room, label, text);
                (self.font(label.style), room.left())
            }
        };
        self.controls.form = form;

        let drawn = DrawnField { index, length: value.len(), font, left };
        let touch = self.focusable(rect, Role::Field(focus, drawn));
        let border = match (is_focused, has_error) {
            (true, true) => theme::DANGER,
            (true, false) => theme::INFO,
            (false, _) => theme::LINE,
        };
        self.list.outline(rect, self.px(theme::RADIUS), self.px(1), touch.tint(border));
    }

    /// A field of the open form, which shows `prompt` for as long as it is empty.
    pub(crate) fn prompted_entry(&mut self, rect: Rect, index: usize, prompt: &str, focus: A) {
        self.entry(rect, index, "", focus);
        if self.controls.form.as_ref().is_some_and(|form| form.text(index).is_empty()) {
            let room = rect.padded(self.px(theme::PAD), 0);
            self.label(room, Label::BODY.colored(theme::DIM), prompt);
        }
    }

    /// Whether a form is open.
    pub fn is_typing(&self) -> bool {
        self.controls.form.is_some()
    }

    /// Draws the text with its selection and caret. Returns the font, and where the text starts.
    fn edited_text(&mut self, room: Rect, field: &mut Field) -> (Font, i32) {
        let font = self.font(Style::Body);
        let selection = field.selection();
        let [caret, start, end, whole] =
            [field.caret(), selection.start, selection.end, field.text().len()]
                .map(|place| font.width(&field.text()[..place]));
        // The text moves no further than keeps the caret in sight and the field filled.
        let visible = (room.width() - self.px(1)).max(0);
        field.scroll = field.scroll.min(whole - visible).clamp(caret - visible, caret).max(0);

        let line = Rect::new(room.left() - field.scroll, room.top(), whole, room.height());
        let ink = line.centered(whole, font.line_height() - self.px(2));
        let strip = |left, width| Rect::new(line.left() + left, ink.top(), width, ink.height());
        let clip = self.list.set_clip(room);
        self.list.fill(strip(start, end - start), theme::INFO.faded(80));
        self.label(line, Label::BODY, field.text());
        self.list.fill(strip(caret, self.px(1)), theme::TEXT);
        self.list.set_clip(clip);
        (font, line.left())
    }

    /// The button that does what Enter does in the open form. It is dimmed while there is none.
    pub fn submit_button(&mut self, rect: Rect, text: &str) {
        let is_open = self.is_typing();
        let button = Button::new(text, Role::Submit).hinted("Enter");
        self.button_as(rect, button.primary(is_open).enabled(is_open));
    }

    /// Says what is wrong with the form, on a card in `area`: beside the field if that lies in a
    /// panel to the right, and otherwise beneath it.
    pub(crate) fn form_error(&mut self, area: Rect) {
        let Some(error) = self.controls.form.as_ref().and_then(|form| form.error.as_ref()) else {
            return;
        };
        let (text, margin) = (error.sentence(), 2 * self.px(theme::PAD + theme::GAP));
        let (field, room) = (self.controls.caret_rect, area.inset(self.px(theme::GAP)));
        let width = self.width(Label::BODY, &text).min(room.width().min(self.px(320)) - margin);
        let height = self.paragraph_height(width, Label::BODY, &text) + margin;
        let place = if field.left() >= area.right() {
            Pos::new(room.right(), field.center().y - height / 2)
        } else {
            Pos::new(field.left(), field.bottom() + self.px(theme::GAP))
        };
        let left = place.x.min(room.right() - width - margin);
        let top = place.y.min(room.bottom() - height).max(room.top());
        let mut inside = self.card(Rect::new(left, top, width + margin, height), theme::DANGER);
        self.paragraph(&mut inside, Label::BODY, &text);
    }
}
