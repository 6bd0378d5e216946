//! One pass for each event: the scene answers it with requests, the session carries out each of
//! them in order, and then the scene settles. Carrying out a request never calls the scene's controller.

use std::any::Any;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::any_session::{AnySession, Control, Exported, SceneInput, Status};
use super::clock::FrameStep;
use super::host::{SceneHost, UndoGroup};
use super::loader::{Loader, Start};
use super::player::Player;
use super::run::{Origin, Run, TimeUnit};
use super::runs::Jump;
use super::scoreboard::{ScoreList, Scoreboard};
use super::services::{Effect, Screen, Services};
use super::shown::Shown;
use crate::gfx::{DrawList, Pos, Rect};
use crate::model::{Model, Refusal, refuse};
use crate::scene::{Cause, Context, Request, Scene};
use crate::storage::{Content, Stored};
use crate::timeline::recording::check_round_trip;
use crate::timeline::{Extent, Grouping};
use crate::ui::input::{Gesture, Key, MouseButton, Pointer};

type Requests<S> = Vec<Request<<S as Scene>::Model>>;

pub struct Session<S: Scene> {
    host: SceneHost<S>,
    shown: Shown<S>,
    undo_group: UndoGroup,
    /// Whether the user has been told of a command that a recording could not hold.
    has_warned: bool,
}

impl<S: Scene> Session<S> {
    pub fn new(run: Run<S::Model>) -> Self {
        let shown =
            Shown { player: Player::new(run), scoreboard: Scoreboard::default(), film: None };
        Self { host: SceneHost::new(), shown, undo_group: UndoGroup::Closed, has_warned: false }
    }

    /// Sets the current run aside, and goes on with `run`.
    pub fn begin(&mut self, mut run: Run<S::Model>, keeps_scene: bool, services: &mut Services) {
        if !keeps_scene {
            self.host.scene = self.host.scene.renewed();
        } else {
            run.keep_pace_of(self.shown.player.run());
        }
        self.shown.player.begin(run, services);
        self.host.controls.dismiss();
        self.undo_group = UndoGroup::Closed;
    }

    /// Shows the scene its new run, and carries out the requests that waited for it.
    pub fn start(&mut self, requests: Requests<S>, screen: &Screen, services: &mut Services) {
        self.report_jump(screen);
        self.carry_out(requests, screen, services);
        self.settle(screen, services);
    }

