//! What the benchmarks share. The machine may be noisy, so each figure is a median.
#![allow(dead_code, reason = "each benchmark uses only some of this")]

use std::time::Instant;

pub const PIXTANK: &str = env!("CARGO_BIN_EXE_pixtank");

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
    let status =
        std::fs::read_to_string(format!("/proc/{process}/status")).expect("this needs Linux");
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}
