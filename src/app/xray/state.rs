//! What the X-ray holds, and how it answers the keys, the mouse and the clock.

use std::time::Duration;

use super::action::{Action, BINDINGS, Page, Reply};
use super::assets::{Asset, Sheet};
use super::camera::Camera;
use super::changes::Changes;
use super::inspector::FrameInspector;
use super::overdraw::Tally;
use super::playback::Playback;
use super::recent::Frozen;
use super::stage::Picture;
use crate::gfx::{DrawList, Layer, Paint, Pos, Rect, Sprite};
use crate::ui::input::{Binding, Gesture, MouseButton, Pointer, Stroke};
use crate::ui::{Controls, Dialog, Hit, PanZoom, Viewport};

/// The left button, while it is down on the picture.
#[derive(Clone, Copy)]
enum Grip {
    /// It has hardly left this place, so it may yet be a click.
    Clicking(Pos),
    /// It is panning, and has come to this place.
    Dragging(Pos),
}

/// Where the slider is.
#[derive(Clone, Copy)]
pub struct Progress {
    pub done: usize,
    pub last: usize,
}

pub struct Xray {
    pub(super) inspector: FrameInspector,
    pub(super) changes: Changes,
    pub(super) page: Page,
    pub(super) playback: Playback,
    pub(super) assets: Vec<Asset>,
    pub(super) chosen_asset: usize,
    pub(super) sheet: Option<Sheet>,
    pub(super) tally: Tally,
    /// The page's picture, until anything changes it.
    pub(super) picture: Option<Picture>,
    pub(super) camera: Camera,
    /// The view of the frame to come back to from inside a command, or from the assets.
    frame_camera: Option<Camera>,
    /// The pixel of the picture that the loupe is on.
    pub(super) focus: Option<Pos>,
    /// The pixel whose history or square is on show.
    pub(super) picked: Option<Pos>,
    /// How many of its writes or differences have been scrolled out of the way.
    pub(super) scroll: usize,
    pub(super) controls: Controls<Action>,
    pan_zoom: PanZoom,
    grip: Option<Grip>,
    reply: Option<Reply>,
}

impl Xray {
    pub fn new(Frozen { list, before, sent }: Frozen) -> Self {
        let assets = Asset::all();
        let chosen_asset =
            list.layer(Layer::Objects).iter().find_map(|command| match command.paint {
                Paint::Sprite { pose } => assets.iter().position(|it| it.stands_for(pose.sprite)),
                _ => None,
            });
        let lobster = assets.iter().position(|it| it.stands_for(Sprite::LOBSTER_REGULAR));
        Self {
            changes: Changes::new(before, &list, sent),
            inspector: FrameInspector::new(list),
            page: Page::Commands,
            playback: Playback::default(),
            assets,
            chosen_asset: chosen_asset.or(lobster).unwrap_or(0),
            sheet: None,
            tally: Tally::default(),
            picture: None,
            camera: Camera::default(),
            frame_camera: None,
            focus: None,
            picked: None,
            scroll: 0,
            controls: Controls::default(),
            pan_zoom: PanZoom::default(),
            grip: None,
            reply: None,
        }
    }

    /// Goes on with the next frame, on the same page and looking at the same place.
    pub fn refreeze(&mut self, list: DrawList) {
        self.show(self.page);
        if list.window() != self.inspector.list().window() {
            self.focus = None;
            self.picked = None;
        }
        self.changes = Changes::new(self.inspector.replace(list), self.inspector.list(), None);
    }

    /// What it has asked of the application since the last call.
    pub fn take_reply(&mut self) -> Option<Reply> {
        self.reply.take()
    }

    /// Says whether it took the key.
    pub fn key(&mut self, stroke: Stroke) -> bool {
        if let Some(action) = Binding::find(BINDINGS, stroke) {
            self.act(action);
        }
        Binding::of(BINDINGS, stroke.key).is_some()
    }

