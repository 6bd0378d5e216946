//! Going back in a long run: stepping, seeking, and the memory that makes them quick.

mod support;

use pixtank::Recording;
use pixtank::internal::{Grouping, Timeline};
use pixtank::life::Life;
use pixtank::lobsters::Tank;
use pixtank::memory::Share;
use pixtank::{Model, Random};
use support::{mebibytes, median, milliseconds};

const TICKS: u32 = 100_000;

fn measure<M: Model>(name: &str, setup: &str) {
    let before = mebibytes("self", "VmRSS");
    let mut timeline = Timeline::new(M::new, 1, Share::Snapshots.bytes());
    let text = format!("pixtank 1\nscene {}\n{setup}", M::NAME);
    for (_, command) in Recording::<M>::parse(&text).unwrap().commands() {
        timeline.act(command.clone(), Grouping::Begins, &mut ()).unwrap();
    }
    (0..TICKS).for_each(|_| assert_eq!(timeline.advance(1, &mut ()), Ok(1)));

    let (mut counted, mut resident) = (0, 0.0_f64);
    let mut seek = |tick: u32| {
        let time = milliseconds(|| {
            timeline.seek_tick(tick.into());
            timeline.work(None).unwrap();
        });
        counted = counted.max(timeline.history_bytes());
        resident = resident.max(mebibytes("self", "VmRSS") - before);
        time
    };
    let step = median((1..=1000).map(|back| seek(TICKS - back)));
    let mut random = Random::new(1);
    let slowest = (0..200).map(|_| seek(random.below(TICKS))).fold(0.0, f64::max);
    println!(
        "{name}: a step back {step:.2} ms, the slowest of 200 seeks {slowest:.0} ms, \
         snapshots {:.1} MiB, growth of the process {resident:.1} MiB",
        counted as f64 / f64::from(1 << 20)
    );
}

fn main() {
    let soup = "fill -512 -512 1024 1024 50";
    let worlds = ["lobsters", "open", "wrap"];
    // Each in a process of its own, so that none reuses memory that another has freed.
    match std::env::args().nth(1).as_deref() {
        Some("lobsters") => measure::<Tank>("1,000 lobsters", "crowd 1000"),
        Some("open") => measure::<Life>("1024x1024 soup, open", &format!("edges open\n{soup}")),
        Some("wrap") => {
            measure::<Life>("1024x1024 soup, torus", &format!("size 1024 1024\nedges wrap\n{soup}"))
        }
        _ => worlds.into_iter().for_each(|world| {
            let mut child = std::process::Command::new(std::env::current_exe().unwrap());
            assert!(child.arg(world).status().unwrap().success());
        }),
    }
}
