//! The rectangles of a frame's widgets, what each does, and which of them has the keyboard's focus.

use super::form::DrawnField;
use crate::gfx::{Pos, Rect};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role<A> {
    /// Only keeps the mouse from what lies below.
    Cover,
    Button(A),
    /// A text field. Its action opens the form.
    Field(A, DrawnField),
    /// The track ends `margin` inside the rectangle, which leaves room for the knob.
    Slider {
        action: A,
        margin: i32,
    },
    /// The scroll bar of the list with this name.
    ScrollBar(&'static str),
    /// Does what Esc does.
    Dismiss,
    /// Does what Enter does in a form.
    Submit,
}

/// One widget, as it was drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot<A> {
    pub rect: Rect,
    pub role: Role<A>,
}

pub(super) struct Spots<A> {
    /// In the order of drawing, so the last is on top.
    pub all: Vec<Spot<A>>,
    /// The first of `all` that belongs to a dialog, once one has been drawn.
    pub dialog_start: Option<usize>,
    /// The widgets that the keyboard can reach, in the order in which Tab does.
    pub stops: Vec<Spot<A>>,
    /// Whether the widgets that are now being drawn become stops.
    pub is_in_group: bool,
    /// The stop that has the focus ring. `None` until a key moves it, and while a field has the caret.
    pub focus: Option<usize>,
    /// The stop that the focus starts from: a list's chosen line, or the primary button.
    pub preferred: Option<usize>,
}

impl<A> Default for Spots<A> {
    fn default() -> Self {
        let (all, stops) = (Vec::new(), Vec::new());
        Self { all, dialog_start: None, stops, is_in_group: false, focus: None, preferred: None }
    }
}

impl<A: Copy> Spots<A> {
    pub fn begin_frame(&mut self) {
        self.focus = self.focus.zip(self.stops.len().checked_sub(1)).map(|(at, last)| at.min(last));
        self.all.clear();
        self.stops.clear();
        (self.dialog_start, self.is_in_group, self.preferred) = (None, false, None);
    }

    /// From here on, the keyboard reaches only what the dialog holds.
    pub fn begin_dialog(&mut self) {
        self.stops.clear();
        (self.dialog_start, self.is_in_group, self.preferred) = (Some(self.all.len()), true, None);
    }

    /// Makes the stop that was added last the preferred one, unless there is one already.
    pub fn prefer_last(&mut self) {
        if self.is_in_group && self.preferred.is_none() {
            self.preferred = self.stops.len().checked_sub(1);
        }
    }

    pub fn under(&self, pos: Pos) -> Option<Spot<A>> {
        self.all.iter().rfind(|spot| spot.rect.contains(pos)).copied()
    }

    /// Whether a widget that is not part of a dialog lies at `pos`.
    pub fn covers(&self, pos: Pos) -> bool {
        let beneath_dialog = &self.all[..self.dialog_start.unwrap_or(self.all.len())];
        beneath_dialog.iter().any(|spot| spot.rect.contains(pos))
    }

    /// Where Tab goes from stop `from`, or Shift+Tab. All of `list`, which scrolls, is one stop.
    pub fn next_in_order(&self, from: usize, is_forward: bool, list: Rect) -> Option<usize> {
        let count = self.stops.len();
        let is_listed = |stop: usize| list.contains(self.stops[stop].rect.center());
        (1..count)
            .map(|steps| (from + if is_forward { steps } else { count - steps }) % count)
            .find(|&stop| !(is_listed(from) && is_listed(stop)))
    }

    /// Where an arrow key goes from stop `from`: to the nearest stop that lies wholly that way.
    pub fn next_towards(&self, from: usize, direction: Pos) -> Option<usize> {
        let from = self.stops[from].rect;
        let distance = |to: Rect| {
            let (left, right) = (from.left() - to.right(), to.left() - from.right());
            let (above, below) = (from.top() - to.bottom(), to.top() - from.bottom());
            let (ahead, aside) = match (direction.x, direction.y) {
                (-1, _) => (left, above.max(below)),
                (1, _) => (right, above.max(below)),
                (_, -1) => (above, left.max(right)),
                _ => (below, left.max(right)),
            };
            // A stop in the same row or column wins over any that is off to the side.
            (ahead >= 0).then_some((aside >= 0, ahead + aside.max(0)))
        };
        let distances = self.stops.iter().enumerate();
        distances.filter_map(|(stop, to)| Some((distance(to.rect)?, stop))).min().map(|it| it.1)
    }
}
