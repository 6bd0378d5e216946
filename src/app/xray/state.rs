//! What the X-ray holds, and how it answers the keys, the mouse and the clock.

use std::time::Duration;

use super::action::{Action, BINDINGS, Page, Reply};
use super::assets::Asset;
use super::camera::Camera;
use super::damage::{Changes, RecentFrames};
use super::inspector::{Inspector, Painted};
use super::stage::Picture;
use crate::gfx::{DrawList, Paint, Pos, Rect, Sprite};
use crate::session::Clock;
use crate::ui::input::{Binding, Gesture, MouseButton, Pointer, Stroke};
use crate::ui::{Controls, Dialog, Hit, PanZoom, Viewport};

/// What the slider counts: commands, the parts of one, or assets.
#[derive(Clone, Copy)]
pub struct Steps {
    pub current: usize,
    pub last: usize,
}

#[derive(Default)]
pub struct Xray {
    pub(super) inspector: Inspector,
    pub(super) changes: Changes,
    pub(super) page: Page,
    pub(super) assets: Vec<Asset>,
    pub(super) chosen_asset: usize,
    /// Runs while the frame builds itself, one step to a tick.
    pub(super) clock: Clock,
    /// The page's picture, until anything changes it.
    pub(super) picture: Option<Picture>,
    pub(super) camera: Camera,
    /// The view of the frame to come back to from inside a command, or from the assets.
    frame_camera: Option<Camera>,
    /// The pixel of the picture that the loupe is on.
    pub(super) focus: Option<Pos>,
    /// The pixel whose history or square is on show.
    pub(super) picked: Option<Pos>,
    pub(super) controls: Controls<Action>,
    pan_zoom: PanZoom,
    /// Where the left button went down on the stage, for as long as that may be a click.
    click: Option<Pos>,
    /// What the X-ray asks for, until the application takes it.
    pub reply: Option<Reply>,
}

impl Xray {
    pub fn new(list: &DrawList, recent: &RecentFrames) -> Self {
        let (inspector, assets) = (Inspector::new(list.clone()), Asset::all());
        let sprite = match inspector.command(inspector.current).map(|command| &command.paint) {
            Some(Paint::Sprite { pose }) => pose.sprite.sheet(),
            _ => Sprite::LOBSTER_REGULAR,
        };
        let chosen_asset = assets.iter().position(|&it| it == Asset::Sprite(sprite)).unwrap_or(0);
        Self { inspector, changes: recent.changes(list), assets, chosen_asset, ..Self::default() }
    }

    /// Goes on with another frame, on the same page and looking at the same place.
    pub fn refreeze(&mut self, list: DrawList) {
        self.show(self.page);
        // A frame that is the same as the last has nothing to show, so the last changes stay.
        let changes = Changes::new(&self.inspector.list, &list, None);
        if !changes.is_empty() {
            (self.changes, self.inspector) = (changes, Inspector::new(list));
        }
    }

    /// Says whether it took the key.
    pub fn key(&mut self, stroke: Stroke) -> bool {
        let hit = self.controls.key(stroke.key);
        if self.follow(hit) {
            return true;
        }
        if let Some(action) = Binding::find(BINDINGS, stroke) {
            self.act(action);
        }
        Binding::of(BINDINGS, stroke.key).is_some()
    }

    pub fn pointer(&mut self, pointer: Pointer) {
        /// How far a click may slip before it is a drag.
        const SLIP: i32 = 3;
        let hit = self.controls.hit(pointer);
        if self.follow(hit) || self.controls.dialog().is_some() {
            return;
        }
        let (pos, is_on_stage) = (pointer.pos, self.camera.rect().contains(pointer.pos));
        self.click.take_if(|start| !Rect::around(*start, 1, 1).inset(-SLIP).contains(pos));
        // Here the left button pans too, so `PanZoom` is told that it is the middle one.
        let gesture = match pointer.gesture {
            Gesture::Press(MouseButton::Left) => {
                self.click = is_on_stage.then_some(pos);
                Gesture::Press(MouseButton::Middle)
            }
            Gesture::Release(MouseButton::Left) => {
                if self.click.take().is_some() {
                    self.focus = self.camera.to_picture(pos);
                    self.act(Action::Pick);
                }
                Gesture::Release(MouseButton::Middle)
            }
            Gesture::Wheel(turn) if !is_on_stage => return self.act(Action::Step(-turn as isize)),
            other => other,
        };
        let moved = self.pan_zoom.follow(Pointer::new(gesture, pos), self.camera);
        self.camera = moved.unwrap_or(self.camera);
        self.focus = self.camera.to_picture(pos);
    }

