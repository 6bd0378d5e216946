//! Routes each event to whoever is on top: an overlay, the application's widgets, or the scene.

use std::time::Duration;

use super::action::{Action, BINDINGS, DialogAction, HelpPage, LAUNCHER_BINDINGS, reserved};
use super::dialogs::{Place, go_to};
use super::overlay::Overlay;
use super::state::{App, Click};
use super::transport;
use super::xray::{Reply, Xray};
use crate::gfx::Rect;
use crate::session::{Control, Input};
use crate::ui::input::{Binding, Event, Gesture, Key, Pointer, Stroke};
use crate::ui::{Form, Hit};

impl App {
    /// Answers one event.
    pub fn handle(&mut self, event: Event) {
        let before_release = match event {
            Event::Pointer(Pointer { gesture: Gesture::Release(_), pos, .. }) => {
                Some((pos, self.on_top()))
            }
            _ => None,
        };
        // A mouse sends hundreds of events a second, so only one that may begin the work waits for it.
        let is_move = matches!(event, Event::Pointer(Pointer { gesture: Gesture::Move, .. }));
        let waits = !is_move && self.loading().is_none() && !self.is_occupied();
        match event {
            Event::Key(stroke) => self.key(stroke),
            Event::KeyUp(key) => self.tell_scene(Input::KeyUp(key)),
            Event::Pointer(pointer) if self.is_second_click(pointer) => {}
            Event::Pointer(pointer) => self.pointer(pointer),
            Event::PointerLeft => self.screen.pointer = None,
            Event::Resize { width, height } => self.resize(Rect::new(0, 0, width, height)),
            Event::CloseRequested => self.has_quit = true,
            Event::FocusLost => self.tell_scene(Input::FocusLost),
        }
        self.serve_xray();
        self.serve_scene();
        self.touch();
        if waits {
            self.wait_a_slice();
        }
        if let Some((pos, on_top)) = before_release
            && self.on_top() != on_top
        {
            self.changing_click = Some(Click { pos, time: self.screen.now });
        }
    }

    /// Differs once a scene or a dialog has come or gone.
    fn on_top(&self) -> impl PartialEq + use<> {
        let in_scene = self.scenes.session().and_then(|session| session.status().dialog);
        (self.scenes.front(), self.controls.dialog(), in_scene)
    }

    /// The rest of a double click is not meant for what its first half has uncovered.
    fn is_second_click(&self, pointer: Pointer) -> bool {
        const DOUBLE_CLICK: Duration = Duration::from_millis(400);
        let reach = 8 * self.screen.scale;
        matches!(pointer.gesture, Gesture::Press(_))
            && self.changing_click.is_some_and(|Click { pos, time }| {
                self.screen.now - time < DOUBLE_CLICK
                    && Rect::around(pos, reach, reach).contains(pointer.pos)
            })
    }

