//! Life's leaps and trees: whichever engine is used, the cells are those of single days.

use pixtank::internal::{EngineKind, Format, Tuning, tune};
use pixtank::life::plain::Board;
use pixtank::life::{Cell, Command, Edges, Fate, Life, Region, Rule};
use pixtank::{Model, Refusal, Words};
use proptest::prelude::*;

use crate::life_rules::{Cells, cells_of, naive_day, opened, rule};
use crate::support::{made, run, seeded, try_run};

const GLIDER: &str = "edges open; cells 0 0 bo$2bo$3o!";
pub const GUN: &str = "edges open; cells 0 0 24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$\
    2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/// Goes so many days, and says how many leaps that took.
pub fn leap(life: &mut Life, mut days: u64) -> Result<u64, Refusal> {
    let mut leaps = 0;
    while days > 0 {
        days -= life.leap(days)?;
        leaps += 1;
    }
    Ok(leaps)
}

pub fn as_tree(mut life: Life) -> Life {
    tune(&mut life, Tuning { forced: Some(EngineKind::HashLife), ..Tuning::default() });
    life
}

fn written(life: &Life, format: Format) -> Vec<u8> {
    let mut file = Vec::new();
    format.write(life, &mut file).unwrap();
    file
}

fn reread(command: &Command) -> Command {
    let line = Life::line(command).to_string();
    let (keyword, rest) = line.split_once(' ').unwrap();
    Words::whole(rest, |words| Life::parse(keyword, words)).unwrap()
}

/// A square of 2^`level` cells a side, with a block in each 8x8.
fn blocks_file(level: u32) -> String {
    let levels = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!("[M2]\n**$**$\n{}", levels.collect::<String>())
}

