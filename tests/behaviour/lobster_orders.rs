//! The tank's keys and mouse.

use pixtank::gfx::Pos;
use pixtank::internal::Event;
use pixtank::{Gesture, Key, MouseButton};
use serde_json::{Value, json};

use crate::support::{User, rect_of};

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
    user.clicks_tank(445, 262).sees("on a lobster to select");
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
    user.clicks_on("List").clicks_on("lobster3").clicks_tank(500, 500).sees("Zzz");
    assert_eq!(user.waits(2000).json()["agents"][2]["x"], 90.0);
    assert!(!user.screen().contains("Zzz"));
}

#[test]
fn objects_come_and_go_by_mouse_and_by_undo() {
    let mut user = paused();
    user.types("ib")
        .clicks_on("Kelp")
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
    late.types("\t").waits(9000).types(" su");
    assert!(early.looks() == late.looks());
}

#[test]
fn motion_is_smooth_between_ticks_and_repaints_little() {
    let mut user = User::opens("lobsters --window 1920x1080");
    let before = user.waits(1010).looks().clone();
    user.app.advance(std::time::Duration::from_millis(40)).unwrap();
    user.app.render();
    let repainted: usize = user.app.renderer().repainted().iter().map(|rect| rect.area()).sum();
    assert!(*user.app.frame() != before && user.json()["ticks"] == 10);
    assert!(repainted * 100 <= 15 * 1920 * 1080);
}

#[test]
fn zooming_keeps_the_point_under_the_pointer() {
    let (mut user, pos) = (paused(), Pos::new(200, 300));
    let place = |user: &User| {
        user.app.texts().find(|(text, _)| text.starts_with("x ")).unwrap().0.to_owned()
    };
    let before = place(user.mouse(Gesture::Move, pos));
    assert_eq!(place(user.mouse(Gesture::Wheel(3), pos)), before);
    user.sees("Fit");
}

/// A point of the classic tank or the reef, in the window.
fn at(user: &User, x: i32, y: i32) -> Pos {
    let tank = rect_of(&user.json()["tank_px"]);
    tank.corner() + Pos::new(x * tank.width() / 1000, y * tank.height() / 600)
}

fn place_of(object: &Value) -> [f64; 2] {
    ["x", "y"].map(|axis| object[axis].as_f64().unwrap())
}

fn is_near([x, y]: [f64; 2], [to_x, to_y]: [f64; 2]) -> bool {
    (x - to_x).abs() <= 3.0 && (y - to_y).abs() <= 3.0
}

#[test]
fn a_drag_moves_anything_and_is_one_action() {
    for (list, index, [x, y]) in [("structures", 0, [145, 132]), ("agents", 1, [890, 518])] {
        let mut user = paused();
        let before = user.json();
        let path = [(x + 10, y), (600, 100), (700, 250), (510, 300)].map(|(x, y)| at(&user, x, y));
        let after = user.drags(MouseButton::Left, &path).json();
        assert!(is_near(place_of(&after[list][index]), [500.0, 300.0]), "{list}");
        assert_eq!(user.presses(Key::Ctrl('z')).json(), before);
    }
}

#[test]
fn a_drag_that_lasts_many_ticks_is_still_one_command() {
    let mut user = User::opens("lobsters");
    let [from, by, to] = [(145, 132), (300, 200), (500, 300)].map(|(x, y)| at(&user, x, y));
    user.mouse(Gesture::Press(MouseButton::Left), from).waits(500).mouse(Gesture::Move, by);
    user.waits(500).sees("Let go").mouse(Gesture::Release(MouseButton::Left), to);
    assert_eq!(user.recording().matches("put my-house").count(), 1);
}

#[test]
fn a_drag_is_cancelled_by_escape_or_by_ending_outside() {
    let mut user = paused();
    let (before, house, middle) = (user.recording(), at(&user, 145, 132), at(&user, 500, 300));
    user.drags(MouseButton::Left, &[house, middle, Pos::new(300, 10)]);
    user.mouse(Gesture::Press(MouseButton::Left), house).mouse(Gesture::Move, middle);
    user.types("\x1b").mouse(Gesture::Release(MouseButton::Left), middle);
    assert_eq!(user.sees("Spotlight").recording(), before);
}

#[test]
fn a_click_that_slips_is_no_drag() {
    let mut user = paused();
    let pos = at(&user, 890, 518);
    user.drags(MouseButton::Left, &[pos, pos + Pos::new(3, -2)]).sees("send lobster2");
    assert!(!user.recording().contains("put"));
}

#[test]
fn a_tank_is_built_from_an_empty_one() {
    let mut user = paused();
    user.clicks_on("Build")
        .clicks_on("Empty")
        .sees("An empty tank")
        .clicks_on("House")
        .clicks_tank(500, 300);
    user.clicks_on("Crowd").clicks_on("10").types("w").clicks_on("100").sees("110");
    assert_eq!(user.json()["summary"]["house"], json!({"vacant": 1}));
    assert_eq!(user.presses(Key::Ctrl('z')).json()["agents"].as_array().unwrap().len(), 10);
}

#[test]
fn collisions_come_with_roomy_bodies() {
    let mut user = paused();
    assert!(user.types("c").recording().ends_with("bodies 112\n  collisions on\n"));
    assert_eq!(user.types("cc").recording().matches("bodies").count(), 1);
}

