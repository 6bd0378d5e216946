//! One pass for each event: the controller answers it with requests, each of those is carried out,
//! and then the scene settles. Carrying out a request never calls the controller.

use std::time::Duration;

use super::clock::Clock;
use super::contest::Contest;
use super::frame_step::FrameStep;
use super::held_keys::HeldKeys;
use super::loading::{Landing, Loading, Progress, Start};
use super::player::Player;
use super::run::Run;
use super::runs::Runs;
use super::scoreboard::Scoreboard;
use super::screen::{Medium, Screen};
use super::services::Services;
use crate::model::{Model, Refusal, refuse};
use crate::scene::{AppRequest, Context, Moment, Request, Scene};
use crate::storage::{Content, RunFile};
use crate::timeline::{Extent, Grouping, Timeline};
use crate::ui::Controls;

/// Steps of a spin or a burst that are no further apart than this are one action.
const BURST_GAP: Duration = Duration::from_secs(1);

/// A run on its way in.
pub struct Incoming<M: Model> {
    pub loading: Loading<M>,
    pub warning: Option<Refusal>,
    /// A scene that begins a run itself keeps its camera and tools.
    pub keeps_scene: bool,
}

pub struct Session<S: Scene> {
    pub scene: S,
    /// Until `has_run`, its run is only a blank.
    pub player: Player<S>,
    pub has_run: bool,
    pub incoming: Option<Incoming<S::Model>>,
    pub halt: Option<Refusal>,
    /// A copy of the run that is shown in its place while a GIF is made.
    pub film: Option<Timeline<S::Model>>,
    pub controls: Controls<S::Action>,
    pub held: HeldKeys,
    pub scoreboard: Scoreboard,
    /// When the last step of a burst came, if nothing else has since.
    pub last_adjustment: Option<Duration>,
    pub app_requests: Vec<AppRequest>,
}

impl<S: Scene> Default for Session<S> {
    fn default() -> Self {
        let blank = Run::new(
            Timeline::new(S::model, 0, 0),
            Contest::default(),
            RunFile::new::<S::Model>(None),
        );
        Self {
            scene: S::default(),
            player: Player {
                runs: Runs::new(blank),
                clock: Clock::default(),
                has_jumped: false,
                frame: None,
            },
            has_run: false,
            incoming: None,
            halt: None,
            film: None,
            controls: Controls::default(),
            held: HeldKeys::default(),
            scoreboard: Scoreboard::default(),
            last_adjustment: None,
            app_requests: Vec::new(),
        }
    }
}

/// What a scene is shown of its session.
pub struct Parts<'a, S: Scene> {
    pub scene: &'a mut S,
    pub moment: Moment<'a, S::Model>,
    pub controls: &'a mut Controls<S::Action>,
}

fn moment<'a, S: Scene>(
    player: &'a Player<S>,
    film: Option<&'a Timeline<S::Model>>,
    scoreboard: &'a Scoreboard,
    controls: &Controls<S::Action>,
    screen: &Screen,
) -> Moment<'a, S::Model> {
    let (timeline, contest) = (film.unwrap_or(player.timeline()), player.runs.front.contest);
    let (clock, pace) = (&player.clock, player.pace());
    let (phase, tween) = match (film, player.frame) {
        (Some(_), _) => (0.0, 1.0),
        (None, Some(frame)) => (frame.phase(), frame.phase()),
        (None, None) => (clock.phase(pace), clock.tween(pace)),
    };
    Moment {
        model: timeline.model(),
        tick: timeline.tick(),
        seed: timeline.seed(),
        area: screen.area,
        scale: screen.scale,
        pointer: controls.uncovered(screen.pointer),
        is_running: film.is_some() || clock.is_running(),
        is_seeking: timeline.seek_reached().is_some(),
        phase,
        tween,
        now: player.frame.filter(|_| film.is_none()).map_or(screen.now, FrameStep::now),
        shown_at: screen.shown_at,
        is_bare: screen.medium == Medium::BarePicture,
        dialog: controls.dialog().filter(|_| screen.medium == Medium::Window),
        is_hidden: player.is_against_the_clock()
            && (screen.is_covered || !clock.is_running())
            && !screen.is_final,
        is_assisted: contest.is_assisted(),
        is_replay: contest.is_replay(),
        had_goal: player.runs.front.had_goal,
        scores: &scoreboard.scores,
    }
}

