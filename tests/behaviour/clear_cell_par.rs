//! Clear Cell's Par: the search, hints, undo, and how far the player has come.

use std::fs;

use pixtank::clear_cell::{Command, Game, Spot};
use pixtank::{Key, Model};
use serde_json::{Value, json};

use crate::clear_cell_rules::layout;
use crate::support::{User, files_in, json_of, pixtank, run};

fn par(flags: &str) -> User {
    User::opens(&format!("clear-cell --mode par --window 480x320 {flags}"))
}

/// Asks for a hint and plays it, until the game ends.
fn follow_hints(user: &mut User) -> &mut User {
    for _ in 0..user.json()["par"].as_u64().unwrap() {
        if user.json()["ended"] == false {
            user.types("h\n");
        }
    }
    user
}

fn size(user: &User) -> (usize, usize) {
    let rows = user.json()["rows"].take();
    (rows.as_array().unwrap().len(), rows[0].as_str().unwrap().len())
}

/// Three rows that two clicks can empty, but only if the middle row goes first.
fn sandwich(clicks: &str) -> String {
    format!("pixtank 1\nscene clear-cell\n{}mode par\npar 2\n{clicks}", layout("RRR GGG RRR"))
}

fn standing(state: &Value) -> Value {
    json!([state["par"], state["clicks"], state["won"], state["ended"]])
}

#[test]
fn the_standard_board_is_full_and_gets_no_rows() {
    let state = json_of("clear-cell --mode par --seed 1 --ticks 50", "");
    assert!(
        state["rows"].as_array().unwrap().len() == 8 && !state["rows"].to_string().contains('.')
    );
    assert!(state["clicks"] == 0 && state["won"] == false && state["over"] == false);
    assert_eq!(state["assisted"], false);
    assert_eq!(size(&par("--rows 4")), (4, 5));
    let puzzle = json_of("clear-cell --mode puzzle", "");
    assert_eq!(standing(&puzzle), json!([null, null, null, false]));
}

#[test]
fn only_an_empty_board_within_par_wins() {
    for (clicks, wanted) in [
        ("click 1 1\nclick 2 2", json!([2, 1, false, false])),
        ("click 1 1\nclick 2 2\nclick 0 1\nclick 0 0", json!([2, 2, true, true])),
        ("click 0 1\nclick 0 1\nclick 0 1", json!([2, 3, false, true])),
        ("click 1 1\nfinish", json!([2, 1, false, true])),
    ] {
        assert_eq!(standing(&json_of("play -", sandwich(clicks))), wanted, "{clicks}");
    }
}

#[test]
fn the_par_comes_from_the_recording() {
    let mut user = par("--seed 5");
    let line = format!("par {}\n", user.json()["par"]);
    let text = user.types("\n").recording();
    assert!(text.contains(&line));
    assert_eq!(json_of("play -", text.replace(&line, "par 33\n"))["par"], 33);
    pixtank("play - --headless").write_stdin(text.replace(&line, "par 0\n")).assert().code(1);
}

/// How many clicks it takes to empty the board by always taking the largest group.
fn greedy_clicks(mut game: Game) -> usize {
    while !game.has_ended() {
        let spots = (0..8).flat_map(|row| (0..5).map(move |column| Spot { row, column }));
        let clicked = |spot: Spot| {
            let mut next = game.clone();
            next.apply(&Command::Click(spot)).unwrap();
            next
        };
        game = spots.map(clicked).max_by_key(Game::score).unwrap();
    }
    game.clicks()
}

#[test]
fn greedy_play_wins_at_most_three_games_in_ten() {
    let wins = (0..50).filter(|&seed| {
        let mut game = Game::new(seed);
        run(&mut game, "size 8 5; mode par");
        let par = json_of(&format!("clear-cell --mode par --seed {seed}"), "")["par"].take();
        greedy_clicks(game) as u64 <= par.as_u64().unwrap()
    });
    assert!(wins.count() <= 15);
}

