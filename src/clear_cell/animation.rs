//! Rows that slide and cells that pop. The model changes at once, and an animation only moves
//! where things are drawn.

use std::time::Duration;

use super::board::{Board, Hue, Spot};

const SLIDE_TIME: Duration = Duration::from_millis(130);
const POP_TIME: Duration = Duration::from_millis(320);

/// A cleared cell, while it shrinks away.
pub struct Pop {
    pub spot: Spot,
    pub hue: Hue,
    started: Duration,
}

impl Pop {
    /// From 0 to 1, and `None` once the pop is over.
    pub fn progress(&self, now: Duration) -> Option<f64> {
        let part = now.saturating_sub(self.started).div_duration_f64(POP_TIME);
        (part < 1.0).then_some(part)
    }
}

#[derive(Default)]
pub struct Animation {
    /// For each row from the top, how many rows below its place it was drawn at `started`.
    offsets: Vec<f64>,
    started: Duration,
    pub pops: Vec<Pop>,
}

impl Animation {
    /// How many rows below its place `row` is drawn at `time`.
    pub fn offset(&self, row: usize, time: Duration) -> f64 {
        let left = 1.0 - time.saturating_sub(self.started).div_duration_f64(SLIDE_TIME).min(1.0);
        self.offsets.get(row).map_or(0.0, |offset| offset * left * left)
    }

    /// The row that was drawn `height` rows from the top at `time`.
    pub fn row_at(&self, height: f64, rows: usize, time: Duration) -> Option<usize> {
        (0..rows).find(|&row| (0.0..1.0).contains(&(height - row as f64 - self.offset(row, time))))
    }

    pub fn is_moving(&self, now: Duration) -> bool {
        let is_sliding = !self.offsets.is_empty() && now < self.started + SLIDE_TIME;
        is_sliding || self.pops.iter().any(|pop| pop.progress(now).is_some())
    }

    /// Puts every row in its place at once.
    pub fn stop_sliding(&mut self) {
        self.offsets.clear();
    }

    /// Starts to show the change from `before` to `after`. Each row starts from where it was drawn at
    /// `shown_at`, so until the next frame `row_at` still finds the row that the player sees.
    pub fn start(&mut self, before: &Board, after: &Board, shown_at: Duration, now: Duration) {
        let entered = rows_entered(before, after);
        let offset = |row: usize| match after.same_row_in(before, row) {
            Some(old) => old as f64 + self.offset(old, shown_at) - row as f64,
            None if row < entered => self.offset(0, shown_at) - entered as f64,
            None => 0.0,
        };
        self.offsets = (0..after.depth()).map(offset).collect();
        self.started = now;

        self.pops.retain(|pop| pop.progress(now).is_some());
        let rows: Vec<_> = (0..before.depth()).map(|row| before.same_row_in(after, row)).collect();
        for (spot, hue) in before.filled_cells() {
            if rows[spot.row].is_none_or(|row| after.get(Spot { row, ..spot }).is_none()) {
                self.pops.push(Pop { spot, hue, started: now });
            }
        }
    }
}

/// How many new rows are at the top. A row that `set` has begun further down did not enter.
fn rows_entered(before: &Board, after: &Board) -> usize {
    let is_full = |row: usize| after.get(Spot { row, column: 0 }).is_some();
    let has_entered = |&row: &usize| is_full(row) && after.same_row_in(before, row).is_none();
    (0..after.depth()).take_while(has_entered).count()
}

/// Where `row` has gone. For a row that vanished, this is the nearest remaining row.
pub fn moved_row(row: usize, before: &Board, after: &Board) -> usize {
    if row >= before.depth() {
        return row;
    }
    let left_above = (0..row).filter(|&above| before.same_row_in(after, above).is_some()).count();
    (rows_entered(before, after) + left_above).min(after.depth().saturating_sub(1))
}