    /// Lets the scene answer something, and carries out what it asks for.
    fn ask<T>(
        &mut self,
        screen: &Screen,
        services: &mut Services,
        answer: impl FnOnce(&mut SceneHost<S>, &mut Context<'_, S::Model>) -> T,
    ) -> T {
        let mut cx = Context::new(self.shown.moment(&self.host.controls, screen));
        let answer = answer(&mut self.host, &mut cx);
        let requests = cx.requests;
        self.carry_out(requests, screen, services);
        answer
    }

    /// If a request is refused, the user is told why, and those after it are dropped.
    fn carry_out(&mut self, requests: Requests<S>, screen: &Screen, services: &mut Services) {
        // The room is checked for all commands at once, so that a full run never takes half an action.
        let commands: Vec<_> = requests.iter().filter_map(Request::command).collect();
        let room = self.shown.player.timeline().check_room(&commands);
        let mut outcome = room.map_err(|refusal| refusal.at("this run is full"));
        let mut requests = requests.into_iter();
        while let (Ok(()), Some(request)) = (&outcome, requests.next()) {
            outcome = self.grant(request, &mut requests, screen, services);
        }
        services.check(outcome);
    }

    /// Carries out one request. A new run takes all the `later` ones with it.
    fn grant(
        &mut self,
        request: Request<S::Model>,
        later: impl Iterator<Item = Request<S::Model>>,
        screen: &Screen,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        let (player, controls) = (&mut self.shown.player, &mut self.host.controls);
        match request {
            Request::Command(command, cause) => {
                let (grouping, group) =
                    std::mem::take(&mut self.undo_group).next(cause, screen.now);
                if cause == Cause::Burst && grouping == Grouping::Begins {
                    // A message about undoing the burst before this one is no longer true.
                    services.dismiss_message();
                }
                if !self.has_warned
                    && let Err(fault) = check_round_trip::<S::Model>(&command)
                {
                    services.warn(&fault);
                    self.has_warned = true;
                }
                player.act(command, grouping, &mut self.host.scene, services)?;
                self.undo_group = group;
            }
            Request::Run(is_running) => player.set_running(is_running),
            Request::RunUntil(is_done) => player.run_until(is_done, services)?,
            Request::Assist => player.run_mut().assisted(),
            Request::StepBack => player.control(Control::Back, &mut self.host.scene, services)?,
            Request::Begin(recording) => {
                let is_running = S::STARTS_PAUSED.then(|| player.is_running());
                let start = Start { is_running, is_chosen: true, ..Start::default() };
                let mut loader = Loader::<S>::new(recording, start, None);
                (loader.keeps_scene, loader.requests) = (true, later.collect());
                let loader = Box::new(loader);
                services.effects.push(Effect::Load { scene: S::Model::NAME, loader });
            }
            Request::Say(text) => services.say(text),
            Request::Warn(warning) => services.warn(&warning),
            Request::Refuse(refusal) => return Err(refusal),
            Request::Copy(text) => services.clipboard.set(text)?,
            Request::Open(dialog) => {
                controls.set_dialog(Some(dialog));
                // The dialog may show the scores, and another window may have added to them.
                self.shown.scoreboard.read::<S>(None, services);
            }
            Request::Edit { form, field } => controls.form.get_or_insert(form).move_to(field),
            Request::Export(extension) => {
                services.effects.push(Effect::SaveNew { extension, file: self.export(extension)? });
            }
            Request::App(request) => services.effects.push(Effect::Scene(request)),
        }
        Ok(())
    }

    /// Ends a pass, after anything has happened.
    fn settle(&mut self, screen: &Screen, services: &mut Services) {
        // A scene that has begun a run is ready for that run, and must not settle on the old one.
        if services.effects.iter().any(|effect| matches!(effect, Effect::Load { .. })) {
            return;
        }
        self.report_jump(screen);
        self.shown.scoreboard.follow::<S>(self.shown.player.run_mut(), services);
        self.ask(screen, services, |host, cx| host.scene.settle(cx));
        self.report_jump(screen);
    }

    /// Tells the scene if the model has changed without its watching.
    fn report_jump(&mut self, screen: &Screen) {
        let Some(jump) = self.shown.player.jump.take() else { return };
        self.shown.scoreboard.forget_place();
        self.host.jumped(self.shown.timeline().model());
        if jump == Jump::ToAnotherRun {
            self.reframe(screen);
        }
    }

    fn reframe(&mut self, screen: &Screen) {
        self.host.scene.reframe(&self.shown.moment(&self.host.controls, screen));
    }

    fn release_all(&mut self, screen: &Screen, services: &mut Services) {
        self.host.release(|_| true);
        for button in [MouseButton::Left, MouseButton::Right, MouseButton::Middle] {
            let release = Pointer::new(Gesture::Release(button), Pos::new(-1, -1));
            self.ask(screen, services, |host, cx| host.pointer(release, cx));
        }
    }

    fn control(&mut self, control: Control, screen: &Screen, services: &mut Services) {
        self.host.controls.dismiss();
        self.undo_group = UndoGroup::Closed;
        let outcome = match control {
            Control::Frames(1..) => self.next_frame(screen, services),
            Control::Frames(_) => self.previous_frame(screen, services),
            _ => self.shown.player.control(control, &mut self.host.scene, services),
        };
        services.check(outcome);
    }

    /// Pauses on the next frame. After a tick's last frame comes the first of the next tick.
    fn next_frame(&mut self, screen: &Screen, services: &mut Services) -> Result<(), Refusal> {
        let next = self.shown.player.frame_on_screen(screen.now).and_then(FrameStep::next);
        if !self.pause_on(next, screen) {
            let before = self.shown.timeline().position();
            self.shown.player.control(Control::Frames(1), &mut self.host.scene, services)?;
            self.settle(screen, services);
            if self.shown.timeline().position() != before {
                let first = FrameStep::new(self.shown.player.pace(), 0.0, screen.now).next();
                self.pause_on(first, screen);
            }
        }
        Ok(())
    }

    /// Pauses on the previous frame. Before a tick's first frame comes the tick before, finished.
    fn previous_frame(&mut self, screen: &Screen, services: &mut Services) -> Result<(), Refusal> {
        let frame = self.shown.player.frame_on_screen(screen.now).unwrap_or_else(|| {
            self.rewatch_tick();
            self.settle(screen, services);
            FrameStep::last(self.shown.player.pace(), screen.now)
        });
        if self.pause_on(frame.previous(), screen) {
            return Ok(());
        }
        self.shown.player.control(Control::Frames(-1), &mut self.host.scene, services)
    }

    /// Pauses on `frame`, if there is one and anything moves during its tick. Says whether it did.
    fn pause_on(&mut self, frame: Option<FrameStep>, screen: &Screen) -> bool {
        let Some(frame) = frame else { return false };
        let mut picture = |frame: FrameStep| {
            self.shown.player.frame = Some(frame);
            let mut list = DrawList::default();
            list.begin(screen.window);
            self.draw(&mut list, &screen.for_picture(false));
            list.commands().map(|command| list.fingerprint(command)).collect::<Vec<u64>>()
        };
        let [first, last] = frame.ends();
        let has_motion = picture(first) != picture(last) && !self.shown.player.is_seeking();
        let player = &mut self.shown.player;
        if has_motion && !player.timeline().is_at_rest() {
            player.set_running(false);
        }
        player.frame = has_motion.then_some(frame);
        has_motion
    }

    /// Has the scene watch the last tick again, on a copy of the model. After a seek, it would
    /// otherwise not know where things came from.
    fn rewatch_tick(&mut self) {
        /// A tick that takes longer to find is shown without its motion.
        const TIMEOUT: Duration = Duration::from_millis(250);
        let timeline = &mut self.shown.player.run_mut().timeline;
        if timeline.seek_reached().is_some() {
            return;
        }
        if let Some(before) = timeline.model_before_tick(Instant::now() + TIMEOUT) {
            self.host.scene.jumped(&before);
            if timeline.replay_tick(before, &mut self.host.scene).is_err() {
                self.host.jumped(timeline.model());
            }
        }
    }
}

impl<S: Scene> AnySession for Session<S> {
    fn advance(&mut self, elapsed: Duration, screen: &Screen, services: &mut Services) -> bool {
        if self.shown.player.is_live() {
            self.ask(screen, services, SceneHost::report_held);
        }
        let outcome = self.shown.player.advance(elapsed, &mut self.host.scene, services);
        let has_changed = services.check(outcome).unwrap_or_else(|| {
            self.shown.player.set_running(false);
            true
        });
        if has_changed || self.host.controls.is_animating {
            self.settle(screen, services);
        }
        has_changed
    }

