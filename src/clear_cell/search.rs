//! Looks for good clicks, to set a board's par and to give hints.
//!
//! Par uses a beam search: try every click on each of a few boards, keep the emptiest results, and
//! repeat. The work is counted and not timed, so every machine finds the same clicks.

use super::board::{Board, Spot};
use super::model::Game;

/// How many boards the search keeps after each click, if it starts from `USUAL_CELLS` or fewer. It
/// often misses the very shortest way, so a careful player can reach par and even beat it.
const PAR_WIDTH: usize = 100;
/// A hint looks harder, because the player may have left the easy ways behind.
const HINT_WIDTH: usize = 500;
const USUAL_CELLS: usize = 40;
/// On a huge board, only this many cells from the top are tried for each click.
const MOST_TRIES: usize = 100;

/// The number of clicks in which the search empties `board`.
pub fn par(board: &Board) -> usize {
    search(board, PAR_WIDTH).len()
}

/// Finds hints. It remembers the last way that it found, because a new search from halfway along
/// might miss the rest of it.
#[derive(Default)]
pub struct Guide {
    start: Option<Board>,
    clicks: Vec<Spot>,
}

impl Guide {
    /// A good click. In Par it is the first of a way to win, if one is found.
    pub fn hint(&mut self, game: &Game) -> Option<Spot> {
        if !game.is_par() {
            return best_move(game);
        }
        let board = &game.board;
        let allowed = game.par().unwrap_or(usize::MAX).saturating_sub(game.clicks());
        if let Some(rest) = self.remembered_from(board)
            && rest.len() <= allowed
        {
            return rest.first().copied();
        }
        // The search that set the par comes first, so a fresh board always has a hint.
        let mut ways = [PAR_WIDTH, HINT_WIDTH].into_iter().map(|width| search(board, width));
        self.clicks = ways.find(|clicks| clicks.len() <= allowed)?;
        self.start = Some(board.clone());
        self.clicks.first().copied()
    }

    /// The rest of the remembered clicks, if they pass through `board`.
    fn remembered_from(&self, board: &Board) -> Option<&[Spot]> {
        let mut replayed = self.start.clone()?;
        for (index, &spot) in self.clicks.iter().enumerate() {
            if replayed == *board {
                return Some(&self.clicks[index..]);
            }
            replayed.click(spot);
        }
        None
    }
}

/// A board on the way, and the clicks that led to it.
struct Attempt {
    board: Board,
    cells_left: usize,
    clicks: Vec<Spot>,
}

/// Clicks that empty `board`.
fn search(board: &Board, usual_width: usize) -> Vec<Spot> {
    let cells_left = board.filled_cells().count();
    // Twice the cells take twice the clicks, each with twice the choice. So a quarter of the width
    // takes the same time.
    let width = (usual_width * USUAL_CELLS.pow(2) / cells_left.max(USUAL_CELLS).pow(2)).max(1);
    let mut beam = vec![Attempt { board: board.clone(), cells_left, clicks: Vec::new() }];
    while beam[0].cells_left > 0 {
        beam = one_click_further(&beam, width);
    }
    beam.swap_remove(0).clicks
}

/// The `width` emptiest boards that one click makes of those in `beam`, emptiest first.
fn one_click_further(beam: &[Attempt], width: usize) -> Vec<Attempt> {
    let mut tries = Vec::new();
    for from in beam {
        for (spot, _) in from.board.filled_cells().take(MOST_TRIES) {
            tries.push((from.cells_left - from.board.group(spot).count(), from, spot));
        }
    }
    tries.sort_by_key(|&(cells_left, ..)| cells_left);

    let mut next: Vec<Attempt> = Vec::new();
    for (cells_left, from, spot) in tries {
        let mut board = from.board.clone();
        board.click(spot);
        // Clicks in another order often give the same board.
        if next.iter().all(|other| other.board.rows().ne(board.rows())) {
            next.push(Attempt { board, cells_left, clicks: [&from.clicks[..], &[spot]].concat() });
        }
        if next.len() == width {
            break;
        }
    }
    next
}

/// The move that looks best one click ahead, in a game with new rows. Taking the most points would
/// lose that game, because only emptying a row makes room.
fn best_move(game: &Game) -> Option<Spot> {
    let board = &game.board;
    let filled: Vec<usize> = board.rows().map(|row| row.iter().flatten().count()).collect();
    let columns = game.size().columns as f64;
    // The nearer the cells are to the bottom, the more it is worth to empty a row.
    let rows_to_spare = (game.size().rows - board.depth()) as f64;
    let row_value = (columns + 9.0) * (1.0 + 4.0 / (rows_to_spare + 1.0));

    let value = |spot: Spot| {
        let group = board.group(spot);
        let rows = spot.row.saturating_sub(1)..filled.len().min(spot.row + 2);
        let rows_emptied = rows.map(|row| {
            let cleared = group.clone().filter(|cell| cell.row == row).count();
            match filled[row] - cleared {
                _ if cleared == 0 => 0.0,
                0 => 1.0,
                // Clearing part of a row counts a little, and more if little is left of it.
                left => cleared as f64 / (cleared + left) as f64 / 8.0,
            }
        });
        rows_emptied.sum::<f64>() * row_value + group.count() as f64
    };
    let moves = board.filled_cells().map(|(spot, _)| (spot, value(spot)));
    moves.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(spot, _)| spot)
}
