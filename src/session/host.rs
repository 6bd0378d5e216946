//! A scene with its widgets and its held keys. Input goes to a widget if one takes it, and
//! otherwise to the scene. Either way the result is requests in a `Context`, and no change to the run.

use std::time::Duration;

use super::services::{Medium, Screen};
use crate::gfx::DrawList;
use crate::model::{Model, Refusal};
use crate::scene::{Cause, Context, Moment, Request, Scene};
use crate::timeline::{Driver, Grouping};
use crate::ui::input::{Binding, Holding, Key, Pointer, Stroke};
use crate::ui::{Controls, Hit, Ui};

/// A scene watches its model change.
impl<S: Scene> Driver<S::Model> for S {
    fn apply(
        &mut self,
        model: &mut S::Model,
        command: &<S::Model as Model>::Command,
    ) -> Result<(), Refusal> {
        Scene::apply(self, model, command)
    }

    fn leap(&mut self, model: &mut S::Model, most: u64) -> Result<u64, Refusal> {
        Scene::leap(self, model, most)
    }
}

pub struct SceneHost<S: Scene> {
    pub scene: S,
    pub controls: Controls<S::Action>,
    /// The keys of the scene's held bindings that are down, in the order of pressing.
    held: Vec<Key>,
    /// Whether the scene has yet to be told which keys those are.
    must_report_held: bool,
}

impl<S: Scene> SceneHost<S> {
    pub fn new() -> Self {
        let (scene, controls) = (S::default(), Controls::default());
        Self { scene, controls, held: Vec::new(), must_report_held: false }
    }

    /// See `AnySession::intercept`.
    pub fn intercept(&mut self, key: Key, cx: &mut Context<'_, S::Model>) -> bool {
        let hit = self.controls.key(key);
        self.follow(hit, cx) || self.scene.intercept(key, cx)
    }

    pub fn key(&mut self, stroke: Stroke, cx: &mut Context<'_, S::Model>) {
        if let Some(action) = Binding::find(S::BINDINGS, stroke) {
            cx.cause = if stroke.is_repeat { Cause::KeyRepeat } else { Cause::KeyPress };
            self.act(action, cx);
        }
    }

    pub fn act(&mut self, action: S::Action, cx: &mut Context<'_, S::Model>) {
        self.scene.act(action, cx);
        self.close_unless_reopened(&cx.requests);
    }

    pub fn pointer(&mut self, pointer: Pointer, cx: &mut Context<'_, S::Model>) {
        let hit = self.controls.hit(pointer);
        // In a game, the click that brings the window to the front makes no move.
        let is_ignored = S::IS_CONTEST && pointer.is_activating;
        if !self.follow(hit, cx) && !is_ignored {
            self.scene.pointer(pointer, cx);
        }
    }

    pub fn paste(&mut self, content: &[u8], cx: &mut Context<'_, S::Model>) {
        match &mut self.controls.form {
            Some(form) => form.paste(&String::from_utf8_lossy(content)),
            None => self.scene.pasted(content, cx),
        }
    }

    /// Does what a widget made of an event, and says whether one took it.
    fn follow(&mut self, hit: Hit<S::Action>, cx: &mut Context<'_, S::Model>) -> bool {
        match hit {
            Hit::Missed => return false,
            Hit::Absorbed | Hit::Slid(..) => {}
            Hit::Clicked(action) => self.act(action, cx),
            Hit::Dismissed => self.controls.dismiss(),
            Hit::Submitted => self.submit(cx),
            Hit::Paste => cx.paste(),
            Hit::Copy(text) => cx.copy(text),
        }
        true
    }

    pub fn submit(&mut self, cx: &mut Context<'_, S::Model>) {
        let Some(mut form) = self.controls.form.take() else { return };
        match self.scene.submit(&mut form, cx) {
            Ok(()) => self.close_unless_reopened(&cx.requests),
            Err(refusal) => {
                cx.requests.clear();
                form.error = Some(refusal);
                self.controls.form = Some(form);
            }
        }
    }

