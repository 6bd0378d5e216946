//! What Life says that a pattern is, and what it finds left over.

use std::collections::BTreeMap;

use pixtank::Model;
use pixtank::internal::{Format, classics};
use pixtank::life::{Cell, Census, Fate, Life, Verdict};
use proptest::prelude::*;
use serde_json::json;

use crate::life_files::at_origin;
use crate::life_jumps::{GUN, leap};
use crate::life_rules::{Cells, cells_of, opened};
use crate::support::{json_of, made, run, seeded};

const R_PENTOMINO: &str = "edges open; cells 0 0 b2o$2o$bo!";
const GLIDER: &str = "bo$2bo$3o!";

/// Runs until the verdict, for at most this many days.
pub fn settle(life: &mut Life, most_days: u32) -> Option<Verdict> {
    for _ in 0..most_days {
        if life.verdict().is_some() {
            break;
        }
        life.tick().unwrap();
    }
    life.verdict()
}

fn classic(name: &str) -> Life {
    opened(classics().find(|it| it.0 == name).unwrap().1.as_bytes()).unwrap()
}

fn sentence(script: &str) -> Option<String> {
    settle(&mut made(script), 10_000).map(|verdict| verdict.to_string())
}

fn census(life: &mut Life) -> Census {
    settle(life, 50_000).unwrap();
    life.remains().unwrap().census().unwrap()
}

fn counts(script: &str) -> Vec<(String, usize)> {
    let kinds = census(&mut made(script)).kinds.into_iter();
    kinds.map(|kind| (kind.name.map_or(kind.apgcode, str::to_owned), kind.places.len())).collect()
}

#[test]
fn the_verdict_is_a_sentence() {
    let worlds = [
        ("edges open; cells 0 0 6bo$2o$bo3b3o!", "Died on day 130"),
        ("cells 0 0 2o$o!", "A still life since day 1"),
        ("day 7; cells 0 0 3o!", "An oscillator of period 2 since day 7"),
        ("edges open; cells 0 0 10o!", "An oscillator of period 15 since day 2"),
        ("edges open; cells 0 0 bo$2bo$3o!", "A spaceship at c/4 diagonal since day 0"),
        ("edges open; cells 0 0 bo2bo$o$o3bo$4o!", "A spaceship at c/2 orthogonal since day 0"),
        ("edges open; cells 0 0 bo$2bo$3o!; set 90 0 1", "A spaceship at c/4 diagonal since day 1"),
        ("edges open; rule B2/S; cells 0 0 b2o$o2bo!", "A spaceship at c orthogonal since day 0"),
        (
            "size 500 500; edges wrap; cells 0 0 bo$2bo$3o!",
            "An oscillator of period 2,000 since day 0",
        ),
        (R_PENTOMINO, "Settled on day 1,103"),
        ("edges open; cells 0 0 bo$3bo$2o2b3o!", "Settled on day 5,206"),
    ];
    for (script, expected) in worlds {
        assert_eq!(sentence(script).as_deref(), Some(expected), "{script}");
    }
}

#[test]
fn a_pattern_of_many_tiles_gets_its_verdict_too() {
    let many = |cells: &str| {
        let copies = (0..40).map(|at| format!("; cells {} {} {cells}", at * 100, at % 7 * 30));
        sentence(&format!("edges open{}", copies.collect::<String>())).unwrap()
    };
    assert_eq!(many(GLIDER), "A spaceship at c/4 diagonal since day 0");
    assert_eq!(many("10o!"), "An oscillator of period 15 since day 2");
}

#[test]
fn a_gun_gets_no_verdict() {
    assert_eq!(settle(&mut classic("Gosper glider gun"), 5000), None);
}

