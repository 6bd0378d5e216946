//! What the time controls count. A game without a clock is played wholly within tick 0, so there
//! they count its moves: to step, scrub, replay and film.

use crate::model::Model;
use crate::timeline::{Position, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeUnit {
    Tick,
    Move,
}

impl TimeUnit {
    pub fn of<M: Model>(timeline: &Timeline<M>, is_contest: bool) -> Self {
        let has_no_clock = timeline.last_tick() == 0 && timeline.model().is_at_rest();
        if is_contest && has_no_clock { Self::Move } else { Self::Tick }
    }

    /// How many ticks or moves lie before `position`.
    pub fn count<M: Model>(self, timeline: &Timeline<M>, position: Position) -> u64 {
        match self {
            Self::Tick => position.tick,
            Self::Move => timeline.moves_before(position),
        }
    }

    pub fn seek<M: Model>(self, timeline: &mut Timeline<M>, count: u64) {
        match self {
            Self::Tick => timeline.seek_tick(count),
            Self::Move => timeline.seek_move(count.min(self.count(timeline, timeline.end()))),
        }
    }
}
