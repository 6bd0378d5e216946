//! Autosaves, and saves from a key.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use pixtank::Key;
use pixtank::gfx::Pos;
use pixtank::internal::{Event, Stroke};

use crate::support::{User, files_in, json_of};
use crate::time_controls::goes_to;

#[test]
fn an_action_is_saved_within_five_seconds_and_can_be_continued() {
    let mut user = User::opens("life");
    assert!(user.waits(6000).autosaves("life").is_empty());
    assert_eq!(user.types("n").waits(5000).autosaves("life").len(), 1);
    user.types("=..").app.close().unwrap();
    assert_eq!(user.autosaves("life").len(), 1);
    assert_eq!(user.next_window().clicks_on("Continue").json(), user.json());
}

#[test]
fn a_look_at_an_empty_board_does_not_hide_continue() {
    let mut first = User::opens("life");
    first.types("n").app.close().unwrap();
    assert_eq!(first.next_window().types("1\x1b").sees("Continue").types("c").json(), first.json());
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
    assert_eq!(user.next_window().types("c").waits(3000).sees("Paused").json(), user.json());
}

#[test]
fn each_run_has_its_own_file_and_fifty_stay() {
    let mut user = User::opens("lobsters");
    user.types(&"kc".repeat(53)).app.close().unwrap();
    assert_eq!(user.autosaves("lobsters").len(), 50);
}

#[test]
fn a_damaged_autosave_is_reported_and_kept() {
    let mut user = User::opens("life");
    let path = user.types("n").waits(5000).autosaves("life").remove(0);
    fs::write(&path, "pixtank 1\nscene life\nset 99 0 1").unwrap();
    user.next_window().types("c").sees("off the 10x10 board").sees("Clear Cell");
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
    let path = user.types("c").waits(5000).autosaves("lobsters").remove(0);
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
    let mut next = user.next_window();
    assert_eq!(next.types("c").json(), user.json());
    assert_eq!(next.types("...").json(), wanted);
}

#[test]
fn continue_comes_back_to_where_the_user_was_with_redo() {
    let mut first = User::opens("assets/patterns/gosper-gun.rle");
    goes_to(goes_to(&mut first, "300"), "100");
    let before = first.json()["alive"].clone();
    let edited = first.clicks(Pos::new(40, 80)).json()["alive"].clone();
    assert_ne!(edited, before);
    first.presses(Key::Ctrl('z')).app.close().unwrap();

    let mut next = first.next_window();
    let state = |user: &mut User| (user.json()["days"].clone(), user.json()["alive"].clone());
    assert_eq!(state(next.types("c").sees("of 300")), (100.into(), before.clone()));
    assert_eq!(state(next.presses(Key::Ctrl('y'))), (100.into(), edited));
    assert_eq!(state(next.presses(Key::Ctrl('z'))), (100.into(), before));
}

#[test]
fn the_order_of_saves_does_not_depend_on_their_dates() {
    let mut user = User::opens("life");
    user.types("n").waits(3000).types("2c").waits(3000).types("rc").app.close().unwrap();
    let [oldest, newest] = &user.autosaves("lobsters")[..] else { panic!("not two saves") };
    let set_date = |path: &Path, date: SystemTime| {
        fs::File::options().write(true).open(path).unwrap().set_modified(date).unwrap()
    };
    // The clock was set back before the last save, and then a sync program touched the others.
    set_date(newest, SystemTime::now() - Duration::from_secs(3600));
    set_date(oldest, SystemTime::now());
    set_date(&user.autosaves("life")[0], SystemTime::now());
    plant_saves(&user, 50, 0, SystemTime::now());
    assert_eq!(user.next_window().types("c").json(), user.json());

    user.next_window().types("2c").app.close().unwrap();
    assert!(user.autosaves("lobsters").len() == 50 && oldest.exists() && newest.exists());
}

#[test]
fn a_failing_save_stays_on_screen_and_quitting_asks_first() {
    let mut user = User::opens("life");
    fs::write(user.data_folder(), "a file is in the way").unwrap();
    user.types("n").waits(60_000).types("\x1b").sees("Autosave failed");
    user.presses(Key::Ctrl('q')).does(Event::CloseRequested).sees("Your work is not saved");
    user.clicks_on("Save as…").types("kept\n").sees("kept.pixtank").sees("Autosave failed");
    assert_eq!(
        json_of("play -", fs::read(user.home.path().join("kept.pixtank")).unwrap()),
        user.json()
    );
    assert!(!user.app.has_quit());
    assert!(user.presses(Key::Ctrl('q')).waits(500).clicks_on("Quit anyway").app.has_quit());
}

