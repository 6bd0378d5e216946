//! The dialog that offers a few rules of each family.

use crate::Moment;
use crate::life::Life;
use crate::life::editor::{Action, RULE};
use crate::ui::{Align, Label, Ui, theme};

/// In the theme's pixels.
const WIDTH: i32 = 440;
const LINE: i32 = 24;

const EXPLANATION: &str = "B3/S23 means that a cell is born if it has 3 live neighbours, and \
    survives if it has 2 or 3. Type a rule, or pick one.";

/// Each has a name, a family, and the notation in which a rule displays.
const OFFERS: [[&str; 3]; 11] = [
    ["Life", "Life-like", "B3/S23"],
    ["HighLife", "Life-like", "B36/S23"],
    ["Day & Night", "Life-like", "B3678/S34678"],
    ["Seeds", "Life-like", "B2/S"],
    ["Maze", "Life-like", "B3/S12345"],
    ["Replicator", "Life-like", "B1357/S1357"],
    ["tlife", "isotropic", "B3/S2-i34q"],
    ["Just Friends", "isotropic", "B2-a/S12"],
    ["Snowflake", "hexagonal", "B1/S0123456H"],
    ["Copier", "von Neumann", "B13/S13V"],
    ["Sierpinski", "any table", SIERPINSKI],
];
const SIERPINSKI: &str =
    "MAPAAD//wAA/////////////wAA//8AAP///////////////////////wAA//8AAP////////////8AAP//AAD//w";

/// The text of the button that opens the dialog.
pub fn name_of(rule: &str) -> &'static str {
    OFFERS.iter().find(|[.., notation]| *notation == rule).map_or("Rules…", |[name, ..]| name)
}

pub fn draw(ui: &mut Ui<'_, Action>, moment: &Moment<'_, Life>) {
    let current = moment.model.rule().to_string();
    let mut room = ui.dialog(moment.area, WIDTH, 126 + LINE * OFFERS.len() as i32, "Rules");
    ui.entry(room.cut_top(ui.px(theme::ROW)), RULE, &current, Action::Type(RULE));
    // A rule that is too long for the field is spelled out in two lines beneath it.
    let is_long = ui.width(Label::CAPTION, &current) > ui.px(WIDTH - 5 * theme::PAD);
    ui.paragraph(&mut room, Label::CAPTION, if is_long { &current } else { EXPLANATION });
    room.cut_top(ui.px(theme::PAD));
    ui.scrolled(room, OFFERS.len(), ui.px(LINE), |ui, index, rect| {
        let [name, family, notation] = OFFERS[index];
        let Ok(rule) = notation.parse() else { return };
        ui.list_line(rect, notation == current, Action::Rule(rule));
        let line = rect.padded(ui.px(theme::PAD), 0);
        ui.label(line.column(0, 3, 0), Label::BODY, name);
        ui.label(line.column(1, 3, 0), Label::CAPTION, family);
        ui.label(line.column(2, 3, 0), Label::CAPTION.aligned(Align::Right), notation);
    });
}
