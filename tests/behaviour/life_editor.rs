//! Life's keys and mouse.

use pixtank::gfx::{Color, Pos};
use pixtank::internal::{Event, Stroke};
use pixtank::life::Life;
use pixtank::{Gesture, Key, MouseButton};
use serde_json::json;

use crate::life_rules::{Cells, cells_of, opened};
use crate::support::{User, files_in, rect_of};

/// The user has come to the end of these lines of a recording, which are parted by `;`.
pub fn world(script: &str) -> User {
    let mut user =
        User::plays(&format!("pixtank 1\nscene life\n{}", script.replace("; ", "\n")), "--paused");
    user.presses(Key::End);
    user
}

pub fn cells(user: &User) -> Cells {
    cells_of(user.app.model::<Life>().unwrap())
}

pub fn draw(user: &mut User, path: &[(i32, i32)]) {
    let path: Vec<Pos> = path.iter().map(|&(column, row)| user.cell(column, row)).collect();
    user.drags(MouseButton::Left, &path);
}

pub fn paste(user: &mut User, text: &str) {
    user.app.services.clipboard.set(text.to_owned()).unwrap();
    user.presses(Key::Ctrl('v'));
}

#[test]
fn it_starts_editing_and_e_keeps_cells_and_days() {
    let mut user = User::opens("life");
    draw(&mut user, &[(3, 5), (5, 5)]);
    user.waits(500).sees("Day 0 Alive 3 Editing");
    user.types("e").waits(300).sees("Day 3 Alive 3 Running");
    user.clicks(user.cell(0, 0)).types("E").waits(300).sees("Day 3 Alive 3 Editing");
    user.types(".")
        .sees("Day 4")
        .types(" ")
        .sees("Running")
        .types("r")
        .waits(300)
        .sees("Day 0 Alive 0");
}

#[test]
fn the_first_screen_has_only_what_applies() {
    let mut user = User::opens("life");
    assert_eq!(user.app.texts().filter(|&(text, _)| text == "Run").count(), 1);
    for absent in ["seed", "Turn", "Copy", "Clear", "Follow", "What is this?", "B3/S23", "Paste"] {
        assert!(!user.screen().contains(absent), "{absent}");
    }
    assert!(!user.types("n").screen().contains("seed"));
    user.clicks_on("More controls")
        .sees("seed")
        .sees("What is this?")
        .presses(Key::Ctrl('a'))
        .sees("Turn");
    assert!(!user.types("\x1br").screen().contains("seed"));
}

#[test]
fn the_panel_stays_open_from_one_pattern_to_the_next() {
    let mut user = User::opens("life");
    user.clicks_on("More controls").types("p").types("acorn\n").sees("Alive 7").sees("B3/S23");
    paste(user.types("r"), "3o!");
    user.sees("Alive 3").sees("B3/S23").presses(Key::Tab);
    assert!(!user.screen().contains("B3/S23"));
}

#[test]
fn each_offered_rule_is_named_once_it_is_chosen() {
    let mut user = User::opens("life");
    let names = "Life,HighLife,Day & Night,Seeds,Maze,Replicator,tlife,Just Friends,Copier,Life";
    let names: Vec<&str> = names.split(',').collect();
    user.presses(Key::Tab);
    for pair in names.windows(2) {
        user.clicks_on(pair[0]).clicks_on(pair[1]).sees(pair[1]);
        assert_eq!(user.app.texts().filter(|&(text, _)| text == "Life-like").count(), 0);
    }
}

#[test]
fn the_cursor_draws_and_selects_without_a_mouse() {
    let mut user = User::opens("life");
    user.presses(Key::Right).sees("x 0  y 0").types("\n").presses(Key::Right).types("\n");
    for _ in 0..8 {
        user.presses(Key::Down);
    }
    assert_eq!(cells(user.types("\n")), Cells::from([(0, 0), (1, 0), (1, 4)]));
    user.types("s\n").presses(Key::Up).presses(Key::Left).types("\n").sees("2x2 selected");
    assert_eq!(cells(user.presses(Key::Right)), Cells::from([(0, 0), (1, 0), (2, 4)]));
    user.presses(Key::Ctrl('c')).presses(Key::Ctrl('v')).types("\n");
    assert_eq!(cells(&user), Cells::from([(0, 0), (1, 0), (2, 4), (0, 3)]));
    user.presses(Key::Escape).sees("x 0  y 3").presses(Key::Escape).sees("Drag to select");
}

