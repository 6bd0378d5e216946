//! Going to a tick, the step size, marks, frame steps, and what the bar shows.

use pixtank::Key;
use pixtank::gfx::Pos;
use pixtank::internal::Event;

use crate::support::User;

pub fn goes_to<'a>(user: &'a mut User, text: &str) -> &'a mut User {
    user.presses(Key::Ctrl('g')).types(text).presses(Key::Enter)
}

fn sets_step_size(user: &mut User, size: u64) -> &mut User {
    user.presses(Key::Ctrl('g')).presses(Key::Tab).types(&size.to_string()).presses(Key::Enter)
}

fn gun() -> User {
    User::opens("assets/patterns/gosper-gun.rle")
}

fn day(user: &mut User) -> u64 {
    user.json()["days"].as_u64().unwrap()
}

#[test]
fn go_to_takes_distances_powers_and_exponents() {
    let mut user = gun();
    for (text, wanted) in [
        ("250", 250),
        ("+500", 750),
        ("-30", 720),
        ("2^10", 1024),
        ("1.5e3", 1500),
        ("1,000", 1000),
    ] {
        assert_eq!(day(goes_to(&mut user, text)), wanted, "{text}");
    }
    for (text, cause) in
        [("-1001", "first day is 0"), ("2^64", "last day is"), ("1e-1", "not a whole number")]
    {
        assert_eq!(day(goes_to(&mut user, text).sees(cause).presses(Key::Escape)), 1000);
    }
}

#[test]
fn a_file_that_states_its_day_is_counted_from_there() {
    let mut user = User::plays("pixtank 1\nscene life\ncells 0 0 3o!\nday 1000", "");
    assert_eq!(day(goes_to(user.sees("day 1,000"), "1200").sees("day 1,200")), 1200);
    goes_to(&mut user, "999").sees("first day is 1,000");
    assert!(!user.screen().contains("tick"));
}

#[test]
fn steps_move_by_the_step_size_and_a_run_shows_only_its_multiples() {
    let mut user = gun();
    sets_step_size(user.types("......."), 30).sees("step 30");
    assert_eq!(day(user.types("..")), 67);
    assert_eq!(day(user.types(",")), 37);
    user.types(" ");
    let days: Vec<u64> = (0..4).map(|_| day(user.waits(100))).collect();
    assert_eq!(days, [60, 90, 120, 150]);
    assert_eq!(day(user.types("]]").waits(1000).sees("1,200/s")), 1350);
    assert_eq!(day(user.types(">")), 1351);
}

#[test]
fn a_replay_in_steps_stops_at_its_end() {
    let mut user = User::plays("pixtank 1\nscene lobsters\ncrowd 3\ntick 25", "");
    assert_eq!(sets_step_size(&mut user, 10).waits(2000).sees("Run").json()["ticks"], 25);
}

#[test]
fn speeds_go_on_in_even_steps_to_the_top() {
    let mut user = User::opens("life");
    user.types("]]]]]]");
    for speed in ["256×", "1024×", "4k×", "16k×", "64k×", "256k×", "1M×", "4M×", "16M×"] {
        user.types("]").sees(speed);
    }
    user.types("]]]]").sees("max").types("[").sees("256M×");
}

#[test]
fn page_up_and_page_down_go_to_the_marks() {
    let mut user = User::opens("lobsters --paused");
    user.types("...c.....c....");
    let mut ticks_after = |key: Key| [(); 3].map(|()| user.presses(key).json()["ticks"].clone());
    assert_eq!(ticks_after(Key::PageUp), [8, 3, 0]);
    assert_eq!(ticks_after(Key::PageDown), [3, 8, 12]);
}

fn scene_pixels(user: &mut User) -> Vec<u32> {
    // The transport bar is left out, since it names the frame.
    user.looks().pixels()[..960 * 500].to_vec()
}

