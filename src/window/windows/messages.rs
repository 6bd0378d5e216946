//! The window's thread, which answers its messages in place of minifb.

use std::cell::{Cell, OnceCell};
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::thread;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ValidateRect;
use windows_sys::Win32::UI::HiDpi::GetDpiForWindow;
use windows_sys::Win32::UI::Shell::{DragAcceptFiles, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::desktop;
use super::input::{Input, Message};
use super::mailbox::Mailbox;
use crate::ui::input::Event;
use crate::window::backend::{Dpi, size_from};

/// What the loop asks for. It posts these and never waits, as this thread may be held in a logoff.
pub const SET_TITLE: u32 = WM_APP;
pub const TOGGLE_FULLSCREEN: u32 = WM_APP + 1;
pub const ENABLE_INPUT_METHOD: u32 = WM_APP + 2;
pub const DISABLE_INPUT_METHOD: u32 = WM_APP + 3;

struct Listener {
    mailbox: Arc<Mailbox>,
    input: Input,
    /// Where to return to, while the window fills the screen.
    windowed: Cell<Option<WINDOWPLACEMENT>>,
}

thread_local! {
    static LISTENER: OnceCell<Listener> = const { OnceCell::new() };
}

/// Takes over the messages of `window`, which this thread has made.
pub fn listen(window: HWND, mailbox: Arc<Mailbox>) {
    report_size(window, &mailbox);
    let listener = Listener { mailbox, input: Input::default(), windowed: Cell::new(None) };
    LISTENER.with(|cell| drop(cell.set(listener)));
    // SAFETY: `procedure` has the type of a window procedure.
    unsafe {
        SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
        DragAcceptFiles(window, 1);
    }
    desktop::allow_input_method(window, false);
}

/// Answers messages until `WM_QUIT`.
pub fn serve() {
    let mut message = MSG::default();
    // SAFETY: the message is ours to be written to, and goes on as Windows wrote it.
    unsafe {
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    kind: u32,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    let message = Message { window, kind, wparam, lparam };
    // SAFETY: the message is as Windows sent it.
    unsafe {
        let is_done = LISTENER.with(|cell| cell.get().is_some_and(|ours| ours.answer(message)));
        if is_done { 0 } else { DefWindowProcW(window, kind, wparam, lparam) }
    }
}

impl Listener {
    /// Returns whether the message is dealt with. If not, Windows goes on to do what it usually does, such as
    /// closing the window on Alt+F4.
    ///
    /// # Safety
    /// `message` must be from Windows, for some kinds hold pointers.
    unsafe fn answer(&self, message: Message) -> bool {
        let Message { window, wparam, lparam, .. } = message;
        match message.kind {
            WM_PAINT => {
                // SAFETY: null stands for the whole window.
                unsafe { ValidateRect(window, null()) };
                self.mailbox.report(|report| report.is_exposed = true);
            }
            WM_SIZE => report_size(window, &self.mailbox),
            WM_DPICHANGED => {
                // SAFETY: this message points to the place that Windows suggests.
                desktop::place(window, unsafe { *(lparam as *const RECT) });
                report_size(window, &self.mailbox);
            }
            WM_DROPFILES => {
                // SAFETY: this message holds the list of files.
                let path = unsafe { desktop::take_dropped(wparam as HDROP) };
                self.mailbox.report(|report| report.dropped = path);
            }
            WM_CLOSE => {
                self.mailbox.report(|report| report.events.push(Event::CloseRequested.into()))
            }
            WM_ENDSESSION if wparam != 0 => {
                self.mailbox.report(|report| report.state.is_closed = true);
                // The loop's thread ends the process when it has saved.
                loop {
                    thread::park();
                }
            }
            // There is no menu for Alt or F10 to open, and it would swallow the next key.
            WM_SYSCOMMAND if wparam as u32 & 0xFFF0 == SC_KEYMENU && lparam != ' ' as isize => {}
            SET_TITLE => {
                let title = self.mailbox.title();
                // SAFETY: a title that has been left ends in a zero, and is copied by the call.
                unsafe { SetWindowTextW(window, title.first().map_or(null(), |_| title.as_ptr())) };
            }
            ENABLE_INPUT_METHOD => desktop::allow_input_method(window, true),
            DISABLE_INPUT_METHOD => desktop::allow_input_method(window, false),
            TOGGLE_FULLSCREEN => match self.windowed.take() {
                Some(placement) => desktop::leave_fullscreen(window, placement),
                None => {
                    self.windowed.set(Some(desktop::placement(window)));
                    desktop::enter_fullscreen(window);
                }
            },
            WM_WINDOWPOSCHANGING if self.windowed.get().is_some() => {
                // SAFETY: this message points to the coming move, which we may change.
                desktop::keep_fullscreen(window, unsafe { &mut *(lparam as *mut WINDOWPOS) });
            }
            _ => {
                let mut events = Vec::new();
                self.input.translate(message, &mut events);
                if !events.is_empty() {
                    self.mailbox.report(|report| report.events.append(&mut events));
                }
                return false;
            }
        }
        true
    }
}

fn report_size(window: HWND, mailbox: &Mailbox) {
    let mut inside = RECT::default();
    // SAFETY: the rectangle is ours to be written to.
    let (dots, is_minimised) = unsafe {
        GetClientRect(window, &mut inside);
        (GetDpiForWindow(window), IsIconic(window) != 0)
    };
    mailbox.report(|report| {
        report.state.is_hidden = is_minimised;
        // A minimised window has no size at all, and the scene should keep its own.
        if !is_minimised {
            report.state.size = size_from((inside.right as usize, inside.bottom as usize));
            report.state.dpi = Dpi::new(dots as i32);
        }
    });
}
