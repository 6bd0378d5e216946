//! Turns X11's key and mouse events into ours.

use std::ffi::c_uint;
use std::ptr::null_mut;

use x11_dl::xlib::{self, XButtonEvent, XEvent, XKeyEvent};
use xkeysym::{Keysym, key};

use super::connection::Connection;
use crate::gfx::Pos;
use crate::ui::input::{Event, Gesture, Key, MouseButton, Pointer};
use crate::window::dead_keys::Accent;
use crate::window::keyboard::{KeyPress, Layout, Modifiers, Position, Symbol};
use crate::window::translator::RawEvent;

/// X11's key codes are the PC's scan codes and this much more.
const FIRST_KEYCODE: c_uint = 8;
/// The bits of a key event's state that say which of the user's layouts is on.
const LAYOUT_MASK: c_uint = 0b11 << 13;

pub fn translate(connection: &Connection, event: XEvent) -> Option<RawEvent> {
    // A window manager that grabs a click or a key causes crossings and changes of focus that are
    // not real.
    let is_grab = |mode| mode == xlib::NotifyGrab;
    Some(match event.get_type() {
        // minifb has asked for a held key to repeat without releases in between.
        xlib::KeyPress => RawEvent::KeyDown(press(connection, event.into())),
        xlib::KeyRelease => RawEvent::KeyUp(position(event.into())),
        xlib::ButtonPress | xlib::ButtonRelease => button(event.into())?,
        xlib::MotionNotify => {
            let xlib::XMotionEvent { x, y, state, .. } = event.into();
            pointer(Gesture::Move, Pos::new(x, y), state)
        }
        xlib::LeaveNotify if is_grab(xlib::XCrossingEvent::from(event).mode) => return None,
        xlib::LeaveNotify => Event::PointerLeft.into(),
        xlib::FocusOut if is_grab(xlib::XFocusChangeEvent::from(event).mode) => {
            RawEvent::KeyboardGrabbed
        }
        xlib::FocusOut => Event::FocusLost.into(),
        xlib::FocusIn => RawEvent::FocusGained,
        _ => return None,
    })
}

/// The wheel's four directions are buttons too, with one press for each notch.
fn button(event: XButtonEvent) -> Option<RawEvent> {
    let is_press = event.type_ == xlib::ButtonPress;
    let edge = if is_press { Gesture::Press } else { Gesture::Release };
    let gesture = match event.button {
        1 => edge(MouseButton::Left),
        2 => edge(MouseButton::Middle),
        3 => edge(MouseButton::Right),
        4 if is_press => Gesture::Wheel(1),
        5 if is_press => Gesture::Wheel(-1),
        6 if is_press => Gesture::Sideways(-1),
        7 if is_press => Gesture::Sideways(1),
        _ => return None,
    };
    Some(pointer(gesture, Pos::new(event.x, event.y), event.state))
}

fn modifiers(state: c_uint) -> Modifiers {
    Modifiers {
        ctrl: state & xlib::ControlMask != 0,
        shift: state & xlib::ShiftMask != 0,
        alt_gr: state & xlib::Mod5Mask != 0,
        desktop: state & (xlib::Mod1Mask | xlib::Mod4Mask) != 0,
    }
}

fn pointer(gesture: Gesture, pos: Pos, state: c_uint) -> RawEvent {
    let Modifiers { ctrl, shift, .. } = modifiers(state);
    Event::Pointer(Pointer { ctrl, shift, ..Pointer::new(gesture, pos) }).into()
}

fn position(event: XKeyEvent) -> Position {
    Position(event.keycode.wrapping_sub(FIRST_KEYCODE))
}

fn press(connection: &Connection, event: XKeyEvent) -> KeyPress {
    let look_up = |mut event: XKeyEvent| {
        let (look_up, mut keysym) = (connection.xlib.XLookupString, 0);
        // SAFETY: the event names our open connection, and no text is asked for.
        unsafe { look_up(&mut event, null_mut(), 0, &mut keysym, null_mut()) };
        symbol_of(keysym as c_uint)
    };
    let layout = Layout::probe(|position, shift| {
        let state = event.state & LAYOUT_MASK | if shift { xlib::ShiftMask } else { 0 };
        look_up(XKeyEvent { keycode: position.0 + FIRST_KEYCODE, state, ..event })
    });
    let (position, modifiers) = (position(event), modifiers(event.state));
    KeyPress { position, symbol: look_up(event), modifiers, layout }
}

/// A keysym already allows for the layout and Shift.
fn symbol_of(keysym: c_uint) -> Symbol {
    let dead = |mark, alone| Symbol::Dead(Accent { mark, alone });
    Symbol::Named(match keysym {
        key::dead_grave => return dead('\u{300}', '`'),
        key::dead_acute => return dead('\u{301}', '\''),
        key::dead_circumflex => return dead('\u{302}', '^'),
        key::dead_tilde => return dead('\u{303}', '~'),
        key::dead_macron => return dead('\u{304}', '¯'),
        key::dead_breve => return dead('\u{306}', '˘'),
        key::dead_abovedot => return dead('\u{307}', '˙'),
        key::dead_diaeresis => return dead('\u{308}', '"'),
        key::dead_hook => return dead('\u{309}', '?'),
        key::dead_abovering => return dead('\u{30A}', '°'),
        key::dead_doubleacute => return dead('\u{30B}', '˝'),
        key::dead_caron => return dead('\u{30C}', 'ˇ'),
        key::dead_belowdot => return dead('\u{323}', '.'),
        key::dead_cedilla => return dead('\u{327}', '¸'),
        key::dead_ogonek => return dead('\u{328}', '˛'),
        key::Insert | key::KP_Insert => return Symbol::Insert,
        key::F1..=key::F12 => Key::F((keysym - key::F1) as u8 + 1),
        key::Return | key::KP_Enter => Key::Enter,
        key::Escape => Key::Escape,
        key::Tab | key::ISO_Left_Tab => Key::Tab,
        key::BackSpace => Key::Backspace,
        key::Delete | key::KP_Delete => Key::Delete,
        key::Left | key::KP_Left => Key::Left,
        key::Right | key::KP_Right => Key::Right,
        key::Up | key::KP_Up => Key::Up,
        key::Down | key::KP_Down => Key::Down,
        key::Home | key::KP_Home => Key::Home,
        key::End | key::KP_End => Key::End,
        key::Page_Up | key::KP_Page_Up => Key::PageUp,
        key::Page_Down | key::KP_Page_Down => Key::PageDown,
        _ => return Keysym::new(keysym).key_char().map_or(Symbol::Other, Symbol::of),
    })
}
