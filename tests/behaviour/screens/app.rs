//! The launcher, the help and the dialogs that every scene shares.

use pixtank::gfx::Pos;
use pixtank::internal::Event;
use pixtank::{Gesture, Key};

use super::check;
use crate::support::User;

const HELP: Key = Key::Char('?');
const OPEN: Key = Key::Ctrl('o');
const SAVE_AS: Key = Key::CtrlShift('s');
const GO_TO: Key = Key::Ctrl('g');
const HIDE_BARS: Key = Key::F(9);

fn saves_a_run_in_each_scene(user: &mut User) -> &mut User {
    let [collisions, reef, clear_cell, life, random_cells] =
        ['c', 'r', '3', '1', 'n'].map(Key::Char);
    user.presses(collisions).waits(900).presses(reef).presses(collisions);
    user.presses(clear_cell).waits(4500).presses(Key::Enter);
    user.presses(life).presses(random_cells)
}

screens! {
    launcher: "lobsters", |user| user.presses(Key::Escape);
    help: "life", |user| user.presses(HELP);
    help_everywhere: "life", |user| user.presses(HELP).clicks_on("All keys");
    launcher_focus: "", |user| user.presses(Key::Tab).presses(Key::Right);
    save_gif: "life", |user| user.presses(SAVE_AS).clicks_on(".gif").presses(Key::Tab).types("/gifs").presses(Key::Tab).types("30");
    save_as: "life", |user| user.presses(SAVE_AS).presses(Key::Down).presses(Key::Tab).types("/no/such/folder").presses(Key::Enter);
    go_to: "lobsters", |user| user.presses(GO_TO).types("2^10");
    saved_runs: "lobsters", |user| saves_a_run_in_each_scene(user).presses(OPEN);
    no_bars: "life --size 120x68 --soup 35 --ticks 100", |user| user.presses(HIDE_BARS);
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
