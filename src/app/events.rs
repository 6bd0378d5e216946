//! Routes each event to whatever is on top: a load, an overlay, the application's widgets, or the scene.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::action::{Action, DialogAction, HelpPage, LAUNCHER_BINDINGS, global_bindings, reserved};
use super::dialogs::{OpenDialog, Place, SaveDialog, go_to, normalized};
use super::xray::{self, Xray};
use super::{App, Overlay, transport};
use crate::gfx::{Pos, Rect};
use crate::session::{Control, SceneInput};
use crate::ui::input::{Binding, Event, Gesture, Key, MouseButton, Pointer, Stroke};
use crate::ui::{Form, Hit};

/// What the last events mean for the next.
#[derive(Default)]
pub struct RecentInput {
    /// Whether a field, a dialog or the scene took the last key before any binding saw it.
    was_key_taken: bool,
    /// The last press of the left button, unless that was the second of a double click.
    click: Option<Click>,
}

#[derive(Clone, Copy)]
struct Click {
    pos: Pos,
    time: Duration,
    /// Whether it opened or closed something.
    has_changed_top: bool,
}

impl App {
    /// Answers one event.
    pub fn handle(&mut self, event: Event) {
        let (was_on_top, was_waiting) = (self.on_top(), self.is_busy() || self.is_awaiting_reply());
        match event {
            Event::Key(stroke) => self.key(stroke),
            Event::KeyUp(key) => self.tell_scene(SceneInput::KeyUp(key)),
            Event::Pointer(pointer) => self.pointer(pointer),
            Event::PointerLeft => self.screen.pointer = None,
            Event::Resize { width, height } => self.resize(Rect::new(0, 0, width, height)),
            Event::FocusLost => self.tell_scene(SceneInput::FocusLost),
            Event::CloseRequested => self.act(Action::Quit),
        }
        self.serve_xray();
        self.carry_out_effects();
        self.update_dialog();
        self.display.outdate();
        if !was_waiting {
            self.finish_quick_work();
        }
        let is_on_top_new = self.on_top() != was_on_top;
        if let Some(click) = &mut self.recent_input.click {
            click.has_changed_top |= is_on_top_new;
        }
    }

    /// A value that differs once a scene, a dialog or a dialog's folder has come or gone.
    fn on_top(&self) -> impl PartialEq + use<> {
        let in_scene = self.scenes.session().and_then(|session| session.status().dialog);
        let folder = match &self.overlay {
            Some(Overlay::Open(dialog)) => Some(dialog.folder.clone()),
            Some(Overlay::Save(dialog)) => Some(dialog.folder.clone()),
            _ => None,
        };
        (self.scenes.front(), self.controls.dialog(), in_scene, folder)
    }

    /// Notes a press at `pos`. If it completes a double click, this returns the first half.
    fn take_first_click(&mut self, pos: Pos) -> Option<Click> {
        const DOUBLE_CLICK: Duration = Duration::from_millis(400);
        let (time, reach) = (self.screen.now, 8 * self.screen.scale);
        let first = self.recent_input.click.take().filter(|first| {
            time - first.time < DOUBLE_CLICK && Rect::around(first.pos, reach, reach).contains(pos)
        });
        if first.is_none() {
            self.recent_input.click = Some(Click { pos, time, has_changed_top: false });
        }
        first
    }

    /// Whether keys go to a text field.
    pub fn is_typing(&self) -> bool {
        let in_scene = !self.is_covered() && self.scenes.session().is_some_and(|it| it.is_typing());
        in_scene || self.controls.form.is_some()
    }

    /// Whether a run is being loaded or filmed, which only Esc or Cancel interrupts.
    fn is_busy(&self) -> bool {
        self.load.is_some() || matches!(self.overlay, Some(Overlay::Filming(_)))
    }

    fn key(&mut self, stroke: Stroke) {
        if !stroke.is_repeat {
            self.services.dismiss_message();
            self.recent_input = RecentInput { was_key_taken: true, click: None };
        }
        // A held key goes on as it began, so it never types into a field that it has just opened.
        self.recent_input.was_key_taken = self.recent_input.was_key_taken && self.intercept(stroke);
        if self.recent_input.was_key_taken {
            return;
        }
        let own_bindings = if self.scenes.front().is_none() { LAUNCHER_BINDINGS } else { &[] };
        let global = global_bindings(self.scenes.session());
        if self.is_for_scene(stroke.key) {
            self.tell_scene(SceneInput::Key(stroke));
        } else if let Some(action) =
            Binding::find(global, stroke).or(Binding::find(own_bindings, stroke))
        {
            self.act(action);
        }
    }

