//! A line on standard error, if that is a terminal and the work is not over at once.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(200);
/// Enough for any such line, so that each covers the one before.
const WIDTH: usize = 48;

pub struct Progress {
    task: &'static str,
    started: Instant,
    shown_at: Option<Instant>,
}

impl Progress {
    pub fn new(task: &'static str) -> Self {
        Self { task, started: Instant::now(), shown_at: None }
    }

    /// `part` is from 0 to 1.
    pub fn show(&mut self, part: f64) {
        if self.shown_at.unwrap_or(self.started).elapsed() >= INTERVAL && io::stderr().is_terminal()
        {
            self.shown_at = Some(Instant::now());
            let mut line = format!("{} {:.0}%", self.task, 100.0 * part);
            if part >= 0.01 {
                let seconds_left = self.started.elapsed().as_secs_f64() * (1.0 - part) / part;
                line += &format!(", {seconds_left:.0} s left");
            }
            write!(io::stderr(), "\r{line:WIDTH$}").ok();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown_at.is_some() {
            write!(io::stderr(), "\r{:WIDTH$}\r", "").ok();
        }
    }
}
