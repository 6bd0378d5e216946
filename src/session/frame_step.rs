//! A pause on one of the frames between two ticks. It changes only the time that the scene is
//! told, so the model and its history have no part in it.

use std::fmt;
use std::time::Duration;

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// One of the frames that a tick has at normal speed and 60 frames a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameStep {
    /// From 0 at the start of the tick to `count` at its end.
    frame: u32,
    count: u32,
    /// What `Moment::now` is in frame 0.
    start: Duration,
}

impl FrameStep {
    /// The frame nearest to `phase` of a tick that lasts for `pace`. It is the one shown `now`.
    pub fn new(pace: Duration, phase: f64, now: Duration) -> Self {
        let count = (pace.div_duration_f64(FRAME).round() as u32).max(1);
        let frame = (phase * f64::from(count)).round() as u32;
        Self { frame, count, start: now.saturating_sub(FRAME * frame) }
    }

    /// So many frames later, or earlier, but within the same tick.
    pub fn moved(self, frames: i32) -> Self {
        Self { frame: self.frame.saturating_add_signed(frames).min(self.count), ..self }
    }

    /// How much of the tick has passed, from 0 to 1.
    pub fn phase(self) -> f64 {
        f64::from(self.frame) / f64::from(self.count)
    }

    pub fn now(self) -> Duration {
        self.start + FRAME * self.frame
    }
}

impl fmt::Display for FrameStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "frame {}/{}", self.frame, self.count)
    }
}