#[test]
fn the_pieces_and_the_patterns_of_other_rules_are_what_they_claim() {
    for name in ["Block", "Beehive", "Boat", "Eater", "Blinker"] {
        let kinds = census(&mut classic(name)).kinds;
        assert_eq!(
            kinds.iter().map(|kind| kind.name).collect::<Vec<_>>(),
            [Some(&*name.to_lowercase())]
        );
    }
    let said = |name| settle(&mut classic(name), 1000).unwrap().to_string();
    assert_eq!(said("Herschel"), "Settled on day 128");
    assert_eq!(said("T-ship (isotropic)"), "A spaceship at c/5 orthogonal since day 0");
    let population = |name, days: u32| {
        let mut life = classic(name);
        run(&mut life, &format!("tick {days}"));
        life.population()
    };
    assert_eq!([1, 2].map(|day| population("Snowflake (hexagonal)", day)), [7, 13]);
    assert_eq!([0, 8].map(|day| population("Copier (von Neumann)", day)), [10, 40]);
    assert_eq!(population("Sierpinski (MAP)", 31), 3_u64.pow(5));
}

#[test]
fn a_steady_population_is_not_settled_while_something_is_yet_to_collide() {
    // The glider takes some 4,000 days to reach the block, and the two destroy each other.
    let mut life: Life = made(&format!("edges open; cells 0 0 {GLIDER}; cells 1000 1000 2o$2o!"));
    let verdict = settle(&mut life, 10_000).unwrap();
    assert!(verdict.since > 3900, "{verdict}");
    // The spaceship flies east along the row that the glider will cross.
    let mut life: Life =
        made(&format!("edges open; cells 0 0 {GLIDER}; cells -500 500 o2bo$4bo$o3bo$b4o!"));
    let verdict = settle(&mut life, 10_000).unwrap();
    assert!(verdict.since > 1900, "{verdict}");
    // A glider that will miss needs no waiting for.
    let mut life: Life = made(&format!("edges open; cells 0 0 {GLIDER}; cells 1000 1010 2o$2o!"));
    assert_eq!(settle(&mut life, 50).unwrap().to_string(), "Settled on day 0");
}

#[test]
fn the_r_pentomino_leaves_what_it_is_known_to() {
    let expected = [
        ("block", 8),
        ("glider", 6),
        ("blinker", 4),
        ("beehive", 4),
        ("boat", 1),
        ("ship", 1),
        ("loaf", 1),
    ];
    assert_eq!(counts(R_PENTOMINO), expected.map(|(name, count)| (name.to_owned(), count)));
}

#[test]
fn close_objects_count_apart_unless_they_affect_each_other() {
    let worlds = [
        ("edges open; cells 0 0 2ob2o$2ob2o!", "block", 2),
        ("edges open; cells 0 0 3o$bo!", "blinker", 4),
        ("edges open; cells 0 0 2o$o2bo$2b2o!", "aircraft carrier", 1),
        ("edges open; cells 0 0 2o$2o$2b2o$2b2o!", "beacon", 1),
        ("edges open; cells 0 0 o2bo$4o2$2o$2o!", "xs10_32qr", 1),
        ("edges open; cells 0 0 3b2o$bo4bo$o$o5bo$6o!", "heavyweight spaceship", 1),
        ("edges open; cells 0 0 bo$2bo$3o!; cells 6 0 bo$2bo$3o!", "glider", 2),
        ("size 12 12; edges wrap; cells 3 3 bo$2bo$3o!", "glider", 1),
        ("size 8 8; edges wrap; cells -4 -4 o6bo7$o6bo!", "block", 1),
    ];
    for (script, name, count) in worlds {
        assert_eq!(counts(script), [(name.to_owned(), count)], "{script}");
    }
}