    pub fn pointer(&mut self, pointer: Pointer) {
        match self.controls.hit(pointer) {
            Hit::Clicked(action) => self.act(action),
            Hit::Slid(_, part) => {
                self.act(Action::GoTo((self.progress().last as f64 * part).round() as usize));
            }
            Hit::Dismissed => self.controls.dismiss(),
            Hit::Missed if self.controls.dialog().is_none() => self.pointer_on_picture(pointer),
            _ => {}
        }
    }

    fn pointer_on_picture(&mut self, pointer: Pointer) {
        /// How far a click may slip.
        const SLIP: i32 = 3;
        let Pointer { gesture, pos, .. } = pointer;
        self.camera = self.pan_zoom.follow(pointer, self.camera).unwrap_or(self.camera);
        let is_on_stage = self.camera.rect().contains(pos);
        match (gesture, self.grip) {
            (Gesture::Press(MouseButton::Left), _) if is_on_stage => {
                self.grip = Some(Grip::Clicking(pos));
            }
            (Gesture::Move, Some(Grip::Clicking(start)))
                if Rect::around(start, 1, 1).inset(-SLIP).contains(pos) => {}
            (Gesture::Move, Some(Grip::Clicking(last) | Grip::Dragging(last))) => {
                self.camera = self.camera.panned(last - pos);
                self.grip = Some(Grip::Dragging(pos));
            }
            (Gesture::Release(MouseButton::Left), Some(grip)) => {
                self.grip = None;
                if let Grip::Clicking(start) = grip {
                    self.focus = self.camera.to_picture(start);
                    return self.act(Action::Pick);
                }
            }
            (Gesture::Wheel(notches), _) if !is_on_stage => self.turn_wheel(notches as isize),
            _ => {}
        }
        self.focus = self.camera.to_picture(pos);
    }

    /// The wheel, turned over the panel or the bars.
    fn turn_wheel(&mut self, notches: isize) {
        match (self.page, self.picked) {
            (Page::Damage, _) => self.scroll = self.scroll.saturating_add_signed(-notches),
            // A history is shown from its end.
            (_, Some(_)) => self.scroll = self.scroll.saturating_add_signed(notches),
            (_, None) => self.act(Action::Step(-notches)),
        }
    }

    fn act(&mut self, action: Action) {
        // Whatever is done from the list of keys closes it.
        let had_help = self.controls.dialog().is_some();
        self.controls.dismiss();
        let Progress { done, last } = self.progress();
        match action {
            Action::Help | Action::Escape if had_help => {}
            Action::Help => {
                self.controls.set_dialog(Some(Dialog("keys")));
                self.playback.is_playing = false;
            }
            Action::Escape if self.picked.is_some() => self.picked = None,
            Action::Escape if self.inspector.inside().is_some() => self.show(self.page),
            Action::Escape => self.reply = Some(Reply::Close),
            Action::Reply(reply) => self.reply = Some(reply),
            Action::Show(page) => self.show(page),
            Action::Turn(pages) => {
                let next = (self.page as isize + pages).rem_euclid(Page::ALL.len() as isize);
                self.show(Page::ALL[next as usize]);
            }
            Action::Play if matches!(self.page, Page::Damage | Page::Assets) => {
                self.show(Page::Commands);
                self.act(Action::Play);
            }
            Action::Play => {
                self.playback.toggle();
                if self.playback.is_playing && done == last {
                    self.go_to(0);
                }
            }
            Action::Slower => self.playback.change_speed(-1),
            Action::Faster => self.playback.change_speed(1),
            Action::Step(steps) => self.act(Action::GoTo(done.saturating_add_signed(steps))),
            Action::GoTo(step) => {
                self.playback.is_playing = false;
                self.go_to(step);
            }
            Action::SkipLayer if self.page == Page::Assets => {}
            Action::SkipLayer if self.inspector.inside().is_some() => self.go_to(last),
            Action::SkipLayer => self.go_to(self.inspector.end_of_layer()),
            Action::ShowCommand(count) => {
                self.show(if self.page == Page::Overdraw { self.page } else { Page::Commands });
                self.go_to(count);
            }
            Action::Enter if self.inspector.inside().is_some() => self.show(self.page),
            Action::Enter => self.enter_command(),
            Action::Zoom(steps) => {
                let pixel = self.focus.or(self.picked).map(|pos| Rect::around(pos, 1, 1));
                let pivot = pixel.map_or(self.camera.rect(), |pixel| self.camera.to_screen(pixel));
                self.camera = self.camera.zoomed(steps, pivot.center());
            }
            Action::Fit => self.camera = self.camera.fitted(),
            Action::MoveLoupe(arrow) => self.move_loupe(arrow.direction().unwrap_or_default()),
            Action::Pick if self.page != Page::Assets => {
                self.picked = self.focus;
                self.scroll = 0;
            }
            Action::Unpick => self.picked = None,
            Action::Pick | Action::Scrub => {}
        }
    }

