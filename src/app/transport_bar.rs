//! The bar along the bottom of a window, as the scenes and the X-ray both lay it out.

use crate::gfx::Rect;
use crate::ui::{Button, Ui, theme};

/// Hands out the bar's room from both ends.
pub struct TransportBar {
    /// What has not been handed out.
    pub rest: Rect,
    /// In a wide bar, buttons have words. In a narrow one they have symbols.
    pub is_wide: bool,
}

impl TransportBar {
    /// Draws an empty bar along the bottom of `window`.
    pub fn new<A: Copy + PartialEq>(ui: &mut Ui<'_, A>, mut window: Rect) -> Self {
        let rect = window.cut_bottom(ui.px(theme::BAR));
        ui.panel(rect);
        let rest = rect.padded(ui.px(theme::PAD), ui.px(theme::BAR - theme::ROW) / 2);
        Self { rest, is_wide: rect.width() >= ui.px(900) }
    }

    pub fn button<A: Copy + PartialEq>(
        &self,
        word: &'static str,
        symbol: &'static str,
        action: A,
    ) -> Button<'static, A> {
        Button::new(if self.is_wide { word } else { symbol }, action)
    }

    /// The button that runs or pauses.
    pub fn play<A: Copy + PartialEq>(&self, is_running: bool, action: A) -> Button<'static, A> {
        if is_running {
            self.button("Pause", "❚❚", action)
        } else {
            self.button("Run", "▶", action).primary(true)
        }
    }

    fn width<A: Copy + PartialEq>(&self, ui: &Ui<'_, A>, button: Button<'_, A>) -> i32 {
        let has_word = self.is_wide && button.text().chars().count() > 1;
        if has_word { ui.button_width(button) } else { ui.px(theme::ROW) }
    }

    fn gap<A: Copy + PartialEq>(&self, ui: &Ui<'_, A>) -> i32 {
        ui.px(if self.is_wide { theme::GAP } else { theme::GAP / 2 })
    }

    /// Draws `button` at the left. It is as wide as `widest`, so that nothing moves when the two swap.
    pub fn left_as<A: Copy + PartialEq>(
        &mut self,
        ui: &mut Ui<'_, A>,
        button: Button<'_, A>,
        widest: Button<'_, A>,
    ) {
        ui.button(self.rest.cut_left(self.width(ui, widest)), button);
        self.rest.cut_left(self.gap(ui));
    }

    pub fn left<A: Copy + PartialEq>(&mut self, ui: &mut Ui<'_, A>, button: Button<'_, A>) {
        self.left_as(ui, button, button);
    }

    pub fn right<A: Copy + PartialEq>(&mut self, ui: &mut Ui<'_, A>, button: Button<'_, A>) {
        ui.button(self.rest.cut_right(self.width(ui, button)), button);
        self.rest.cut_right(self.gap(ui));
    }

    /// Takes the room for the speed and its two buttons from the right.
    pub fn speed_room<A: Copy + PartialEq>(&mut self, ui: &Ui<'_, A>) -> Rect {
        self.rest.cut_right(self.gap(ui));
        let room = self.rest.cut_right(ui.px(if self.is_wide { 120 } else { 98 }));
        self.rest.cut_right(ui.px(theme::PAD));
        room
    }
}
