//! Life's screens.

use pixtank::{Key, MouseButton};

use crate::life_editor::draw;

const RUN: Key = Key::Char('e');
const PATTERNS: Key = Key::Char('p');
const SELECT: Key = Key::Char('s');
const WHAT_IS_THIS: Key = Key::Char('v');
const FIT: Key = Key::Char('f');
const COMMENTS: Key = Key::Char('c');
const TYPE_RULE: Key = Key::Char('b');
const PASTE_IN: Key = Key::Ctrl('p');

screens! {
    life_editing: "life", |user| user.drags(MouseButton::Left, &[user.cell(2, 2), user.cell(7, 4), user.cell(3, 8)]);
    life_running: "life --size 300x170 --edges wrap --soup 35 --ticks 60", |user| user.presses(RUN).waits(1000);
    life_picker: "life", |user| user.presses(PATTERNS);
    life_rules: "life", |user| user.clicks_on("More controls").clicks_on("Life");
    life_paste: "life --size 40 --soup 20", |user| user.presses(PATTERNS).presses(PASTE_IN).presses(Key::Down).presses(Key::Enter);
    life_selection: "life --size 40x24 --soup 20", |user| { draw(user.presses(SELECT), &[(5, 4), (14, 11)]); user.presses(Key::Right).presses(Key::Right) };
    life_census: "life", |user| user.presses(PATTERNS).types("R-pent").presses(Key::Enter).presses(WHAT_IS_THIS);
    life_far: "life", |user| user.presses(PATTERNS).types("acorn").presses(Key::Enter).presses(WHAT_IS_THIS).presses(Key::Escape).presses(FIT);
    life_long_rule: "life --rule MAPAAD//wAA/////////////wAA//8AAP///////////////////////wAA//8AAP////////////8AAP//AAD//w", |user| user.clicks_on("More controls").clicks_on("Sierpinski");
    life_about: "life", |user| user.presses(PATTERNS).types("gosper").presses(Key::Enter).presses(COMMENTS);
    life_bad_rule: "life", |user| user.presses(TYPE_RULE).types("B2/S34/5").presses(Key::Enter);
}
