//! What the widgets remember between frames: where they were, and which form or dialog is open.
//! This turns the mouse and the keys into their actions.

use super::form::{DrawnField, Form};
use super::input::{Gesture, Key, MouseButton, Pointer};
use super::scroll_list::Scroll;
use super::spots::{Role, Spot, Spots};
use super::theme;
use crate::gfx::{Color, Pos, Rect};

/// Tells one of a scene's dialogs from its others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialog(pub &'static str);

/// What the mouse is doing to a widget.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Touch {
    #[default]
    None,
    Hover,
    Pressed,
}

impl Touch {
    pub fn is_on(self) -> bool {
        self != Self::None
    }

    /// A widget's colour, lighter under the mouse and darker while pressed.
    pub fn tint(self, color: Color) -> Color {
        match self {
            Self::None => color,
            Self::Hover => theme::TEXT.faded(30).over(color),
            Self::Pressed => theme::WELL.faded(110).over(color),
        }
    }
}

/// What the widgets made of a gesture or a key.
pub(crate) enum Hit<A> {
    /// The event is for whatever lies below the widgets.
    Missed,
    /// A widget took the event, and nothing more is to be done.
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
    /// The form has this text for the clipboard.
    Copy(String),
}

pub(crate) struct Controls<A> {
    pub form: Option<Form>,
    dialog: Option<Dialog>,
    pub(super) spots: Spots<A>,
    /// The lists of this frame, and those of the frame before.
    pub(super) lists: Vec<Scroll>,
    pub(super) earlier_lists: Vec<Scroll>,
    /// The widget on which the left button went down, until that comes up.
    held: Option<Spot<A>>,
    /// A press on a field, which waits for the field's action to open the form.
    opening_press: Option<(DrawnField, Pointer)>,
    pointer: Option<Pos>,
    /// Where the field with the caret was drawn.
    pub(super) caret_rect: Rect,
    /// Whether a widget has asked for another frame.
    pub is_animating: bool,
}

impl<A> Default for Controls<A> {
    fn default() -> Self {
        Self {
            form: None,
            dialog: None,
            spots: Spots::default(),
            lists: Vec::new(),
            earlier_lists: Vec::new(),
            held: None,
            opening_press: None,
            pointer: None,
            caret_rect: Rect::default(),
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
            self.reset_focus();
            self.reset_scroll();
        }
    }

    /// Closes the form and the dialog.
    pub fn dismiss(&mut self) {
        self.form = None;
        self.set_dialog(None);
    }

    /// Takes the dialog's list back to its first line, as when it has new contents.
    pub fn reset_scroll(&mut self) {
        self.lists.retain(|list| !list.takes_keys);
    }

    /// Scrolls the list that takes the keys, or else any list. A positive count goes down.
    pub fn scroll_pages(&mut self, pages: isize) {
        if let Some(list) = self.lists.iter_mut().max_by_key(|list| list.takes_keys) {
            list.move_by(pages * list.page as isize);
        }
    }

    /// Takes the focus ring away. If a form is open, the keys go to its field again.
    pub fn reset_focus(&mut self) {
        self.spots.focus = None;
    }

    /// Whether a button or a line of a list has the focus ring.
    pub fn has_focus_ring(&self) -> bool {
        self.spots.focus.is_some()
    }

    /// `pointer`, unless a widget is in its way.
    pub fn uncovered(&self, pointer: Option<Pos>) -> Option<Pos> {
        if self.dialog.is_some() { None } else { pointer.filter(|&pos| !self.spots.covers(pos)) }
    }

    /// Starts a frame.
    pub fn begin(&mut self, pointer: Option<Pos>) {
        self.finish_opening_press();
        self.pointer = pointer;
        self.spots.begin_frame();
        std::mem::swap(&mut self.lists, &mut self.earlier_lists);
        self.lists.clear();
        self.is_animating = false;
    }

    /// Notes a widget. Only a dialog is ever drawn over widgets, and it is known to be open before
    /// the frame starts. So each widget can tell at once whether the mouse is on it.
    pub(super) fn add(&mut self, rect: Rect, role: Role<A>) -> Touch {
        let spot = Spot { rect, role };
        self.spots.all.push(spot);
        let is_reachable = self.dialog.is_none() || self.spots.dialog_start.is_some();
        let is_under = is_reachable && self.pointer.is_some_and(|pos| rect.contains(pos));
        match self.held {
            Some(held) if held == spot && is_under => Touch::Pressed,
            None if is_under => Touch::Hover,
            _ => Touch::None,
        }
    }

