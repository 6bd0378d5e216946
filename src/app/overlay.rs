//! What can lie over the scene. Time stands still beneath it.

use super::action::HelpPage;
use super::dialogs::{OpenDialog, SaveDialog};
use super::film::Film;
use super::xray::Xray;
use crate::ui::Dialog;

pub enum Overlay {
    Help(HelpPage),
    Xray(Box<Xray>),
    Open(Box<OpenDialog>),
    Save(Box<SaveDialog>),
    GoTo,
    /// Asks before quitting, because saving fails.
    ConfirmQuit,
    Filming(Box<Film>),
}

impl Overlay {
    /// Which dialog it is, if it is one.
    pub fn dialog(&self) -> Option<Dialog> {
        match self {
            Self::Help(HelpPage::Rules) => Some(Dialog("rules")),
            Self::Help(HelpPage::AllKeys) => Some(Dialog("keys")),
            Self::Open(_) => Some(Dialog("open")),
            Self::Save(_) => Some(Dialog("save")),
            Self::GoTo => Some(Dialog("go to")),
            Self::ConfirmQuit => Some(Dialog("quit")),
            Self::Xray(_) | Self::Filming(_) => None,
        }
    }
}
