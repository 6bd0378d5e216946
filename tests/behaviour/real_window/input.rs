//! The mouse and the keyboard.

use serde_json::json;

use super::desktop::Desktop;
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
    let window = desktop.open("life --size 30 --soup 40 --ticks 5");
    window.xdotool("keydown e sleep 1 keyup e keydown comma sleep 3 keyup comma");
    let state = window.close();
    assert_eq!((&state["days"], &state["editing"]), (&json!(0), &json!(true)));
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
