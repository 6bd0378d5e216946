//! Moving pieces by hand in Life: selections, pastes, and what becomes of a pattern's name.

use pixtank::internal::{Event, Stroke};
use pixtank::{Gesture, Key, MouseButton, Random};
use serde_json::json;

use crate::life_editor::{cells, draw, paste, world};
use crate::life_rules::Cells;
use crate::support::{User, pixtank};

const UNDO: Key = Key::Ctrl('z');
const GLIDER: [(i64, i64); 5] = [(-4, -5), (-3, -4), (-5, -3), (-4, -3), (-3, -3)];
const BLOCK: [(i64, i64); 4] = [(0, -4), (1, -4), (0, -3), (1, -3)];

/// A selected glider in the board's top left corner, and a block to its right.
fn glider_and_block() -> User {
    let mut user = world("cells -5 -5 bo$2bo$3o!; cells 0 -4 2o$2o!");
    draw(user.types("s"), &[(0, 0), (2, 2)]);
    user
}

fn glider_at(right: i64, down: i64) -> Cells {
    GLIDER.iter().map(|(x, y)| (x + right, y + down)).chain(BLOCK).collect()
}

#[test]
fn nudges_pass_over_other_cells_and_each_is_undone_with_the_selection() {
    let mut user = glider_and_block();
    for right in 1..=7 {
        assert_eq!(cells(user.presses(Key::Right)), glider_at(right, 0));
    }
    // The edge stops it, and that is nothing to undo.
    assert_eq!(cells(user.presses(Key::Right).presses(Key::Up)), glider_at(7, 0));
    for right in (4..7).rev() {
        assert_eq!(cells(user.presses(UNDO)), glider_at(right, 0));
    }
    assert_eq!(cells(user.presses(Key::Ctrl('y')).presses(Key::Down)), glider_at(5, 1));
}

#[test]
fn a_held_arrow_is_one_action() {
    fn hold(user: &mut User, key: Key, repeats: usize) {
        user.presses(key);
        for _ in 0..repeats {
            user.does(Event::Key(Stroke { key, is_repeat: true }));
        }
    }
    let mut user = glider_and_block();
    hold(&mut user, Key::Down, 3);
    hold(&mut user, Key::Down, 1);
    // The edge stops it, and leaves nothing for the next key to join.
    hold(&mut user, Key::Left, 2);
    hold(&mut user, Key::Right, 4);
    assert_eq!(cells(&user), glider_at(5, 6));
    for down in [6, 4, 0] {
        assert_eq!(cells(user.presses(UNDO)), glider_at(0, down));
    }
    assert_eq!(cells(user.presses(Key::Ctrl('y')).presses(Key::Right)), glider_at(1, 4));
}

#[test]
fn a_drag_moves_a_selection_in_one_action_unless_esc_cancels_it() {
    let mut user = glider_and_block();
    draw(&mut user, &[(1, 1), (6, 1), (4, 6)]);
    assert_eq!(cells(&user), glider_at(3, 5));
    assert_eq!(cells(user.presses(UNDO)), glider_at(0, 0));
    let (from, to) = (user.cell(1, 1), user.cell(5, 5));
    user.mouse(Gesture::Press(MouseButton::Left), from).mouse(Gesture::Move, to).types("\x1b");
    user.mouse(Gesture::Release(MouseButton::Left), to).sees("3x3 selected");
    assert_eq!(cells(&user), glider_at(0, 0));
}

#[test]
fn a_click_in_a_selection_still_draws() {
    let mut user = world("cells 0 0 obo!");
    user.presses(Key::Ctrl('a'));
    user.clicks(user.cell(6, 5)).presses(Key::Down);
    assert_eq!(cells(&user), Cells::from([(0, 1), (1, 1), (2, 1)]));
}