    /// Does what a widget made of an event, and says whether one took it.
    fn follow(&mut self, hit: Hit<Action>) -> bool {
        match hit {
            Hit::Missed => return false,
            Hit::Clicked(action) => self.act(action),
            Hit::Slid(_, part) => {
                self.act(Action::GoTo((self.steps().last as f64 * part).round() as usize));
            }
            Hit::Dismissed => self.controls.dismiss(),
            _ => {}
        }
        true
    }

    fn act(&mut self, action: Action) {
        // Whatever is done from the list of keys closes it.
        let had_help = self.controls.dialog().is_some();
        self.controls.dismiss();
        let (Steps { current, last }, is_inside) = (self.steps(), self.inspector.parts().is_some());
        match action {
            Action::Help if had_help => {}
            Action::Help => {
                self.controls.set_dialog(Some(Dialog("keys")));
                self.clock.set_running(false);
            }
            Action::Back if self.picked.is_some() => self.picked = None,
            Action::Back | Action::StepInOrOut if is_inside => self.show(self.page),
            Action::Back => self.reply = Some(Reply::Close),
            Action::Reply(reply) => {
                if reply == Reply::ToggleTracking {
                    // The damage page shows what tracking saves. The count of pixels sent is of the
                    // old setting.
                    self.show(Page::Damage);
                    self.changes.sent = None;
                }
                self.reply = Some(reply);
            }
            Action::Show(page) => self.show(page),
            Action::TurnPage(pages) => {
                let next = (self.page as isize + pages).rem_euclid(Page::ALL.len() as isize);
                self.show(Page::ALL[next as usize]);
            }
            Action::RunOrPause if self.clock.is_running() => self.clock.set_running(false),
            Action::RunOrPause => self.run(),
            Action::Slower => self.clock.set_speed(self.clock.speed().slower(), self.pace()),
            Action::Faster => self.clock.set_speed(self.clock.speed().faster(), self.pace()),
            Action::Step(steps) => self.act(Action::GoTo(current.saturating_add_signed(steps))),
            Action::GoTo(step) => {
                self.clock.set_running(false);
                self.go_to(step);
            }
            Action::SkipLayer if is_inside => self.go_to(last),
            Action::SkipLayer if self.page != Page::Assets => {
                self.go_to(self.inspector.end_of_layer());
            }
            Action::ShowCommand(number) => {
                self.show(if self.page == Page::Overdraw { self.page } else { Page::Commands });
                self.go_to(number);
            }
            Action::StepInOrOut => self.step_in(),
            Action::Scroll(pages) => self.controls.scroll_pages(pages),
            Action::Zoom(steps) => {
                let pixel = self.focus.or(self.picked).map(|pos| Rect::around(pos, 1, 1));
                let pivot = pixel.map_or(self.camera.rect(), |pixel| self.camera.to_screen(pixel));
                self.camera = self.camera.zoomed(steps, pivot.center());
            }
            Action::Fit => self.camera = self.camera.fitted(),
            Action::MoveLoupe(arrow) => self.move_loupe(arrow.direction().unwrap_or_default()),
            Action::Pick if self.page != Page::Assets => self.picked = self.focus,
            Action::Pick | Action::SkipLayer | Action::Scrub => {}
        }
    }

