//! What `--json` prints of Life.

use serde::Serialize;

use super::Life;
use super::camera::Lens;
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
}

impl Report {
    pub fn new(moment: &Moment<'_, Life>, lens: Lens) -> Self {
        let life = moment.model;
        Self {
            days: life.days(),
            alive: life.population(),
            editing: !moment.is_running,
            rule: life.rule().to_string(),
            edges: life.edges().to_string(),
            size: life.board().map(|board| [board.width(), board.height()]),
            board_px: life.board().map(|board| lens.rect_of(board).to_array()),
            seed: moment.seed,
        }
    }
}
