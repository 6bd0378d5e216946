//! The list of named rules.

use crate::Moment;
use crate::life::editor::Action;
use crate::life::{Life, Rule};
use crate::ui::{Align, Label, Ui, theme};

pub fn rules(moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    let height = 56 + theme::ROW * Rule::NAMED.len() as i32;
    let mut room = ui.dialog(moment.area, 300, height, "Rules");
    let line_height = room.height() / Rule::NAMED.len() as i32;
    for named in Rule::NAMED {
        let line = room.cut_top(line_height);
        ui.list_line(line, named.rule == moment.model.rule(), Action::Rule(named.rule));
        let line = line.padded(ui.px(theme::PAD), 0);
        ui.label(line, Label::BODY, named.name);
        ui.label(line, Label::CAPTION.aligned(Align::Right), &named.rule.to_string());
    }
}
