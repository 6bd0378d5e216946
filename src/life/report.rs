//! What `--json` prints of Life.

use std::collections::BTreeMap;

use serde::Serialize;

use super::camera::Lens;
use super::{Fate, Life, Verdict};
use crate::Moment;

#[derive(Serialize)]
pub struct Report {
    days: u64,
    alive: u64,
    editing: bool,
    rule: String,
    edges: String,
    size: Option<[i64; 2]>,
    board_px: Option<[i32; 4]>,
    seed: u64,
    bounds: Option<[i64; 4]>,
    fate: Option<FateReport>,
    census: Option<BTreeMap<String, usize>>,
}

#[derive(Serialize)]
struct FateReport {
    kind: &'static str,
    since: u64,
    period: u32,
    shift: [i64; 2],
}

impl Report {
    pub fn new(moment: &Moment<'_, Life>, lens: Lens) -> Self {
        let (life, is_settling) = (moment.model, moment.had_goal);
        // A world that starts empty has no day on which to be seen dying.
        let empty = Verdict { fate: Fate::Died, since: life.days(), may_be_older: false };
        let verdict = life.verdict().or((is_settling && life.population() == 0).then_some(empty));
        Self {
            days: life.days(),
            alive: life.population(),
            editing: !moment.is_running,
            rule: life.rule().to_string(),
            edges: life.edges().to_string(),
            size: life.board().map(|board| [board.width(), board.height()]),
            board_px: life.board().map(|board| lens.rect_of(board).to_array()),
            seed: moment.seed,
            bounds: life.bounds().map(|it| [it.left(), it.top(), it.width(), it.height()]),
            fate: verdict.map(FateReport::new),
            census: if is_settling { census(life) } else { None },
        }
    }
}

impl FateReport {
    fn new(Verdict { fate, since, .. }: Verdict) -> Self {
        let kind = match fate {
            Fate::Died => "died",
            Fate::Still => "still",
            Fate::Period(_) => "oscillator",
            Fate::Spaceship { .. } => "spaceship",
            Fate::Settled { .. } => "settled",
        };
        Self { kind, since, period: fate.period(), shift: [fate.shift().x, fate.shift().y] }
    }
}

/// The counts by apgcode, unless the fate is unknown or the world is past the census's limits.
fn census(life: &Life) -> Option<BTreeMap<String, usize>> {
    if life.population() == 0 {
        return Some(BTreeMap::new());
    }
    let kinds = life.remains()?.census().ok()?.kinds;
    Some(kinds.into_iter().map(|kind| (kind.apgcode, kind.places.len())).collect())
}
