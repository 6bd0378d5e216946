//! Decides which commands are one action, so that one undo takes them all back.

use std::time::Duration;

use crate::scene::Cause;
use crate::timeline::Grouping;

/// Steps of a spin or a burst that are no further apart than this are one action.
const BURST_GAP: Duration = Duration::from_secs(1);

/// The newest action, as far as later commands may join it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UndoGroup {
    #[default]
    Closed,
    /// A spin of the wheel or a burst of keys, with the time of its last step.
    Burst(Duration),
    /// What a key has done since it went down.
    HeldKey,
}

impl UndoGroup {
    /// Whether a command that is sent at `now` joins this group, and the group that is open after it.
    pub fn next(self, cause: Cause, now: Duration) -> (Grouping, Self) {
        match (cause, self) {
            (Cause::Burst, Self::Burst(last)) if now - last <= BURST_GAP => {
                (Grouping::Continues, Self::Burst(now))
            }
            (Cause::Burst, _) => (Grouping::Begins, Self::Burst(now)),
            (Cause::KeyRepeat | Cause::SameAction, Self::HeldKey) => (Grouping::Continues, self),
            (Cause::KeyPress | Cause::KeyRepeat, _) => (Grouping::Begins, Self::HeldKey),
            (Cause::SameAction, _) => (Grouping::Continues, Self::Closed),
            (Cause::Other, _) => (Grouping::Begins, Self::Closed),
        }
    }

    /// Another key has gone down, so the repeats that follow are no longer the old key's.
    pub fn key_pressed(&mut self) {
        if *self == Self::HeldKey {
            *self = Self::Closed;
        }
    }
}
