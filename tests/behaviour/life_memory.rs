//! Life on a small machine: it is slower or it stops with a message, and it never aborts.

use std::process::Output;

use serde_json::Value;

use crate::golly::COLLECTION;
use crate::support::{json_of, pixtank};

pub const LIMITS_MIB: [u32; 3] = [128, 256, 512];
pub const DEMONOID: &str = "HashLife/demonoid-c512-hashlife-friendly.mc.gz";
pub const GALAXY: &str = "HashLife/metapixel-galaxy.mc.gz";
pub const SEEDS: &str = "life --size 16 --edges open --rule B2/S --soup 50 --seed 1";

/// Runs the program without a window, under `ulimit -v`.
fn limited(mebibytes: u32, arguments: &str, input: impl Into<Vec<u8>>) -> Output {
    let script = format!("ulimit -v {}; exec \"$0\" {arguments} --headless", mebibytes << 10);
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_pixtank")]).write_stdin(input).output().unwrap()
}

fn assert_names_the_flag(output: &Output) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains("--memory"), "{message}");
}

#[test]
fn a_small_table_gives_the_same_cells() {
    let soup = "life --size 64 --edges open --soup 40 --seed 3 --ticks 100000000";
    let [small, usual] = [16, 2048].map(|budget| json_of(&format!("{soup} --memory {budget}"), ""));
    assert_eq!(small["alive"], usual["alive"]);
    assert!(usual["alive"].as_u64() > Some(0));
}

#[test]
fn a_fill_past_the_budget_is_refused() {
    let output = pixtank("life --size 8192 --soup 50 --headless --memory 32").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("--memory"));
    assert!(!output.status.success());
}

#[test]
fn an_exploding_soup_stops_at_the_budget() {
    let arguments = format!("{SEEDS} --ticks 1000000000 --headless --memory 16");
    assert_names_the_flag(&pixtank(&arguments).output().unwrap());
}

#[test]
#[ignore = "takes a minute"]
fn an_exploding_soup_stops_within_the_limits_of_the_process() {
    for mebibytes in LIMITS_MIB {
        assert_names_the_flag(&limited(mebibytes, &format!("{SEEDS} --ticks 1000000000"), ""));
    }
}

#[test]
#[ignore = "needs Debian's golly package"]
fn the_demonoid_goes_far_within_the_limits_of_the_process() {
    let arguments = format!("life {COLLECTION}/{DEMONOID} --ticks 1000000 --json");
    let populations = LIMITS_MIB.map(|mebibytes| {
        let output = limited(mebibytes, &arguments, "");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["alive"].as_u64().unwrap()
    });
    assert_eq!(populations, [populations[0]; 3]);
}

#[test]
#[ignore = "needs Debian's golly package"]
fn a_fill_of_the_whole_galaxy_is_refused_within_the_limits_of_the_process() {
    let opening = pixtank(&format!("life {COLLECTION}/{GALAXY} --headless --record -")).unwrap();
    let edits = b"set 5 5 1\nset 6 5 1\nfill -15360 -15360 30720 30720 50\n";
    for mebibytes in LIMITS_MIB {
        assert_names_the_flag(&limited(mebibytes, "play -", [&opening.stdout[..], edits].concat()));
    }
}
