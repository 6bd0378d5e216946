//! Moves the playhead of the run in front: with the clock, and with the time controls.

use std::time::{Duration, Instant};

use super::any_session::Control;
use super::clock::{Clock, Speed};
use super::frame_step::FrameStep;
use super::runs::{Runs, Went};
use super::services::Services;
use super::stride::Stride;
use crate::model::{Model, Refusal};
use crate::scene::Scene;
use crate::timeline::{Driver, Grouping, Timeline};

type Command<S> = <<S as Scene>::Model as Model>::Command;

/// A scene watches its model change.
impl<S: Scene> Driver<S::Model> for S {
    fn apply(&mut self, model: &mut S::Model, command: &Command<S>) -> Result<(), Refusal> {
        Scene::apply(self, model, command)
    }

    fn leap(&mut self, model: &mut S::Model, most: u64) -> Result<u64, Refusal> {
        Scene::leap(self, model, most)
    }
}

pub struct Player<S: Scene> {
    pub runs: Runs<S::Model>,
    pub clock: Clock,
    /// Whether the model has changed unwatched, and the scene has yet to be told.
    pub has_jumped: bool,
    /// The frame that has been stepped to. Anything that moves the model or the clock ends that.
    pub frame: Option<FrameStep>,
}

impl<S: Scene> Player<S> {
    pub fn timeline(&self) -> &Timeline<S::Model> {
        &self.runs.front.timeline
    }

    fn timeline_mut(&mut self) -> &mut Timeline<S::Model> {
        &mut self.runs.front.timeline
    }

    pub fn pace(&self) -> Duration {
        self.timeline().model().pace()
    }

    pub fn stride(&self) -> Stride {
        Stride::of(self.timeline(), S::IS_CONTEST)
    }

    /// Whether time to study the model would help a game that can still go on a list.
    pub fn is_against_the_clock(&self) -> bool {
        let (contest, timeline) = (self.runs.front.contest, self.timeline());
        let is_under_way = timeline.tick() > 0 && !timeline.model().is_at_rest();
        is_under_way && contest.is_being_played() && !contest.is_assisted()
    }

    fn is_seeking(&self) -> bool {
        self.timeline().seek_reached().is_some()
    }

    /// Whether new ticks are being made, and not those of the history played.
    pub fn is_live(&self) -> bool {
        self.clock.is_running() && self.timeline().is_played_out() && !self.is_seeking()
    }

    pub fn set_running(&mut self, is_running: bool) {
        self.frame = None;
        self.clock.set_running(is_running);
        if !is_running {
            self.runs.front.note_pause();
        }
    }

    /// Applies the user's command.
    pub fn command(
        &mut self,
        scene: &mut S,
        command: Command<S>,
        grouping: Grouping,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        self.frame = None;
        // Stopping the clock is no help where there is none.
        let has_stopped_time = !self.clock.is_running() && !self.timeline().model().is_at_rest();
        self.runs.act(command, grouping, scene, services)?;
        if has_stopped_time {
            self.runs.front.assist();
        }
        Ok(())
    }

    /// The run has become longer.
    fn note_new_ticks(&mut self) {
        let run = &mut self.runs.front;
        run.contest.take_over();
        run.is_kept |= S::STARTS_PAUSED;
        run.note_ticks();
    }

    fn leap(&mut self, scene: &mut S, most: u64, services: &mut Services) -> Result<u64, Refusal> {
        self.timeline_mut().play_commands(1.0, scene)?;
        if self.timeline().is_played_out() && !self.timeline().is_at_rest() {
            self.runs.leave_undone(services);
            self.note_new_ticks();
        }
        self.timeline_mut().advance(most, scene)
    }

    /// Goes on with a seek.
    fn seek(&mut self, deadline: Instant) -> Result<(), Refusal> {
        let last_tick = self.timeline().last_tick();
        let outcome = self.timeline_mut().work(Some(deadline));
        if outcome != Ok(false) {
            self.clock.restart_tick();
            self.has_jumped = true;
        }
        if self.timeline().last_tick() > last_tick {
            self.note_new_ticks();
            self.runs.front.note_pause();
        }
        outcome.map(drop)
    }

    /// Runs the ticks that `elapsed` pays for, for one slice. Says whether anything happened.
    pub fn pass(
        &mut self,
        scene: &mut S,
        elapsed: Duration,
        services: &mut Services,
    ) -> Result<bool, Refusal> {
        let deadline = services.deadline();
        if self.is_seeking() {
            return self.seek(deadline).map(|()| true);
        }
        if !self.clock.is_running() || self.timeline().is_at_rest() {
            return Ok(false);
        }
        self.clock.pass(elapsed, self.pace());
        if self.stride() == Stride::Move {
            return self.replay_move(scene);
        }
        // A replay pauses at its end, and is taken over only if the user runs it on.
        let is_replaying = self.runs.front.contest.is_replay() && !self.timeline().is_played_out();
        let mut has_ticked = false;
        while !self.timeline().is_at_rest() && self.clock.ticks_due(self.pace()) > 0 {
            has_ticked = true;
            let pace = self.pace();
            if is_replaying && self.timeline().tick() == self.timeline().last_tick() {
                self.timeline_mut().play_commands(1.0, scene)?;
                self.clock.spend(1, pace);
                break;
            }
            let due = self.clock.ticks_due(pace);
            let ticks = self.leap(scene, due, services)?;
            self.clock.spend(ticks, pace);
            if ticks == due || Instant::now() >= deadline {
                break;
            }
        }
        if has_ticked {
            self.clock.measure();
        }
        let phase = self.clock.phase(self.pace());
        let has_played = self.timeline_mut().play_commands(phase, scene)?;
        if is_replaying && self.timeline().is_played_out() {
            self.set_running(false);
        }
        Ok(has_ticked || has_played)
    }

