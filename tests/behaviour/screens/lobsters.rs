//! The lobster tank's screens.

use pixtank::gfx::Pos;
use pixtank::{Gesture, Key};

screens! {
    tank_classic: "lobsters --ticks 50", |user| user.types("\t");
    tank_views: "lobsters --tank reef --ticks 420", |user| user.clicks_on("List").clicks_on("nibbles").clicks_on("Spotlight").clicks_on("Summary");
    tank_bad_order: "lobsters --ticks 60", |user| user.types("b").presses(Key::Tab).presses(Key::Tab).presses(Key::Enter).types("far\n");
    tank_stopped: "lobsters --ticks 60", |user| user;
    tank_building: "lobsters --tank empty", |user| user.clicks_on("House").clicks_tank(250, 250).clicks_on("Kelp").mouse(Gesture::Move, Pos::new(220, 150));
    tank_add_crowd: "lobsters --tank empty", |user| user.types("w");
    tank_lagoon: "lobsters --tank lagoon --ticks 1500", |user| user.clicks_tank(400, 350).waits(2000);
    tank_lagoon_history: "lobsters --tank lagoon --ticks 36000", |user| user.clicks_on("Spotlight").clicks_on("Summary");
    tank_crowd: "lobsters --crowd 300 --ticks 30", |user| user;
}
