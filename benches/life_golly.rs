//! Life beside `bgolly -a QuickLife`: the whole process's CPU time, on the same file.
//!
//! Needs Linux and Debian's `golly`.

mod support;

use std::process::Command;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use support::{PIXTANK, median};

const ROUNDS: usize = 7;

struct Soup {
    side: u32,
    edges: &'static str,
    days: u32,
}

const SOUPS: [Soup; 3] = [
    Soup { side: 2048, edges: "open", days: 1000 },
    Soup { side: 512, edges: "open", days: 20_000 },
    Soup { side: 1000, edges: "wrap", days: 500 },
];

struct Outcome {
    seconds: f64,
    output: String,
}

fn run(program: &str, arguments: &str, file: &str) -> Outcome {
    let seconds_so_far = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
        (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
    };
    let before = seconds_so_far();
    let output =
        Command::new(program).args(arguments.split(' ')).arg(file).output().expect(program);
    assert!(output.status.success(), "{program} {arguments} failed");
    Outcome {
        seconds: seconds_so_far() - before,
        output: String::from_utf8(output.stdout).unwrap(),
    }
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("soup.rle").display().to_string();
    for Soup { side, edges, days } in SOUPS {
        run(
            PIXTANK,
            &format!("life --headless --seed 1 --soup 50 --size {side} --edges {edges} --out"),
            &file,
        );
        let ours = || run(PIXTANK, &format!("life --headless --json --ticks {days}"), &file);
        let theirs = |flags: &str| run("bgolly", &format!("-a QuickLife {flags} -m {days}"), &file);

        let alive =
            serde_json::from_str::<serde_json::Value>(&ours().output).unwrap()["alive"].to_string();
        let report = theirs(&format!("-i {days}")).output.replace(',', "");
        assert_eq!(
            report.split_whitespace().last(),
            Some(alive.as_str()),
            "the populations differ"
        );

        let rounds: Vec<[f64; 2]> =
            (0..ROUNDS).map(|_| [ours().seconds, theirs("-q -q").seconds]).collect();
        let [ours, theirs] = [0, 1].map(|who| median(rounds.iter().map(|round| round[who])));
        println!(
            "{side}x{side} {edges}, {days} days, {alive} alive: pixtank {ours:.3} s, bgolly {theirs:.3} s, ratio {:.1}",
            theirs / ours
        );
    }
}
