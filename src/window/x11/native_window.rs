//! The window as the loop sees it.

use std::ffi::c_int;
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::task::{Wake, Waker};
use std::time::Duration;

use x11_dl::xlib::{self, XAnyEvent, XEvent, XPropertyEvent};

use super::connection::Connection;
use super::desktop::{self, Desktop};
use super::dropping::DropTarget;
use super::input::Input;
use super::screen::Screen;
use super::tap;
use crate::gfx::Rect;
use crate::gfx::internal::Image;
use crate::model::Refusal;
use crate::ui::input::Event;
use crate::window::news::{Dpi, News};
use crate::window::opening::{Options, create, no_window, size_from};
use crate::window::signals;

/// A pair of sockets by which another thread ends the loop's `poll`.
struct WakeSocket {
    reader: UnixStream,
    writer: UnixStream,
}

impl WakeSocket {
    fn new() -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        reader.set_nonblocking(true)?;
        writer.set_nonblocking(true)?;
        Ok(Self { reader, writer })
    }

    fn clear(&self) {
        while (&self.reader).read(&mut [0; 256]).is_ok_and(|count| count > 0) {}
    }
}

impl Wake for WakeSocket {
    fn wake(self: Arc<Self>) {
        // The write fails only if the socket is full, and then the loop wakes anyway.
        (&self.writer).write_all(&[0]).ok();
    }
}

pub struct NativeWindow {
    wake_socket: Arc<WakeSocket>,
    connection: Connection,
    screen: Screen,
    input: Input,
    drop_target: DropTarget,
    dpi: Dpi,
    is_unmapped: bool,
    is_minimised: bool,
    is_destroyed: bool,
}

impl NativeWindow {
    pub fn open(options: Options, title: &str) -> Result<Self, Refusal> {
        // This stays open meanwhile, because a server may reset when its last client leaves.
        let desktop = Desktop::connect()?;
        desktop.check()?;
        let dpi = desktop.dpi();
        let window = create(title, options.size.on_desktop(dpi, desktop.size()))?;
        let connection = Connection::new(desktop::load_xlib()?, window)?;
        desktop::introduce(&connection, options.program);
        Ok(Self {
            wake_socket: Arc::new(WakeSocket::new().map_err(no_window)?),
            screen: Screen::new(&connection),
            input: Input::default(),
            drop_target: DropTarget::new(&connection),
            connection,
            dpi,
            is_unmapped: false,
            is_minimised: false,
            is_destroyed: false,
        })
    }

    /// Adds all that has happened to `news`.
    pub fn read(&mut self, news: &mut News) {
        while self.connection.exchange() && !tap::is_lost() {
            self.connection.minifb.update();
        }
        // Answering an event may read more, which minifb has yet to see. Those wait for next time.
        for event in tap::take_events() {
            self.note(event, news);
        }
        let minifb = &self.connection.minifb;
        news.state.size = size_from(minifb.get_size());
        news.state.dpi = self.dpi;
        news.state.is_hidden = self.is_unmapped || self.is_minimised;
        news.state.is_closed = self.is_destroyed || tap::is_lost();
    }

    fn note(&mut self, event: XEvent, news: &mut News) {
        let connection = &self.connection;
        match event.get_type() {
            xlib::MappingNotify => {
                // SAFETY: the event is a mapping event from our open connection.
                unsafe { (connection.xlib.XRefreshKeyboardMapping)(&mut event.into()) };
            }
            // Xlib has windows of its own for talking to an input method.
            _ if XAnyEvent::from(event).window != connection.window => {}
            xlib::Expose => news.is_exposed = true,
            xlib::MapNotify => self.is_unmapped = false,
            xlib::UnmapNotify => self.is_unmapped = true,
            xlib::DestroyNotify => self.is_destroyed = true,
            xlib::PropertyNotify => {
                if XPropertyEvent::from(event).atom == connection.atom(c"_NET_WM_STATE") {
                    self.is_minimised = desktop::is_minimised(connection);
                }
            }
            xlib::ClientMessage if desktop::is_request_to_close(connection, event.into()) => {
                news.events.push(Event::CloseRequested);
            }
            xlib::ClientMessage => self.drop_target.answer(connection, event.into()),
            xlib::SelectionNotify => {
                news.dropped = self.drop_target.receive(connection, event.into());
            }
            _ => self.input.translate(connection, event, &mut news.events),
        }
    }

    /// Any thread can use this to end the current `wait`, or else the next one.
    pub fn waker(&self) -> Waker {
        Arc::clone(&self.wake_socket).into()
    }

    /// Sleeps until there is an event, a signal or a wake-up, but no longer than `timeout`.
    pub fn wait(&self, timeout: Option<Duration>) {
        // Xlib may have read events off the socket already, and `poll` would not see those.
        if self.connection.exchange() || tap::has_events() || tap::is_lost() {
            return;
        }
        let milliseconds = timeout.map_or(-1, |timeout| {
            c_int::try_from(timeout.as_micros().div_ceil(1000)).unwrap_or(c_int::MAX)
        });
        let alarm = signals::alarm().map_or(-1, AsRawFd::as_raw_fd);
        let sockets = [self.wake_socket.reader.as_raw_fd(), self.connection.socket(), alarm];
        let mut sockets = sockets.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
        // SAFETY: `poll` is given the array's true length.
        unsafe { libc::poll(sockets.as_mut_ptr(), sockets.len() as libc::nfds_t, milliseconds) };
        if sockets[0].revents != 0 {
            self.wake_socket.clear();
        }
    }

    /// Shows these regions of `frame`.
    pub fn present(&mut self, frame: &Image, regions: &[Rect]) -> Result<(), Refusal> {
        self.screen.present(&mut self.connection, frame, regions)
    }

    pub fn set_title(&mut self, title: &str) {
        self.connection.minifb.set_title(title);
    }

    pub fn toggle_fullscreen(&mut self) {
        desktop::toggle_fullscreen(&self.connection);
    }
}