    fn idle_time(&self) -> Option<Duration> {
        self.shown.player.idle_time()
    }

    fn autosave(&mut self, elapsed: Duration, services: &mut Services) {
        self.shown.player.run_mut().autosave(elapsed, services);
    }

    fn until_save(&self) -> Option<Duration> {
        self.shown.player.run().until_save
    }

    fn show_scores(&mut self, list: ScoreList, services: &mut Services) {
        self.shown.scoreboard.show(list, services);
    }

    fn intercept(&mut self, key: Key, screen: &Screen, services: &mut Services) -> bool {
        let is_taken = self.ask(screen, services, |host, cx| host.intercept(key, cx));
        self.settle(screen, services);
        is_taken
    }

    fn is_typing(&self) -> bool {
        self.host.controls.form.is_some()
    }

    fn handle(&mut self, input: SceneInput, screen: &Screen, services: &mut Services) {
        match input {
            SceneInput::Key(stroke) => {
                if !stroke.is_repeat {
                    self.undo_group.key_pressed();
                }
                self.ask(screen, services, |host, cx| host.key(stroke, cx));
                // A press takes over a replay as any other move does. A release waits for new ticks.
                let is_held = !stroke.is_repeat && self.host.press(stroke.key);
                if is_held && self.shown.player.is_running() {
                    self.ask(screen, services, SceneHost::report_held);
                }
            }
            SceneInput::KeyUp(released) => self.host.release(|key| key == released),
            SceneInput::Binding(index) => {
                self.ask(screen, services, |host, cx| host.act(S::BINDINGS[index].action, cx));
            }
            SceneInput::Pointer(pointer) => {
                self.ask(screen, services, |host, cx| host.pointer(pointer, cx))
            }
            SceneInput::LeaveField if self.host.controls.is_submitted_by_leaving() => {
                self.ask(screen, services, SceneHost::submit)
            }
            SceneInput::Paste(content) => {
                self.ask(screen, services, |host, cx| host.paste(&content, cx))
            }
            SceneInput::Control(control) => self.control(control, screen, services),
            SceneInput::ReleaseAll => self.release_all(screen, services),
            SceneInput::FocusLost => {
                self.release_all(screen, services);
                if self.shown.player.run().contest.is_being_played() {
                    self.shown.player.set_running(false);
                }
            }
            SceneInput::Reveal if self.shown.player.is_against_the_clock() => {
                self.shown.player.run_mut().assisted();
            }
            SceneInput::LeaveField | SceneInput::Reveal => {}
        }
        self.settle(screen, services);
    }

