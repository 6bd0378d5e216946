//! Turns Windows' key and mouse messages into our events.
//!
//! minifb polls the mouse, which loses short clicks and counts the wheel twice or not at all.

use std::cell::{Cell, RefCell};

use windows_sys::Win32::Foundation::{HWND, LPARAM, POINT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ScreenToClient;
use windows_sys::Win32::System::SystemServices::{MK_CONTROL, MK_SHIFT};
use windows_sys::Win32::UI::Controls::WM_MOUSELEAVE;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::gfx::Pos;
use crate::ui::input::{Event, Gesture, Key, MouseButton, Pointer};
use crate::window::keyboard::{KeyPress, Layout, Modifiers, Position, Symbol};
use crate::window::translator::RawEvent;
use crate::window::wheel::Wheel;

#[derive(Clone, Copy)]
pub struct Message {
    pub window: HWND,
    pub kind: u32,
    pub wparam: WPARAM,
    pub lparam: LPARAM,
}

impl Message {
    /// The two signed halves of `lparam`.
    pub fn pos(self) -> Pos {
        Pos::new((self.lparam as i16).into(), ((self.lparam >> 16) as i16).into())
    }

    fn pointer(self, gesture: Gesture, pos: Pos) -> RawEvent {
        let holds = |key: u32| self.wparam & key as usize != 0;
        let (ctrl, shift) = (holds(MK_CONTROL), holds(MK_SHIFT));
        Event::Pointer(Pointer { ctrl, shift, ..Pointer::new(gesture, pos) }).into()
    }

    /// The scan code, with the bit that tells the arrows from the number pad. Made-up strokes may
    /// have none, and then go by their virtual key.
    fn position(self) -> Position {
        match (self.lparam >> 16) as u32 & 0x1FF {
            0 => Position(0x200 + self.wparam as u32),
            scan_code => Position(scan_code),
        }
    }
}

/// Many calls to Windows send us another message before they return. So this is shared, and no
/// part of it is borrowed during such a call.
#[derive(Default)]
pub struct Input {
    wheel: RefCell<Wheel>,
    held_buttons: RefCell<Vec<MouseButton>>,
    last_pos: Cell<Pos>,
}

impl Input {
    pub fn translate(&self, message: Message, events: &mut Vec<RawEvent>) {
        match message.kind {
            WM_KEYDOWN | WM_SYSKEYDOWN => events.push(RawEvent::KeyDown(key_press(message))),
            WM_KEYUP | WM_SYSKEYUP => events.push(RawEvent::KeyUp(message.position())),
            // From an input method, or a letter that did not take the accent of a dead key.
            WM_CHAR => {
                if let Symbol::Char(character) = symbol_of_unit(message.wparam as u32) {
                    events.push(RawEvent::Text(character));
                }
            }
            WM_SETFOCUS => events.push(RawEvent::FocusGained),
            WM_KILLFOCUS => events.push(Event::FocusLost.into()),
            WM_MOUSEMOVE => {
                watch_for_leaving(message.window);
                self.last_pos.set(message.pos());
                events.push(message.pointer(Gesture::Move, message.pos()));
            }
            WM_MOUSELEAVE => events.push(Event::PointerLeft.into()),
            WM_LBUTTONDOWN => events.push(self.press(message, MouseButton::Left)),
            WM_RBUTTONDOWN => events.push(self.press(message, MouseButton::Right)),
            WM_MBUTTONDOWN => events.push(self.press(message, MouseButton::Middle)),
            WM_LBUTTONUP => events.push(self.release(message, MouseButton::Left)),
            WM_RBUTTONUP => events.push(self.release(message, MouseButton::Right)),
            WM_MBUTTONUP => events.push(self.release(message, MouseButton::Middle)),
            WM_MOUSEWHEEL | WM_MOUSEHWHEEL => events.extend(self.scroll(message)),
            WM_CAPTURECHANGED if message.lparam != message.window as isize => {
                for button in self.held_buttons.take() {
                    let pointer = Pointer::new(Gesture::Release(button), self.last_pos.get());
                    events.push(Event::Pointer(pointer).into());
                }
            }
            _ => {}
        }
    }

    /// Captures the mouse, so that a release outside the window is reported too.
    fn press(&self, message: Message, button: MouseButton) -> RawEvent {
        // SAFETY: this takes no pointer, and Windows checks the handle.
        unsafe { SetCapture(message.window) };
        self.held_buttons.borrow_mut().push(button);
        message.pointer(Gesture::Press(button), message.pos())
    }

    fn release(&self, message: Message, button: MouseButton) -> RawEvent {
        self.held_buttons.borrow_mut().retain(|&held| held != button);
        if self.held_buttons.borrow().is_empty() {
            // SAFETY: this takes no arguments.
            unsafe { ReleaseCapture() };
        }
        message.pointer(Gesture::Release(button), message.pos())
    }

    fn scroll(&self, message: Message) -> Option<RawEvent> {
        let parts = ((message.wparam >> 16) as i16).into();
        let gesture = match message.kind {
            WM_MOUSEWHEEL => self.wheel.borrow_mut().turn_up(parts)?,
            _ => self.wheel.borrow_mut().turn_right(parts)?,
        };
        // Unlike other messages, these give the place on the screen.
        let mut point = POINT { x: message.pos().x, y: message.pos().y };
        // SAFETY: the point is ours to be written to.
        unsafe { ScreenToClient(message.window, &mut point) };
        Some(message.pointer(gesture, Pos::new(point.x, point.y)))
    }
}

fn watch_for_leaving(window: HWND) {
    let mut request = TRACKMOUSEEVENT {
        cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
        dwFlags: TME_LEAVE,
        hwndTrack: window,
        dwHoverTime: 0,
    };
    // SAFETY: the request says how large it is.
    unsafe { TrackMouseEvent(&mut request) };
}

fn key_press(message: Message) -> KeyPress {
    // SAFETY: this takes a plain number.
    let holds = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    let (ctrl, alt) = (holds(VK_CONTROL), holds(VK_MENU));
    let typed = take_character(message.window);
    // AltGr comes as Ctrl and Alt. It differs from a shortcut only in that it types something.
    let alt_gr = alt && typed != Symbol::Other;
    let modifiers = Modifiers {
        ctrl: ctrl && !alt_gr,
        shift: holds(VK_SHIFT),
        alt_gr,
        desktop: (alt && !alt_gr) || holds(VK_LWIN) || holds(VK_RWIN),
    };
    let virtual_key = message.wparam as VIRTUAL_KEY;
    let symbol = match named_key(virtual_key) {
        Some(key) => Symbol::Named(key),
        None if virtual_key == VK_INSERT => Symbol::Insert,
        // With Ctrl, a key types a control code or nothing. The virtual keys of letters are the
        // Latin capitals on every layout.
        None if typed == Symbol::Other && (VK_A..=VK_Z).contains(&virtual_key) => {
            let capital = char::from(virtual_key as u8);
            Symbol::Char(if modifiers.shift { capital } else { capital.to_ascii_lowercase() })
        }
        None if modifiers.ctrl => would_type(virtual_key.into(), modifiers.shift),
        None => typed,
    };
    let layout = Layout::probe(|position, shift| {
        // SAFETY: this takes plain numbers.
        would_type(unsafe { MapVirtualKeyW(position.0, MAPVK_VSC_TO_VK) }, shift)
    });
    KeyPress { position: message.position(), symbol, modifiers, layout }
}

/// `TranslateMessage` has already queued what the key typed, with the accent of any dead key before it.
fn take_character(window: HWND) -> Symbol {
    let mut next = MSG::default();
    // SAFETY: the message is ours to be written to.
    let is_found = unsafe { PeekMessageW(&mut next, window, WM_CHAR, WM_CHAR, PM_REMOVE) } != 0;
    if is_found { symbol_of_unit(next.wParam as u32) } else { Symbol::Other }
}

fn would_type(virtual_key: u32, shift: bool) -> Symbol {
    const KEEP_DEAD_KEYS: u32 = 1 << 2;
    let (mut keys, mut text) = ([0; 256], [0; 4]);
    keys[usize::from(VK_SHIFT)] = if shift { 0x80 } else { 0 };
    // SAFETY: `keys` has a byte for every key, and the call is given the true length of `text`.
    let length = unsafe {
        let scan_code = MapVirtualKeyW(virtual_key, MAPVK_VK_TO_VSC);
        let room = text.len() as i32;
        ToUnicode(virtual_key, scan_code, keys.as_ptr(), text.as_mut_ptr(), room, KEEP_DEAD_KEYS)
    };
    if length > 0 { symbol_of_unit(text[0].into()) } else { Symbol::Other }
}

fn symbol_of_unit(utf16: u32) -> Symbol {
    char::from_u32(utf16).map_or(Symbol::Other, Symbol::of)
}

/// The number pad gives these same codes while Num Lock is off.
fn named_key(virtual_key: VIRTUAL_KEY) -> Option<Key> {
    Some(match virtual_key {
        VK_F1..=VK_F12 => Key::F((virtual_key - VK_F1) as u8 + 1),
        VK_RETURN => Key::Enter,
        VK_ESCAPE => Key::Escape,
        VK_TAB => Key::Tab,
        VK_BACK => Key::Backspace,
        VK_DELETE => Key::Delete,
        VK_LEFT => Key::Left,
        VK_RIGHT => Key::Right,
        VK_UP => Key::Up,
        VK_DOWN => Key::Down,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        _ => return None,
    })
}