impl<S: Scene> Session<S> {
    pub fn moment(&self, screen: &Screen) -> Moment<'_, S::Model> {
        moment(&self.player, self.film.as_ref(), &self.scoreboard, &self.controls, screen)
    }

    pub fn parts(&mut self, screen: &Screen) -> Parts<'_, S> {
        let Self { scene, player, film, scoreboard, controls, .. } = self;
        let moment = moment(player, film.as_ref(), scoreboard, controls, screen);
        Parts { scene, moment, controls }
    }

    /// Lets the controller answer something, and returns its answer and its requests.
    pub fn ask<T>(
        &mut self,
        screen: &Screen,
        answer: impl FnOnce(&mut S, &mut Context<'_, S::Model>) -> T,
    ) -> (T, Vec<Request<S::Model>>) {
        let Parts { scene, moment, .. } = self.parts(screen);
        let mut cx = Context { moment, requests: Vec::new() };
        (answer(scene, &mut cx), cx.requests)
    }

    /// Closes the form and the dialog, unless `requests` are about to go on with them.
    pub fn close_unless_kept(&mut self, requests: &[Request<S::Model>]) {
        if !requests.iter().any(|request| matches!(request, Request::Edit { .. })) {
            self.controls.form = None;
            if !requests.iter().any(|request| matches!(request, Request::Open(_))) {
                self.controls.dismiss();
            }
        }
    }

    pub fn carry_out(
        &mut self,
        requests: Vec<Request<S::Model>>,
        screen: &Screen,
        services: &mut Services,
    ) {
        let outcome = requests.into_iter().try_for_each(|it| self.grant(it, screen, services));
        services.check(outcome);
    }

    fn grant(
        &mut self,
        request: Request<S::Model>,
        screen: &Screen,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        match request {
            Request::Command(command, grouping) => {
                self.last_adjustment = None;
                self.player.command(&mut self.scene, command, grouping, services)?;
            }
            Request::Adjust(command) => {
                let mut grouping = Grouping::Continues;
                if self.last_adjustment.take().is_none_or(|last| screen.now - last > BURST_GAP) {
                    grouping = Grouping::Begins;
                    // What was said of undoing the burst before is no longer true.
                    services.dismiss_message();
                }
                self.player.command(&mut self.scene, command, grouping, services)?;
                self.last_adjustment = Some(screen.now);
            }
            Request::Run(is_running) => match &mut self.incoming {
                Some(incoming) => incoming.loading.start.runs = Some(is_running),
                None => self.player.set_running(is_running),
            },
            Request::RunUntil(is_done) => self.player.run_until(is_done, services)?,
            Request::Assist => self.player.runs.front.assist(),
            Request::Begin(recording) => {
                let runs = S::STARTS_PAUSED.then(|| self.player.clock.is_running());
                let start = Start { runs, is_chosen: true, ..Start::default() };
                let loading = Loading::new::<S>(recording, start, None);
                self.incoming = Some(Incoming { loading, warning: None, keeps_scene: true });
            }
            Request::Say(text) => services.say(text),
            Request::Warn(text) => match &mut self.incoming {
                Some(incoming) => incoming.warning = Some(Refusal::new(text)),
                None => services.warn(&Refusal::new(text)),
            },
            Request::Refuse(refusal) => return Err(refusal),
            Request::Copy(text) => services.clipboard.set(text)?,
            Request::Export(extension) => {
                services.save_new(S::Model::NAME, extension, self.exported(extension)?)
            }
            Request::Open(dialog) => {
                self.controls.set_dialog(Some(dialog));
                // It may show the scores, and another window may have added to them.
                self.scoreboard.read::<S>(None, services);
            }
            Request::Edit { form, field } => self.controls.form.get_or_insert(form).move_to(field),
            Request::App(request) => self.app_requests.push(request),
        }
        Ok(())
    }

    /// Ends a pass, after anything has happened.
    pub fn settle(&mut self, screen: &Screen, services: &mut Services) {
        if self.incoming.is_some() {
            return;
        }
        self.catch_up();
        self.keep_score(services);
        let ((), requests) = self.ask(screen, S::settle);
        self.carry_out(requests, screen, services);
        self.catch_up();
    }

    /// Pauses, and shows the frame that is so many later or earlier within the tick.
    pub fn step_frames(&mut self, frames: i32, screen: &Screen, services: &mut Services) {
        let (pace, is_running) = (self.player.pace(), self.player.clock.is_running());
        let frame = match self.player.frame {
            _ if self.player.timeline().seek_reached().is_some() => return,
            Some(frame) => frame,
            None if self.player.clock.is_mid_tick() => {
                FrameStep::new(pace, self.player.clock.phase(pace), screen.now)
            }
            // Otherwise the tick is shown finished. So that tick is shown again, from its start
            // for a step forward, and from its end for a step back.
            None => {
                self.player.rewatch_tick(&mut self.scene);
                self.settle(screen, services);
                FrameStep::new(pace, 0.0, screen.now).moved(if frames < 0 { i32::MAX } else { 0 })
            }
        };
        if is_running && !self.player.timeline().is_at_rest() {
            self.player.set_running(false);
        }
        self.player.frame = Some(frame.moved(frames));
    }

    /// Tells the scene if the model has jumped.
    pub fn catch_up(&mut self) {
        if std::mem::take(&mut self.player.has_jumped) {
            self.scene.jumped(self.player.timeline().model());
            self.scoreboard.forget_place();
            self.held.is_stale = true;
        }
    }

    pub fn reframe(&mut self, screen: &Screen) {
        self.catch_up();
        let Parts { scene, moment, .. } = self.parts(screen);
        scene.reframe(&moment);
    }

    fn keep_score(&mut self, services: &mut Services) {
        let run = &mut self.player.runs.front;
        let Some(standing) = S::standing(run.timeline.model()) else { return };
        self.scoreboard.show::<S>(&standing.list, services);
        if standing.has_ended && run.contest.end() && standing.points > 0 {
            self.scoreboard.read::<S>(Some(run.transcript(Extent::ToPlayhead)), services);
            run.note_pause();
        }
    }

    /// Puts a run that has been loaded in front.
    pub fn land(
        &mut self,
        incoming: Incoming<S::Model>,
        progress: Progress,
        screen: &Screen,
        services: &mut Services,
    ) {
        let Incoming { mut loading, warning, keeps_scene } = incoming;
        loading.end_setup();
        let Loading { mut start, mut timeline, is_assisted, is_altered, until, .. } = loading;
        timeline.cancel_seek();
        let is_whole = progress == Progress::Done;
        let is_assisted = is_assisted || (S::IS_CONTEST && is_altered);
        let mut contest = Contest::new(S::IS_CONTEST, is_assisted, start.landing == Landing::Watch);
        if S::standing(timeline.model()).is_some_and(|standing| standing.has_ended) {
            contest.end();
        }
        let has_ticks = start.landing == Landing::Play && timeline.tick() > 0;
        let wants_to_run =
            start.runs.unwrap_or(!S::STARTS_PAUSED || contest.is_replay() && !timeline.is_at_end());

        // A part of a run must never replace the whole.
        let file = start.file.take().filter(|_| is_whole);
        let is_continued = file.is_some();
        let mut run = Run::new(timeline, contest, RunFile::new::<S::Model>(file));
        run.is_kept = is_continued;
        run.had_goal = until.is_some();
        run.is_just_opened = true;
        run.source =
            if keeps_scene { self.player.runs.front.source.clone() } else { start.source.clone() };
        if S::STARTS_PAUSED && is_whole && !is_continued && (start.is_chosen || has_ticks) {
            run.note_action();
        }

        let old = &mut self.player.runs.front;
        if !std::mem::replace(&mut self.has_run, true) {
            *old = run;
        } else {
            let has_content = old.timeline.position().commands > 0 && !old.contest.is_replay();
            if S::STARTS_PAUSED && has_content && !old.is_kept {
                old.note_action();
            }
            self.player.runs.begin(run, services);
        }
        if !keeps_scene {
            self.scene = S::default();
        }
        if !keeps_scene || S::IS_CONTEST {
            self.player.clock = Clock::default();
        }
        self.player.frame = None;
        self.player.clock.restart_tick();
        self.player.clock.set_running(wants_to_run && is_whole);
        self.player.has_jumped = true;
        self.last_adjustment = None;
        self.controls.dismiss();
        self.reframe(screen);

        if let Some(warning) = warning {
            services.warn(&start.blame(warning));
        }
        if let Progress::Stopped(Some(refusal)) = progress {
            services.complain(self.halt.insert(refusal));
        }
    }

    pub fn exported(&self, extension: &str) -> Result<Content, Refusal> {
        let Some(export) = S::exports().into_iter().find(|it| it.extension == extension) else {
            refuse!("{} cannot be written as .{extension}", S::TITLE);
        };
        Ok((export.content)(self.player.timeline().model()))
    }
}