    /// Closes the form and the dialog, unless `requests` ask for them again.
    fn close_unless_reopened(&mut self, requests: &[Request<S::Model>]) {
        if !requests.iter().any(|request| matches!(request, Request::Edit { .. })) {
            self.controls.form = None;
            if !requests.iter().any(|request| matches!(request, Request::Open(_))) {
                self.controls.dismiss();
            }
        }
    }

    /// Notes that `key` went down, and says whether it is one that the scene wants held.
    pub fn press(&mut self, key: Key) -> bool {
        let counts =
            Binding::of(S::BINDINGS, key).is_some_and(|it| it.holding == Holding::IsReported);
        if counts && !self.held.contains(&key) {
            self.held.push(key);
            self.must_report_held = true;
        }
        counts
    }

    /// Notes that the keys which `is_released` picks have come up.
    pub fn release(&mut self, is_released: impl Fn(Key) -> bool) {
        let count = self.held.len();
        self.held.retain(|&key| !is_released(key));
        self.must_report_held |= self.held.len() < count;
    }

    /// Tells the scene which keys are down, if the model may believe otherwise.
    pub fn report_held(&mut self, cx: &mut Context<'_, S::Model>) {
        if std::mem::take(&mut self.must_report_held) {
            let mut actions = Vec::new();
            for binding in self.held.iter().filter_map(|&key| Binding::of(S::BINDINGS, key)) {
                if !actions.contains(&binding.action) {
                    actions.push(binding.action);
                }
            }
            self.scene.hold(&actions, cx);
        }
    }

    /// The model has gone to another time or run, where other keys may have been down.
    pub fn jumped(&mut self, model: &S::Model) {
        self.scene.jumped(model);
        self.must_report_held = true;
    }

    /// Draws the scene, and says whether it wants another frame soon.
    pub fn draw(
        &mut self,
        moment: &Moment<'_, S::Model>,
        list: &mut DrawList,
        screen: &Screen,
    ) -> bool {
        let is_window = screen.medium == Medium::Window;
        let controls = if is_window { &mut self.controls } else { &mut Controls::default() };
        controls.begin(screen.pointer);
        let ui = &mut Ui::new(list, screen.scale, controls, S::BINDINGS);
        self.scene.draw(moment, ui);
        ui.form_error(if moment.dialog.is_some() { moment.area } else { moment.layout().stage });
        controls.is_animating
    }
}

/// Steps of a spin or a burst that are no further apart than this are one action.
const BURST_GAP: Duration = Duration::from_secs(1);

/// The newest action, as far as later commands may join it. One undo takes them all back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UndoGroup {
    #[default]
    Closed,
    /// A spin of the wheel or a burst of keys, with the time of its last step.
    Burst(Duration),
    /// What a key has done since it went down.
    HeldKey,
}

impl UndoGroup {
    /// Whether a command that is sent at `now` joins this group, and the group that is open after it.
    pub fn next(self, cause: Cause, now: Duration) -> (Grouping, Self) {
        match (cause, self) {
            (Cause::Burst, Self::Burst(last)) if now - last <= BURST_GAP => {
                (Grouping::Continues, Self::Burst(now))
            }
            (Cause::Burst, _) => (Grouping::Begins, Self::Burst(now)),
            (Cause::KeyRepeat | Cause::SameAction, Self::HeldKey) => (Grouping::Continues, self),
            (Cause::KeyPress | Cause::KeyRepeat, _) => (Grouping::Begins, Self::HeldKey),
            (Cause::SameAction, _) => (Grouping::Continues, Self::Closed),
            (Cause::Other, _) => (Grouping::Begins, Self::Closed),
        }
    }

    /// Another key has gone down, so the repeats that follow are no longer the old key's.
    pub fn key_pressed(&mut self) {
        if *self == Self::HeldKey {
            *self = Self::Closed;
        }
    }
}
