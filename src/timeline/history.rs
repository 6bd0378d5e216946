//! Every command of a run, and the tick that it happened in.
//!
//! Models are deterministic, so any state can be had by replaying from a snapshot before it.
//! Stepping back, scrubbing, going to a tick, undo and redo are all that one operation, a seek.

use std::time::Instant;

use super::entry::{Entry, Grouping, MAX_TICKS, Position};
use super::snapshots::Snapshots;
use super::transcript::{CommandLine, Transcript};
use crate::model::{Model, Refusal, refuse};

/// Changes the model on the timeline's behalf, so that a scene can watch the changes happen.
pub trait Driver<M: Model> {
    fn apply(&mut self, model: &mut M, command: &M::Command) -> Result<(), Refusal>;
    fn leap(&mut self, model: &mut M, most: u64) -> Result<u64, Refusal>;
}

/// Nobody watches.
impl<M: Model> Driver<M> for () {
    fn apply(&mut self, model: &mut M, command: &M::Command) -> Result<(), Refusal> {
        model.apply(command)
    }

    fn leap(&mut self, model: &mut M, most: u64) -> Result<u64, Refusal> {
        model.leap(most)
    }
}

/// How much of a history to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// What leads to the state on screen.
    ToPlayhead,
    /// All of it, with what was undone marked so.
    Resumable,
    /// All of it, as if nothing had been undone.
    Whole,
}

#[derive(Clone)]
struct Logged<C> {
    command: C,
    line: CommandLine,
}

/// A seek works on its own copy, so that a long one can take many frames, or be dropped.
struct Seek<M> {
    model: M,
    at: Position,
    first_tick: u64,
    target: Position,
    /// Ends it early.
    until: Option<fn(&M) -> bool>,
}

#[derive(Clone, Copy)]
struct Undone {
    /// Just before the action.
    to: Position,
    /// Where undo was pressed.
    from: Position,
}

/// A model, its history, and the playhead in it.
pub struct Timeline<M: Model> {
    make: fn(u64) -> M,
    seed: u64,
    model: M,
    at: Position,
    last_tick: u64,
    log: Vec<Entry<Logged<M::Command>>>,
    /// This many commands made the scene, and cannot be undone.
    setup: usize,
    undone: Vec<Undone>,
    seek: Option<Seek<M>>,
    snapshots: Snapshots<M>,
}

impl<M: Model> Timeline<M> {
    /// The empty scene that `make` gives for `seed`. Its snapshots may take `budget` bytes.
    pub fn new(make: fn(u64) -> M, seed: u64, budget: usize) -> Self {
        Self {
            make,
            seed,
            model: make(seed),
            at: Position::default(),
            last_tick: 0,
            log: Vec::new(),
            setup: 0,
            undone: Vec::new(),
            seek: None,
            snapshots: Snapshots::new(budget),
        }
    }

    /// The same history and playhead, without the snapshots.
    pub fn copy(&self) -> Self {
        Self {
            model: self.model.clone(),
            log: self.log.clone(),
            undone: self.undone.clone(),
            seek: None,
            snapshots: self.snapshots.emptied(),
            ..*self
        }
    }

    /// Frees all that can be had again by replaying.
    pub fn shed(&mut self) {
        self.cancel_seek();
        self.snapshots = self.snapshots.emptied();
    }

    /// The seed that the model was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The state at the playhead.
    pub fn model(&self) -> &M {
        &self.model
    }

    /// The playhead.
    pub fn position(&self) -> Position {
        self.at
    }

    /// The playhead's tick.
    pub fn tick(&self) -> u64 {
        self.at.tick
    }

    /// The tick at which known history ends.
    pub fn last_tick(&self) -> u64 {
        self.last_tick
    }

    /// Whether no known history lies ahead.
    pub fn is_at_end(&self) -> bool {
        self.at == self.end()
    }

    /// Where known history ends.
    pub fn end(&self) -> Position {
        self.end_of(self.last_tick)
    }

    /// The memory that snapshots take.
    pub fn history_bytes(&self) -> usize {
        self.snapshots.bytes()
    }

