//! Life's screens.

use pixtank::{Key, MouseButton};

use crate::life_editor::draw;

screens! {
    life_editing: "life", |user| user.drags(MouseButton::Left, &[user.cell(2, 2), user.cell(7, 4), user.cell(3, 8)]);
    life_running: "life --size 300x170 --edges wrap --soup 35 --ticks 60", |user| user.types("e").waits(1000);
    life_picker: "life", |user| user.types("p");
    life_rules: "life", |user| user.clicks_on("More controls").clicks_on("Life");
    life_paste: "life --size 40 --soup 20", |user| user.types("p").presses(Key::Ctrl('p')).presses(Key::Down).types("\n");
    life_selection: "life --size 40x24 --soup 20", |user| { draw(user.types("s"), &[(5, 4), (14, 11)]); user.presses(Key::Right).presses(Key::Right) };
    life_census: "life", |user| user.types("p").types("R-pent\n").types("v");
    life_far: "life", |user| user.types("p").types("acorn\n").types("v").presses(Key::Escape).types("f");
    life_long_rule: "life --rule MAPAAD//wAA/////////////wAA//8AAP///////////////////////wAA//8AAP////////////8AAP//AAD//w", |user| user.clicks_on("More controls").clicks_on("Sierpinski");
    life_about: "life", |user| user.types("p").types("gosper\n").types("c");
    life_bad_rule: "life", |user| user.types("b").types("B2/S34/5\n");
}
