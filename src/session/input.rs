//! Turns what the user does into calls of the scene and of the player.

use super::any_session::Control;
use super::frame_step::FrameStep;
use super::open_action::OpenAction;
use super::runs::Went;
use super::screen::Screen;
use super::services::Services;
use super::state::Session;
use crate::gfx::Pos;
use crate::scene::{AppRequest, Context, Request, Scene};
use crate::timeline::Grouping;
use crate::ui::Hit;
use crate::ui::input::{Binding, Gesture, MouseButton, Pointer, Stroke};

impl<S: Scene> Session<S> {
    /// Lets the controller answer, and carries out what it asks for.
    pub fn tell<T>(
        &mut self,
        screen: &Screen,
        services: &mut Services,
        answer: impl FnOnce(&mut S, &mut Context<'_, S::Model>) -> T,
    ) -> T {
        let (answer, requests) = self.ask(screen, answer);
        self.carry_out(requests, screen, services);
        answer
    }

    pub fn act(&mut self, action: S::Action, screen: &Screen, services: &mut Services) {
        let ((), requests) = self.ask(screen, |scene, cx| scene.act(action, cx));
        self.close_unless_kept(&requests);
        self.carry_out(requests, screen, services);
    }

    fn submit(&mut self, screen: &Screen, services: &mut Services) {
        let Some(mut form) = self.controls.form.take() else { return };
        match self.ask(screen, |scene, cx| scene.submit(&mut form, cx)) {
            (Ok(()), requests) => {
                self.close_unless_kept(&requests);
                self.carry_out(requests, screen, services);
            }
            (Err(refusal), _) => {
                form.error = Some(refusal);
                self.controls.form = Some(form);
            }
        }
    }

    /// Does what a widget made of an event, and says whether one took it.
    pub fn follow(
        &mut self,
        hit: Hit<S::Action>,
        screen: &Screen,
        services: &mut Services,
    ) -> bool {
        match hit {
            Hit::Missed => return false,
            Hit::Absorbed | Hit::Slid(..) => {}
            Hit::Clicked(action) => self.act(action, screen, services),
            Hit::Dismissed => self.controls.dismiss(),
            Hit::Submitted => self.submit(screen, services),
            Hit::Paste => self.app_requests.push(AppRequest::Paste),
        }
        true
    }

    pub fn key(&mut self, stroke: Stroke, screen: &Screen, services: &mut Services) {
        if let Some(action) = Binding::find(S::BINDINGS, stroke) {
            self.act_by_key(action, stroke, screen, services);
        }
        // A press takes over a replay as any other move does. A release waits for new ticks.
        if !stroke.is_repeat
            && self.held.press(stroke.key, S::BINDINGS)
            && self.player.clock.is_running()
        {
            self.report_held(screen, services);
        }
    }

    /// All that a key does while it is held down is one action.
    fn act_by_key(
        &mut self,
        action: S::Action,
        stroke: Stroke,
        screen: &Screen,
        services: &mut Services,
    ) {
        if !stroke.is_repeat && self.open_action == OpenAction::KeyPress {
            self.open_action = OpenAction::None;
        }
        let ((), mut requests) = self.ask(screen, |scene, cx| scene.act(action, cx));
        let first = requests.iter_mut().find_map(|request| match request {
            Request::Command(_, grouping) => Some(grouping),
            _ => None,
        });
        let sends = first.is_some();
        if let Some(grouping) = first.filter(|_| self.open_action == OpenAction::KeyPress) {
            *grouping = Grouping::Continues;
        }
        self.close_unless_kept(&requests);
        let has_worked = self.carry_out(requests, screen, services);
        if sends && has_worked {
            self.open_action = OpenAction::KeyPress;
        }
    }

    pub fn report_held(&mut self, screen: &Screen, services: &mut Services) {
        if self.incoming.is_none() && std::mem::take(&mut self.held.is_stale) {
            let actions = self.held.actions(S::BINDINGS);
            self.tell(screen, services, |scene, cx| scene.hold(&actions, cx));
        }
    }

    pub fn pointer(&mut self, pointer: Pointer, screen: &Screen, services: &mut Services) {
        let hit = self.controls.hit(pointer);
        if !self.follow(hit, screen, services) {
            self.tell(screen, services, |scene, cx| scene.pointer(pointer, cx));
        }
    }

    pub fn let_go(&mut self, screen: &Screen, services: &mut Services) {
        self.held.release_all();
        for button in [MouseButton::Left, MouseButton::Right, MouseButton::Middle] {
            self.pointer(
                Pointer::new(Gesture::Release(button), Pos::new(-1, -1)),
                screen,
                services,
            );
        }
    }

    pub fn control(&mut self, control: Control, screen: &Screen, services: &mut Services) {
        self.controls.dismiss();
        self.open_action = OpenAction::None;
        if let Control::Frames(frames) = control {
            return self.step_frames(frames, screen, services);
        }
        let outcome = self.player.control(&mut self.scene, control, services);
        if services.check(outcome) == Some(Went::ToAnotherRun) {
            self.reframe(screen);
        }
    }

    /// Pauses, and shows the frame that is so many later or earlier within the tick.
    fn step_frames(&mut self, frames: i32, screen: &Screen, services: &mut Services) {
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
}
