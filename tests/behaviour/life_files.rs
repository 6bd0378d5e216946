//! Reading and writing pattern files.

use std::fs;
use std::io::Write;

use pixtank::internal::{Format, read_pattern, read_pattern_within};
use pixtank::life::Life;
use proptest::prelude::*;

use crate::life_rules::{Cells, cells_of, opened};
use crate::support::{in_tests, made, pixtank, run, seeded};

struct Case {
    name: String,
    bytes: Vec<u8>,
    rule: String,
    /// On loading and after 12 days, or `None` if it must be refused.
    cells: Option<[Cells; 2]>,
    may_refuse: bool,
    /// Whether the cells are given from their own top left.
    is_shape: bool,
}

fn cases() -> Vec<Case> {
    ["life-cases", "life-shapes"].into_iter().flat_map(cases_in).collect()
}

fn cases_in(folder: &str) -> Vec<Case> {
    let table = fs::read_to_string(in_tests(folder).join("expected.tsv")).unwrap();
    let cells = |text: &str| -> Cells {
        let pairs = text.split_whitespace().filter_map(|pair| pair.split_once(','));
        pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
    };
    let case = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        Case {
            name: fields[0].to_owned(),
            bytes: fs::read(in_tests(folder).join(fields[0])).unwrap(),
            rule: fields[1].to_owned(),
            cells: (!line.contains("REFUSE")).then(|| [cells(fields[2]), cells(fields[3])]),
            may_refuse: line.ends_with("yes"),
            is_shape: folder == "life-shapes",
        }
    };
    table.lines().skip(1).map(case).collect()
}

/// The cells, moved so that their top and left are 0.
pub fn at_origin(cells: &Cells) -> Cells {
    let left = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
    let top = cells.iter().map(|cell| cell.1).min().unwrap_or(0);
    cells.iter().map(|(x, y)| (x - left, y - top)).collect()
}

fn check(case: &Case, bytes: &[u8], variant: &str) {
    let name = format!("{} {variant}", case.name);
    let cells_of =
        |life: &Life| if case.is_shape { at_origin(&cells_of(life)) } else { cells_of(life) };
    match (opened(bytes), &case.cells) {
        (Ok(mut life), Some([first, later])) => {
            let rle = written(&life, Format::Rle);
            let rule = rle.lines().find_map(|line| line.split_once("rule = ")).unwrap().1;
            // A rule may be spelled in several ways, and is written in the usual one.
            let is_same_rule = rule == case.rule || case.rule.parse() == Ok(life.rule());
            assert!(is_same_rule && (case.is_shape || rule == case.rule), "{name}: {rule}");
            assert_eq!(&cells_of(&life), first, "{name}");
            run(&mut life, "tick 12");
            assert_eq!(&cells_of(&life), later, "{name}");
        }
        (Ok(_), None) => panic!("{name} must be refused"),
        (Err(refusal), expected) => {
            assert!(expected.is_none() || case.may_refuse, "{name}: {refusal}")
        }
    }
}

