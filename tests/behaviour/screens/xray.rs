//! The X-ray's screens.

use pixtank::gfx::Pos;
use pixtank::{Gesture, Key};

use super::check;
use crate::support::User;
use crate::xray::{NEXT_FRAME, STEP};

fn zooms_in_and_clicks_the_house(user: &mut User) -> &mut User {
    let window = user.frame().rect();
    let house = Pos::new(window.width() * 14 / 100, window.height() * 24 / 100);
    user.mouse(Gesture::Wheel(4), house).clicks(house)
}

screens! {
    xray_commands: "lobsters --ticks 20", |user| user.opens_xray();
    xray_row: "lobsters --ticks 20", |user| user.opens_xray().steps_to("gradient").steps_in().runs_for(5000);
    xray_sprite: "lobsters --ticks 20", |user| user.opens_xray().steps_to("sprite lobster").steps_in().runs_for(11000);
    xray_glyph: "lobsters", |user| user.opens_xray().steps_to("text \"Lobsters").steps_in().presses(STEP).presses(STEP).presses(STEP);
    xray_pixel: "lobsters", |user| zooms_in_and_clicks_the_house(user.opens_xray());
    xray_overdraw: "lobsters --tank reef", |user| user.opens_xray().clicks_on("Overdraw");
    xray_damage: "lobsters --ticks 10", |user| user.opens_xray().clicks_on("Damage").presses(NEXT_FRAME).presses(NEXT_FRAME);
    xray_keys: "life", |user| user.opens_xray().presses(Key::F(1));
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
        check(name, user.opens_xray().clicks_on("Assets"));
    }
}
