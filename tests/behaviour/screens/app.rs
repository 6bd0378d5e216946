//! The launcher, the help and the dialogs that every scene shares.

use pixtank::gfx::Pos;
use pixtank::internal::Event;
use pixtank::{Gesture, Key};

use super::check;
use crate::support::User;

screens! {
    launcher: "lobsters", |user| user.types("\x1b");
    help: "life", |user| user.types("?");
    help_everywhere: "life", |user| user.types("?").clicks_on("All keys");
    launcher_focus: "", |user| user.presses(Key::Tab).presses(Key::Right);
    save_gif: "life", |user| user.presses(Key::CtrlShift('s')).clicks_on(".gif").types("\t\t30");
    save_as: "life", |user| user.presses(Key::CtrlShift('s')).presses(Key::Down).types("\t/no/such/folder\n");
    go_to: "lobsters", |user| user.presses(Key::Ctrl('g')).types("2^10");
    saved_runs: "lobsters", |user| user.types("c").waits(900).types("rc3").waits(4500).types("\n1n").presses(Key::Ctrl('o'));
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