    /// Answers the mouse.
    pub fn hit(&mut self, pointer: Pointer) -> Hit<A> {
        self.finish_opening_press();
        let Pointer { gesture, pos, .. } = pointer;
        match gesture {
            Gesture::Press(button) => self.press(button, pointer),
            Gesture::Move => self.drag(pointer),
            Gesture::Release(MouseButton::Left) => self.release(pos),
            Gesture::Wheel(_) | Gesture::Sideways(_) => {
                let is_meant = |list: &&mut Scroll| match self.dialog {
                    Some(_) => list.takes_keys,
                    None => list.rect.contains(pos),
                };
                match (self.lists.iter_mut().find(is_meant), gesture) {
                    (Some(list), Gesture::Wheel(notches)) => list.turn_wheel(notches),
                    _ if self.dialog.is_none() => return Hit::Missed,
                    _ => {}
                }
                Hit::Absorbed
            }
            // A drag that began below the widgets must hear of its end, wherever that happens.
            Gesture::Release(_) => Hit::Missed,
        }
    }

    fn press(&mut self, button: MouseButton, pointer: Pointer) -> Hit<A> {
        let under = self.spots.under(pointer.pos);
        if button == MouseButton::Left {
            self.held = under;
            self.reset_focus();
            match (under.map(|spot| spot.role), &mut self.form) {
                (Some(Role::Field(_, drawn)), Some(form)) => form.point(drawn, pointer),
                (Some(Role::Field(action, drawn)), None) => {
                    self.opening_press = Some((drawn, pointer));
                    return Hit::Clicked(action);
                }
                (Some(Role::Slider { .. } | Role::ScrollBar(_)), _) => return self.drag(pointer),
                _ => {}
            }
        }
        match under.map(|spot| spot.role) {
            Some(Role::Field(..)) => Hit::Absorbed,
            _ if self.is_submitted_by_leaving() => Hit::Submitted,
            Some(_) => {
                // A click on a button goes ahead without what was refused.
                if self.was_refused_on_leaving() {
                    self.form = None;
                }
                Hit::Absorbed
            }
            None if self.form.is_some() => Hit::Dismissed,
            None => Hit::Missed,
        }
    }

    fn finish_opening_press(&mut self) {
        // A field that showed other words, such as "35% alive" for "35%", stays wholly selected.
        if let (Some((drawn, pointer)), Some(form)) = (self.opening_press.take(), &mut self.form)
            && form.text(drawn.index).len() == drawn.length
        {
            form.point(drawn, pointer);
        }
    }

    /// The form, unless it waits to be submitted, as it does in a dialog or beside a submit button.
    fn form_applied_on_leaving(&self) -> Option<&Form> {
        let has_submit_button = self.spots.all.iter().any(|spot| spot.role == Role::Submit);
        if self.dialog.is_some() || has_submit_button { None } else { self.form.as_ref() }
    }

    fn was_refused_on_leaving(&self) -> bool {
        self.form_applied_on_leaving().is_some_and(|form| form.error.is_some())
    }

    /// Whether the form holds changes that a click elsewhere should apply.
    pub fn is_submitted_by_leaving(&self) -> bool {
        self.form_applied_on_leaving().is_some_and(|form| form.is_edited() && form.error.is_none())
    }

    fn drag(&mut self, pointer: Pointer) -> Hit<A> {
        let Some(Spot { rect, role }) = self.held else { return Hit::Missed };
        match role {
            Role::Slider { action, margin } => {
                let track = rect.padded(margin, 0);
                let length = f64::from((track.width() - 1).max(1));
                let part = f64::from(pointer.pos.x - track.left()) / length;
                return Hit::Slid(action, part.clamp(0.0, 1.0));
            }
            Role::ScrollBar(name) => {
                let lists = self.lists.iter_mut().filter(|list| list.name == name);
                lists.for_each(|list| list.drag_bar(pointer));
            }
            Role::Field(..) => {
                // The field's text may have scrolled since the press.
                let now = self.spots.under(rect.center()).map(|spot| spot.role);
                if let (Some(Role::Field(_, drawn)), Some(form)) = (now, &mut self.form) {
                    form.point(drawn, pointer);
                }
            }
            _ => return Hit::Missed,
        }
        Hit::Absorbed
    }

    /// A button acts when it is released where it was pressed, so that a slip can be taken back.
    fn release(&mut self, pos: Pos) -> Hit<A> {
        // The press has submitted the form, and the user should first see why that was refused.
        let was_refused = self.was_refused_on_leaving();
        match self.held.take() {
            Some(Spot { role: Role::Field(..), .. }) => Hit::Absorbed,
            Some(Spot { rect, role }) if rect.contains(pos) && !was_refused => activate(role),
            _ => Hit::Missed,
        }
    }

