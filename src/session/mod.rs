//! Joins a scene to a timeline and a clock. Everything that the scenes share happens here, once:
//! running, stepping, undo, loading and autosave.

pub mod autosave;
mod clock;
mod loading;
mod run;
mod stage;

use std::any::Any;
use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

pub use clock::Speed;
pub use loading::{Landing, Start};
pub use stage::{Control, SceneKind, Stage, Status};

use crate::desk::Desk;
use crate::gfx::DrawList;
use crate::model::{Model, Refusal};
use crate::scene::{Context, Request, Scene};
use crate::timeline::recording::Recording;
use crate::timeline::{HISTORY_BUDGET, Timeline};
use crate::ui::input::{Binding, Key, Pointer, Stroke};
use crate::ui::{Controls, Hit, Ui};
use autosave::Autosave;
use loading::{Loading, Progress};
use run::Run;

pub struct Session<S: Scene> {
    scene: S,
    run: Run<S>,
    loading: Option<Loading<S::Model>>,
    halt: Option<Refusal>,
    controls: Controls<S::Action>,
}

impl<S: Scene> Session<S> {
    /// A session that loads `recording` as it advances.
    pub fn start(recording: Recording<S::Model>, start: Start) -> Box<dyn Stage> {
        Box::new(Self::new(S::default(), recording, start))
    }

    fn new(scene: S, recording: Recording<S::Model>, start: Start) -> Self {
        let budget = if start.landing == Landing::Finish { 0 } else { HISTORY_BUDGET };
        let is_tampered = start.ticks > 0 || (start.seed.is_some() && recording.ticks > 0);
        // A continued game is saved again, so that help taken in it, or its end, cannot be undone
        // by continuing once more.
        let mut autosave = Autosave::default();
        autosave.is_changed =
            S::IS_CONTEST && start.landing == Landing::Play && recording.ticks > 0;
        let run = Run {
            timeline: Timeline::new(start.seed.unwrap_or(recording.header.seed), budget),
            clock: Default::default(),
            autosave,
            is_assisted: recording.header.is_assisted || (S::IS_CONTEST && is_tampered),
            is_replay: start.landing == Landing::Watch,
        };
        Self {
            scene,
            run,
            loading: Some(Loading::new(recording, start)),
            halt: None,
            controls: Controls::default(),
        }
    }

    fn load(&mut self, mut loading: Loading<S::Model>, desk: &mut Desk) -> Result<(), Refusal> {
        let timeline = &mut self.run.timeline;
        match loading.work(timeline, desk.deadline())? {
            Progress::Unfinished => {
                self.loading = Some(loading);
                return Ok(());
            }
            Progress::Halted(refusal) => desk.complain(self.halt.insert(refusal)),
            Progress::Done => {}
        }
        timeline.end_setup();
        if self.run.is_replay {
            timeline.seek_tick(loading.start.ticks);
            timeline.work(None)?;
        }
        let wants_to_run = !S::STARTS_PAUSED || !timeline.is_at_end();
        self.run.clock.set_running(wants_to_run && !loading.start.is_paused && self.halt.is_none());
        self.scene.jumped(timeline.model());
        self.scene.reframe(&self.run.moment(desk, None));
        Ok(())
    }

