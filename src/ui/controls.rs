//! What the widgets remember between frames: where they were, and which form or dialog is open.
//! This turns the mouse and the keys into their actions.

use super::form::Form;
use super::input::{Gesture, Key, MouseButton, Pointer};
use super::scroll_list::Scroll;
use super::theme;
use crate::gfx::{Color, Pos, Rect};

/// Tells one of a scene's dialogs from its others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialog(pub &'static str);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role<A> {
    /// Only keeps the mouse from what lies below.
    Cover,
    Button(A),
    /// Its track ends so far inside its rectangle, which leaves room for the knob.
    Slider {
        action: A,
        margin: i32,
    },
    /// Of the list with this name.
    ScrollBar(&'static str),
    /// As Esc.
    Dismiss,
    /// As Enter in a form.
    Submit,
}

#[derive(Clone, Copy, PartialEq)]
struct Spot<A> {
    rect: Rect,
    role: Role<A>,
}

/// What the mouse is doing to a widget.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    None,
    Hover,
    Pressed,
}

impl Touch {
    pub fn is_on(self) -> bool {
        self != Self::None
    }

    /// How a widget's colour answers the mouse.
    pub fn tint(self, color: Color) -> Color {
        match self {
            Self::None => color,
            Self::Hover => theme::TEXT.faded(30).over(color),
            Self::Pressed => theme::WELL.faded(110).over(color),
        }
    }
}

/// What became of a gesture or a key.
pub(crate) enum Hit<A> {
    /// It is for whatever lies below the widgets.
    Missed,
    Absorbed,
    Clicked(A),
    /// A slider was set, from 0 at its left end to 1 at its right.
    Slid(A, f64),
    /// The form or dialog is to close.
    Dismissed,
    /// The form is to be read.
    Submitted,
    /// The form wants the clipboard's text.
    Paste,
}

/// Where the keyboard has got to in the open dialog.
#[derive(Default)]
pub(super) struct Browsing {
    /// Counts the dialog's buttons and lines. `None` until an arrow key is used.
    cursor: Option<usize>,
    /// Where the cursor starts.
    pub chosen: usize,
}

pub(crate) struct Controls<A> {
    pub form: Option<Form>,
    dialog: Option<Dialog>,
    pub(super) browsing: Browsing,
    spots: Vec<Spot<A>>,
    /// The first of `spots` that belongs to a dialog, once one has been drawn.
    dialog_start: Option<usize>,
    /// The lists of this frame, and those of the frame before.
    scrolls: Vec<Scroll>,
    earlier_scrolls: Vec<Scroll>,
    held: Option<Spot<A>>,
    pointer: Option<Pos>,
    /// Where the field with the caret was drawn.
    pub(super) focus_rect: Rect,
    pub(super) is_animating: bool,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self {
            form: None,
            dialog: None,
            browsing: Browsing::default(),
            spots: Vec::new(),
            dialog_start: None,
            scrolls: Vec::new(),
            earlier_scrolls: Vec::new(),
            held: None,
            pointer: None,
            focus_rect: Rect::default(),
            is_animating: false,
        }
    }
}

impl<A: Copy + PartialEq> Controls<A> {
    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    pub fn set_dialog(&mut self, dialog: Option<Dialog>) {
        if dialog != self.dialog {
            self.dialog = dialog;
            self.browsing = Browsing::default();
            self.reset_scroll();
        }
    }

    /// Closes the form and the dialog.
    pub fn dismiss(&mut self) {
        self.form = None;
        self.set_dialog(None);
    }

    /// `pointer`, unless a widget is in its way.
    pub fn uncovered(&self, pointer: Option<Pos>) -> Option<Pos> {
        let lasting = &self.spots[..self.dialog_start.unwrap_or(self.spots.len())];
        let is_free = |&pos: &Pos| !lasting.iter().any(|spot| spot.rect.contains(pos));
        pointer.filter(|pos| self.dialog.is_none() && is_free(pos))
    }

    /// Starts a frame.
    pub fn begin(&mut self, pointer: Option<Pos>) {
        self.pointer = pointer;
        self.spots.clear();
        std::mem::swap(&mut self.scrolls, &mut self.earlier_scrolls);
        self.scrolls.clear();
        self.dialog_start = None;
        self.is_animating = false;
    }

    /// Whether a widget has asked for another frame.
    pub fn is_animating(&self) -> bool {
        self.is_animating
    }

    pub(super) fn begin_dialog(&mut self) {
        self.dialog_start = Some(self.spots.len());
    }

    /// What the keyboard can reach in the dialog.
    pub(super) fn dialog_actions(&self) -> impl Iterator<Item = A> {
        let spots = &self.spots[self.dialog_start.unwrap_or(self.spots.len())..];
        spots.iter().filter_map(|spot| match spot.role {
            Role::Button(action) => Some(action),
            _ => None,
        })
    }

    /// Notes a widget. Only a dialog is ever drawn over widgets, and it is known to be open before
    /// the frame starts. So each widget can tell at once whether the mouse is on it.
    pub(super) fn add(&mut self, rect: Rect, role: Role<A>) -> Touch {
        let spot = Spot { rect, role };
        let has_cursor = matches!(role, Role::Button(_))
            && self.dialog_start.is_some()
            && self.browsing.cursor.is_some_and(|cursor| cursor == self.dialog_actions().count());
        self.spots.push(spot);
        let is_reachable = self.dialog.is_none() || self.dialog_start.is_some();
        let is_under = is_reachable && self.pointer.is_some_and(|pos| rect.contains(pos));
        match self.held {
            Some(held) if held == spot && is_under => Touch::Pressed,
            None if is_under || has_cursor => Touch::Hover,
            _ => Touch::None,
        }
    }

