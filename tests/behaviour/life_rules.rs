//! Life's model, against a stepper that is too simple to be wrong.

use std::collections::{BTreeSet, HashMap};

use pixtank::Model;
use pixtank::internal::{Format, Setup, classics, read_pattern};
use pixtank::life::{Cell, Command, Edges, Fate, Life, Region, Rule, Size};
use proptest::prelude::*;

use crate::support::{made, run, seeded, try_run};

pub type Cells = BTreeSet<(i64, i64)>;

pub fn cells_of(life: &Life) -> Cells {
    let mut text = Vec::new();
    Format::Life106.write(life, &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    let pairs = text.lines().skip(1).map(|line| line.split_once(' ').unwrap());
    pairs.map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap())).collect()
}

pub fn opened(file: &[u8]) -> Result<Life, pixtank::Refusal> {
    let mut life = Life::new(0);
    let commands = Setup::default().commands(Some(&read_pattern(file)?))?;
    commands.iter().try_for_each(|command| life.apply(command)).map(|()| life)
}

pub fn naive_day(cells: &Cells, rule: Rule, edges: Edges, board: Option<Region>) -> Cells {
    let wrapped = |at: i64, first: i64, length: i64| first + (at - first).rem_euclid(length);
    // Each live cell sets its own digit in the neighbourhood of each of the nine around it.
    let mut neighbourhoods = HashMap::with_hasher(foldhash::fast::FixedState::default());
    for &(x, y) in cells {
        for digit in 0..9 {
            let (x, y) = (x + digit % 3 - 1, y + digit / 3 - 1);
            let cell = match board.filter(|_| edges == Edges::Wrap) {
                Some(it) => (wrapped(x, it.left(), it.width()), wrapped(y, it.top(), it.height())),
                None => (x, y),
            };
            *neighbourhoods.entry(cell).or_default() |= 1 << digit;
        }
    }
    let lives = |&(_, neighbourhood): &((i64, i64), u16)| rule.outcome(neighbourhood);
    let on_board = |&(x, y): &(i64, i64)| board.is_none_or(|board| board.contains(Cell { x, y }));
    neighbourhoods.into_iter().filter(lives).map(|(cell, _)| cell).filter(on_board).collect()
}

fn side() -> impl Strategy<Value = u32> {
    prop::sample::select(vec![1, 2, 3, 10, 17, 63, 64, 65, 126, 127, 128, 129, 130, 131])
}

/// A rule of any family, as someone might type it.
pub fn spelled_rule() -> impl Strategy<Value = String> {
    let lettered =
        "([17]-?[ce]|[26]-?[aceikn]{1,4}|[35]-?[aceijknqry]{1,6}|4-?[aceijknqrtwyz]{1,8}|[2-8])";
    let families = [
        "B3/S23".to_owned(),
        "B[1-8]{0,3}/S[0-8]{0,5}".to_owned(),
        "B[1-6]{1,2}/S[0-6]{0,4}H".to_owned(),
        "B[1-4]{1,2}/S[0-4]{0,3}V".to_owned(),
        format!("B{lettered}{{1,4}}/S0?{lettered}{{0,5}}"),
        "MAP[A-Za-f]([A-Za-z0-9+/]{85}|[A-Za-z0-9+/]{21}|[A-Za-z0-9+/]{5})".to_owned(),
    ];
    prop::strategy::Union::new(families.map(|family| prop::string::string_regex(&family).unwrap()))
}

