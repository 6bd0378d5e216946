//! The X-ray: one frozen frame, taken apart. It works on a copy of the real draw list, with the
//! real blitter.

mod assets;
mod commands;
mod inspector;
mod monitor;
mod overdraw;
mod pixel;
mod view;

use std::rc::Rc;

pub use monitor::{Monitor, Phase};

use crate::gfx::internal::Image;
use crate::gfx::{DrawList, Pos, Rect};
use crate::ui::input::{Binding, Gesture, Key, MouseButton, Pointer, Stroke};
use crate::ui::{Controls, Hit, Ui};
use inspector::{FrameInspector, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Commands,
    Overdraw,
    Assets,
}

/// What the X-ray asks of the application.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Close,
    TintRepaints,
    GraphTimes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Show(Page),
    NextPage,
    /// Paints this many commands more, or fewer.
    Step(isize),
    /// Paints exactly this many.
    GoTo(usize),
    Scrub,
    Pick,
    Unpick,
    Reply(Reply),
}

const BINDINGS: &[Binding<Action>] = &[
    Binding::new(&[Key::Char(',')], "Back", Action::Step(-1)).repeating(),
    Binding::new(&[Key::Char('.')], "Step", Action::Step(1)).repeating(),
    Binding::new(&[Key::Home], "Nothing painted", Action::GoTo(0)),
    Binding::new(&[Key::End], "All painted", Action::GoTo(usize::MAX)),
    Binding::new(&[Key::Tab], "Next page", Action::NextPage),
    Binding::new(&[Key::Enter], "The pixel's history", Action::Pick),
];

/// A pixel whose history is on show.
struct Picked {
    pos: Pos,
    writes: Vec<Write>,
    /// How many of the last writes have been scrolled out of the way.
    scrolled: usize,
}

/// A picture, and what it was made for. Resampling a frame is too slow to do at each mouse move.
struct Picture {
    page: Page,
    painted: usize,
    image: Rc<Image>,
}

pub struct Xray {
    inspector: FrameInspector,
    page: Page,
    /// The pixel of the frozen frame that the loupe is on.
    focus: Option<Pos>,
    picked: Option<Picked>,
    picture: Option<Picture>,
    /// Where the frozen frame was last drawn.
    frame_rect: Rect,
    controls: Controls<Action>,
}

impl Xray {
    pub fn new(list: DrawList) -> Self {
        let inspector = FrameInspector::new(list);
        Self {
            inspector,
            page: Page::Commands,
            focus: None,
            picked: None,
            picture: None,
            frame_rect: Rect::default(),
            controls: Controls::default(),
        }
    }

    /// Says whether it took the key.
    pub fn key(&mut self, stroke: Stroke) -> bool {
        let frame = self.inspector.frame().rect();
        if let Some(step) = stroke.key.direction() {
            // The frame is shown smaller than it is, so the mouse cannot reach every pixel.
            let next = self.focus.map_or(frame.center(), |focus| focus + step);
            self.focus = Some(next).filter(|&next| frame.contains(next)).or(self.focus);
            return true;
        }
        let unpick = (stroke.key == Key::Escape && self.picked.is_some()).then_some(Action::Unpick);
        unpick.or(Binding::find(BINDINGS, stroke)).map(|action| self.act(action)).is_some()
    }

    pub fn pointer(&mut self, pointer: Pointer) -> Option<Reply> {
        if pointer.gesture != Gesture::Release(MouseButton::Left) {
            self.focus = self.to_frame(pointer.pos);
        }
        match (self.controls.hit(pointer), pointer.gesture) {
            (Hit::Clicked(Action::Reply(reply)), _) => return Some(reply),
            (Hit::Clicked(action), _) => self.act(action),
            (Hit::Slid(_, part), _) => {
                self.act(Action::GoTo((self.inspector.len() as f64 * part).round() as usize))
            }
            (Hit::Missed, Gesture::Press(MouseButton::Left)) => self.act(Action::Pick),
            (_, Gesture::Wheel(notches)) => match &mut self.picked {
                Some(picked) => {
                    picked.scrolled = picked
                        .scrolled
                        .saturating_add_signed(notches as isize)
                        .min(picked.writes.len().saturating_sub(1))
                }
                None => self.act(Action::Step(-notches as isize)),
            },
            _ => {}
        }
        None
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Show(page) => (self.page, self.picked) = (page, None),
            Action::NextPage => self.act(Action::Show(match self.page {
                Page::Commands => Page::Overdraw,
                Page::Overdraw => Page::Assets,
                Page::Assets => Page::Commands,
            })),
            Action::Step(count) => {
                self.act(Action::GoTo(self.inspector.painted().saturating_add_signed(count)))
            }
            Action::GoTo(count) => self.inspector.paint(count),
            Action::Pick if self.page != Page::Assets => {
                self.picked = self.focus.map(|pos| Picked {
                    pos,
                    writes: self.inspector.history(pos),
                    scrolled: 0,
                });
            }
            Action::Unpick => self.picked = None,
            Action::Pick | Action::Scrub | Action::Reply(_) => {}
        }
    }

    /// The pixel of the frozen frame that shows at `pos`.
    fn to_frame(&self, pos: Pos) -> Option<Pos> {
        let (shown, frame) = (self.frame_rect, self.inspector.frame().rect());
        let offset = pos - shown.corner();
        shown.contains(pos).then(|| {
            Pos::new(
                offset.x * frame.width() / shown.width(),
                offset.y * frame.height() / shown.height(),
            )
        })
    }

    /// Where a rectangle of the frozen frame shows.
    fn to_screen(&self, rect: Rect) -> Rect {
        let (shown, frame) = (self.frame_rect, self.inspector.frame().rect());
        let across = |x: i32| x * shown.width() / frame.width().max(1);
        let down = |y: i32| y * shown.height() / frame.height().max(1);
        let (left, top) = (across(rect.left()), down(rect.top()));
        Rect::new(
            left,
            top,
            (across(rect.right()) - left).max(1),
            (down(rect.bottom()) - top).max(1),
        )
        .moved(shown.corner())
    }

    /// Draws over the whole window, and says whether it wants another frame soon.
    pub fn draw(&mut self, list: &mut DrawList, scale: i32, pointer: Option<Pos>) -> bool {
        let mut controls = std::mem::take(&mut self.controls);
        controls.begin(pointer);
        let window = list.window();
        self.draw_screen(&mut Ui::new(list, scale, &mut controls, BINDINGS), window);
        self.controls = controls;
        self.controls.is_animating()
    }
}