    /// Whether a file is being read or filmed, which only Esc interrupts.
    fn is_occupied(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Reading { .. } | Overlay::Filming(_)))
    }

    /// What is quick to read or load is there for the very next event.
    pub(super) fn wait_a_slice(&mut self) {
        if !matches!(self.overlay, Some(Overlay::Filming(_))) {
            self.receive(self.services.slice);
        }
        if self.loading().is_some() && !self.is_first_load {
            let loaded = self.advance_scene(Duration::ZERO);
            self.services.check(loaded);
        }
    }

    fn key(&mut self, stroke: Stroke) {
        if !stroke.is_repeat {
            self.services.dismiss_message();
            self.was_key_taken = true;
            self.changing_click = None;
        }
        // A held key goes on as it began, so it never types into a field that it has just opened.
        self.was_key_taken = self.was_key_taken && self.intercept(stroke);
        if self.was_key_taken {
            return;
        }
        let is_scenes = self.overlay.is_none()
            && reserved(stroke.key, self.scenes.kinds.len()).is_none()
            && self.scenes.front_kind().is_some_and(|kind| {
                let binds = |binding: &Binding<usize>| binding.keys.contains(&stroke.key);
                kind.bindings.iter().any(binds) || Binding::of(BINDINGS, stroke.key).is_none()
            });
        let in_launcher =
            Binding::find(LAUNCHER_BINDINGS, stroke).filter(|_| self.scenes.front().is_none());
        match Binding::find(BINDINGS, stroke).or(in_launcher) {
            _ if is_scenes => self.tell_scene(Input::Key(stroke)),
            Some(action) => self.act(action),
            None => {}
        }
    }

    /// Offers a key to whatever is on top before any binding sees it, and says whether that took it.
    fn intercept(&mut self, stroke: Stroke) -> bool {
        let key = stroke.key;
        if let Some(Overlay::Xray(xray)) = &mut self.overlay {
            return xray.key(stroke);
        }
        // These type nothing, so they work even in a text field.
        if matches!(key, Key::F(_) | Key::Ctrl('q')) {
            return false;
        }
        // The widgets that the key is meant for may not have been drawn yet.
        if self.is_stale && (key.direction().is_some() || key == Key::Enter) {
            self.compose();
        }
        match (&mut self.overlay, self.scenes.session_mut()) {
            (None, Some(session)) if key == Key::Escape && session.status().seeking.is_some() => {
                self.tell_scene(Input::Control(Control::CancelSeek));
                return true;
            }
            (None, Some(session)) => {
                return session.intercept(key, &self.screen, &mut self.services);
            }
            (Some(Overlay::Reading { .. } | Overlay::Filming(_)), _) => return key != Key::Escape,
            // A held Enter would go on down through the folders, and open whatever it met.
            (Some(_), _) if key == Key::Enter && stroke.is_repeat => return true,
            (Some(Overlay::Open(dialog)), _) => {
                let is_taken = dialog.key(key, &mut self.controls);
                if is_taken {
                    return true;
                }
            }
            (Some(Overlay::Save(dialog)), _) => {
                if let Some(action) = dialog.action_of(key) {
                    self.act_in_dialog(Some(action));
                    return true;
                }
            }
            _ => {}
        }
        let hit = self.controls.key(key);
        self.follow(hit) || matches!(self.overlay, Some(Overlay::Save(_)))
    }

    fn pointer(&mut self, pointer: Pointer) {
        self.screen.pointer = Some(pointer.pos);
        let is_press = matches!(pointer.gesture, Gesture::Press(_));
        if is_press {
            // Two clicks can come between two frames, and the first may have moved the widgets.
            if self.is_stale {
                self.compose();
            }
            self.services.dismiss_message();
        }
        let hit = self.controls.hit(pointer);
        if self.follow(hit) {
            return;
        }
        match &mut self.overlay {
            Some(Overlay::Xray(xray)) => xray.pointer(pointer),
            Some(_) => {}
            None => self.tell_scene(Input::Pointer(pointer)),
        }
    }

    /// Does what a widget made of an event, and says whether one took it.
    fn follow(&mut self, hit: Hit<Action>) -> bool {
        match hit {
            Hit::Missed => return false,
            Hit::Clicked(action) => self.act(action),
            Hit::Slid(Action::Scrub(width), part) => {
                if let Some(session) = self.scenes.session() {
                    let tick = transport::tick_at(part, session, width);
                    self.tell_scene(Input::Control(Control::Seek(tick)));
                }
            }
            Hit::Dismissed => self.act(Action::Close),
            Hit::Submitted => self.act_in_dialog(None),
            Hit::Paste => self.start_paste(),
            Hit::Absorbed | Hit::Slid(..) => {}
        }
        true
    }

    /// Does what the X-ray has asked for.
    fn serve_xray(&mut self) {
        let Some(Overlay::Xray(xray)) = &mut self.overlay else { return };
        match xray.take_reply() {
            Some(Reply::Close) => self.act(Action::Close),
            Some(Reply::ToggleTracking) => self.monitor.toggle_tracking(),
            Some(Reply::StepFrame(frames)) => {
                let Some(Overlay::Xray(mut xray)) = self.set_overlay(None) else { return };
                self.tell_scene(Input::Control(Control::Frames(frames)));
                // The pointer is on the X-ray, and must light nothing up in the scene.
                let pointer = self.screen.pointer.take();
                self.compose();
                self.screen.pointer = pointer;
                xray.refreeze(self.list.clone());
                self.set_overlay(Some(Overlay::Xray(xray)));
            }
            None => {}
        }
    }

    /// Without an action, the dialog's form is submitted.
    fn act_in_dialog(&mut self, action: Option<DialogAction>) {
        let controls = &mut self.controls;
        match (&mut self.overlay, action) {
            (Some(Overlay::Open(dialog)), _) => {
                let choice = match action {
                    Some(action) => dialog.act(action, controls),
                    None => dialog.submit(controls),
                };
                if let Some(choice) = choice {
                    self.fetch(choice);
                }
            }
            (Some(Overlay::Save(dialog)), _) => {
                let saving = match action {
                    Some(action) => dialog.act(action, controls),
                    None => dialog.submit(controls),
                };
                if let Some(saving) = saving {
                    self.save_as(saving);
                }
            }
            (Some(Overlay::GoTo), None) => {
                let Some(form) = &mut controls.form else { return };
                match form.read(0, go_to::parse) {
                    Ok(tick) => self.act(Action::Control(Control::GoTo(tick))),
                    Err(refusal) => form.error = Some(refusal),
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action) {
        let is_busy = self.is_occupied();
        match action {
            Action::Dialog(action) => self.act_in_dialog(Some(action)),
            Action::Screenshot => self.save_screenshot(),
            Action::Fullscreen => self.is_fullscreen = !self.is_fullscreen,
            Action::Quit => self.has_quit = true,
            Action::Control(_) if matches!(self.overlay, Some(Overlay::Xray(_))) => {}
            _ if is_busy && action != Action::Close => {}
            // All else is meant for what lies beneath the overlay.
            _ => {
                let closed = self.set_overlay(None);
                if !matches!(action, Action::Control(_)) {
                    self.tell_scene(Input::LetGo);
                }
                if !is_busy {
                    self.act_beneath(action, closed);
                }
                // Also after a cancelled Continue, which has taken its run off the list.
                if action == Action::Close && self.scenes.front().is_none() {
                    self.scenes.list_autosaves(self.services.data_folder.as_deref());
                }
            }
        }
    }

    fn act_beneath(&mut self, action: Action, closed: Option<Overlay>) {
        let mut outcome = Ok(());
        let mut overlay = None;
        let leaves_run = matches!(
            (action, &closed),
            (Action::Show(_) | Action::Start { .. }, _) | (Action::Close, None)
        );
        match (action, closed) {
            (Action::Close, Some(_))
            | (Action::Help, Some(Overlay::Help(_)))
            | (Action::Xray, Some(Overlay::Xray(_))) => {}
            (Action::Control(control), _) => self.tell_scene(Input::Control(control)),
            (Action::SceneKey(binding), _) => self.tell_scene(Input::Binding(binding)),
            (Action::GoTo, _) if self.scenes.front().is_some() => overlay = Some(Overlay::GoTo),
            (Action::Open, _) => self.show_open_dialog(Place::Saved),
            (Action::Save, _) => self.save_recording(),
            (Action::SaveAs, _) => self.show_save_dialog(),
            (Action::Help, _) => overlay = Some(Overlay::Help(HelpPage::Scene)),
            (Action::HelpPage(page), _) => overlay = Some(Overlay::Help(page)),
            (Action::Xray, _) => {
                self.tell_scene(Input::Study);
                self.compose();
                overlay = Some(Overlay::Xray(Box::new(Xray::new(self.recent.freeze(&self.list)))));
            }
            (Action::TintRepaints, _) => self.monitor.toggle_tint(),
            (Action::GraphTimes, _) => self.monitor.toggle_graph(),
            (Action::Show(scene), _) => outcome = self.scenes.show(scene),
            (Action::Start { scene, opening }, _) => outcome = self.scenes.start(scene, opening),
            (Action::Continue(scene), _) => self.resume(scene),
            (Action::ContinueNewest, _) => {
                if let Some(scene) = self.scenes.newest_autosave() {
                    self.resume(scene);
                }
            }
            (Action::NextPage, _) => self.scenes.launcher_page += 1,
            (Action::Close, None) if self.loading().is_some() => self.scenes.cancel_loading(),
            (Action::Close, None) => {
                self.services.message = None;
                self.scenes.go_to_launcher();
            }
            _ => {}
        }
        self.services.check(outcome);
        self.is_first_load &= !leaves_run;
        if let Some(overlay) = overlay {
            let asks_for_tick = matches!(overlay, Overlay::GoTo);
            self.set_overlay(Some(overlay));
            self.controls.form = asks_for_tick.then(|| Form::new(&[""]));
        }
    }
}
