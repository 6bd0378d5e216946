//! The type that the widgets are methods of.

use super::controls::{Controls, Touch};
use super::input::Binding;
use super::spots::{Role, Spot};
use super::theme;
use crate::gfx::{DrawList, Font, Rect, Style};

/// What a view draws with. `A` is the type of the actions that its buttons stand for.
///
/// ```
/// use pixtank::gfx::Rect;
/// use pixtank::ui::{Button, Ui, theme};
///
/// // A click on the button comes to `Scene::act` as the action "serve".
/// fn draw(mut area: Rect, ui: &mut Ui<'_, &str>) {
///     let row = area.cut_bottom(ui.px(theme::ROW));
///     ui.list.fill(area, theme::WELL);
///     ui.button(row, Button::new("Serve", "serve"));
/// }
/// ```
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

    /// Lets Tab, the arrows and Enter reach the buttons that `draw` draws, as they do in a dialog.
    /// While the group is on screen, the scene gets no arrows or Tab, and gets Enter and Space only
    /// until a button has the focus.
    pub fn keyboard_group(&mut self, draw: impl FnOnce(&mut Self)) {
        let is_reachable = self.controls.spots.is_in_group || self.controls.dialog().is_none();
        self.with_keyboard_reach(is_reachable, draw);
    }

    /// Sets whether the focus can go to the widgets that `draw` draws.
    pub(crate) fn with_keyboard_reach(&mut self, is_reachable: bool, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.controls.spots.is_in_group, is_reachable);
        draw(self);
        self.controls.spots.is_in_group = before;
    }

    /// Notes a widget that the keyboard can reach too, and draws the ring if it has the focus.
    pub(super) fn focusable(&mut self, rect: Rect, role: Role<A>) -> Touch {
        let (touch, width) = (self.controls.add(rect, role), self.px(2));
        let spots = &mut self.controls.spots;
        let has_focus = spots.is_in_group && spots.focus == Some(spots.stops.len());
        if spots.is_in_group {
            spots.stops.push(Spot { rect, role });
        }
        if has_focus {
            let radius = self.px(theme::RADIUS) + width;
            self.list.outline(rect.inset(-width), radius, width, theme::INFO);
        }
        if has_focus && !touch.is_on() { Touch::Hover } else { touch }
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