fn edit() -> impl Strategy<Value = String> {
    let place = || (-40..40, -40..40).prop_map(|(x, y)| format!("{x} {y}"));
    prop_oneof![
        (place(), 0..2).prop_map(|(place, state)| format!("set {place} {state}")),
        (place(), 1..40, 1..40, prop::sample::select(vec![0, 30, 100]))
            .prop_map(|(place, w, h, percent)| format!("fill {place} {w} {h} {percent}")),
        (place(), "([1-9]?[bo$]){1,12}").prop_map(|(place, rle)| format!("cells {place} {rle}!")),
        rule().prop_map(|rule| format!("rule {rule}")),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The open plane has no edge, so the soup lies further from the board's than it can spread.
    #[test]
    fn both_engines_match_the_plain_board(
        soup in prop::collection::vec((0..20_usize, 0..20_usize), 0..250), days in 0..26_u64,
    ) {
        const SIDE: usize = 76;
        const MARGIN: usize = 28;
        let cell = |x: usize, y: usize| (x as i64 - SIDE as i64 / 2, y as i64 - SIDE as i64 / 2);
        let (mut board, mut start) = (Board::new(SIDE, SIDE), made::<Life>("edges open"));
        for (x, y) in soup {
            board.set(MARGIN + x, MARGIN + y, true);
            let (x, y) = cell(MARGIN + x, MARGIN + y);
            start.apply(&Command::Set(Cell { x, y }, true)).unwrap();
        }
        (0..days).for_each(|_| board.step());
        let all = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
        let alive: Cells = all.filter(|&(x, y)| board.is_alive(x, y)).map(|(x, y)| cell(x, y)).collect();
        for engine in [EngineKind::Tiles, EngineKind::HashLife] {
            let mut life = start.clone();
            tune(&mut life, Tuning { forced: Some(engine), ..Tuning::default() });
            leap(&mut life, days).unwrap();
            prop_assert_eq!(&cells_of(&life), &alive, "{:?}", engine);
        }
    }

    /// The tree's slices are short and its table is small, so it is emptied in mid-jump.
    #[test]
    fn both_engines_match_the_naive_stepper(
        seed: u64, rule in rule(), is_table_small: bool,
        rounds in prop::collection::vec((0..12_u64, edit()), 1..4),
    ) {
        let mut tiles = Life::new(seed);
        run(&mut tiles, &format!("edges open; rule {rule}; fill -13 -9 24 20 35"));
        let mut tree = tiles.clone();
        let table_bytes = if is_table_small { 60_000 } else { Tuning::default().table_bytes };
        let tuning = Tuning { forced: Some(EngineKind::HashLife), table_bytes, leap_work: 3000, ..Tuning::default() };
        tune(&mut tree, tuning);
        for (days, edit) in rounds {
            let (days, mut cells) = (2 * days + 1, cells_of(&tiles));
            for _ in 0..days {
                cells = naive_day(&cells, tiles.rule(), Edges::Open, None);
            }
            for life in [&mut tiles, &mut tree] {
                leap(life, days).unwrap();
                prop_assert_eq!(&cells_of(life), &cells);
                run(life, &edit);
            }
            let state = |it: &Life| (cells_of(it), it.days(), it.bounds(), it.population());
            prop_assert_eq!(state(&tree), state(&tiles));
        }
    }

    #[test]
    fn a_tree_is_cut_turned_pasted_and_written_as_tiles_are(
        seed: u64, x in -3000..3000_i64, y in -3000..3000_i64, margin in 0..70_i64,
    ) {
        // Specks in too many tiles for a pattern of them to become tiles again.
        let specks = (0..400).map(|i| format!("; fill {} {} 3 3 70", i % 20 * 67, i / 20 * 71));
        let mut tiles = Life::new(seed);
        run(&mut tiles, &format!("edges open{}", specks.collect::<String>()));
        let mut tree = opened(&written(&tiles, Format::Macrocell)).unwrap();
        let region = Region::spanning(Cell { x: margin, y: 1 }, Cell { x: 1270, y: 1400 - margin });
        let [from_tiles, from_tree] = [&tiles, &tree].map(|it| it.extract(region).rotated().flipped());
        prop_assert_eq!(&from_tree, &from_tiles);
        prop_assert_ne!(&from_tree.flipped(), &from_tiles);
        prop_assert_eq!(from_tree.to_rle(Rule::LIFE), from_tiles.to_rle(Rule::LIFE));

        let paste = Command::Cells(Cell { x, y }, from_tree.into());
        tree.apply(&reread(&paste)).unwrap();
        tiles.apply(&Command::Cells(Cell { x, y }, from_tiles.into())).unwrap();
        let cells = cells_of(&tiles);
        prop_assert_eq!(&cells_of(&tree), &cells);
        assert!(cells.iter().all(|&(x, y)| tree.get(Cell { x, y })));
        prop_assert_eq!(&cells_of(&opened(&written(&tree, Format::Macrocell)).unwrap()), &cells);
    }
}

#[test]
fn a_large_pattern_whose_squares_repeat_is_recorded_as_a_tree() {
    let paste = |level: u32| {
        let life = opened(blocks_file(level).as_bytes()).unwrap();
        Command::Cells(Cell { x: 3, y: -5 }, life.extract(life.bounds().unwrap()).into())
    };
    for (level, keyword) in [(6, "cells "), (11, "tree "), (30, "tree ")] {
        assert!(paste(level).to_string().starts_with(keyword), "level {level}");
        assert_eq!(reread(&paste(level)), paste(level));
    }
}

#[test]
fn long_jumps_through_a_small_table_match_the_tiles() {
    for rule in ["B3/S23", "B36/S23", "B3/S2-i34q"] {
        let start: Life = made(&format!("edges open; rule {rule}; fill -30 -30 60 60 40"));
        let (mut tiles, mut tree) = (start.clone(), start.clone());
        run(&mut tiles, "tick 3001");
        let small = Tuning { table_bytes: 150_000, leap_work: 20_000, ..Tuning::default() };
        tune(&mut tree, Tuning { forced: Some(EngineKind::HashLife), ..small });
        leap(&mut tree, 1000).unwrap();
        // The clone shares the table, and must outlive all its collections.
        let mut snapshot = tree.clone();
        for life in [&mut tree, &mut snapshot] {
            leap(life, 2001).unwrap();
            assert_eq!(cells_of(life), cells_of(&tiles), "{rule}");
        }
    }
}

#[test]
fn a_gun_goes_a_billion_days_in_a_few_leaps_and_stays_small() {
    let mut life: Life = made(GUN);
    assert!(leap(&mut life, 30 * 33_333_333).unwrap() < 200);
    assert_eq!((life.days(), life.population()), (999_999_990, 36 + 5 * 33_333_333));
    assert!(life.bytes() < 100_000, "{}", life.bytes());
}

#[test]
fn a_step_back_costs_less_than_the_jump_did() {
    let mut start: Life = made("edges open; fill 0 0 200 200 40");
    tune(
        &mut start,
        Tuning { forced: Some(EngineKind::HashLife), leap_work: 100_000, ..Tuning::default() },
    );
    leap(&mut start, 512).unwrap();
    // Each leap does the same counted work.
    let forwards = leap(&mut start.clone(), 512).unwrap();
    let back = leap(&mut start, 511).unwrap();
    assert!(back < forwards / 2, "{back} leaps against {forwards}");
}

#[test]
fn the_table_is_freed_with_the_last_copy_of_its_world() {
    let held = allocation_counter::measure(|| {
        let mut life = as_tree(made("edges open; fill 0 0 200 200 40"));
        leap(&mut life, 512).unwrap();
    });
    assert!(held.bytes_max > 1_000_000 && held.bytes_current < 10_000, "{held:?}");
}

#[test]
fn a_world_that_repeats_skips_whole_periods_on_any_edges() {
    for edges in ["dead", "wrap", "open"] {
        let start: Life = made(&format!("size 40 40; edges {edges}; cells 0 0 10o!; tick 9"));
        let (mut skipping, mut ticking) = (start.clone(), start);
        assert!(leap(&mut skipping, 15 * 60_000_000_000 + 7).unwrap() < 10);
        run(&mut ticking, "tick 7");
        assert_eq!(cells_of(&skipping), cells_of(&ticking));
        assert_eq!((skipping.days(), skipping.fate()), (900_000_000_016, Some(Fate::Period(15))));
    }
}

#[test]
fn a_small_pattern_keeps_its_verdict_through_a_long_jump() {
    let mut life: Life = made("edges open; cells 0 0 b2o$2o$bo!");
    leap(&mut life, 1_000_000_000).unwrap();
    assert_eq!((life.population(), life.verdict().unwrap().since), (116, 1103));
}

#[test]
fn a_jump_stops_on_the_day_that_the_world_dies() {
    let mut life = as_tree(made("edges open; cells 0 0 6bo$2o$bo3b3o!"));
    assert_eq!(life.leap(1 << 20), Ok(130));
    assert_eq!((life.days(), life.population(), life.fate()), (130, 0, Some(Fate::Died)));
}

#[test]
fn a_jump_stops_where_single_days_would_at_the_end_of_the_plane() {
    let mut life: Life = made(GLIDER);
    let refusal = leap(&mut life, 1 << 39).unwrap_err();
    assert!(refusal.to_string().contains("limit of coordinates"), "{refusal}");
    let mut ticking: Life = made("edges open; cells 9999999990 9999999990 bo$2bo$3o!");
    assert_eq!(try_run(&mut ticking, "tick 100"), Err(refusal));
    assert_eq!(cells_of(&life), cells_of(&ticking));
    assert_eq!(life.days(), 4 * 9_999_999_990 + ticking.days());
}

#[test]
fn what_fits_neither_tiles_nor_table_is_refused_with_nothing_lost() {
    let mut life = opened(blocks_file(30).as_bytes()).unwrap();
    run(&mut life, "fill 0 0 300 300 50");
    tune(&mut life, Tuning { table_bytes: 20_000, leap_work: 3000, ..Tuning::default() });
    let before = written(&life, Format::Macrocell);
    assert!(leap(&mut life, 1000).unwrap_err().to_string().contains("limit"));
    assert_eq!(written(&life, Format::Macrocell), before);
}

#[test]
fn a_population_that_cannot_be_counted_is_refused() {
    let solid = |level| blocks_file(level).replace("**$**$", &"********$".repeat(8));
    assert!(opened(solid(32).as_bytes()).unwrap_err().to_string().contains("counted"));
    // In this rule a quarter of the cells becomes all of them.
    let mut life = opened(blocks_file(33).as_bytes()).unwrap();
    run(&mut life, "rule B12345678/S012345678");
    assert!(leap(&mut life, 100).unwrap_err().to_string().contains("counted"));
    assert_eq!((life.days(), life.population()), (0, 1 << 62));
}

#[test]
fn a_huge_tree_is_opened_edited_stepped_and_written_in_little_memory() {
    let mut life = opened(blocks_file(30).as_bytes()).unwrap();
    assert_eq!(life.population(), 1 << 56);
    // A block that loses a cell grows it back, and a lone cell dies.
    run(&mut life, "set 0 1 0; set 4 5 1; set 12 5 1; fill 800 801 8000 8 0");
    assert_eq!(life.population(), (1 << 56) + 1 - 4000);
    leap(&mut life, 1001).unwrap();
    assert_eq!(life.population(), (1 << 56) - 4000);
    assert!(life.bytes() < 50_000, "{}", life.bytes());

    let again = opened(&written(&life, Format::Macrocell)).unwrap();
    let whole = |it: &Life| (it.days(), it.bounds(), it.extract(it.bounds().unwrap()));
    assert_eq!(whole(&again), whole(&life));
    for format in [Format::Rle, Format::Cells, Format::Life106] {
        let refusal = format.write(&life, &mut Vec::new()).unwrap_err();
        assert!(refusal.to_string().contains("use .mc"), "{refusal}");
    }
    assert!(try_run(&mut life, "edges dead").is_err());
}

#[test]
fn a_macrocell_file_keeps_the_board_the_day_and_the_comments() {
    let setup =
        "size 200 90; edges wrap; rule B2-a/S12; comments N:Soup C:R_2; fill -90 -40 170 70 30";
    for life in [made::<Life>(&format!("{setup}; tick 7")), made("edges open")] {
        let again = opened(&written(&life, Format::Macrocell)).unwrap();
        assert_eq!(written(&again, Format::Rle), written(&life, Format::Rle));
    }
}

#[test]
fn a_macrocell_root_of_any_level_has_its_centre_where_golly_has() {
    let cells = |nodes: &str| cells_of(&opened(format!("[M2]\n{nodes}").as_bytes()).unwrap());
    assert_eq!(cells("*$$$$$$$.......*$"), Cells::from([(-4, -3), (3, 4)]));
    assert_eq!(cells("*$\n4 1 0 0 1"), Cells::from([(-8, -7), (0, 1)]));
    assert_eq!(cells("*$\n4 1 0 0 0\n5 0 2 0 2"), Cells::from([(0, -15), (0, 1)]));
}