#[test]
fn frame_steps_go_on_through_the_ticks_both_ways() {
    // Loading is a seek, so the scene has not seen this tick happen.
    let mut user = User::opens("lobsters --ticks 20 --paused");
    let mut frames = vec![scene_pixels(&mut user)];
    for _ in 0..14 {
        let frame = scene_pixels(user.types("<"));
        assert!(!frames.contains(&frame));
        frames.push(frame);
    }
    assert_eq!(user.sees("frame 4/6").waits(500).json()["ticks"], 18);
    assert!(!user.app.wants_frame());
    for frame in frames.iter().rev().skip(1) {
        assert!(scene_pixels(user.types(">")) == *frame);
    }
    assert_eq!(user.types(">").sees("frame 1/6").json()["ticks"], 21);
    assert!(!user.types(".").screen().contains("frame"));
}

#[test]
fn where_nothing_moves_between_ticks_a_frame_is_a_tick() {
    let mut user = gun();
    assert_eq!(day(user.types(">>><")), 2);
    assert_eq!(day(user.types(" ").waits(250).types(">").waits(500)), 5);
    assert!(!user.screen().contains("frame"));
}

#[test]
fn frame_steps_within_a_tick_pause_and_leave_the_run_alone() {
    for scene in ["lobsters --tank reef --seed 1", "clear-cell --seed 1 --pace 1000"] {
        let (mut user, mut undisturbed) = (User::opens(scene), User::opens(scene));
        undisturbed.waits(2550).types(" ");
        user.waits(2550).types("<>>").waits(300).sees("frame ");
        assert_eq!(user.recording(), undisturbed.recording());
        assert_eq!(user.types(" ").waits(1500).json(), undisturbed.types(" ").waits(1500).json());
    }
}

#[test]
fn f9_leaves_only_the_day_or_the_score() {
    for (scene, left) in
        [("life", "day 0"), ("lobsters --paused", "3 lobsters"), ("clear-cell", "Score 0")]
    {
        let mut user = User::opens(scene);
        let before = user.looks().clone();
        user.presses(Key::F(9));
        let window = before.rect();
        let shown = user.app.texts().filter(|(_, rect)| !rect.intersection(window).is_empty());
        let shown: Vec<&str> = shown.map(|(text, _)| text).collect();
        assert!(shown.contains(&left) && !shown.contains(&"Help"), "{shown:?}");
        assert!(scene.starts_with("lobsters") || shown.len() == 1, "{shown:?}");
        user.clicks_on(left).does(Event::PointerLeft);
        assert!(*user.looks() == before, "{scene}");
    }
}

#[test]
fn a_game_that_can_still_score_has_no_timeline_to_click() {
    let mut user = User::opens("clear-cell");
    user.waits(3500);
    for x in (260..860).step_by(20) {
        user.clicks(Pos::new(x, 522));
    }
    assert!(user.json()["ticks"] == 3 && !user.screen().contains("Assisted"));
    assert!(!user.screen().contains("Step"));
    assert_eq!(user.types(",").sees("Assisted").sees("Step").json()["ticks"], 2);
}

#[test]
fn a_timed_game_waits_when_the_player_comes_back() {
    for away in ["\x1b", "1"] {
        let mut user = User::opens("clear-cell");
        user.waits(1500).types(away).types("3").waits(3000).sees("Paused");
        assert_eq!(user.json()["ticks"], 1);
    }
}

#[test]
fn undoing_an_edit_in_the_past_keeps_the_speed_and_the_view() {
    let mut user = gun();
    // The header and the notes are left out, since they may rightly change.
    let world = |user: &mut User| {
        user.does(Event::PointerLeft).looks().pixels()[960 * 40..960 * 440].to_vec()
    };
    let before = world(goes_to(goes_to(&mut user, "3000"), "2000").types("ii"));
    user.clicks(Pos::new(40, 80)).types("]]").presses(Key::Ctrl('z')).sees("4×");
    assert!(world(&mut user) == before);
}
