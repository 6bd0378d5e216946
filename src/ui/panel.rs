//! Surfaces that other widgets stand on: bars, cards and badges.

use super::frame::Ui;
use super::label::Label;
use super::layout::{Layout, Rows};
use super::theme;
use crate::gfx::{Color, Layer, Pos, Rect};

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// A flat surface with a rule round it. Neighbouring panels share their rule, and those at the
    /// window's edge lose theirs to it.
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
}