#[test]
fn on_the_open_plane_enter_shows_the_cursor_and_the_view_goes_with_it() {
    let mut user = world("edges open; set 0 0 1");
    user.types("\n");
    for _ in 0..40 {
        user.presses(Key::Left);
    }
    assert_eq!(cells(user.types("\n")), Cells::from([(0, 0), (-40, 0)]));
}

#[test]
fn a_spin_of_the_wheel_down_and_up_gives_back_what_it_cropped() {
    for side in [12, 54, 180] {
        let mut user = User::opens(&format!("life --size {side} --soup 40"));
        let (before, middle) = (cells(&user), user.cell(side / 2, side / 2));
        user.mouse(Gesture::Wheel(-2), middle).waits(1500).mouse(Gesture::Wheel(-1), middle);
        assert!(cells(&user).len() < before.len());
        user.sees("no longer fit").mouse(Gesture::Wheel(1), middle);
        user.mouse(Gesture::Wheel(2), middle).sees("All cells fit again");
        assert_eq!(cells(&user), before, "{side}");
    }
}

#[test]
fn cropped_cells_do_not_come_back_on_another_day() {
    let mut user = world("set -5 -5 1; cells 0 0 2o$2o!");
    user.types("--.==").sees("Day 1 Alive 4");
}

#[test]
fn the_wheel_zooms_a_board_that_came_from_a_file_also_after_a_restart() {
    let mut user = User::opens("life");
    paste(&mut user, "x = 8, y = 1, rule = B3/S23:T8,8\n8o!");
    for mut user in [User::plays(&user.recording(), "--paused"), user] {
        let before = rect_of(&user.json()["board_px"]);
        user.mouse(Gesture::Wheel(-2), before.center()).sees("Alive 8");
        assert!(rect_of(&user.json()["board_px"]).width() < before.width());
        assert_eq!(user.json()["size"], json!([8, 8]));
    }
}

#[test]
fn a_slow_edit_first_says_that_it_is_working_and_later_keys_wait_for_it() {
    let mut user = world("set 4 4 1");
    paste(&mut user, &format!("{}3o!", "#C A long comment.\n".repeat(60_000)));
    user.types("t\n").sees("Working").sees("Alive 1");
    for _ in 0..6 {
        user.waits(20);
    }
    assert_eq!(cells(user.sees("Editing")), Cells::from([(4, 4), (0, -1), (0, 0), (0, 1)]));
}

#[test]
fn undoing_an_edit_in_the_past_leaves_the_view_alone() {
    let mut user = world("edges open; cells 0 0 2o$2o!; cells 5 5 bo$2bo$3o!; tick 4000");
    user.presses(Key::Home).types("f").clicks(Pos::new(200, 200)).sees("Alive 10");
    let aim = |user: &User| user.screen().split(" x ").nth(1).unwrap()[..8].to_owned();
    let before = aim(&user);
    assert_eq!(aim(user.presses(Key::Ctrl('z')).sees("Alive 9")), before);
}

#[test]
fn a_density_applies_when_random_is_clicked_beside_it() {
    let mut user = User::opens("life --size 100 --seed 1");
    user.clicks_on("More controls").clicks_on("35% alive").presses(Key::Ctrl('a')).types("90");
    assert!((8800..9200).contains(&cells(user.clicks_on("Random")).len()));
}

#[test]
fn following_zooms_in_again_when_the_pattern_is_small_again() {
    let mut user = world("edges open; cells 0 0 2o$2o!; set 5000 0 1");
    user.types("fg").sees("cells a pixel").types(".").sees("Alive 4");
    assert!(!user.screen().contains("cells a pixel"));
}