    /// Goes to `page`, outside any command and paused.
    fn show(&mut self, page: Page) {
        self.camera = self.frame_camera.take().unwrap_or(self.camera);
        if page == Page::Assets {
            self.frame_camera = Some(self.camera);
            self.camera = self.camera.fitted();
        }
        if page == Page::Damage {
            self.inspector.painted = Painted::Everything;
        } else if self.inspector.parts().is_some() {
            self.inspector.painted = Painted::UpToCurrent;
        }
        if page != self.page {
            self.picked = None;
        }
        if [page, self.page].contains(&Page::Assets) {
            self.focus = None;
        }
        self.page = page;
        self.clock.set_running(false);
        self.picture = None;
    }

    fn step_in(&mut self) {
        self.show(Page::Commands);
        self.inspector.step_in();
        if let Some(command) = self.inspector.command(self.inspector.current) {
            self.frame_camera = Some(self.camera);
            self.camera = self.camera.framing(command.visible);
            (self.focus, self.picked) = (None, None);
        }
    }

    /// The loupe takes long strides over the whole picture, and single pixels once it is zoomed.
    fn move_loupe(&mut self, direction: Pos) {
        let camera = self.camera;
        let stride = if camera.is_fitted() { (8.0 / camera.zoom()).ceil() as i32 } else { 1 };
        let step = Pos::new(direction.x * stride, direction.y * stride);
        let next = self.focus.or(self.picked).map_or(camera.in_view().center(), |pos| pos + step);
        let on_screen = camera.to_screen(Rect::around(next, 1, 1)).center();
        if camera.shown().contains(on_screen) {
            self.focus = Some(next);
            if !camera.rect().contains(on_screen) {
                self.camera = camera.panned(on_screen - camera.rect().center());
            }
        }
    }

    pub(super) fn steps(&self) -> Steps {
        match (self.page, self.inspector.parts()) {
            (Page::Assets, _) => Steps { current: self.chosen_asset, last: self.assets.len() - 1 },
            (_, Some((parts, done))) => Steps { current: done.len(), last: parts.len() },
            _ => Steps { current: self.inspector.current, last: self.inspector.command_count() },
        }
    }

    fn go_to(&mut self, step: usize) {
        let step = step.min(self.steps().last);
        match (self.page, &mut self.inspector.painted) {
            (Page::Damage, _) => return,
            (Page::Assets, _) => {
                self.chosen_asset = step;
                self.show(Page::Assets);
            }
            (_, Painted::Inside { done, .. }) => *done = step,
            (_, painted) => (*painted, self.inspector.current) = (Painted::UpToCurrent, step),
        }
        self.picture = None;
    }

    /// Lets the frame build itself: from the start, if it is finished.
    fn run(&mut self) {
        if matches!(self.page, Page::Damage | Page::Assets) {
            self.show(Page::Commands);
        }
        let Steps { current, last } = self.steps();
        if current == last || matches!(self.inspector.painted, Painted::Everything) {
            self.go_to(0);
        }
        self.clock.restart_tick();
        self.clock.set_running(true);
    }

    /// How long a step takes at normal speed: long enough for a class to follow, unless there are
    /// so many that it would take too long in all.
    fn pace(&self) -> Duration {
        let longest = Duration::from_secs(if self.inspector.parts().is_some() { 12 } else { 60 });
        Duration::from_millis(250).min(longest / self.steps().last.max(1) as u32)
    }

    /// Lets time pass, and says whether there is anything new to show.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        if !self.clock.is_running() {
            return false;
        }
        let (pace, Steps { current, last }) = (self.pace(), self.steps());
        self.clock.pass(elapsed, pace);
        let due = self.clock.ticks_due(pace);
        if due > 0 {
            self.clock.spend(due, pace);
            self.go_to(current.saturating_add(due as usize));
            self.clock.set_running(self.steps().current < last);
        }
        due > 0
    }

    /// How long until `advance` has something to do. Steps that are faster than frames wait for one.
    pub fn idle_time(&self) -> Option<Duration> {
        let wait = self.clock.until(1.0, self.pace()).max(Duration::from_secs(1) / 60);
        self.clock.is_running().then_some(wait)
    }
}