#[test]
fn a_selection_turns_and_mirrors_in_its_frame() {
    let mut user = world("cells -2 -1 3o$o!");
    let before = cells(&user);
    draw(user.types("s"), &[(3, 4), (7, 5)]);
    assert_eq!(cells(user.types("m")), Cells::from([(0, -1), (1, -1), (2, -1), (2, 0)]));
    assert_eq!(cells(user.types("mt")), Cells::from([(-1, -2), (0, -2), (0, -1), (0, 0)]));
    assert_eq!(cells(user.types("ttt")), before);
}

#[test]
fn a_turn_that_cannot_fit_changes_nothing() {
    let mut user = world("size 10 3; cells -3 0 6o!");
    user.presses(Key::Ctrl('a')).types("t").sees("would not fit").sees("Alive 6");
}

#[test]
fn a_selection_advances_as_if_it_were_alone() {
    let mut user = glider_and_block();
    assert_eq!(cells(user.presses(Key::Right).presses(Key::Right).types("aaaa")), glider_at(3, 1));
    assert_eq!(cells(user.sees("Day 0").presses(UNDO).types("a")), glider_at(3, 1));
}

#[test]
fn no_series_of_changes_harms_the_cells_outside_the_selection() {
    for seed in 0..12 {
        let edges = ["dead", "wrap"][seed as usize % 2];
        let mut user = world(&format!("size 12 9; edges {edges}; fill -6 -4 12 9 40"));
        let others: Cells = cells(&user).into_iter().filter(|&(x, y)| x > -3 || y > -2).collect();
        draw(user.types("s"), &[(0, 0), (3, 2)]);
        let (mut random, turns) = (Random::new(seed), ['t', 'm', 'a'].map(Key::Char));
        let keys = [&turns[..], &[Key::Left, Key::Right, Key::Right, Key::Up, Key::Down]].concat();
        for _ in 0..20 {
            user.presses(keys[random.below(keys.len() as u32) as usize]);
            // Once its own cells have died, a selection is free to pick up others.
            if cells(&user) == others {
                break;
            }
            assert!(cells(&user).is_superset(&others), "seed {seed}");
        }
    }
}

#[test]
fn all_but_the_selection_is_cleared_in_one_action() {
    let mut user = world("fill -5 -5 10 10 100");
    draw(user.types("s"), &[(4, 4), (5, 6)]);
    assert_eq!(
        cells(user.types("k")),
        (-1..=0).flat_map(|x| (-1..=1).map(move |y| (x, y))).collect()
    );
    user.presses(UNDO).sees("Alive 100");
}

#[test]
fn a_huge_selection_is_refused() {
    let mut user = world("edges open; fill 0 0 3000 20 100");
    user.presses(Key::Ctrl('a')).presses(Key::Left).sees("too large");
    assert_eq!(user.json()["bounds"], json!([0, 0, 3000, 20]));
}

#[test]
fn a_paste_is_nudged_advanced_and_dragged_before_it_lands() {
    let mut user = world("cells 0 -4 2o$2o!");
    paste(user.points_at(1, 1), "bo$2bo$3o!");
    user.presses(Key::Left).presses(Key::Down).types("aaaa").sees("Alive 4");
    draw(&mut user, &[(1, 1), (3, 4)]);
    assert_eq!(cells(&user), glider_at(3, 5));
    user.presses(UNDO).sees("Alive 4");
}

#[test]
fn a_placed_paste_stays_selected_and_moves_off_the_cells_beneath_it() {
    let mut user = world("cells 0 -4 2o$2o!");
    paste(user.points_at(6, 1), "bo$2bo$3o!");
    assert_eq!(cells(user.types("\n").sees("3x3 selected")), glider_at(5, 0));
    assert_eq!(cells(user.presses(Key::Down).presses(Key::Left)), glider_at(4, 1));
    assert_eq!(cells(user.presses(UNDO).presses(UNDO).presses(Key::Delete)), BLOCK.into());
}

