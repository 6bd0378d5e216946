//! What the benchmarks share. The machine may be noisy, so each figure is a median.
#![allow(dead_code, reason = "each benchmark uses only some of this")]

use std::time::Instant;

pub const PIXTANK: &str = env!("CARGO_BIN_EXE_pixtank");
/// Where Debian's `golly` keeps its collection.
pub const GOLLYS_PATTERNS: &str = "/usr/share/golly/Patterns";

pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1000.0
}

/// A line of Linux's `/proc/PROCESS/status`, such as `VmRSS`.
pub fn mebibytes(process: &str, field: &str) -> f64 {
    status_mib(process, field).expect("this needs Linux")
}

/// A process that has ended has no such line.
fn status_mib(process: &str, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

/// A process that has ended well.
pub struct Run {
    /// Its CPU time.
    pub seconds: f64,
    /// The most memory that it was seen to hold.
    pub peak_mib: f64,
    pub output: String,
}

impl Run {
    /// The live cells that it reports: in pixtank's JSON, or else as its last word.
    pub fn population(&self) -> u64 {
        match serde_json::from_str::<serde_json::Value>(&self.output) {
            Ok(report) if report.is_object() => report["alive"].as_u64().unwrap(),
            _ => self.output.split_whitespace().last().unwrap().replace(',', "").parse().unwrap(),
        }
    }
}

/// Runs a command that prints little, unless it fails or takes over `limit` seconds of CPU time.
#[cfg(target_os = "linux")]
pub fn run_within(limit: f64, command: &mut std::process::Command) -> Option<Run> {
    use std::process::Stdio;
    use std::time::Duration;

    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    let seconds_of_children = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
        (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
    };
    let before = seconds_of_children();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak_mib = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak_mib = status_mib(&child.id().to_string(), "VmHWM").unwrap_or(peak_mib);
        let times = std::fs::read_to_string(format!("/proc/{}/schedstat", child.id())).unwrap();
        if times.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9 > limit {
            child.kill().unwrap();
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    let ended = child.wait_with_output().unwrap();
    let (seconds, output) = (seconds_of_children() - before, String::from_utf8(ended.stdout).ok()?);
    ended.status.success().then_some(Run { seconds, peak_mib, output })
}

/// The median milliseconds of each job over 41 rounds. The jobs take turns, so that a busy machine
/// slows all alike.
pub fn race<const N: usize>(mut jobs: [&mut dyn FnMut(); N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..41).map(|_| jobs.each_mut().map(milliseconds)).collect();
    std::array::from_fn(|job| median(rounds.iter().map(|round| round[job])))
}