    /// Lets the controller answer something, and then does what it asked for.
    fn consult<T>(
        &mut self,
        desk: &mut Desk,
        answer: impl FnOnce(&mut S, &mut Context<'_, S::Model>) -> T,
    ) -> T {
        let moment = self.run.moment(desk, self.controls.uncovered(desk.pointer));
        let mut cx = Context { moment, timeline: &self.run.timeline, desk, requests: Vec::new() };
        let answer = answer(&mut self.scene, &mut cx);
        let outcome = cx.requests.into_iter().try_for_each(|request| self.grant(request, desk));
        desk.check(outcome);
        answer
    }

    fn grant(&mut self, request: Request<S::Model>, desk: &mut Desk) -> Result<(), Refusal> {
        match request {
            Request::Command(command, grouping) => {
                self.run.command(&mut self.scene, command, grouping, desk.now)?
            }
            Request::Run(is_running) => self.run.clock.set_running(is_running),
            Request::Assist => self.run.assist(desk.now),
            Request::Restart(recording) => self.restart(recording, Landing::Play, desk)?,
            Request::Watch(recording) => self.restart(recording, Landing::Watch, desk)?,
        }
        Ok(())
    }

    fn restart(
        &mut self,
        recording: Recording<S::Model>,
        landing: Landing,
        desk: &mut Desk,
    ) -> Result<(), Refusal> {
        let saved = self.autosave(desk);
        desk.check(saved);
        let start = Start { landing, ..Start::default() };
        let controls = std::mem::take(&mut self.controls);
        *self = Self { controls, ..Self::new(std::mem::take(&mut self.scene), recording, start) };
        self.advance(Duration::ZERO, desk).map(drop)
    }

    /// Gives the controller an event, unless there is no scene to act on yet.
    fn react<T: Default>(
        &mut self,
        desk: &mut Desk,
        answer: impl FnOnce(&mut S, &mut Context<'_, S::Model>) -> T,
    ) -> T {
        if self.loading.is_some() {
            return T::default();
        }
        let answer = self.consult(desk, answer);
        if self.loading.is_none() {
            self.consult(desk, S::settle);
        }
        answer
    }
}

impl<S: Scene> Stage for Session<S> {
    fn advance(&mut self, elapsed: Duration, desk: &mut Desk) -> Result<bool, Refusal> {
        let has_changed = match self.loading.take() {
            Some(loading) => self.load(loading, desk).map(|()| true)?,
            None => {
                self.run.pass(&mut self.scene, elapsed, desk.deadline()).unwrap_or_else(|refusal| {
                    self.run.clock.set_running(false);
                    desk.complain(&refusal);
                    true
                })
            }
        };
        if has_changed {
            self.react(desk, |_, _| ());
        }
        Ok(has_changed)
    }

    fn idle_time(&self) -> Option<Duration> {
        if self.loading.is_some() { Some(Duration::ZERO) } else { self.run.idle_time() }
    }

    fn halt(&self) -> Option<&Refusal> {
        self.halt.as_ref()
    }

    fn intercept(&mut self, key: Key, desk: &mut Desk) -> bool {
        if key == Key::Escape && self.run.timeline.seek_progress().is_some() {
            self.run.timeline.cancel_seek();
            return true;
        }
        self.react(desk, |scene, cx| scene.intercept(key, cx))
    }

    fn key(&mut self, stroke: Stroke, desk: &mut Desk) {
        if let Some(action) = Binding::find(S::BINDINGS, stroke) {
            self.react(desk, |scene, cx| scene.act(action, cx));
        }
    }

    fn act(&mut self, binding: usize, desk: &mut Desk) {
        self.react(desk, |scene, cx| scene.act(S::BINDINGS[binding].action, cx));
    }

    fn pointer(&mut self, pointer: Pointer, desk: &mut Desk) {
        match self.controls.hit(pointer) {
            Hit::Missed => self.react(desk, |scene, cx| scene.pointer(pointer, cx)),
            Hit::Clicked(action) => self.react(desk, |scene, cx| scene.act(action, cx)),
            Hit::Absorbed | Hit::Slid(..) => {}
        }
    }

    fn control(&mut self, control: Control, desk: &mut Desk) {
        if self.loading.is_none() {
            let outcome = self.run.control(&mut self.scene, control, desk);
            desk.check(outcome);
            self.react(desk, |_, _| ());
        }
    }

    fn lose_focus(&mut self) {
        if S::IS_CONTEST && !self.run.is_replay {
            self.run.clock.set_running(false);
        }
    }

    fn draw(&mut self, list: &mut DrawList, desk: &Desk) -> bool {
        let moment = self.run.moment(desk, self.controls.uncovered(desk.pointer));
        self.controls.begin(desk.pointer);
        if self.loading.is_none() {
            self.scene
                .draw(&moment, &mut Ui::new(list, desk.scale, &mut self.controls, S::BINDINGS));
        }
        self.controls.end(desk.pointer)
    }

    fn status(&self) -> Status {
        let Run { timeline, clock, .. } = &self.run;
        Status {
            tick: timeline.tick(),
            last_tick: timeline.last_tick(),
            goal: self.loading.as_ref().map_or(timeline.goal_tick(), Loading::total),
            pace: self.run.pace(),
            is_running: clock.is_running(),
            speed: clock.speed(),
            rate: clock.rate().filter(|_| !timeline.is_at_rest()),
            can_undo: timeline.can_undo(),
            can_redo: timeline.can_redo(),
            loading: self.loading.as_ref().map(Loading::part),
            seeking: timeline.seek_progress(),
        }
    }

    fn next_action(&self, tick: u64) -> Option<u64> {
        self.run.timeline.next_action(tick)
    }

    fn pose(&mut self, tick: u64, desk: &Desk) -> Result<(), Refusal> {
        self.run.timeline.seek_tick(tick);
        self.run.seek(&mut self.scene, None)?;
        self.run.clock = Default::default();
        self.run.clock.set_running(true);
        self.scene.reframe(&self.run.moment(desk, None));
        Ok(())
    }

    fn model(&self) -> &dyn Any {
        self.run.timeline.model()
    }

    fn write_json(&self, desk: &Desk, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Report<T> {
            scene: &'static str,
            #[serde(flatten)]
            fields: T,
        }
        let moment = self.run.moment(desk, None);
        serde_json::to_writer(
            &mut *out,
            &Report { scene: S::Model::NAME, fields: self.scene.report(&moment) },
        )?;
        writeln!(out)
    }

    fn write_recording(&self, out: &mut dyn Write) -> io::Result<()> {
        self.run.timeline.write(self.run.is_assisted, out)
    }

    fn autosave_due(&self) -> Option<Duration> {
        self.run.autosave.due
    }

    fn autosave(&mut self, desk: &Desk) -> Result<(), Refusal> {
        let Run { autosave, timeline, is_assisted, .. } = &mut self.run;
        autosave.due = None;
        let Some(folder) = desk.data_folder.as_ref().filter(|_| autosave.is_changed) else {
            return Ok(());
        };
        let saved = autosave
            .write::<S::Model>(folder, &mut |out| timeline.write_every_action(*is_assisted, out));
        saved.map_err(|refusal| refusal.at("autosave failed"))
    }
}