#[test]
fn a_random_fill_takes_a_density() {
    let mut user = User::opens("life --size 100 --seed 1");
    user.clicks_on("More controls").clicks_on("35% alive").presses(Key::Ctrl('a'));
    user.types("101\n").sees("from 0 to 100").types("10\nn");
    assert!((900..1100).contains(&cells(user.sees("10% alive")).len()));
}

#[test]
fn every_tenth_line_is_stronger() {
    let mut user = User::opens("life --size 25");
    let (board, frame) = (rect_of(&user.json()["board_px"]), user.looks());
    let pitch = board.width() / 25;
    let line = |after: i32| frame.get(board.corner() + Pos::new(after * pitch - 1, 2));
    assert_eq!((1..25).filter(|&after| line(after) != line(1)).collect::<Vec<i32>>(), [10, 20]);
}

#[test]
fn the_rules_dialog_offers_each_family() {
    let mut user = User::opens("life");
    user.types("\t").clicks_on("Life").sees("isotropic").sees("von Neumann").clicks_on("hexagonal");
    assert_eq!(user.json()["rule"], "B1/S0123456H");
    assert!(
        user.clicks_on("Snowflake").clicks_on("any table").sees("Sierpinski").json()["rule"]
            .to_string()
            .contains("MAP")
    );
}

#[test]
fn a_held_toggle_does_not_flicker() {
    let mut user = User::opens("life");
    user.types("e")
        .does(Event::Key(Stroke { key: Key::Char('e'), is_repeat: true }))
        .sees("Running");
}

#[test]
fn a_click_toggles_a_cell_that_is_green_on_black() {
    let mut user = User::opens("life");
    let pos = user.cell(0, 9);
    assert_eq!(user.clicks(pos).looks().get(pos), Color::rgb(0x98E024));
    assert_eq!(cells(&user), Cells::from([(-5, 4)]));
    assert_eq!(user.clicks(pos).looks().get(pos), Color::rgb(0));
}

#[test]
fn a_drag_has_no_gaps_stays_on_the_board_and_is_one_action() {
    let mut user = User::opens("life");
    draw(&mut user, &[(0, 2), (12, 2), (0, 2)]);
    assert_eq!(cells(&user), (-5..5).map(|x| (x, -3)).collect());
    draw(&mut user, &[(4, 2), (4, 4), (4, 2), (9, 2)]);
    assert_eq!(cells(&user), (-5..-1).map(|x| (x, -3)).collect());
    user.presses(Key::Ctrl('z')).sees("Alive 10").presses(Key::Ctrl('z')).sees("Alive 0");
}

#[test]
fn the_board_resizes_by_one_then_by_a_tenth() {
    let mut user = User::opens("life");
    draw(&mut user, &[(0, 5), (9, 5)]);
    assert_eq!(user.types("---------").json()["size"], json!([3, 3]));
    user.sees("Alive 3").mouse(Gesture::Wheel(47), Pos::new(300, 300)).sees("Alive 10");
    assert_eq!(user.json()["size"], json!([50, 50]));
    assert_eq!(user.types("==").json()["size"], json!([60, 60]));
    assert_eq!(user.types("---").json()["size"], json!([49, 49]));
}

#[test]
fn while_running_the_wheel_zooms_about_the_pointer() {
    let mut user = User::opens("life");
    let (pos, before) = (user.cell(2, 7), rect_of(&user.json()["board_px"]));
    user.types("e").mouse(Gesture::Wheel(2), pos).sees("x -3  y 2");
    assert!(
        user.json()["size"] == json!([10, 10])
            && rect_of(&user.json()["board_px"]).width() > before.width()
    );
    user.types("f").drags(MouseButton::Right, &[pos, pos + Pos::new(30, -20)]);
    assert_eq!(rect_of(&user.json()["board_px"]), before.moved(Pos::new(30, -20)));
}

#[test]
fn cells_that_are_left_out_of_view_are_pointed_out() {
    let mut user =
        User::plays("pixtank 1\nscene life\nedges open\ncells 0 0 b2o$2o$bo!", "--paused");
    user.sees("Press Space to run");
    user.drags(MouseButton::Right, &[Pos::new(700, 300), Pos::new(20, 300)]).sees("out of view");
    user.types("f").sees("Press Space to run");
}

