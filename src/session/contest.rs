//! Whose run it is, and whether its score can count. This is kept outside the timeline, so that no
//! rewind changes it.

#[derive(Clone, Copy, Debug, Default)]
pub struct Contest {
    /// Whether the scene is a game with a score at all.
    pub is_scored: bool,
    /// Whether it is one that is simply won or not. Nothing counts as help there.
    pub is_challenge: bool,
    pub is_assisted: bool,
    /// Whether this is a recording that nobody has taken over.
    pub is_replay: bool,
    pub has_ended: bool,
}

impl Contest {
    /// Whether somebody is playing for a score, and so must not lose time while looking away.
    pub fn is_being_played(self) -> bool {
        self.is_scored && !self.is_challenge && !self.is_replay
    }

    /// Notes that the player had help, and says whether that is new. Help with a replay does not count.
    pub fn assist(&mut self) -> bool {
        self.is_being_played() && !std::mem::replace(&mut self.is_assisted, true)
    }

    /// Makes a replay the user's own run.
    pub fn take_over(&mut self) {
        if std::mem::take(&mut self.is_replay) {
            self.assist();
        }
    }

    /// Notes that the game is over, and says whether it has just earned its score.
    pub fn end(&mut self) -> bool {
        !std::mem::replace(&mut self.has_ended, true) && self.is_being_played() && !self.is_assisted
    }
}