#[test]
fn quitting_does_not_hide_a_save_that_fails_meanwhile() {
    let mut user = User::opens("life");
    user.app.services.work_folder = user.home.path().join("in-the-way");
    fs::write(&user.app.services.work_folder, "a file").unwrap();
    for letter in ['s', 'q'] {
        user.app.handle(Event::Key(Stroke { key: Key::Ctrl(letter), is_repeat: false }));
    }
    assert!(!user.waits(10).sees("Cannot save in").app.has_quit());
    assert!(user.presses(Key::Ctrl('q')).app.has_quit());
}

#[test]
fn quitting_asks_nothing_once_saving_works_again() {
    let mut user = User::opens("life");
    fs::write(user.data_folder(), "a file is in the way").unwrap();
    assert!(!user.types("n").presses(Key::Ctrl('q')).app.has_quit());
    fs::remove_file(user.data_folder()).unwrap();
    assert!(user.presses(Key::Escape).presses(Key::Ctrl('q')).app.has_quit());
    assert_eq!(user.autosaves("life").len(), 1);
}

#[test]
fn continuing_is_no_way_to_take_back_help_or_time() {
    let mut first = User::opens("clear-cell");
    first.waits(1500).types("\n").waits(3000);
    assert_eq!(first.waits(2000).types("\x1bc3").json()["ticks"], 6);

    let mut second = first.next_window();
    second.types("ch").app.close().unwrap();
    first.next_window().types("c").sees("Assisted");
}

#[test]
fn a_run_keeps_one_file_for_life() {
    let mut first = User::opens("clear-cell");
    first.waits(1500).types("\nn ").waits(1500).types("\n").app.close().unwrap();
    let files = first.autosaves("clear-cell");
    assert_eq!(files.len(), 2);
    for _ in 0..10 {
        first.next_window().types("c").sees("Score").app.close().unwrap();
    }
    first.next_window().types("c ").waits(2500).app.close().unwrap();
    assert_eq!(first.autosaves("clear-cell"), files);
}

#[test]
fn a_continued_run_and_a_soup_keep_the_ticks_that_they_gained() {
    let mut first = User::opens("life --size 40 --soup 40 --seed 1");
    first.types("..").app.close().unwrap();
    let mut second = first.next_window();
    assert_eq!(second.types("c").json()["days"], 2);
    // This window is never closed, as if it were killed.
    second.types("e").waits(2000).types("e").waits(2100);
    assert_eq!(first.next_window().types("c").json()["days"], 22);
    assert_eq!(first.autosaves("life").len(), 1);
}

#[test]
fn a_continued_run_can_still_undo_and_redo() {
    let mut first = User::opens("life --size 12");
    for column in 0..4 {
        first.clicks(first.cell(column, 0));
    }
    first.presses(Key::Ctrl('z')).presses(Key::Ctrl('z')).app.close().unwrap();
    assert_eq!(json_of("play -", fs::read(&first.autosaves("life")[0]).unwrap())["alive"], 2);

    let mut second = first.next_window();
    assert_eq!(second.types("c").json()["alive"], 2);
    assert_eq!(second.presses(Key::Ctrl('y')).presses(Key::CtrlShift('z')).json()["alive"], 4);
    for _ in 0..5 {
        second.presses(Key::Ctrl('z'));
    }
    let state = second.sees("Nothing to undo").json();
    assert!(state["alive"] == 0 && state["size"][0] == 12, "{state}");
}

#[test]
fn two_windows_that_continue_one_run_each_keep_theirs() {
    let mut first = User::opens("life");
    first.clicks(first.cell(0, 0)).app.close().unwrap();
    let (mut one, mut other) = (first.next_window(), first.next_window());
    one.types("c=");
    other.types("c-");
    one.app.close().unwrap();
    other.app.close().unwrap();
    let width = |path| json_of("play -", fs::read(path).unwrap())["size"][0].as_u64().unwrap();
    assert_eq!(first.autosaves("life").into_iter().map(width).collect::<Vec<u64>>(), [11, 9]);
}

