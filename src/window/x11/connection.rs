//! minifb's window and its connection, with safe forms of the Xlib calls that we make on them.

use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::mem::ManuallyDrop;
use std::os::fd::RawFd;
use std::ptr::null_mut;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Atom, Display, XClientMessageEvent, Xlib};

use super::tap;
use crate::model::Refusal;
use crate::window::opening::no_window;

/// The most that we read of a property, in units of four bytes.
const MOST_WORDS: c_long = 1 << 16;

/// `display` stays open until the process ends, and only this thread uses it. Every call to
/// Xlib in this folder relies on that.
pub struct Connection {
    pub xlib: Xlib,
    pub display: *mut Display,
    pub window: xlib::Window,
    pub minifb: ManuallyDrop<minifb::Window>,
}

impl Connection {
    pub fn new(xlib: Xlib, minifb: minifb::Window) -> Result<Self, Refusal> {
        let display = match minifb.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Xlib(handle)) => handle.display,
            _ => None,
        };
        let display = display.ok_or_else(|| no_window("it is not an X11 window"))?.as_ptr().cast();
        let window = minifb.get_window_handle() as xlib::Window;
        let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        let buttons = xlib::ButtonPressMask | xlib::ButtonReleaseMask;
        let motion = xlib::PointerMotionMask | xlib::LeaveWindowMask;
        let state = xlib::StructureNotifyMask | xlib::PropertyChangeMask | xlib::ExposureMask;
        // SAFETY: the connection is open, and minifb uses it only when we call it.
        unsafe {
            tap::install(&xlib, display);
            (xlib.XSelectInput)(display, window, keys | buttons | motion | state);
        }
        Ok(Self { xlib, display, window, minifb: ManuallyDrop::new(minifb) })
    }

    pub fn socket(&self) -> RawFd {
        // SAFETY: the connection is open.
        unsafe { (self.xlib.XConnectionNumber)(self.display) }
    }

    /// Sends our requests and reads what has come. Says whether any of that is for minifb.
    pub fn exchange(&self) -> bool {
        // SAFETY: the connection is open.
        unsafe { (self.xlib.XPending)(self.display) > 0 }
    }

    pub fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the connection is open, and the name ends in a zero.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    pub fn set_text(&self, name: &CStr, text: &str) {
        self.set_property(name, xlib::XA_STRING, 8, text.as_bytes());
    }

    /// Xlib holds each 32-bit item in a whole machine word.
    pub fn set_words(&self, name: &CStr, kind: Atom, words: &[c_ulong]) {
        self.set_property(name, kind, 32, words);
    }

    fn set_property<T>(&self, name: &CStr, kind: Atom, bits: c_int, items: &[T]) {
        let (name, mode) = (self.atom(name), xlib::PropModeReplace);
        let (data, count) = (items.as_ptr().cast(), items.len() as c_int);
        let change = self.xlib.XChangeProperty;
        // SAFETY: the connection is open, and both callers give the type that goes with `bits`.
        unsafe { change(self.display, self.window, name, kind, bits, mode, data, count) };
    }

    /// A property of our window, or nothing if it is not made of bytes.
    pub fn bytes(&self, name: &CStr) -> Vec<u8> {
        self.property(self.window, name, 8)
    }

    /// A property of any window, or nothing if it is not made of words.
    pub fn words(&self, window: xlib::Window, name: &CStr) -> Vec<c_ulong> {
        self.property(window, name, 32)
    }

    fn property<T: Copy>(&self, window: xlib::Window, name: &CStr, bits: c_int) -> Vec<T> {
        let (mut kind, mut found_bits, mut count, mut left, mut data) = (0, 0, 0, 0, null_mut());
        // SAFETY: the connection is open. Unless `data` stays null it holds `count` items, and both
        // callers give the type that goes with `bits`. It is copied before it is freed.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display,
                window,
                self.atom(name),
                0,
                MOST_WORDS,
                xlib::False,
                xlib::AnyPropertyType as Atom,
                &mut kind,
                &mut found_bits,
                &mut count,
                &mut left,
                &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if found_bits == bits { count as usize } else { 0 };
            let items = std::slice::from_raw_parts(data.cast(), count).to_vec();
            (self.xlib.XFree)(data.cast());
            items
        }
    }

    /// Sends a message to the program that made `window`.
    pub fn tell(&self, window: xlib::Window, name: &CStr, words: [c_ulong; 5]) {
        self.send(window, xlib::NoEventMask, self.message(window, name, words));
    }

    /// Sends the window manager a message about our window.
    pub fn tell_manager(&self, name: &CStr, words: [c_ulong; 5]) {
        // SAFETY: the connection is open.
        let root = unsafe { (self.xlib.XDefaultRootWindow)(self.display) };
        let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        self.send(root, mask, self.message(self.window, name, words));
    }

    fn message(&self, about: xlib::Window, name: &CStr, words: [c_ulong; 5]) -> xlib::XEvent {
        let message = XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window: about,
            message_type: self.atom(name),
            format: 32,
            data: words.into(),
        };
        message.into()
    }

    fn send(&self, to: xlib::Window, mask: c_long, mut event: xlib::XEvent) {
        // SAFETY: the connection is open, and the event is read only during the call.
        unsafe { (self.xlib.XSendEvent)(self.display, to, xlib::False, mask, &mut event) };
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // minifb itself is never dropped. It would take leave of its input method, which crashes
        // or hangs if that has gone meanwhile, and the run has yet to be saved.
        if !tap::is_lost() {
            // SAFETY: the connection is open.
            unsafe {
                (self.xlib.XDestroyWindow)(self.display, self.window);
                (self.xlib.XFlush)(self.display);
            }
        }
    }
}
