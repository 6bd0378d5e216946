//! The dialog that offers the rules that have a name.

use crate::Moment;
use crate::life::editor::{Action, RULE};
use crate::life::{Life, Rule};
use crate::ui::{Align, Label, Ui, theme};

/// In the theme's pixels.
const WIDTH: i32 = 440;
const LINE: i32 = 24;

const EXPLANATION: &str = "B3/S23 means that a cell is born if it has 3 live neighbours, and \
    survives if it has 2 or 3. Type a rule, or pick one.";

/// The text of the button that opens the dialog.
pub fn name_of(rule: &str) -> &'static str {
    Rule::NAMED
        .iter()
        .find(|[.., notation]| *notation == rule)
        .map_or("Rules…", |[name, ..]| name)
}

pub fn draw(ui: &mut Ui<'_, Action>, moment: &Moment<'_, Life>) {
    let current = moment.model.rule().to_string();
    let mut room = ui.dialog(moment.area, WIDTH, 126 + 12 * LINE, "Rules");
    ui.entry(room.cut_top(ui.px(theme::ROW)), RULE, &current, Action::Type(RULE));
    // A rule that is too long for the field is spelled out in two lines beneath it.
    let is_long = ui.width(Label::CAPTION, &current) > ui.px(WIDTH - 5 * theme::PAD);
    ui.paragraph(&mut room, Label::CAPTION, if is_long { &current } else { EXPLANATION });
    room.cut_top(ui.px(theme::PAD));
    ui.scrolled(room, Rule::NAMED.len(), ui.px(LINE), |ui, index, rect| {
        let [name, family, notation] = Rule::NAMED[index];
        let Ok(rule) = notation.parse() else { return };
        ui.list_line(rect, notation == current, Action::Rule(rule));
        let line = rect.padded(ui.px(theme::PAD), 0);
        ui.label(line.column(0, 3, 0), Label::BODY, name);
        ui.label(line.column(1, 3, 0), Label::CAPTION, family);
        ui.label(line.column(2, 3, 0), Label::CAPTION.aligned(Align::Right), notation);
    });
}
