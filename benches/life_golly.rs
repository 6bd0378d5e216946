//! Life beside `bgolly`: the whole process's CPU time, on the same file.
//!
//! Needs Linux and Debian's `golly`. The argument `soups`, `jumps` or `memory` runs only that part.

mod support;

use std::process::Command;

use pixtank::Model;
use pixtank::internal::{Instructions, Setup, Tuning, read_pattern, tune};
use pixtank::life::Life;
use support::{GOLLYS_PATTERNS, PIXTANK, Run, median, run_within};

const SOUP_ROUNDS: usize = 7;
const JUMP_ROUNDS: usize = 3;
/// With this, a number of days and a file, the benchmark stands in for pixtank on an old processor.
const WITHOUT_AVX2: &str = "--without-avx2";

struct Soup {
    side: u32,
    edges: &'static str,
    rule: &'static str,
    days: u64,
}

const SOUPS: [Soup; 4] = [
    Soup { side: 2048, edges: "open", rule: "B3/S23", days: 1000 },
    Soup { side: 512, edges: "open", rule: "B3/S23", days: 20_000 },
    Soup { side: 1000, edges: "wrap", rule: "B3/S23", days: 500 },
    Soup { side: 1024, edges: "open", rule: "B37/S2-i34q", days: 1000 },
];

/// Files of Golly's collection, each with the power of two that is its number of days.
const JUMPS: [(&str, u32); 6] = [
    ("HashLife/metapixel-galaxy.mc.gz", 20),
    ("HashLife/catacryst.mc", 22),
    ("HashLife/metacatacryst.mc", 30),
    ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 24),
    ("Life/Miscellaneous/twinprimes.rle", 18),
    ("HashLife/hexadecimal.mc.gz", 17),
];
const BREEDER: (&str, u32) = ("Life/Breeders/breeder.lif", 30);
const DEMONOID: &str = "HashLife/demonoid-c512-hashlife-friendly.mc.gz";

fn run(program: &str, arguments: &str, file: &str) -> Run {
    let ended = run_within(600.0, Command::new(program).args(arguments.split(' ')).arg(file));
    ended.unwrap_or_else(|| panic!("{program} {arguments} {file} failed"))
}

fn pixtank(file: &str, days: u64) -> Run {
    run(PIXTANK, &format!("life --headless --json --ticks {days}"), file)
}

fn check_population(ours: &Run, theirs: &Run) {
    assert_eq!(ours.population(), theirs.population(), "the populations differ");
}

/// The median seconds of each of two programs, which take turns.
fn race(rounds: usize, round: impl Fn() -> [Run; 2]) -> [f64; 2] {
    let rounds: Vec<[Run; 2]> = (0..rounds).map(|_| round()).collect();
    [0, 1].map(|who| median(rounds.iter().map(|round| round[who].seconds)))
}

fn print(what: &str, [ours, theirs]: [f64; 2]) {
    println!("{what}: pixtank {ours:.3} s, bgolly {theirs:.3} s, ratio {:.1}", theirs / ours);
}

fn soups() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("soup.rle").display().to_string();
    for (index, Soup { side, edges, rule, days }) in SOUPS.into_iter().enumerate() {
        let soup = format!("--seed 1 --soup 50 --size {side} --edges {edges} --rule {rule}");
        run(PIXTANK, &format!("life --headless {soup} --out"), &file);
        let theirs = |flags: &str| run("bgolly", &format!("-a QuickLife {flags} -m {days}"), &file);
        let (first, expected) = (pixtank(&file, days), theirs(&format!("-i {days}")));
        check_population(&first, &expected);
        let seconds = race(SOUP_ROUNDS, || [pixtank(&file, days), theirs("-q -q")]);
        print(
            &format!("{side}x{side} {edges} {rule}, {days} days, {} alive", first.population()),
            seconds,
        );
        if index == 0 {
            let this = std::env::current_exe().unwrap().display().to_string();
            let ours = || run(&this, &format!("{WITHOUT_AVX2} {days}"), &file);
            check_population(&ours(), &expected);
            let [ours, theirs] = race(SOUP_ROUNDS, || [ours(), theirs("-q -q")]);
            println!("without AVX2: pixtank {ours:.3} s, bgolly {theirs:.3} s");
            println!("ratio without AVX2: {:.2}", theirs / ours);
        }
    }
}

fn run_without_avx2(days: u64, file: &str) {
    let file = read_pattern(std::fs::File::open(file).unwrap()).unwrap();
    let mut life = Life::new(0);
    tune(&mut life, Tuning { instructions: Instructions::BASELINE, ..Tuning::default() });
    for command in Setup::default().commands(Some(&file)).unwrap() {
        life.apply(&command).unwrap();
    }
    let mut left = days;
    while left > 0 {
        left -= life.leap(left).unwrap();
    }
    println!("{{\"alive\": {}}}", life.population());
}

/// Prints one file's times, and returns their ratio.
fn jump((name, exponent): (&str, u32)) -> f64 {
    let (file, days) = (format!("{GOLLYS_PATTERNS}/{name}"), 1 << exponent);
    let seconds = race(JUMP_ROUNDS, || {
        let theirs = run("bgolly", &format!("-a HashLife -i {days} -m {days}"), &file);
        let ours = pixtank(&file, days);
        check_population(&ours, &theirs);
        [ours, theirs]
    });
    print(&format!("{name}, 2^{exponent} days"), seconds);
    seconds[1] / seconds[0]
}

fn jumps() {
    let product: f64 = JUMPS.into_iter().map(jump).product();
    println!("geometric mean against HashLife: {:.2}", product.powf(1.0 / JUMPS.len() as f64));
    jump(BREEDER);
}

/// What a small memory budget costs the far jumps.
fn memory() {
    for (name, exponent) in JUMPS.into_iter().chain([(DEMONOID, 20)]) {
        let (file, days) = (format!("{GOLLYS_PATTERNS}/{name}"), 1 << exponent);
        let small =
            run(PIXTANK, &format!("life --headless --json --memory 128 --ticks {days}"), &file);
        let usual = pixtank(&file, days);
        check_population(&small, &usual);
        println!(
            "{name}, 2^{exponent} days: {:.2} s and {:.0} MiB, with --memory 128 {:.2} s and {:.0} MiB",
            usual.seconds, usual.peak_mib, small.seconds, small.peak_mib
        );
        assert!(small.peak_mib <= 160.0, "the process has not kept to its budget");
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if let [flag, days, file] = &arguments[..]
        && flag == WITHOUT_AVX2
    {
        return run_without_avx2(days.parse().unwrap(), file);
    }
    let parts: [(&str, fn()); 3] = [("soups", soups), ("jumps", jumps), ("memory", memory)];
    for (name, part) in parts {
        if arguments.is_empty() || arguments.iter().any(|argument| argument == name) {
            part();
        }
    }
}
