//! The system's clipboard.

use crate::model::Refusal;
use crate::session::Clipboard;
use crate::worker::Job;

/// Connects on first use, because on X11 that starts a thread which most runs never need.
#[derive(Default)]
pub struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn connected(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

impl Clipboard for SystemClipboard {
    fn get(&mut self) -> Job<String> {
        Job::done(self.connected().and_then(arboard::Clipboard::get_text).map_err(explain))
    }

    fn set(&mut self, text: String) -> Result<(), Refusal> {
        self.connected().and_then(|clipboard| clipboard.set_text(text)).map_err(explain)
    }
}

fn explain(error: arboard::Error) -> Refusal {
    match error {
        arboard::Error::ContentNotAvailable => Refusal::new("the clipboard holds no text"),
        other => Refusal::new(format_args!("the clipboard cannot be used: {other}")),
    }
}
