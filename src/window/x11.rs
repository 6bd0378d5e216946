//! Input on X11, through a second connection to the server.
//!
//! minifb only polls the mouse, which loses short clicks. It never says that the window was
//! uncovered, and it cannot sleep until something happens. So we listen to its window ourselves.
//! Keys come this way too, which keeps them in order with the clicks.

use std::ffi::{c_int, c_uint, c_ulong};
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};
use std::time::Instant;

use minifb::{Icon, Window};
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::keysym as sym;
use x11_dl::xlib::{self, Display, XEvent, XKeyEvent, Xlib};

use super::{News, no_window};
use crate::gfx::{Pos, Sprite};
use crate::model::Refusal;
use crate::ui::input::{Event, Gesture, Key, MouseButton, Pointer, Stroke};

/// Both connections are open for as long as the window is, and only this thread uses them.
pub struct Input {
    xlib: Xlib,
    ours: *mut Display,
    minifbs: *mut Display,
    /// The key that is down, and so the only one that can repeat.
    held_key: Option<c_uint>,
}

impl Input {
    /// Checks for the displays that would crash minifb, then has `create` make the window.
    pub fn open(
        create: impl FnOnce() -> Result<Window, Refusal>,
    ) -> Result<(Window, Self), Refusal> {
        let xlib = Xlib::open().map_err(|_| no_window("libX11 is not installed"))?;
        // SAFETY: no other thread has been started yet, so none can be reading the environment.
        // Xlib wants `XInitThreads` before any other call, and takes null for "the usual display".
        let ours = unsafe {
            // minifb crashes if this names an input method that is not running.
            std::env::set_var("XMODIFIERS", "@im=none");
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(null())
        };
        if ours.is_null() {
            return Err(no_window("there is no display"));
        }
        // SAFETY: `ours` is an open connection.
        let depth = unsafe { (xlib.XDefaultDepth)(ours, (xlib.XDefaultScreen)(ours)) };
        if depth < 24 {
            return Err(no_window(format_args!("the display has {depth}-bit colour, not 24")));
        }

        let mut window = create()?;
        let minifbs = match window.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let minifbs = minifbs.ok_or_else(|| no_window("it is not an X11 window"))?.as_ptr().cast();
        let input = Self { xlib, ours, minifbs, held_key: None };
        input.listen(window.get_window_handle() as c_ulong);
        set_icon(&mut window);
        Ok((window, input))
    }

    fn listen(&self, window: xlib::Window) {
        let Self { xlib, ours, minifbs, .. } = self;
        let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        let buttons = xlib::ButtonPressMask | xlib::ButtonReleaseMask;
        let motion = xlib::PointerMotionMask | xlib::LeaveWindowMask;
        // SAFETY: both connections are open and the window exists. `XSizeHints` is plain integers,
        // for which zero is valid, and Xlib reads it only during the call.
        unsafe {
            // Only one client may listen for button presses, so minifb has to stop first.
            (xlib.XSelectInput)(*minifbs, window, xlib::StructureNotifyMask);
            (xlib.XSync)(*minifbs, xlib::False);
            (xlib.XSelectInput)(*ours, window, keys | buttons | motion | xlib::ExposureMask);
            // Otherwise a held key sends a release before each repeat.
            (xlib.XkbSetDetectableAutoRepeat)(*ours, xlib::True, null_mut());
            let mut hints: xlib::XSizeHints = std::mem::zeroed();
            (hints.flags, hints.min_width, hints.min_height) = (xlib::PMinSize, 160, 120);
            (xlib.XSetWMNormalHints)(*ours, window, &mut hints);
            (xlib.XSync)(*ours, xlib::False);
        }
    }

    fn has_events(&self, display: *mut Display) -> bool {
        // SAFETY: `display` is one of our two open connections.
        unsafe { (self.xlib.XPending)(display) > 0 }
    }

    /// Sleeps until there is an event, or until `deadline` if there is one.
    pub fn wait(&self, deadline: Option<Instant>) {
        // Xlib may have read events off a socket already, and `poll` would not see those.
        if self.has_events(self.ours) || self.has_events(self.minifbs) {
            return;
        }
        let milliseconds = deadline.map_or(-1, |deadline| {
            let left = deadline.saturating_duration_since(Instant::now());
            c_int::try_from(left.as_micros().div_ceil(1000)).unwrap_or(c_int::MAX)
        });
        // SAFETY: both connections are open, and `poll` is given the array's true length.
        unsafe {
            let socket = |display| (self.xlib.XConnectionNumber)(display);
            let alarm = super::signals::alarm().map_or(-1, std::os::fd::AsRawFd::as_raw_fd);
            let mut sockets = [socket(self.ours), socket(self.minifbs), alarm]
                .map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
            libc::poll(sockets.as_mut_ptr(), sockets.len() as libc::nfds_t, milliseconds);
        }
    }