#[test]
fn a_pattern_pasted_into_an_empty_world_opens_as_its_file_does() {
    let mut user = User::opens("life");
    paste(&mut user, "#N Acorn\n#O Someone\n#C Seven cells.\nx = 7, y = 3\nbo$3bo$2o2b3o!");
    assert_eq!(user.sees("Alive 7").json()["edges"], "open");
    user.clicks_on("Acorn").sees("Someone Seven cells.").types("\x1b");
    assert_eq!(user.presses(UNDO).json()["size"], json!([10, 10]));
}

#[test]
fn a_name_lasts_as_long_as_its_cells() {
    for (script, is_named) in [
        ("", true),
        ("set 4 4 1; set 0 0 0", true),
        ("tick 9; set 4 4 1; set 4 4 0", true),
        ("fill 0 0 3 1 0; set 4 4 1", false),
        ("set 4 4 1; set 0 0 0; set 1 0 0; set 2 0 0", false),
        ("fill -5 -5 10 10 50", false),
        ("set 0 0 0; tick", false),
        ("set 0 0 0; tick; set 4 4 1", false),
    ] {
        let home = tempfile::tempdir().unwrap();
        let text = format!("pixtank 1; scene life; comments N:Blinker; cells 0 0 3o!; {script}");
        let mut replay = pixtank("play - --headless --out a.rle");
        replay.current_dir(&home).write_stdin(text.replace("; ", "\n")).assert().success();
        let file = std::fs::read_to_string(home.path().join("a.rle")).unwrap();
        assert_eq!(file.contains("#N Blinker"), is_named, "{script}");
    }
}

#[test]
fn a_pattern_that_is_moved_keeps_its_name() {
    let mut user = world("comments N:Blinker; cells 0 0 3o!");
    user.presses(Key::Ctrl('a')).presses(Key::Down).types("t\x1b").sees("Blinker");
}

#[test]
fn undoing_a_step_that_lay_wholly_on_other_cells_makes_none() {
    let mut user = world("cells 0 0 2o!");
    draw(user.types("s"), &[(5, 5), (5, 6), (5, 5)]);
    user.presses(Key::Right).presses(UNDO).presses(Key::Down);
    assert_eq!(cells(&user), Cells::from([(1, 0), (0, 1)]));
}

#[test]
fn erasing_or_cutting_a_piece_spares_the_cells_that_it_is_passing_over() {
    for key in [Key::Delete, Key::Ctrl('x')] {
        let mut user = world("cells 0 0 2o!");
        draw(user.types("s"), &[(5, 5), (5, 6)]);
        user.presses(Key::Right).presses(Key::Up).presses(key);
        assert_eq!(cells(&user), Cells::from([(1, 0)]));
        if key != Key::Delete {
            user.sees("Copied 1x1");
        }
    }
}

#[test]
fn a_paste_that_is_nudged_beside_the_board_comes_back_under_the_pointer() {
    let mut user = world("set -5 -5 1");
    paste(&mut user, "x = 1, y = 1\no!");
    user.points_at(-3, 5).presses(Key::Up).presses(Key::Down).points_at(5, 5).types("\n");
    assert_eq!(cells(&user), Cells::from([(-5, -5), (0, 0)]));
}

#[test]
fn an_undo_ends_a_drag() {
    let mut user = glider_and_block();
    let (from, to) = (user.cell(1, 2), user.cell(1, 6));
    user.presses(Key::Down).mouse(Gesture::Press(MouseButton::Left), from);
    user.mouse(Gesture::Move, to).presses(UNDO).mouse(Gesture::Release(MouseButton::Left), to);
    assert_eq!(cells(&user), glider_at(0, 0));
}

#[test]
fn following_finds_a_spaceship_after_any_jump() {
    let mut user = world("edges open; cells 0 0 bo$2bo$3o!");
    user.types("g").presses(Key::Ctrl('g')).types("1000000000\n").waits(100);
    user.mouse(Gesture::Move, pixtank::gfx::Pos::new(380, 260)).sees("x 2");
    let shown = user.screen();
    let x: i64 = shown.split(" x ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!((x - 250_000_000).abs() < 100, "{x}");
}
