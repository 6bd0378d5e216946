//! The mouse and the keyboard.

use serde_json::json;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, WindowClass};

use super::desktop::{Desktop, wait_until};
use crate::support::{cell_in, json_of};

#[test]
#[ignore = "needs a desktop"]
fn a_hundred_of_a_hundred_instant_clicks_land() {
    let (desktop, board) = (Desktop::new(), json_of("life", ""));
    let window = desktop.open("life");
    for index in 0..100 {
        window.click(cell_in(&board, index % 10, index / 10));
    }
    // The window manager passes clicks on one by one, and a request to close could overtake them.
    window.wait_for_cell(cell_in(&board, 9, 9));
    assert_eq!(window.close()["alive"], 100);
}

#[test]
#[ignore = "needs a desktop"]
fn each_scene_plays_by_its_keys_on_any_layout() {
    for layout in ["us", "de", "fr"] {
        let desktop = Desktop::new();
        desktop.run(&format!("setxkbmap {layout}"));

        let life = desktop.open("--seed 1");
        life.xdotool(
            "key 1 equal equal equal minus question Escape n r ctrl+z period period period comma",
        );
        let state = life.close();
        assert_eq!((&state["size"], &state["days"]), (&json!([12, 12]), &json!(2)), "{layout}");

        let tank = desktop.open("lobsters --paused");
        tank.xdotool(
            "key bracketright bracketleft Tab Tab Return minus 5 Tab 7 Tab 9 9 9 9 Return period",
        );
        let lobster = tank.close()["agents"][1].take();
        assert_eq!((&lobster["x"], &lobster["y"]), (&json!(-5.0), &json!(7.0)), "{layout}");

        let game = desktop.open("clear-cell --paused --seed 1 --deal course --cols 12");
        game.xdotool("key period Right Right Right Right Right Return");
        assert_eq!(game.close()["rows"][0], "RYBY...GYYRY", "{layout}");
    }
}

#[test]
#[ignore = "needs a desktop"]
fn a_held_key_rewinds_to_the_start_but_toggles_once() {
    let desktop = Desktop::new();
    let window = desktop.open("life --size 30 --soup 40 --ticks 5 --paused --record run.pixtank");
    window.hold("comma", 10).hold("w", 3).wait_until_idle();
    assert_eq!(window.close()["days"], 0);
    let recording = std::fs::read_to_string(desktop.home.path().join("run.pixtank")).unwrap();
    assert!(recording.contains("edges wrap") && !recording.contains("edges open"), "{recording}");
}

#[test]
#[ignore = "needs a desktop"]
fn letters_and_digits_go_by_position_where_the_layout_lacks_them() {
    // X11's codes for the keys that have 1, R, Z and W in America. AZERTY has Z on that last one.
    let (one, r, z, w) = (10, 27, 52, 25);
    for (layout, undo) in [("ru", z), ("gr", z), ("fr", w)] {
        let desktop = Desktop::new();
        desktop.run(&format!("setxkbmap {layout}"));
        let board = json_of("life", "");
        let window = desktop.open("");
        window.xdotool(&format!("key {one}")).wait_for_title("pixtank - Life");
        // R clears the first cell away.
        window.click(cell_in(&board, 7, 7)).wait_for_cell(cell_in(&board, 7, 7));
        window.xdotool(&format!("key {r}"));
        for column in [1, 3, 5] {
            window.click(cell_in(&board, column, 1));
        }
        window.wait_for_cell(cell_in(&board, 5, 1));
        window.xdotool(&format!("key ctrl+{undo} ctrl+{undo} ctrl+shift+{undo}"));
        assert_eq!(window.close()["alive"], 2, "{layout}");
    }
}

/// The keys are given by X11's codes, so that xdotool presses what a typist would.
#[test]
#[ignore = "needs a desktop"]
fn a_field_takes_dead_keys_altgr_and_other_scripts_and_keeps_its_shortcuts() {
    let (a, s, x, z) = (38, 39, 53, 52);
    let cases = [
        ("es", "46 26 54 54 31 48 32 57", "lección"),
        ("pl", "108+52 108+32 108+46 25", "żółw"),
        ("ru", "47 26 27", "жук"),
    ];
    for (layout, keys, word) in cases {
        let desktop = Desktop::new();
        desktop.run(&format!("setxkbmap {layout}"));
        let window = desktop.open("life");
        window.xdotool(&format!("key ctrl+shift+{s} {keys} ctrl+{a} ctrl+{x}"));
        wait_until("the cut", || desktop.clipboard() == word.as_bytes());
        // Undo brings the word back. A second one is typed, and erased again by two kinds of key.
        window.xdotool(&format!("key ctrl+{z} End space {keys} ctrl+BackSpace shift+Left Delete"));
        window.xdotool("key Return");
        wait_until(word, || desktop.home.path().join(format!("{word}.pixtank")).exists());
    }
}

#[test]
#[ignore = "needs a desktop"]
fn the_click_that_brings_the_window_to_the_front_makes_no_move() {
    let (desktop, game) = (Desktop::new(), "clear-cell --mode puzzle --seed 1");
    let cell = cell_in(&json_of(game, ""), 0, 0);
    let score_after_a_click = |is_in_front: bool| {
        let window = desktop.open(game);
        let (server, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
        if !is_in_front {
            // Another program's window opens, and takes the focus.
            let (other, root) = (server.generate_id().unwrap(), server.setup().roots[screen].root);
            let (class, looks) = (WindowClass::INPUT_OUTPUT, Default::default());
            server.create_window(0, other, root, 0, 0, 40, 40, 0, class, 0, &looks).unwrap();
            server.map_window(other).unwrap().check().unwrap();
            wait_until("the focus to go", || !window.has_focus());
        }
        // The window manager holds up the mouse until it has passed the click on. So the click has
        // come once a later move has.
        window.click(cell).xdotool("mousemove --sync 0 0");
        wait_until("the focus", || window.has_focus());
        window.close()["score"].as_u64().unwrap()
    };
    assert!(score_after_a_click(true) > 0);
    assert_eq!(score_after_a_click(false), 0);
}
