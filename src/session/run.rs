//! One run of a model: its history, its clock, and the time controls that act on them.

use std::time::{Duration, Instant};

use super::autosave::Autosave;
use super::clock::Clock;
use super::{Control, Speed};
use crate::desk::Desk;
use crate::gfx::Pos;
use crate::model::{Model, Refusal};
use crate::scene::{Moment, Scene};
use crate::timeline::recording::{self, Grouping};
use crate::timeline::{Driver, Timeline};

/// A scene watches its model change.
impl<S: Scene> Driver<S::Model> for S {
    fn apply(
        &mut self,
        model: &mut S::Model,
        command: &<S::Model as Model>::Command,
    ) -> Result<(), Refusal> {
        Scene::apply(self, model, command)
    }

    fn tick(&mut self, model: &mut S::Model) -> Result<(), Refusal> {
        Scene::tick(self, model)
    }
}

pub struct Run<S: Scene> {
    pub timeline: Timeline<S::Model>,
    pub clock: Clock,
    pub autosave: Autosave,
    /// Kept outside the timeline, so that no rewind removes it.
    pub is_assisted: bool,
    /// Whether this is a recording that nobody has taken over.
    pub is_replay: bool,
}

impl<S: Scene> Run<S> {
    pub fn moment(&self, desk: &Desk, pointer: Option<Pos>) -> Moment<'_, S::Model> {
        let model = self.timeline.model();
        Moment {
            model,
            tick: self.timeline.tick(),
            seed: self.timeline.seed(),
            area: desk.area,
            scale: desk.scale,
            pointer,
            is_running: self.clock.is_running(),
            phase: self.clock.phase(model.pace()),
            tween: self.clock.tween(model.pace()),
            now: desk.now,
            is_assisted: self.is_assisted,
            is_replay: self.is_replay,
        }
    }

    pub fn pace(&self) -> Duration {
        self.timeline.model().pace()
    }

    /// Notes that the player had help. Somebody who only watches is not playing.
    pub fn assist(&mut self, now: Duration) {
        if S::IS_CONTEST && !self.is_replay && !self.is_assisted {
            self.is_assisted = true;
            if self.autosave.is_changed {
                self.autosave.note_action(now);
            }
        }
    }

    /// Makes a replay the user's own run.
    fn take_over(&mut self) {
        if std::mem::take(&mut self.is_replay) {
            self.is_assisted |= S::IS_CONTEST;
        }
    }

    /// Applies the user's command.
    pub fn command(
        &mut self,
        scene: &mut S,
        command: <S::Model as Model>::Command,
        grouping: Grouping,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.timeline.act(command, grouping, scene)?;
        self.take_over();
        self.autosave.note_action(now);
        if !self.clock.is_running() {
            self.assist(now);
        }
        Ok(())
    }

    fn tick(&mut self, scene: &mut S) -> Result<(), Refusal> {
        if self.timeline.is_played_out() && !self.timeline.is_at_rest() {
            self.take_over();
        }
        self.timeline.advance(scene)
    }

    /// Goes on with a seek. Says whether the playhead moved.
    pub fn seek(&mut self, scene: &mut S, deadline: Option<Instant>) -> Result<bool, Refusal> {
        let has_moved = self.timeline.work(deadline)?;
        if has_moved {
            self.clock.restart_tick();
            scene.jumped(self.timeline.model());
        }
        Ok(has_moved)
    }

    /// Runs the ticks that `elapsed` pays for, until `deadline`. Says whether anything happened.
    pub fn pass(
        &mut self,
        scene: &mut S,
        elapsed: Duration,
        deadline: Instant,
    ) -> Result<bool, Refusal> {
        if self.timeline.seek_progress().is_some() {
            return self.seek(scene, Some(deadline)).map(|_| true);
        }
        if !self.clock.is_running() || self.timeline.is_at_rest() {
            return Ok(false);
        }
        self.clock.pass(elapsed, self.pace());
        let was_played_out = self.timeline.is_played_out();
        let mut has_ticked = false;
        while !self.timeline.is_at_rest() && self.clock.take_tick(self.pace()) {
            has_ticked = true;
            if self.is_replay
                && !was_played_out
                && self.timeline.tick() == self.timeline.last_tick()
            {
                self.timeline.play_commands(1.0, scene)?;
                break;
            }
            self.tick(scene)?;
            if Instant::now() >= deadline {
                break;
            }
        }
        if has_ticked {
            self.clock.measure();
        }
        let has_played = self.timeline.play_commands(self.clock.phase(self.pace()), scene)?;
        if self.is_replay && !was_played_out && self.timeline.is_played_out() {
            self.clock.set_running(false);
        }
        Ok(has_ticked || has_played)
    }

    /// How long until `pass` has something to do.
    pub fn idle_time(&self) -> Option<Duration> {
        if self.timeline.seek_progress().is_some() {
            return Some(Duration::ZERO);
        }
        (self.clock.is_running() && !self.timeline.is_at_rest()).then(|| {
            self.clock.until(self.timeline.next_command_phase().unwrap_or(1.0), self.pace())
        })
    }

    /// Goes to the last state of the next tick, which is the inverse of stepping back.
    pub fn step(&mut self, scene: &mut S) -> Result<(), Refusal> {
        if self.timeline.seek_progress().is_some() {
            self.timeline.seek_tick(self.timeline.goal_tick() + 1);
            return Ok(());
        }
        self.clock.restart_tick();
        if self.timeline.tick() == self.timeline.last_tick() {
            self.timeline.play_commands(1.0, scene)?;
        }
        self.tick(scene)?;
        self.timeline.play_commands(1.0, scene).map(drop)
    }

    pub fn control(
        &mut self,
        scene: &mut S,
        control: Control,
        desk: &mut Desk,
    ) -> Result<(), Refusal> {
        let goal = self.timeline.goal_tick();
        match control {
            Control::RunOrPause => self.clock.set_running(!self.clock.is_running()),
            Control::Slower => self.clock.set_speed(self.clock.speed().slower(), self.pace()),
            Control::Faster => self.clock.set_speed(self.clock.speed().faster(), self.pace()),
            Control::Save => desk.save(S::Model::NAME, recording::EXTENSION, &mut |out| {
                self.timeline.write(self.is_assisted, out)
            }),
            Control::Step | Control::Back | Control::Seek(_) | Control::Undo | Control::Redo => {
                self.clock.set_running(false);
                match control {
                    Control::Step => self.step(scene)?,
                    Control::Undo => self.timeline.undo()?,
                    Control::Redo => self.timeline.redo()?,
                    Control::Seek(tick) => self.timeline.seek_tick(tick),
                    _ if goal > 0 => self.timeline.seek_tick(goal - 1),
                    _ => return Ok(()),
                }
                if matches!(control, Control::Undo | Control::Redo) && !self.is_replay {
                    self.autosave.note_action(desk.now);
                }
                self.assist(desk.now);
                // A short seek ends here, so that the next event already meets its result.
                self.seek(scene, Some(desk.deadline()))?;
            }
        }
        if self.clock.speed() != Speed::NORMAL {
            self.assist(desk.now);
        }
        Ok(())
    }
}
