//! However the window goes, the run and the outputs are written.

use std::fs;

use super::desktop::Desktop;
use crate::support::{cell_in, json_of};

#[test]
#[ignore = "needs a desktop"]
fn signals_and_the_loss_of_the_window_or_the_display_all_save() {
    let board = json_of("life", "");
    let endings = [
        // It dies of the signal, so it has no exit status.
        ("kill -INT PROGRAM", None),
        ("kill -TERM PROGRAM", Some(143)),
        ("kill -HUP PROGRAM", Some(129)),
        ("xdotool windowclose WINDOW", Some(0)),
        ("xdotool windowkill WINDOW", Some(0)),
        ("kill -TERM SERVER", Some(0)),
    ];
    // Once while the loop sleeps, and once while it is sending frames.
    for ((ending, code), keys) in endings.into_iter().flat_map(|e| [(e, "ctrl+c"), (e, "F4 e")]) {
        let desktop = Desktop::new();
        let window = desktop.open("life --record run.pixtank");
        for column in 3..6 {
            window.click(cell_in(&board, column, 4));
        }
        window.wait_for_cell(cell_in(&board, 5, 4));
        window.change_by(&format!("key {keys}"));
        let line = ending
            .replace("PROGRAM", &window.process.0.id().to_string())
            .replace("SERVER", &desktop.processes.last().unwrap().0.id().to_string())
            .replace("WINDOW", &window.id);
        desktop.run(&line);

        let (status, state) = window.outcome();
        assert_eq!((status.code(), state["alive"].as_u64()), (code, Some(3)), "{ending}");
        let [autosave] = desktop.autosaves("life").try_into().unwrap();
        for file in [autosave, desktop.home.path().join("run.pixtank")] {
            assert_eq!(json_of("play -", fs::read(file).unwrap())["alive"], 3, "{ending}");
        }
    }
}

#[test]
#[ignore = "needs a desktop"]
fn stray_keys_do_not_give_up_the_run_that_is_loading() {
    let desktop = Desktop::new();
    let window = desktop.open("lobsters --tank reef --ticks 1000000000");
    window.xdotool("key F1 7 space");
    assert!(window.close()["ticks"].as_u64() > Some(0));
}

#[test]
#[ignore = "needs a desktop"]
fn a_pattern_is_not_replaced_by_a_run_that_did_not_come_from_it() {
    let desktop = Desktop::new();
    let path = desktop.home.path().join("a.rle");
    fs::write(&path, "2o$2o!").unwrap();
    let window = desktop.open("life a.rle --out a.rle");
    window.xdotool("key r ctrl+q");
    let (status, state) = window.outcome();
    assert_eq!((status.code(), state["alive"].as_u64()), (Some(1), Some(0)));
    assert_eq!(fs::read_to_string(path).unwrap(), "2o$2o!");
}