    fn draw(&mut self, list: &mut DrawList, screen: &Screen) -> bool {
        let moment = self.shown.moment(&self.host.controls, screen);
        let is_animating =
            self.host.draw(&moment, list, screen) && self.shown.player.frame.is_none();
        // If a widget has come or gone beneath the pointer, `moment.pointer` was wrong, so the scene
        // needs another frame.
        is_animating || self.host.controls.uncovered(screen.pointer) != moment.pointer
    }

    fn bare_rect(&self, screen: &Screen) -> Rect {
        self.host.scene.bare_rect(&self.shown.moment(&self.host.controls, screen))
    }

    fn status(&self) -> Status {
        self.shown.status(self.host.controls.dialog())
    }

    fn score_line(&self) -> Option<String> {
        S::score_line(self.shown.timeline().model())
    }

    fn binds(&self, key: Key) -> bool {
        S::BINDINGS.iter().any(|binding| binding.keys.contains(&key))
    }

    fn next_action(&self, tick: u64) -> Option<u64> {
        match self.shown.player.run().unit() {
            TimeUnit::Tick => self.shown.player.timeline().next_action(tick),
            TimeUnit::Move => None,
        }
    }

    fn begin_film(&mut self, screen: &Screen) -> RangeInclusive<u64> {
        let ticks = match self.status() {
            Status { unit: TimeUnit::Move, tick: moves, .. } => 0..=moves,
            _ => self.host.scene.filmed_ticks(&self.shown.moment(&self.host.controls, screen)),
        };
        let mut copy = self.shown.player.timeline().copy();
        copy.drop_after(copy.position());
        self.shown.film = Some(copy);
        ticks
    }

    fn seek_film(&mut self, tick: u64, until: Instant, screen: &Screen) -> Result<bool, Refusal> {
        let Some(film) = &mut self.shown.film else { refuse!("nothing is being filmed") };
        self.shown.player.run().unit().seek(film, tick);
        let has_arrived = film.work(Some(until))?;
        if has_arrived {
            self.host.scene.jumped(film.model());
            self.reframe(screen);
        }
        Ok(has_arrived)
    }

    fn end_film(&mut self, screen: &Screen) {
        self.shown.film = None;
        self.host.jumped(self.shown.timeline().model());
        self.reframe(screen);
    }

    fn origin(&self) -> &Origin {
        &self.shown.player.run().origin
    }

    fn is_saved_in(&self, file: &Stored) -> bool {
        self.shown.player.run().file.is(file)
    }

    fn model(&self) -> &dyn Any {
        self.shown.player.timeline().model()
    }

    fn write_json(&self, screen: &Screen, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Report<T> {
            scene: &'static str,
            #[serde(flatten)]
            fields: T,
        }
        let moment = self.shown.moment(&self.host.controls, &screen.for_picture(false));
        let report = Report { scene: S::Model::NAME, fields: self.host.scene.report(&moment) };
        // A trial run comes first, so that a faulty report prints nothing.
        if let Err(error) = serde_json::to_writer(io::sink(), &report) {
            let rule = "`report` must give a struct or a map of JSON values";
            return Err(io::Error::other(format!("{rule}: {error}")));
        }
        serde_json::to_writer(&mut *out, &report)?;
        writeln!(out)
    }

    fn recording(&self) -> Content {
        let transcript = self.shown.player.run().transcript(Extent::ToPlayhead);
        Box::new(move |out| transcript.write(out))
    }

    fn export(&self, extension: &str) -> Result<Exported, Refusal> {
        let Some(export) = S::exports().into_iter().find(|it| it.extension == extension) else {
            refuse!("{} cannot be written as .{extension}", S::TITLE);
        };
        let model = self.shown.player.timeline().model();
        Ok(Exported { content: (export.content)(model), warning: (export.warning)(model) })
    }
}
