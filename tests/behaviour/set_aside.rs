//! Whatever would end a run or cut it short saves it whole, says so, and can be undone.

use std::fs;

use pixtank::gfx::Pos;
use pixtank::{Gesture, Key};
use serde_json::Value;

use crate::support::{User, json_of};

const UNDO: Key = Key::Ctrl('z');
const REDO: Key = Key::Ctrl('y');

fn saved_states(user: &User, scene: &str) -> Vec<Value> {
    let state = |path| json_of("play -", fs::read(path).unwrap());
    user.autosaves(scene).into_iter().map(state).collect()
}

fn twelve_edits() -> User {
    let mut user = User::opens("life --size 30 --soup 30 --seed 1");
    for column in 0..12 {
        user.types(".");
        user.clicks(user.cell(column, 0));
    }
    user
}

#[test]
fn a_slip_in_the_past_costs_no_edit() {
    for gesture in [None, Some(Gesture::Wheel(1))] {
        let mut user = twelve_edits();
        let (end, start) = (user.json(), user.presses(Key::Home).json());
        match gesture {
            Some(gesture) => user.mouse(gesture, user.cell(5, 5)),
            None => user.clicks(user.cell(5, 5)),
        };
        let slipped = user.sees("Nothing is lost").json();
        assert_eq!(saved_states(&user, "life"), std::slice::from_ref(&end));
        assert_eq!(user.presses(UNDO).json(), start);
        assert_eq!(user.presses(Key::End).json(), end);
        assert_eq!(user.presses(REDO).json(), slipped);
        user.app.close().unwrap();
        assert_eq!(saved_states(&user, "life"), [end, slipped]);
    }
}

#[test]
fn running_on_after_an_undo_sets_aside_what_was_undone() {
    let mut user = twelve_edits();
    let end = user.json();
    user.presses(UNDO).presses(UNDO).types("e").waits(300);
    assert!(!user.screen().contains("Nothing is lost"), "the user took those edits back");
    assert_eq!(saved_states(&user, "life"), std::slice::from_ref(&end));
    assert_eq!(user.presses(UNDO).presses(Key::End).json(), end);
}

#[test]
fn a_run_that_was_only_watched_is_left_without_a_word() {
    let mut user = User::opens("lobsters");
    assert!(!user.waits(1000).types("r").screen().contains("Nothing is lost"));
}

#[test]
fn a_new_tank_can_be_undone() {
    let mut user = User::opens("lobsters --paused");
    let built = user.types("c..").json();
    let reef = user.types("r").sees("Nothing is lost").json();
    assert_eq!(saved_states(&user, "lobsters"), std::slice::from_ref(&built));
    assert_eq!(user.presses(UNDO).json(), built);
    assert_eq!(user.presses(REDO).json(), reef);
}

#[test]
fn so_can_a_start_from_the_launcher_or_a_new_game() {
    let mut user = User::opens("life");
    let drawn = user.clicks(user.cell(1, 1)).json();
    assert_eq!(user.types("\x1b").clicks_on("Random cells").presses(UNDO).json(), drawn);

    let game = user.types("3 ").types(" ").waits(1500).types("\n").json();
    assert_eq!(user.types("n").presses(UNDO).json(), game);
    assert_eq!(game["assisted"], false);
}

#[test]
fn a_pattern_a_clear_and_a_soup_each_begin_a_run() {
    for keys in ["pglider\n", "r", "n"] {
        let mut user = User::opens("life --size 30 --edges wrap --soup 40 --seed 1 --ticks 70");
        let before = user.json();
        let begun = user.types(keys).json();
        assert!(!user.recording().contains("tick 70"), "{keys}");
        assert_eq!(begun["days"], 0);
        user.types("...");
        assert_eq!(user.presses(Key::Home).json(), begun);
        assert_eq!(user.presses(UNDO).json(), before);
        user.presses(REDO).app.close().unwrap();
        assert!(!user.next_window().types("c").recording().contains("tick 70"));
    }
}

#[test]
fn a_run_that_fails_to_load_leaves_the_one_on_screen() {
    let mut user = twelve_edits();
    let (before, path) = (user.json(), user.home.path().join("bad.pixtank"));
    fs::write(&path, "pixtank 1\nscene life\nset 99 0 1").unwrap();
    user.app.open_file(&path);
    user.looks();
    assert_eq!(user.sees("line 3").json(), before);
}

