//! What can lie over the scene. Time stands still beneath it.

use super::action::HelpPage;
use super::dialogs::{OpenDialog, SaveDialog};
use super::film::Film;
use super::xray::Xray;
use crate::session::{AnyOpening, Start};
use crate::ui::Dialog;
use crate::worker::Job;

pub enum Overlay {
    Help(HelpPage),
    Xray(Box<Xray>),
    Open(Box<OpenDialog>),
    Save(Box<SaveDialog>),
    GoTo,
    /// A thread is reading a file. If that fails, the dialog that it was chosen in comes back.
    Reading {
        job: Job<Fetched>,
        chosen_in: Option<Box<OpenDialog>>,
    },
    Filming(Box<Film>),
}

/// What has been read.
pub enum Fetched {
    Run { scene: usize, opening: AnyOpening, start: Start },
    Paste(Vec<u8>),
}

impl Overlay {
    /// Which dialog it is, if it is one.
    pub fn dialog(&self) -> Option<Dialog> {
        match self {
            Self::Help(_) => Some(Dialog("help")),
            Self::Open(_) => Some(Dialog("open")),
            Self::Save(_) => Some(Dialog("save")),
            Self::GoTo => Some(Dialog("go to")),
            Self::Xray(_) | Self::Reading { .. } | Self::Filming(_) => None,
        }
    }
}
