//! What `--json` prints.

use serde::Serialize;

use super::board::letter;
use super::model::Game;
use super::view_state::Geometry;
use crate::Moment;

#[derive(Serialize)]
pub struct Report {
    score: u64,
    over: bool,
    ended: bool,
    rows: Vec<String>,
    board_px: [i32; 4],
    ticks: u64,
    seed: u64,
    mode: String,
    assisted: bool,
    level: Option<u64>,
    clicks_left: Option<usize>,
    next_row: Option<String>,
    par: Option<usize>,
    clicks: Option<usize>,
    won: Option<bool>,
}

impl Report {
    pub fn of(moment: &Moment<'_, Game>) -> Self {
        let game = moment.model;
        Self {
            score: game.score(),
            over: game.is_over(),
            ended: game.has_ended(),
            rows: game.board.rows().map(|row| row.iter().copied().map(letter).collect()).collect(),
            board_px: Geometry::new(moment).board.to_array(),
            ticks: moment.tick,
            seed: moment.seed,
            mode: game.settings.mode.to_string(),
            assisted: moment.is_assisted,
            level: game.level(),
            clicks_left: game.clicks_left(),
            next_row: game.next_row().map(|row| row.into_iter().map(Some).map(letter).collect()),
            par: game.par(),
            clicks: game.is_par().then(|| game.clicks()),
            won: game.is_par().then(|| game.is_won()),
        }
    }
}
