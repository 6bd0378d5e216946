//! Dialogs, and the lists in them.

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

    /// Lays out a dialog's list of `count` lines, which the wheel and the arrows scroll, and has
    /// `draw` draw each line that is in sight.
    pub fn scrolled(
        &mut self,
        mut room: Rect,
        count: usize,
        line_height: i32,
        mut draw: impl FnMut(&mut Self, usize, Rect),
    ) {
        let shown = (room.height() / line_height.max(1)).max(1) as usize;
        self.controls.browsing.most_scroll = count.saturating_sub(shown);
        self.controls.scroll_by(0);
        let first = self.controls.browsing.scroll;
        if count > shown {
            let track = room.cut_right(self.px(3));
            room.cut_right(self.px(theme::GAP));
            let height = (track.height() as usize * shown / count) as i32;
            let height = height.max(self.px(theme::PAD)).min(track.height());
            let top = (track.height() - height) as usize * first / (count - shown);
            let thumb = Rect::new(track.left(), track.top() + top as i32, track.width(), height);
            self.list.rounded(track, track.width(), theme::LINE);
            self.list.rounded(thumb, track.width(), theme::DIM);
        }
        for index in first..count.min(first + shown) {
            draw(self, index, room.cut_top(line_height));
        }
    }

    /// The ground of one line of a list, which a click chooses.
    pub fn list_line(&mut self, rect: Rect, is_chosen: bool, action: A) {
        if is_chosen {
            self.controls.browsing.chosen = self.controls.dialog_actions().count();
        }
        let touch = self.clickable(rect, action);
        if is_chosen || touch.is_on() {
            let face =
                if is_chosen { theme::INFO.faded(56).over(theme::PANEL) } else { theme::PANEL };
            self.list.rounded(rect, self.px(theme::RADIUS - 1), touch.tint(face));
        }
    }
}
