//! The draw lists of the last two frames that changed the screen, kept for the damage page.

use crate::gfx::{Damage, DrawList};

/// What the X-ray is given.
pub struct Frozen {
    pub list: DrawList,
    /// The frame before it.
    pub before: DrawList,
    /// How many pixels the window was sent for it, if it has been on screen.
    pub sent: Option<usize>,
}

#[derive(Default)]
pub struct RecentFrames {
    /// The latest first.
    lists: [DrawList; 2],
    /// Whether the application's own list has changed the screen, and is yet to be kept.
    is_due: bool,
    sent: Option<usize>,
}

impl RecentFrames {
    /// Notes that the application's list has changed the screen.
    pub fn note_change(&mut self) {
        self.is_due = true;
        self.sent = None;
    }

    pub fn note_sent(&mut self, pixels: usize) {
        self.sent.get_or_insert(pixels);
    }

    /// Takes `list` before it is made anew, and leaves the oldest in its place, so nothing is copied.
    pub fn keep(&mut self, list: &mut DrawList) {
        if std::mem::take(&mut self.is_due) {
            self.lists.swap(0, 1);
            std::mem::swap(&mut self.lists[0], list);
        }
    }

    /// `list`, with the last frame that differed from it.
    pub fn freeze(&self, list: &DrawList) -> Frozen {
        let [latest, earlier] = &self.lists;
        let is_on_screen = Damage::between(latest, list).regions().is_empty();
        let before = if is_on_screen { earlier } else { latest };
        Frozen {
            list: list.clone(),
            before: before.clone(),
            sent: self.sent.filter(|_| is_on_screen),
        }
    }
}
