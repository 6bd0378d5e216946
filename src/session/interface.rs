//! What the application asks of any session, answered for one scene's types.

use std::any::Any;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::any_session::{AnyOpening, AnySession, Input, Status};
use super::loading::{Loading, Progress, Start};
use super::screen::{Medium, Screen};
use super::services::Services;
use super::state::{Incoming, Parts, Session};
use super::stride::Stride;
use crate::gfx::{DrawList, Rect};
use crate::model::random::fresh_seed;
use crate::model::{Model, Refusal, refuse};
use crate::scene::{AppRequest, Opening, Scene};
use crate::storage::Content;
use crate::timeline::Extent;
use crate::ui::input::Key;
use crate::ui::{Controls, Ui};
use crate::worker::POLL;

impl<S: Scene> AnySession for Session<S> {
    fn open(&mut self, opening: AnyOpening, mut start: Start) -> Result<(), Refusal> {
        let Ok(opening) = opening.0.downcast::<Opening<S::Model>>() else {
            refuse!("that is not a run of {}", S::TITLE);
        };
        if start.file.as_ref().is_some_and(|file| self.player.runs.front.file.is(file)) {
            return Ok(());
        }
        let Opening { make, is_paused, until, warning, .. } = *opening;
        let recording =
            make(start.seed.unwrap_or_else(fresh_seed)).map_err(|it| start.blame(it))?;
        start.runs = start.runs.or(is_paused.then_some(false));
        let loading = Loading::new::<S>(recording, start, until);
        self.incoming =
            Some(Incoming { loading, warning: warning.map(Refusal::new), keeps_scene: false });
        Ok(())
    }

    fn has_run(&self) -> bool {
        self.has_run
    }

    fn cancel_loading(&mut self) {
        self.incoming = None;
    }

    fn stop_loading(&mut self, screen: &Screen, services: &mut Services) {
        if let Some(incoming) = self.incoming.take() {
            self.land(incoming, Progress::Stopped(None), screen, services);
            self.settle(screen, services);
        }
    }

    fn halt(&self) -> Option<&Refusal> {
        self.halt.as_ref()
    }

    fn advance(
        &mut self,
        elapsed: Duration,
        screen: &Screen,
        services: &mut Services,
    ) -> Result<bool, Refusal> {
        let mut has_changed = true;
        if let Some(mut incoming) = self.incoming.take() {
            match incoming.loading.work(services.deadline())? {
                Progress::Unfinished => self.incoming = Some(incoming),
                progress => self.land(incoming, progress, screen, services),
            }
        } else {
            if self.player.is_live() {
                self.report_held(screen, services);
            }
            match self.player.pass(&mut self.scene, elapsed, services) {
                Ok(has_passed) => has_changed = has_passed,
                Err(refusal) => {
                    self.player.set_running(false);
                    services.complain(&refusal);
                }
            }
        }
        if has_changed {
            self.settle(screen, services);
        }
        Ok(has_changed)
    }

    fn idle_time(&self) -> Option<Duration> {
        if self.incoming.is_some() { Some(Duration::ZERO) } else { self.player.idle_time() }
    }

    fn tend_files(
        &mut self,
        elapsed: Duration,
        patience: Duration,
        services: &mut Services,
    ) -> bool {
        self.player.runs.front.autosave(elapsed, services);
        self.scoreboard.receive(patience, services)
    }

    fn files_idle_time(&self) -> Option<Duration> {
        if self.scoreboard.is_waiting() { Some(POLL) } else { self.player.runs.front.until_save() }
    }

    fn intercept(&mut self, key: Key, screen: &Screen, services: &mut Services) -> bool {
        if self.incoming.is_some() {
            return false;
        }
        let hit = self.controls.key(key);
        let is_taken = self.follow(hit, screen, services)
            || self.tell(screen, services, |scene, cx| scene.intercept(key, cx));
        self.settle(screen, services);
        is_taken
    }

    fn handle(&mut self, input: Input, screen: &Screen, services: &mut Services) {
        match input {
            Input::KeyUp(key) => self.held.release(key),
            // There is no scene to act on yet.
            _ if self.incoming.is_some() => self.held.release_all(),
            Input::Key(stroke) => self.key(stroke, screen, services),
            Input::Binding(index) => self.act(S::BINDINGS[index].action, screen, services),
            Input::Pointer(pointer) => self.pointer(pointer, screen, services),
            Input::Paste(content) => match &mut self.controls.form {
                Some(form) => form.paste(&String::from_utf8_lossy(&content)),
                None => self.tell(screen, services, |scene, cx| scene.pasted(&content, cx)),
            },
            Input::Control(control) => self.control(control, screen, services),
            Input::Study if self.player.is_against_the_clock() => self.player.runs.front.assist(),
            Input::Study => {}
            Input::LetGo => self.let_go(screen, services),
            Input::FocusLost => {
                self.let_go(screen, services);
                if self.player.runs.front.contest.is_being_played() {
                    self.player.set_running(false);
                }
            }
        }
        self.settle(screen, services);
    }

