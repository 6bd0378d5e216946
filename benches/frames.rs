//! What a frame costs at 1920x1080: making its draw list and painting it.

mod support;

use std::time::Duration;

use pixtank::internal::{App, app_from};
use support::{median, milliseconds};

fn open(scene: &str) -> App {
    let arguments = format!("{scene} --seed 1 --window 1920x1080");
    app_from(&arguments.split_whitespace().collect::<Vec<&str>>()).unwrap()
}

fn main() {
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

    let mut app = open("lobsters");
    app.render();
    // The 58 ticks in which a lobster walks, at 60 frames a second.
    let shares = (0..348).map(|_| {
        app.advance(Duration::from_secs(1) / 60).unwrap();
        app.render();
        let pixels: usize = app.repainted().iter().map(|rect| rect.area()).sum();
        100.0 * pixels as f64 / app.frame().rect().area() as f64
    });
    let shares: Vec<f64> = shares.collect();
    let most = shares.iter().copied().fold(0.0, f64::max);
    println!("repainted in the classic tank: median {:.1}%, most {most:.1}%", median(shares));
}