#[test]
fn settle_runs_until_the_fate_is_known_and_no_longer_than_its_ticks() {
    let report = json_of("life - --settle", "b2o$2o$bo!");
    let fate = json!({"kind": "settled", "since": 1103, "period": 4, "shift": [0, 0]});
    assert_eq!(report["fate"], fate);
    let census = json!({
        "xs4_33": 8, "xq4_153": 6, "xs6_696": 4, "xp2_7": 4, "xs5_253": 1, "xs7_2596": 1, "xs6_356": 1
    });
    assert_eq!(report["census"], census);
    assert!(report["days"].as_u64().unwrap() < 1200);

    let report = json_of("life - --settle --ticks 500", "b2o$2o$bo!");
    assert_eq!(json!([report["days"], report["fate"], report["census"]]), json!([500, null, null]));

    let report = json_of("life - --ticks 8", GLIDER);
    let fate = json!({"kind": "spaceship", "since": 0, "period": 4, "shift": [1, 1]});
    assert_eq!(
        json!([report["bounds"], report["fate"], report["census"]]),
        json!([[2, 2, 3, 3], fate, null])
    );

    for (file, day) in [("2o!", 1), ("x = 0, y = 0\n!", 0)] {
        let report = json_of("life - --settle", file);
        let fate = json!({"kind": "died", "since": day, "period": 1, "shift": [0, 0]});
        assert_eq!(
            json!([report["bounds"], report["fate"], report["census"]]),
            json!([null, fate, {}])
        );
    }
}

#[test]
fn the_samples_span_the_whole_run_and_keep_its_extremes() {
    let mut life: Life = made(R_PENTOMINO);
    let mut populations = vec![life.population()];
    for _ in 0..3000 {
        life.tick().unwrap();
        populations.push(life.population());
    }
    let samples: Vec<_> = life.samples().collect();
    assert!((128..=256).contains(&samples.len()));
    assert_eq!((samples[0].day, samples[samples.len() - 1].day), (0, 3000));
    for pair in samples.windows(2) {
        let days = &populations[pair[0].day as usize..pair[1].day as usize];
        assert_eq!(
            (days.iter().min(), days.iter().max()),
            (Some(&pair[0].least), Some(&pair[0].most))
        );
    }
}

#[test]
fn a_gun_is_seen_to_grow_but_has_no_fate() {
    let mut life: Life = made(&format!("{GUN}; tick 400"));
    assert_eq!(life.steady_growth(), None);
    run(&mut life, "tick 200");
    let growth = life.steady_growth().unwrap();
    assert_eq!(growth.to_string(), "The population has grown by 5 every 30 days");
    assert_eq!(life.fate(), None);
    run(&mut life, "set -50 0 1");
    assert_eq!(life.steady_growth(), None);
}

#[test]
fn a_pattern_that_settles_is_never_seen_to_grow_steadily() {
    let mut life: Life = made("edges open; cells 0 0 b2o$2o$bo!");
    while life.fate().is_none() {
        life.tick().unwrap();
        assert_eq!(life.steady_growth(), None, "day {}", life.days());
    }
}

#[test]
fn the_verdict_is_the_same_from_any_kind_of_file() {
    // Each block has a tile of its own. The larger field is not put into tiles without a reason.
    for (side, format, days) in [
        (70, Format::Rle, 3),
        (70, Format::Macrocell, 3),
        (100, Format::Rle, 1 << 20),
        (100, Format::Macrocell, 1 << 20),
    ] {
        let row = "2o62b".repeat(side);
        let field: Life =
            made(&format!("edges open; cells 9 9 {}!", format!("{row}${row}63$").repeat(side)));
        let mut file = Vec::new();
        format.write(&field, &mut file).unwrap();
        let mut life = opened(&file).unwrap();
        leap(&mut life, days).unwrap();
        assert_eq!(life.verdict().unwrap().to_string(), "A still life since day 0", "{format:?}");
    }
}

#[test]
#[ignore = "takes ten seconds"]
fn half_a_million_blocks_one_cell_apart_are_counted() {
    let row = "2ob".repeat(720);
    let life: Life =
        made(&format!("edges open; cells 0 0 {}!; tick 1", format!("{row}${row}2$").repeat(720)));
    let census = life.remains().unwrap().census().unwrap();
    let kinds: Vec<_> = census.kinds.iter().map(|kind| (kind.name, kind.places.len())).collect();
    assert_eq!(kinds, [(Some("block"), 518_400)]);
}