/// Fills the folder of the tank's autosaves with files of this size and date.
fn plant_saves(user: &User, count: usize, bytes: usize, date: SystemTime) {
    let folder = user.data_folder().join("autosaves/lobsters");
    fs::create_dir_all(&folder).unwrap();
    for number in 0..count {
        let path = folder.join(format!("planted-{bytes}-{number:02}.pixtank"));
        fs::write(&path, format!("pixtank 1\nscene lobsters\n#{}", "x".repeat(bytes))).unwrap();
        fs::File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
    }
}

#[test]
fn saves_dated_in_the_future_neither_delete_nor_hide_a_new_one() {
    let mut user = User::opens("lobsters --paused");
    plant_saves(&user, 50, 0, SystemTime::now() + Duration::from_secs(86_400));
    user.types("c").app.close().unwrap();
    assert_eq!(user.autosaves("lobsters").len(), 50);
    assert_eq!(user.next_window().types("c").json(), user.json());
}

#[test]
fn saves_stay_within_256_mebibytes() {
    let mut user = User::opens("lobsters");
    plant_saves(&user, 3, 86 << 20, SystemTime::now() - Duration::from_secs(60));
    // The one that goes leaves room for these, though they are older.
    plant_saves(&user, 4, 0, SystemTime::now() - Duration::from_secs(120));
    user.types("c").app.close().unwrap();
    let files = user.autosaves("lobsters");
    assert!(files.len() == 7 && files[5].ends_with("planted-90177536-01.pixtank"), "{files:?}");
}

#[test]
fn a_failed_save_is_tried_again_even_of_a_run_that_was_set_aside() {
    let mut user = User::opens("lobsters --paused");
    fs::write(user.data_folder(), "a file is in the way").unwrap();
    user.types("ck").sees("Autosave failed");
    fs::remove_file(user.data_folder()).unwrap();
    assert_eq!(user.waits(3500).autosaves("lobsters").len(), 1);
}

#[test]
#[cfg(unix)]
fn the_data_folder_is_private_and_a_killed_save_is_swept_up() {
    use std::os::unix::fs::PermissionsExt;
    let mut user = User::opens("lobsters");
    plant_saves(&user, 0, 0, SystemTime::now());
    let folder = user.data_folder().join("autosaves/lobsters");
    fs::write(folder.join(".pixtank-a1B2c3.partial"), "half").unwrap();
    fs::write(folder.join(".pixtank-backup"), "the user's own").unwrap();
    user.types("c").app.close().unwrap();
    assert_eq!(fs::metadata(user.data_folder()).unwrap().permissions().mode() & 0o777, 0o700);
    let files = user.autosaves("lobsters");
    assert!(files.len() == 2 && files[0].ends_with(".pixtank-backup"), "{files:?}");
}

#[test]
fn a_cancelled_continue_opens_the_same_run_next_time() {
    let mut first = User::opens("lobsters --paused");
    first.types("cr").waits(300).types("c").app.close().unwrap();
    let mut next = first.next_window();
    next.app.services.slice = Duration::ZERO;
    next.types("c").sees("Loading").types("\x1b").app.services.slice = Duration::from_secs(600);
    assert_eq!(next.types("c").json(), first.json());
}

#[test]
fn what_was_undone_stays_so_when_another_run_begins() {
    let mut first = User::opens("lobsters --paused");
    let done = first.types("c").json();
    let wanted = first.presses(Key::Ctrl('z')).json();
    first.types("r").app.close().unwrap();
    let mut next = first.next_window();
    assert_eq!(next.types("c").json(), wanted);
    assert_eq!(next.presses(Key::Ctrl('y')).json(), done);
}

#[test]
fn an_edit_that_a_recording_could_not_hold_is_refused_whole() {
    let mut user = User::opens("life --edges open --size 2000 --soup 30 --seed 1 --window 480x320");
    let alive = user.presses(Key::Ctrl('a')).json()["alive"].clone();
    for _ in 0..140 {
        user.app.handle(Event::Key(Stroke { key: Key::Right, is_repeat: false }));
    }
    assert_eq!(user.presses(Key::Right).sees("This run is full").json()["alive"], alive);
    let bounds = user.json()["bounds"].clone();
    assert_ne!(user.presses(Key::Ctrl('z')).json()["bounds"], bounds);
}
