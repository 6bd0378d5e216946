//! Whether Life picks the right engine: the largest patterns of Golly's collection, over three
//! distances, beside each of our engines forced and each of `bgolly`'s.
//!
//! Needs Linux and Debian's `golly`. Arguments pick a part: `Turing gliders` runs the patterns with
//! one of those words in their name, `2^15` only that distance, `limit=2` gives up on a run after
//! two seconds in place of ten, and `no-golly` leaves `bgolly` out.

mod support;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use pixtank::internal::{EngineKind, Format, Setup, Tuning, read_pattern, tune};
use pixtank::life::{Cell, Command as Edit, Edges, Life};
use pixtank::{Model, Random, Words};
use support::{GOLLYS_PATTERNS, Run, run_within};

const PATTERNS: usize = 30;
const EXPONENTS: [u32; 3] = [10, 15, 20];
/// With this, an engine, a number of days and a file, the benchmark is the process that is timed.
const CHILD: &str = "--child";

fn opened(path: &Path, forced: Option<EngineKind>) -> Option<Life> {
    let file = read_pattern(File::open(path).ok()?).ok()?;
    let mut life = Life::new(0);
    tune(&mut life, Tuning { forced, ..Tuning::default() });
    for command in Setup::default().commands(Some(&file)).ok()? {
        life.apply(&command).ok()?;
    }
    Some(life)
}