    /// About how much memory the rest takes.
    pub fn bytes(&self) -> usize {
        let unpacked: usize = self.log.iter().map(|entry| entry.command.line.unpacked_bytes).sum();
        self.model.bytes() + size_of_val(self.log.as_slice()) + unpacked
    }

    /// Declares the commands of tick 0, or at most so many of them, to be the scene's making and
    /// not the user's actions.
    pub fn end_setup(&mut self, most: Option<usize>) {
        self.setup = self.end_of(0).commands.min(most.unwrap_or(usize::MAX));
    }

    /// The last state of a tick: after all its commands.
    pub fn end_of(&self, tick: u64) -> Position {
        Position { tick, commands: self.log.partition_point(|entry| entry.tick <= tick) }
    }

    /// The first tick from `tick` on in which the user acted.
    pub fn next_action(&self, tick: u64) -> Option<u64> {
        let actions = &self.log[self.setup..];
        actions.get(actions.partition_point(|entry| entry.tick < tick)).map(|entry| entry.tick)
    }

    /// Applies a new command at the playhead. The old future ends there.
    pub fn act(
        &mut self,
        command: M::Command,
        grouping: Grouping,
        driver: &mut impl Driver<M>,
    ) -> Result<(), Refusal> {
        driver.apply(&mut self.model, &command)?;
        let can_continue = self.is_at_end() && self.log.len() > self.setup;
        let grouping = if can_continue { grouping } else { Grouping::Begins };
        self.drop_after(self.at);
        let line =
            CommandLine { text: M::line(&command), unpacked_bytes: M::command_bytes(&command) };
        self.log.push(Entry { tick: self.at.tick, command: Logged { command, line }, grouping });
        self.at.commands += 1;
        Ok(())
    }

    /// Ends the history at `end`, which is not before the playhead.
    pub fn drop_after(&mut self, end: Position) {
        self.log.truncate(end.commands);
        self.last_tick = end.tick;
        self.snapshots.discard_after(end);
        self.undone.clear();
        self.seek = None;
    }

    /// Where what has been undone begins.
    pub fn undone_from(&self) -> Option<Position> {
        self.undone.last().map(|undone| undone.to)
    }

    /// Whether what comes next was undone. Playing on must not bring that back.
    pub fn is_at_undone(&self) -> bool {
        self.undone.last().is_some_and(|undone| self.at >= undone.to)
    }

    /// How far through this tick its next recorded command falls, when all are spread evenly.
    pub fn next_command_phase(&self) -> Option<f64> {
        let next = self.log.get(self.at.commands)?;
        (next.tick == self.at.tick && !self.is_at_undone()).then(|| {
            let first = self.log.partition_point(|entry| entry.tick < self.at.tick);
            (self.at.commands - first + 1) as f64
                / (self.end_of(self.at.tick).commands - first + 1) as f64
        })
    }

    /// Plays the recorded commands that fall within `phase` of this tick. Says whether any did.
    pub fn play_commands(
        &mut self,
        phase: f64,
        driver: &mut impl Driver<M>,
    ) -> Result<bool, Refusal> {
        let before = self.at;
        while self.next_command_phase().is_some_and(|due| due <= phase) {
            driver.apply(&mut self.model, &self.log[self.at.commands].command.command)?;
            self.at.commands += 1;
        }
        Ok(self.at != before)
    }

    /// Whether there is nothing to play, and a new tick would change nothing.
    pub fn is_at_rest(&self) -> bool {
        self.is_played_out() && self.model.is_at_rest()
    }

    /// Whether the next tick would be a new one, and not part of the known history.
    pub fn is_played_out(&self) -> bool {
        self.is_at_end() || self.is_at_undone()
    }

    /// How many ticks lie between `at` and the next command or the end of what is known.
    fn free_ticks(&self, at: Position) -> Result<u64, Refusal> {
        let stop = match self.log.get(at.commands) {
            Some(next) => next.tick,
            None if at.tick < self.last_tick => self.last_tick,
            None if at.tick < MAX_TICKS => MAX_TICKS,
            None => refuse!("a run ends after {MAX_TICKS} ticks"),
        };
        Ok(stop - at.tick)
    }

