//! Reads the clipboard. arboard waits 24 s for an owner that hangs, yet only 10 ms for each piece
//! of a long text, so that a large paste fails on a busy machine.

use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt, CreateWindowAux, EventMask, Property, Window, WindowClass,
};
use x11rb::{CURRENT_TIME, NONE};

use super::server::Server;
use crate::model::Refusal;

/// How long the owner may take over each answer.
const TIMEOUT: Duration = Duration::from_secs(3);

enum Failure {
    NoAnswer,
    Connection,
}

impl<E: Into<ReplyOrIdError>> From<E> for Failure {
    fn from(_: E) -> Self {
        Self::Connection
    }
}

/// The clipboard's text, if it holds any. Reading stops soon after `most_bytes`. This blocks.
pub fn read_clipboard(most_bytes: usize) -> Result<Option<String>, Refusal> {
    Reader::new().and_then(|reader| reader.text(most_bytes)).map_err(|failure| match failure {
        Failure::NoAnswer => Refusal::new("the program that holds the clipboard does not answer"),
        Failure::Connection => Refusal::new("the clipboard cannot be reached"),
    })
}

/// A connection of its own, with a window on which the owner leaves the text.
struct Reader {
    server: Server,
    window: Window,
}

impl Reader {
    fn new() -> Result<Self, Failure> {
        let server = Server::connect().ok_or(Failure::Connection)?;
        let (window, root) = (server.x11.generate_id()?, server.screen().root);
        let listen = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        let class = WindowClass::INPUT_ONLY;
        server.x11.create_window(0, window, root, 0, 0, 1, 1, 0, class, 0, &listen)?;
        Ok(Self { server, window })
    }

    fn text(&self, most_bytes: usize) -> Result<Option<String>, Failure> {
        for format in ["UTF8_STRING", "text/plain;charset=utf-8"] {
            if let Some(bytes) = self.fetch(format, most_bytes)? {
                return Ok(Some(String::from_utf8_lossy(&bytes).into_owned()));
            }
        }
        let latin1 = self.fetch("STRING", most_bytes)?;
        Ok(latin1.map(|bytes| bytes.into_iter().map(char::from).collect()))
    }

    fn fetch(&self, format: &str, most_bytes: usize) -> Result<Option<Vec<u8>>, Failure> {
        let (clipboard, target) = (self.server.atom("CLIPBOARD"), self.server.atom(format));
        let x11 = &self.server.x11;
        x11.convert_selection(self.window, clipboard, target, target, CURRENT_TIME)?;
        let property = self.wait_for(|event| match event {
            Event::SelectionNotify(answer) => Some(answer.property),
            _ => None,
        })?;
        if property == NONE {
            return Ok(None);
        }
        let take = || -> Result<_, Failure> {
            let (any, words) = (AtomEnum::ANY, most_bytes as u32 / 4 + 1);
            Ok(x11.get_property(true, self.window, property, any, 0, words)?.reply()?)
        };
        let first = take()?;
        if first.type_ != self.server.atom("INCR") {
            return Ok(Some(first.value));
        }

        // A long text comes in pieces, each when we have taken the one before, and then an empty one.
        let mut bytes = Vec::new();
        while bytes.len() <= most_bytes {
            self.wait_for(|event| match event {
                Event::PropertyNotify(change) if change.state == Property::NEW_VALUE => Some(()),
                _ => None,
            })?;
            match take()?.value {
                piece if piece.is_empty() => break,
                piece => bytes.extend(piece),
            }
        }
        Ok(Some(bytes))
    }

    fn wait_for<T>(&self, wanted: fn(Event) -> Option<T>) -> Result<T, Failure> {
        self.server.x11.flush()?;
        let deadline = Instant::now() + TIMEOUT;
        while Instant::now() < deadline {
            match self.server.x11.poll_for_event()?.map(wanted) {
                Some(Some(found)) => return Ok(found),
                Some(None) => {}
                None => sleep(Duration::from_millis(1)),
            }
        }
        Err(Failure::NoAnswer)
    }
}
