//! minifb's window and its Xlib connection, which carries the window's events and pixels.

use std::mem::ManuallyDrop;
use std::os::fd::RawFd;
use std::ptr::null_mut;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{self, Display, XSizeHints, Xlib};

use super::event_hook;
use crate::model::Refusal;
use crate::window::backend::no_window;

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
        let cause = "minifb has chosen Wayland. Start the program without WAYLAND_DISPLAY";
        let display = display.ok_or_else(|| no_window(cause))?.as_ptr().cast();
        let window = minifb.get_window_handle() as xlib::Window;
        let keys = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        let buttons = xlib::ButtonPressMask | xlib::ButtonReleaseMask;
        let motion = xlib::PointerMotionMask | xlib::LeaveWindowMask;
        let state = xlib::StructureNotifyMask | xlib::PropertyChangeMask | xlib::ExposureMask;
        // SAFETY: the connection is open, and minifb uses it only when we call it. `XSizeHints` is
        // plain integers, for which zero is valid. Each null stands for a property to leave alone.
        unsafe {
            event_hook::install(&xlib, display);
            (xlib.XSelectInput)(display, window, keys | buttons | motion | state);
            let hints = XSizeHints { flags: xlib::PMinSize, ..std::mem::zeroed() };
            let hints = &mut XSizeHints { min_width: 160, min_height: 120, ..hints };
            // This also names the machine, without which the process's number means nothing.
            let (set, text, arguments) = (xlib.XSetWMProperties, null_mut(), null_mut());
            set(display, window, text, text, arguments, 0, hints, null_mut(), null_mut());
            // The window must exist before our other connection names it.
            (xlib.XSync)(display, xlib::False);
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

    pub fn screen(&self) -> &xlib::Screen {
        // SAFETY: the connection is open, and the screen lives as long as it does.
        unsafe { &*(self.xlib.XDefaultScreenOfDisplay)(self.display) }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // minifb's own clean-up needs a server that still answers, and the run has yet to be saved.
        if !event_hook::is_lost() {
            // SAFETY: the connection is open.
            unsafe {
                (self.xlib.XDestroyWindow)(self.display, self.window);
                (self.xlib.XFlush)(self.display);
            }
        }
    }
}
