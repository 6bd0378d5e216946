//! Plays a recording into a new timeline, a slice of time at a go, so that a long one can show its
//! progress and be cancelled. The run on screen is not touched until this is done.

use std::iter::Peekable;
use std::time::Instant;
use std::vec;

use super::stride::Stride;
use crate::model::{Model, Refusal};
use crate::scene::Scene;
use crate::storage::Stored;
use crate::timeline::recording::{Recording, Step};
use crate::timeline::{HISTORY_BUDGET, MAX_TICKS, Timeline};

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
    pub ticks: Option<u64>,
    /// Whether time passes once it has loaded. With `None`, the scene decides.
    pub runs: Option<bool>,
    /// The file to name if a command is refused.
    pub source: Option<String>,
    /// The autosave that it goes on from, and keeps.
    pub file: Option<Stored>,
    /// Whether the user chose this very run in the window, so that it is worth continuing.
    pub is_chosen: bool,
    /// For a preview: it stops before the model would take more memory than this.
    pub most_bytes: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Unfinished,
    Done,
    /// It went no further, perhaps because the model refused a tick. What it did load is sound.
    Stopped(Option<Refusal>),
}

pub struct Loading<M: Model> {
    pub start: Start,
    pub timeline: Timeline<M>,
    pub is_assisted: bool,
    /// Whether flags make it differ from its recording.
    pub is_altered: bool,
    /// Ends the ticks that follow the recording early.
    pub until: Option<fn(&M) -> bool>,
    steps: Peekable<vec::IntoIter<Step<M::Command>>>,
    setup: Option<usize>,
    is_contest: bool,
    has_scored: fn(&M) -> bool,
    /// How many commands came before the first that scored.
    unscored: Option<usize>,
    /// So many commands are to stay done.
    done: usize,
    /// Ticks of the recording so far. The timeline has fewer if the model was ever at rest.
    played: u64,
    total: u64,
    has_turned_back: bool,
}

impl<M: Model> Loading<M> {
    pub fn new<S: Scene<Model = M>>(
        recording: Recording<M>,
        start: Start,
        until: Option<fn(&M) -> bool>,
    ) -> Self {
        let Recording { seed, is_assisted, mut script, setup, undone } = recording;
        let done = script.steps.len();
        if let Some(undone) = undone.filter(|_| start.file.is_some()) {
            script.steps.extend(undone.steps);
            script.ticks = undone.ticks;
        }
        let more = start.ticks.unwrap_or(if until.is_some() { MAX_TICKS } else { 0 });
        let total = match start.landing {
            Landing::Watch => script.ticks.max(more),
            Landing::Play | Landing::Finish => script.ticks.saturating_add(more).min(MAX_TICKS),
        };
        let budget = if start.landing == Landing::Finish { 0 } else { HISTORY_BUDGET };
        Self {
            timeline: Timeline::new(S::model, start.seed.unwrap_or(seed), budget),
            is_assisted,
            is_altered: more > 0 || (start.seed.is_some() && script.ticks > 0),
            start,
            until,
            steps: script.steps.into_iter().peekable(),
            setup,
            is_contest: S::IS_CONTEST,
            has_scored: |model| S::standing(model).is_some_and(|standing| standing.points > 0),
            unscored: None,
            done,
            played: 0,
            total,
            has_turned_back: false,
        }
    }

    /// How many ticks it will play, or 0 if that is not known.
    pub fn total(&self) -> u64 {
        if self.until.is_some() { 0 } else { self.total }
    }

    /// From 0 to 1.
    pub fn part(&self) -> f64 {
        self.timeline.seek_progress().unwrap_or(self.played as f64 / self.total.max(1) as f64)
    }

    /// Goes on until `deadline`. A refused command is an error.
    pub fn work(&mut self, deadline: Instant) -> Result<Progress, Refusal> {
        while !self.has_turned_back {
            let progress = self.step()?;
            if progress == Progress::Done {
                self.turn_back();
            } else if progress != Progress::Unfinished || Instant::now() >= deadline {
                return Ok(progress);
            }
        }
        self.timeline.work(Some(deadline))?;
        let is_seeking = self.timeline.seek_progress().is_some();
        Ok(if is_seeking { Progress::Unfinished } else { Progress::Done })
    }

    fn step(&mut self) -> Result<Progress, Refusal> {
        let model = self.timeline.model();
        let next = self.steps.peek().map(|step| &step.entry);
        if let Some(most) = self.start.most_bytes
            && model.bytes() + next.map_or(0, |next| model.growth(&next.command)) > most
        {
            return Ok(Progress::Stopped(None));
        }
        let stop = next.map_or(self.total, |next| next.tick);
        if let Some(Step { entry, line }) = self.steps.next_if(|_| stop <= self.played) {
            let applied = self.timeline.act(entry.command, entry.grouping, &mut ());
            applied.map_err(|refusal| self.blame(refusal, line))?;
            if self.unscored.is_none() && (self.has_scored)(self.timeline.model()) {
                self.unscored = Some(self.timeline.position().commands - 1);
            }
        } else if self.played == self.total
            || self.steps.len() == 0 && self.until.is_some_and(|until| until(model))
        {
            return Ok(Progress::Done);
        } else if self.timeline.is_at_rest() {
            self.played = stop;
        } else {
            // A longer leap might pass the very tick that is being waited for.
            let most = if self.until.is_some() { 1 } else { stop - self.played };
            match self.timeline.advance(most, &mut ()) {
                Ok(ticks) => self.played += ticks,
                Err(refusal) => return Ok(Progress::Stopped(Some(refusal))),
            }
        }
        Ok(Progress::Unfinished)
    }

    /// Starts for where the run is to land, if that is not its end.
    fn turn_back(&mut self) {
        self.has_turned_back = true;
        self.end_setup();
        if self.start.landing == Landing::Watch {
            self.stride().seek(&mut self.timeline, self.start.ticks.unwrap_or(0));
        } else if self.done < self.timeline.position().commands {
            self.timeline.undo_all_but(self.done);
        }
    }

    fn stride(&self) -> Stride {
        Stride::of(&self.timeline, self.is_contest)
    }

    pub fn end_setup(&mut self) {
        // Without a clock, no tick parts the making of a game from its moves. Its first point does.
        let unscored = self.unscored.filter(|_| self.stride() == Stride::Move);
        self.timeline.end_setup(self.setup.or(unscored).or(Some(self.done)));
    }

    fn blame(&self, mut refusal: Refusal, line: Option<usize>) -> Refusal {
        if let Some(number) = line {
            refusal = refusal.at(format_args!("line {number}"));
        }
        self.start.blame(refusal)
    }
}

impl Start {
    /// Names the file that a refusal is about, if there is one.
    pub fn blame(&self, refusal: Refusal) -> Refusal {
        match &self.source {
            Some(source) => refusal.at(source),
            None => refusal,
        }
    }
}
