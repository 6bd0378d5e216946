//! Turns X11's key and mouse events into ours.

use std::ffi::c_uint;
use std::ptr::null_mut;

use x11_dl::keysym as sym;
use x11_dl::xlib::{self, XButtonEvent, XEvent, XKeyEvent};

use super::connection::Connection;
use crate::gfx::Pos;
use crate::ui::input::{Event, Gesture, Key, MouseButton, Pointer};
use crate::window::keyboard::{KeyPress, Keyboard, Layout, Modifiers, Position, Symbol};
use crate::window::wheel::{NOTCH, Wheel};

/// X11's key codes are the PC's scan codes and this much more.
const FIRST_KEYCODE: c_uint = 8;
/// The bits of a key event's state that say which of the user's layouts is on.
const LAYOUT_MASK: c_uint = 0b11 << 13;

#[derive(Default)]
pub struct Input {
    keyboard: Keyboard,
    wheel: Wheel,
}

impl Input {
    pub fn translate(&mut self, connection: &Connection, event: XEvent, events: &mut Vec<Event>) {
        match event.get_type() {
            // minifb has asked for a held key to repeat without releases in between.
            xlib::KeyPress => events.extend(self.keyboard.press(press(connection, event.into()))),
            xlib::KeyRelease => events.extend(self.keyboard.release(position(event.into()))),
            xlib::ButtonPress | xlib::ButtonRelease => events.extend(self.button(event.into())),
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, state, .. } = event.into();
                events.push(pointer(Gesture::Move, Pos::new(x, y), state));
            }
            // A window manager that grabs a click or a key causes these two without any real change.
            xlib::LeaveNotify if xlib::XCrossingEvent::from(event).mode != xlib::NotifyGrab => {
                events.push(Event::PointerLeft);
            }
            xlib::FocusOut => {
                self.keyboard.release_all(events);
                if xlib::XFocusChangeEvent::from(event).mode != xlib::NotifyGrab {
                    events.push(Event::FocusLost);
                }
            }
            _ => {}
        }
    }

    fn button(&mut self, event: XButtonEvent) -> Option<Event> {
        let is_press = event.type_ == xlib::ButtonPress;
        let edge = if is_press { Gesture::Press } else { Gesture::Release };
        let gesture = match event.button {
            1 => edge(MouseButton::Left),
            2 => edge(MouseButton::Middle),
            3 => edge(MouseButton::Right),
            4 if is_press => self.wheel.turn_up(NOTCH)?,
            5 if is_press => self.wheel.turn_up(-NOTCH)?,
            6 if is_press => self.wheel.turn_right(-NOTCH)?,
            7 if is_press => self.wheel.turn_right(NOTCH)?,
            _ => return None,
        };
        Some(pointer(gesture, Pos::new(event.x, event.y), event.state))
    }
}

fn modifiers(state: c_uint) -> Modifiers {
    Modifiers {
        ctrl: state & xlib::ControlMask != 0,
        shift: state & xlib::ShiftMask != 0,
        alt_gr: state & xlib::Mod5Mask != 0,
        desktop: state & (xlib::Mod1Mask | xlib::Mod4Mask) != 0,
    }
}

fn pointer(gesture: Gesture, pos: Pos, state: c_uint) -> Event {
    let Modifiers { ctrl, shift, .. } = modifiers(state);
    Event::Pointer(Pointer { gesture, pos, ctrl, shift })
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
    Symbol::Named(match keysym {
        // Latin-1 and Unicode keysyms end in their characters' codes, and the number pad's in ASCII.
        ..=0xFF | 0x100_0000..=0x110_FFFF => {
            return char::from_u32(keysym & 0xFF_FFFF).map_or(Symbol::Other, Symbol::of);
        }
        sym::XK_KP_Multiply..=sym::XK_KP_9 => return Symbol::Char((keysym as u8 & 0x7F).into()),
        // Kana, Arabic, Cyrillic and Greek, and then Hebrew, Thai and Korean.
        0x400..=0x7FF | 0xC00..=0xEFF => return Symbol::NonLatin,
        sym::XK_Insert | sym::XK_KP_Insert => return Symbol::Insert,
        sym::XK_F1..=sym::XK_F12 => Key::F((keysym - sym::XK_F1) as u8 + 1),
        sym::XK_Return | sym::XK_KP_Enter => Key::Enter,
        sym::XK_Escape => Key::Escape,
        sym::XK_Tab | sym::XK_ISO_Left_Tab => Key::Tab,
        sym::XK_BackSpace => Key::Backspace,
        sym::XK_Delete | sym::XK_KP_Delete => Key::Delete,
        sym::XK_Left | sym::XK_KP_Left => Key::Left,
        sym::XK_Right | sym::XK_KP_Right => Key::Right,
        sym::XK_Up | sym::XK_KP_Up => Key::Up,
        sym::XK_Down | sym::XK_KP_Down => Key::Down,
        sym::XK_Home | sym::XK_KP_Home => Key::Home,
        sym::XK_End | sym::XK_KP_End => Key::End,
        sym::XK_Page_Up | sym::XK_KP_Page_Up => Key::PageUp,
        sym::XK_Page_Down | sym::XK_KP_Page_Down => Key::PageDown,
        _ => return Symbol::Other,
    })
}
