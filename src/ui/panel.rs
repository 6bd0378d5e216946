//! Widgets that only show something: bars, cards and dialogs, and the badges and plots on them.

use super::button::Button;
use super::frame::Ui;
use super::label::Label;
use super::layout::{Layout, Rows};
use super::spots::Role;
use super::theme;
use crate::gfx::{Color, FinePos, Layer, Pos, Rect};

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// A flat surface with a border just outside it. So neighbouring panels share one border, and
    /// none shows at the window's edge.
    pub(crate) fn panel(&mut self, rect: Rect) {
        self.cover(rect);
        self.list.fill(rect, theme::PANEL);
        self.list.outline(rect.inset(-self.px(1)), 0, self.px(1), theme::LINE);
    }

    /// Draws a layout's header and side panel, and returns the room inside them.
    pub fn chrome(&mut self, layout: Layout) -> Layout {
        self.list.set_layer(Layer::Interface);
        self.panel(layout.side);
        self.panel(layout.header);
        let pad = self.px(theme::PAD);
        Layout {
            header: layout.header.padded(pad + self.px(theme::GAP), 0),
            side: layout.side.inset(pad),
            ..layout
        }
    }

    /// A caption and its value at the left of `line`, cut off it.
    pub fn figure(&mut self, line: &mut Rect, caption: &str, value: &str) {
        let mut lowered = line.moved(Pos::new(0, self.px(2)));
        self.write(&mut lowered, Label::BODY.colored(theme::DIM), caption, theme::GAP + 2);
        line.cut_left(line.width() - lowered.width());
        self.write(line, Label::TITLE, value, 2 * theme::PAD);
    }

    /// A short coloured notice at the right of `line`, cut off it. Left out if it does not fit.
    pub fn badge(&mut self, line: &mut Rect, color: Color, text: &str) {
        let width = self.width(Label::CAPTION, text) + self.px(2 * theme::PAD);
        if width <= line.width() {
            let pill = line.cut_right(width).centered(width, self.px(20));
            line.cut_right(self.px(theme::PAD));
            self.list.rounded(pill, pill.height(), color.faded(40).over(theme::PANEL));
            self.label(pill, Label::CAPTION.colored(color).centered(), text);
        }
    }

    /// A line of small print: advice at the left, and as many of `facts` as fit at the right.
    pub fn notes(&mut self, rect: Rect, label: Label, advice: &str, facts: &[&str]) {
        let mut line = rect.padded(self.px(theme::PAD), 0);
        self.write(&mut line, label, advice, theme::PAD);
        for fact in facts.iter().filter(|fact| !fact.is_empty()) {
            let width = self.width(Label::CAPTION, fact);
            if width <= line.width() {
                self.label(line.cut_right(width), Label::CAPTION, fact);
                line.cut_right(self.px(2 * theme::PAD));
            }
        }
    }

    /// The caption of the next group of rows, where there is room for one.
    pub fn heading(&mut self, rows: &mut Rows, text: &str) {
        let rect = rows.heading();
        if !rect.is_empty() {
            self.label(rect, Label::CAPTION, text);
        }
    }

    /// A floating surface. Returns the room inside it.
    pub fn card(&mut self, rect: Rect, border: Color) -> Rect {
        let radius = self.px(2 * theme::RADIUS);
        self.list.rounded(rect, radius, theme::PANEL);
        self.list.outline(rect, radius, self.px(1), border);
        rect.inset(self.px(theme::PAD + theme::GAP))
    }

    /// A card of at most this size, in the theme's pixels, that dims and blocks the rest of `area`.
    /// Returns the room below the title.
    ///
    /// Draw it last, while [`Moment::dialog`](crate::Moment::dialog) says that it is open. Esc or
    /// a click beside it closes it, and Tab, the arrows and Enter reach its buttons and lines.
    pub fn dialog(&mut self, area: Rect, width: i32, height: i32, title: &str) -> Rect {
        self.list.set_layer(Layer::Interface);
        self.list.fill(area, theme::WELL.faded(190));
        self.controls.spots.begin_dialog();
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

    /// Buttons beside a dialog's title, `indent` from its left. `room` is what `dialog` returned.
    pub(crate) fn tabs(&mut self, room: Rect, indent: i32, tabs: &[Button<'_, A>]) {
        let (top, height) =
            (room.top() - self.px(theme::ROW - 2 + theme::PAD), self.px(theme::ROW - 2));
        let mut line = Rect::new(room.left(), top, room.width() - self.px(56 + theme::PAD), height);
        line.cut_left(self.px(indent));
        self.buttons(line.cut_left(self.px(110) * tabs.len() as i32), tabs);
    }

    /// Draws `values` from the left of `rect` to its right, with 0 at the bottom and `top` at the top.
    pub fn plot(&mut self, rect: Rect, values: &[f64], top: f64, color: Color) {
        // The line's middle stays half its width inside, so that none of it spills out.
        let thickness = self.px(3) as f32 / 2.0;
        let [left, upper, width, height] = rect.to_array().map(|length| length as f32);
        if values.is_empty() || width.min(height) < thickness {
            return;
        }
        // A single value is a level line.
        let last = (values.len() - 1).max(1);
        let point = |index: usize| {
            let value = values[index.min(values.len() - 1)];
            let across = index as f32 / last as f32;
            let down = (1.0 - value / top.max(f64::MIN_POSITIVE)).clamp(0.0, 1.0) as f32;
            let x = left + thickness / 2.0 + across * (width - thickness);
            FinePos::new(x, upper + thickness / 2.0 + down * (height - thickness))
        };
        self.list.line((0..=last).map(point), thickness, color);
    }
}
