//! Picks a good move. Points alone would lose the game, since only emptied rows win back room.

use super::cell::Spot;
use super::model::Game;

/// The best move by a look one click ahead, if there is any.
pub fn best_move(game: &Game) -> Option<Spot> {
    let filled: Vec<usize> = game.rows().map(|row| row.iter().flatten().count()).collect();
    let columns = game.size().columns as f64;
    // The nearer the cells are to the bottom, the more a row is worth. At the bottom it is everything.
    let rows_to_spare = (game.size().rows - game.depth()) as f64;
    let row_worth = (columns + 9.0) * (1.0 + 4.0 / (rows_to_spare + 1.0));

    let worth = |spot: Spot| {
        let group = game.group(spot);
        let rows = spot.row.saturating_sub(1)..filled.len().min(spot.row + 2);
        let headway = rows.map(|row| {
            let cleared = group.clone().filter(|cell| cell.row == row).count();
            match filled[row] - cleared {
                _ if cleared == 0 => 0.0,
                0 => 1.0,
                // Thinning a row counts for more, the less of it is left.
                left => cleared as f64 / (cleared + left) as f64 / 8.0,
            }
        });
        headway.sum::<f64>() * row_worth + group.count() as f64
    };
    let moves = game.tiles().filter(|_| !game.has_ended()).map(|(spot, _)| (spot, worth(spot)));
    moves.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(spot, _)| spot)
}
