//! Life's verdict and census in the window, and the bare pictures that rest on them.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use pixtank::Key;
use pixtank::gfx::{Color, Pos};
use pixtank::internal::Event;
use pixtank::ui::theme;
use serde_json::json;

use crate::life_editor::{draw, world};
use crate::support::{User, in_tests, pixtank};

#[test]
fn the_verdict_is_said_unasked() {
    world("cells 0 0 3o!").types("e").waits(1500).sees("An oscillator of period 2 since day 0");
    world("cells 0 0 2o!").types(".").sees("Died on day 1");
}

#[test]
fn one_key_runs_to_the_census_whose_rows_find_each_object() {
    let mut user = world("edges open; cells 0 0 b2o$2o$bo!");
    user.types("v").sees("Settled on day 1,103").sees("8 Block xs4_33 6 Glider xq4_153");
    let day = user.json()["days"].clone();
    user.clicks_on("Glider").sees("Glider: 1 of 6").types("v\n").sees("Glider: 2 of 6");
    // The ring is around live cells, in the middle of the view.
    let frame = user.looks();
    let middle = || (240..300).flat_map(|y| (342..402).map(move |x| Pos::new(x, y)));
    for color in [theme::WARNING, theme::ACCENT] {
        assert!(middle().any(|pos| frame.get(pos) == color));
    }
    assert_eq!(user.waits(500).json()["days"], day);
    user.types("v").sees("Esc What is left").types(".").sees("Settled");
    assert!(!user.screen().contains("Glider"));
}

#[test]
fn giving_up_on_a_verdict_brings_no_census_later() {
    let mut user = world("edges open; cells 0 0 bo$2bo$3o!");
    user.app.services.slice = Duration::ZERO;
    user.types("v").sees("Esc gives up").types("\x1b").sees("Day 0");
    user.types("e").waits(6000).sees("A spaceship at c/4 diagonal");
    assert!(!user.screen().contains("xq4_153"));
}

#[test]
fn a_large_world_is_counted_on_a_thread() {
    let rows = format!("{}${0}2$", "2ob".repeat(40)).repeat(40);
    let mut user = world(&format!("edges open; cells 0 0 {rows}!"));
    user.types("v");
    while user.screen().contains("Counting") {
        user.waits(50);
    }
    user.sees("1,600 Block");
}

#[test]
fn an_open_census_outlasts_a_gif() {
    let mut user = world("cells 0 0 3o!");
    name_gif(user.types("v")).types("\n").waits(500).sees("1 Blinker");
}

#[test]
fn the_plot_is_marked_with_the_range_of_the_whole_run() {
    // The R-pentomino starts with 5 cells, and is largest on day 821.
    world("edges open; cells 0 0 b2o$2o$bo!; tick 1500").sees("Editing 5 319");
}

/// Opens Save as, and types the path of `a.gif` in the user's home.
fn name_gif(user: &mut User) -> &mut User {
    let path = user.home.path().join("a.gif");
    user.presses(Key::CtrlShift('s')).types(path.to_str().unwrap())
}

/// Each frame of a GIF, as it is seen.
fn frames(path: &Path) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(File::open(path).unwrap()).unwrap();
    let width = usize::from(decoder.width());
    let (mut shown, mut frames) = (vec![0; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, it)| it[3] > 0) {
            shown[(top + index / across) * width + left + index % across] = pixel[1];
        }
        frames.push(shown.clone());
    }
    frames
}

fn bare_gif(pattern: &str, flags: &str) -> Vec<Vec<u8>> {
    let (home, file) = (tempfile::tempdir().unwrap(), format!("../assets/patterns/{pattern}.rle"));
    let mut command = pixtank(&format!("--headless --bare --window 480x320 --gif a.gif {flags}"));
    command.arg(in_tests(&file)).current_dir(&home).assert().success();
    frames(&home.path().join("a.gif"))
}

#[test]
fn a_bare_gif_is_one_period_with_every_cell_in_it() {
    let lit = |frame: &Vec<u8>| frame.iter().filter(|&&green| green == 0xE0).count();
    let mut pulsar = bare_gif("pulsar", "");
    let areas: Vec<usize> = pulsar.iter().map(lit).collect();
    assert_eq!(areas, [48, 56, 72].map(|cells| cells * areas[0] / 48));
    pulsar.rotate_left(1);
    assert!(bare_gif("pulsar", "--ticks 100") == pulsar);

    let ship = bare_gif("copperhead", "");
    assert!(ship.len() == 10 && ship == bare_gif("copperhead", "--ticks 500"));
    let glider: Vec<usize> = bare_gif("glider", "--ticks 3").iter().map(lit).collect();
    assert_eq!(glider, [glider[0].max(1); 4]);
}