    /// Plays the next move of a game without a clock, if it is due. Each lasts as long as a tick.
    fn replay_move(&mut self, scene: &mut S) -> Result<bool, Refusal> {
        let (pace, next) = (self.pace(), self.timeline().next_command_phase());
        let Some(phase) = next.filter(|_| self.clock.ticks_due(pace) > 0) else { return Ok(false) };
        self.timeline_mut().play_commands(phase, scene)?;
        self.clock.spend(1, pace);
        if self.timeline().is_played_out() {
            self.set_running(false);
        }
        Ok(true)
    }

    /// How long until `pass` has something to do.
    pub fn idle_time(&self) -> Option<Duration> {
        if self.is_seeking() {
            return Some(Duration::ZERO);
        }
        let next = self.timeline().next_command_phase();
        let phase = next.filter(|_| self.stride() == Stride::Tick).unwrap_or(1.0);
        (self.clock.is_running() && !self.timeline().is_at_rest())
            .then(|| self.clock.until(phase, self.pace()))
    }

    /// Goes to the last state of the next tick, which is the inverse of stepping back.
    fn step(&mut self, scene: &mut S, services: &mut Services) -> Result<(), Refusal> {
        let next = self.timeline().goal_tick() + 1;
        if self.is_seeking() {
            self.timeline_mut().seek_tick(next);
            return Ok(());
        }
        self.clock.restart_tick();
        if self.leap(scene, 1, services)? == 0 && !self.timeline().is_at_rest() {
            // This one tick takes long, so it goes on in slices.
            self.timeline_mut().seek_tick(next);
        }
        self.timeline_mut().play_commands(1.0, scene).map(drop)
    }

    /// Has the scene watch the last tick again, on a copy of the model. After a seek, it would
    /// otherwise not know where things came from.
    pub fn rewatch_tick(&mut self, scene: &mut S) {
        /// A tick that takes longer to find is shown without its motion.
        const PATIENCE: Duration = Duration::from_millis(250);
        let Some(model) = self.timeline_mut().model_before_tick(Instant::now() + PATIENCE) else {
            return;
        };
        scene.jumped(&model);
        self.has_jumped |= self.timeline().replay_tick(model, scene).is_err();
    }

    pub fn run_until(
        &mut self,
        is_done: fn(&S::Model) -> bool,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        self.set_running(false);
        self.runs.leave_undone(services);
        self.runs.front.assist();
        self.timeline_mut().seek_until(is_done);
        self.seek(services.deadline())
    }

    pub fn control(
        &mut self,
        scene: &mut S,
        control: Control,
        services: &mut Services,
    ) -> Result<Went, Refusal> {
        let (speed, pace) = (self.clock.speed(), self.pace());
        match control {
            Control::RunOrPause => self.set_running(!self.clock.is_running()),
            Control::Slower => self.clock.set_speed(speed.slower(), pace),
            Control::Faster => self.clock.set_speed(speed.faster(), pace),
            Control::CancelSeek => {
                self.timeline_mut().cancel_seek();
                self.runs.front.note_ticks();
            }
            _ => {
                self.set_running(false);
                return self.travel(scene, control, services);
            }
        }
        if self.clock.speed() != Speed::NORMAL && self.stride() == Stride::Tick {
            self.runs.front.assist();
        }
        Ok(Went::WithinRun)
    }

    /// Carries out a control that moves the playhead.
    fn travel(
        &mut self,
        scene: &mut S,
        control: Control,
        services: &mut Services,
    ) -> Result<Went, Refusal> {
        let stride = self.stride();
        let (goal, last) = (stride.goal(self.timeline()), stride.last(self.timeline()));
        // No move is made by waiting, so there is nothing past the last.
        let control = match control {
            Control::Step if stride == Stride::Move => Control::Seek(goal + 1),
            Control::GoTo(count) if stride == Stride::Move => Control::Seek(count),
            _ => control,
        };
        match control {
            Control::Undo | Control::Redo => {
                let travel = if control == Control::Undo { Runs::undo } else { Runs::redo };
                if travel(&mut self.runs, services)? == Went::ToAnotherRun {
                    // That run is just as it was left, so coming back to it is no help.
                    self.clock = Clock::default();
                    self.has_jumped = true;
                    return Ok(Went::ToAnotherRun);
                }
                if !self.runs.front.contest.is_replay() {
                    self.runs.front.save_soon();
                }
            }
            Control::Step if S::IS_CONTEST && self.timeline().is_at_rest() => {
                return Ok(Went::WithinRun);
            }
            Control::Step => self.step(scene, services)?,
            Control::Back if goal == 0 => return Ok(Went::WithinRun),
            Control::Back => stride.seek(self.timeline_mut(), goal - 1),
            Control::GoTo(tick) => {
                if self.timeline().undone_from().is_some_and(|undone| tick > undone.tick) {
                    self.runs.leave_undone(services);
                }
                self.timeline_mut().seek_tick(tick);
            }
            Control::Seek(count) if stride == Stride::Move && count.min(last) == goal => {
                return Ok(Went::WithinRun);
            }
            Control::Seek(count) => {
                let undo_depth = self.timeline().undo_depth();
                stride.seek(self.timeline_mut(), count.min(last));
                // Going past what was undone has done it again.
                if self.timeline().undo_depth() < undo_depth && self.runs.front.is_kept {
                    self.runs.front.save_soon();
                }
            }
            Control::RunOrPause
            | Control::Frames(_)
            | Control::Slower
            | Control::Faster
            | Control::CancelSeek => {}
        }
        self.runs.front.assist();
        // A short seek ends here, so that the next event already meets its result.
        self.seek(services.deadline()).map(|()| Went::WithinRun)
    }
}