fn child(engine: &str, mut days: u64, path: &Path) {
    let forced = match engine {
        "tiles" => Some(EngineKind::Tiles),
        "hashlife" => Some(EngineKind::HashLife),
        _ => None,
    };
    let mut life = opened(path, forced).unwrap();
    while days > 0 {
        let Ok(made) = life.leap(days) else { std::process::exit(1) };
        days -= made;
    }
    println!("{}", life.population());
    // The program does not free its memory before it ends either.
    std::mem::forget(life);
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The largest files that both programs can run on the open plane, each with its first day.
fn largest_patterns() -> impl Iterator<Item = (PathBuf, u64)> {
    let mut files = files_under(GOLLYS_PATTERNS.into());
    files.sort_by_key(|file| std::cmp::Reverse(file.metadata().unwrap().len()));
    let with_first_day = |file: PathBuf| {
        let life = opened(&file, None).filter(|life| life.edges() == Edges::Open)?;
        bgolly("HashLife", &file, life.days(), 1, 10.0).map(|_| (file, life.days()))
    };
    files.into_iter().filter_map(with_first_day).take(PATTERNS)
}

/// 40,000 gliders on one diagonal, 90 to 300 cells apart, all flying along it.
fn write_gliders(path: &Path) {
    let Ok(Edit::Cells(_, glider)) = Life::parse("cells", &mut Words::new("0 0 bo$2bo$3o!")) else {
        panic!("a glider is a pattern");
    };
    let (mut life, mut random, mut place) = (Life::new(0), Random::new(1), 0);
    life.apply(&Edit::Edges(Edges::Open)).unwrap();
    for _ in 0..40_000 {
        life.apply(&Edit::Cells(Cell { x: place, y: place }, glider.clone())).unwrap();
        place += 90 + (random.bits() % 211) as i64;
    }
    Format::Rle.write(&life, &mut File::create(path).unwrap()).unwrap();
}

fn pixtank(engine: &str, file: &Path, days: u64, limit: f64) -> Option<Run> {
    let mut command = Command::new(std::env::current_exe().unwrap());
    run_within(limit, command.args([CHILD, engine, &days.to_string()]).arg(file))
}

fn bgolly(algorithm: &str, file: &Path, first_day: u64, days: u64, limit: f64) -> Option<Run> {
    let arguments = format!("-a {algorithm} -i {days} -m {}", first_day + days);
    run_within(limit, Command::new("bgolly").args(arguments.split(' ')).arg(file))
}

/// The faster of two runs, and its name. The second is stopped as soon as it has lost.
fn faster(
    names: [&'static str; 2],
    limit: f64,
    run: impl Fn(&str, f64) -> Option<Run>,
) -> Option<(&'static str, Run)> {
    let first = run(names[0], limit);
    let second = run(names[1], first.as_ref().map_or(limit, |first| first.seconds));
    let finished =
        names.into_iter().zip([first, second]).filter_map(|(name, run)| Some((name, run?)));
    finished.min_by(|a, b| a.1.seconds.total_cmp(&b.1.seconds))
}

/// The ratios of all runs so far.
#[derive(Default)]
struct Ratios {
    /// Our time less 0.1 s, over that of our better engine.
    to_forced: Vec<f64>,
    /// Golly's time over ours.
    to_golly: Vec<f64>,
}

impl Ratios {
    /// Prints one line. Returns false if neither of our engines ends within `limit` seconds.
    fn measure(
        &mut self,
        pattern: &(PathBuf, u64),
        exponent: u32,
        limit: f64,
        has_golly: bool,
    ) -> bool {
        let (&(ref file, first_day), days) = (pattern, 1 << exponent);
        print!("{:44.44} 2^{exponent}", file.file_name().unwrap().to_string_lossy());
        let ours = |engine: &str, limit| pixtank(engine, file, days, limit);
        let Some((engine, forced)) = faster(["hashlife", "tiles"], limit, ours) else {
            println!("  over {limit} s in both engines");
            return false;
        };
        let chosen = ours("chosen", 10.0 * limit).expect("the choice is ten times too slow");
        assert_eq!(chosen.population(), forced.population(), "the populations differ");
        let ratio = (chosen.seconds - 0.1).max(0.0) / forced.seconds;
        self.to_forced.push(ratio);
        print!("{:7.3} s  {engine:>8}{:7.3} s {ratio:5.2}", chosen.seconds, forced.seconds);
        if has_golly {
            let order = if engine == "tiles" {
                ["QuickLife", "HashLife"]
            } else {
                ["HashLife", "QuickLife"]
            };
            // A run of Golly's that is given up counts as if it had ended then.
            let given_up = (8.0 * chosen.seconds).min(3.0 * limit);
            let theirs =
                faster(order, given_up, |name, limit| bgolly(name, file, first_day, days, limit));
            let (name, seconds) = theirs.map_or(("over", given_up), |(name, run)| {
                assert_eq!(run.population(), chosen.population(), "Golly's population differs");
                (name, run.seconds)
            });
            self.to_golly.push(seconds / chosen.seconds);
            print!("  {name:>9}{seconds:7.3} s {:5.2}", seconds / chosen.seconds);
        }
        println!();
        true
    }

    fn print(&self) {
        let (runs, worst) =
            (self.to_forced.len(), self.to_forced.iter().copied().fold(0.0, f64::max));
        println!("the worst of {runs} runs takes {worst:.2} times the better engine, plus 0.1 s");
        if !self.to_golly.is_empty() {
            let mean = self.to_golly.iter().map(|ratio| ratio.ln()).sum::<f64>() / runs as f64;
            println!("geometric mean against the faster of Golly's two: {:.2}", mean.exp());
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if let [flag, engine, days, file] = &arguments[..]
        && flag == CHILD
    {
        return child(engine, days.parse().unwrap(), Path::new(file));
    }
    let (mut limit, mut has_golly, mut exponents, mut words) = (10.0, true, Vec::new(), Vec::new());
    for argument in &arguments {
        match (argument.strip_prefix("limit="), argument.strip_prefix("2^")) {
            (Some(seconds), _) => limit = seconds.parse().unwrap(),
            (_, Some(exponent)) => exponents.push(exponent.parse().unwrap()),
            _ if argument == "no-golly" => has_golly = false,
            _ => words.push(argument),
        }
    }
    if exponents.is_empty() {
        exponents.extend(EXPONENTS);
    }
    let folder = tempfile::tempdir().unwrap();
    let gliders = folder.path().join("40000-gliders.rle");
    write_gliders(&gliders);
    let mut ratios = Ratios::default();
    for pattern in [(gliders, 0)].into_iter().chain(largest_patterns()) {
        let name = pattern.0.file_name().unwrap().to_string_lossy();
        if words.is_empty() || words.iter().any(|word| name.contains(*word)) {
            for &exponent in &exponents {
                if !ratios.measure(&pattern, exponent, limit, has_golly) {
                    break;
                }
            }
        }
    }
    ratios.print();
}