    /// Plays the rest of this tick's commands, then leaps by at most `most` ticks, unless the
    /// model is at rest. Says how far.
    pub fn advance(&mut self, most: u64, driver: &mut impl Driver<M>) -> Result<u64, Refusal> {
        self.play_commands(1.0, driver)?;
        if self.is_at_rest() {
            return Ok(0);
        }
        if self.is_at_undone() {
            self.drop_after(self.at);
        }
        let most = most.min(self.free_ticks(self.at)?);
        self.snapshots.offer_keyframe(self.at, &self.model);
        let ticks = driver.leap(&mut self.model, most)?.min(most);
        self.at.tick += ticks;
        self.last_tick = self.last_tick.max(self.at.tick);
        Ok(ticks)
    }

    /// Where the playhead will be once the seek in progress, if any, is done.
    pub fn goal(&self) -> Position {
        self.seek.as_ref().map_or(self.at, |seek| seek.target)
    }

    /// The tick that a seek is going to, or else that of the playhead.
    pub fn goal_tick(&self) -> u64 {
        self.goal().tick
    }

    /// Starts for the last state of `tick`, which may lie past the end. [`work`](Self::work) gets
    /// there.
    pub fn seek_tick(&mut self, tick: u64) {
        self.start_seek(self.end_of(tick.min(MAX_TICKS)));
    }

    /// How many of the user's commands lie before `position`.
    pub fn moves_before(&self, position: Position) -> u64 {
        position.commands.saturating_sub(self.setup) as u64
    }

    /// Starts for the state after so many of the user's commands, which must lie in tick 0.
    pub fn seek_move(&mut self, count: u64) {
        self.start_seek(Position { tick: 0, commands: self.setup + count as usize });
    }

    /// Starts for the first state from the playhead on in which `until` holds.
    pub fn seek_until(&mut self, until: fn(&M) -> bool) {
        let (model, at, target) = (self.model.clone(), self.at, self.end_of(MAX_TICKS));
        self.seek = Some(Seek { model, at, first_tick: at.tick, target, until: Some(until) });
    }

    /// Just before the user's last action.
    pub fn last_action(&self) -> Option<Position> {
        self.action_before(self.goal())
    }

    fn action_before(&self, end: Position) -> Option<Position> {
        let is_start = |&index: &usize| self.log[index].grouping == Grouping::Begins;
        let commands = (self.setup..end.commands).rev().find(is_start)?;
        Some(Position { tick: self.log[commands].tick, commands })
    }

    /// How many undos can be taken back.
    pub fn undo_depth(&self) -> usize {
        self.undone.len()
    }

