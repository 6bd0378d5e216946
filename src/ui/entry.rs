//! Draws a form: its fields, its button, and what is wrong with it.

use super::button::Button;
use super::controls::Role;
use super::field::Field;
use super::frame::Ui;
use super::label::Label;
use super::theme;
use crate::gfx::{Pos, Rect, Style};

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Field `index` of the open form, or `value` while there is none. A click on it does `focus`,
    /// which should call [`Context::edit`](crate::Context::edit).
    pub fn entry(&mut self, rect: Rect, index: usize, value: &str, focus: A) {
        let form = self.controls.form.take();
        let focused = form.as_ref().filter(|form| form.focus == index);
        let border = match focused {
            Some(form) if form.error.is_some() => theme::DANGER,
            Some(_) => theme::INFO,
            None => theme::LINE,
        };
        let touch = self.clickable(rect, focus);
        self.list.rounded(rect, self.px(theme::RADIUS), theme::WELL);
        self.list.outline(rect, self.px(theme::RADIUS), self.px(1), touch.tint(border));
        let room = rect.padded(self.px(theme::GAP + 1), 0);
        if let Some(form) = focused {
            self.controls.focus_rect = rect;
            self.typed_text(room, &form.fields[index]);
        } else {
            let text = form.as_ref().map_or(value, |form| form.text(index));
            self.fitted_label(room, Label::BODY, text);
        }
        self.controls.form = form;
    }

    /// Whether a form is open.
    pub fn is_typing(&self) -> bool {
        self.controls.form.is_some()
    }

    /// It scrolls to keep the caret in sight.
    fn typed_text(&mut self, room: Rect, field: &Field) {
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
        let (field, room) = (self.controls.focus_rect, area.inset(self.px(theme::GAP)));
        let width = self.width(Label::BODY, &text).min(room.width().min(self.px(320)) - margin);
        let height = self.paragraph_height(width, Label::BODY, &text) + margin;
        let wish = if field.left() >= area.right() {
            Pos::new(room.right(), field.center().y - height / 2)
        } else {
            Pos::new(field.left(), field.bottom() + self.px(theme::GAP))
        };
        let left = wish.x.min(room.right() - width - margin);
        let top = wish.y.min(room.bottom() - height).max(room.top());
        let mut inside = self.card(Rect::new(left, top, width + margin, height), theme::DANGER);
        self.paragraph(&mut inside, Label::BODY, &text);
    }
}