#[test]
fn hints_win_any_board() {
    let sizes = [(8, 5), (8, 5), (8, 5), (2, 1), (2, 20), (20, 1), (12, 9)];
    for (seed, (rows, columns)) in sizes.into_iter().enumerate() {
        let mut user = par(&format!("--seed {seed} --rows {rows} --cols {columns}"));
        let state = follow_hints(&mut user).sees("You win").json();
        assert!(state["won"] == true && state["assisted"] == false);
    }
}

#[test]
fn a_hint_says_when_it_knows_no_way_and_undo_is_free() {
    let mut user = User::plays(&sandwich(""), "");
    user.clicks(user.cell(1, 0)).types("h").sees("No way to win is known");
    user.waits(500);
    user.clicks(user.cell(0, 0)).sees("clicks are used up");
    assert_eq!(user.clicks_on("Undo").presses(Key::Ctrl('z')).json()["assisted"], false);
    user.types("uu").sees("Clicks 0");
    follow_hints(&mut user).sees("Right on par");
    assert!(!user.screen().contains("Assisted") && !user.screen().contains("set aside"));
    assert!(files_in(&user.data_folder().join("scores")).is_empty());
}

#[test]
fn each_undo_takes_back_one_click_also_after_trying_another() {
    let mut user = par("--seed 2");
    let start = user.json()["rows"].take();
    user.types("h\nh\nu");
    user.clicks(user.cell(4, 5)).sees("Clicks 2");
    assert_eq!(user.types("u").sees("Clicks 1").types("u").json()["rows"], start);
}

#[test]
fn the_lessons_lead_to_ever_larger_boards_and_the_next_window_goes_on_from_there() {
    let mut user = User::opens("");
    user.clicks_on("Par").sees("Empty the board in two");
    assert_eq!(user.json()["rows"], json!(["BBB", "GGG", "BBB"]));
    for (wanted, par) in [((3, 3), 2), ((4, 3), 4), ((5, 3), 4)] {
        assert!(size(&user) == wanted && user.json()["par"] == par);
        follow_hints(&mut user).waits(1100).sees("Next board").types("\n");
    }
    assert_eq!(size(user.sees("board 4")), (5, 4));
    assert_eq!(size(user.next_window().clicks_on("Par")), (5, 4));
    assert_eq!(size(user.types("mg").clicks_on("Par")), (5, 4));

    let wins = files_in(&user.data_folder().join("wins/clear-cell"));
    assert_eq!(wins.len(), 3);
    assert_eq!(json_of("play -", fs::read(&wins[2]).unwrap())["won"], true);
}

#[test]
fn a_board_emptied_over_par_or_only_watched_is_no_win() {
    let mut user = User::plays(&sandwich("click 1 1\nclick 0 1"), "");
    user.waits(2000).sees("You win");
    assert!(files_in(&user.data_folder().join("wins")).is_empty());

    let mut user = User::plays(&sandwich(""), "");
    user.presses(Key::Right).types("\n\n\n").sees("1 over par");
    assert!(files_in(&user.data_folder().join("wins")).is_empty());
}

#[test]
fn the_launcher_shows_whether_today_s_board_is_won() {
    let mut user = User::opens("");
    let seed = user.clicks_on("Daily").json()["seed"].take();
    follow_hints(&mut user).types("\x1b");
    // Midnight may have come meanwhile.
    if json_of("clear-cell --daily", "")["seed"] == seed {
        user.sees("Daily ✓").next_window().sees("Daily ✓");
    }
    assert_eq!(size(user.clicks_on("Par")), (3, 3));
}

#[test]
fn a_chosen_seed_gets_its_own_par_also_with_daily() {
    let state = |flags: &str| json_of(&format!("clear-cell --mode par {flags}"), "");
    for seed in 1..4 {
        assert_eq!(state(&format!("--seed {seed} --daily")), state(&format!("--seed {seed}")));
    }
}
