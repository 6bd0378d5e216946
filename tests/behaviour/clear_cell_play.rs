//! Playing Clear Cell: aiming, modes, help and the best scores.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use pixtank::internal::Event;
use pixtank::{Gesture, Key, MouseButton, Pointer};

use crate::clear_cell_rules::layout;
use crate::support::{User, files_in};

fn facing(rows: &str) -> User {
    User::plays(&format!("pixtank 1\nscene clear-cell\n{}", layout(rows)), "")
}

/// Clears one cell from each of the first `points` rows of a board one cell wide, then loses.
fn finish_game(user: &mut User, points: u32) {
    user.types("r");
    for _ in 0..points {
        user.waits(1000).waits(150).types("\n");
    }
    user.waits(5000).sees("Game over");
}

fn narrow() -> User {
    User::opens("clear-cell --rows 3 --cols 1 --seed 1")
}

fn score_files(user: &User) -> Vec<PathBuf> {
    files_in(&user.data_folder().join("scores/classic-3x1"))
}

#[test]
fn hovering_shows_the_points_and_the_press_takes_them() {
    let mut user = facing("RRG BRY ... ...");
    let pos = user.cell(0, 0);
    user.mouse(Gesture::Move, pos)
        .sees("+3")
        .mouse(Gesture::Press(MouseButton::Left), pos)
        .sees("Score 3");
}

#[test]
fn a_click_lands_on_what_was_seen_though_a_row_has_come_since() {
    let mut user = facing("RGB YYB ... ... ...");
    let pos = user.waits(990).cell(0, 1);
    user.app.advance(Duration::from_millis(20)).unwrap();
    user.app.handle(Event::Pointer(Pointer::new(Gesture::Press(MouseButton::Left), pos)));
    assert!(user.recording().ends_with("tick 1\nclick 2 0\n") && user.json()["rows"][2] == "..B");
}

#[test]
fn the_cursor_stops_at_the_edges_and_enter_clears() {
    let mut user = facing("RGB GBY ...");
    for key in [Key::Left, Key::Up, Key::Right, Key::Right, Key::Right, Key::Down, Key::Enter] {
        user.presses(key);
    }
    assert_eq!(user.json()["rows"][1], "GB.");
}

#[test]
fn a_hint_prefers_a_collapse_that_saves_the_game_to_points() {
    let mut user = facing("RRRG RRRB RRRG ...Y");
    user.sees("Last chance").types("h");
    let tag = user.app.texts().find(|&(text, _)| text == "Hint").unwrap().1.center();
    assert!((tag.x - user.cell(3, 3).x).abs() < 5 && tag.y > user.cell(3, 2).y);
}

#[test]
fn every_kind_of_help_marks_the_game_for_good() {
    let helps: [fn(&mut User) -> &mut User; 6] = [
        |user| user.types("."),
        |user| user.types(","),
        |user| user.types("]["),
        |user| user.types("h"),
        |user| user.types(" \n"),
        |user| user.types("\n").presses(Key::Ctrl('z')),
    ];
    for help in helps {
        let mut user = User::opens("clear-cell");
        assert_eq!(user.waits(2500).types("\n  ").waits(1000).json()["assisted"], false);
        help(&mut user).presses(Key::Home).sees("Assisted");
        assert_eq!(User::plays(&user.recording(), "").json()["assisted"], true);
    }
    assert_eq!(User::opens("clear-cell --pace 900").json()["assisted"], true);
}

#[test]
fn losing_focus_pauses() {
    let mut user = User::opens("clear-cell");
    assert_eq!(user.does(Event::FocusLost).waits(3000).sees("Paused").json()["ticks"], 0);
}

#[test]
fn a_retry_or_a_typed_seed_deals_the_same_board() {
    let mut user = User::opens("clear-cell --seed 77");
    let rows = user.waits(3000).json()["rows"].take();
    assert_eq!(user.types("r").waits(3000).json()["rows"], rows);
    user.types("nt-1\n").sees("whole number");
    assert_eq!(user.types("77\n").waits(3000).json()["rows"], rows);
    assert_eq!(user.types("b4x2\nm").waits(2000).json()["rows"].as_array().unwrap().len(), 4);
    assert_eq!(user.json()["mode"], "rising");
}

#[test]
fn the_ten_best_are_kept_and_can_be_watched() {
    let mut user = narrow();
    for points in [2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3] {
        finish_game(&mut user, points);
    }
    assert_eq!(score_files(user.sees("A new best score").sees("Best 3")).len(), 10);
    user.types("s").presses(Key::Down).types("\n").sees("Replay").sees("Score 0");
    user.waits(9000).sees("End of the replay").sees("2 points");
    assert_eq!(score_files(&user).len(), 10);
}

#[test]
fn an_assisted_game_stays_off_the_list() {
    let mut user = narrow();
    user.waits(1200).types("h\n").waits(5000).sees("1 point").sees("not on the list");
    assert!(score_files(&user).is_empty());
}

#[test]
fn two_windows_both_keep_their_scores() {
    let (mut one, mut other) = (narrow(), narrow());
    other.app.services.data_folder = Some(one.data_folder());
    finish_game(&mut one, 2);
    finish_game(&mut other, 1);
    other.sees("Number 2 on the list");
    assert_eq!(score_files(&one).len(), 2);
}

#[test]
fn a_damaged_score_is_reported_and_set_aside() {
    let mut user = narrow();
    finish_game(&mut user, 1);
    fs::write(&score_files(&user)[0], "pixtank 1\nscene clear-cell\nsi").unwrap();
    user.types("s").sees("set aside").types("\x1b");
    finish_game(&mut user, 2);
    let texts: Vec<String> =
        score_files(&user).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    assert!(texts.len() == 2 && texts.iter().any(|text| text.ends_with("\nsi")));
}