    /// A scene gets each key that is not global, and each global one that gives way to its own.
    fn is_for_scene(&self, key: Key) -> bool {
        let Some(session) = self.scenes.session() else { return false };
        let is_global = Binding::of(global_bindings(Some(session)), key).is_some();
        let is_free = reserved(key, self.scenes.kinds.len()).is_none();
        !self.is_covered() && is_free && (session.binds(key) || !is_global)
    }

    /// Offers a key to whatever is on top before any binding sees it, and says whether that took it.
    fn intercept(&mut self, stroke: Stroke) -> bool {
        let key = stroke.key;
        if self.is_busy() {
            return false;
        }
        if let Some(Overlay::Xray(xray)) = &mut self.overlay {
            return xray.key(stroke);
        }
        // These type nothing, so they work even in a text field.
        if matches!(key, Key::F(_) | Key::Ctrl('q')) {
            return false;
        }
        // The widgets that the key is meant for may not have been drawn yet.
        let uses_focus = matches!(key, Key::Enter | Key::Tab | Key::BackTab);
        if self.display.is_stale && (uses_focus || key.direction().is_some()) {
            self.compose();
        }
        match (&mut self.overlay, self.scenes.session_mut()) {
            (None, Some(session)) if key == Key::Escape && session.status().seeking.is_some() => {
                self.tell_scene(SceneInput::Control(Control::CancelSeek));
                return true;
            }
            (None, Some(session)) => {
                return session.intercept(key, &self.screen, &mut self.services);
            }
            // A held Enter would go on down through the folders, and open whatever it met.
            (Some(_), _) if key == Key::Enter && stroke.is_repeat => return true,
            (Some(Overlay::Open(dialog)), _) => {
                let is_taken = dialog.key(key, &mut self.controls);
                if is_taken {
                    return true;
                }
            }
            (Some(Overlay::Save(dialog)), _) => {
                if let Some(action) = dialog.action_of(key, &self.controls) {
                    self.act_in_dialog(action);
                    return true;
                }
            }
            _ => {}
        }
        let hit = self.controls.key(key);
        self.follow(hit) || matches!(self.overlay, Some(Overlay::Save(_)))
    }

