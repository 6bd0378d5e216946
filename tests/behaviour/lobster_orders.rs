//! The tank's keys and mouse.

use pixtank::Key;
use pixtank::gfx::Pos;
use serde_json::json;

use crate::support::User;

fn paused() -> User {
    User::opens("lobsters --paused")
}

#[test]
fn a_click_selects_and_the_next_one_sends() {
    let mut user = paused();
    user.clicks_tank(890, 518).sees("send lobster2").clicks_tank(600, 500);
    let lobster = user.types(" ").waits(4000).json()["agents"][1].take();
    assert!((lobster["x"].as_f64().unwrap() - 600.0).abs() <= 2.0 && lobster["state"] == "idle");
}

#[test]
fn only_visible_pixels_select_and_the_topmost_wins() {
    let tank = "pixtank 1\nscene lobsters\nagent simple_lobster under 500 300\nagent simple_lobster over 500 300";
    let mut user = User::plays(tank, "--paused");
    user.clicks_tank(445, 262).sees("Click a lobster");
    user.clicks_tank(500, 300).sees("send over");
}

#[test]
fn tab_cycles_and_typing_fires_no_hotkeys() {
    let mut user = paused();
    user.types("\t\t").sees("send lobster2").types("\n-12.5\t3 r\t2\n").sees("Unexpected word: r");
    user.types("31\t0\n").sees("must be positive").types("2\n");
    assert!(user.recording().ends_with("move lobster2 -12.5 31 2\n"));
    user.types("\t\t").sees("send lobster1").presses(Key::BackTab).sees("send lobster3");
}

#[test]
fn a_sleeper_visibly_ignores_an_order() {
    let mut user = User::opens("lobsters --ticks 60");
    user.clicks_on("lobster3").clicks_tank(500, 500).sees("Zzz");
    assert_eq!(user.waits(2000).json()["agents"][2]["x"], 90.0);
    assert!(!user.screen().contains("Zzz"));
}

#[test]
fn objects_come_and_go_by_mouse_and_by_undo() {
    let mut user = paused();
    user.clicks_on("Kelp")
        .clicks_tank(600, 300)
        .clicks_on("Hungry")
        .clicks_tank(700, 500)
        .sees("hungry1");
    assert_eq!(
        user.clicks_on("Remove").clicks_tank(145, 132).json()["structures"][0]["id"],
        "kelp1"
    );
    assert_eq!(user.presses(Key::Ctrl('z')).json()["structures"][0]["id"], "my-house");
}

#[test]
fn a_view_attached_late_shows_what_an_early_one_does() {
    let (mut early, mut late) =
        (User::opens("lobsters --tank reef"), User::opens("lobsters --tank reef"));
    early.types("\tsu").waits(9000).types(" ");
    late.types("\tt").waits(9000).types(" tsu");
    assert!(early.looks() == late.looks());
}

#[test]
fn motion_is_smooth_between_ticks_and_repaints_little() {
    let mut user = User::opens("lobsters --window 1920x1080");
    let before = user.waits(1010).looks().clone();
    user.app.advance(std::time::Duration::from_millis(40)).unwrap();
    user.app.render();
    let repainted: usize = user.app.repainted().iter().map(|rect| rect.area()).sum();
    assert!(*user.app.frame() != before && user.json()["ticks"] == 10);
    assert!(repainted * 100 <= 15 * 1920 * 1080);
}

#[test]
fn zooming_keeps_the_point_under_the_pointer() {
    let (mut user, pos) = (paused(), Pos::new(200, 300));
    let place = |user: &User| {
        user.app.texts().find(|(text, _)| text.starts_with("x ")).unwrap().0.to_owned()
    };
    let before = place(user.mouse(pixtank::Gesture::Move, pos));
    assert_eq!(place(user.mouse(pixtank::Gesture::Wheel(3), pos)), before);
    assert_ne!(user.json()["tank_px"], json!([0, 37, 744, 446]));
}
