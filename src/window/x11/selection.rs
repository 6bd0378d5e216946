//! Reads the clipboard. arboard waits 24 s for an owner that hangs, yet only 10 ms for each piece
//! of a long text, so that a large paste fails on a busy machine.

use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, CreateWindowAux, EventMask, Property, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

use crate::model::Refusal;

/// How long the owner may take over each answer.
const PATIENCE: Duration = Duration::from_secs(3);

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
    server: RustConnection,
    window: Window,
}

impl Reader {
    fn new() -> Result<Self, Failure> {
        let (server, screen) = RustConnection::connect(None).map_err(|_| Failure::Connection)?;
        let (window, root) = (server.generate_id()?, server.setup().roots[screen].root);
        let listen = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        server.create_window(
            0,
            window,
            root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &listen,
        )?;
        Ok(Self { server, window })
    }

    fn text(&self, most_bytes: usize) -> Result<Option<String>, Failure> {
        for name in ["UTF8_STRING", "text/plain;charset=utf-8"] {
            if let Some(bytes) = self.fetch(self.atom(name)?, most_bytes)? {
                return Ok(Some(String::from_utf8_lossy(&bytes).into_owned()));
            }
        }
        let latin1 = self.fetch(AtomEnum::STRING.into(), most_bytes)?;
        Ok(latin1.map(|bytes| bytes.into_iter().map(char::from).collect()))
    }

    fn fetch(&self, target: Atom, most_bytes: usize) -> Result<Option<Vec<u8>>, Failure> {
        let clipboard = self.atom("CLIPBOARD")?;
        self.server.convert_selection(self.window, clipboard, target, target, CURRENT_TIME)?;
        let property = self.wait_for(|event| match event {
            Event::SelectionNotify(answer) => Some(answer.property),
            _ => None,
        })?;
        if property == NONE {
            return Ok(None);
        }
        let take = || -> Result<_, Failure> {
            let (any, words) = (AtomEnum::ANY, most_bytes as u32 / 4 + 1);
            Ok(self.server.get_property(true, self.window, property, any, 0, words)?.reply()?)
        };
        let first = take()?;
        if first.type_ != self.atom("INCR")? {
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

    fn atom(&self, name: &str) -> Result<Atom, Failure> {
        Ok(self.server.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }

    fn wait_for<T>(&self, wanted: fn(Event) -> Option<T>) -> Result<T, Failure> {
        self.server.flush()?;
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            match self.server.poll_for_event()?.map(wanted) {
                Some(Some(found)) => return Ok(found),
                Some(None) => {}
                None => sleep(Duration::from_millis(1)),
            }
        }
        Err(Failure::NoAnswer)
    }
}