    fn pointer(&mut self, mut pointer: Pointer) {
        self.screen.pointer = Some(pointer.pos);
        if pointer.gesture == Gesture::Press(MouseButton::Left) {
            match self.take_first_click(pointer.pos) {
                // The second half of a double click is not meant for what the first has uncovered.
                Some(first) if first.has_changed_top => return,
                first => pointer.is_double = first.is_some(),
            }
        }
        let is_press = matches!(pointer.gesture, Gesture::Press(_));
        if is_press {
            // Two clicks can come between two frames, and the first may have moved the widgets.
            if self.display.is_stale {
                self.compose();
            }
            self.services.dismiss_message();
        }
        let hit = self.controls.hit(pointer);
        if is_press && !matches!(hit, Hit::Missed) && !self.is_covered() {
            self.tell_scene(SceneInput::LeaveField);
        }
        if self.follow(hit) {
            return;
        }
        match &mut self.overlay {
            Some(Overlay::Xray(xray)) => xray.pointer(pointer),
            Some(_) => {}
            // A drag that began before a load must still hear of its end.
            None if self.load.is_some() && !matches!(pointer.gesture, Gesture::Release(_)) => {}
            None => self.tell_scene(SceneInput::Pointer(pointer)),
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
                    self.act(Action::Control(Control::Seek(tick)));
                }
            }
            Hit::Dismissed => self.act(Action::Close),
            Hit::Submitted => self.act(Action::Dialog(DialogAction::Submit)),
            Hit::Paste => self.start_paste(),
            Hit::Copy(text) => {
                let copied = self.services.clipboard.set(text);
                self.services.check(copied);
            }
            Hit::Absorbed | Hit::Slid(..) => {}
        }
        true
    }

    fn act(&mut self, action: Action) {
        let has_typing =
            matches!(self.overlay, Some(Overlay::Open(_) | Overlay::Save(_) | Overlay::GoTo));
        match action {
            Action::Screenshot => self.save_screenshot(),
            Action::Fullscreen => self.is_fullscreen = !self.is_fullscreen,
            Action::Quit => self.quit_if_saved(),
            Action::QuitAnyway => self.has_quit = true,
            Action::Close => self.close_top(),
            _ if self.is_busy() => {}
            Action::Dialog(action) => self.act_in_dialog(action),
            Action::TintRepaints if has_typing => self.display.monitor.has_tint ^= true,
            Action::GraphTimes if has_typing => self.display.monitor.has_graph ^= true,
            // No function key throws away what has been typed in a dialog.
            _ if has_typing => {}
            Action::Control(_) if matches!(self.overlay, Some(Overlay::Xray(_))) => {}
            Action::Help if matches!(self.overlay, Some(Overlay::Help(_))) => self.close_top(),
            Action::Xray if matches!(self.overlay, Some(Overlay::Xray(_))) => self.close_top(),
            _ => self.act_beneath_overlay(action),
        }
    }

    /// Cancels the load, or else closes the overlay, or else leaves the scene.
    fn close_top(&mut self) {
        if self.load.is_some() {
            self.load = None;
        } else if self.overlay.is_some() {
            self.set_overlay(None);
        } else {
            self.tell_scene(SceneInput::ReleaseAll);
            self.services.message = None;
            self.scenes.is_in_launcher = true;
        }
        // Continue takes its autosave off the launcher's list, so a cancelled load needs a fresh
        // list.
        if self.scenes.front().is_none() {
            self.scenes.list_autosaves(self.services.data_folder.as_deref());
        }
    }

    /// Closes the help or the X-ray, and does something to what lay beneath it.
    fn act_beneath_overlay(&mut self, action: Action) {
        if self.overlay.is_some() {
            self.set_overlay(None);
        }
        if !matches!(action, Action::Control(_)) {
            self.tell_scene(SceneInput::ReleaseAll);
        }
        match action {
            Action::Control(control) => self.tell_scene(SceneInput::Control(control)),
            Action::SceneKey(binding) => self.tell_scene(SceneInput::Binding(binding)),
            Action::Open => self.show_open_dialog(None),
            Action::Save => self.save_recording(),
            Action::SaveAs => self.show_save_dialog(),
            Action::GoTo => {
                if let Some(session) = self.scenes.session() {
                    self.show_dialog(Overlay::GoTo, go_to::form(session.status()));
                }
            }
            Action::ToggleBars if self.scenes.front().is_some() => {
                self.screen.hides_bars = !self.screen.hides_bars;
                self.resize(self.screen.window);
            }
            Action::Help => self.set_overlay(Some(Overlay::Help(HelpPage::Rules))),
            Action::HelpPage(page) => self.set_overlay(Some(Overlay::Help(page))),
            Action::Xray => {
                self.tell_scene(SceneInput::Reveal);
                self.compose();
                let xray = Xray::new(&self.display.list, &self.display.recent);
                self.set_overlay(Some(Overlay::Xray(Box::new(xray))));
            }
            Action::Show(scene) => match self.scenes.slots.get(scene) {
                Some(slot) if slot.session.is_some() => self.resume(scene),
                Some(_) => self.start_scene(scene, 0),
                None => {}
            },
            Action::Start { scene, opening } => self.start_scene(scene, opening),
            Action::Continue(scene) => self.continue_autosave(scene),
            Action::ContinueNewest => {
                if let Some(scene) = self.scenes.newest_autosave() {
                    self.continue_autosave(scene);
                }
            }
            Action::TintRepaints => self.display.monitor.has_tint ^= true,
            Action::GraphTimes => self.display.monitor.has_graph ^= true,
            _ => {}
        }
    }

    /// Brings a scene that has run back to the front. A timed game then waits for the player.
    pub(super) fn resume(&mut self, scene: usize) {
        if self.scenes.front() != Some(scene) {
            self.scenes.show(scene);
            self.tell_scene(SceneInput::FocusLost);
        }
    }

    /// Does what the X-ray has asked for.
    fn serve_xray(&mut self) {
        let Some(Overlay::Xray(xray)) = &mut self.overlay else { return };
        match xray.reply.take() {
            Some(xray::Reply::Close) => self.act(Action::Close),
            Some(xray::Reply::ToggleTracking) => self.display.monitor.toggle_tracking(),
            Some(xray::Reply::StepFrame(frames)) => {
                let Some(Overlay::Xray(mut xray)) = self.overlay.take() else { return };
                self.tell_scene(SceneInput::Control(Control::Frames(frames)));
                // The pointer is on the X-ray, and must light nothing up in the scene.
                let pointer = self.screen.pointer.take();
                self.compose();
                self.screen.pointer = pointer;
                xray.refreeze(self.display.list.clone());
                self.set_overlay(Some(Overlay::Xray(xray)));
            }
            None => {}
        }
    }

    // The dialogs.

    fn show_dialog(&mut self, dialog: Overlay, form: Form) {
        self.tell_scene(SceneInput::ReleaseAll);
        self.set_overlay(Some(dialog));
        self.controls.form = Some(form);
    }

    fn browsed_folder(&self) -> PathBuf {
        self.last_folder.as_ref().unwrap_or(&self.services.work_folder).clone()
    }

    /// Has the dialogs start at the file that is being opened, if it is one of the user's own.
    pub fn remember_file(&mut self, path: Option<&Path>) {
        let data_folder = self.services.data_folder.as_ref();
        let is_users = |path: &PathBuf| !data_folder.is_some_and(|data| path.starts_with(data));
        self.last_file =
            path.map(|path| normalized(&self.services.work_folder.join(path))).filter(is_users);
        if let Some(file) = &self.last_file {
            self.last_folder = file.parent().map(PathBuf::from);
        }
    }

    /// Without a `place`, it starts at the last file, or else at the saved runs.
    pub(super) fn show_open_dialog(&mut self, place: Option<Place>) {
        self.autosave(Duration::MAX);
        let can_paste = self.scenes.front_kind().is_some_and(|kind| kind.import.is_some());
        let usual = if self.last_file.is_some() { Place::Folder } else { Place::Saved };
        let (kinds, folder) = (&self.scenes.kinds, self.browsed_folder());
        let mut dialog = OpenDialog::new(kinds, place.unwrap_or(usual), folder, can_paste);
        dialog.last_file = self.last_file.clone();
        dialog.list_saved_runs(self.services.data_folder.clone(), &mut self.inbox);
        self.show_dialog(Overlay::Open(Box::new(dialog)), Form::new(&[""]));
    }

    pub(super) fn show_save_dialog(&mut self) {
        if let (Some(kind), Some(session)) = (self.scenes.front_kind(), self.scenes.session()) {
            let (dialog, form) = SaveDialog::new(kind, session.status(), self.browsed_folder());
            self.show_dialog(Overlay::Save(Box::new(dialog)), form);
        }
    }

    /// Has the open dialog follow what is typed, and start the jobs that it then needs.
    pub(super) fn update_dialog(&mut self) {
        match &mut self.overlay {
            Some(Overlay::Open(dialog)) => dialog.update(&mut self.controls, &mut self.inbox),
            Some(Overlay::Save(dialog)) => dialog.update(&self.controls, &mut self.inbox),
            _ => {}
        }
    }

    fn act_in_dialog(&mut self, action: DialogAction) {
        match &mut self.overlay {
            Some(Overlay::Open(dialog)) => {
                if let Some(choice) = dialog.act(action, &mut self.controls) {
                    self.last_folder = Some(dialog.folder.clone());
                    self.read(choice);
                }
            }
            Some(Overlay::Save(dialog)) => {
                if let Some(saving) = dialog.act(action, &mut self.controls) {
                    self.save_as(saving);
                }
            }
            Some(Overlay::GoTo) if action == DialogAction::Submit => {
                let (Some(form), Some(session)) = (&mut self.controls.form, self.scenes.session())
                else {
                    return;
                };
                match go_to::read(form, session.status()) {
                    Ok(controls) => {
                        controls.for_each(|it| self.act_beneath_overlay(Action::Control(it)))
                    }
                    Err(refusal) => form.error = Some(refusal),
                }
            }
            _ => {}
        }
    }
}
