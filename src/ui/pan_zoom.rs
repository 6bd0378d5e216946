//! Moves any camera with the mouse and the arrow keys.

use super::input::{Gesture, Key, MouseButton, Pointer};
use crate::gfx::{Pos, Rect};

/// A view of something larger than its rectangle.
pub trait Viewport: Sized {
    /// Where in the window it is.
    fn rect(&self) -> Rect;

    /// Looks `step` pixels further right and down.
    fn panned(self, step: Pos) -> Self;

    /// Zooms in by `steps`, or out if that is negative, keeping what is at `pivot` there.
    fn zoomed(self, steps: i32, pivot: Pos) -> Self;

    /// Looks an eighth of its height further in an arrow key's direction.
    fn nudged(self, arrow: Key) -> Self {
        let (Pos { x, y }, stride) =
            (arrow.direction().unwrap_or_default(), self.rect().height() / 8);
        self.panned(Pos::new(x * stride, y * stride))
    }
}

/// The wheel zooms. Scrolling sideways pans, as does a drag with the right or middle button.
#[derive(Clone, Copy, Debug, Default)]
pub struct PanZoom {
    /// Where the mouse last was, during a drag.
    dragged_to: Option<Pos>,
}

impl PanZoom {
    /// What `view` becomes, if `pointer` moves it.
    pub fn follow<V: Viewport>(&mut self, pointer: Pointer, view: V) -> Option<V> {
        let Pointer { gesture, pos, .. } = pointer;
        match gesture {
            Gesture::Move => {
                return Some(view.panned(std::mem::replace(self.dragged_to.as_mut()?, pos) - pos));
            }
            Gesture::Release(MouseButton::Right | MouseButton::Middle) => self.dragged_to = None,
            _ if !view.rect().contains(pos) => {}
            Gesture::Press(MouseButton::Right | MouseButton::Middle) => self.dragged_to = Some(pos),
            Gesture::Wheel(notches) => return Some(view.zoomed(notches, pos)),
            Gesture::Sideways(notches) => {
                let stride = view.rect().height() / 16;
                return Some(view.panned(Pos::new(notches * stride, 0)));
            }
            _ => {}
        }
        None
    }
}
