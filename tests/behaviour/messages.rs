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
fn every_message_stands_in_the_bottom_left_corner() {
    let mut corners = Vec::new();
    for scene in ["", "life", "lobsters", "clear-cell"] {
        let mut user = User::opens(scene);
        user.app.open_file("/no/such/file".as_ref());
        let message = place_of(user.waits(50), "/no/such");
        corners.push((message.left(), message.top()));
    }
    assert!(corners.iter().all(|&corner| corner == corners[0]), "{corners:?}");
    assert!(corners[0].0 < 30 && corners[0].1 > 450, "{corners:?}");
}

#[test]
fn a_click_on_a_message_does_not_reach_the_part_of_a_dialog_that_it_hides() {
    let mut user = User::opens("life --window 480x320");
    user.types("p").app.open_file("/no/such/folder".repeat(10).as_ref());
    let message = place_of(user.waits(1500), "/no/such");
    assert!(!user.clicks(message.center()).sees("Built in").screen().contains("/no/such"));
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
