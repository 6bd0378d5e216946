//! The `.pixtank` format.

use std::fs;

use pixtank::clear_cell::Game;
use pixtank::life::Life;
use pixtank::lobsters::Tank;
use pixtank::{Key, Model, Recording};
use proptest::prelude::*;
use serde_json::Value;

use crate::life_files::damaged;
use crate::support::{User, in_tests, json_of, pixtank, seeded};

const SCENES: [&str; 3] = [Life::NAME, Tank::NAME, Game::NAME];

fn kept(scene: &str, extension: &str) -> String {
    fs::read_to_string(in_tests(&format!("recordings/{scene}.{extension}"))).unwrap()
}

/// These files must never be edited: they stand for what users have stored.
#[test]
fn format_1_recordings_still_end_as_they_did() {
    for scene in SCENES {
        let (state, expected) = (json_of("play -", kept(scene, "pixtank")), kept(scene, "json"));
        for (key, value) in serde_json::from_str::<Value>(&expected).unwrap().as_object().unwrap() {
            assert_eq!(&state[key], value, "{scene} {key}");
        }
    }
}

#[test]
fn a_recording_of_a_replay_is_the_same_recording() {
    for scene in SCENES {
        let first = User::plays(&kept(scene, "pixtank"), "--headless");
        let second = User::plays(&first.recording(), "--headless");
        assert_eq!((second.recording(), second.json()), (first.recording(), first.json()));
    }
}

#[test]
fn a_typed_recording_reads_like_a_clean_one() {
    let clean = "pixtank 1\nscene lobsters\nseed 3\nagent simple_lobster Ann 1 2\nmove Ann 90 2 5\ntick 2\n";
    let typed = "\u{FEFF}My tank\r\n\r\nPixTank\t1\r\n  SCENE Lobsters # yes\rSeed 3\r\n\
        Agent\tSimple_Lobster  Ann +1.0 2e0\r\n\r\n\tMOVE Ann 90 2 5 \r\nTick\r\ntick 1";
    assert_eq!(json_of("play -", typed), json_of("play -", clean));
}

#[test]
fn any_accepted_id_survives_saving() {
    let id = "\"Ünï\\🦞;<b>";
    let user =
        User::plays(&format!("pixtank 1\nscene lobsters\nagent simple_lobster {id} 0 0"), "");
    assert_eq!(json_of("play -", user.recording())["agents"][0]["id"], id);
}

#[test]
fn a_bad_recording_gets_one_line_with_the_cause() {
    for (text, cause) in [
        ("pixtank 2\nscene life", "line 1: format version 2 is not supported"),
        ("scene life", "the line `pixtank 1` is missing"),
        ("pixtank 1\nscene chess", "not chess"),
        ("pixtank 1\nscene life\n\nset 9 9 1", "standard input: line 4: the cell (9, 9) is off"),
        (
            &format!("pixtank 1\nscene life\n{}", "cells 0 0 20000000o!\n".repeat(20)),
            "the recording would pass the limit of 512 MiB",
        ),
        (
            &format!(
                "pixtank 1\nscene life\n{}",
                format!("cells 0 0 20000000o!{}\n", " ".repeat(70_000)).repeat(200)
            ),
            "the recording would pass the limit of 512 MiB",
        ),
        ("pixtank 1\nscene life\nclick 1 1", "line 3: unknown command: click"),
        ("pixtank 1\nscene life\ntick 1 2", "line 3: unexpected word: 2"),
        ("pixtank 1\nscene life\ntick 9999999999999", "line 3: the number of ticks"),
        ("pixtank 1\nscene lobsters\ntick 50\nmove x 1 1 1", "line 4: unknown ID: x"),
    ] {
        let run = pixtank("play - --headless --json").write_stdin(text).assert().code(1).stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
    }
}

/// What is read must write and read again as itself, and apply without a panic.
fn check_damaged<M: Model>(text: &str) {
    let Ok(recording) = Recording::<M>::parse(text) else { return };
    let mut model = M::new(0);
    for (_, command) in recording.commands() {
        let again =
            Recording::<M>::parse(&format!("pixtank 1\nscene {}\n{command}", M::NAME)).unwrap();
        assert_eq!(again.commands().next().unwrap().1.to_string(), command.to_string());
        model.apply(command).and_then(|()| model.tick()).ok();
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_recording_is_read_or_refused(bytes in damaged(SCENES.map(|scene| kept(scene, "pixtank").into()).into())) {
        let text = String::from_utf8_lossy(&bytes);
        check_damaged::<Life>(&text);
        check_damaged::<Tank>(&text);
        check_damaged::<Game>(&text);
    }
}

#[test]
fn a_line_that_is_read_ahead_means_what_any_other_does() {
    let dots = "ob".repeat(40_000);
    let script = |last: &str| {
        format!(
            "pixtank 1\rscene life\redges open\r#actions:\rset 0 -5 1\r\tCELLS 0 0 {dots}! # a remark\r{last}"
        )
    };
    let whole = script(&format!("#undone:cells 0 5 {dots}!"));
    let mut user = User::opens("");
    let folder = user.data_folder().join("autosaves/life");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("1.pixtank"), &whole).unwrap();
    assert_eq!(user.types("\x1bc").json()["alive"], 40_001);
    assert_eq!(user.presses(Key::Ctrl('y')).json()["alive"], 80_001);
    assert_eq!(user.presses(Key::Ctrl('z')).presses(Key::Ctrl('z')).json()["alive"], 0);

    for fault in [format!("cells 0 5 {dots}! more"), format!("cells 0 5 {dots}?!"), "sit".into()] {
        let run = pixtank("play - --headless").write_stdin(script(&fault)).assert().code(1);
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("line 7"));
    }
}
