//! Which later commands still belong to the newest action, so that one undo takes them all back.

use std::time::Duration;

use crate::timeline::Grouping;

/// Steps of a spin or a burst that are no further apart than this are one action.
const BURST_GAP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OpenAction {
    None,
    /// A spin of the wheel or a burst of keys, with the time of its last step.
    Burst(Duration),
    /// What a key has done since it went down.
    KeyPress,
}

impl OpenAction {
    /// For a step of a burst that comes at `now`.
    pub fn grouping_of_step(self, now: Duration) -> Grouping {
        match self {
            Self::Burst(last) if now - last <= BURST_GAP => Grouping::Continues,
            _ => Grouping::Begins,
        }
    }
}