    /// Adds all that has happened to `news`.
    pub fn read(&mut self, window: &mut Window, news: &mut News) {
        if self.has_events(self.minifbs) {
            window.update();
        }
        while self.has_events(self.ours) {
            let mut event = MaybeUninit::<XEvent>::zeroed();
            // SAFETY: the connection is open, and `XEvent` is plain data that the call fills in.
            let event = unsafe {
                (self.xlib.XNextEvent)(self.ours, event.as_mut_ptr());
                event.assume_init()
            };
            news.is_exposed |= event.get_type() == xlib::Expose;
            news.events.extend(self.translate(event));
        }
    }

    fn translate(&mut self, event: XEvent) -> Option<Event> {
        match event.get_type() {
            xlib::KeyPress => self.stroke(event.into()).map(Event::Key),
            xlib::KeyRelease => {
                self.held_key.take_if(|held| *held == XKeyEvent::from(event).keycode);
                None
            }
            kind @ (xlib::ButtonPress | xlib::ButtonRelease) => {
                let xlib::XButtonEvent { button, x, y, state, .. } = event.into();
                let is_press = kind == xlib::ButtonPress;
                let edge = if is_press { Gesture::Press } else { Gesture::Release };
                let gesture = match button {
                    xlib::Button1 => edge(MouseButton::Left),
                    xlib::Button3 => edge(MouseButton::Right),
                    xlib::Button4 if is_press => Gesture::Wheel(1),
                    xlib::Button5 if is_press => Gesture::Wheel(-1),
                    _ => return None,
                };
                Some(pointer(gesture, Pos::new(x, y), state))
            }
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, state, .. } = event.into();
                Some(pointer(Gesture::Move, Pos::new(x, y), state))
            }
            // A window manager that grabs a click or a key causes these two without any real change.
            xlib::LeaveNotify => {
                let mode = xlib::XCrossingEvent::from(event).mode;
                (mode != xlib::NotifyGrab).then_some(Event::PointerLeft)
            }
            xlib::FocusOut => {
                self.held_key = None;
                let mode = xlib::XFocusChangeEvent::from(event).mode;
                (mode != xlib::NotifyGrab).then_some(Event::FocusLost)
            }
            xlib::MappingNotify => {
                // SAFETY: the event is a mapping event from our open connection.
                unsafe { (self.xlib.XRefreshKeyboardMapping)(&mut event.into()) };
                None
            }
            _ => None,
        }
    }

    fn stroke(&mut self, mut event: XKeyEvent) -> Option<Stroke> {
        let is_repeat = self.held_key.replace(event.keycode) == Some(event.keycode);
        let mut symbol: xlib::KeySym = 0;
        // SAFETY: the event came from our open connection, and no text is asked for.
        unsafe { (self.xlib.XLookupString)(&mut event, null_mut(), 0, &mut symbol, null_mut()) };
        let key = match key_of(symbol as c_uint)? {
            // With Alt or the logo key, it is the desktop's shortcut and not ours.
            _ if event.state & (xlib::Mod1Mask | xlib::Mod4Mask) != 0 => return None,
            Key::Char(letter) if event.state & xlib::ControlMask != 0 => {
                Key::Ctrl(letter.to_ascii_lowercase())
            }
            key => key,
        };
        Some(Stroke { key, is_repeat })
    }
}

fn pointer(gesture: Gesture, pos: Pos, state: c_uint) -> Event {
    let (ctrl, shift) = (state & xlib::ControlMask != 0, state & xlib::ShiftMask != 0);
    Event::Pointer(Pointer { gesture, pos, ctrl, shift })
}

/// A key symbol already allows for the layout and Shift. Those of ASCII are its own codes, and
/// those of the number pad end in them.
fn key_of(symbol: c_uint) -> Option<Key> {
    Some(match symbol {
        0x20..=0x7E | sym::XK_KP_Multiply..=sym::XK_KP_9 => Key::Char((symbol as u8 & 0x7F).into()),
        sym::XK_F1..=sym::XK_F12 => Key::F((symbol - sym::XK_F1) as u8 + 1),
        sym::XK_Return | sym::XK_KP_Enter => Key::Enter,
        sym::XK_Escape => Key::Escape,
        sym::XK_Tab => Key::Tab,
        sym::XK_ISO_Left_Tab => Key::BackTab,
        sym::XK_BackSpace => Key::Backspace,
        sym::XK_Delete | sym::XK_KP_Delete => Key::Delete,
        sym::XK_Left | sym::XK_KP_Left => Key::Left,
        sym::XK_Right | sym::XK_KP_Right => Key::Right,
        sym::XK_Up | sym::XK_KP_Up => Key::Up,
        sym::XK_Down | sym::XK_KP_Down => Key::Down,
        sym::XK_Home | sym::XK_KP_Home => Key::Home,
        sym::XK_End | sym::XK_KP_End => Key::End,
        _ => return None,
    })
}

/// X11 wants the width, the height and then the pixels, each in a whole machine word.
fn set_icon(window: &mut Window) {
    let Some(icon) = Sprite::named("icon").map(Sprite::decode) else { return };
    let size = [icon.rect().width() as u32, icon.rect().height() as u32];
    let words: Vec<c_ulong> = size.iter().chain(icon.pixels()).map(|&word| word.into()).collect();
    window.set_icon(Icon::Buffer(words.as_ptr().cast(), words.len() as u32));
}
