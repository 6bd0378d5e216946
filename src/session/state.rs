//! What a session holds, and the `Moment` that its scene is shown of it.

use super::clock::Clock;
use super::contest::Contest;
use super::frame_step::FrameStep;
use super::held_keys::HeldKeys;
use super::loading::Loading;
use super::open_action::OpenAction;
use super::player::Player;
use super::run::Run;
use super::runs::Runs;
use super::scoreboard::Scoreboard;
use super::screen::{Medium, Screen};
use crate::model::{Model, Refusal, refuse};
use crate::scene::{AppRequest, Moment, Scene};
use crate::storage::{Content, RunFile};
use crate::timeline::Timeline;
use crate::ui::Controls;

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
    pub open_action: OpenAction,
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
            open_action: OpenAction::None,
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
        is_filmed: film.is_some(),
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

    pub fn exported(&self, extension: &str) -> Result<Content, Refusal> {
        let Some(export) = S::exports().into_iter().find(|it| it.extension == extension) else {
            refuse!("{} cannot be written as .{extension}", S::TITLE);
        };
        Ok((export.content)(self.player.timeline().model()))
    }
}
