//! Moves the current run's playhead: with the clock, and with the time controls.

use std::time::{Duration, Instant};

use super::any_session::Control;
use super::clock::{FrameStep, Speed};
use super::run::{Run, TimeUnit};
use super::runs::{Jump, Runs};
use super::services::Services;
use crate::model::{Model, Refusal};
use crate::scene::Scene;
use crate::timeline::{Grouping, MAX_TICKS, Timeline};

pub struct Player<S: Scene> {
    pub runs: Runs<S::Model>,
    /// A change of the model that the scene has yet to be told of.
    pub jump: Option<Jump>,
    /// The frame that has been stepped to. Anything that moves the model or the clock ends that.
    pub frame: Option<FrameStep>,
}

impl<S: Scene> Player<S> {
    pub fn new(run: Run<S::Model>) -> Self {
        Self { runs: Runs::new(run), jump: Some(Jump::ToAnotherRun), frame: None }
    }

    /// Sets the current run aside, and goes on with `run`.
    pub fn begin(&mut self, run: Run<S::Model>, services: &mut Services) {
        self.runs.begin(run, services);
        self.frame = None;
        self.jump = Some(Jump::ToAnotherRun);
    }

    pub fn run(&self) -> &Run<S::Model> {
        &self.runs.current
    }

    pub fn run_mut(&mut self) -> &mut Run<S::Model> {
        &mut self.runs.current
    }

    pub fn timeline(&self) -> &Timeline<S::Model> {
        &self.run().timeline
    }

    fn timeline_mut(&mut self) -> &mut Timeline<S::Model> {
        &mut self.run_mut().timeline
    }

    pub fn pace(&self) -> Duration {
        self.timeline().model().pace()
    }

    pub fn is_running(&self) -> bool {
        self.run().clock.is_running()
    }

    pub fn is_seeking(&self) -> bool {
        self.timeline().seek_reached().is_some()
    }

    /// Whether new ticks are being made, and not those of the history played.
    pub fn is_live(&self) -> bool {
        self.is_running() && self.timeline().is_played_out() && !self.is_seeking()
    }

    /// Whether time to study the model would help a game that can still go on a list.
    pub fn is_against_the_clock(&self) -> bool {
        let Run { contest, timeline, .. } = self.run();
        let is_under_way = timeline.tick() > 0 && !timeline.model().is_at_rest();
        is_under_way && contest.is_being_played() && !contest.is_assisted
    }

    /// The frame of the tick that is on screen, unless the tick is shown finished.
    pub fn frame_on_screen(&self, now: Duration) -> Option<FrameStep> {
        let (clock, pace) = (self.run().clock, self.pace());
        let passing = clock.is_mid_tick().then(|| FrameStep::new(pace, clock.phase(pace), now));
        self.frame.or(passing)
    }

    /// Whether it is a game that is over, or has no clock.
    fn is_timeless(&self) -> bool {
        self.run().contest.is_scored && self.timeline().is_at_rest()
    }

    /// Whether the clock runs in steps of several ticks. Each of those is a seek.
    pub fn is_running_in_steps(&self) -> bool {
        self.is_running() && self.run().clock.step_size() > 1
    }

    pub fn set_running(&mut self, is_running: bool) {
        self.frame = None;
        self.run_mut().clock.set_running(is_running);
        if !is_running {
            self.run_mut().paused();
        }
    }

    /// Applies the user's command.
    pub fn act(
        &mut self,
        command: <S::Model as Model>::Command,
        grouping: Grouping,
        scene: &mut S,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        self.frame = None;
        // A move made while the clock stands is help, unless the game has no clock.
        let has_stopped_time = !self.is_running() && !self.timeline().model().is_at_rest();
        self.runs.act(command, grouping, scene, services)?;
        if has_stopped_time {
            self.run_mut().assisted();
        }
        Ok(())
    }

    // The clock.

