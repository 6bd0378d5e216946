//! Clear Cell's screens.

use pixtank::Key;

screens! {
    game_aiming: "clear-cell", |user| user.waits(6400).types("\n").waits(500).points_at(4, 3);
    game_last_chance: "clear-cell", |user| user.waits(12500).types("h").presses(Key::Down);
    game_over: "clear-cell", |user| user.waits(1500).types("\n").waits(13000);
    game_scores: "clear-cell", |user| user.waits(1500).types("\n").waits(13000).types("s");
    game_waiting: "clear-cell --mode rising", |user| user.types("r");
    game_paused: "clear-cell --mode rising", |user| user.waits(4500).types("\n ");
    game_puzzle_rule: "clear-cell --mode puzzle", |user| user;
    game_puzzle: "clear-cell --mode puzzle", |user| (0..9).fold(user, |user, at| user.clicks(user.cell(at, at % 3)).waits(400));
    game_par: "clear-cell --mode par", |user| user.types("h\nh\n").waits(500).types("h");
    game_par_won: "clear-cell --mode par --rows 2 --cols 1", |user| user.types("h\nh\n").waits(500);
    game_choice: "clear-cell --mode puzzle", |user| user.types("g");
    game_board: "clear-cell --mode puzzle", |user| user.types("b1x1\n");
}
