//! Crowds: memory, the time of a tick, and the time of a frame.

mod support;

use std::time::Duration;

use pixtank::internal::{Event, Stroke, app_from};
use pixtank::lobsters::{Command, Tank};
use pixtank::{Key, Model};
use support::{mebibytes, median, milliseconds};

/// A crowd starts in rows and at rest, which would flatter the figures.
const WARM_UP_TICKS: u32 = 500;

fn main() {
    let before = mebibytes("self", "VmHWM");
    let mut app =
        app_from(&["lobsters", "--headless", "--crowd", "100000", "--ticks", "50"]).unwrap();
    app.render();
    let bytes = (mebibytes("self", "VmHWM") - before) * f64::from(1 << 20) / 100_000.0;
    println!("peak memory, with the views and a frame: {bytes:.0} bytes a lobster");

    let from_tick_0 = |size| {
        let arguments =
            ["lobsters", "--headless", "--seed", "1", "--ticks", "200", "--crowd", size];
        milliseconds(|| drop(app_from(&arguments).unwrap()))
    };
    let rounds = [(); 3].map(|()| ["10000", "100000"].map(from_tick_0));
    let [small, large] = [0, 1].map(|which| median(rounds.map(|round| round[which])));
    println!(
        "200 ticks from tick 0: {small:.0} ms for 10,000, {large:.0} ms for 100,000, ratio {:.1}",
        large / small
    );

    let mut tanks = [10_000, 100_000].map(|size| {
        let mut tank = Tank::new(1);
        tank.apply(&Command::Crowd(size)).unwrap();
        (0..WARM_UP_TICKS).for_each(|_| tank.tick().unwrap());
        tank
    });
    let ten_ticks =
        |tank: &mut Tank| median((0..10).map(|_| milliseconds(|| tank.tick().unwrap())));
    let rounds: Vec<[f64; 2]> = (0..11).map(|_| tanks.each_mut().map(ten_ticks)).collect();
    let [small, large] = [0, 1].map(|which| median(rounds.iter().map(|round| round[which])));
    println!(
        "a tick: {small:.2} ms for 10,000, {large:.1} ms for 100,000, ratio {:.1}",
        large / small
    );

    for lines in [1000, 4000] {
        let mut tank = Tank::new(1);
        let time =
            milliseconds(|| (0..lines).for_each(|_| tank.apply(&Command::Swarm(1)).unwrap()));
        println!("{lines} lines of `swarm 1`: {time:.0} ms");
    }

    let ticks = WARM_UP_TICKS.to_string();
    let mut app =
        app_from(&["lobsters", "--crowd", "10000", "--window", "1280x720", "--ticks", &ticks])
            .unwrap();
    // A crowd opens close up, and this key shows all of it.
    app.handle(Event::Key(Stroke { key: Key::Char('f'), is_repeat: false }));
    let frames = (0..200).map(|_| {
        app.advance(Duration::from_millis(17)).unwrap();
        app.invalidate();
        milliseconds(|| assert!(app.render()))
    });
    println!("a frame with 10,000 in view at 1280x720: {:.2} ms", median(frames));
}
