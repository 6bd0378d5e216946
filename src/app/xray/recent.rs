//! The draw lists of the last two different frames, kept for the damage page.

use super::damage::Changes;
use crate::gfx::DrawList;

#[derive(Default)]
pub struct RecentFrames {
    /// The latest first.
    lists: [DrawList; 2],
    /// The renderer's fingerprint of the frame on screen.
    fingerprint: u64,
    /// Whether that frame's list is yet to be kept.
    is_due: bool,
    /// How many pixels the window was sent for that frame.
    sent: Option<usize>,
}

impl RecentFrames {
    /// Notes a frame that was painted. One that only repeats the last is not kept.
    pub fn note_frame(&mut self, fingerprint: u64) {
        if std::mem::replace(&mut self.fingerprint, fingerprint) != fingerprint {
            self.is_due = true;
            self.sent = None;
        }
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

    /// How `list` differs from the last frame that was not the same.
    pub fn changes(&self, list: &DrawList) -> Changes {
        let [latest, earlier] = &self.lists;
        let changes = Changes::new(latest, list, None);
        if changes.is_empty() { Changes::new(earlier, list, self.sent) } else { changes }
    }
}
