//! Every screen against its reference image in `tests/screens`.
//!
//! After a change that is meant, run `UPDATE_SCREENS=1 cargo test screens`, and look at each image
//! that git says has changed. On a failure, the differing pixels are marked in `target/tmp`.

use std::fs::File;
use std::path::Path;

use image::{Rgb, RgbImage};
use pixtank::gfx::Pos;
use pixtank::internal::Event;
use pixtank::{Gesture, Key, MouseButton};

use crate::life_editor::draw;
use crate::support::{User, in_tests};

fn check(name: &str, user: &mut User) {
    let (path, frame) = (in_tests(&format!("screens/{name}.png")), user.looks());
    let actual =
        RgbImage::from_fn(frame.rect().width() as u32, frame.rect().height() as u32, |x, y| {
            let [_, red, green, blue] =
                frame.pixels()[(y * frame.rect().width() as u32 + x) as usize].to_be_bytes();
            Rgb([red, green, blue])
        });
    let expected = image::open(&path).map(|image| image.to_rgb8()).unwrap_or_default();
    if actual == expected {
        return;
    }
    if std::env::var_os("UPDATE_SCREENS").is_some() {
        return frame.write_png(&mut File::create(path).unwrap()).unwrap();
    }
    let marked =
        RgbImage::from_fn(actual.width(), actual.height(), |x, y| match actual.get_pixel(x, y) {
            same if expected.get_pixel_checked(x, y) == Some(same) => {
                Rgb(same.0.map(|channel| channel / 3))
            }
            _ => Rgb([255, 0, 255]),
        });
    let marked_path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.diff.png"));
    marked.save(&marked_path).unwrap();
    panic!("{name} differs from its reference: see {}", marked_path.display());
}

/// Each line is a test: its name, the command line, and what the user then does. All are checked
/// at the default size and at the smallest that is promised.
macro_rules! screens {
    ($($name:ident: $arguments:literal, |$user:ident| $steps:expr;)*) => {$(
        #[test]
        fn $name() {
            for (suffix, size) in [("", "960x540"), ("-small", "480x320")] {
                let $user = &mut User::opens(&format!("{} --seed 1 --window {size}", $arguments));
                check(&format!("{}{suffix}", stringify!($name)), $steps);
            }
        }
    )*};
}

screens! {
    launcher: "lobsters", |user| user.types("\x1b");
    help: "life", |user| user.types("?");
    help_everywhere: "", |user| user.types("?").clicks_on("Everywhere");
    life_editing: "life", |user| user.drags(MouseButton::Left, &[user.cell(2, 2), user.cell(7, 4), user.cell(3, 8)]);
    life_running: "life --size 300x170 --edges wrap --soup 35 --ticks 60", |user| user.types("e").waits(1000);
    life_picker: "life", |user| user.types("p");
    save_as: "life", |user| user.presses(Key::CtrlShift('s')).presses(Key::Down).types("\t/no/such/folder\n");
    go_to: "lobsters", |user| user.presses(Key::Ctrl('g')).types("2^10");
    saved_runs: "lobsters", |user| user.types("c").waits(900).types("rc3").waits(4500).types("\n1n").presses(Key::Ctrl('o'));
    life_rules: "life", |user| user.clicks_on("Life");
    life_paste: "life --size 40 --soup 20", |user| user.types("p").presses(Key::Ctrl('p')).presses(Key::Down).types("\n");
    life_selection: "life --size 40x24 --soup 20", |user| { draw(user.types("s"), &[(5, 4), (14, 11)]); user.presses(Key::Right).presses(Key::Right) };
    life_census: "life", |user| user.types("pR-pent\nv");
    life_far: "life", |user| user.types("pacorn\nv\x1bf");
    life_long_rule: "life --rule MAPAAD//wAA/////////////wAA//8AAP///////////////////////wAA//8AAP////////////8AAP//AAD//w", |user| user.clicks_on("Sierpinski");
    life_about: "life", |user| user.types("pgosper\nc");
    life_bad_rule: "life", |user| user.types("bB2/S34/5\n");
    tank_classic: "lobsters --ticks 50", |user| user.types("\t");
    tank_views: "lobsters --tank reef --ticks 420", |user| user.types("\tsu");
    tank_bad_order: "lobsters --ticks 60", |user| user.types("\t\t\nfar\n");
    tank_stopped: "lobsters --ticks 60", |user| user;
    tank_building: "lobsters --tank empty", |user| user.clicks_on("House").clicks_tank(250, 250).clicks_on("Kelp").mouse(Gesture::Move, Pos::new(220, 150));
    tank_add_crowd: "lobsters --tank empty", |user| user.types("w");
    tank_crowd: "lobsters --crowd 300 --ticks 30", |user| user;
    game_aiming: "clear-cell", |user| user.waits(6400).types("\n").waits(500).points_at(4, 3);
    game_last_chance: "clear-cell", |user| user.waits(12500).types("h").presses(Key::Down);
    game_over: "clear-cell", |user| user.waits(1500).types("\n").waits(13000);
    game_scores: "clear-cell", |user| user.waits(1500).types("\n").waits(13000).types("s");
    game_waiting: "clear-cell --mode rising", |user| user.types("r");
    game_paused: "clear-cell --mode rising", |user| user.waits(4500).types("\n ");
    game_puzzle_rule: "clear-cell --mode puzzle", |user| user;
    game_puzzle: "clear-cell --mode puzzle", |user| (0..9).fold(user, |user, at| user.clicks(user.cell(at, at % 3)).waits(400));
    game_choice: "clear-cell --mode puzzle", |user| user.types("g");
    game_board: "clear-cell --mode puzzle", |user| user.types("b1x1\n");
    xray_commands: "lobsters --ticks 20", |user| user.presses(Key::F(2)).presses(Key::Home).types("s..");
    xray_row: "lobsters --ticks 20", |user| user.presses(Key::F(2)).presses(Key::Home).types("..i ").waits(5000).types(" ");
    xray_sprite: "lobsters --ticks 20", |user| user.presses(Key::F(2)).presses(Key::Home).types("s.i ").waits(11000).types(" ");
    xray_glyph: "lobsters", |user| user.presses(Key::F(2)).presses(Key::Home).types("ss......i...");
    xray_pixel: "lobsters", |user| user.presses(Key::F(2)).mouse(Gesture::Wheel(6), Pos::new(44, 150)).clicks(Pos::new(44, 150));
    xray_overdraw: "lobsters --tank reef", |user| user.presses(Key::F(2)).types("\t");
    xray_damage: "lobsters --ticks 10", |user| user.presses(Key::F(2)).types("\t\t>>");
    xray_keys: "life", |user| user.presses(Key::F(2)).types("?");
}

/// The page lists the sprites that other tests have made, so this needs a process of its own.
#[test]
fn xray_assets() {
    if std::env::var_os("PIXTANK_TEST_ALONE").is_none() {
        let mut alone = assert_cmd::Command::new(std::env::current_exe().unwrap());
        let output = alone.arg("screens::xray_assets").env("PIXTANK_TEST_ALONE", "1").unwrap();
        return assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"));
    }
    for (name, size) in [("xray_assets", "960x540"), ("xray_assets-small", "480x320")] {
        let mut user = User::opens(&format!("life --seed 1 --window {size}"));
        check(name, user.presses(Key::F(2)).types("\t\t\t"));
    }
}

#[test]
fn scaled_up() {
    let mut user = User::opens("lobsters --tank reef --ticks 100");
    check(
        "scaled_up",
        user.does(Event::Resize { width: 1920, height: 1080 })
            .mouse(Gesture::Move, Pos::new(1700, 1040)),
    );
}
