//! Takes files that are dropped on the window, by version 5 of the XDND protocol.

use std::ffi::{CStr, OsString, c_ulong};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;
use x11_dl::xlib::{self, XClientMessageEvent, XSelectionEvent};

use super::connection::Connection;

const VERSION: c_ulong = 5;
const URI_LIST: &CStr = c"text/uri-list";
const SELECTION: &CStr = c"XdndSelection";

#[derive(Default)]
pub struct DropTarget {
    /// The window that is dragging files over ours. A drag of anything else leaves this empty.
    source: Option<xlib::Window>,
}

impl DropTarget {
    pub fn new(connection: &Connection) -> Self {
        connection.set_words(c"XdndAware", xlib::XA_ATOM, &[VERSION]);
        Self::default()
    }

    pub fn answer(&mut self, connection: &Connection, message: XClientMessageEvent) {
        let [sender, flags, rest @ ..] =
            [0, 1, 2, 3, 4].map(|index| message.data.get_long(index) as c_ulong);
        let is = |name| message.message_type == connection.atom(name);
        if is(c"XdndEnter") {
            let has_long_list = flags & 1 != 0;
            let types =
                if has_long_list { connection.words(sender, c"XdndTypeList") } else { rest.into() };
            self.source = types.contains(&connection.atom(URI_LIST)).then_some(sender);
        } else if is(c"XdndPosition") {
            let [accepts, action] = verdict(connection, self.source == Some(sender));
            connection.tell(sender, c"XdndStatus", [connection.window, accepts, 0, 0, action]);
        } else if is(c"XdndDrop") && self.source == Some(sender) {
            let [time, ..] = rest;
            let Connection { xlib, display, window, .. } = connection;
            let (selection, target) = (connection.atom(SELECTION), connection.atom(URI_LIST));
            // SAFETY: the connection is open.
            unsafe {
                (xlib.XConvertSelection)(*display, selection, target, selection, *window, time)
            };
        } else if is(c"XdndDrop") {
            finish(connection, sender, false);
        }
    }

    /// The source has answered our request for the names.
    pub fn receive(&mut self, connection: &Connection, answer: XSelectionEvent) -> Option<PathBuf> {
        let source = self.source.take()?;
        let has_names = answer.property != 0;
        let path = has_names.then(|| first_path(&connection.bytes(SELECTION))).flatten();
        finish(connection, source, path.is_some());
        path
    }
}

fn verdict(connection: &Connection, accepts: bool) -> [c_ulong; 2] {
    if accepts { [1, connection.atom(c"XdndActionCopy")] } else { [0, 0] }
}

fn finish(connection: &Connection, source: xlib::Window, was_taken: bool) {
    let [accepts, action] = verdict(connection, was_taken);
    connection.tell(source, c"XdndFinished", [connection.window, accepts, action, 0, 0]);
}

/// File managers write `file:///path`, `file://host/path` or `file:/path`.
fn first_path(uri_list: &[u8]) -> Option<PathBuf> {
    let mut lines = uri_list.split(|byte| b"\r\n\0".contains(byte));
    let mut path = lines.find_map(|line| line.strip_prefix(b"file:"))?;
    if let Some(with_host) = path.strip_prefix(b"//") {
        path = &with_host[with_host.iter().position(|&byte| byte == b'/')?..];
    }
    Some(OsString::from_vec(percent_decode(path).collect()).into())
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
