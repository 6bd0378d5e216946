//! Turns the numbers in AppKit's events into ours. Nothing here needs AppKit.

use crate::gfx::Pos;
use crate::ui::input::{Key, MouseButton};
use crate::window::keyboard::{KeyPress, Layout, Modifiers, Position, Symbol};
use crate::window::translator::RawEvent;
use crate::window::wheel::NOTCH;

/// What an American keyboard has under each of the first key codes. A gap is some other key.
const AMERICAN_KEYS: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";

/// How far fingers travel on a touchpad for one notch.
const POINTS_PER_NOTCH: f64 = 30.0;

pub fn position(key_code: u16) -> Position {
    let american = AMERICAN_KEYS.chars().nth(key_code.into());
    american.and_then(Position::of).unwrap_or(Position(0x100 + u32::from(key_code)))
}

/// From `NSEventModifierFlags`. Ctrl does as Cmd does, for those who are used to a PC.
pub fn modifiers(flags: usize) -> Modifiers {
    let [shift, control, option, command] = [17, 18, 19, 20].map(|bit| flags >> bit & 1 != 0);
    Modifiers { ctrl: control || command, shift, alt_gr: option, desktop: false }
}

/// `typed` is empty for a dead key. For the key after it, it is the letter with its accent, or the
/// accent and then a letter that cannot take it.
pub fn press(key_code: u16, typed: &str, modifiers: Modifiers) -> Vec<RawEvent> {
    let mut characters = typed.chars();
    let symbol = characters.next_back().map_or(Symbol::Other, symbol_of);
    // The layout is not known. Assuming `ShiftedDigits` changes nothing where digits need no Shift.
    let layout = Layout::ShiftedDigits;
    let press = KeyPress { position: position(key_code), symbol, modifiers, layout };
    characters.map(RawEvent::Text).chain([RawEvent::KeyDown(press)]).collect()
}

/// AppKit gives keys that type nothing a control code, or a code for private use.
fn symbol_of(typed: char) -> Symbol {
    Symbol::Named(match u32::from(typed) {
        0x0D | 0x03 => Key::Enter,
        0x09 | 0x19 => Key::Tab,
        0x1B => Key::Escape,
        0x7F => Key::Backspace,
        0xF700 => Key::Up,
        0xF701 => Key::Down,
        0xF702 => Key::Left,
        0xF703 => Key::Right,
        code @ 0xF704..=0xF70F => Key::F((code - 0xF703) as u8),
        0xF727 => return Symbol::Insert,
        0xF728 => Key::Delete,
        0xF729 => Key::Home,
        0xF72B => Key::End,
        0xF72C => Key::PageUp,
        0xF72D => Key::PageDown,
        _ => return Symbol::of(typed),
    })
}

pub fn button(number: isize) -> Option<MouseButton> {
    let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
    buttons.get(usize::try_from(number).ok()?).copied()
}

/// AppKit measures up from the bottom of the view.
pub fn pos(x: f64, y: f64, view_height: i32) -> Pos {
    Pos::new(x.floor() as i32, (f64::from(view_height) - y).floor() as i32)
}

/// A touchpad's distance is in points. A wheel's is in lines, and only 0.1 for one slow notch.
pub fn wheel_parts(distance: f64, is_touchpad: bool) -> i32 {
    if is_touchpad {
        (distance * f64::from(NOTCH) / POINTS_PER_NOTCH).round() as i32
    } else if distance == 0.0 {
        0
    } else {
        distance.signum() as i32 * NOTCH
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::*;
    use crate::ui::input::{Event, Gesture, Stroke};
    use crate::window::translator::Translator;
    use crate::window::wheel::Wheel;

    const SHIFT: usize = 1 << 17;
    const CONTROL: usize = 1 << 18;
    const OPTION: usize = 1 << 19;
    const COMMAND: usize = 1 << 20;

    #[test]
    fn keys_are_named_as_on_other_systems() {
        let cases = [
            (0x06, "z", COMMAND, Key::Ctrl('z')),
            (0x06, "z", CONTROL, Key::Ctrl('z')),
            (0x06, "Z", COMMAND | SHIFT, Key::CtrlShift('z')),
            (0x17, "[", OPTION, Key::Char('[')),
            (0x13, "é", 0, Key::Char('2')),
            (0x0E, "у", 0, Key::Char('e')),
            (0x2F, "ю", 0, Key::Char('.')),
            (0x32, "ё", 0, Key::Char('`')),
            (0x31, " ", 0, Key::Char(' ')),
            (0x33, "\x7F", 0, Key::Backspace),
            (0x30, "\x19", SHIFT, Key::BackTab),
            (0x67, "\u{F70E}", 0, Key::F(11)),
        ];
        for (code, typed, flags, key) in cases {
            let expected = [Event::Key(Stroke { key, is_repeat: false }), Event::KeyUp(key)];
            assert_eq!(tap(code, typed, flags, false), expected);
        }
    }

    /// The events of a key that goes down and up.
    fn tap(code: u16, typed: &str, flags: usize, is_typing: bool) -> Vec<Event> {
        let mut translator = Translator::default();
        let events = press(code, typed, modifiers(flags)).into_iter();
        let events = events.chain([RawEvent::KeyUp(position(code))]);
        events.flat_map(|event| translator.translate(event, is_typing, Instant::now())).collect()
    }

    #[test]
    fn the_digit_row_has_the_key_codes_of_minifbs_table() {
        let codes = [0x12, 0x13, 0x14, 0x15, 0x17, 0x16, 0x1A, 0x1C, 0x19, 0x1D, 0x1B, 0x18];
        for (code, american) in codes.into_iter().zip("1234567890-=".chars()) {
            assert_eq!(Some(position(code)), Position::of(american), "{american}");
        }
    }

    #[test]
    fn a_text_field_gets_all_that_a_key_types() {
        for typed in ["", "ó", "я", "^2"] {
            let character = |event| match event {
                Event::Key(Stroke { key: Key::Char(character), .. }) => Some(character),
                _ => None,
            };
            let events = tap(0x13, typed, 0, true);
            assert_eq!(events.into_iter().filter_map(character).collect::<String>(), typed);
        }
    }

    #[test]
    fn a_slow_notch_counts_and_a_touchpad_adds_up() {
        let mut wheel = Wheel::default();
        assert_eq!(wheel.turn_up(wheel_parts(-0.1, false)), Some(Gesture::Wheel(-1)));
        assert_eq!(wheel.turn_right(wheel_parts(0.0, false)), None);
        assert_eq!((0..60).filter_map(|_| wheel.turn_up(wheel_parts(1.0, true))).count(), 2);
    }

    #[test]
    fn the_mouse_is_measured_from_the_top_and_has_three_buttons() {
        assert_eq!(pos(10.5, 540.0, 540), Pos::new(10, 0));
        assert_eq!(pos(-0.5, 0.5, 540), Pos::new(-1, 539));
        assert_eq!([2, 3].map(button), [Some(MouseButton::Middle), None]);
    }
}
