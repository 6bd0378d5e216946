//! The scrolling list, with its scroll bar.

use super::frame::Ui;
use super::input::{Gesture, Pointer};
use super::spots::Role;
use super::theme;
use crate::gfx::{Pos, Rect};

/// What [`Ui::scroll_list`] shows: lines of one height, as many as fit.
#[derive(Clone, Copy, Debug)]
pub struct ScrollList {
    name: &'static str,
    count: usize,
    line_height: i32,
    showing: Option<usize>,
}

impl ScrollList {
    /// `count` lines of `line_height` window pixels each. How far the list is scrolled is kept
    /// under `name`, until a frame is drawn without the list.
    pub fn new(name: &'static str, count: usize, line_height: i32) -> Self {
        Self { name, count, line_height: line_height.max(1), showing: None }
    }

    /// Scrolls `line` into sight whenever it differs from the last frame's. In between, the user
    /// can scroll away from it.
    pub fn showing(self, line: Option<usize>) -> Self {
        Self { showing: line, ..self }
    }
}

/// Where a list was drawn, and how far it is scrolled.
#[derive(Clone, Copy, Default)]
pub(super) struct Scroll {
    pub name: &'static str,
    pub rect: Rect,
    /// Whether it is in a dialog or a keyboard group.
    pub takes_keys: bool,
    /// The line that was last scrolled into sight.
    showing: Option<usize>,
    /// How many lines fit in `rect`.
    pub page: usize,
    count: usize,
    first: usize,
    thumb_height: i32,
    /// How far below the top of the thumb the mouse is holding it.
    grip: i32,
}

impl Scroll {
    /// The furthest that `first` can go.
    pub fn last_first(&self) -> usize {
        self.count.saturating_sub(self.page)
    }

    /// Scrolls down by `lines`, or up if that is negative, and says whether the list moved.
    pub fn move_by(&mut self, lines: isize) -> bool {
        let before = self.first;
        self.first = before.saturating_add_signed(lines).min(self.last_first());
        self.first != before
    }

    /// A notch moves three lines, or fewer where that would be most of what is in sight.
    pub fn turn_wheel(&mut self, notches: i32) {
        self.move_by(-(notches as isize) * (self.page as isize / 3).clamp(1, 3));
    }

    /// How far the thumb can move.
    fn travel(&self) -> i32 {
        self.rect.height() - self.thumb_height
    }

    fn thumb_top(&self) -> i32 {
        let part = self.first as f64 / self.last_first().max(1) as f64;
        self.rect.top() + (part * f64::from(self.travel())).round() as i32
    }

    /// A press on the thumb takes hold of it. A press beside it first brings the thumb there.
    pub fn drag_bar(&mut self, Pointer { gesture, pos: Pos { y, .. }, .. }: Pointer) {
        if gesture != Gesture::Move {
            self.grip = y - self.thumb_top();
            if (0..self.thumb_height).contains(&self.grip) {
                return;
            }
            self.grip = self.thumb_height / 2;
        }
        let part = f64::from(y - self.grip - self.rect.top()) / f64::from(self.travel().max(1));
        self.first = (part.clamp(0.0, 1.0) * self.last_first() as f64).round() as usize;
    }
}

impl<A: Copy + PartialEq> Ui<'_, A> {
    /// Lays out `list` in `room`, and has `draw` draw each line that is in sight. The wheel and
    /// the scroll bar move it. In a dialog, so do the arrows, Page Up and Page Down.
    pub fn scroll_list(
        &mut self,
        mut room: Rect,
        list: ScrollList,
        mut draw: impl FnMut(&mut Self, usize, Rect),
    ) {
        let ScrollList { name, count, line_height, showing } = list;
        let page = (room.height() / line_height).max(1) as usize;
        let earlier = self.controls.earlier_lists.iter().find(|list| list.name == name);
        let takes_keys = self.controls.spots.is_in_group;
        let earlier = earlier.copied().unwrap_or_default();
        let mut scroll = Scroll { name, rect: room, takes_keys, page, count, ..earlier };
        if showing != scroll.showing
            && let Some(line) = showing
        {
            scroll.first = scroll.first.clamp(line.saturating_sub(page - 1), line);
        }
        scroll.showing = showing;
        scroll.first = scroll.first.min(scroll.last_first());
        if count > page {
            let share = (room.height() as usize * page / count) as i32;
            scroll.thumb_height = share.max(self.px(2 * theme::PAD)).min(room.height());
            self.scroll_bar(room.cut_right(self.px(theme::PAD + 2)), &scroll);
        }
        self.controls.lists.push(scroll);
        for index in (scroll.first..count).take(page) {
            draw(self, index, room.cut_top(line_height));
        }
    }

    /// The same for a dialog's only list, which needs no name.
    pub fn scrolled(
        &mut self,
        room: Rect,
        count: usize,
        line_height: i32,
        draw: impl FnMut(&mut Self, usize, Rect),
    ) {
        self.scroll_list(room, ScrollList::new("", count, line_height), draw);
    }

    /// The bar is drawn thinner than the strip that the mouse can take it by.
    fn scroll_bar(&mut self, mut strip: Rect, scroll: &Scroll) {
        let is_touched = self.controls.add(strip, Role::ScrollBar(scroll.name)).is_on();
        let track = strip.cut_right(self.px(if is_touched { 6 } else { 4 }));
        let thumb = Rect::new(track.left(), scroll.thumb_top(), track.width(), scroll.thumb_height);
        self.list.rounded(track, track.width(), theme::LINE);
        self.list.rounded(thumb, track.width(), if is_touched { theme::TEXT } else { theme::DIM });
    }

    /// The background of one line of a list. A click on it does `action`.
    pub fn list_line(&mut self, rect: Rect, is_chosen: bool, action: A) {
        let touch = self.focusable(rect, Role::Button(action));
        if is_chosen {
            self.controls.spots.prefer_last();
        }
        if is_chosen || touch.is_on() {
            let face =
                if is_chosen { theme::INFO.faded(56).over(theme::PANEL) } else { theme::PANEL };
            self.list.rounded(rect, self.px(theme::RADIUS - 1), touch.tint(face));
        }
    }
}
