//! Dialogs.

use super::button::Button;
use super::controls::Role;
use super::frame::Ui;
use super::label::Label;
use super::theme;
use crate::gfx::{Layer, Rect};

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// A card of at most this size, in the theme's pixels, that dims and blocks the rest of `area`.
    /// Returns the room below the title.
    ///
    /// Draw it last, while [`Moment::dialog`](crate::Moment::dialog) says that it is open. Esc or
    /// a click beside it closes it, and the arrows and Enter reach its buttons and lines.
    pub fn dialog(&mut self, area: Rect, width: i32, height: i32, title: &str) -> Rect {
        self.list.set_layer(Layer::Interface);
        self.list.fill(area, theme::WELL.faded(190));
        self.controls.begin_dialog();
        self.controls.add(area, Role::Dismiss);
        let rect = area.inset(self.px(theme::GAP)).centered(self.px(width), self.px(height));
        self.cover(rect);
        let mut room = self.card(rect, theme::LINE);
        let mut top = room.cut_top(self.px(theme::ROW - 2));
        room.cut_top(self.px(theme::PAD));
        self.button_as(top.cut_right(self.px(56)), Button::new("✕ Esc", Role::Dismiss));
        self.label(top, Label::TITLE, title);
        room
    }

    /// Buttons in the title's line of the dialog whose room this is, so far from its left.
    pub(crate) fn tabs(&mut self, room: Rect, indent: i32, tabs: &[Button<'_, A>]) {
        let (top, height) =
            (room.top() - self.px(theme::ROW - 2 + theme::PAD), self.px(theme::ROW - 2));
        let mut line = Rect::new(room.left(), top, room.width() - self.px(56 + theme::PAD), height);
        line.cut_left(self.px(indent));
        self.buttons(line.cut_left(self.px(110) * tabs.len() as i32), tabs);
    }
}
