//! Remembers where the last frame's widgets were, and turns the mouse into their actions.

use super::Ui;
use crate::gfx::{Pos, Rect};
use crate::ui::input::{Gesture, MouseButton, Pointer};

#[derive(Clone, Copy, PartialEq)]
enum Role<A> {
    /// Only keeps the mouse from what lies below.
    Cover,
    Button(A),
    Slider(A),
}

#[derive(Clone, Copy, PartialEq)]
struct Spot<A> {
    rect: Rect,
    role: Role<A>,
}

/// What the mouse is doing to a widget.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    None,
    Hover,
    Pressed,
}

/// What became of a gesture.
pub(crate) enum Hit<A> {
    /// It is for whatever lies below the widgets.
    Missed,
    Absorbed,
    Clicked(A),
    /// A slider was set, from 0 at its left end to 1 at its right.
    Slid(A, f64),
}

pub(crate) struct Controls<A> {
    spots: Vec<Spot<A>>,
    hovered: Option<Spot<A>>,
    held: Option<Spot<A>>,
    pub(super) is_animating: bool,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self { spots: Vec::new(), hovered: None, held: None, is_animating: false }
    }
}

impl<A: Copy + PartialEq> Controls<A> {
    fn topmost(&self, pos: Option<Pos>) -> Option<Spot<A>> {
        self.spots.iter().rev().find(|spot| pos.is_some_and(|pos| spot.rect.contains(pos))).copied()
    }

    /// `pointer`, unless a widget is in its way.
    pub fn uncovered(&self, pointer: Option<Pos>) -> Option<Pos> {
        pointer.filter(|_| self.topmost(pointer).is_none())
    }

    /// Starts a frame. Which widget is on top is known only once all are drawn, so hovering goes
    /// by the frame before.
    pub fn begin(&mut self, pointer: Option<Pos>) {
        self.hovered = self.topmost(pointer);
        self.spots.clear();
        self.is_animating = false;
    }

    /// Ends a frame, and says whether another should follow.
    pub fn end(&self, pointer: Option<Pos>) -> bool {
        self.is_animating || self.hovered != self.topmost(pointer)
    }

    /// A button acts when it is released where it was pressed, so that a slip can be taken back.
    pub fn hit(&mut self, pointer: Pointer) -> Hit<A> {
        let under = self.topmost(Some(pointer.pos));
        let held = match pointer.gesture {
            Gesture::Press(MouseButton::Left) => {
                self.held = under;
                under
            }
            Gesture::Release(MouseButton::Left) => self.held.take(),
            Gesture::Move => self.held,
            _ => None,
        };
        match (held, pointer.gesture) {
            (
                Some(Spot { rect, role: Role::Slider(action) }),
                Gesture::Press(_) | Gesture::Move,
            ) => {
                let part = f64::from((pointer.pos - rect.corner()).x)
                    / f64::from((rect.width() - 1).max(1));
                Hit::Slid(action, part.clamp(0.0, 1.0))
            }
            (Some(Spot { rect, role: Role::Button(action) }), Gesture::Release(_))
                if rect.contains(pointer.pos) =>
            {
                Hit::Clicked(action)
            }
            (_, Gesture::Press(_)) if under.is_some() => Hit::Absorbed,
            // A drag that began below must hear of its moves and its end, wherever they happen.
            _ => Hit::Missed,
        }
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    fn spot(&mut self, rect: Rect, role: Role<A>) -> Touch {
        let spot = Spot { rect, role };
        self.controls.spots.push(spot);
        match (self.controls.held, self.controls.hovered == Some(spot)) {
            (Some(held), true) if held == spot => Touch::Pressed,
            (None, true) => Touch::Hover,
            _ => Touch::None,
        }
    }

    /// Makes a click in `rect` do `action`.
    pub(crate) fn clickable(&mut self, rect: Rect, action: A) -> Touch {
        self.spot(rect, Role::Button(action))
    }

    /// Makes a press or drag in `rect` slide `action`.
    pub(crate) fn slidable(&mut self, rect: Rect, action: A) -> Touch {
        self.spot(rect, Role::Slider(action))
    }

    /// Keeps the mouse from whatever was drawn in `rect` so far.
    pub(crate) fn cover(&mut self, rect: Rect) {
        self.spot(rect, Role::Cover);
    }
}