    /// A form takes every key, so that typing fires no shortcut. A dialog or a keyboard group takes
    /// the keys that move the focus or press a button.
    pub fn key(&mut self, key: Key) -> Hit<A> {
        self.finish_opening_press();
        if key == Key::Escape && (self.form.is_some() || self.dialog.is_some()) {
            return Hit::Dismissed;
        }
        let is_for_field = match key {
            Key::Tab | Key::BackTab | Key::Up | Key::Down => self.dialog.is_none(),
            _ => !self.has_focus_ring(),
        };
        if self.form.is_none() || !is_for_field {
            match self.focus_key(key) {
                Hit::Missed => {}
                hit => return hit,
            }
        }
        let Some(form) = &mut self.form else { return Hit::Missed };
        self.spots.focus = None;
        match key {
            Key::Enter => Hit::Submitted,
            Key::Ctrl('v') | Key::CtrlShift('v') => Hit::Paste,
            _ => form.key(key).map_or(Hit::Absorbed, Hit::Copy),
        }
    }

    /// The stop that the keys start from. In a dialog there is one even before a ring is shown.
    fn current_stop(&self) -> Option<usize> {
        let Spots { stops, focus, preferred, .. } = &self.spots;
        let stop = match (focus, &self.form) {
            (Some(focus), _) => Some(*focus),
            (None, _) if self.dialog.is_none() => None,
            (None, Some(form)) => stops.iter().position(
                |spot| matches!(spot.role, Role::Field(_, drawn) if drawn.index == form.focus),
            ),
            (None, None) => *preferred,
        };
        stop.filter(|&stop| stop < stops.len())
    }

    fn focus_key(&mut self, key: Key) -> Hit<A> {
        let (current, stops) = (self.current_stop(), &self.spots.stops);
        let first = stops.iter().position(|spot| spot.role != Role::Dismiss);
        let scrolling = self.lists.iter().position(|it| it.takes_keys && it.last_first() > 0);
        let list = scrolling.map(|index| self.lists[index].rect).unwrap_or_default();
        let next = match (key, key.direction(), current) {
            _ if stops.is_empty() => return Hit::Missed,
            (Key::Char(' '), ..) if !self.has_focus_ring() => return Hit::Missed,
            (Key::Enter | Key::Char(' '), _, Some(stop)) => return activate(stops[stop].role),
            (Key::Enter, ..) if self.dialog.is_some() => {
                return first.map_or(Hit::Absorbed, |stop| activate(stops[stop].role));
            }
            (Key::PageUp | Key::PageDown, ..) if self.dialog.is_some() => {
                self.scroll_pages(if key == Key::PageDown { 1 } else { -1 });
                return Hit::Absorbed;
            }
            (Key::Tab | Key::BackTab, _, Some(stop)) => {
                self.spots.next_in_order(stop, key == Key::Tab, list)
            }
            (_, Some(direction), Some(stop)) => self.spots.next_towards(stop, direction),
            (Key::Tab | Key::BackTab, ..) | (_, Some(_), _) => {
                self.spots.preferred.or(first).or(Some(0))
            }
            _ => return Hit::Missed,
        };

        // Up and Down scroll a list to its end before they leave it. A list of plain text has no
        // stops, so they scroll it from anywhere.
        let is_in_list = |spot: &Spot<A>| list.contains(spot.rect.center());
        let is_listed = |stop: Option<usize>| stop.is_some_and(|stop| is_in_list(&stops[stop]));
        let is_plain_text = self.form.is_none() && !stops.iter().any(is_in_list);
        let scrolls = is_plain_text || (is_listed(current) && !is_listed(next));
        let lines = key.direction().map_or(0, |direction| direction.y as isize);
        let has_scrolled = scrolls && scrolling.is_some_and(|at| self.lists[at].move_by(lines));
        self.move_focus(if has_scrolled { current } else { next.or(current) })
    }

    /// A field takes the caret, and any other widget the ring.
    fn move_focus(&mut self, stop: Option<usize>) -> Hit<A> {
        self.spots.focus = stop;
        if let Some(Role::Field(action, drawn)) = stop.map(|stop| self.spots.stops[stop].role) {
            self.spots.focus = None;
            match &mut self.form {
                Some(form) => form.move_to(drawn.index),
                None => return Hit::Clicked(action),
            }
        }
        Hit::Absorbed
    }
}

/// What a click or Enter on a widget does.
fn activate<A>(role: Role<A>) -> Hit<A> {
    match role {
        Role::Button(action) | Role::Field(action, _) => Hit::Clicked(action),
        Role::Dismiss => Hit::Dismissed,
        Role::Submit => Hit::Submitted,
        Role::Cover | Role::Slider { .. } | Role::ScrollBar(_) => Hit::Missed,
    }
}
