//! Clear Cell's screens.

use pixtank::Key;

const HINT: Key = Key::Char('h');
const SCORES: Key = Key::Char('s');
const RETRY: Key = Key::Char('r');
const PAUSE: Key = Key::Char(' ');
const OTHER_GAMES: Key = Key::Char('g');
const TYPE_SIZE: Key = Key::Char('b');

screens! {
    game_aiming: "clear-cell", |user| user.waits(6400).presses(Key::Enter).waits(500).points_at(4, 3);
    game_last_chance: "clear-cell", |user| user.waits(12500).presses(HINT).presses(Key::Down);
    game_over: "clear-cell", |user| user.waits(1500).presses(Key::Enter).waits(13000);
    game_scores: "clear-cell", |user| user.waits(1500).presses(Key::Enter).waits(13000).presses(SCORES);
    game_waiting: "clear-cell --mode rising", |user| user.presses(RETRY);
    game_paused: "clear-cell --mode rising", |user| user.waits(4500).presses(Key::Enter).presses(PAUSE);
    game_puzzle_rule: "clear-cell --mode puzzle", |user| user;
    game_puzzle: "clear-cell --mode puzzle", |user| (0..9).fold(user, |user, at| user.clicks(user.cell(at, at % 3)).waits(400));
    game_par: "clear-cell --mode par", |user| user.presses(HINT).presses(Key::Enter).presses(HINT).presses(Key::Enter).waits(500).presses(HINT);
    game_par_won: "clear-cell --mode par --rows 2 --cols 1", |user| user.presses(HINT).presses(Key::Enter).presses(HINT).presses(Key::Enter).waits(500);
    game_choice: "clear-cell --mode puzzle", |user| user.presses(OTHER_GAMES);
    game_board: "clear-cell --mode puzzle", |user| user.presses(TYPE_SIZE).types("1x1").presses(Key::Enter);
}