    /// Starts for the state just before the user's last action.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let Some(action) = self.last_action() else { refuse!("nothing to undo") };
        self.undo_all_but(action.commands);
        Ok(())
    }

    /// Starts to undo each action that lies past the first so many commands.
    pub fn undo_all_but(&mut self, commands: usize) {
        let mut from = self.goal();
        while let Some(to) = self.action_before(from).filter(|to| to.commands >= commands) {
            self.undone.push(Undone { to, from });
            from = to;
        }
        self.start_seek(from);
    }

    /// Starts for the state in which the last undo was asked for.
    pub fn redo(&mut self) -> Result<(), Refusal> {
        let Some(undone) = self.undone.pop() else { refuse!("nothing to redo") };
        self.start_seek(undone.from);
        Ok(())
    }

    fn start_seek(&mut self, target: Position) {
        // Going past an undone action does it again.
        self.undone.retain(|undone| target <= undone.to);

        let snapshot = self.snapshots.before(target).map(|snapshot| (snapshot.at, &snapshot.model));
        let playhead = Some((self.at, &self.model)).filter(|_| self.at <= target);
        let nearest = snapshot.into_iter().chain(playhead).max_by_key(|(at, _)| *at);
        let at = nearest.map_or(Position::default(), |(at, _)| at);
        self.seek = Some(match self.seek.take() {
            Some(seek) if (at..=target).contains(&seek.at) => Seek { target, until: None, ..seek },
            _ => {
                let model =
                    nearest.map_or_else(|| (self.make)(self.seed), |(_, model)| model.clone());
                Seek { model, at, first_tick: at.tick, target, until: None }
            }
        });
    }

    /// The tick that the seek in progress has reached.
    pub fn seek_reached(&self) -> Option<u64> {
        self.seek.as_ref().map(|seek| seek.at.tick)
    }

    /// How far the seek in progress has come, from 0 to 1.
    pub fn seek_progress(&self) -> Option<f64> {
        let Seek { at, first_tick, target, .. } = self.seek.as_ref()?;
        Some((at.tick - first_tick) as f64 / (target.tick - first_tick).max(1) as f64)
    }

    /// Leaves the playhead where it is.
    pub fn cancel_seek(&mut self) {
        self.seek = None;
        // An undo that never got there has not happened.
        self.undone.retain(|undone| self.at <= undone.to);
    }

    /// Goes on with the seek until `deadline`, if there is one. Says whether the playhead moved.
    /// If the model refuses a tick, the playhead moves to just before it.
    pub fn work(&mut self, deadline: Option<Instant>) -> Result<bool, Refusal> {
        let Some(mut seek) = self.seek.take() else { return Ok(false) };
        let mut outcome = Ok(true);
        while outcome.is_ok() && !self.has_arrived(&seek) {
            outcome = self.step(&mut seek).map(|()| true);
            let is_late = deadline.is_some_and(|deadline| Instant::now() >= deadline);
            if is_late && outcome.is_ok() && !self.has_arrived(&seek) {
                self.seek = Some(seek);
                return Ok(false);
            }
        }
        self.model = seek.model;
        self.at = seek.at;
        self.last_tick = self.last_tick.max(self.at.tick);
        outcome
    }

    /// The last state of the tick before the playhead's, if that is found by `deadline`.
    pub fn model_before_tick(&mut self, deadline: Instant) -> Option<M> {
        self.start_seek(self.end_of(self.at.tick.checked_sub(1)?));
        let mut seek = self.seek.take()?;
        while !self.has_arrived(&seek) {
            self.step(&mut seek).ok().filter(|()| Instant::now() < deadline)?;
        }
        Some(seek.model)
    }

    /// Has `driver` take that state to the playhead's. The timeline stays as it is.
    pub fn replay_tick(&self, mut model: M, driver: &mut impl Driver<M>) -> Result<(), Refusal> {
        driver.leap(&mut model, 1)?;
        let first = self.log.partition_point(|entry| entry.tick < self.at.tick);
        let commands = &self.log[first..self.at.commands];
        commands.iter().try_for_each(|entry| driver.apply(&mut model, &entry.command.command))
    }

    fn has_arrived(&self, Seek { model, at, target, until, .. }: &Seek<M>) -> bool {
        let is_past_the_end = at.tick >= self.last_tick && at.commands == self.log.len();
        at >= target
            || is_past_the_end && model.is_at_rest()
            || until.is_some_and(|until| until(model) && *at == self.end_of(at.tick))
    }

    fn step(&mut self, seek: &mut Seek<M>) -> Result<(), Refusal> {
        let free_ticks = self.free_ticks(seek.at)?;
        if free_ticks == 0 {
            seek.model.apply(&self.log[seek.at.commands].command.command)?;
            seek.at.commands += 1;
        } else {
            self.snapshots.offer_keyframe(seek.at, &seek.model);
            let most =
                free_ticks.min(self.snapshots.offer_trail(seek.at, &seek.model, seek.target));
            // A longer leap might pass the very tick that is being waited for.
            let most = if seek.until.is_some() { 1 } else { most };
            seek.at.tick += seek.model.leap(most)?.min(most);
        }
        Ok(())
    }

    /// So much of the history, ready to be written.
    pub fn transcript(&self, extent: Extent) -> Transcript {
        let is_partial = extent == Extent::ToPlayhead;
        let end = if is_partial { self.at } else { self.end() };
        let entries = self.log[..end.commands].iter().map(|entry| Entry {
            tick: entry.tick,
            command: entry.command.line.clone(),
            grouping: entry.grouping,
        });
        Transcript {
            scene: M::NAME,
            seed: self.seed,
            is_assisted: false,
            entries: entries.collect(),
            last_tick: end.tick,
            setup: (!is_partial).then_some(self.setup),
            undone: self.undone_from().filter(|_| extent == Extent::Resumable),
        }
    }
}
