//! Picks a good move for a game with new rows. Taking the most points would lose the game, because
//! only emptying a row makes room.

use super::board::Spot;
use super::model::Game;

/// The move that looks best one click ahead, if there is any move.
pub fn best_move(game: &Game) -> Option<Spot> {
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
