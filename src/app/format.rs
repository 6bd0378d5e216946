//! The formats that a run can be saved in, for Save as and for the command line alike.

use std::path::Path;

use super::film::Film;
use super::picture::picture_of;
use crate::model::Refusal;
use crate::session::{AnySession, Exported, SceneKind, Screen};
use crate::storage::{Content, has_extension};
use crate::timeline::format::EXTENSION;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Recording,
    Png,
    Gif,
    /// One of the scene's own, by its extension.
    Own(&'static str),
}

/// What is left to do to write a file.
pub enum Output {
    /// Write this, on any thread.
    Ready(Exported),
    /// Film this, which writes the file as it goes.
    Film(Box<Film>),
}

impl Format {
    /// The formats that are particular to a scene.
    pub fn own(kind: &SceneKind) -> impl Iterator<Item = Self> {
        kind.exports.iter().copied().map(Self::Own)
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Recording => EXTENSION,
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Own(extension) => extension,
        }
    }

    /// Whether a file's name asks for this format.
    pub fn suits(self, name: &Path) -> bool {
        has_extension(name, self.extension())
    }

    /// Takes from `session` what the file at `path` is to hold. Pictures are drawn on `screen`.
    pub fn prepare(
        self,
        path: &Path,
        session: &mut dyn AnySession,
        screen: Screen,
    ) -> Result<Output, Refusal> {
        Ok(match self {
            Self::Recording => Output::Ready(session.recording().into()),
            Self::Own(extension) => Output::Ready(session.export(extension)?),
            Self::Png => {
                let picture = picture_of(session, &screen);
                let content: Content = Box::new(move |out| picture.write_png(out));
                Output::Ready(content.into())
            }
            Self::Gif => Output::Film(Box::new(Film::begin(path.to_owned(), session, screen))),
        })
    }
}
