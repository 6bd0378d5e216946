//! Life's largest patterns in a window, under `ulimit -v`.

use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use super::desktop::Desktop;
use crate::golly::COLLECTION;
use crate::life_memory::{DEMONOID, GALAXY, LIMITS_MIB, SEEDS};

/// Under each limit, does `actions` and lets the program run. It must then close as usual.
fn states_after(arguments: &str, actions: &str, seconds: u64) -> [Value; 3] {
    LIMITS_MIB.map(|mebibytes| {
        let desktop = Desktop::new();
        let limit = format!("prlimit --as={}", u64::from(mebibytes) << 20);
        let window = desktop.start_by(&limit, arguments);
        window.activate().xdotool(actions);
        sleep(Duration::from_secs(seconds));
        window.close()
    })
}

fn top_speed() -> String {
    format!("key {}space", "bracketright ".repeat(25))
}

#[test]
#[ignore = "needs a desktop and Debian's golly package"]
fn the_demonoid_runs_at_top_speed() {
    for state in states_after(&format!("life {COLLECTION}/{DEMONOID}"), &top_speed(), 10) {
        assert!(state["days"].as_u64() > Some(1000), "{}", state["days"]);
    }
}

#[test]
#[ignore = "needs a desktop"]
fn an_exploding_soup_runs_at_top_speed() {
    for state in states_after(SEEDS, &top_speed(), 10) {
        assert!(state["alive"].as_u64() > Some(100_000), "{}", state["alive"]);
    }
}

#[test]
#[ignore = "needs a desktop and Debian's golly package"]
fn the_galaxy_is_drawn_on_and_filled() {
    let stroke = "mousemove --window @ 300 200 mousedown 1 mousemove --window @ 340 230 mouseup 1";
    let actions = format!("{stroke} key ctrl+a n");
    for state in states_after(&format!("life {COLLECTION}/{GALAXY}"), &actions, 2) {
        assert!(state["alive"].as_u64() > Some(1_000_000), "{}", state["alive"]);
    }
}
