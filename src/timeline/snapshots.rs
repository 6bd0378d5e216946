//! Clones of the model that a seek can start from, kept within a budget.

use super::history::Position;
use crate::model::Model;

const MOST_KEYFRAMES: usize = 256;
const LONGEST_TRAIL: usize = 32;
const CLOSEST_KEYFRAMES: u64 = 16;

pub(super) struct Snapshot<M> {
    pub at: Position,
    pub model: M,
    bytes: usize,
}

/// Both lists are in the order of time.
pub(super) struct Snapshots<M> {
    /// Spread evenly over the whole run, so that no seek has far to go.
    keyframes: Vec<Snapshot<M>>,
    /// Left by the last seek, each about half as far from its target as the one before. Stepping
    /// back through them halves each gap as it comes, so the usual step replays a tick or none.
    trail: Vec<Snapshot<M>>,
    /// Half is for keyframes and a quarter for the trail. The rest allows for the gaps that freed
    /// snapshots leave in the heap.
    budget: usize,
    /// The tick of the last state that was weighed as a keyframe.
    last_offer: Option<u64>,
}

fn total<M>(snapshots: &[Snapshot<M>]) -> usize {
    snapshots.iter().map(|snapshot| snapshot.bytes).sum()
}

impl<M: Model> Snapshots<M> {
    pub fn new(budget: usize) -> Self {
        Self { keyframes: Vec::new(), trail: Vec::new(), budget, last_offer: None }
    }

    /// An empty set of snapshots with the same budget.
    pub fn emptied(&self) -> Self {
        Self::new(self.budget)
    }

    pub fn bytes(&self) -> usize {
        total(&self.keyframes) + total(&self.trail)
    }

    /// The latest snapshot that is not past `target`.
    pub fn before(&self, target: Position) -> Option<&Snapshot<M>> {
        let all = self.keyframes.iter().chain(&self.trail);
        all.filter(|snapshot| snapshot.at <= target).max_by_key(|snapshot| snapshot.at)
    }

    /// Drops the snapshots of a future that is being replaced.
    pub fn discard_after(&mut self, at: Position) {
        self.keyframes.retain(|snapshot| snapshot.at <= at);
        self.trail.retain(|snapshot| snapshot.at <= at);
    }

    /// Keeps a state that lies far enough past the last one kept.
    pub fn offer_keyframe(&mut self, at: Position, model: &M) {
        let budget = self.budget / 2;
        if budget == 0
            || self.last_offer.is_some_and(|last| at.tick.abs_diff(last) < CLOSEST_KEYFRAMES)
        {
            return;
        }
        self.last_offer = Some(at.tick);
        let bytes = model.bytes().max(1);
        let capacity = (budget / bytes).min(MOST_KEYFRAMES) as u64;
        let gap =
            self.keyframes.last().map_or(u64::MAX, |last| at.tick.saturating_sub(last.at.tick));
        if capacity == 0 || gap <= at.tick / (2 * capacity) {
            return;
        }
        while self.keyframes.len() >= MOST_KEYFRAMES || total(&self.keyframes) + bytes > budget {
            self.thin(at.tick);
        }
        self.keyframes.push(Snapshot { at, model: model.clone(), bytes });
    }

    /// Drops the keyframe that leaves the smallest gap, which keeps the rest evenly spread.
    fn thin(&mut self, now: u64) {
        let tick =
            |index: usize| self.keyframes.get(index).map_or(now, |keyframe| keyframe.at.tick);
        let gap_without = |&index: &usize| tick(index + 1) - index.checked_sub(1).map_or(0, tick);
        if let Some(index) = (0..self.keyframes.len()).min_by_key(gap_without) {
            self.keyframes.remove(index);
        }
    }

    /// Keeps a state that a seek passes, if it is at least twice as near `target` as the last one kept.
    pub fn offer_trail(&mut self, at: Position, model: &M, target: Position) {
        let distance = |from: Position| target.tick - from.tick;
        if self.before(at).is_none_or(|known| distance(at) <= distance(known.at) / 2) {
            self.keep_in_trail(at, model);
        }
    }

    /// Makes a state the end of the trail, if it is new and there is room.
    pub fn keep_in_trail(&mut self, at: Position, model: &M) {
        let budget = self.budget / 4;
        if budget == 0 || self.before(at).is_some_and(|known| known.at == at) {
            return;
        }
        let bytes = model.bytes();
        if bytes <= budget {
            self.trail.retain(|snapshot| snapshot.at < at);
            while self.trail.len() >= LONGEST_TRAIL || total(&self.trail) + bytes > budget {
                self.trail.remove(0);
            }
            self.trail.push(Snapshot { at, model: model.clone(), bytes });
        }
    }
}