#[test]
fn a_spin_of_the_wheel_or_a_burst_of_keys_is_one_action() {
    let mut user = User::opens("life --size 24 --soup 50 --seed 1");
    let (whole, middle) = (user.json(), user.cell(12, 12));
    for _ in 0..12 {
        user.mouse(Gesture::Wheel(-1), middle).waits(100);
    }
    let cropped = user.sees("Ctrl+Z brings them back").json();
    assert_eq!(cropped["size"][0], 12);
    assert_eq!(user.waits(1500).types("---").presses(UNDO).json(), cropped);
    assert_eq!(user.presses(UNDO).json(), whole);
}

#[test]
fn the_wheel_resizes_only_over_the_board() {
    let mut user = User::opens("life");
    for pos in [Pos::new(450, 522), Pos::new(850, 300), Pos::new(300, 10)] {
        assert_eq!(user.mouse(Gesture::Wheel(-1), pos).json()["size"][0], 10);
    }
    assert_eq!(user.mouse(Gesture::Wheel(-1), user.cell(5, 5)).json()["size"][0], 9);
}

#[test]
fn ordinary_editing_does_not_push_out_other_runs() {
    let mut user = User::opens("life");
    let drawing =
        user.drags(pixtank::MouseButton::Left, &[user.cell(0, 0), user.cell(6, 0)]).json();
    user.types("r");
    for _ in 0..40 {
        user.clicks(user.cell(1, 1)).presses(UNDO);
        user.clicks(user.cell(2, 2)).types(".").presses(Key::Home);
    }
    user.app.close().unwrap();
    let saved = saved_states(&user, "life");
    assert!(saved.len() == 50 && saved[0] == drawing);
}

#[test]
fn opening_a_saved_run_is_undone_first_and_makes_no_second_file() {
    let mut user = User::opens("lobsters --paused");
    let classic = user.types("c").json();
    let reef = user.types("r c").json();
    for wanted in [&classic, &reef, &classic] {
        user.types("..").presses(Key::Ctrl('o')).presses(Key::Right).types("\n");
        assert_eq!(
            user.json()["structures"].as_array().map(Vec::len),
            wanted["structures"].as_array().map(Vec::len)
        );
    }
    let opened = user.json();
    assert_ne!(user.presses(UNDO).sees("Back to what you had").json(), opened);
    assert_eq!(user.presses(REDO).json(), opened);
    assert_ne!(user.presses(UNDO).json()["collisions"], opened["collisions"]);
    for _ in 0..9 {
        user.presses(UNDO);
    }
    user.app.close().unwrap();
    assert_eq!(user.autosaves("lobsters").len(), 2);
}

#[test]
fn help_in_a_retry_marks_the_game_that_it_showed_and_a_speed_stays_behind() {
    for (keys, is_assisted) in [("r...", true), ("n[", false)] {
        let mut user = User::opens("clear-cell");
        user.waits(1500).types("\n").types(keys).presses(UNDO).types(" ").waits(100);
        assert_eq!(user.app.latest().unwrap().status().speed.to_string(), "1×");
        assert_eq!(user.json()["assisted"], is_assisted, "{keys}");
    }
}

#[test]
fn a_cancelled_undo_has_not_happened() {
    let mut user = User::opens("lobsters --paused --ticks 9");
    let state = user.types("c").json();
    user.app.services.slice = std::time::Duration::ZERO;
    user.presses(UNDO).sees("seeking").types("\x1b").app.close().unwrap();
    assert_eq!([user.json(), saved_states(&user, "lobsters").remove(0)], [state.clone(), state]);
}

#[test]
fn going_to_a_tick_while_an_undo_is_under_way_keeps_the_action() {
    let mut user = User::opens("lobsters --paused --ticks 9");
    user.types("c..").app.services.slice = std::time::Duration::ZERO;
    user.presses(UNDO).sees("seeking").presses(Key::Ctrl('g')).types("20\n").waits(2000);
    assert!(user.recording().ends_with("collisions on\ntick 11\n"), "{}", user.recording());
}

#[test]
fn nor_does_leafing_through_soups_and_patterns() {
    for keys in ["n", "pglider\n"] {
        let mut user = User::opens("life");
        let drawing = user.clicks(user.cell(1, 1)).json();
        user.types(&keys.repeat(55)).app.close().unwrap();
        let saved = saved_states(&user, "life");
        assert!(saved.len() == 50 && saved[0] == drawing, "{keys}");
    }
}

#[test]
fn leaving_a_timed_game_and_coming_back_holds_no_row_back() {
    let mut user = User::opens("clear-cell");
    for _ in 0..5 {
        user.waits(800).types("n").presses(UNDO).types(" ");
    }
    assert_eq!(user.json()["ticks"], 4);
}
