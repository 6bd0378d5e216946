//! Clear Cell's model.

use pixtank::clear_cell::{Command, Game, Hue, Spot};
use pixtank::{Model, Random};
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

fn cells_of(game: &Game) -> Vec<Spot> {
    let columns = game.size().columns;
    let spot = |index: usize| Spot { row: index / columns, column: index % columns };
    (0..game.size().rows * columns).map(spot).filter(|&spot| game.get(spot).is_some()).collect()
}

#[test]
fn finishing_ends_the_game_where_it_stands() {
    let game = after("RR GB ..", "click 0 0; finish; click 0 0; tick");
    assert!(game.has_ended() && game.score() == 2 && shown(&game) == "GB .. ..");
}

#[test]
fn a_puzzle_deals_its_first_rows_and_ignores_ticks() {
    let game: Game = made("size 12 9; deal course; mode puzzle");
    assert_eq!(shown(&game), shown(&made("deal course; tick 4")));
    assert_eq!(game, made("size 5 3; mode puzzle; deal course; size 12 9; mode puzzle; tick 50"));
}

#[test]
fn a_puzzle_s_row_enters_as_shown_after_four_clicks_that_clear() {
    let mut game: Game = made("mode puzzle");
    let next = game.next_row().unwrap();
    for clicks_left in [4, 3, 2, 1] {
        run(&mut game, "click 11 0");
        assert_eq!((game.clicks_left(), game.next_row()), (Some(clicks_left), Some(next.clone())));
        game.apply(&Command::Click(cells_of(&game)[0])).unwrap();
    }
    let top = (0..9).map(|column| game.get(Spot { row: 0, column }).unwrap());
    assert!(top.eq(next) && game.clicks_left() == Some(4));
}

#[test]
fn an_emptied_puzzle_gets_a_row_at_once() {
    let game = after("RRR...... ......... .........", "mode puzzle; click 0 1");
    assert_eq!((cells_of(&game).len(), game.clicks_left()), (9, Some(4)));
}

/// Plays a puzzle to its end, and returns the score.
fn solve(size: &str, seed: u64, mut choose: impl FnMut(&Game) -> Spot) -> u64 {
    let mut game = Game::new(seed);
    run(&mut game, &format!("size {size}; mode puzzle"));
    for _ in 0..2000 {
        if game.has_ended() {
            return game.score();
        }
        game.apply(&Command::Click(choose(&game))).unwrap();
    }
    panic!("a {size} puzzle with seed {seed} does not end");
}

/// The click that clears the greatest share of the rows that it touches, with a bonus for each
/// row that it empties.
fn finish_rows(game: &Game) -> Spot {
    let cells = cells_of(game);
    let mut filled = vec![0; game.size().rows];
    for cell in &cells {
        filled[cell.row] += 1;
    }
    let worth = |spot: &Spot| -> usize {
        let rows = spot.row.saturating_sub(1)..filled.len().min(spot.row + 2);
        let share = |row: usize| {
            let near = spot.column.saturating_sub(1)..=spot.column + 1;
            let cleared =
                near.filter(|&column| game.get(Spot { row, column }) == game.get(*spot)).count();
            let share = 100 * cleared / filled[row].max(1);
            if share == 100 { 300 } else { share }
        };
        rows.map(share).sum()
    };
    cells.iter().copied().max_by_key(worth).unwrap()
}

#[test]
fn every_puzzle_ends_and_thought_scores_twice_what_chance_does() {
    const GAMES: u64 = 200;
    let mut random = Random::new(5);
    let mut any_cell = |game: &Game| {
        let cells = cells_of(game);
        cells[random.below(cells.len() as u32) as usize]
    };
    let chance: u64 = (0..GAMES).map(|seed| solve("12 9", seed, &mut any_cell)).sum();
    let thought: u64 = (0..GAMES).map(|seed| solve("12 9", seed, finish_rows)).sum();
    println!("thought {}, chance {}", thought / GAMES, chance / GAMES);
    assert!(thought >= 2 * chance, "{thought} against {chance}");
    for size in ["2 1", "12 1", "100 1", "12 2", "30 3", "6 40"] {
        assert!(solve(size, 1, finish_rows) > 0);
    }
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