pub fn rule() -> impl Strategy<Value = Rule> {
    spelled_rule().prop_map(|text| text.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_rule_is_read_back_as_it_was_written(rule in rule()) {
        prop_assert_eq!(rule.to_string().parse(), Ok(rule));
    }

    /// Edits in mid-run must wake whatever has gone to sleep.
    #[test]
    fn days_match_the_naive_stepper(
        seed: u64, width in side(), height in side(), rule in rule(), percent in 3.0..60.0,
        edges in prop::sample::select(vec![Edges::Dead, Edges::Wrap, Edges::Open]),
        edits in prop::collection::vec((0..14, -66..66_i64, -66..66_i64), 0..6),
    ) {
        let mut life = Life::new(seed);
        run(&mut life, &format!("size {width} {height}; edges {edges}; rule {rule}; fill -66 -66 132 132 {percent}"));
        let mut cells = cells_of(&life);
        for day in 0..14 {
            for &(_, x, y) in edits.iter().filter(|edit| edit.0 == day) {
                let is_alive = !cells.contains(&(x, y));
                if life.apply(&Command::Set(Cell { x, y }, is_alive)).is_ok() {
                    if is_alive { cells.insert((x, y)) } else { cells.remove(&(x, y)) };
                }
            }
            life.tick().unwrap();
            cells = naive_day(&cells, rule, edges, life.board());
            prop_assert_eq!(life.population(), cells.len() as u64);
        }
        prop_assert_eq!(cells_of(&life), cells);
    }
}

#[test]
fn a_soup_that_settles_matches_the_naive_stepper() {
    for edges in [Edges::Dead, Edges::Wrap, Edges::Open] {
        let mut life: Life = made(&format!("size 131 70; edges {edges}; fill -65 -35 131 70 30"));
        let mut cells = cells_of(&life);
        for _ in 0..700 {
            life.tick().unwrap();
            cells = naive_day(&cells, Rule::LIFE, edges, life.board());
        }
        assert_eq!(cells_of(&life), cells);
    }
}

#[test]
fn conways_four_rules() {
    for neighbours in 0..=8 {
        assert_eq!(Rule::LIFE.lives(true, neighbours), neighbours == 2 || neighbours == 3);
        assert_eq!(Rule::LIFE.lives(false, neighbours), neighbours == 3);
    }
}

#[test]
fn rules_are_written_in_their_usual_notation() {
    let life =
        "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    let lopsided = life.replace("AAaID", "AA6ID");
    let spellings = [
        ("b37 s2-i34q", "B37/S2-i34q"),
        ("B2cek3i_S12cei", "B2cek3i/S12cei"),
        ("B2nic/S", "B2cin/S"),
        ("B2ceikn/S", "B2-a/S"),
        ("B4-qjrtwz/S", "B4aceikny/S"),
        ("B2aceikn3/S", "B23/S"),
        ("B2-3/S", "B23/S"),
        ("B2-aceikn3/S", "B3/S"),
        ("12/2-a", "B2-a/S12"),
        ("34/2h", "B2/S34H"),
        ("B2/S310v", "B2/S013V"),
        ("drylife", "B37/S23"),
        (&format!("{life}=="), "B3/S23"),
        (&lopsided, &lopsided),
        ("mapAAAAgA==", "MAPAAAAgA"),
    ];
    for (typed, usual) in spellings {
        assert_eq!(typed.parse::<Rule>().unwrap().to_string(), usual, "{typed}");
    }
}

#[test]
fn other_rules_are_refused_by_their_right_names() {
    let refusals = [
        ("w22", "Wolfram"),
        ("LifeHistory", "History and Super"),
        ("345/2/4", "Generations"),
        ("B2-a/S12/C3", "Generations"),
        ("g4b2s345", "Generations"),
        ("Brian's Brain", "Generations"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("WireWorld", "rule tables"),
        ("Byl-Loop", "rule tables"),
        ("AbsoluteTurmite_0N21S10E00S01W11N2", "rule tables"),
        ("B0/S8H", "B0"),
        ("MAPgAAAAA", "B0"),
        ("MAPAAAA", "86, 22 or 6"),
        ("MAPAAAAAé", "Base64"),
        ("B2o/S2m34H", "o, m and p"),
        ("B2a/S3H", "takes no letters"),
        ("B5z/S", "z cannot follow 5"),
        ("B5/S2V", "only 4 neighbours"),
        ("B3/S2x", "it has 'x'"),
        ("B9/S2", "only 8 neighbours"),
        ("B3é/S2", "not a rule"),
    ];
    for (typed, cause) in refusals {
        let refusal = typed.parse::<Rule>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn an_empty_board_does_not_age() {
    let life: Life = made("set 0 0 1; tick 5");
    assert_eq!((life.days(), life.population(), life.fate()), (1, 0, Some(Fate::Died)));
}

#[test]
fn a_board_is_centered_as_in_golly_and_keeps_what_fits() {
    let mut life: Life = made("set -5 -5 1; set 4 4 1; set -4 0 1");
    assert!(
        try_run(&mut life, "set 5 0 1").unwrap_err().to_string().contains("off the 10x10 board")
    );
    life.apply(&Command::Size(Size { width: 9, height: 9 })).unwrap();
    assert_eq!(cells_of(&life), Cells::from([(-4, 0), (4, 4)]));
}

#[test]
fn the_classics_do_what_they_are_known_for() {
    let after = |name: &str, days: u32| {
        let (_, rle) = classics().find(|classic| classic.0 == name).unwrap();
        let mut life = opened(rle.as_bytes()).unwrap();
        run(&mut life, &format!("tick {days}"));
        life
    };
    let shape = |life: &Life| life.extract(life.bounds().unwrap());
    let periods = [
        ("Beacon", 2),
        ("Pulsar", 3),
        ("Kok's galaxy", 8),
        ("Pentadecathlon", 15),
        ("Queen bee shuttle", 30),
    ];
    for (name, period) in periods {
        assert_eq!(after(name, 70).fate(), Some(Fate::Period(period)), "{name}");
    }
    let ships = [
        ("Glider", 4),
        ("Lightweight spaceship", 4),
        ("Heavyweight spaceship", 4),
        ("Copperhead", 10),
    ];
    for (name, period) in ships {
        let (before, after) = (after(name, 0), after(name, period));
        assert!(shape(&before) == shape(&after) && before.bounds() != after.bounds(), "{name}");
    }
    for (name, period) in [("Gosper glider gun", 30), ("Simkin glider gun", 120)] {
        assert_eq!(
            after(name, 3 * period).population(),
            after(name, 2 * period).population() + 5,
            "{name}"
        );
    }
    assert_eq!(after("R-pentomino", 1103).population(), 116);
    assert_eq!(after("Acorn", 5206).population(), 633);
    assert_eq!(after("Diehard", 200).days(), 130);
}

#[test]
fn a_still_life_is_noticed_and_an_edit_forgets_it() {
    let mut life: Life = made("cells 0 0 2o$2o!; tick 2");
    assert_eq!(life.fate(), Some(Fate::Still));
    run(&mut life, "set 4 4 1");
    assert_eq!(life.fate(), None);
}

#[test]
fn a_glider_costs_no_more_for_having_flown_far() {
    let mut life: Life = made("edges open; cells 0 0 bo$2bo$3o!; tick 1000");
    let early = life.bytes();
    run(&mut life, "tick 999000");
    assert_eq!((life.population(), life.bounds().unwrap().left()), (5, 250_000));
    assert!(life.bytes() <= 2 * early, "{early} then {}", life.bytes());
}

#[test]
fn a_pattern_at_the_end_of_the_plane_stops_with_a_message() {
    let mut life: Life = made("edges open; cells 9999999990 0 bo$2bo$3o!");
    assert!(
        try_run(&mut life, "tick 100").unwrap_err().to_string().contains("limit of coordinates")
    );
    assert_eq!(life.population(), 5);
}