#[test]
fn a_lone_cell_stays_visible_far_out() {
    let mut user =
        User::plays("pixtank 1\nscene life\nedges open\nset -70001 3 1\nset 900000 5000 1", "");
    let frame = user.sees("cells a pixel").looks();
    let stage = (40..480).flat_map(|y| (0..740).map(move |x| Pos::new(x, y)));
    assert_eq!(stage.clone().filter(|&pos| frame.get(pos) == Color::rgb(0x98E024)).count(), 2);
    let is_lit = |pos: Pos| frame.get(pos) == Color::rgb(0x98E024).faded(190).over(Color::rgb(0));
    assert_eq!(stage.filter(|&pos| is_lit(pos)).count(), 16);
}

#[test]
fn following_keeps_a_glider_in_view() {
    let mut user = User::opens("life");
    user.types("p\nge]]]]").waits(4000).types("e");
    let frame = user.sees("Day 640").looks();
    assert!((40..480).any(|y| (0..740).any(|x| frame.get(Pos::new(x, y)) == Color::rgb(0x98E024))));
}

#[test]
fn a_selection_is_cut_and_pasted_turned() {
    let mut user = User::opens("life");
    draw(&mut user, &[(1, 1), (3, 1), (3, 2)]);
    draw(user.types("s"), &[(0, 0), (4, 4)]);
    user.presses(Key::Ctrl('x')).sees("Alive 0");
    assert_eq!(
        user.app.services.clipboard.reader()().unwrap(),
        "x = 3, y = 2, rule = B3/S23\n3o$2bo!\n"
    );
    let pos = user.cell(6, 6);
    user.presses(Key::Ctrl('v')).types("tm").sees("Alive 0").clicks(pos);
    assert_eq!(cells(&user), Cells::from([(0, 0), (0, 1), (0, 2), (1, 2)]));
}

#[test]
fn a_paste_brings_the_room_it_needs() {
    let mut user = world("set 0 4 1");
    paste(&mut user, "x = 30, y = 1, rule = B36/S23\n30o!");
    let state = user.types("\n").sees("meant for B36/S23").json();
    assert_eq!(
        (&state["alive"], &state["rule"], &state["edges"]),
        (&json!(31), &json!("B3/S23"), &json!("open"))
    );
    assert_eq!(user.presses(Key::Ctrl('z')).json()["size"], json!([10, 10]));
}

#[test]
fn a_bad_paste_changes_nothing() {
    let mut user = User::opens("life --soup 50");
    let before = user.recording();
    paste(&mut user, "x = 1, y = 1\n2k!");
    user.sees("unknown letter").types("\n");
    assert_eq!(user.recording(), before);
}

#[test]
fn a_typed_rule_is_checked_and_fires_no_hotkeys() {
    let mut user = User::opens("life --soup 100");
    user.types("bWire\n").sees("not a rule").sees("Alive 100 Editing");
    assert_eq!(user.types("23/36\t30x20\n").json()["rule"], "B36/S23");
    assert_eq!(user.json()["size"], json!([30, 20]));
    assert_eq!(user.clicks_on("HighLife").clicks_on("Seeds").json()["rule"], "B2/S");
}

#[test]
fn closing_the_open_plane_loses_no_cell() {
    let mut user = User::plays("pixtank 1\nscene life\nedges open\nset 40 0 1", "");
    assert_eq!(
        user.types("\t").clicks_on("Looping").sees("Alive 1").json()["size"],
        json!([81, 10])
    );
}

#[test]
fn an_export_is_offered_by_the_picker() {
    let mut user = User::opens("life --soup 40");
    let before = cells(&user);
    user.presses(Key::Ctrl('e')).sees("Saved");
    assert_eq!(
        cells_of(&opened(&std::fs::read(&files_in(user.home.path())[0]).unwrap()).unwrap()),
        before
    );
    user.types("rplife-1").clicks_on("pixtank-life-1.rle");
    assert_eq!(cells(&user), before);
}
