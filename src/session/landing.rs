//! Puts a run that has been loaded in front.

use super::clock::Clock;
use super::contest::Contest;
use super::loading::{Landing, Loading, Progress};
use super::open_action::OpenAction;
use super::run::Run;
use super::screen::Screen;
use super::services::Services;
use super::state::{Incoming, Session};
use crate::scene::Scene;
use crate::storage::RunFile;

impl<S: Scene> Session<S> {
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
        run.file.set_spare(!is_continued && run.timeline.next_action(0).is_none());
        run.had_goal = until.is_some();
        run.is_just_opened = true;
        run.source = start.source.clone();
        if S::STARTS_PAUSED && is_whole && !is_continued && (start.is_chosen || has_ticks) {
            run.save_soon();
        }

        let old = &mut self.player.runs.front;
        if !std::mem::replace(&mut self.has_run, true) {
            *old = run;
        } else {
            let has_content = old.timeline.position().commands > 0 && !old.contest.is_replay();
            if S::STARTS_PAUSED && has_content && !old.is_kept {
                old.save_soon();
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
        self.open_action = OpenAction::None;
        self.controls.dismiss();
        self.reframe(screen);

        if let Some(warning) = warning {
            services.warn(&start.blame(warning));
        }
        if let Progress::Stopped(Some(refusal)) = progress {
            services.complain(self.halt.insert(refusal));
        }
    }
}
