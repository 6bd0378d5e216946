//! Moves the current run's playhead: with the clock, and with the time controls.

use std::time::{Duration, Instant};

use super::any_session::{Control, Status};
use super::clock::Speed;
use super::frame_step::FrameStep;
use super::run::Run;
use super::runs::{Jump, Runs};
use super::services::Services;
use super::time_unit::TimeUnit;
use crate::model::{Model, Refusal};
use crate::timeline::{Driver, Grouping, Timeline};

pub struct Player<M: Model> {
    runs: Runs<M>,
    /// A change of the model that the scene has yet to be told of.
    jump: Option<Jump>,
    /// The frame that has been stepped to. Anything that moves the model or the clock ends that.
    pub frame: Option<FrameStep>,
}

impl<M: Model> Player<M> {
    pub fn new(run: Run<M>) -> Self {
        Self { runs: Runs::new(run), jump: Some(Jump::ToAnotherRun), frame: None }
    }

    /// Sets the current run aside, and goes on with `run`.
    pub fn begin(&mut self, run: Run<M>, services: &mut Services) {
        self.runs.begin(run, services);
        self.frame = None;
        self.jump = Some(Jump::ToAnotherRun);
    }

    pub fn run(&self) -> &Run<M> {
        &self.runs.current
    }

    pub fn run_mut(&mut self) -> &mut Run<M> {
        &mut self.runs.current
    }

    pub fn timeline(&self) -> &Timeline<M> {
        &self.run().timeline
    }

    fn timeline_mut(&mut self) -> &mut Timeline<M> {
        &mut self.run_mut().timeline
    }

    pub fn pace(&self) -> Duration {
        self.timeline().model().pace()
    }

    pub fn take_jump(&mut self) -> Option<Jump> {
        self.jump.take()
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
        is_under_way && contest.is_being_played() && !contest.is_assisted()
    }

