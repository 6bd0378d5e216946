//! The system's clipboard.

use crate::model::{Refusal, refuse};
use crate::scene::MAX_PASTE_BYTES;
use crate::session::{Clipboard, ClipboardReader};

/// arboard hands a copy over in one piece, and an X server takes less than 16 MiB at a go.
const MOST_COPIED_MIB: usize = 15;
const MOST_PASTED_MIB: usize = MAX_PASTE_BYTES >> 20;

/// Connects on the first copy, because on X11 that starts a thread which most runs never need.
#[derive(Default)]
pub struct SystemClipboard(Option<arboard::Clipboard>);

impl Clipboard for SystemClipboard {
    fn reader(&self) -> ClipboardReader {
        Box::new(|| match read(MAX_PASTE_BYTES)? {
            None => Err(Refusal::new("the clipboard holds no text")),
            Some(text) if text.len() > MAX_PASTE_BYTES => {
                refuse!("the clipboard holds more than {MOST_PASTED_MIB} MiB. Open a file instead")
            }
            Some(text) => Ok(text),
        })
    }

    fn set(&mut self, text: String) -> Result<(), Refusal> {
        if text.len() > MOST_COPIED_MIB << 20 {
            refuse!("the clipboard takes at most {MOST_COPIED_MIB} MiB. Save a file instead");
        }
        let connected = self.0.take().map_or_else(arboard::Clipboard::new, Ok).map_err(explain)?;
        self.0.insert(connected).set_text(text).map_err(explain)
    }
}

#[cfg(x11)]
use super::x11::read_clipboard as read;

#[cfg(not(x11))]
fn read(_most_bytes: usize) -> Result<Option<String>, Refusal> {
    match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
        Err(arboard::Error::ContentNotAvailable) => Ok(None),
        other => other.map(Some).map_err(explain),
    }
}

fn explain(error: arboard::Error) -> Refusal {
    Refusal::new(format_args!("the clipboard cannot be used: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_past_the_limit_is_refused_before_it_reaches_the_system() {
        let refusal = SystemClipboard::default().set("o".repeat((MOST_COPIED_MIB << 20) + 1));
        assert!(refusal.unwrap_err().to_string().contains("at most 15 MiB"));
    }
}