    fn take_requests(&mut self) -> Vec<AppRequest> {
        std::mem::take(&mut self.app_requests)
    }

    fn draw(&mut self, list: &mut DrawList, screen: &Screen) -> bool {
        if self.incoming.is_some() {
            return false;
        }
        let is_frozen = self.player.frame.is_some();
        let Parts { scene, moment, controls } = self.parts(screen);
        let controls =
            if screen.medium == Medium::Window { controls } else { &mut Controls::default() };
        controls.begin(screen.pointer);
        let ui = &mut Ui::new(list, screen.scale, controls, S::BINDINGS);
        scene.draw(&moment, ui);
        ui.form_error(if moment.dialog.is_some() { moment.area } else { moment.layout().stage });
        // If a widget has come or gone beneath the pointer, the scene was told wrongly of it.
        let is_animating = controls.is_animating() && !is_frozen;
        is_animating || controls.uncovered(screen.pointer) != moment.pointer
    }

    fn bare_rect(&self, screen: &Screen) -> Rect {
        self.scene.bare_rect(&self.moment(screen))
    }

    fn status(&self) -> Status {
        let Session { player, incoming, film, .. } = self;
        let timeline = film.as_ref().unwrap_or(player.timeline());
        let loading = incoming.as_ref().map(|incoming| &incoming.loading);
        let stride = player.stride();
        Status {
            stride,
            tick: stride.reached(timeline),
            last_tick: stride.last(timeline),
            goal: loading.map_or(stride.goal(timeline), Loading::total),
            pace: timeline.model().pace(),
            is_running: film.is_some() || player.clock.is_running(),
            is_timeless: S::IS_CONTEST && timeline.is_at_rest(),
            speed: player.clock.speed(),
            rate: player.clock.rate().filter(|_| film.is_none() && !timeline.is_at_rest()),
            dialog: self.controls.dialog(),
            can_undo: player.runs.can_undo(),
            can_redo: player.runs.can_redo(),
            loading: loading.map(Loading::part),
            seeking: timeline.seek_reached(),
            frame: player.frame,
        }
    }

    fn next_action(&self, tick: u64) -> Option<u64> {
        self.player.timeline().next_action(tick).filter(|_| self.player.stride() == Stride::Tick)
    }

    fn begin_film(&mut self, screen: &Screen) -> RangeInclusive<u64> {
        let ticks = match self.player.stride() {
            Stride::Tick => {
                let Parts { scene, moment, .. } = self.parts(screen);
                scene.filmed_ticks(&moment)
            }
            Stride::Move => 0..=Stride::Move.reached(self.player.timeline()),
        };
        let mut copy = self.player.timeline().copy();
        copy.drop_after(copy.position());
        self.film = Some(copy);
        ticks
    }

    fn pose(&mut self, tick: u64, deadline: Instant, screen: &Screen) -> Result<bool, Refusal> {
        let Some(film) = &mut self.film else { refuse!("nothing is being filmed") };
        self.player.stride().seek(film, tick);
        let has_arrived = film.work(Some(deadline))?;
        if has_arrived {
            self.scene.jumped(film.model());
            self.reframe(screen);
        }
        Ok(has_arrived)
    }

    fn end_film(&mut self, screen: &Screen) {
        self.film = None;
        self.player.has_jumped = true;
        self.reframe(screen);
    }

    fn source(&self) -> Option<&str> {
        self.player.runs.front.source.as_deref()
    }

    fn model(&self) -> &dyn Any {
        self.player.timeline().model()
    }

    fn write_json(&self, screen: &Screen, out: &mut dyn Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Report<T> {
            scene: &'static str,
            #[serde(flatten)]
            fields: T,
        }
        let moment = self.moment(&screen.for_picture(false));
        let report = Report { scene: S::Model::NAME, fields: self.scene.report(&moment) };
        serde_json::to_writer(&mut *out, &report)?;
        writeln!(out)
    }

    fn recording(&self) -> Content {
        let transcript = self.player.runs.front.transcript(Extent::ToPlayhead);
        Box::new(move |out| transcript.write(out))
    }

    fn export(&self, extension: &str) -> Result<Content, Refusal> {
        self.exported(extension)
    }
}
