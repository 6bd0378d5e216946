//! Life against `bgolly`, on the pattern collection that comes with it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pixtank::internal::Format;
use pixtank::life::{Life, Pattern, Rule};

use crate::life_jumps::{as_tree, leap};
use crate::life_rules::opened;
use crate::support::{files_in, made, run};

pub const COLLECTION: &str = "/usr/share/golly/Patterns";

fn patterns(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| if path.is_dir() { patterns(&path) } else { vec![path] };
    let is_pattern = |path: &PathBuf| {
        ["rle", "mc", "mcl", "lif", "gz"]
            .iter()
            .any(|known| path.extension().unwrap_or_default() == *known)
    };
    files_in(folder).into_iter().flat_map(within).filter(is_pattern).collect()
}

fn shape(life: &Life) -> Pattern {
    life.extract(life.bounds().unwrap())
}

/// What bgolly prints as it goes `days` on from the file's own `first_day`.
fn bgolly(path: &Path, first_day: u64, days: u64, out: Option<&Path>) -> String {
    let is_macrocell = [".mc", ".mc.gz"].iter().any(|end| path.to_string_lossy().ends_with(end));
    let mut command = Command::new("bgolly");
    command.args(["-a", if is_macrocell { "HashLife" } else { "QuickLife" }]);
    command.args(["-m", &(first_day + days).to_string(), "-i", &days.to_string()]);
    if let Some(out) = out {
        command.arg("-o").arg(out);
    }
    String::from_utf8(command.arg(path).output().unwrap().stdout).unwrap()
}

fn gollys_population(path: &Path, first_day: u64, days: u64) -> u64 {
    let text = bgolly(path, first_day, days, None).replace(',', "");
    let mut counts =
        text.lines().filter_map(|line| line.split_once(": ")?.1.split(' ').next()?.parse().ok());
    counts.next_back().unwrap_or_else(|| panic!("{}: {text}", path.display()))
}

/// As an RLE file.
fn gollys_cells(path: &Path, first_day: u64, days: u64) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.rle");
    bgolly(path, first_day, days, Some(&out));
    fs::read(out).unwrap()
}

#[test]
#[ignore = "needs Debian's golly package"]
fn the_collection_has_gollys_populations_after_50_days() {
    let mut compared = 0;
    for path in patterns(Path::new(COLLECTION)) {
        let mut life = match opened(&fs::read(&path).unwrap()) {
            Ok(life) => life,
            Err(refusal) => {
                let refusal = refusal.to_string();
                assert!(
                    refusal.contains("not supported") || refusal.contains("limit"),
                    "{}: {refusal}",
                    path.display()
                );
                continue;
            }
        };
        // bgolly's two-state algorithms cannot run these rules, though their live cells are Life's.
        let text = String::from_utf8_lossy(&fs::read(&path).unwrap()).into_owned();
        if text.lines().any(|line| line.starts_with('x') && line.contains("History")) {
            continue;
        }
        let expected = gollys_population(&path, life.days(), 50);
        let mut tree = as_tree(life.clone());
        for life in [&mut life, &mut tree] {
            leap(life, 50).unwrap();
            assert_eq!(life.population(), expected, "{}", path.display());
        }
        compared += 1;
    }
    println!("{compared} files match");
    assert!(compared >= 197, "only {compared} files were compared");
}

#[test]
#[ignore = "needs Debian's golly package"]
fn a_real_pattern_has_gollys_population_after_1000_days() {
    let path = Path::new(COLLECTION).join("Life/Breeders/breeder.lif");
    let mut life = opened(&fs::read(&path).unwrap()).unwrap();
    run(&mut life, "tick 1000");
    assert_eq!(life.population(), gollys_population(&path, 0, 1000));
}

#[test]
#[ignore = "needs Debian's golly package"]
fn golly_reads_back_what_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let worlds = [
        (Format::Rle, "wrap"),
        (Format::Rle, "dead"),
        (Format::Rle, "open"),
        (Format::Macrocell, "open"),
        (Format::Macrocell, "wrap"),
        (Format::Cells, "open"),
        (Format::Life106, "open"),
    ];
    for (format, edges) in worlds {
        let setup = format!(
            "size 101 80; edges {edges}; comments N:Soup C:3o!; fill -50 -40 90 30 30; fill 0 9 9 9 60; tick 3"
        );
        let (mut life, path): (Life, PathBuf) =
            (made(&setup), folder.path().join(format!("soup.{}", format.extension())));
        format.write(&life, &mut fs::File::create(&path).unwrap()).unwrap();
        let keeps_day = matches!(format, Format::Rle | Format::Macrocell);
        let cells = gollys_cells(&path, if keeps_day { 3 } else { 0 }, 20);
        run(&mut life, "tick 20");
        let on_open_plane =
            String::from_utf8(cells).unwrap().replace(":T101,80", "").replace(":P101,80", "");
        assert_eq!(
            shape(&opened(on_open_plane.as_bytes()).unwrap()),
            shape(&life),
            "{format:?} {edges}"
        );
    }
}

#[test]
#[ignore = "needs Debian's golly package"]
fn every_letter_and_neighbourhood_means_what_it_does_in_golly() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("soup.rle");
    let lettered = (1..=7).flat_map(|count| {
        "aceijknqrtwyz".chars().map(move |letter| format!("B{count}{letter}/S{count}-{letter}"))
    });
    let others = ["B245/S3H", "B2/S013V", "MAPEj7Cug", "MAPFgFoF2gXgH5oF4B+gH4A6A"];
    let mut compared = 0;
    for rule in lettered.chain(others.map(str::to_owned)) {
        if rule.parse::<Rule>().is_err() {
            continue;
        }
        let mut life: Life = made(&format!("edges open; rule {rule}; fill 0 0 99 99 55"));
        let mut file = Vec::new();
        Format::Rle.write(&life, &mut file).unwrap();
        // Golly gets the rule as it was typed, so that a fault cannot be undone by its writing.
        let file = String::from_utf8(file).unwrap().replace(&life.rule().to_string(), &rule);
        fs::write(&path, file).unwrap();
        run(&mut life, "tick 1");
        let theirs = opened(&gollys_cells(&path, 0, 1)).unwrap();
        assert_eq!((shape(&theirs), theirs.rule()), (shape(&life), life.rule()), "{rule}");
        compared += 1;
    }
    assert_eq!(compared, 49 + others.len());
}
