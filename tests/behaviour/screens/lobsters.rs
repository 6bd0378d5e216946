//! The lobster tank's screens.

use pixtank::gfx::Pos;
use pixtank::{Gesture, Key};

const BUILD: Key = Key::Char('b');
const ADD_CROWD: Key = Key::Char('w');

screens! {
    tank_classic: "lobsters --ticks 50", |user| user.presses(Key::Tab);
    tank_views: "lobsters --tank reef --ticks 420", |user| user.clicks_on("List").clicks_on("nibbles").clicks_on("Spotlight").clicks_on("Summary");
    tank_bad_order: "lobsters --ticks 60", |user| user.presses(BUILD).presses(Key::Tab).presses(Key::Tab).presses(Key::Enter).types("far").presses(Key::Enter);
    tank_stopped: "lobsters --ticks 60", |user| user;
    tank_building: "lobsters --tank empty", |user| user.clicks_on("House").clicks_tank(250, 250).clicks_on("Kelp").mouse(Gesture::Move, Pos::new(220, 150));
    tank_add_crowd: "lobsters --tank empty", |user| user.presses(ADD_CROWD);
    tank_lagoon: "lobsters --tank lagoon --ticks 1500", |user| user.clicks_tank(400, 350).waits(2000);
    tank_lagoon_history: "lobsters --tank lagoon --ticks 36000", |user| user.clicks_on("Spotlight").clicks_on("Summary");
    tank_crowd: "lobsters --crowd 300 --ticks 30", |user| user;
}