    /// Goes to `page`, outside any command and at rest.
    fn show(&mut self, page: Page) {
        self.inspector.step_out();
        self.camera = self.frame_camera.take().unwrap_or(self.camera);
        if page == Page::Assets {
            self.frame_camera = Some(self.camera);
            self.camera = self.camera.fitted();
        }
        if page == Page::Damage {
            self.inspector.paint(usize::MAX);
        }
        if page != self.page {
            self.picked = None;
            self.focus = self.focus.filter(|_| page != Page::Assets && self.page != Page::Assets);
            self.scroll = 0;
        }
        self.page = page;
        self.playback.is_playing = false;
        self.picture = None;
    }

    fn enter_command(&mut self) {
        self.show(Page::Commands);
        self.picked = None;
        self.inspector.step_in();
        if let Some(command) = self.inspector.current() {
            self.frame_camera = Some(self.camera);
            self.camera = self.camera.framing(command.visible);
            self.focus = None;
        }
    }

    /// The picture may be shown smaller than it is, and then the mouse cannot reach every pixel.
    fn move_loupe(&mut self, step: Pos) {
        let start = self.focus.or(self.picked);
        let next = start.map_or(self.camera.in_view().center(), |focus| focus + step);
        if self.picture_rect().contains(next) {
            self.focus = Some(next);
            self.camera = self.camera.showing(next);
        }
    }

    pub(super) fn picture_rect(&self) -> Rect {
        match &self.sheet {
            Some(sheet) if self.page == Page::Assets => sheet.rect(),
            _ => self.inspector.frame().rect(),
        }
    }

    pub(super) fn progress(&self) -> Progress {
        match (self.page, self.inspector.inside()) {
            (Page::Assets, _) => Progress { done: self.chosen_asset, last: self.assets.len() - 1 },
            (_, Some(inside)) => Progress { done: inside.done, last: inside.parts.len() },
            (_, None) => Progress { done: self.inspector.painted(), last: self.inspector.len() },
        }
    }

    fn go_to(&mut self, step: usize) {
        let Progress { done, last } = self.progress();
        let step = step.min(last);
        match self.page {
            _ if step == done => return,
            Page::Damage => return,
            Page::Assets => {
                self.chosen_asset = step;
                self.camera = self.camera.fitted();
                self.focus = None;
            }
            _ if self.inspector.inside().is_some() => self.inspector.paint_parts(step),
            _ => self.inspector.paint(step),
        }
        self.picture = None;
    }

    /// Steps a second, while it plays.
    pub(super) fn rate(&self) -> f64 {
        let seconds = if self.inspector.inside().is_some() { 12 } else { 60 };
        self.playback.rate(self.progress().last, Duration::from_secs(seconds))
    }

    /// Lets time pass, and says whether there is anything new to show.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        if !self.playback.is_playing {
            return false;
        }
        let (steps, Progress { done, last }) =
            (self.playback.pass(elapsed, self.rate()), self.progress());
        self.go_to(done.saturating_add(steps));
        self.playback.is_playing = self.progress().done < last;
        steps > 0 || !self.playback.is_playing
    }

    /// How long until `advance` has something to do.
    pub fn idle_time(&self) -> Option<Duration> {
        self.playback.idle_time(self.rate())
    }
}
