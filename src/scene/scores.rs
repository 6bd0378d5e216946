//! What a contest knows of the best games.

use crate::storage::Stored;

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub(crate) list: String,
    pub(crate) points: u64,
    pub(crate) has_ended: bool,
}

impl Standing {
    /// Games with the same `list` compete. It names a folder, and no other scene may use it.
    pub fn new(list: impl Into<String>, points: u64, has_ended: bool) -> Self {
        Self { list: list.into(), points, has_ended }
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
