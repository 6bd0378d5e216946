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

    /// The last frame of a tick that starts `now`.
    pub fn last(pace: Duration, now: Duration) -> Self {
        let first = Self::new(pace, 0.0, now);
        Self { frame: first.count, ..first }
    }

    /// The frames at the start and at the end of this one's tick.
    pub fn ends(self) -> [Self; 2] {
        [0, self.count].map(|frame| Self { frame, ..self })
    }

    /// The frame after this one, if the tick has one.
    pub fn next(self) -> Option<Self> {
        (self.frame < self.count).then_some(Self { frame: self.frame + 1, ..self })
    }

    /// The frame before this one, if the tick has one. Frame 0 is the last of the tick before.
    pub fn previous(self) -> Option<Self> {
        (self.frame > 1).then(|| Self { frame: self.frame - 1, ..self })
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
