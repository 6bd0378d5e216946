//! Models are deterministic, so any state can be had by replaying from a snapshot before it.
//! Stepping back, scrubbing, going to a tick, undo and redo are all that one operation, a seek.

use std::time::Instant;

use super::history::{Driver, MAX_TICKS, Position, Seek, Timeline};
use crate::model::{Model, Refusal};

/// In ticks.
const LAST_STRETCH: u64 = 256;

impl<M: Model> Timeline<M> {
    /// Where the playhead will be once the seek in progress, if any, is done. One that waits for
    /// a condition has no goal to count from.
    pub fn goal(&self) -> Position {
        self.seek.as_ref().filter(|seek| seek.until.is_none()).map_or(self.at, |seek| seek.target)
    }

    /// Starts for the last state of `tick`, which may lie past the end. [`work`](Self::work) gets
    /// there.
    pub fn seek_tick(&mut self, tick: u64) {
        self.start_seek(self.end_of(tick.min(MAX_TICKS)));
    }

    /// Starts for the state after so many of the user's commands, which must lie in tick 0.
    pub fn seek_move(&mut self, count: u64) {
        self.start_seek(Position { tick: 0, commands: self.setup + count as usize });
    }

    /// Starts for the nearest position to `wanted` that the history has, but never forward.
    pub fn seek_back_to(&mut self, wanted: Position) {
        let first = self.log.partition_point(|entry| entry.tick < wanted.tick).max(self.setup);
        let commands = wanted.commands.max(first).min(self.end_of(wanted.tick).commands);
        self.start_seek(Position { commands, ..wanted }.min(self.goal()));
    }

    /// Starts for the first state from the playhead on in which `until` holds.
    pub fn seek_until(&mut self, until: fn(&M) -> bool) {
        let (model, at, target) = (self.model.clone(), self.at, self.end_of(MAX_TICKS));
        self.seek = Some(Seek { model, at, first_tick: at.tick, target, until: Some(until) });
    }

    pub(super) fn start_seek(&mut self, target: Position) {
        // Going past an undone action does it again.
        self.undone.retain(|undone| target <= undone.to);

        let snapshot = self.snapshots.before(target).map(|snapshot| (snapshot.at, &snapshot.model));
        let playhead = (self.at <= target).then_some((self.at, &self.model));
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
            if self.step(&mut seek).is_err() || Instant::now() >= deadline {
                return None;
            }
        }
        Some(seek.model)
    }

    /// Has `driver` play the last tick on `model`, which `model_before_tick` gave. The timeline stays as it is.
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
            self.snapshots.offer_trail(seek.at, &seek.model, seek.target);
            let left = seek.target.tick - seek.at.tick;
            // The last stretch of a way back goes by halves, which leaves a trail for the next step
            // back. Before it, whole leaps let a model reuse the long jumps that it has made.
            let is_last_stretch = seek.target < self.at && left <= LAST_STRETCH;
            let most = free_ticks.min(if is_last_stretch { left.div_ceil(2) } else { left });
            // A longer leap might pass the very tick that is being waited for.
            let most = if seek.until.is_some() { 1 } else { most };
            seek.at.tick += seek.model.leap(most)?.min(most);
        }
        Ok(())
    }
}
