//! Autosaves, and saves from a key.

use std::fs;
use std::path::PathBuf;

use pixtank::Key;

use crate::support::{User, files_in, json_of};

fn autosaves(user: &User, scene: &str) -> Vec<PathBuf> {
    files_in(&user.data_folder().join("autosaves").join(scene))
}

/// A new window at the launcher, on the same data folder.
fn next_window(user: &User) -> User {
    let mut next = User::opens("lobsters");
    next.app.services.data_folder = Some(user.data_folder());
    next.types("\x1b");
    next
}

#[test]
fn an_action_is_saved_within_five_seconds_and_can_be_continued() {
    let mut user = User::opens("life");
    assert!(autosaves(user.waits(6000), "life").is_empty());
    assert_eq!(autosaves(user.types("n").waits(5000), "life").len(), 1);
    user.types("=..").app.close().unwrap();
    assert_eq!(autosaves(&user, "life").len(), 1);
    assert_eq!(next_window(&user).clicks_on("Continue").json(), user.json());
}

#[test]
fn a_run_that_was_only_watched_is_not_saved() {
    let mut user = User::opens("lobsters");
    user.waits(6000).types("..,").app.close().unwrap();
    assert!(!user.data_folder().exists());
}

#[test]
fn a_continued_game_starts_paused() {
    let mut user = User::opens("clear-cell");
    user.waits(1500).types("\n").app.close().unwrap();
    assert_eq!(next_window(&user).types("c").waits(3000).sees("Paused").json(), user.json());
}

#[test]
fn each_run_has_its_own_file_and_fifty_stay() {
    let mut user = User::opens("lobsters");
    user.types(&"kc".repeat(53)).app.close().unwrap();
    assert_eq!(autosaves(&user, "lobsters").len(), 50);
}

#[test]
fn a_damaged_autosave_is_reported_and_kept() {
    let mut user = User::opens("life");
    let path = autosaves(user.types("n").waits(5000), "life").remove(0);
    fs::write(&path, "pixtank 1\nscene life\nset 99 0 1").unwrap();
    next_window(&user).types("c").sees("off the 10x10 board").sees("Clear Cell");
    assert!(path.exists());
}

#[test]
fn a_failed_save_is_shown_and_play_goes_on() {
    let mut user = User::opens("lobsters");
    fs::write(user.data_folder(), "a file is in the way").unwrap();
    assert_eq!(user.types("c").waits(3000).sees("Autosave failed").json()["ticks"], 30);
}

#[test]
fn saves_from_a_key_say_where_they_went_and_never_overwrite() {
    let mut user = User::opens("life --soup 40");
    user.types("..").presses(Key::Ctrl('s')).sees("pixtank-life-1.pixtank");
    user.types(".")
        .presses(Key::Ctrl('s'))
        .sees("pixtank-life-2.pixtank")
        .presses(Key::F(12))
        .sees("pixtank-life-1.png");
    let files = files_in(user.home.path());
    assert_eq!(json_of("play -", fs::read(&files[0]).unwrap())["days"], 2);
    assert_eq!(image::image_dimensions(&files[1]).unwrap(), (960, 540));
    assert_eq!(json_of("play -", fs::read(&files[2]).unwrap()), user.json());
}

#[test]
fn a_long_recording_shows_progress_and_can_be_cancelled() {
    let mut user = User::opens("lobsters");
    let path = autosaves(user.types("c").waits(5000), "lobsters").remove(0);
    fs::write(&path, "pixtank 1\nscene lobsters\ncrowd 50\ntick 999999999999").unwrap();
    let mut next = User::opens("life");
    (next.app.services.data_folder, next.app.services.slice) =
        (Some(user.data_folder()), std::time::Duration::ZERO);
    next.types("\x1bc").waits(200).sees("Loading").clicks_on("Cancel").sees("Clear Cell");
}

#[test]
fn looking_back_loses_no_action_but_an_undone_one_stays_undone() {
    let mut user = User::opens("life");
    let wanted = user.types("n..=.").json();
    user.types("w").presses(Key::Ctrl('z')).presses(Key::Home).app.close().unwrap();
    assert_eq!(next_window(&user).types("c").json(), wanted);
}

#[test]
fn continuing_is_no_way_to_take_back_help_or_time() {
    let mut first = User::opens("clear-cell");
    first.waits(1500).types("\n").waits(3000);
    assert_eq!(first.waits(2000).types("\x1bc3").json()["ticks"], 6);

    let mut second = next_window(&first);
    second.types("ch").app.close().unwrap();
    next_window(&first).types("c").sees("Assisted");
}
