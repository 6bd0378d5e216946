//! One pass for each event: the controller answers it with requests, each of those is carried out,
//! and then the scene settles. Carrying out a request never calls the controller.

use super::loading::{Loading, Start};
use super::open_action::OpenAction;
use super::screen::Screen;
use super::services::Services;
use super::state::{Incoming, Parts, Session};
use crate::model::{Model, Refusal};
use crate::scene::{Context, Request, Scene};
use crate::timeline::{Extent, Grouping};

impl<S: Scene> Session<S> {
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

    /// Says whether none was refused.
    pub fn carry_out(
        &mut self,
        requests: Vec<Request<S::Model>>,
        screen: &Screen,
        services: &mut Services,
    ) -> bool {
        // All at once, so that a full run does not take half of an action.
        let commands: Vec<_> = requests.iter().filter_map(Request::command).collect();
        let outcome =
            self.player.timeline().check_room(&commands).map_err(|it| it.at("this run is full"));
        let outcome = outcome.and_then(|()| {
            requests.into_iter().try_for_each(|it| self.grant(it, screen, services))
        });
        services.check(outcome).is_some()
    }

    fn grant(
        &mut self,
        request: Request<S::Model>,
        screen: &Screen,
        services: &mut Services,
    ) -> Result<(), Refusal> {
        match request {
            Request::Command(command, grouping) => {
                self.open_action = OpenAction::None;
                self.player.command(&mut self.scene, command, grouping, services)?;
            }
            Request::Adjust(command) => {
                let grouping = self.open_action.grouping_of_step(screen.now);
                self.open_action = OpenAction::None;
                if grouping == Grouping::Begins {
                    // What was said of undoing the burst before is no longer true.
                    services.dismiss_message();
                }
                self.player.command(&mut self.scene, command, grouping, services)?;
                self.open_action = OpenAction::Burst(screen.now);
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

    fn keep_score(&mut self, services: &mut Services) {
        let run = &mut self.player.runs.front;
        let Some(standing) = S::standing(run.timeline.model()) else { return };
        self.scoreboard.show::<S>(&standing.list, services);
        if standing.has_ended && run.contest.end() && standing.points > 0 {
            self.scoreboard.read::<S>(Some(run.transcript(Extent::ToPlayhead)), services);
            run.note_pause();
        }
    }
}
