//! Rows that slide and cells that pop. The model changes at once, and an animation only moves
//! where things are drawn.

use std::time::Duration;

use super::board::{Hue, Spot};
use super::model::Game;

const SLIDE_TIME: Duration = Duration::from_millis(130);
const POP_TIME: Duration = Duration::from_millis(320);

/// What the model has just done.
pub enum Change {
    /// A new row has entered, and pushed this many rows down.
    RowIn {
        pushed: usize,
    },
    Cleared {
        cells: Vec<Spot>,
        hue: Hue,
        rows_left: Vec<usize>,
    },
    Ended,
}

impl Change {
    /// What a click at `spot` is about to do, if anything.
    pub fn of_click(game: &Game, spot: Spot) -> Option<Self> {
        if !game.is_move(spot) {
            return None;
        }
        let (board, hue) = (game.board(), game.get(spot)?);
        let rows_left = board.rows_left_by(spot).collect();
        Some(Self::Cleared { cells: board.group(spot).collect(), hue, rows_left })
    }

    /// Where `row` has gone. For a row that vanished, this is the nearest remaining row.
    pub fn moved(&self, row: usize) -> usize {
        match self {
            Self::RowIn { pushed } => row + usize::from(row < *pushed),
            Self::Cleared { rows_left, .. } => {
                rows_left.partition_point(|&left| left < row).min(rows_left.len().saturating_sub(1))
            }
            Self::Ended => row,
        }
    }
}

/// The cells that one click has cleared, while they shrink away.
pub struct Pop {
    pub cells: Vec<Spot>,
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
    /// When the game ended, if that was watched. A win is celebrated from then.
    pub ended_at: Option<Duration>,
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

    /// Starts to show `change`. Each row starts from where it was drawn at `shown_at`, so until the
    /// next frame `row_at` still finds the row that the player sees.
    pub fn start(&mut self, change: Change, rows: usize, shown_at: Duration, now: Duration) {
        let shown = |row: usize| row as f64 + self.offset(row, shown_at);
        let heights: Vec<f64> = match &change {
            Change::Ended => {
                self.ended_at = Some(now);
                return;
            }
            Change::RowIn { .. } => {
                [shown(0) - 1.0].into_iter().chain((0..rows - 1).map(shown)).collect()
            }
            Change::Cleared { rows_left, .. } => rows_left.iter().copied().map(shown).collect(),
        };
        self.offsets = heights.iter().enumerate().map(|(row, at)| at - row as f64).collect();
        self.started = now;
        self.pops.retain(|pop| pop.progress(now).is_some());
        if let Change::Cleared { cells, hue, .. } = change {
            self.pops.push(Pop { cells, hue, started: now });
        }
    }
}
