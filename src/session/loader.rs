//! Makes a run by playing a recording into a new timeline. It works a slice of time at a go, so that
//! a long recording can show its progress and be cancelled. The run on screen is not touched meanwhile.

use std::any::Any;
use std::iter::Peekable;
use std::time::Instant;
use std::vec;

use super::any_session::AnySession;
use super::run::{Contest, Origin, Run, TimeUnit};
use super::scene_session::Session;
use super::services::{Screen, Services};
use crate::memory::Share;
use crate::model::{Model, Refusal};
use crate::scene::{Request, Scene};
use crate::storage::{RedoLink, RunFile, Stored};
use crate::timeline::recording::{Recording, RedoMark, Resume, Step};
use crate::timeline::{MAX_TICKS, Position, Timeline};

/// What a run is loaded for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// The user goes on from the recording's end.
    #[default]
    Play,
    /// The user watches it from its start.
    Watch,
    /// Only its last state is wanted. Nothing will rewind, so no snapshots are kept.
    LastState,
}

/// How to start a run, whatever its scene.
#[derive(Clone, Debug, Default)]
pub struct Start {
    pub purpose: Purpose,
    /// Replaces the recording's own.
    pub seed: Option<u64>,
    /// Ticks to advance once it has loaded.
    pub ticks: Option<u64>,
    /// Whether time then passes. With `None`, the scene decides.
    pub is_running: Option<bool>,
    /// The name of the file that it is read from.
    pub source: Option<String>,
    /// See `Origin::file_name`.
    pub file_name: Option<String>,
    /// The autosave that it continues.
    pub autosave: Option<Stored>,
    /// Whether the user chose this very start in the window, so that it is worth continuing.
    pub is_chosen: bool,
    /// For a preview: it stops before the model would take more memory than this.
    pub most_bytes: Option<usize>,
}

