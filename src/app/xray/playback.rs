//! The pace at which the frame builds itself.

use std::time::Duration;

/// Slow enough for a class to follow each step.
const STEPS_A_SECOND: f64 = 4.0;

#[derive(Default)]
pub struct Playback {
    pub is_playing: bool,
    /// How often the speed has been doubled, or halved if negative.
    doublings: i32,
    /// The part of the next step that time has already paid for.
    owed: f64,
}

impl Playback {
    pub fn toggle(&mut self) {
        self.is_playing = !self.is_playing;
        self.owed = 0.0;
    }

    pub fn change_speed(&mut self, doublings: i32) {
        self.doublings = (self.doublings + doublings).clamp(-6, 4);
    }

    /// Steps a second. Too many `steps` to follow one by one go so fast as to last for `longest`.
    pub fn rate(&self, steps: usize, longest: Duration) -> f64 {
        let usual = (steps as f64 / longest.as_secs_f64()).round().max(STEPS_A_SECOND);
        (usual * 2_f64.powi(self.doublings)).max(0.25)
    }

    /// Lets time pass, and returns how many steps are due.
    pub fn pass(&mut self, elapsed: Duration, rate: f64) -> usize {
        self.owed += elapsed.as_secs_f64() * rate;
        let steps = self.owed as usize;
        self.owed = self.owed.fract();
        steps
    }

    /// How long until the next step is due.
    pub fn idle_time(&self, rate: f64) -> Option<Duration> {
        // Steps that come faster than frames can wait for one.
        let wait = ((1.0 - self.owed) / rate).max(1.0 / 60.0);
        self.is_playing.then(|| Duration::from_secs_f64(wait))
    }
}
