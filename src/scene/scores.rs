//! What a contest knows of the best games, and of the challenges that have been won.

use std::path::{Path, PathBuf};

use crate::storage::Stored;
use crate::timeline::format::EXTENSION;

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub(crate) list: String,
    pub(crate) points: u64,
    pub(crate) has_ended: bool,
    pub(crate) is_challenge: bool,
}

impl Standing {
    /// Games with the same `list` compete. It names a folder, and no other scene may use it.
    pub fn new(list: impl Into<String>, points: u64, has_ended: bool) -> Self {
        Self { list: list.into(), points, has_ended, is_challenge: false }
    }

    /// A game that is simply won or not. It is on no list, so undo and hints are free. Once it is
    /// won, its `name` is among the [`Wins`]. Use only letters, digits and `-` in that.
    pub fn challenge(name: impl Into<String>, points: u64, is_won: bool) -> Self {
        Self { is_challenge: true, ..Self::new(name, points, is_won) }
    }
}

/// The names of a scene's challenges that the player has won. Each is kept as the winning game's
/// recording, in a file of that name.
#[derive(Clone, Debug, Default)]
pub struct Wins(pub(crate) Vec<String>);

impl Wins {
    /// Whether the challenge of this name has been won.
    pub fn contains(&self, name: &str) -> bool {
        self.0.iter().any(|won| won == name)
    }

    pub(crate) fn folder(data_folder: &Path, scene: &str) -> PathBuf {
        data_folder.join("wins").join(scene)
    }

    pub(crate) fn read(data_folder: &Path, scene: &str) -> Self {
        let files = Stored::list(&Self::folder(data_folder, scene), EXTENSION);
        Self(
            files.iter().filter_map(|file| Some(file.path.file_stem()?.to_str()?.into())).collect(),
        )
    }
}

/// One finished game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Score {
    /// What it scored.
    pub points: u64,
    /// What its model was made with.
    pub seed: u64,
    pub(crate) file: Stored,
}

impl Score {
    /// How long ago it was played, in words.
    pub fn age(&self) -> String {
        self.file.age()
    }
}

/// One list of best games.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Scores {
    /// Best first. Of equal scores, the earlier stands higher.
    pub best: Vec<Score>,
    /// The place, from 0, that the game on screen has just won.
    pub place: Option<usize>,
}

impl Scores {
    /// How many games a list keeps.
    pub const KEPT: usize = 10;
}
