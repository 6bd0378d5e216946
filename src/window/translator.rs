//! Turns what any system reports into the application's events.

use std::time::{Duration, Instant};

use super::keyboard::{KeyPress, Keyboard, Position};
use crate::ui::input::{Event, Gesture, Key, Pointer, Stroke};

/// A click that follows the focus this closely is the one that brought it. A window manager sends
/// the two together, in either order.
const ACTIVATING_CLICK: Duration = Duration::from_millis(100);

/// What a system reports. A key is named only when its turn comes, because the event before it may
/// open a text field.
pub enum RawEvent {
    KeyDown(KeyPress),
    KeyUp(Position),
    /// A character that no key press accounts for, as from an input method.
    #[cfg_attr(x11, allow(dead_code, reason = "on X11 all text comes from keys"))]
    Text(char),
    /// Another program has the keyboard for a moment, as while a window manager's shortcut is held.
    #[cfg_attr(not(x11), allow(dead_code, reason = "only X11 has grabs"))]
    KeyboardGrabbed,
    FocusGained,
    /// An event that is the same for the application.
    Plain(Event),
}

impl From<Event> for RawEvent {
    fn from(event: Event) -> Self {
        Self::Plain(event)
    }
}

#[derive(Default)]
enum Focus {
    #[default]
    Held,
    Lost,
    Regained(Instant),
}

#[derive(Default)]
pub struct Translator {
    keyboard: Keyboard,
    focus: Focus,
}

impl Translator {
    /// `is_typing` says whether a text field is open.
    pub fn translate(&mut self, event: RawEvent, is_typing: bool, now: Instant) -> Vec<Event> {
        match event {
            RawEvent::KeyDown(press) => self.keyboard.press(press, is_typing),
            RawEvent::KeyUp(position) => Vec::from_iter(self.keyboard.release(position)),
            RawEvent::Text(character) => {
                let key = Key::Char(character);
                vec![Event::Key(Stroke { key, is_repeat: false }), Event::KeyUp(key)]
            }
            RawEvent::KeyboardGrabbed => self.keyboard.release_all(),
            RawEvent::FocusGained => {
                if matches!(self.focus, Focus::Lost) {
                    self.focus = Focus::Regained(now);
                }
                Vec::new()
            }
            RawEvent::Plain(Event::FocusLost) => {
                self.focus = Focus::Lost;
                [self.keyboard.release_all(), vec![Event::FocusLost]].concat()
            }
            RawEvent::Plain(Event::Pointer(press @ Pointer { gesture: Gesture::Press(_), .. })) => {
                let is_activating = match std::mem::take(&mut self.focus) {
                    Focus::Held => false,
                    Focus::Lost => true,
                    Focus::Regained(time) => now - time < ACTIVATING_CLICK,
                };
                vec![Event::Pointer(Pointer { is_activating, ..press })]
            }
            RawEvent::Plain(event) => vec![event],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Pos;
    use crate::ui::input::MouseButton;

    /// For each click of a story, whether it is marked. Each word is an event, or a second's wait.
    fn activating(story: &str) -> Vec<bool> {
        let (mut translator, mut now) = (Translator::default(), Instant::now());
        let press = Pointer::new(Gesture::Press(MouseButton::Left), Pos::default());
        let mut events = Vec::new();
        for word in story.split(' ') {
            let event = match word {
                "lose" => Event::FocusLost.into(),
                "gain" => RawEvent::FocusGained,
                "click" => Event::Pointer(press).into(),
                _ => {
                    now += Duration::from_secs(1);
                    continue;
                }
            };
            events.extend(translator.translate(event, false, now));
        }
        let mark = |event| match event {
            Event::Pointer(pointer) => Some(pointer.is_activating),
            _ => None,
        };
        events.into_iter().filter_map(mark).collect()
    }

    #[test]
    fn only_the_click_that_brings_the_focus_back_is_marked() {
        assert_eq!(activating("gain click"), [false]);
        assert_eq!(activating("lose wait gain click click"), [true, false]);
        assert_eq!(activating("lose wait click gain click"), [true, false]);
        assert_eq!(activating("lose gain wait click"), [false]);
    }
}