impl Start {
    /// Puts the file's name, if there is one, in front of a refusal.
    pub fn blame(&self, refusal: Refusal) -> Refusal {
        match &self.source {
            Some(source) => refusal.at(source),
            None => refusal,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadState {
    Unfinished,
    Done,
    /// The model reached a limit. The run up to there is sound.
    Halted(Refusal),
}

/// A `Loader`, with the scene's own types hidden.
pub trait AnyLoader {
    /// Goes on until `deadline`. A refused command is an error.
    fn work(&mut self, deadline: Instant) -> Result<LoadState, Refusal>;
    /// How far it has come, from 0 to 1.
    fn progress(&self) -> f64;
    /// How many ticks it will play, or 0 if that is not known.
    fn ticks(&self) -> u64;
    /// Makes what has been loaded so far the current run of `session`, or starts a session with it.
    fn finish(
        self: Box<Self>,
        session: &mut Option<Box<dyn AnySession>>,
        screen: &Screen,
        services: &mut Services,
    );
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Playing,
    /// The recording has been played, and the playhead is going back to where the user starts.
    Rewinding,
    Done,
}

pub struct Loader<S: Scene> {
    start: Start,
    pub timeline: Timeline<S::Model>,
    stage: Stage,
    steps: Peekable<vec::IntoIter<Step<<S::Model as Model>::Command>>>,
    /// How many of the steps are to stay done. The rest had been undone, and are loaded for redo.
    done: usize,
    playhead: Option<Position>,
    redo: Option<RedoMark>,
    /// How many commands made the scene, if the file says.
    setup: Option<usize>,
    /// How many commands came before the first that scored.
    unscored: Option<usize>,
    /// The recording's ticks so far. The timeline has fewer if the model was ever at rest.
    played: u64,
    total: u64,
    is_assisted: bool,
    /// Ends the ticks that follow the recording early.
    until: Option<fn(&S::Model) -> bool>,
    /// Whether the scene began the run itself, and so keeps its camera and tools.
    pub keeps_scene: bool,
    /// What to do as soon as the run is on screen.
    pub requests: Vec<Request<S::Model>>,
}

impl<S: Scene> Loader<S> {
    pub fn new(
        recording: Recording<S::Model>,
        start: Start,
        until: Option<fn(&S::Model) -> bool>,
    ) -> Self {
        let Recording { seed, is_assisted, mut script, setup, resume } = recording;
        // To anything but Continue, an autosave is an ordinary recording.
        let Resume { undone, playhead, redo } = match start.autosave {
            Some(_) => resume,
            None => Resume::NOTHING,
        };
        let done = script.steps.len();
        if let Some(undone) = undone {
            script.steps.extend(undone.steps);
            script.ticks = undone.ticks;
        }
        let more = start.ticks.unwrap_or(if until.is_some() { MAX_TICKS } else { 0 });
        let total = match start.purpose {
            Purpose::Watch => script.ticks.max(more),
            Purpose::Play | Purpose::LastState => script.ticks.saturating_add(more).min(MAX_TICKS),
        };
        let differs_from_recording = more > 0 || (start.seed.is_some() && script.ticks > 0);
        let budget = if start.purpose == Purpose::LastState { 0 } else { Share::Snapshots.bytes() };
        Self {
            timeline: Timeline::new(S::model, start.seed.unwrap_or(seed), budget),
            start,
            stage: Stage::Playing,
            steps: script.steps.into_iter().peekable(),
            done,
            playhead,
            redo,
            setup,
            unscored: None,
            played: 0,
            total,
            is_assisted: is_assisted || (S::IS_CONTEST && differs_from_recording),
            until,
            keeps_scene: false,
            requests: Vec::new(),
        }
    }

    /// Plays one command, or one leap of ticks.
    fn step(&mut self) -> Result<LoadState, Refusal> {
        let model = self.timeline.model();
        let next = self.steps.peek().map(|step| &step.entry);
        let growth = || next.map_or(0, |next| model.growth(&next.command));
        if self.start.most_bytes.is_some_and(|most| model.bytes().saturating_add(growth()) > most) {
            return Ok(LoadState::Halted(Refusal::new("it is too large for a preview")));
        }
        let stop = next.map_or(self.total, |next| next.tick);
        let has_met_goal = next.is_none() && self.until.is_some_and(|until| until(model));
        if let Some(step) = self.steps.next_if(|_| stop <= self.played) {
            self.apply(step)?;
        } else if self.played == self.total || has_met_goal {
            self.rewind();
        } else if self.timeline.is_at_rest() {
            self.played = stop;
        } else {
            // A longer leap might pass the very tick that is being waited for.
            let most = if self.until.is_some() { 1 } else { stop - self.played };
            match self.timeline.advance(most, &mut ()) {
                Ok(ticks) => self.played += ticks,
                Err(refusal) => return Ok(LoadState::Halted(refusal)),
            }
        }
        Ok(LoadState::Unfinished)
    }

    fn apply(&mut self, step: Step<<S::Model as Model>::Command>) -> Result<(), Refusal> {
        let outcome = self.timeline.act(step.entry.command, step.entry.grouping, &mut ());
        outcome.map_err(|refusal| match step.line {
            Some(number) => self.start.blame(refusal.at(format_args!("line {number}"))),
            None => self.start.blame(refusal),
        })?;
        let has_scored = || S::standing(self.timeline.model()).is_some_and(|it| it.points > 0);
        if self.unscored.is_none() && has_scored() {
            self.unscored = Some(self.timeline.position().commands - 1);
        }
        Ok(())
    }

    /// Starts for the place where the user begins, if that is not the end.
    fn rewind(&mut self) {
        self.stage = Stage::Rewinding;
        self.end_setup();
        if self.start.purpose == Purpose::Watch {
            let unit = TimeUnit::of(&self.timeline, S::IS_CONTEST);
            unit.seek(&mut self.timeline, self.start.ticks.unwrap_or(0));
        } else if self.done < self.timeline.position().commands {
            self.timeline.undo_all_but(self.done);
        }
        if let Some(playhead) = self.playhead {
            self.timeline.seek_back_to(playhead);
        }
    }

    fn end_setup(&mut self) {
        // A puzzle has no ticks, so its setup ends at the first command that scores.
        let is_puzzle = TimeUnit::of(&self.timeline, S::IS_CONTEST) == TimeUnit::Move;
        let guess = if is_puzzle { self.unscored } else { None };
        self.timeline.end_setup(self.setup.or(guess).unwrap_or(self.done));
    }

    fn into_run(mut self) -> Run<S::Model> {
        self.end_setup();
        let Self { start, mut timeline, stage, .. } = self;
        timeline.cancel_seek();
        let is_replay = start.purpose == Purpose::Watch;
        let standing = S::standing(timeline.model());
        let is_challenge = standing.as_ref().is_some_and(|standing| standing.is_challenge);
        let contest = Contest {
            is_scored: S::IS_CONTEST || is_challenge,
            is_challenge,
            is_assisted: self.is_assisted && !is_challenge,
            is_replay,
            has_ended: standing.is_some_and(|standing| standing.has_ended),
        };
        let had_goal = self.until.is_some();
        let origin = Origin {
            source: start.source,
            file_name: start.file_name,
            had_goal,
            keeps_ticks: S::STARTS_PAUSED,
        };
        if stage != Stage::Done {
            // A part of a run must never be saved over the whole.
            return Run::new(timeline, contest, origin, None);
        }
        let has_future = is_replay && !timeline.is_at_end();
        let has_own_ticks = start.purpose == Purpose::Play && timeline.tick() > 0;
        let redo = self.redo.zip(start.autosave.as_ref()).and_then(|(mark, autosave)| {
            let file = RunFile::new::<S::Model>(Some(autosave.beside(&mark.file_name)?));
            Some(RedoLink { file, undo_depth: mark.undo_depth })
        });
        let mut run = Run::new(timeline, contest, origin, start.autosave);
        run.redo = redo;
        run.clock.set_running(start.is_running.unwrap_or(!S::STARTS_PAUSED || has_future));
        if start.is_chosen || has_own_ticks {
            run.chosen();
        }
        run
    }
}

impl<S: Scene> AnyLoader for Loader<S> {
    fn work(&mut self, deadline: Instant) -> Result<LoadState, Refusal> {
        while self.stage == Stage::Playing {
            let state = self.step()?;
            let is_late = self.stage == Stage::Playing && Instant::now() >= deadline;
            if state != LoadState::Unfinished || is_late {
                return Ok(state);
            }
        }
        self.timeline.work(Some(deadline))?;
        if self.timeline.seek_reached().is_some() {
            return Ok(LoadState::Unfinished);
        }
        self.stage = Stage::Done;
        Ok(LoadState::Done)
    }

    fn progress(&self) -> f64 {
        self.timeline.seek_progress().unwrap_or(self.played as f64 / self.total.max(1) as f64)
    }

    fn ticks(&self) -> u64 {
        if self.until.is_some() { 0 } else { self.total }
    }

    fn finish(
        mut self: Box<Self>,
        session: &mut Option<Box<dyn AnySession>>,
        screen: &Screen,
        services: &mut Services,
    ) {
        let (requests, keeps_scene) = (std::mem::take(&mut self.requests), self.keeps_scene);
        let run = self.into_run();
        let mut own = match session.take().map(|old| (old as Box<dyn Any>).downcast::<Session<S>>())
        {
            Some(Ok(mut own)) => {
                own.begin(run, keeps_scene, services);
                own
            }
            _ => Box::new(Session::<S>::new(run)),
        };
        own.start(requests, screen, services);
        *session = Some(own);
    }
}
