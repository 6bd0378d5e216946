//! Whose run it is, and whether its score can count. This is kept outside the timeline, so that no
//! rewind changes it.

#[derive(Clone, Copy, Debug, Default)]
pub struct Contest {
    /// Whether the scene is a game with a score at all.
    is_scored: bool,
    /// Whether it is one that is simply won or not. Nothing counts as help there.
    is_challenge: bool,
    is_assisted: bool,
    /// Whether this is a recording that nobody has taken over.
    is_replay: bool,
    has_ended: bool,
}

impl Contest {
    pub fn new(is_scored: bool, is_assisted: bool, is_replay: bool) -> Self {
        Self { is_scored, is_assisted, is_replay, is_challenge: false, has_ended: false }
    }

    pub fn challenge(is_replay: bool) -> Self {
        Self { is_challenge: true, ..Self::new(true, false, is_replay) }
    }

    pub fn is_challenge(self) -> bool {
        self.is_challenge
    }

    pub fn is_scored(self) -> bool {
        self.is_scored
    }

    pub fn is_assisted(self) -> bool {
        self.is_assisted
    }

    pub fn is_replay(self) -> bool {
        self.is_replay
    }

    pub fn has_ended(self) -> bool {
        self.has_ended
    }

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
