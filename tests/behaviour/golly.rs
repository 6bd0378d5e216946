//! Life against `bgolly`, on the pattern collection that comes with it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pixtank::internal::Format;
use pixtank::life::Life;

use crate::life_rules::opened;
use crate::support::{files_in, made, run};

const COLLECTION: &str = "/usr/share/golly/Patterns";

fn patterns(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| if path.is_dir() { patterns(&path) } else { vec![path] };
    let is_pattern = |path: &PathBuf| {
        ["rle", "mc", "lif", "gz"]
            .iter()
            .any(|known| path.extension().unwrap_or_default() == *known)
    };
    files_in(folder).into_iter().flat_map(within).filter(is_pattern).collect()
}

/// The population on `day`, and the cells then as Golly writes them.
fn bgolly(path: &Path, first_day: u64, days: u64) -> (u64, Vec<u8>) {
    let algorithm = if path.to_string_lossy().contains(".mc") { "HashLife" } else { "QuickLife" };
    let folder = tempfile::tempdir().unwrap();
    let (last_day, out) = ((first_day + days).to_string(), folder.path().join("out.rle"));
    let mut command = Command::new("bgolly");
    command
        .args(["-a", algorithm, "-m", &last_day, "-i", &days.to_string(), "-o"])
        .args([&out, path]);
    let text = String::from_utf8(command.output().unwrap().stdout).unwrap().replace(',', "");
    let mut counts =
        text.lines().filter_map(|line| line.split_once(": ")?.1.split(' ').next()?.parse().ok());
    (
        counts.next_back().unwrap_or_else(|| panic!("{}: {text}", path.display())),
        fs::read(out).unwrap_or_default(),
    )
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
        let expected = bgolly(&path, life.days(), 50).0;
        run(&mut life, "tick 50");
        assert_eq!(life.population(), expected, "{}", path.display());
        compared += 1;
    }
    assert!(compared >= 180, "only {compared} files were compared");
}

#[test]
#[ignore = "needs Debian's golly package"]
fn a_real_pattern_has_gollys_population_after_1000_days() {
    let path = Path::new(COLLECTION).join("Life/Breeders/breeder.lif");
    let mut life = opened(&fs::read(&path).unwrap()).unwrap();
    run(&mut life, "tick 1000");
    assert_eq!(life.population(), bgolly(&path, 0, 1000).0);
}

#[test]
#[ignore = "needs Debian's golly package"]
fn golly_reads_back_what_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let shape = |life: &Life| life.extract(life.bounds().unwrap());
    let worlds = [
        (Format::Rle, "wrap"),
        (Format::Rle, "dead"),
        (Format::Rle, "open"),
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
        let cells = bgolly(&path, if format == Format::Rle { 3 } else { 0 }, 20).1;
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
