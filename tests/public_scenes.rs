//! The three scenes have no privileges. Here their sources are compiled again as another crate's,
//! where `crate::` leads only to the library's public interface, and are then run.
//!
//! It has no harness, so that the scenes' own unit tests are not run a second time.

#![allow(dead_code, unused_imports, reason = "much is there only for the library's other users")]

#[path = "../src/clear_cell/mod.rs"]
mod clear_cell;
#[path = "../src/life/mod.rs"]
mod life;
#[path = "../src/lobsters/mod.rs"]
mod lobsters;

use pixtank::*;

/// The state after some ticks, as JSON.
fn report(program: &Program, scene: &str) -> Vec<u8> {
    let arguments = format!("{scene} --headless --seed 1 --ticks 9");
    let app = program.app(&arguments.split(' ').collect::<Vec<&str>>()).unwrap();
    let mut json = Vec::new();
    app.latest().unwrap().write_json(&app.screen(), &mut json).unwrap();
    json
}

fn main() {
    let copies = Program::new("copies")
        .scene::<life::LifeScene>()
        .scene::<lobsters::LobsterScene>()
        .scene::<clear_cell::ClearCellScene>();
    let originals = Program::new("originals").built_in_scenes();
    for scene in ["life --soup 40", "lobsters --tank reef", "clear-cell --mode rising"] {
        assert_eq!(report(&copies, scene), report(&originals, scene), "{scene}");
    }
}
