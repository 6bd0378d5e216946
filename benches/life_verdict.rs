//! What Life's verdict costs: watching the soups of `life_golly`, and settling small ones.

mod support;

use pixtank::Model;
use pixtank::internal::tick_unwatched;
use pixtank::life::{Cell, Command, Edges, Life, Region, Size};
use support::{median, milliseconds};

const ROUNDS: usize = 15;
/// Each stretch of days counts with its quickest round, as the difference is smaller than the noise.
const DAYS_PER_STRETCH: u32 = 5;

fn soup(seed: u64, side: u32, edges: Edges) -> Life {
    let mut life = Life::new(seed);
    let (first, last) = (-i64::from(side / 2), i64::from(side / 2) - 1);
    let area = Region::spanning(Cell { x: first, y: first }, Cell { x: last, y: last });
    let size = Size { width: side, height: side };
    for command in [Command::Size(size), Command::Edges(edges), Command::Fill(area, 50.0)] {
        life.apply(&command).unwrap();
    }
    life
}

fn watching(side: u32, edges: Edges, days: u32) {
    let ticks = [tick_unwatched, Life::tick];
    let mut quickest = ticks.map(|_| vec![f64::MAX; (days / DAYS_PER_STRETCH) as usize]);
    let mut verdict = None;
    for _ in 0..ROUNDS {
        for (tick, stretches) in ticks.iter().zip(&mut quickest) {
            let mut life = soup(1, side, edges);
            for best in stretches {
                let time =
                    milliseconds(|| (0..DAYS_PER_STRETCH).for_each(|_| tick(&mut life).unwrap()));
                *best = best.min(time);
            }
            verdict = life.verdict();
        }
    }
    let [unwatched, watched] = quickest.map(|stretches| stretches.iter().sum::<f64>());
    println!(
        "{side}x{side} {edges}, {days} days: {unwatched:.1} ms unwatched, {watched:.1} ms watched, {:+.1}% ({})",
        100.0 * (watched / unwatched - 1.0),
        verdict.map_or("no verdict".to_owned(), |verdict| verdict.to_string())
    );
}

fn settling() {
    let mut unsettled = 0;
    let settle = |seed| {
        milliseconds(|| {
            let mut life = soup(seed, 16, Edges::Open);
            while life.verdict().is_none() && life.days() < 100_000 {
                life.tick().unwrap();
            }
            match life.remains() {
                Some(remains) => drop(std::hint::black_box(remains.census().unwrap())),
                None => unsettled += 1,
            }
        })
    };
    let times: Vec<f64> = (1..=200).map(settle).collect();
    println!(
        "settling a 16x16 soup, with its census: median {:.2} ms, slowest {:.1} ms, {unsettled} of 200 unsettled",
        median(times.iter().copied()),
        times.iter().copied().fold(0.0, f64::max)
    );
}

fn main() {
    watching(2048, Edges::Open, 1000);
    watching(512, Edges::Open, 20_000);
    watching(1000, Edges::Wrap, 500);
    settling();
}