    /// Runs the ticks that `elapsed` pays for, for one slice. Says whether anything happened.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        scene: &mut S,
        services: &mut Services,
    ) -> Result<bool, Refusal> {
        if self.is_seeking() && !self.is_running_in_steps() {
            return self.continue_seek(services.deadline()).map(|()| true);
        }
        if !self.is_running() || self.timeline().is_at_rest() {
            return Ok(false);
        }
        let pace = self.pace();
        self.run_mut().clock.pass(elapsed, pace);
        // A replay pauses at its end, and is taken over only if the user runs it on.
        let is_replaying = self.run().contest.is_replay && !self.timeline().is_played_out();
        let (has_changed, stops_at_end) = match self.run().unit() {
            TimeUnit::Tick if self.is_running_in_steps() => {
                (self.run_steps(is_replaying, services)?, is_replaying)
            }
            TimeUnit::Tick => (self.run_ticks(is_replaying, scene, services)?, is_replaying),
            TimeUnit::Move => (self.replay_move(scene)?, true),
        };
        if stops_at_end && self.timeline().is_played_out() {
            self.set_running(false);
        }
        Ok(has_changed)
    }

    fn ticks_due(&self) -> u64 {
        self.run().clock.ticks_due(self.pace())
    }

    /// Runs the ticks that are due, and the recorded commands of the tick that is then under way.
    fn run_ticks(
        &mut self,
        is_replaying: bool,
        scene: &mut S,
        services: &mut Services,
    ) -> Result<bool, Refusal> {
        let (deadline, mut has_ticked) = (services.deadline(), false);
        while !self.timeline().is_at_rest() && self.ticks_due() > 0 {
            has_ticked = true;
            let (due, pace) = (self.ticks_due(), self.pace());
            if is_replaying && self.timeline().tick() == self.timeline().last_tick() {
                self.timeline_mut().play_commands(1.0, scene)?;
                self.run_mut().clock.spend(1, pace);
                break;
            }
            let ticks = self.leap(due, scene, services)?;
            self.run_mut().clock.spend(ticks, pace);
            if ticks == due || Instant::now() >= deadline {
                break;
            }
        }
        if has_ticked {
            self.run_mut().clock.measure();
        }
        let phase = self.run().clock.phase(self.pace());
        Ok(self.timeline_mut().play_commands(phase, scene)? || has_ticked)
    }

    /// Makes the steps that are due. Each seeks the next multiple of the step size, so the ticks
    /// between are never on screen, however long they take.
    fn run_steps(&mut self, is_replaying: bool, services: &mut Services) -> Result<bool, Refusal> {
        let (deadline, size) = (services.deadline(), self.run().clock.step_size());
        let last = if is_replaying { self.timeline().last_tick() } else { MAX_TICKS };
        let start = self.timeline().position();
        while self.is_seeking() || self.ticks_due() > 0 {
            let (before, pace) = (self.timeline().position(), self.pace());
            if !self.is_seeking() {
                self.go_to((before.tick + 1).next_multiple_of(size).min(last), services);
                self.run_mut().clock.spend(1, pace);
            }
            self.continue_seek(deadline)?;
            if self.timeline().position() == before || Instant::now() >= deadline {
                break;
            }
        }
        let has_moved = self.timeline().position() != start;
        if has_moved {
            self.run_mut().clock.measure();
        }
        Ok(has_moved)
    }

    /// Plays the next move of a game without a clock, if it is due. Each lasts as long as a tick.
    fn replay_move(&mut self, scene: &mut S) -> Result<bool, Refusal> {
        let pace = self.pace();
        match self.timeline().next_command_phase() {
            Some(phase) if self.ticks_due() > 0 => {
                self.run_mut().clock.spend(1, pace);
                self.timeline_mut().play_commands(phase, scene)
            }
            _ => Ok(false),
        }
    }

    /// Advances by at most `most` ticks, and says how many.
    fn leap(&mut self, most: u64, scene: &mut S, services: &mut Services) -> Result<u64, Refusal> {
        self.timeline_mut().play_commands(1.0, scene)?;
        if self.timeline().is_played_out() && !self.timeline().is_at_rest() {
            self.runs.fork_at_undone(services);
            self.run_mut().ticked();
        }
        self.run_mut().moved();
        self.timeline_mut().advance(most, scene)
    }

    /// How long until `advance` has something to do.
    pub fn idle_time(&self) -> Option<Duration> {
        if self.is_seeking() {
            return Some(Duration::ZERO);
        }
        let phase = match self.run().unit() {
            TimeUnit::Tick if !self.is_running_in_steps() => {
                self.timeline().next_command_phase().unwrap_or(1.0)
            }
            _ => 1.0,
        };
        let is_moving = self.is_running() && !self.timeline().is_at_rest();
        is_moving.then(|| self.run().clock.until(phase, self.pace()))
    }

    // The time controls.

    pub fn control(
        &mut self,
        control: Control,
        scene: &mut S,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        let (speed, pace) = (self.run().clock.speed(), self.pace());
        match control {
            Control::RunOrPause => self.set_running(!self.is_running()),
            Control::Slower => self.run_mut().clock.set_speed(speed.slower(), pace),
            Control::Faster => self.run_mut().clock.set_speed(speed.faster(), pace),
            Control::SetStepSize(size) => self.run_mut().clock.set_step_size(size),
            Control::CancelSeek => {
                let is_undo = self.timeline().undo_depth() > 0;
                self.timeline_mut().cancel_seek();
                if is_undo {
                    self.run_mut().undone_or_redone();
                }
            }
            _ => return self.travel(control, scene, services),
        }
        let clock = self.run().clock;
        let has_usual_pace = clock.speed() == Speed::NORMAL && clock.step_size() == 1;
        if !has_usual_pace && self.run().unit() == TimeUnit::Tick {
            self.run_mut().assisted();
        }
        Ok(())
    }

    /// Pauses, and carries out a control that moves the playhead.
    fn travel(
        &mut self,
        control: Control,
        scene: &mut S,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        self.set_running(false);
        let (unit, timeline) = (self.run().unit(), self.timeline());
        let goal = unit.count(timeline, timeline.goal());
        let last = unit.count(timeline, timeline.end());
        let undo_depth = timeline.undo_depth();
        let size = match control {
            Control::Frames(_) => 1,
            _ => self.run().clock.step_size(),
        };
        // A game that is over, or has no clock, gains nothing by waiting. So it ends at `last`.
        let can_go_on = unit == TimeUnit::Tick && !self.is_timeless();
        match control {
            Control::Undo | Control::Redo => {
                let travel = if control == Control::Undo { Runs::undo } else { Runs::redo };
                let jump = travel(&mut self.runs, services)?;
                if jump != Jump::InTime {
                    // That run is just as it was left, so coming back to it is no help.
                    self.jump = self.jump.max(Some(jump));
                    return Ok(());
                }
            }
            Control::Step | Control::Frames(1..) if can_go_on => {
                self.step(size, scene, services)?
            }
            Control::GoTo(tick) if unit == TimeUnit::Tick => self.go_to(tick, services),
            _ => {
                let target = match control {
                    Control::Seek(count) | Control::GoTo(count) => count,
                    Control::Step | Control::Frames(1..) => goal + size,
                    Control::PreviousMark if unit == TimeUnit::Move => 0,
                    Control::PreviousMark => timeline.previous_action(goal).unwrap_or(0),
                    Control::NextMark if unit == TimeUnit::Move => last,
                    Control::NextMark => timeline.next_action(goal + 1).unwrap_or(last),
                    _ => goal.saturating_sub(size),
                };
                // Within a tick, a seek to that same tick still plays the rest of its commands.
                let is_tick_seek = unit == TimeUnit::Tick && matches!(control, Control::Seek(_));
                if target.min(last) == goal && !is_tick_seek {
                    return Ok(());
                }
                unit.seek(self.timeline_mut(), target.min(last));
            }
        }
        if self.timeline().undo_depth() != undo_depth {
            self.run_mut().undone_or_redone();
        }
        self.run_mut().assisted();
        // A short seek ends here, so that the next event already meets its result.
        self.continue_seek(services.deadline())
    }

    /// Goes on by `size` ticks, to the last state of that tick. The scene watches a single tick happen.
    fn step(&mut self, size: u64, scene: &mut S, services: &mut Services) -> Result<(), Refusal> {
        let next = self.timeline().goal().tick + size;
        if self.is_seeking() || size > 1 {
            self.go_to(next, services);
            return Ok(());
        }
        self.run_mut().clock.restart_tick();
        if self.leap(1, scene, services)? == 0 && !self.timeline().is_at_rest() {
            // This one tick takes long, so it goes on in slices.
            self.timeline_mut().seek_tick(next);
        }
        self.timeline_mut().play_commands(1.0, scene).map(drop)
    }

    /// Starts for any tick. Going past an undone action leaves it undone.
    fn go_to(&mut self, tick: u64, services: &mut Services) {
        if self.timeline().undone_from().is_some_and(|undone| tick > undone.tick) {
            self.runs.fork_at_undone(services);
        }
        self.timeline_mut().seek_tick(tick);
    }

    /// See `Context::run_until`.
    pub fn run_until(
        &mut self,
        is_done: fn(&S::Model) -> bool,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        self.set_running(false);
        self.runs.fork_at_undone(services);
        self.run_mut().assisted();
        self.timeline_mut().seek_until(is_done);
        self.continue_seek(services.deadline())
    }

    fn continue_seek(&mut self, deadline: Instant) -> Result<(), Refusal> {
        let last_tick = self.timeline().last_tick();
        let outcome = self.timeline_mut().work(Some(deadline));
        if outcome != Ok(false) {
            self.jump = self.jump.max(Some(Jump::InTime));
            if self.timeline().last_tick() > last_tick {
                self.run_mut().ticked();
            }
            self.run_mut().moved();
            if !self.is_running_in_steps() {
                self.run_mut().clock.restart_tick();
                self.run_mut().paused();
            }
        }
        outcome.map(drop)
    }
}
