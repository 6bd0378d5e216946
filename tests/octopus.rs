//! `examples/octopus`, as its user sees it. This is a program of its own, because a sprite once
//! made would show in the other tests' pictures of the X-ray.

#![allow(dead_code, reason = "only some of these two modules is used")]

#[path = "../examples/octopus/main.rs"]
mod octopus;
#[path = "behaviour/support.rs"]
mod support;

use pixtank::Program;
use pixtank::lobsters::LobsterScene;
use support::User;

fn with_octopus(arguments: &[&str]) -> User {
    let program = Program::new("octopus").scene::<LobsterScene<octopus::WithOctopus>>();
    User::at(program.app(arguments).unwrap())
}

#[test]
fn the_octopus_is_met_counted_and_shown_in_its_own_view() {
    let mut user = with_octopus(&["lobsters"]);
    assert!(!user.sees("Met an octopus").screen().contains(": "));
    user.waits(30_000).sees(": 1").types("u").sees("1 Octopus");
    assert!(!user.clicks_on("Meetings").screen().contains("Met an octopus"));
}

#[test]
fn an_own_kind_is_added_by_its_button_and_survives_a_rewind() {
    let mut user = with_octopus(&["lobsters", "--tank", "empty"]);
    user.clicks_on("Octopus").clicks_tank(500, 300).waits(5000).types(" ");
    let before = user.json();
    assert_eq!(before["agents"][0]["sprite"], "octopus");
    assert_eq!(user.presses(pixtank::Key::Home).presses(pixtank::Key::End).json(), before);
}
