//! What we ask the desktop before there is a window, and what we tell it about ours.

use std::env;
use std::ffi::{CStr, c_ulong};
use std::os::unix::process::CommandExt;
use std::process::{self, Command};
use std::ptr::{null, null_mut};

use x11_dl::xlib::{self, Display, Xlib};

use super::connection::Connection;
use crate::gfx::{Rect, Sprite};
use crate::model::Refusal;
use crate::window::news::Dpi;
use crate::window::opening::no_window;

/// Call this before any input is read, if there is going to be a window.
///
/// minifb crashes if `XMODIFIERS` names an input method that it cannot reach. Nothing overrides
/// that variable, and changing it is unsound if other threads exist. So in that one case the
/// program starts again without it.
pub fn prepare() {
    if env::var_os("XMODIFIERS").is_none()
        || !Desktop::connect().is_ok_and(|desktop| desktop.lacks_its_input_method())
    {
        return;
    }
    if let Ok(program) = env::current_exe() {
        let mut command = Command::new(program);
        // If this fails, `Desktop::check` says what is wrong.
        drop(command.args(env::args_os().skip(1)).env_remove("XMODIFIERS").exec());
    }
}

/// A connection of our own, which is open until this is dropped.
pub struct Desktop {
    xlib: Xlib,
    display: *mut Display,
}

pub fn load_xlib() -> Result<Xlib, Refusal> {
    Xlib::open().map_err(|_| no_window("libX11 is not installed"))
}

impl Desktop {
    pub fn connect() -> Result<Self, Refusal> {
        let xlib = load_xlib()?;
        // SAFETY: Xlib wants `XInitThreads` before any other call, and takes null for "the usual
        // display".
        let display = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(null())
        };
        if display.is_null() {
            return Err(no_window("there is no display"));
        }
        Ok(Self { xlib, display })
    }

    /// Refuses the desktops that would crash minifb.
    pub fn check(&self) -> Result<(), Refusal> {
        // SAFETY: the connection is open.
        let depth = unsafe { (*self.screen()).root_depth };
        if depth < 24 {
            return Err(no_window(format_args!("the display has {depth}-bit colour, not 24")));
        }
        if env::var_os("XMODIFIERS").is_some() && self.lacks_its_input_method() {
            return Err(no_window("the input method that XMODIFIERS names cannot be reached"));
        }
        Ok(())
    }

    fn lacks_its_input_method(&self) -> bool {
        // SAFETY: the connection is open, the nulls mean "no resources", and what opens is closed.
        unsafe {
            (self.xlib.XSetLocaleModifiers)(c"".as_ptr());
            let method = (self.xlib.XOpenIM)(self.display, null_mut(), null_mut(), null_mut());
            if !method.is_null() {
                (self.xlib.XCloseIM)(method);
            }
            method.is_null()
        }
    }

    fn screen(&self) -> *mut xlib::Screen {
        // SAFETY: the connection is open.
        unsafe { (self.xlib.XDefaultScreenOfDisplay)(self.display) }
    }

    pub fn size(&self) -> Rect {
        // SAFETY: the screen lives as long as the connection.
        let screen = unsafe { &*self.screen() };
        Rect::new(0, 0, screen.width, screen.height)
    }

    /// Desktops publish their scale as the resource `Xft.dpi`.
    pub fn dpi(&self) -> Dpi {
        // SAFETY: the connection is open. The text ends in a zero, and lives as long as it does.
        let resources = unsafe {
            let text = (self.xlib.XResourceManagerString)(self.display);
            if text.is_null() { c"" } else { CStr::from_ptr(text) }
        };
        let resources = resources.to_string_lossy();
        let value = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"));
        let dots = value.and_then(|value| value.trim().split('.').next()?.parse().ok());
        dots.map(Dpi::new).unwrap_or_default()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // SAFETY: the connection is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}

/// Tells docks whose window this is, and the window manager how small it may be.
pub fn introduce(connection: &Connection, program: &str) {
    connection.set_text(c"WM_CLASS", &format!("{program}\0{program}\0"));
    connection.set_words(c"_NET_WM_PID", xlib::XA_CARDINAL, &[process::id() as c_ulong]);

    let icon = Sprite::ICON.decode();
    let size = [icon.rect().width() as u32, icon.rect().height() as u32];
    let words: Vec<_> = size.iter().chain(icon.pixels()).map(|&word| word as c_ulong).collect();
    connection.set_words(c"_NET_WM_ICON", xlib::XA_CARDINAL, &words);

    // SAFETY: the connection is open. `XSizeHints` is plain integers, for which zero is valid.
    unsafe {
        let hints = xlib::XSizeHints { flags: xlib::PMinSize, ..std::mem::zeroed() };
        let mut hints = xlib::XSizeHints { min_width: 160, min_height: 120, ..hints };
        // This also names the machine, without which the process's number means nothing.
        (connection.xlib.XSetWMProperties)(
            connection.display,
            connection.window,
            null_mut(),
            null_mut(),
            null_mut(),
            0,
            &mut hints,
            null_mut(),
            null_mut(),
        );
    }
}

pub fn toggle_fullscreen(connection: &Connection) {
    const TOGGLE: c_ulong = 2;
    const FROM_AN_APPLICATION: c_ulong = 1;
    let fullscreen = connection.atom(c"_NET_WM_STATE_FULLSCREEN");
    connection.tell_manager(c"_NET_WM_STATE", [TOGGLE, fullscreen, 0, FROM_AN_APPLICATION, 0]);
}

pub fn is_request_to_close(connection: &Connection, message: xlib::XClientMessageEvent) -> bool {
    message.message_type == connection.atom(c"WM_PROTOCOLS")
        && message.data.get_long(0) as c_ulong == connection.atom(c"WM_DELETE_WINDOW")
}

/// Compositors leave a minimised window mapped, and only say so in its state.
pub fn is_minimised(connection: &Connection) -> bool {
    let state = connection.words(connection.window, c"_NET_WM_STATE");
    state.contains(&connection.atom(c"_NET_WM_STATE_HIDDEN"))
}
