//! A bar on standard error, if that is a terminal and the work is not over at once.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

pub struct Progress(ProgressBar);

impl Progress {
    const STEPS: u64 = 10_000;

    pub fn new(task: &'static str) -> Self {
        let bar = ProgressBar::new(Self::STEPS).with_message(task);
        if let Ok(style) = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left") {
            bar.set_style(style);
        }
        Self(bar)
    }

    pub fn show(&mut self, part: f64) {
        if self.0.elapsed() > Duration::from_millis(200) {
            self.0.set_position((part * Self::STEPS as f64) as u64);
        }
    }
}
