//! What the time controls count. A game without a clock is played wholly within tick 0, so there
//! they count its moves: to step, scrub, replay and film.

use crate::model::Model;
use crate::timeline::Timeline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Tick,
    Move,
}

impl Stride {
    pub fn of<M: Model>(timeline: &Timeline<M>, is_contest: bool) -> Self {
        let has_no_clock = timeline.last_tick() == 0 && timeline.model().is_at_rest();
        if is_contest && has_no_clock { Self::Move } else { Self::Tick }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Tick => "tick",
            Self::Move => "move",
        }
    }

    /// Where the playhead is.
    pub fn reached<M: Model>(self, timeline: &Timeline<M>) -> u64 {
        match self {
            Self::Tick => timeline.tick(),
            Self::Move => timeline.moves_before(timeline.position()),
        }
    }

    /// Where a seek is going, or else where the playhead is.
    pub fn goal<M: Model>(self, timeline: &Timeline<M>) -> u64 {
        match self {
            Self::Tick => timeline.goal_tick(),
            Self::Move => timeline.moves_before(timeline.goal()),
        }
    }

    /// Where known history ends.
    pub fn last<M: Model>(self, timeline: &Timeline<M>) -> u64 {
        match self {
            Self::Tick => timeline.last_tick(),
            Self::Move => timeline.moves_before(timeline.end_of(0)),
        }
    }

    pub fn seek<M: Model>(self, timeline: &mut Timeline<M>, count: u64) {
        match self {
            Self::Tick => timeline.seek_tick(count),
            Self::Move => timeline.seek_move(count.min(self.last(timeline))),
        }
    }
}
