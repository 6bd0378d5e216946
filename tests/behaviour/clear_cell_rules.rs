//! Clear Cell's model.

use pixtank::Model;
use pixtank::clear_cell::{Command, Game, Hue, Spot};
use proptest::prelude::*;

use crate::support::{made, run, seeded, try_run};

/// A script that lays out these rows, which are parted by spaces.
pub fn layout(rows: &str) -> String {
    let rows: Vec<&str> = rows.split(' ').collect();
    let cells = rows.iter().enumerate().flat_map(|(row, letters)| {
        letters
            .chars()
            .enumerate()
            .map(move |(column, letter)| format!("set {row} {column} {letter}\n"))
    });
    format!("size {} {}\n{}", rows.len(), rows[0].len(), cells.collect::<String>())
}

fn shown(game: &Game) -> String {
    let letter = |row: usize, column: usize| match game.get(Spot { row, column }) {
        Some(hue) => format!("{hue:?}").remove(0),
        None => '.',
    };
    let row =
        |row: usize| (0..game.size().columns).map(|column| letter(row, column)).collect::<String>();
    (0..game.size().rows).map(row).collect::<Vec<String>>().join(" ")
}

fn after(rows: &str, script: &str) -> Game {
    made(&(layout(rows) + script))
}

#[test]
fn a_click_clears_its_eight_neighbours_and_no_further() {
    let game = after("RRGRR BRRYR RGRRR .....", "click 1 2");
    assert_eq!((shown(&game).as_str(), game.score()), ("R.G.R B..YR RG..R .....", 6));
}

#[test]
fn empty_rows_close_up_but_single_cells_never_fall() {
    assert_eq!(shown(&after("GB RR .. .Y ..", "click 1 0")), "GB .Y .. .. ..");
}

#[test]
fn a_click_on_an_empty_cell_does_nothing() {
    assert_eq!(after("G. .. Y.", "click 0 1"), after("G. .. Y.", ""));
}

#[test]
fn a_tick_moves_rows_down_and_deals_a_full_one() {
    let rows = shown(&after("G. .Y .. ..", "tick"));
    assert!(rows.ends_with(" G. .Y ..") && !rows[..2].contains('.'));
}

#[test]
fn a_board_that_is_over_can_be_saved_until_the_next_tick() {
    let mut game = after("GB RR YB", "");
    assert!(game.is_over() && !game.has_ended());
    run(&mut game, "click 1 1; tick");
    assert!(game.is_over() && !game.has_ended());
    let before = shown(&game);
    run(&mut game, "tick; click 0 0; tick");
    assert!(game.has_ended() && shown(&game) == before && game.score() == 2);
}

#[test]
fn a_cell_off_the_board_is_refused() {
    for script in ["click 12 0", "set 0 9 R", "click -1 0", "size 1 1", "size 5 101"] {
        let mut game = Game::new(0);
        assert!(try_run(&mut game, script).is_err() && game == Game::new(0), "{script}");
    }
}

#[test]
fn the_course_deals_as_java_does() {
    assert!(shown(&made("size 9 12; deal course; tick")).starts_with("RYBYRRRGYYRY ."));
}

#[test]
fn the_even_deal_favours_no_colour() {
    let game: Game = made("size 100 100; tick 100");
    for hue in [Hue::Red, Hue::Green, Hue::Blue, Hue::Yellow] {
        let count = (0..10_000)
            .filter(|i| game.get(Spot { row: i / 100, column: i % 100 }) == Some(hue))
            .count();
        assert!(count.abs_diff(2500) < 150, "{hue:?} {count}");
    }
}

#[test]
fn only_the_rising_mode_speeds_up() {
    let paces = |mode: &str| {
        ["", "click 0 1"]
            .map(|click| after("RRR ...", &format!("mode {mode};{click}")).pace().as_millis())
    };
    assert_eq!(
        [paces("relaxed"), paces("classic"), paces("rising")],
        [[2500, 2500], [1000, 1000], [2000, 1935]]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_score_is_the_cells_dealt_minus_the_cells_left(
        seed: u64, rows in 2..14_usize, columns in 1..10_usize,
        moves in prop::collection::vec(prop::option::weighted(0.85, (0..14_usize, 0..10_usize)), 0..300),
    ) {
        let (mut game, mut dealt) = (Game::new(seed), 0);
        run(&mut game, &format!("size {rows} {columns}"));
        for click in moves {
            match click {
                Some((row, column)) => game.apply(&Command::Click(Spot { row: row % rows, column: column % columns }))?,
                None => game.tick()?,
            }
            dealt += if click.is_none() && !game.has_ended() { columns } else { 0 };
            let left = shown(&game).matches(char::is_alphabetic).count();
            prop_assert_eq!(game.score() as usize, dealt - left);
        }
    }
}
