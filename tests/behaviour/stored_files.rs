//! What users stored with release 0.2 still opens, whole, and means what it did.
//!
//! The files in `tests/recordings/0.2` must never be edited. Each `.json` is what that release
//! printed for the recording beside it, without the keys that depend on the window's layout.

use std::fs;

use pixtank::Key;
use serde_json::Value;

use crate::support::{User, in_tests, json_of};

const NAMES: [&str; 5] = ["life", "life-autosave", "lobsters", "puzzle", "finished-puzzle"];

fn stored(file: &str) -> String {
    fs::read_to_string(in_tests("recordings/0.2").join(file)).unwrap()
}

/// Later releases may print more keys, at any depth.
#[track_caller]
fn assert_holds(found: &Value, expected: &Value, path: &str) {
    match (found, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            for (key, field) in fields {
                let path = format!("{path}.{key}");
                assert_holds(found.get(key).expect(&path), field, &path);
            }
        }
        (Value::Array(found), Value::Array(items)) if found.len() == items.len() => {
            for (index, (found, item)) in found.iter().zip(items).enumerate() {
                assert_holds(found, item, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(found, expected, "{path}"),
    }
}

#[track_caller]
fn assert_is_answer_of(name: &str, state: &Value) {
    assert_holds(state, &serde_json::from_str(&stored(&format!("{name}.json"))).unwrap(), name);
}

/// A window at the launcher, whose data folder has the stored `file` in `folder`.
fn launcher_with(file: &str, folder: &str) -> User {
    let earlier = User::opens("");
    let folder = earlier.data_folder().join(folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("1798000000000.pixtank"), stored(file)).unwrap();
    let mut user = earlier.next_window();
    user.home = earlier.home;
    user
}

#[test]
fn recordings_end_as_they_did() {
    for name in NAMES {
        assert_is_answer_of(name, &json_of("play -", stored(&format!("{name}.pixtank"))));
    }
}

#[test]
fn recordings_that_are_written_again_end_as_they_did() {
    for name in NAMES {
        let user = User::plays(&stored(&format!("{name}.pixtank")), "--headless");
        assert_is_answer_of(name, &json_of("play -", user.recording()));
    }
}

#[test]
fn an_autosave_keeps_its_title() {
    launcher_with("life-autosave.pixtank", "autosaves/life")
        .presses(Key::Ctrl('o'))
        .sees("Kept drawing");
}

#[test]
fn an_autosave_keeps_its_undo_and_redo() {
    let mut user = launcher_with("life-autosave.pixtank", "autosaves/life");
    assert_is_answer_of("life-autosave", &user.types("c").json());
    let mut alive_after = |key| user.presses(Key::Ctrl(key)).json()["alive"].as_u64().unwrap();
    // One redo brings back a stroke of three cells. The last undo finds only the setup.
    assert_eq!(['y', 'z', 'z', 'z', 'z', 'z'].map(&mut alive_after), [10, 7, 6, 5, 3, 3]);
}

#[test]
fn a_score_stays_on_its_list() {
    let launcher = launcher_with("finished-puzzle.pixtank", "scores/puzzle-12x9");
    let mut user = User::opens("clear-cell --mode puzzle");
    user.app.services.data_folder = Some(launcher.data_folder());
    user.types("s").sees("34").sees("seed 22");
}