/// The first day of the cycle, its period and its shift, by remembering every day.
fn naive_cycle(mut life: Life, days: u64) -> Option<(u64, u32, Cell)> {
    let mut seen: BTreeMap<Cells, (u64, Cell)> = BTreeMap::new();
    for day in 0..=days {
        let corner = match (life.board(), life.bounds()) {
            (None, Some(bounds)) => Cell { x: bounds.left(), y: bounds.top() },
            _ => Cell::default(),
        };
        let cells =
            if life.board().is_some() { cells_of(&life) } else { at_origin(&cells_of(&life)) };
        if let Some((first, old_corner)) = seen.insert(cells, (day, corner)) {
            return Some((first, (day - first) as u32, corner - old_corner));
        }
        life.tick().unwrap();
    }
    None
}

/// Each object, read back from its apgcode, has the period that the code gives. Together they have
/// the world's cells.
fn check_census(life: &Life, period: u32) {
    let census = life.remains().unwrap().census().unwrap();
    let (mut counted, mut alive) = (0, 0);
    for kind in &census.kinds {
        let mut object = opened(format!("{}/{}", kind.apgcode, life.rule()).as_bytes()).unwrap();
        assert_eq!(object.extract(object.bounds().unwrap()), kind.picture);
        let (_, own_period, shift) = naive_cycle(object.clone(), period.into()).unwrap();
        let prefix = match (own_period, shift == Cell::default()) {
            (1, true) => format!("xs{}_", object.population()),
            (_, true) => format!("xp{own_period}_"),
            (_, false) => format!("xq{own_period}_"),
        };
        assert!(kind.apgcode.starts_with(&prefix), "{}", kind.apgcode);
        for _ in 0..period {
            counted += object.population() * kind.places.len() as u64;
            object.tick().unwrap();
        }
        for &place in &kind.places {
            let found = life.extract(place);
            assert_eq!((found.width(), found.height()), (place.width(), place.height()));
        }
    }
    let mut life = life.clone();
    for _ in 0..period {
        alive += life.population();
        life.tick().unwrap();
    }
    assert_eq!(counted, alive);
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The far blocks make the world too large to be copied daily.
    #[test]
    fn a_cycle_is_dated_to_the_day(
        seed in any::<u64>(),
        world in "size 20 17; edges (dead|wrap)|size 2000 17; edges wrap(; cells [1-9][0-9]0 3 2o\\$2o!){12}",
    ) {
        let mut life = Life::new(seed);
        run(&mut life, &format!("{world}; fill -8 -8 12 12 40"));
        let start = life.clone();
        let verdict = settle(&mut life, 3000);
        let expected = naive_cycle(start, life.days() + 1);
        prop_assert_eq!(verdict.map(|it| (it.since, it.fate.period(), it.fate.shift())), expected);
    }

    #[test]
    fn a_settled_soup_stays_as_it_is_and_is_counted_whole(
        seed in any::<u64>(),
        rule in "B3/S23|B36/S238|B3/S2-i34q",
    ) {
        let mut life = Life::new(seed);
        run(&mut life, &format!("edges open; rule {rule}; fill 0 0 16 16 50"));
        let mut replay = life.clone();
        let Some(Verdict { fate, since, .. }) = settle(&mut life, 4000) else { return Ok(()) };
        let period = fate.period() as usize;
        let mut populations = Vec::new();
        for _ in 0..life.days() + 2000 {
            populations.push(replay.population());
            replay.tick().unwrap();
        }
        let last_change = (0..populations.len() - period).rfind(|&day| populations[day] != populations[day + period]);
        let repeats_from = last_change.map_or(0, |day| day as u64 + 1);
        if matches!(fate, Fate::Settled { .. }) {
            prop_assert_eq!(since, repeats_from);
        } else {
            prop_assert!(since >= repeats_from);
        }
        check_census(&life, fate.period());
        check_census(&replay, fate.period());
    }
}