    /// What the transport bar shows of `timeline`, which is the run's own or a copy being filmed.
    pub fn status(&self, timeline: &Timeline<M>) -> Status {
        let (run, unit) = (self.run(), self.run().unit());
        Status {
            unit,
            tick: unit.count(timeline, timeline.position()),
            last_tick: unit.count(timeline, timeline.end()),
            goal: unit.count(timeline, timeline.goal()),
            pace: timeline.model().pace(),
            is_running: run.clock.is_running(),
            is_timeless: run.contest.is_scored() && timeline.is_at_rest(),
            speed: run.clock.speed(),
            rate: if timeline.is_at_rest() { None } else { run.clock.rate() },
            dialog: None,
            can_undo: self.runs.can_undo(),
            can_redo: self.runs.can_redo(),
            seeking: timeline.seek_reached(),
            frame: self.frame,
        }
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
        command: M::Command,
        grouping: Grouping,
        scene: &mut impl Driver<M>,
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
        scene: &mut impl Driver<M>,
        services: &mut Services,
    ) -> Result<bool, Refusal> {
        if self.is_seeking() {
            return self.continue_seek(services.deadline()).map(|()| true);
        }
        if !self.is_running() || self.timeline().is_at_rest() {
            return Ok(false);
        }
        let pace = self.pace();
        self.run_mut().clock.pass(elapsed, pace);
        // A replay pauses at its end, and is taken over only if the user runs it on.
        let is_replaying = self.run().contest.is_replay() && !self.timeline().is_played_out();
        let (has_changed, stops_at_end) = match self.run().unit() {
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
        scene: &mut impl Driver<M>,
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

    /// Plays the next move of a game without a clock, if it is due. Each lasts as long as a tick.
    fn replay_move(&mut self, scene: &mut impl Driver<M>) -> Result<bool, Refusal> {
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
    fn leap(
        &mut self,
        most: u64,
        scene: &mut impl Driver<M>,
        services: &mut Services,
    ) -> Result<u64, Refusal> {
        self.timeline_mut().play_commands(1.0, scene)?;
        if self.timeline().is_played_out() && !self.timeline().is_at_rest() {
            self.runs.fork_at_undone(services);
            self.run_mut().ticked();
        }
        self.timeline_mut().advance(most, scene)
    }

    /// How long until `advance` has something to do.
    pub fn idle_time(&self) -> Option<Duration> {
        if self.is_seeking() {
            return Some(Duration::ZERO);
        }
        let phase = match self.run().unit() {
            TimeUnit::Tick => self.timeline().next_command_phase().unwrap_or(1.0),
            TimeUnit::Move => 1.0,
        };
        let is_moving = self.is_running() && !self.timeline().is_at_rest();
        is_moving.then(|| self.run().clock.until(phase, self.pace()))
    }

    // The time controls.

    pub fn control(
        &mut self,
        control: Control,
        scene: &mut impl Driver<M>,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        let (speed, pace) = (self.run().clock.speed(), self.pace());
        match control {
            Control::RunOrPause => self.set_running(!self.is_running()),
            Control::Slower => self.run_mut().clock.set_speed(speed.slower(), pace),
            Control::Faster => self.run_mut().clock.set_speed(speed.faster(), pace),
            Control::CancelSeek => {
                let is_undo = self.timeline().undo_depth() > 0;
                self.timeline_mut().cancel_seek();
                if is_undo {
                    self.run_mut().undone_or_redone();
                }
            }
            _ => return self.travel(control, scene, services),
        }
        if self.run().clock.speed() != Speed::NORMAL && self.run().unit() == TimeUnit::Tick {
            self.run_mut().assisted();
        }
        Ok(())
    }

    /// Pauses, and carries out a control that moves the playhead.
    fn travel(
        &mut self,
        control: Control,
        scene: &mut impl Driver<M>,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        self.set_running(false);
        let Status { unit, goal, last_tick, is_timeless, .. } = self.status(self.timeline());
        let undo_depth = self.timeline().undo_depth();
        match (control, unit) {
            (Control::Undo | Control::Redo, _) => {
                let travel = if control == Control::Undo { Runs::undo } else { Runs::redo };
                if travel(&mut self.runs, services)? == Jump::ToAnotherRun {
                    // That run is just as it was left, so coming back to it is no help.
                    self.jump = Some(Jump::ToAnotherRun);
                    return Ok(());
                }
            }
            (Control::Step, TimeUnit::Tick) if !is_timeless => self.step(scene, services)?,
            (Control::GoTo(tick), TimeUnit::Tick) => self.go_to(tick, services),
            (Control::Seek(tick), TimeUnit::Tick) => {
                unit.seek(self.timeline_mut(), tick.min(last_tick))
            }
            (Control::Back, _) if goal > 0 => unit.seek(self.timeline_mut(), goal - 1),
            // No move is made by waiting, so there is nothing past the last.
            (Control::Step, TimeUnit::Move) if goal < last_tick => {
                unit.seek(self.timeline_mut(), goal + 1)
            }
            (Control::GoTo(count) | Control::Seek(count), _) if count.min(last_tick) != goal => {
                unit.seek(self.timeline_mut(), count);
            }
            _ => return Ok(()),
        }
        if self.timeline().undo_depth() != undo_depth {
            self.run_mut().undone_or_redone();
        }
        self.run_mut().assisted();
        // A short seek ends here, so that the next event already meets its result.
        self.continue_seek(services.deadline())
    }

    /// Goes to the last state of the next tick, which is the inverse of stepping back.
    fn step(&mut self, scene: &mut impl Driver<M>, services: &mut Services) -> Result<(), Refusal> {
        let next = self.timeline().goal().tick + 1;
        if self.is_seeking() {
            self.timeline_mut().seek_tick(next);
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
        is_done: fn(&M) -> bool,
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
            self.run_mut().clock.restart_tick();
            self.jump = self.jump.max(Some(Jump::InTime));
        }
        if self.timeline().last_tick() > last_tick {
            self.run_mut().ticked();
            self.run_mut().paused();
        }
        outcome.map(drop)
    }
}
