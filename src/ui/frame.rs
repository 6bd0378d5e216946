//! The type that the widgets are methods of.

use super::controls::{Controls, Role, Touch};
use super::input::Binding;
use crate::gfx::{DrawList, Font, Rect, Style};

/// What a view draws with. `A` is the type of the actions that its buttons stand for.
pub struct Ui<'a, A> {
    /// The frame's commands, for everything that is not a widget.
    pub list: &'a mut DrawList,
    scale: i32,
    pub(super) controls: &'a mut Controls<A>,
    pub(super) bindings: &'a [Binding<A>],
}

impl<'a, A: Copy + PartialEq> Ui<'a, A> {
    pub(crate) fn new(
        list: &'a mut DrawList,
        scale: i32,
        controls: &'a mut Controls<A>,
        bindings: &'a [Binding<A>],
    ) -> Self {
        Self { list, scale, controls, bindings }
    }

    /// A length from the theme, in window pixels.
    pub fn px(&self, length: i32) -> i32 {
        length * self.scale
    }

    /// The font for `style` at the interface's scale.
    pub fn font(&self, style: Style) -> Font {
        Font::new(style, self.scale)
    }

    /// Asks for another frame soon. Without this, frames follow only events and ticks.
    pub fn animate(&mut self) {
        self.controls.is_animating = true;
    }

    /// Makes a click in `rect` do `action`.
    pub(crate) fn clickable(&mut self, rect: Rect, action: A) -> Touch {
        self.controls.add(rect, Role::Button(action))
    }

    /// Keeps the mouse from whatever was drawn in `rect` so far.
    pub(crate) fn cover(&mut self, rect: Rect) {
        self.controls.add(rect, Role::Cover);
    }
}
