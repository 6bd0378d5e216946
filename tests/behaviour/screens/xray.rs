//! The X-ray's screens.

use pixtank::gfx::Pos;
use pixtank::{Gesture, Key};

use super::check;
use crate::support::User;

screens! {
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
        let output =
            alone.arg("screens::xray::xray_assets").env("PIXTANK_TEST_ALONE", "1").unwrap();
        return assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"));
    }
    for (name, size) in [("xray_assets", "960x540"), ("xray_assets-small", "480x320")] {
        let mut user = User::opens(&format!("life --seed 1 --window {size}"));
        check(name, user.presses(Key::F(2)).types("\t\t\t"));
    }
}
