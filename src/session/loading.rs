//! Plays a recording into a timeline, a slice of time at a go, so that a long one can show its
//! progress and be cancelled.

use std::iter::Peekable;
use std::time::Instant;
use std::vec;

use crate::model::{Model, Refusal};
use crate::timeline::Timeline;
use crate::timeline::recording::{MAX_TICKS, Recording, Step};

/// Where a run that has just been loaded begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Landing {
    /// At the recording's end, as the user's own run.
    #[default]
    Play,
    /// At its start, to be watched.
    Watch,
    /// At its end, for good: nothing will go back, so no snapshots are kept.
    Finish,
}

/// How to start a run, whatever its scene.
#[derive(Clone, Debug, Default)]
pub struct Start {
    pub landing: Landing,
    /// Replaces the recording's own.
    pub seed: Option<u64>,
    /// Ticks to advance from where it lands.
    pub ticks: u64,
    pub is_paused: bool,
    /// The file to name if a command is refused.
    pub source: Option<String>,
}

pub enum Progress {
    Unfinished,
    Done,
    /// The model refused a tick. What was loaded up to there is sound.
    Halted(Refusal),
}

pub struct Loading<M: Model> {
    pub start: Start,
    steps: Peekable<vec::IntoIter<Step<M::Command>>>,
    /// Ticks of the recording so far. The timeline has fewer if the model was ever at rest.
    played: u64,
    total: u64,
}

impl<M: Model> Loading<M> {
    pub fn new(recording: Recording<M>, start: Start) -> Self {
        let total = match start.landing {
            Landing::Watch => recording.ticks.max(start.ticks),
            Landing::Play | Landing::Finish => {
                recording.ticks.saturating_add(start.ticks).min(MAX_TICKS)
            }
        };
        Self { start, steps: recording.steps.into_iter().peekable(), played: 0, total }
    }

    /// The most ticks that it will play.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// From 0 to 1.
    pub fn part(&self) -> f64 {
        self.played as f64 / self.total.max(1) as f64
    }

    /// Goes on until `deadline`. A refused command is an error.
    pub fn work(
        &mut self,
        timeline: &mut Timeline<M>,
        deadline: Instant,
    ) -> Result<Progress, Refusal> {
        loop {
            if let Some(Step { entry, line }) =
                self.steps.next_if(|step| step.entry.tick <= self.played)
            {
                timeline
                    .act(entry.command, entry.grouping, &mut ())
                    .map_err(|refusal| self.blame(refusal, line))?;
            } else if self.played == self.total {
                return Ok(Progress::Done);
            } else if timeline.is_at_rest() {
                self.played = self.steps.peek().map_or(self.total, |step| step.entry.tick);
            } else if let Err(refusal) = timeline.advance(&mut ()) {
                return Ok(Progress::Halted(refusal));
            } else {
                self.played += 1;
            }
            if Instant::now() >= deadline {
                return Ok(Progress::Unfinished);
            }
        }
    }

    fn blame(&self, refusal: Refusal, line: Option<usize>) -> Refusal {
        let places = line
            .map(|number| format!("line {number}"))
            .into_iter()
            .chain(self.start.source.clone());
        places.fold(refusal, Refusal::at)
    }
}
