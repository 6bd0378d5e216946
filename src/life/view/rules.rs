//! The dialog that offers a few rules of each family.

use std::sync::LazyLock;

use crate::Moment;
use crate::life::editor::{Action, RULE};
use crate::life::{Life, Rule};
use crate::ui::{Align, Label, Ui, theme};

/// In the theme's pixels.
const WIDTH: i32 = 440;
const LINE: i32 = 24;

/// Rules that do more than count eight neighbours: a name, a family and a notation.
const OTHER_FAMILIES: [(&str, &str, &str); 5] = [
    ("tlife", "isotropic", "B3/S2-i34q"),
    ("Just Friends", "isotropic", "B2-a/S12"),
    ("Snowflake", "hexagonal", "B1/S0123456H"),
    ("Copier", "von Neumann", "B13/S13V"),
    (
        "Sierpinski",
        "any table",
        "MAPAAD//wAA/////////////wAA//8AAP///////////////////////wAA//8AAP////////////8AAP//AAD//w",
    ),
];

struct Offer {
    name: &'static str,
    family: &'static str,
    rule: Rule,
    notation: String,
}

static OFFERS: LazyLock<Vec<Offer>> = LazyLock::new(|| {
    let counting = Rule::NAMED.iter().map(|named| (named.name, "Life-like", named.rule));
    let others = OTHER_FAMILIES
        .into_iter()
        .filter_map(|(name, family, notation)| Some((name, family, notation.parse().ok()?)));
    let offer = |(name, family, rule): (_, _, Rule)| Offer {
        name,
        family,
        rule,
        notation: rule.to_string(),
    };
    counting.chain(others).map(offer).collect()
});

pub fn name_of(rule: Rule) -> Option<&'static str> {
    OFFERS.iter().find(|offer| offer.rule == rule).map(|offer| offer.name)
}

pub fn draw(ui: &mut Ui<'_, Action>, moment: &Moment<'_, Life>) {
    let rule = moment.model.rule();
    let text = rule.to_string();
    // A rule that is too long for the field is spelled out in two lines beneath it.
    let is_long = ui.width(Label::CAPTION, &text) > ui.px(WIDTH - 5 * theme::PAD);
    let height = 90 + LINE * OFFERS.len() as i32 + if is_long { 36 } else { 0 };
    let mut room = ui.dialog(moment.area, WIDTH, height, "Rules");
    ui.entry(room.cut_top(ui.px(theme::ROW)), RULE, &text, Action::Type(RULE));
    if is_long {
        ui.paragraph(&mut room, Label::CAPTION, &text);
    }
    room.cut_top(ui.px(theme::PAD));
    ui.scrolled(room, OFFERS.len(), ui.px(LINE), |ui, index, rect| {
        let offer = &OFFERS[index];
        ui.list_line(rect, offer.rule == rule, Action::Rule(offer.rule));
        let line = rect.padded(ui.px(theme::PAD), 0);
        ui.label(line.column(0, 3, 0), Label::BODY, offer.name);
        ui.label(line.column(1, 3, 0), Label::CAPTION, offer.family);
        ui.label(line.column(2, 3, 0), Label::CAPTION.aligned(Align::Right), &offer.notation);
    });
}
