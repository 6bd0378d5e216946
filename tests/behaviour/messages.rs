//! Messages and counts can be read, and hide as little as they can.

use pixtank::Key;
use pixtank::gfx::Rect;

use crate::support::User;

#[track_caller]
fn place_of(user: &User, start: &str) -> Rect {
    let found = user.app.texts().filter(|(text, _)| text.starts_with(start)).last();
    found.unwrap_or_else(|| panic!("{start} is not in: {}", user.screen())).1
}

#[test]
fn a_message_stands_just_above_a_hint_that_has_its_place() {
    let mut user = User::opens("lobsters");
    user.waits(500).types("n");
    let (message, hint) = (place_of(&user, "The run so far"), place_of(&user, "An empty tank"));
    assert!((24..60).contains(&(hint.top() - message.bottom())), "{message:?} {hint:?}");
}

#[test]
fn a_message_hides_neither_a_small_game_s_rule_nor_its_cells() {
    let mut user = User::opens("clear-cell --mode puzzle --window 480x320");
    user.types("\nn");
    assert!(place_of(&user, "The run so far").bottom() < user.cell(0, 0).y - 20);
}

#[test]
fn words_beneath_a_dialog_do_not_drive_a_message_onto_its_buttons() {
    let mut user = User::opens("life --window 480x320");
    user.presses(Key::Ctrl('o'))
        .app
        .open_file("/no/such/folder/with/any/such/file/in/it.rle".as_ref());
    user.waits(200);
    assert!(place_of(&user, "/no/such").top() > place_of(&user, "Nothing yet").bottom());
}

#[test]
fn a_click_on_a_message_does_not_reach_the_button_that_it_hides() {
    let mut user = User::opens("life --window 480x320");
    let close = place_of(user.types("p"), "✕ Esc");
    // So many lines have no room between the patterns' names.
    user.app.open_file("/no/such/folder".repeat(10).as_ref());
    user.waits(1500);
    assert!(place_of(&user, "/no/such").top() < close.bottom());
    user.clicks(close.center()).sees("Built in");
    assert!(!user.screen().contains("/no/such"));
    assert!(!user.clicks(close.center()).screen().contains("Built in"));
}

#[test]
fn undo_at_the_start_of_a_continued_run_points_to_the_run_before() {
    let mut first = User::opens("life");
    first.clicks(first.cell(0, 0)).types("r").app.close().unwrap();
    let mut second = first.next_window();
    second.types("c").presses(Key::Ctrl('z')).sees("+O lists all runs");
    second.presses(Key::Ctrl('o')).waits(200).presses(Key::Right).types("\n").waits(200);
    assert_eq!(second.json()["alive"], 1);
}

#[test]
fn a_length_that_does_not_fit_is_given_in_a_larger_unit() {
    for (ticks, shown) in [(1_000_000_000_u64, "of 1,000 M"), (1_000_000_000_000, "of 1,000 bn")] {
        let flags = format!("life assets/patterns/block.rle --window 480x320 --ticks {ticks}");
        User::opens(&flags).presses(Key::Home).sees(shown);
    }
}
