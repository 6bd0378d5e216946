//! Routes each event to whoever is on top: the X-ray, the application's widgets, or the scene.

use super::action::{Action, BINDINGS, HelpPage, LAUNCHER_BINDINGS};
use super::{App, Overlay};
use crate::app::xray::{Reply, Xray};
use crate::gfx::{Pos, Rect};
use crate::session::Control;
use crate::ui::Hit;
use crate::ui::input::{Binding, Event, Gesture, Key, MouseButton, Pointer, Stroke};

impl App {
    /// Answers one event.
    pub fn handle(&mut self, event: Event) {
        // A message has been read once the user does something else. Errors are given their time.
        if let Event::Key(_) | Event::Pointer(Pointer { gesture: Gesture::Press(_), .. }) = event {
            self.desk.message.take_if(|message| !message.is_error);
        }
        match event {
            Event::Key(stroke) => self.key(stroke),
            Event::KeyUp(_) => return,
            Event::Pointer(pointer) => self.pointer(pointer),
            Event::PointerLeft => self.desk.pointer = None,
            Event::Resize { width, height } => self.resize(Rect::new(0, 0, width, height)),
            Event::FocusLost => {
                self.let_go();
                self.scenes.stage_mut().into_iter().for_each(|stage| stage.lose_focus());
            }
        }
        self.touch();
    }

    fn key(&mut self, stroke: Stroke) {
        // Function keys type nothing, so they work even in a text field.
        let is_taken = !matches!(stroke.key, Key::F(_))
            && match (&mut self.overlay, self.scenes.stage_mut()) {
                (Some(Overlay::Xray(xray)), _) => xray.key(stroke),
                (None, Some(stage)) => stage.intercept(stroke.key, &mut self.desk),
                _ => false,
            };
        if is_taken {
            return;
        }
        let in_launcher =
            Binding::find(LAUNCHER_BINDINGS, stroke).filter(|_| self.scenes.is_in_launcher);
        match (Binding::find(BINDINGS, stroke).or(in_launcher), self.scenes.stage_mut()) {
            (Some(action), _) => self.act(action),
            (None, Some(stage)) if self.overlay.is_none() => stage.key(stroke, &mut self.desk),
            (None, _) => {}
        }
    }

    fn pointer(&mut self, pointer: Pointer) {
        self.desk.pointer = Some(pointer.pos);
        // Two clicks can come between two frames, and the first may have moved the widgets.
        if self.is_stale && matches!(pointer.gesture, Gesture::Press(_)) {
            self.compose();
        }
        match (self.controls.hit(pointer), &mut self.overlay, self.scenes.stage_mut()) {
            (Hit::Clicked(action), ..) => self.act(action),
            (Hit::Slid(_, part), _, Some(stage)) => {
                let tick = (stage.status().last_tick as f64 * part).round() as u64;
                stage.control(Control::Seek(tick), &mut self.desk);
            }
            (Hit::Missed, Some(Overlay::Xray(xray)), _) => match xray.pointer(pointer) {
                Some(Reply::Close) => self.overlay = None,
                Some(Reply::TintRepaints) => self.act(Action::TintRepaints),
                Some(Reply::GraphTimes) => self.act(Action::GraphTimes),
                None => {}
            },
            (Hit::Missed, None, Some(stage)) => stage.pointer(pointer, &mut self.desk),
            _ => {}
        }
    }

    /// Ends any drag in the scene, which will not hear of the button's release.
    fn let_go(&mut self) {
        let Some(stage) = self.scenes.stage_mut() else { return };
        for button in [MouseButton::Left, MouseButton::Right] {
            stage.pointer(Pointer::new(Gesture::Release(button), Pos::new(-1, -1)), &mut self.desk);
        }
    }

    fn act(&mut self, action: Action) {
        if !matches!(action, Action::Control(_) | Action::Screenshot) {
            self.let_go();
        }
        // Nearly all that can be asked for is meant for what lies beneath the overlay.
        let overlay = self.overlay.take();
        match (action, self.scenes.stage_mut()) {
            (Action::Control(_), _) if matches!(overlay, Some(Overlay::Xray(_))) => {
                self.overlay = overlay
            }
            (Action::Control(control), Some(stage)) => stage.control(control, &mut self.desk),
            (Action::SceneKey(binding), Some(stage)) => stage.act(binding, &mut self.desk),
            (Action::Screenshot, _) => self.screenshot(overlay),
            (Action::Help, _) if !matches!(overlay, Some(Overlay::Help(_))) => {
                self.overlay = Some(Overlay::Help(HelpPage::Scene))
            }
            (Action::HelpPage(page), _) => self.overlay = Some(Overlay::Help(page)),
            (Action::Xray, _) if !matches!(overlay, Some(Overlay::Xray(_))) => {
                // The second list has lost the hover of whatever was clicked to get here.
                self.compose();
                self.compose();
                self.overlay = Some(Overlay::Xray(Box::new(Xray::new(self.list.clone()))));
                // It must know where its picture is before the pointer next moves.
                self.compose();
            }
            (Action::TintRepaints, _) => self.monitor.toggle_tint(),
            (Action::GraphTimes, _) => self.monitor.toggle_graph(),
            (Action::Show(scene), _) => self.scenes.show(scene, &mut self.desk),
            (Action::Start { scene, opening }, _) => {
                self.scenes.start(scene, opening, &mut self.desk)
            }
            (Action::Continue(scene), _) => {
                let resumed = self.scenes.resume(scene, &mut self.desk);
                self.desk.check(resumed);
            }
            (Action::ContinueNewest, _) => self
                .scenes
                .newest_autosave()
                .into_iter()
                .for_each(|scene| self.act(Action::Continue(scene))),
            (Action::Close, Some(stage)) if overlay.is_none() => {
                if stage.status().loading.is_some() {
                    self.scenes.discard();
                }
                self.desk.message = None;
                self.scenes.go_to_launcher(&self.desk);
            }
            (Action::Quit, _) => self.has_quit = true,
            _ => {}
        }
        self.monitor.set_hidden(matches!(self.overlay, Some(Overlay::Xray(_))));
        // A scene that loads at once is there for the very next event.
        if self.loading().is_some() && !self.is_first_load {
            let loaded = self.advance(std::time::Duration::ZERO);
            self.desk.check(loaded);
        }
    }

    /// Saves what is on screen, less the message of the save before and the help that was
    /// perhaps opened to get here.
    fn screenshot(&mut self, overlay: Option<Overlay>) {
        self.overlay = overlay.filter(|overlay| matches!(overlay, Overlay::Xray(_)));
        self.desk.message = None;
        self.render();
        let frame = self.frame().clone();
        let name = self.scenes.front().map_or("launcher", |slot| slot.kind.name);
        self.desk.save(name, "png", &mut |out| frame.write_png(out));
        // That frame was never shown, so the next must not count as unchanged.
        self.invalidate();
    }
}