    /// A button acts when it is released where it was pressed, so that a slip can be taken back.
    pub fn hit(&mut self, Pointer { gesture, pos, .. }: Pointer) -> Hit<A> {
        let under = self.spots.iter().rev().find(|spot| spot.rect.contains(pos)).copied();
        let held = match gesture {
            Gesture::Press(MouseButton::Left) => {
                self.held = under;
                under
            }
            Gesture::Release(MouseButton::Left) => self.held.take(),
            Gesture::Move => self.held,
            _ => None,
        };
        match (held, gesture) {
            (
                Some(Spot { rect, role: Role::Slider { action, margin } }),
                Gesture::Press(_) | Gesture::Move,
            ) => {
                let track = rect.padded(margin, 0);
                let part = f64::from(pos.x - track.left()) / f64::from((track.width() - 1).max(1));
                Hit::Slid(action, part.clamp(0.0, 1.0))
            }
            (Some(Spot { role: Role::ScrollBar(name), .. }), _) => {
                match (self.scrolls.iter_mut().find(|scroll| scroll.name == name), gesture) {
                    (Some(scroll), Gesture::Press(_)) => scroll.press_bar(pos.y),
                    (Some(scroll), Gesture::Move) => scroll.drag_bar(pos.y),
                    _ => {}
                }
                Hit::Absorbed
            }
            (Some(Spot { rect, role }), Gesture::Release(_)) if rect.contains(pos) => match role {
                Role::Button(action) => Hit::Clicked(action),
                Role::Dismiss => Hit::Dismissed,
                Role::Submit => Hit::Submitted,
                Role::Cover | Role::Slider { .. } | Role::ScrollBar(_) => Hit::Missed,
            },
            (_, Gesture::Wheel(notches)) => self.turn_wheel(notches, pos),
            (_, Gesture::Sideways(_)) if self.dialog.is_some() => Hit::Absorbed,
            (_, Gesture::Press(_)) if under.is_some() => Hit::Absorbed,
            (_, Gesture::Press(_)) if self.form.is_some() => Hit::Dismissed,
            // A drag that began below must hear of its moves and its end, wherever they happen.
            _ => Hit::Missed,
        }
    }

    /// A form takes every key, so that typing fires no hotkey. A dialog takes those that browse it.
    pub fn key(&mut self, key: Key) -> Hit<A> {
        match (&mut self.form, key) {
            (None, _) if self.dialog.is_none() => return Hit::Missed,
            (_, Key::Escape) => return Hit::Dismissed,
            (Some(_), Key::Enter) => return Hit::Submitted,
            (Some(_), Key::Ctrl('v') | Key::CtrlShift('v')) => return Hit::Paste,
            (Some(form), _) => form.edit(key),
            (None, Key::Enter) => {
                let cursor = self.browsing.cursor.unwrap_or(self.browsing.chosen);
                return self.dialog_actions().nth(cursor).map_or(Hit::Absorbed, Hit::Clicked);
            }
            (None, Key::Up | Key::Left | Key::BackTab) => self.move_cursor(-1),
            (None, Key::Down | Key::Right | Key::Tab) => self.move_cursor(1),
            (None, Key::PageUp | Key::PageDown) => {
                if let Some(scroll) = self.dialog_scroll() {
                    scroll.move_by(scroll.page as isize * if key == Key::PageUp { -1 } else { 1 });
                }
            }
            (None, _) => return Hit::Missed,
        }
        Hit::Absorbed
    }

    fn move_cursor(&mut self, step: isize) {
        let cursor = self.browsing.cursor.unwrap_or(self.browsing.chosen);
        let count = self.dialog_actions().count();
        match cursor.checked_add_signed(step).filter(|&next| next < count) {
            Some(next) => self.browsing.cursor = Some(next),
            None => {
                self.browsing.cursor = Some(cursor);
                self.dialog_scroll().map(|scroll| scroll.move_by(step));
            }
        }
    }

    /// The wheel moves the list that it is over, or an open dialog's list from anywhere.
    fn turn_wheel(&mut self, notches: i32, pos: Pos) -> Hit<A> {
        let has_dialog = self.dialog.is_some();
        let is_meant = |scroll: &Scroll| {
            if has_dialog { scroll.is_in_dialog } else { scroll.rect.contains(pos) }
        };
        match self.scrolls.iter_mut().find(|scroll| is_meant(scroll)) {
            Some(scroll) => scroll.turn_wheel(notches),
            None if !has_dialog => return Hit::Missed,
            None => {}
        }
        Hit::Absorbed
    }

    /// Scrolls every list down by so many times its height, or up if that is negative.
    pub fn scroll_pages(&mut self, pages: isize) {
        for scroll in &mut self.scrolls {
            scroll.move_by(pages * scroll.page as isize);
        }
    }

    fn dialog_scroll(&mut self) -> Option<&mut Scroll> {
        self.scrolls.iter_mut().find(|scroll| scroll.is_in_dialog)
    }

    /// Takes the dialog's list back to its first line, as when it has new contents.
    pub fn reset_scroll(&mut self) {
        self.scrolls.retain(|scroll| !scroll.is_in_dialog);
    }

    /// How the list of this name stood in the frame before.
    pub(super) fn earlier_scroll(&self, name: &'static str) -> Scroll {
        let earlier = self.earlier_scrolls.iter().find(|scroll| scroll.name == name);
        let mut scroll = earlier.copied().unwrap_or_default();
        (scroll.name, scroll.is_in_dialog) = (name, self.dialog_start.is_some());
        scroll
    }

    pub(super) fn add_scroll(&mut self, scroll: Scroll) {
        self.scrolls.push(scroll);
    }
}
