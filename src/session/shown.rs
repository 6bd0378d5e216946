//! What a scene and the transport bar are shown. It is apart from the scene, so that both can be
//! borrowed at once.

use super::any_session::Status;
use super::player::Player;
use super::run::{Run, TimeUnit};
use super::scoreboard::Scoreboard;
use super::services::{Medium, Screen};
use crate::model::Model;
use crate::scene::{Moment, Scene};
use crate::timeline::Timeline;
use crate::ui::{Controls, Dialog};

pub struct Shown<S: Scene> {
    pub player: Player<S>,
    pub scoreboard: Scoreboard,
    /// A copy of the run that is shown in its place while a GIF is made.
    pub film: Option<Timeline<S::Model>>,
}

impl<S: Scene> Shown<S> {
    pub fn timeline(&self) -> &Timeline<S::Model> {
        self.film.as_ref().unwrap_or(self.player.timeline())
    }

    pub fn moment(&self, controls: &Controls<S::Action>, screen: &Screen) -> Moment<'_, S::Model> {
        let (player, timeline, is_filmed) = (&self.player, self.timeline(), self.film.is_some());
        let (Run { clock, contest, origin, .. }, pace) = (player.run(), player.pace());
        let (phase, tween, now) = match player.frame {
            _ if is_filmed => (0.0, 1.0, screen.now),
            Some(frame) => (frame.phase(), frame.phase(), frame.now()),
            None => (clock.phase(pace), clock.tween(pace), screen.now),
        };
        let is_clock_stopped = screen.is_covered || !clock.is_running();
        Moment {
            model: timeline.model(),
            tick: timeline.tick(),
            seed: timeline.seed(),
            area: screen.area,
            scale: screen.scale,
            pointer: controls.uncovered(screen.pointer),
            is_running: is_filmed || clock.is_running(),
            is_seeking: timeline.seek_reached().is_some() && !player.is_running_in_steps(),
            phase,
            tween,
            now,
            shown_at: screen.shown_at,
            is_filmed,
            is_bare: screen.medium == Medium::BarePicture,
            // The field that is being typed in may be on a panel.
            has_bars: !screen.hides_bars || controls.form.is_some(),
            dialog: if screen.medium == Medium::Window { controls.dialog() } else { None },
            is_hidden: player.is_against_the_clock() && is_clock_stopped && !screen.is_final,
            is_assisted: contest.is_assisted,
            is_replay: contest.is_replay,
            had_goal: origin.had_goal,
            scores: &self.scoreboard.scores,
            wins: &self.scoreboard.wins,
        }
    }

    /// What the transport bar shows, while the scene has `dialog` open.
    pub fn status(&self, dialog: Option<Dialog>) -> Status {
        let (player, timeline) = (&self.player, self.timeline());
        let (Run { clock, contest, .. }, unit) = (player.run(), player.run().unit());
        let (model, is_filmed) = (timeline.model(), self.film.is_some());
        let can_score = contest.is_being_played() && !contest.is_assisted && !contest.has_ended;
        Status {
            unit,
            noun: if unit == TimeUnit::Move { "move" } else { S::TICK_NAME },
            offset: S::shown_tick(model).map_or(0, |it| it as i128 - timeline.tick() as i128),
            tick: unit.count(timeline, timeline.position()),
            last_tick: unit.count(timeline, timeline.end()),
            goal: unit.count(timeline, timeline.goal()),
            pace: model.pace(),
            is_running: is_filmed || clock.is_running(),
            is_timeless: contest.is_scored && timeline.is_at_rest(),
            is_competing: can_score && S::standing(model).is_some(),
            speed: clock.speed(),
            step_size: clock.step_size(),
            rate: if is_filmed || timeline.is_at_rest() { None } else { clock.rate() },
            dialog: if is_filmed { None } else { dialog },
            can_undo: player.runs.can_undo(),
            can_redo: player.runs.can_redo(),
            seeking: if player.is_running_in_steps() { None } else { timeline.seek_reached() },
            frame: player.frame,
        }
    }
}
