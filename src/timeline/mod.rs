//! A model's whole history: every command, and the tick that it happened in.
//!
//! Models are deterministic, so any past state can be had by replaying from a snapshot before it.
//! Stepping back, scrubbing, undo and redo are all that one operation, a seek.

pub mod recording;
mod snapshots;

use std::io::{self, Write};
use std::time::Instant;

pub use snapshots::HISTORY_BUDGET;

use crate::model::{Model, Refusal, refuse};
use recording::{Entry, Grouping, Header, MAX_TICKS};
use snapshots::Snapshots;

/// A point in history: so many ticks and so many commands from the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    tick: u64,
    commands: usize,
}

/// Changes the model on the timeline's behalf, so that a scene can watch the changes happen.
pub trait Driver<M: Model> {
    fn apply(&mut self, model: &mut M, command: &M::Command) -> Result<(), Refusal>;
    fn tick(&mut self, model: &mut M) -> Result<(), Refusal>;
}

/// Nobody watches.
impl<M: Model> Driver<M> for () {
    fn apply(&mut self, model: &mut M, command: &M::Command) -> Result<(), Refusal> {
        model.apply(command)
    }

    fn tick(&mut self, model: &mut M) -> Result<(), Refusal> {
        model.tick()
    }
}

/// A seek works on its own copy, so that a long one can take many frames, or be dropped.
struct Seek<M> {
    model: M,
    at: Position,
    first_tick: u64,
    target: Position,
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
    seed: u64,
    model: M,
    at: Position,
    last_tick: u64,
    log: Vec<Entry<M::Command>>,
    /// This many commands made the scene, and cannot be undone.
    setup: usize,
    undone: Vec<Undone>,
    seek: Option<Seek<M>>,
    snapshots: Snapshots<M>,
}

impl<M: Model> Timeline<M> {
    /// An empty scene, whose snapshots may take `budget` bytes.
    pub fn new(seed: u64, budget: usize) -> Self {
        Self {
            seed,
            model: M::new(seed),
            at: Position::default(),
            last_tick: 0,
            log: Vec::new(),
            setup: 0,
            undone: Vec::new(),
            seek: None,
            snapshots: Snapshots::new(budget),
        }
    }

    /// The seed that the model was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The state at the playhead.
    pub fn model(&self) -> &M {
        &self.model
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
        self.at == Position { tick: self.last_tick, commands: self.log.len() }
    }

    /// The memory that snapshots take.
    pub fn history_bytes(&self) -> usize {
        self.snapshots.bytes()
    }

    /// Declares the commands of tick 0 so far to be the scene's making, not the user's actions.
    pub fn end_setup(&mut self) {
        self.setup = self.end_of(0).commands;
    }

    /// The last state of a tick: after all its commands.
    fn end_of(&self, tick: u64) -> Position {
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
        let grouping = if self.is_at_end() && self.log.len() > self.setup {
            grouping
        } else {
            Grouping::Begins
        };
        self.drop_future();
        self.log.push(Entry { tick: self.at.tick, command, grouping });
        self.at.commands += 1;
        Ok(())
    }

    fn drop_future(&mut self) {
        self.log.truncate(self.at.commands);
        self.last_tick = self.at.tick;
        self.snapshots.discard_after(self.at);
        self.undone.clear();
        self.seek = None;
    }

