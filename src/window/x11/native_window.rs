//! The window as the loop sees it.

use std::ffi::c_int;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::task::{Wake, Waker};
use std::time::Duration;

use x11_dl::xlib::{self, XAnyEvent, XEvent, XPropertyEvent, Xlib};

use super::connection::Connection;
use super::dropping::DropTarget;
use super::screen::Screen;
use super::server::Server;
use super::{desktop, event_hook, input};
use crate::gfx::{Image, Rect};
use crate::model::Refusal;
use crate::ui::input::Event;
use crate::window::backend::{Dpi, Options, Report, create, no_window, size_from};

/// A write to this socket, by another thread or a signal handler, ends the loop's `poll`.
struct WakeSocket(UnixStream);

impl Wake for WakeSocket {
    fn wake(self: Arc<Self>) {
        // The write fails only if the socket is full, and then the loop wakes anyway.
        (&self.0).write_all(&[0]).ok();
    }
}

pub struct NativeWindow {
    waker: Waker,
    /// The other end of the waker's socket.
    wake_ups: UnixStream,
    connection: Connection,
    server: Server,
    /// The window, as `server` names it.
    id: u32,
    screen: Screen,
    drop_target: DropTarget,
    dpi: Dpi,
    /// The size to go back to, while the window fills the screen without a window manager's help.
    windowed_size: Option<Rect>,
    is_unmapped: bool,
    is_minimised: bool,
    is_destroyed: bool,
}

impl NativeWindow {
    pub fn open(options: Options, title: &str) -> Result<Self, Refusal> {
        let server = Server::connect().ok_or_else(|| no_window("there is no display"))?;
        let xlib = Xlib::open().map_err(|_| no_window("libX11 is not installed"))?;
        // minifb would crash on such a display.
        if let depth @ ..24 = server.screen().root_depth {
            return Err(no_window(format_args!("the display has {depth}-bit colour, not 24")));
        }
        let dpi = desktop::dpi(&server);
        let window = create(title, options.size.on_desktop(dpi, server.screen_rect()))?;
        let connection = Connection::new(xlib, window)?;
        let id = connection.window as u32;
        desktop::introduce(&server, id, options);
        let (wake_ups, writer) = UnixStream::pair().map_err(no_window)?;
        writer.set_nonblocking(true).map_err(no_window)?;
        Ok(Self {
            waker: Arc::new(WakeSocket(writer)).into(),
            wake_ups,
            screen: Screen::new(&connection),
            drop_target: DropTarget::new(&server, id),
            connection,
            server,
            id,
            dpi,
            windowed_size: None,
            is_unmapped: false,
            is_minimised: false,
            is_destroyed: false,
        })
    }

    /// Adds all that has happened to `report`.
    pub fn read(&mut self, report: &mut Report) {
        while self.connection.exchange() && !event_hook::is_lost() {
            self.connection.minifb.update();
        }
        // Answering an event may read more, which minifb has yet to see. Those wait for next time.
        for event in event_hook::take_events() {
            self.note(event, report);
        }
        let minifb = &self.connection.minifb;
        report.state.size = size_from(minifb.get_size());
        report.state.dpi = self.dpi;
        report.state.is_hidden = self.is_unmapped || self.is_minimised;
        report.state.is_closed = self.is_destroyed || event_hook::is_lost();
    }

    fn note(&mut self, event: XEvent, report: &mut Report) {
        let (connection, server) = (&self.connection, &self.server);
        match event.get_type() {
            xlib::MappingNotify => {
                // SAFETY: the event is a mapping event from our open connection.
                unsafe { (connection.xlib.XRefreshKeyboardMapping)(&mut event.into()) };
            }
            // Xlib has windows of its own for talking to an input method.
            _ if XAnyEvent::from(event).window != connection.window => {}
            xlib::Expose => report.is_exposed = true,
            xlib::MapNotify => self.is_unmapped = false,
            xlib::UnmapNotify => self.is_unmapped = true,
            xlib::DestroyNotify => self.is_destroyed = true,
            xlib::PropertyNotify => {
                if XPropertyEvent::from(event).atom as u32 == server.atom("_NET_WM_STATE") {
                    self.is_minimised = desktop::is_minimised(server, self.id);
                }
            }
            xlib::ClientMessage if desktop::is_request_to_close(server, event.into()) => {
                report.events.push(Event::CloseRequested.into());
            }
            xlib::ClientMessage => self.drop_target.answer(server, event.into()),
            xlib::SelectionNotify => {
                report.dropped = self.drop_target.receive(server, event.into());
            }
            _ => report.events.extend(input::translate(connection, event)),
        }
    }

    /// Any thread can use this to end the current `wait`, or else the next one.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Sleeps until there is an event or a wake-up, but no longer than `timeout`.
    pub fn wait(&self, timeout: Option<Duration>) {
        // Xlib may have read events off the socket already, and `poll` would not see those.
        if self.connection.exchange() || event_hook::has_events() || event_hook::is_lost() {
            return;
        }
        let milliseconds = timeout.map_or(-1, |timeout| {
            c_int::try_from(timeout.as_micros().div_ceil(1000)).unwrap_or(c_int::MAX)
        });
        let sockets = [self.wake_ups.as_raw_fd(), self.connection.socket()];
        let mut sockets = sockets.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
        // SAFETY: `poll` is given the array's true length.
        unsafe { libc::poll(sockets.as_mut_ptr(), sockets.len() as libc::nfds_t, milliseconds) };
        if sockets[0].revents != 0 {
            (&self.wake_ups).read_exact(&mut [0]).ok();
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
        if !desktop::request_fullscreen_toggle(&self.server, self.id) {
            let size = self.windowed_size.take().unwrap_or_else(|| {
                self.windowed_size = Some(size_from(self.connection.minifb.get_size()));
                self.server.screen_rect()
            });
            desktop::resize(&self.server, self.id, size);
        }
    }
}
