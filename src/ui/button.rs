//! Buttons, which show their key where there is room, and the slider.

use super::controls::Touch;
use super::frame::Ui;
use super::input::CTRL;
use super::label::Label;
use super::spots::Role;
use super::theme;
use crate::gfx::{Color, FinePos, Pos, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Emphasis {
    Plain,
    Chosen,
    Primary,
    Switch { is_on: bool },
}

/// The side of a switch's tick box, in the theme's pixels.
const TICK_BOX: i32 = 12;

/// A button's text, action and look.
#[derive(Clone, Copy, Debug)]
pub struct Button<'a, A> {
    text: &'a str,
    action: A,
    emphasis: Emphasis,
    is_enabled: bool,
    /// A key to show that is not in the table of bindings.
    hint: Option<&'static str>,
}

impl<'a, A> Button<'a, A> {
    /// A plain button.
    pub fn new(text: &'a str, action: A) -> Self {
        Self { text, action, emphasis: Emphasis::Plain, is_enabled: true, hint: None }
    }

    pub(crate) fn text(&self) -> &'a str {
        self.text
    }

    /// Shows this key in place of its own. An empty one shows none.
    pub fn hinted(self, key: &'static str) -> Self {
        Self { hint: Some(key), ..self }
    }

    /// Lit while it is the current choice.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { emphasis: if is_chosen { Emphasis::Chosen } else { self.emphasis }, ..self }
    }

    /// For an option that is on or off by itself. A tick box before the text shows which.
    pub fn switch(self, is_on: bool) -> Self {
        Self { emphasis: Emphasis::Switch { is_on }, ..self }
    }

    /// Filled with the accent colour while it is the likely next step.
    pub fn primary(self, is_primary: bool) -> Self {
        Self { emphasis: if is_primary { Emphasis::Primary } else { self.emphasis }, ..self }
    }

    /// Unless `is_enabled`, the button is dimmed and ignores clicks.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn with_role(self) -> Button<'a, Role<A>> {
        let Self { text, action, emphasis, is_enabled, hint } = self;
        Button { text, action: Role::Button(action), emphasis, is_enabled, hint }
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    fn key_of(&self, button: Button<'_, Role<A>>) -> Option<String> {
        let binding = self.bindings.iter().find(|it| Role::Button(it.action) == button.action);
        let bound = binding.and_then(|binding| binding.keys.first()).map(ToString::to_string);
        let hint = button.hint.map(|hint| hint.replace("Ctrl", CTRL));
        // A button that is named after its key, such as "+", does not show it twice.
        hint.or(bound).filter(|key| !button.text.ends_with(key))
    }

    fn hint_width(&self, key: &str) -> i32 {
        self.width(Label::CAPTION, key).max(self.px(6)) + self.px(2 * theme::GAP + 1)
    }

    fn tick_box_width(&self, emphasis: Emphasis) -> i32 {
        let is_switch = matches!(emphasis, Emphasis::Switch { .. });
        if is_switch { self.px(TICK_BOX + theme::GAP + 1) } else { 0 }
    }

    fn tick_box(&mut self, rect: Rect, is_on: bool, ink: Color) {
        let side = self.px(TICK_BOX);
        let square = { rect }.cut_left(side).centered(side, side);
        if !is_on {
            return self.list.outline(square, self.px(3), self.px(1), ink.faded(150));
        }
        self.list.rounded(square, self.px(3), theme::ACCENT);
        let [left, top, side, _] = square.to_array().map(|length| length as f32);
        let tick = [(0.25, 0.52), (0.43, 0.7), (0.76, 0.3)];
        let points = tick.map(|(x, y)| FinePos::new(left + x * side, top + y * side));
        self.list.line(points, side / 7.0, theme::WELL);
    }

    /// The width at which a button has room for its text and its key.
    pub(crate) fn button_width(&self, button: Button<'_, A>) -> i32 {
        let key = self.key_of(button.with_role());
        self.width(Label::BODY, button.text)
            + self.tick_box_width(button.emphasis)
            + key.map_or(0, |key| self.hint_width(&key))
            + self.px(theme::PAD + theme::GAP + 1)
    }

    /// Draws a button in `rect`.
    pub fn button(&mut self, rect: Rect, button: Button<'_, A>) {
        self.button_as(rect, button.with_role());
    }

    /// The same, and says what the mouse or the focus is doing to it.
    pub(crate) fn touchable_button(&mut self, rect: Rect, button: Button<'_, A>) -> Touch {
        self.button_as(rect, button.with_role())
    }

    pub(super) fn button_as(&mut self, rect: Rect, button: Button<'_, Role<A>>) -> Touch {
        let touch =
            if button.is_enabled { self.focusable(rect, button.action) } else { Touch::None };
        if button.is_enabled && button.emphasis == Emphasis::Primary {
            self.controls.spots.prefer_last();
        }
        let (face, ink) = match button.emphasis {
            _ if !button.is_enabled => (theme::RAISED.faded(110), theme::DIM.faded(130)),
            Emphasis::Plain | Emphasis::Switch { .. } => (theme::RAISED, theme::TEXT),
            Emphasis::Chosen => (theme::ACCENT.faded(44).over(theme::PANEL), theme::ACCENT),
            Emphasis::Primary => (theme::ACCENT, theme::WELL),
        };
        self.list.rounded(rect, self.px(theme::RADIUS), touch.tint(face));

        let (room, tick_box) = (rect.padded(self.px(2), 0), self.tick_box_width(button.emphasis));
        let fits = |label: Label, extra: i32| {
            tick_box + self.width(label, button.text) + extra <= room.width()
        };
        let key = self.key_of(button);
        let key = key.filter(|key| fits(Label::BODY, self.hint_width(key) + self.px(2)));
        let label = if fits(Label::BODY, 0) { Label::BODY } else { Label::CAPTION };
        let width =
            self.width(label, button.text) + key.as_ref().map_or(0, |key| self.hint_width(key));
        let mut line = room.centered(tick_box + width, room.height());
        if let Emphasis::Switch { is_on } = button.emphasis {
            self.tick_box(line.cut_left(tick_box), is_on, ink);
        }
        self.label(line, label.colored(ink), button.text);
        if let Some(key) = key {
            let cap = { line }.cut_right(self.hint_width(&key) - self.px(theme::GAP));
            self.list.rounded(cap.centered(cap.width(), self.px(15)), self.px(3), ink.faded(22));
            self.label(cap, Label::CAPTION.colored(ink.faded(190)).centered(), &key);
        }
        touch
    }

    /// Buttons side by side, sharing `rect` equally.
    pub fn buttons(&mut self, rect: Rect, buttons: &[Button<'_, A>]) {
        for (index, button) in buttons.iter().enumerate() {
            self.button(rect.column(index, buttons.len(), self.px(theme::GAP)), *button);
        }
    }

    /// A value between a button that lowers it and one that raises it.
    pub(crate) fn stepper(&mut self, mut rect: Rect, text: &str, lower: A, raise: A) {
        let side = self.px(theme::ROW).max(rect.width() * 3 / 10).min(self.px(theme::BAR));
        self.button(rect.cut_left(side), Button::new("−", lower));
        self.button(rect.cut_right(side), Button::new("+", raise));
        self.fitted_label(rect, Label::BODY.centered(), text);
    }

    /// A bar that is filled to `part`, from 0 to 1.
    pub fn meter(&mut self, rect: Rect, part: f64, color: Color) {
        self.list.rounded(rect, rect.height(), theme::LINE);
        let filled = (f64::from(rect.width()) * part.clamp(0.0, 1.0)) as i32;
        self.list.rounded({ rect }.cut_left(filled), rect.height(), color);
    }

    /// A track with a knob at `part` and a mark at each of `marks`, all from 0 to 1.
    pub(crate) fn slider(&mut self, rect: Rect, part: f64, marks: &[f64], action: A) {
        const HELD_KNOB: i32 = 14;
        let margin = self.px(HELD_KNOB / 2);
        let touch = self.controls.add(rect.padded(-margin, 0), Role::Slider { action, margin });
        let at = |part: f64| {
            Pos::new(rect.left() + (f64::from(rect.width() - 1) * part) as i32, rect.center().y)
        };
        self.meter(rect.centered(rect.width(), self.px(4)), part, theme::ACCENT.faded(150));
        for &mark in marks {
            self.list.fill(Rect::around(at(mark), self.px(2), self.px(16)), theme::WARNING);
        }
        let knob = self.px(if touch == Touch::None { 10 } else { HELD_KNOB });
        self.list.rounded(Rect::around(at(part), knob, knob), knob, theme::TEXT);
    }
}