    /// Whether what comes next was undone. Playing on must not bring that back.
    fn is_at_undone(&self) -> bool {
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
            driver.apply(&mut self.model, &self.log[self.at.commands].command)?;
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

    /// Plays the rest of this tick's commands, then ticks, unless the model is at rest.
    pub fn advance(&mut self, driver: &mut impl Driver<M>) -> Result<(), Refusal> {
        self.play_commands(1.0, driver)?;
        if self.is_at_rest() {
            return Ok(());
        }
        if self.is_at_undone() {
            self.drop_future();
        }
        if self.at.tick == MAX_TICKS {
            refuse!("a run ends after {MAX_TICKS} ticks");
        }
        if self.at.tick == self.last_tick {
            self.snapshots.offer_keyframe(self.at, &self.model);
        }
        driver.tick(&mut self.model)?;
        self.at.tick += 1;
        self.last_tick = self.last_tick.max(self.at.tick);
        Ok(())
    }

    /// Where the playhead will be once the seek in progress, if any, is done.
    fn goal(&self) -> Position {
        self.seek.as_ref().map_or(self.at, |seek| seek.target)
    }

    /// The tick that a seek is going to, or else that of the playhead.
    pub fn goal_tick(&self) -> u64 {
        self.goal().tick
    }

    /// Starts for the last state of `tick`. [`work`](Self::work) gets there.
    pub fn seek_tick(&mut self, tick: u64) {
        self.start_seek(self.end_of(tick.min(self.last_tick)));
    }

    fn last_action(&self) -> Option<Position> {
        let done = self.setup..self.goal().commands;
        let commands = done.rev().find(|&index| self.log[index].grouping == Grouping::Begins)?;
        Some(Position { tick: self.log[commands].tick, commands })
    }

    /// Whether the user has acted before the playhead.
    pub fn can_undo(&self) -> bool {
        self.last_action().is_some()
    }

    /// Whether an undo can be taken back.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Starts for the state just before the user's last action.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        let Some(to) = self.last_action() else { refuse!("nothing to undo") };
        self.undone.push(Undone { to, from: self.goal() });
        self.start_seek(to);
        Ok(())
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
        let nearest_at = nearest.map_or(Position::default(), |(at, _)| at);
        self.seek = Some(match self.seek.take() {
            Some(seek) if (nearest_at..=target).contains(&seek.at) => Seek { target, ..seek },
            _ => {
                let model = nearest.map_or_else(|| M::new(self.seed), |(_, model)| model.clone());
                Seek { model, at: nearest_at, first_tick: nearest_at.tick, target }
            }
        });
    }

    /// How far the seek in progress has come, from 0 to 1.
    pub fn seek_progress(&self) -> Option<f64> {
        let Seek { at, first_tick, target, .. } = self.seek.as_ref()?;
        Some((at.tick - first_tick) as f64 / (target.tick - first_tick).max(1) as f64)
    }

    /// Leaves the playhead where it is.
    pub fn cancel_seek(&mut self) {
        self.seek = None;
    }

    /// Goes on with the seek until `deadline`, if there is one. Says whether the playhead moved.
    pub fn work(&mut self, deadline: Option<Instant>) -> Result<bool, Refusal> {
        let Some(mut seek) = self.seek.take() else { return Ok(false) };
        while seek.at < seek.target {
            match self.log.get(seek.at.commands).filter(|entry| entry.tick == seek.at.tick) {
                Some(entry) => {
                    seek.model.apply(&entry.command)?;
                    seek.at.commands += 1;
                }
                None => {
                    self.snapshots.offer_trail(seek.at, &seek.model, seek.target);
                    seek.model.tick()?;
                    seek.at.tick += 1;
                }
            }
            if seek.at < seek.target && deadline.is_some_and(|deadline| Instant::now() >= deadline)
            {
                self.seek = Some(seek);
                return Ok(false);
            }
        }
        (self.model, self.at) = (seek.model, seek.at);
        Ok(true)
    }

    /// Writes the history up to the playhead as a recording.
    pub fn write(&self, is_assisted: bool, out: &mut dyn Write) -> io::Result<()> {
        self.write_up_to(self.at, is_assisted, out)
    }

    /// Like [`write`](Self::write), but goes on to the last action that has not been undone, so
    /// that looking back loses nothing.
    pub fn write_every_action(&self, is_assisted: bool, out: &mut dyn Write) -> io::Result<()> {
        let commands = self.undone.last().map_or(self.log.len(), |undone| undone.to.commands);
        let tick = self.log[..commands].last().map_or(0, |entry| entry.tick);
        self.write_up_to(self.at.max(Position { tick, commands }), is_assisted, out)
    }

    fn write_up_to(&self, end: Position, is_assisted: bool, out: &mut dyn Write) -> io::Result<()> {
        let header = Header { seed: self.seed, is_assisted };
        recording::write::<M>(header, &self.log[..end.commands], end.tick, out)
    }
}