#[test]
fn a_bare_gif_of_what_does_not_repeat_yet_is_the_whole_run() {
    assert_eq!(bare_gif("gosper-gun", "--ticks 12").len(), 13);
    assert_eq!(bare_gif("r-pentomino", "--ticks 5").len(), 6);
}

#[test]
fn a_bare_picture_is_of_the_selection() {
    let mut user = world("fill -5 -5 10 10 100; fill -4 -4 4 2 0; set -4 -4 1");
    draw(user.types("s"), &[(1, 1), (4, 2)]);
    let picture = user.app.picture(true).unwrap();
    assert_eq!(picture.rect().to_array(), [0, 0, 96, 48]);
    let lit = picture.pixels().iter().filter(|&&pixel| pixel << 8 == 0x98E0_2400).count();
    assert_eq!((lit, picture.get(Pos::new(5, 5))), (23 * 23, Color::rgb(0x98E024)));
}

#[test]
fn a_bare_gif_leaves_the_camera_and_the_day_as_they_were() {
    let mut user = world("edges open; cells 0 0 bo$2bo$3o!; tick 2");
    user.types("iii").presses(Key::Left).presses(Key::Left).presses(Key::Left).presses(Key::Left);
    let stage = |user: &mut User| user.looks().pixels()[960 * 40..960 * 400].to_vec();
    let before = stage(&mut user);
    name_gif(&mut user).clicks_on("Bare").types("\n").waits(500);
    user.does(Event::PointerLeft);
    assert_eq!(frames(&user.home.path().join("a.gif")).len(), 4);
    assert!(stage(&mut user) == before && user.json()["days"] == json!(2));
}

#[test]
fn the_census_opens_over_a_paused_world_even_if_it_was_set_running_meanwhile() {
    let mut user = User::opens("life --size 30 --soup 40 --seed 1");
    user.app.services.slice = Duration::ZERO;
    user.types("v ").app.services.slice = Duration::from_secs(600);
    let day = user.waits(50).json()["days"].clone();
    assert_eq!(user.sees("xs4_33").waits(1000).json()["days"], day);
}

#[test]
fn a_step_during_the_wait_for_a_verdict_counts_from_the_day_on_screen() {
    for (key, day) in [(',', 4), ('.', 6)] {
        let mut user = User::opens("life --edges open --size 40 --soup 40 --seed 1 --ticks 5");
        user.app.services.slice = std::time::Duration::ZERO;
        user.types("v").waits(200).sees("Esc gives up").presses(Key::Char(key)).waits(500);
        assert_eq!(user.json()["days"], day);
    }
}

#[test]
fn v_on_a_gun_stops_and_says_how_it_grows() {
    let mut user = User::opens("life");
    user.types("p").types("gosper\n").types("v").waits(100).sees("grown by 5 every 30 days");
    let state = user.json();
    assert_eq!(state["fate"], json!(null));
    assert_eq!(user.types("v").waits(100).json()["days"], state["days"]);
}

#[test]
fn a_bare_gif_of_a_selection_round_a_gun_is_one_seamless_period() {
    let gun = std::fs::read_to_string(in_tests("../assets/patterns/gosper-gun.rle")).unwrap();
    let cells: String = gun.lines().filter(|line| !line.starts_with(['#', 'x'])).collect();
    let film_from = |day: u64| {
        // The lone cell stretches the selection down the stream, and then dies.
        let mut user = world(&format!("edges open; cells 0 0 {cells}; set 36 24 1"));
        user.presses(Key::Ctrl('a')).presses(Key::Ctrl('g')).types(&format!("{day}\n"));
        name_gif(&mut user).clicks_on("Bare").types("\n").waits(500);
        frames(&user.home.path().join("a.gif"))
    };
    let (mut early, late) = (film_from(0), film_from(307));
    assert_eq!(early.len(), 30);
    early.rotate_left(7);
    assert!(early == late);
}
