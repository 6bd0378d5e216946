//! Records the events that the server sends to minifb.
//!
//! minifb only polls the mouse, which loses short clicks, and it throws away the events that it has
//! no use for. Xlib lets us see each one as it comes off the socket, whoever is reading.

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;

use x11_dl::xlib::{self, Display, XErrorEvent, XEvent, Xlib, xEvent};

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;
type ExitHandler = extern "C" fn(*mut Display, *mut c_void);
type SetExitHandler = unsafe extern "C" fn(*mut Display, ExitHandler, *mut c_void);

/// Xlib has one decoder for all of the core protocol's events.
static XLIBS_DECODER: OnceLock<Decoder> = OnceLock::new();

thread_local! {
    static EVENTS: RefCell<Vec<XEvent>> = const { RefCell::new(Vec::new()) };
    static IS_LOST: Cell<bool> = const { Cell::new(false) };
}

/// Starts to listen, and stops Xlib from ending the process when the window or the server goes.
///
/// # Safety
/// `display` must be an open connection, which only this thread uses.
pub unsafe fn install(xlib: &Xlib, display: *mut Display) {
    // SAFETY: the connection is open, and each function has the type that Xlib's manual gives it.
    unsafe {
        for kind in xlib::KeyPress..=xlib::MappingNotify {
            if let Some(decoder) = (xlib.XESetWireToEvent)(display, kind, Some(record_event)) {
                XLIBS_DECODER.get_or_init(|| decoder);
            }
        }
        (xlib.XSetErrorHandler)(Some(ignore_error));

        // x11-dl lacks this function, and so did libX11 before 1.7.
        let library = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY);
        let function = libc::dlsym(library, c"XSetIOErrorExitHandler".as_ptr());
        if let Some(set) = std::mem::transmute::<*mut c_void, Option<SetExitHandler>>(function) {
            (xlib.XSetIOErrorHandler)(Some(note_loss));
            set(display, do_not_exit, std::ptr::null_mut());
        }
    }
}

pub fn take_events() -> Vec<XEvent> {
    EVENTS.take()
}

pub fn has_events() -> bool {
    EVENTS.with_borrow(|events| !events.is_empty())
}

/// Whether the server has gone, or has cut us off.
pub fn is_lost() -> bool {
    IS_LOST.get()
}

/// Returns whether minifb is to get the event as well.
unsafe extern "C" fn record_event(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut xEvent,
) -> c_int {
    let Some(decode) = XLIBS_DECODER.get() else { return xlib::False };
    // SAFETY: these are Xlib's own arguments. It fills in `event`, which is plain data, if it can.
    let event = unsafe {
        if decode(display, event, wire) == xlib::False {
            return xlib::False;
        }
        *event
    };
    EVENTS.with_borrow_mut(|events| events.push(event));
    // minifb needs only the window's size. It would show other events to an input method.
    (event.get_type() == xlib::ConfigureNotify).into()
}

/// Any window, ours or that of a program that is dragging a file, can be destroyed at any moment.
extern "C" fn ignore_error(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    0
}

extern "C" fn note_loss(_: *mut Display) -> c_int {
    IS_LOST.set(true);
    0
}

extern "C" fn do_not_exit(_: *mut Display, _: *mut c_void) {}
