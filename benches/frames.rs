//! What a frame costs at 1920x1080: making its draw list and painting it.

mod support;

use std::time::Duration;

use pixtank::Key;
use pixtank::internal::{App, Event, Stroke, app_from};
use support::{mebibytes, median, milliseconds};

fn open(scene: &str) -> App {
    let arguments = format!("{scene} --seed 1 --window 1920x1080");
    app_from(&arguments.split_whitespace().collect::<Vec<&str>>()).unwrap()
}

/// A minute in the reef at 60 frames a second. Its lobsters keep turning, so this includes the
/// resampling of sprites. It comes first, while the process's peak memory is still its own.
fn minute_in_the_reef() {
    const FRAMES: u32 = 3600;
    let mut app = open("lobsters --tank reef");
    let time = milliseconds(|| {
        for _ in 0..FRAMES {
            app.advance(Duration::from_secs(1) / 60).unwrap();
            app.render();
        }
    });
    let (mean, memory) = (time / f64::from(FRAMES), mebibytes("self", "VmHWM"));
    println!("a minute in the reef: {mean:.2} ms a frame, peak memory {memory:.1} MiB");
}

fn main() {
    minute_in_the_reef();
    for scene in
        ["", "life", "life --soup 50", "lobsters", "lobsters --tank reef", "clear-cell --ticks 11"]
    {
        let mut app = open(scene);
        let repaints = (0..200).map(|_| {
            app.invalidate();
            milliseconds(|| assert!(app.render()))
        });
        println!("full repaint of `pixtank {scene}`: {:.2} ms", median(repaints));
    }

    for scene in [
        "life --size 2048 --edges wrap --soup 35",
        "lobsters --tank reef",
        "lobsters --crowd 10000",
    ] {
        let mut app = open(scene);
        app.render();
        let keys = if scene.starts_with("life") { "e" } else { "" }.to_owned() + &"]".repeat(20);
        keys.chars().for_each(|key| {
            app.handle(Event::Key(Stroke { key: Key::Char(key), is_repeat: false }))
        });
        let turn = |_| {
            milliseconds(|| {
                app.advance(Duration::from_millis(17)).unwrap();
                app.render();
            })
        };
        let longest = (0..300).map(turn).fold(0.0, f64::max);
        println!(
            "the longest of 300 turns of the loop at top speed in `pixtank {scene}`: {longest:.0} ms"
        );
    }

    let mut app = open("lobsters");
    app.render();
    // The 58 ticks in which a lobster walks, at 60 frames a second.
    let shares = (0..348).map(|_| {
        app.advance(Duration::from_secs(1) / 60).unwrap();
        app.render();
        let pixels: usize = app.renderer().repainted().iter().map(|rect| rect.area()).sum();
        100.0 * pixels as f64 / app.frame().rect().area() as f64
    });
    let shares: Vec<f64> = shares.collect();
    let most = shares.iter().copied().fold(0.0, f64::max);
    println!("repainted in the classic tank: median {:.1}%, most {most:.1}%", median(shares));
}