fn written(life: &Life, format: Format) -> String {
    let mut text = Vec::new();
    format.write(life, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn every_case_reads_as_expected_however_it_was_saved() {
    assert!(cases().len() > 60);
    for case in cases() {
        check(&case, &case.bytes, "");
        let Ok(text) = str::from_utf8(&case.bytes) else { continue };
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        gzip.write_all(text.as_bytes()).unwrap();
        let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants: [(&str, Vec<u8>); 7] = [
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("byte-order mark", format!("\u{FEFF}{text}").into()),
            ("trailing spaces", text.replace('\n', " \t\n").into()),
            ("no final newline", text.trim_end().into()),
            ("UTF-16", utf16),
            ("gzip", gzip.finish().unwrap()),
        ];
        variants.iter().for_each(|(variant, bytes)| check(&case, bytes, variant));
    }
}

#[test]
fn a_title_may_stand_above_any_header() {
    for file in ["x = 3, y = 1\n3o!", "#Life 1.06\n0 0\n1 0\n2 0", "#Life 1.05\n#P 0 0\n***", "OOO"]
    {
        let life = opened(format!("My first pattern!\n{file}").as_bytes()).unwrap();
        assert_eq!(cells_of(&life), Cells::from([(0, 0), (1, 0), (2, 0)]), "{file}");
    }
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    let rules = [
        ("B2/S/3", "Generations"),
        ("w22", "Wolfram"),
        ("B03/S23", "B0"),
        ("WireWorld", "rule tables"),
        ("B3/S23:K9,9", "Klein"),
        ("B3/S23:T9+1,9", "shifted"),
        ("B3/S23:T0,9", "tube"),
    ];
    for (rule, name) in rules {
        let refusal = opened(format!("x = 1, y = 1, rule = {rule}\no!").as_bytes()).unwrap_err();
        assert!(refusal.to_string().contains(name), "{refusal}");
    }
}

#[test]
fn input_past_a_limit_is_refused_before_the_memory_is_taken() {
    let levels = (4..=40).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    let macrocell = format!("[M2]\n**$**$\n{}", levels.collect::<String>());
    for file in ["x = 1, y = 1\n100000000000o!", "#Life 1.06\n10000000001 0", &macrocell] {
        let refusal = opened(file.as_bytes()).unwrap_err().to_string();
        assert!(refusal.contains("limit") || refusal.contains("10000000000"), "{refusal}");
    }
}

#[test]
fn a_budget_holds_for_the_text_and_for_the_cells() {
    let macrocell = format!("[M2]\n**$**$\n{}", "4 1 1 1 1\n".repeat(3000));
    let far_apart: String = (0..200).map(|at| format!("{} 0\n", at * 64)).collect();
    let long_text = format!("#C {}\no!", "long ".repeat(30_000));
    for file in ["20000o!", &format!("#Life 1.06\n{far_apart}"), &macrocell, &long_text] {
        assert!(read_pattern(file.as_bytes()).is_ok());
        let refusal = read_pattern_within(file.as_bytes(), 100_000, 100_000).unwrap_err();
        assert!(refusal.to_string().contains("more than 100000 bytes"), "{refusal}");
    }
    let glider = std::thread::spawn(|| read_pattern_within(&b"bo$2bo$3o!"[..], 100_000, 100_000));
    assert_eq!(glider.join().unwrap().unwrap().pattern.population(), 5);
}

#[test]
fn an_rle_that_lacks_its_end_and_some_rows_opens_with_a_warning() {
    let warning = |body| read_pattern(format!("x = 3, y = 3\n{body}").as_bytes()).unwrap().warning;
    for cut in ["bo$2bo", "bo$2bo$"] {
        assert!(warning(cut).unwrap().contains("2 of its 3 rows"), "{cut}");
    }
    assert_eq!([warning("bo$2bo!"), warning("bo$2bo$3o")], [None, None]);
}

#[test]
fn what_is_written_reads_back() {
    let life: Life = made("size 200 90; edges wrap; rule B36/S23; fill -90 -40 170 70 30; tick 7");
    let rle = written(&life, Format::Rle);
    assert!(rle.lines().all(|line| line.len() <= 70));
    let again = opened(rle.as_bytes()).unwrap();
    assert_eq!(cells_of(&again), cells_of(&life));
    assert_eq!(
        (again.days(), again.rule(), again.edges(), again.size()),
        (7, life.rule(), life.edges(), life.size())
    );

    assert_eq!(
        cells_of(&opened(written(&life, Format::Life106).as_bytes()).unwrap()),
        cells_of(&life)
    );
    let shape = |life: &Life| life.extract(life.bounds().unwrap());
    assert_eq!(shape(&opened(written(&life, Format::Cells).as_bytes()).unwrap()), shape(&life));
}

#[test]
fn a_hexagonal_map_warns_where_golly_differs_and_is_written_in_full() {
    let file = |digits| format!("x = 1, y = 1, rule = MAP{digits}\no!");
    let warning = |text: &str| read_pattern(text.as_bytes()).unwrap().warning;
    let lopsided = file("QIAAAAAAAAAAAAAAAAAAAA");
    assert!(warning(&lopsided).unwrap().contains("Golly"));
    assert_eq!(warning(&file("AIAAAAAAAAAAAAAAAAAAAA")), None);

    let life = opened(lopsided.as_bytes()).unwrap();
    let copied = life.extract(life.bounds().unwrap()).to_rle(life.rule());
    for text in [written(&life, Format::Rle), written(&life, Format::Macrocell), copied] {
        let digits = text.lines().find_map(|line| line.split_once("MAP")).unwrap().1;
        assert_eq!((digits.len(), warning(&text)), (86, None));
        assert_eq!(opened(text.as_bytes()).unwrap().rule(), life.rule());
    }
}

#[test]
fn comments_below_the_cells_are_kept() {
    let files = [
        "x = 3, y = 1\n3o!\n#C It blinks.",
        "x = 3, y = 1\n3o! It blinks.\nx = 1, y = 1\no!",
        "OOO\n!It blinks.",
        "1 1 1\n\nIt blinks.",
        "#Life 1.05\n***\n#D It blinks.",
    ];
    for file in files {
        let rle = written(&opened(file.as_bytes()).unwrap(), Format::Rle);
        let comments: Vec<&str> = rle.lines().filter(|line| line.starts_with("#C ")).collect();
        assert_eq!(comments, ["#C It blinks."], "{file}");
    }
}

#[test]
fn a_comment_stays_a_comment() {
    let file = format!(
        "!Name: x = 9, y = 9\u{2028}9o!\n!{} 3o$3o!\u{b}#r 1/1\nOO\nOO\n",
        "long".repeat(30)
    );
    let life = opened(file.as_bytes()).unwrap();
    for format in [Format::Rle, Format::Cells] {
        let text = written(&life, format);
        let again = opened(text.as_bytes()).unwrap();
        assert!(text.contains("x = 9") && text.contains("3o$3o!"));
        assert_eq!((cells_of(&again), again.rule()), (cells_of(&life), life.rule()));
    }
}

/// Overwrites, inserts and cuts at random places.
pub fn damaged(samples: Vec<Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"0123456789-.,$!#=:\n e".to_vec())];
    let harms = prop::collection::vec(
        (any::<prop::sample::Index>(), 0..3_usize, prop::collection::vec(byte, 0..4)),
        1..4,
    );
    (prop::sample::select(samples), harms).prop_map(|(mut bytes, harms)| {
        for (place, length, new) in harms {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), new);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_file_is_read_or_refused_in_one_line(bytes in damaged(cases().into_iter().map(|case| case.bytes).collect())) {
        match opened(&bytes) {
            Ok(life) => prop_assert_eq!(life.bounds().is_some(), life.population() > 0),
            Err(refusal) => prop_assert_eq!(refusal.to_string().lines().count(), 1),
        }
    }
}

#[test]
fn an_export_that_drops_the_rule_or_the_board_says_so() {
    for (flags, file, lost) in [
        ("--edges open --rule B36/S23", "a.cells", Some("the rule,")),
        ("--edges wrap", "a.lif", Some("the board,")),
        ("--edges open", "a.lif", None),
        ("--edges wrap --rule B36/S23", "a.rle", None),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut command = pixtank(&format!("life --soup 50 --headless {flags} --out {file}"));
        let said = String::from_utf8(command.current_dir(&home).output().unwrap().stderr).unwrap();
        assert!(lost.map_or(said.is_empty(), |lost| said.contains(lost)), "{flags}: {said}");
    }
}
