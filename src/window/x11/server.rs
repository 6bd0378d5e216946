//! A second connection to the X server, for all that need not go through minifb's: properties,
//! messages and the clipboard. If the server has gone, requests do nothing and replies are empty.

use x11rb::connection::Connection;
use x11rb::cookie::VoidCookie;
use x11rb::errors::ConnectionError;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, GetPropertyReply, PropMode,
    Screen, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::gfx::Rect;

/// The most that we read of a property, in units of four bytes.
const MOST_WORDS: u32 = 1 << 16;

pub struct Server {
    pub x11: RustConnection,
    pub screen_number: usize,
}

impl Server {
    pub fn connect() -> Option<Self> {
        let (x11, screen_number) = RustConnection::connect(None).ok()?;
        Some(Self { x11, screen_number })
    }

    pub fn screen(&self) -> &Screen {
        &self.x11.setup().roots[self.screen_number]
    }

    pub fn screen_rect(&self) -> Rect {
        Rect::new(0, 0, self.screen().width_in_pixels.into(), self.screen().height_in_pixels.into())
    }

    pub fn atom(&self, name: &str) -> Atom {
        let request = self.x11.intern_atom(false, name.as_bytes()).ok();
        request.and_then(|request| request.reply().ok()).map_or(x11rb::NONE, |reply| reply.atom)
    }

    fn property(&self, window: Window, name: &str) -> Option<GetPropertyReply> {
        let (name, any) = (self.atom(name), AtomEnum::ANY);
        self.x11.get_property(false, window, name, any, 0, MOST_WORDS).ok()?.reply().ok()
    }

    pub fn bytes(&self, window: Window, name: &str) -> Vec<u8> {
        self.property(window, name).map(|reply| reply.value).unwrap_or_default()
    }

    pub fn words(&self, window: Window, name: &str) -> Vec<u32> {
        let reply = self.property(window, name);
        reply.and_then(|reply| Some(reply.value32()?.collect())).unwrap_or_default()
    }

    pub fn set_text(&self, window: Window, name: &str, text: &str) {
        let (name, kind) = (self.atom(name), AtomEnum::STRING);
        send(self.x11.change_property8(PropMode::REPLACE, window, name, kind, text.as_bytes()));
    }

    pub fn set_words(&self, window: Window, name: &str, kind: AtomEnum, words: &[u32]) {
        send(self.x11.change_property32(PropMode::REPLACE, window, self.atom(name), kind, words));
    }

    /// Sends a message to the program that made `window`.
    pub fn tell(&self, window: Window, name: &str, words: [u32; 5]) {
        let message = ClientMessageEvent::new(32, window, self.atom(name), words);
        send(self.x11.send_event(false, window, EventMask::NO_EVENT, message));
    }

    /// Sends the window manager a message about `window`.
    pub fn tell_manager(&self, window: Window, name: &str, words: [u32; 5]) {
        let message = ClientMessageEvent::new(32, window, self.atom(name), words);
        let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        send(self.x11.send_event(false, self.screen().root, mask, message));
    }
}

/// Sends a request at once. It may fail, because any window can be destroyed at any moment.
pub fn send(request: Result<VoidCookie<'_, RustConnection>, ConnectionError>) {
    request.map(VoidCookie::check).ok();
}
