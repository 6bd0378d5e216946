//! Every command of a run, and the tick that it happened in.

use super::format::{Tally, check_size};
use super::snapshots::Snapshots;
use super::transcript::{CommandLine, Transcript};
use crate::model::{Model, Refusal, refuse};

/// More than a day at top speed in the lightest scene.
pub const MAX_TICKS: u64 = 1_000_000_000_000;

/// Whether a command starts one of the user's actions, which are what undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    /// Undo stops before it.
    Begins,
    /// Part of the action before it, like the second cell of a drag. Its line is indented.
    Continues,
}

/// A command, and the tick that it happened in.
#[derive(Clone, Debug)]
pub struct Entry<C> {
    pub tick: u64,
    pub command: C,
    pub grouping: Grouping,
}

/// A point in history: so many ticks and so many commands from the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub tick: u64,
    pub commands: usize,
}

/// Changes the model on the timeline's behalf, so that a scene can watch the changes happen.
pub trait Driver<M: Model> {
    fn apply(&mut self, model: &mut M, command: &M::Command) -> Result<(), Refusal>;
    fn leap(&mut self, model: &mut M, most: u64) -> Result<u64, Refusal>;
}

/// Changes the model with no scene watching.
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
    /// All of it, with the playhead and what was undone marked.
    Resumable,
    /// All of it, as if nothing had been undone.
    Whole,
}

#[derive(Clone)]
pub(super) struct Logged<C> {
    pub command: C,
    pub line: CommandLine,
}

/// A seek works on its own copy, so that a long one can take many frames, or be dropped.
pub(super) struct Seek<M> {
    pub model: M,
    pub at: Position,
    pub first_tick: u64,
    pub target: Position,
    /// The seek ends early, at the first state in which this holds.
    pub until: Option<fn(&M) -> bool>,
}

#[derive(Clone, Copy)]
pub(super) struct Undone {
    /// Just before the action.
    pub to: Position,
    /// Where undo was pressed.
    pub from: Position,
}

/// A model, its history, and the playhead in it.
pub struct Timeline<M: Model> {
    pub(super) make: fn(u64) -> M,
    pub(super) seed: u64,
    pub(super) model: M,
    pub(super) at: Position,
    pub(super) last_tick: u64,
    pub(super) log: Vec<Entry<Logged<M::Command>>>,
    /// This many commands made the scene, and cannot be undone.
    pub(super) setup: usize,
    pub(super) undone: Vec<Undone>,
    pub(super) seek: Option<Seek<M>>,
    pub(super) snapshots: Snapshots<M>,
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
        let mut copy = Self {
            model: self.model.clone(),
            log: self.log.clone(),
            undone: self.undone.clone(),
            seek: None,
            snapshots: self.snapshots.emptied(),
            ..*self
        };
        copy.cancel_seek();
        copy
    }

    /// Frees all that can be had again by replaying.
    pub fn drop_snapshots(&mut self) {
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

    /// About how much memory the model and the commands take.
    pub fn bytes(&self) -> usize {
        let unpacked: usize = self.log.iter().map(|it| M::command_bytes(&it.command.command)).sum();
        self.model.bytes() + size_of_val(self.log.as_slice()) + unpacked
    }

    /// Declares the first commands, at most `most` and all in tick 0, to be the scene's setup. Undo
    /// does not take those back.
    pub fn end_setup(&mut self, most: usize) {
        self.setup = self.end_of(0).commands.min(most);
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

    /// The last tick before `tick` in which the user acted.
    pub fn previous_action(&self, tick: u64) -> Option<u64> {
        let actions = &self.log[self.setup..];
        actions[..actions.partition_point(|entry| entry.tick < tick)].last().map(|entry| entry.tick)
    }

    /// Refuses new commands at the playhead if a recording could not hold them.
    pub fn check_room(&self, new: &[&M::Command]) -> Result<(), Refusal> {
        // Only large commands make it worth going through the old ones.
        let is_large = new.iter().any(|it| M::command_bytes(it) > 0 || M::line_bytes(it) > 0);
        let skipped = if is_large { 0 } else { self.at.commands };
        let old = self.log[skipped..self.at.commands].iter().map(|entry| &entry.command.command);
        let (mut tally, mut text_bytes) = (Tally { commands: skipped, bytes: 0 }, 0);
        old.chain(new.iter().copied()).try_for_each(|command| {
            tally.add(M::command_bytes(command))?;
            text_bytes = M::line_bytes(command).saturating_add(text_bytes);
            check_size(text_bytes)
        })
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
        let line = M::line(&command);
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
    pub(super) fn free_ticks(&self, at: Position) -> Result<u64, Refusal> {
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
        if ticks == 0 {
            // A long jump is under way. A step back from its end then starts no further back than here.
            self.snapshots.keep_in_trail(self.at, &self.model);
        }
        self.at.tick += ticks;
        self.last_tick = self.last_tick.max(self.at.tick);
        Ok(ticks)
    }

    /// How many of the user's commands lie before `position`.
    pub fn moves_before(&self, position: Position) -> u64 {
        position.commands.saturating_sub(self.setup) as u64
    }

    /// Gives up the seek in progress, and leaves the playhead where it is.
    pub fn cancel_seek(&mut self) {
        self.seek = None;
        // An undo that never got there has not happened.
        self.undone.retain(|undone| self.at <= undone.to);
    }

    /// The part of the history that `extent` names, ready to be written.
    pub fn transcript(&self, extent: Extent) -> Transcript {
        let is_partial = extent == Extent::ToPlayhead;
        let end = if is_partial { self.at } else { self.end() };
        let entries = self.log[..end.commands].iter().map(|entry| Entry {
            tick: entry.tick,
            command: entry.command.line.clone(),
            grouping: entry.grouping,
        });
        let is_resumable = extent == Extent::Resumable;
        let is_looking_back = self.at < self.undone_from().unwrap_or(end);
        Transcript {
            scene: M::NAME,
            seed: self.seed,
            is_assisted: false,
            file_name: None,
            title: if is_partial { None } else { self.model.title() },
            entries: entries.collect(),
            last_tick: end.tick,
            setup: (!is_partial).then_some(self.setup),
            undone: if is_resumable { self.undone_from() } else { None },
            playhead: (is_resumable && is_looking_back).then_some(self.at),
        }
    }
}

/// Undo and redo remove nothing: they only say where to seek to.
impl<M: Model> Timeline<M> {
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
}
