//! Takes files that are dropped on the window, by version 5 of the XDND protocol.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use x11_dl::xlib::{XClientMessageEvent, XSelectionEvent};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, Window};

use super::server::{Server, send};
use crate::app::source::decode_file_address;

const VERSION: u32 = 5;
const URI_LIST: &str = "text/uri-list";
const SELECTION: &str = "XdndSelection";

pub struct DropTarget {
    window: Window,
    /// The window that is dragging files over ours. A drag of anything else leaves this empty.
    source: Option<Window>,
}

impl DropTarget {
    pub fn new(server: &Server, window: Window) -> Self {
        server.set_words(window, "XdndAware", AtomEnum::ATOM, &[VERSION]);
        Self { window, source: None }
    }

    pub fn answer(&mut self, server: &Server, message: XClientMessageEvent) {
        let [sender, flags, rest @ ..] = [0, 1, 2, 3, 4].map(|at| message.data.get_long(at) as u32);
        let is = |name| message.message_type as u32 == server.atom(name);
        if is("XdndEnter") {
            let has_long_list = flags & 1 != 0;
            let types =
                if has_long_list { server.words(sender, "XdndTypeList") } else { rest.into() };
            self.source = types.contains(&server.atom(URI_LIST)).then_some(sender);
        } else if is("XdndPosition") {
            let [accepts, action] = acceptance(server, self.source == Some(sender));
            server.tell(sender, "XdndStatus", [self.window, accepts, 0, 0, action]);
        } else if is("XdndDrop") && self.source == Some(sender) {
            let [time, ..] = rest;
            let (selection, target) = (server.atom(SELECTION), server.atom(URI_LIST));
            send(server.x11.convert_selection(self.window, selection, target, selection, time));
        } else if is("XdndDrop") {
            self.finish(server, sender, false);
        }
    }

    /// The source has answered our request for the names.
    pub fn receive(&mut self, server: &Server, answer: XSelectionEvent) -> Option<PathBuf> {
        let source = self.source.take()?;
        let has_names = answer.property != 0;
        let path = if has_names { first_path(&server.bytes(self.window, SELECTION)) } else { None };
        self.finish(server, source, path.is_some());
        path
    }

    fn finish(&self, server: &Server, source: Window, was_taken: bool) {
        let [accepts, action] = acceptance(server, was_taken);
        server.tell(source, "XdndFinished", [self.window, accepts, action, 0, 0]);
    }
}

fn acceptance(server: &Server, accepts: bool) -> [u32; 2] {
    if accepts { [1, server.atom("XdndActionCopy")] } else { [0, 0] }
}

fn first_path(uri_list: &[u8]) -> Option<PathBuf> {
    let mut lines = uri_list.split(|byte| b"\r\n\0".contains(byte));
    Some(OsString::from_vec(lines.find_map(decode_file_address)?).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_file_of_a_list_is_found() {
        let cases = [
            ("file:///a/b%20c%C3%A9.rle\r\nfile:///d\r\n", Some("/a/b cé.rle")),
            ("# note\nfile://localhost/100%.rle\0", Some("/100%.rle")),
            ("file:/a", Some("/a")),
            ("https://example.invalid/a.rle\r\n", None),
            ("file://", None),
        ];
        for (list, path) in cases {
            assert_eq!(first_path(list.as_bytes()), path.map(PathBuf::from));
        }
    }
}