#[test]
fn a_fast_order_from_the_window_does_not_jump_in_an_old_tank() {
    let tank = "pixtank 1\nscene lobsters\ncollisions on\nstructure house h 0 0
        agent simple_lobster a 112.001 0";
    let mut user = User::plays(tank, "--paused --ticks 0");
    let lobster = user.types("\t\n-400\t0\t230\n.").json()["agents"][0].take();
    assert!(place_of(&lobster)[0] > 100.0 && lobster["state"] == "moving", "{lobster}");
}

#[test]
fn the_list_and_the_summary_show_kinds_and_structures() {
    let mut user = paused();
    user.types("i").sees("moving lobster3 Sleepy");
    user.sees("vacant my-house House").clicks_on("my-house").sees("Drag my-house,");
    user.types("u").sees("2 Simple 1 Sleepy 1 House, vacant").presses(Key::Delete);
    assert!(!user.screen().contains("vacant"));
}

#[test]
fn controls_that_do_not_apply_are_absent() {
    let mut user = paused();
    assert!(!user.screen().contains("speed") && !user.screen().contains("Fit"));
    user.types("i\t=").sees("speed").clicks_on("Fit");
    assert!(!user.screen().contains("Fit"));
}

#[test]
fn the_screen_says_what_to_try_once_everyone_has_stopped() {
    let mut user = User::opens("lobsters");
    assert!(!user.waits(5700).screen().contains("stopped"));
    user.waits(300)
        .sees("Everyone has stopped")
        .sees("Visit the lagoon")
        .types("b")
        .clicks_on("Wander")
        .clicks_tank(500, 300);
    user.types("\x1b").waits(5000);
    for _ in 0..200 {
        assert!(!user.waits(100).screen().contains("stopped"));
    }
}

#[test]
fn a_large_crowd_opens_close_and_tab_brings_its_choice_into_view() {
    let mut user = User::opens("lobsters --crowd 10000 --seed 1 --paused");
    let units_across = 1000.0 * (10_000.0_f64 / 24.0).sqrt();
    let zoom = |user: &User| f64::from(rect_of(&user.json()["tank_px"]).width()) / units_across;
    assert!(132.0 * zoom(&user) >= 36.0);
    assert!(zoom(user.types("f")) < 0.04);
    let state = user.types("\t").json();
    let [x, y] = place_of(&state["agents"][0]).map(|units| (units * zoom(&user)) as i32);
    let pos = rect_of(&state["tank_px"]).corner() + Pos::new(x, y);
    user.types("\x1b").clicks(pos).sees("send w1");
}

#[test]
fn the_spotlight_rings_the_lobster_that_it_follows() {
    let mut user = paused();
    let frame = user.types("s\t").looks();
    let ringed = (100..860).any(|x| frame.pixels()[410 * 960 + x] & 0xFF_FFFF == 0x5C_C8FF);
    assert!(ringed);
}

#[test]
fn a_selection_does_not_pass_to_another_run_s_lobster() {
    let mut user = User::opens("lobsters --tank reef --paused");
    let reef = user.json();
    user.types("k\t").presses(Key::Ctrl('z')).presses(Key::Delete);
    assert_eq!(user.json(), reef);
}

#[test]
fn losing_the_focus_during_a_drag_of_the_sea_bed_pans_no_further() {
    let mut user = User::opens("lobsters --paused");
    let before = user.json();
    user.mouse(Gesture::Press(MouseButton::Left), Pos::new(400, 300)).does(Event::FocusLost);
    assert_eq!(user.json(), before);
}

#[test]
fn the_list_and_the_tools_appear_when_asked_for_and_stay() {
    let mut user = paused();
    assert!(!user.types("\t").screen().contains("Sleepy"));
    user.clicks_on("List").clicks_on("Build").types("r").sees("nibbles").sees("Collisions");
    assert!(!user.types("ib").screen().contains("Sleepy"));
    User::opens("lobsters --tank empty").sees("Collisions");
}

#[test]
fn no_setting_of_the_switches_leaves_the_window_black() {
    let mut user = paused();
    for key in ["t", "s", "t", "u", "s", "u"] {
        let frame = user.types(key).looks();
        let is_sea = frame.get(Pos::new(20, 60)) != pixtank::ui::theme::WELL
            && frame.get(Pos::new(20, 60)) != pixtank::ui::theme::BACKGROUND;
        assert!(is_sea || user.screen().contains("asleep"), "{key}");
    }
    user.sees("on a lobster to select");
}

#[test]
fn zooming_out_stops_near_the_whole_tank() {
    let mut user = paused();
    let whole = rect_of(&user.json()["tank_px"]);
    user.mouse(Gesture::Wheel(4), Pos::new(200, 100))
        .mouse(Gesture::Wheel(-40), Pos::new(900, 400));
    let farthest = rect_of(&user.types("--").json()["tank_px"]);
    assert!(farthest.width() > whole.width() / 2 && farthest.intersection(whole) == farthest);
}

#[test]
fn the_keyboard_s_cursor_adds_selects_moves_and_removes() {
    let mut user = User::opens("lobsters --tank empty --paused");
    user.types("a")
        .presses(Key::Left)
        .sees("Press Enter to add")
        .types("\n\x1b\n")
        .sees("send simple1");
    let added = place_of(&user.json()["agents"][0]);
    let moved = place_of(&user.presses(Key::Down).types("m").json()["agents"][0]);
    assert!(added[0] < 500.0 && moved[0] == added[0] && moved[1] > added[1]);
    assert_eq!(user.types("x\n").json()["agents"], json!([]));
}
