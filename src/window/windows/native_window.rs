//! The window as the loop sees it.

use std::sync::{Arc, mpsc};
use std::task::Waker;
use std::thread;
use std::time::Duration;

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::Media::timeBeginPeriod;
use windows_sys::Win32::UI::WindowsAndMessaging::{PostMessageW, WM_NULL, WM_QUIT};

use super::mailbox::Mailbox;
use super::{desktop, messages};
use crate::gfx::Rect;
use crate::gfx::internal::Image;
use crate::model::Refusal;
use crate::window::backend::{Options, Report, create, no_window};

pub struct NativeWindow {
    handle: HWND,
    mailbox: Arc<Mailbox>,
    is_typing: bool,
}

impl NativeWindow {
    pub fn open(options: Options, title: &str) -> Result<Self, Refusal> {
        let mailbox = Arc::new(Mailbox::new());
        let (title, size) = (title.to_owned(), desktop::sharp_size(options.size));
        let (opened, outcome) = mpsc::channel();
        let its_mailbox = Arc::clone(&mailbox);
        let window_thread = move || match create(&title, size) {
            Ok(window) => {
                messages::listen(window.get_window_handle(), its_mailbox);
                if let Some(icon) = options.icon {
                    desktop::set_icon(window.get_window_handle(), icon);
                }
                opened.send(Ok(window.get_window_handle() as usize)).ok();
                messages::serve();
            }
            Err(refusal) => drop(opened.send(Err(refusal))),
        };
        thread::Builder::new().spawn(window_thread).map_err(no_window)?;
        let handle = outcome.recv().map_err(no_window)?? as HWND;
        // Otherwise a sleep ends only on every sixteenth millisecond, and frames come unevenly.
        // SAFETY: this takes a plain number.
        unsafe { timeBeginPeriod(1) };
        Ok(Self { handle, mailbox, is_typing: false })
    }

    /// Adds all that has happened to `report`.
    pub fn read(&mut self, report: &mut Report) {
        self.mailbox.collect(report);
    }

    /// Any thread can use this to end the current `wait`, or else the next one.
    pub fn waker(&self) -> Waker {
        Arc::clone(&self.mailbox).into()
    }

    /// Sleeps until there is an event or a wake-up, but no longer than `timeout`.
    pub fn wait(&self, timeout: Option<Duration>) {
        // Waiting on a channel parks too, and may have used up the call to wake.
        if self.mailbox.take_wake_up() {
            return;
        }
        match timeout {
            Some(timeout) => thread::park_timeout(timeout),
            None => thread::park(),
        }
    }

    /// Shows these regions of `frame`, with the call that minifb would make. minifb itself can do
    /// so only on the window's thread, and goes on painting from the buffer after it is freed.
    pub fn present(&mut self, frame: &Image, regions: &[Rect]) -> Result<(), Refusal> {
        let stride = frame.rect().width();
        // SAFETY: each header describes the rows that go with it, which are read only in the call.
        unsafe {
            let context = GetDC(self.handle);
            for region in regions {
                let [x, y, width, height] = region.to_array();
                let rows = &frame.pixels()[(y * stride) as usize..][..(height * stride) as usize];
                let header = BITMAPINFOHEADER {
                    biSize: size_of::<BITMAPINFOHEADER>() as u32,
                    biWidth: stride,
                    // Negative for rows that run from the top down.
                    biHeight: -height,
                    biPlanes: 1,
                    biBitCount: 32,
                    biCompression: BI_RGB,
                    ..Default::default()
                };
                let info = BITMAPINFO { bmiHeader: header, ..Default::default() };
                let (rows, usage) = (rows.as_ptr().cast(), DIB_RGB_COLORS);
                StretchDIBits(
                    context, x, y, width, height, x, 0, width, height, rows, &info, usage, SRCCOPY,
                );
            }
            ReleaseDC(self.handle, context);
        }
        // Wine shows what was drawn only when some thread next waits for a message.
        self.post(WM_NULL);
        Ok(())
    }

    pub fn set_title(&mut self, title: &str) {
        self.mailbox.leave_title(title);
        self.post(messages::SET_TITLE);
    }

    /// Says whether a text field is open.
    pub fn set_typing(&mut self, is_typing: bool) {
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            use messages::{DISABLE_INPUT_METHOD, ENABLE_INPUT_METHOD};
            self.post(if is_typing { ENABLE_INPUT_METHOD } else { DISABLE_INPUT_METHOD });
        }
    }

    pub fn toggle_fullscreen(&mut self) {
        self.post(messages::TOGGLE_FULLSCREEN);
    }

    fn post(&self, message: u32) {
        // SAFETY: none of our messages holds a pointer, and Windows checks the handle.
        unsafe { PostMessageW(self.handle, message, 0, 0) };
    }
}

impl Drop for NativeWindow {
    fn drop(&mut self) {
        self.post(WM_QUIT);
    }
}
