//! The few widgets. Each is a function that appends to the draw list and, if it can be clicked,
//! notes its rectangle and action. No widget outlives its frame.

mod button;
mod controls;
mod field;
mod form;
pub(crate) mod input;
mod label;
mod layout;
mod panel;
mod plot;
pub mod theme;

pub use button::Button;
pub use label::{Align, Label};

pub(crate) use controls::{Controls, Hit, Touch};
pub(crate) use field::Edit;
pub(crate) use form::Form;
pub(crate) use label::grouped;
pub(crate) use layout::{Layout, Rows};

use crate::gfx::{DrawList, Font, Style};
use crate::ui::input::Binding;

/// What a view draws with. `A` is the type of the actions that its buttons stand for.
pub struct Ui<'a, A> {
    /// The frame's commands, for everything that is not a widget.
    pub list: &'a mut DrawList,
    scale: i32,
    controls: &'a mut Controls<A>,
    bindings: &'a [Binding<A>],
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
}
