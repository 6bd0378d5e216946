//! Life's dialogs: the rules, the census and a pattern's comments.

use super::cells;
use crate::Moment;
use crate::gfx::{Rect, Style};
use crate::life::camera::Lens;
use crate::life::editor::{Action, RULE, Survey};
use crate::life::model::Topic;
use crate::life::{Comment, Life, Pattern, Rule, Species};
use crate::ui::{Align, Label, Ui, grouped, theme};

// In the theme's pixels.
const RULES_WIDTH: i32 = 440;
const RULES_LINE: i32 = 24;
const CENSUS_LINE: i32 = 40;
/// Lines of 70 characters, as files have them, then stay whole.
const ABOUT_WIDTH: i32 = 600;

const EXPLANATION: &str = "B3/S23 means that a cell is born if it has 3 live neighbours, and \
    survives if it has 2 or 3. Type a rule, or pick one.";

/// The text of the button that opens the list of rules.
pub fn rule_name(rule: &str) -> &'static str {
    Rule::NAMED
        .iter()
        .find(|[.., notation]| *notation == rule)
        .map_or("Rules…", |[name, ..]| name)
}

/// A field for the rule, and a list of those that have a name.
pub fn draw_rules(ui: &mut Ui<'_, Action>, moment: &Moment<'_, Life>) {
    let current = moment.model.rule().to_string();
    let mut room = ui.dialog(moment.area, RULES_WIDTH, 126 + 12 * RULES_LINE, "Rules");
    ui.entry(room.cut_top(ui.px(theme::ROW)), RULE, &current, Action::Type(RULE));
    // A rule that is too long for the field is spelled out in two lines beneath it.
    let is_long = ui.width(Label::CAPTION, &current) > ui.px(RULES_WIDTH - 5 * theme::PAD);
    ui.paragraph(&mut room, Label::CAPTION, if is_long { &current } else { EXPLANATION });
    room.cut_top(ui.px(theme::PAD));
    ui.scrolled(room, Rule::NAMED.len(), ui.px(RULES_LINE), |ui, index, rect| {
        let [name, family, notation] = Rule::NAMED[index];
        let Ok(rule) = notation.parse() else { return };
        ui.list_line(rect, notation == current, Action::Rule(rule));
        let line = rect.padded(ui.px(theme::PAD), 0);
        ui.label(line.column(0, 3, 0), Label::BODY, name);
        ui.label(line.column(1, 3, 0), Label::CAPTION, family);
        ui.label(line.column(2, 3, 0), Label::CAPTION.aligned(Align::Right), notation);
    });
}

/// What is left once there is a verdict.
pub fn draw_census(ui: &mut Ui<'_, Action>, survey: Option<&Survey>, moment: &Moment<'_, Life>) {
    let outcome = survey.and_then(|survey| survey.census.get());
    let kinds = outcome.and_then(|it| it.as_ref().ok()).map_or(&[][..], |census| &census.kinds);
    let height = 76 + CENSUS_LINE * kinds.len().clamp(1, 9) as i32;
    let mut room = ui.dialog(moment.area, 420, height, "What is left");
    let verdict = moment.model.verdict().map(|verdict| verdict.to_string()).unwrap_or_default();
    ui.label(room.cut_top(ui.px(20)), Label::BODY.colored(theme::WARNING), &verdict);

    let note = match outcome {
        None => "Counting…".to_owned(),
        Some(Err(refusal)) => format!("There is no census: {refusal}"),
        Some(Ok(_)) if kinds.is_empty() => "Nothing is left".to_owned(),
        Some(Ok(_)) => {
            let found = survey.and_then(|survey| survey.row);
            return ui.scrolled(room, kinds.len(), ui.px(CENSUS_LINE), |ui, row, rect| {
                ui.list_line(rect, found == Some(row), Action::Find(row));
                draw_species(ui, rect, &kinds[row]);
            });
        }
    };
    if outcome.is_none() {
        ui.animate();
    }
    room.cut_top(ui.px(theme::GAP));
    ui.paragraph(&mut room, Label::BODY.colored(theme::DIM), &note);
}

fn draw_species(ui: &mut Ui<'_, Action>, rect: Rect, species: &Species) {
    let mut line = rect.inset(ui.px(2));
    draw_picture(ui, line.cut_left(line.height()), &species.picture);
    line = line.padded(ui.px(theme::PAD), 0);
    let (count, label) = (grouped(species.places.len() as u64), Label::TITLE.aligned(Align::Right));
    ui.label(line.cut_right(ui.width(label, &count) + ui.px(theme::PAD)), label, &count);
    ui.label(line.cut_top(ui.px(20)), Label::BODY, &species_name(species));
    ui.label(line, Label::CAPTION, &species.apgcode);
}

fn draw_picture(ui: &mut Ui<'_, Action>, rect: Rect, pattern: &Pattern) {
    ui.list.rounded(rect, ui.px(theme::RADIUS - 2), cells::DEAD);
    if let Some(region) = pattern.bounds() {
        let clip = ui.list.set_clip(rect);
        let lens = Lens::fitting(region, rect, ui.px(3), ui.px(7));
        cells::draw(ui.list, lens, pattern, cells::ALIVE);
        ui.list.set_clip(clip);
    }
}

/// An object's name with a capital, or else what its apgcode says of it.
pub fn species_name(species: &Species) -> String {
    if let Some(name) = species.name {
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        return initial.to_uppercase() + rest;
    }
    let prefix = species.apgcode.split('_').next().unwrap_or_default();
    match prefix.split_at_checked(2) {
        Some(("xs", cells)) => format!("Still life of {cells} cells"),
        Some(("xp", period)) => format!("Oscillator of period {period}"),
        Some(("xq", period)) => format!("Spaceship of period {period}"),
        _ => "Large object".to_owned(),
    }
}

pub fn about_title(life: &Life) -> &str {
    life.name().map_or("Comments", Comment::text)
}

/// The pattern's name, author and remarks.
pub fn draw_about(ui: &mut Ui<'_, Action>, moment: &Moment<'_, Life>) {
    let life = moment.model;
    let width =
        ui.px(ABOUT_WIDTH).min(moment.area.width() - ui.px(2 * theme::GAP)) - ui.px(4 * theme::PAD);
    let (label, style) = match width >= ui.px(ABOUT_WIDTH - 4 * theme::PAD) {
        true => (Label::BODY, Style::Body),
        false => (Label::CAPTION.colored(theme::TEXT), Style::Small),
    };
    // A name that the title cannot hold is given again in full.
    let in_title = life.name().filter(|it| ui.width(Label::TITLE, it.text()) <= width - ui.px(56));
    let mut lines = Vec::new();
    for comment in life.comments().iter().filter(|&comment| Some(comment) != in_title) {
        let label = if comment.topic == Topic::Remark { label } else { label.colored(theme::INFO) };
        let text = if comment.text().is_empty() { " " } else { comment.text() };
        lines.extend(ui.lines(width, label, text).into_iter().map(|line| (label, line)));
    }
    let line_height = ui.font(style).line_height();
    let height = 60 + lines.len().min(22) as i32 * line_height / ui.px(1);
    let room = ui.dialog(moment.area, ABOUT_WIDTH, height, about_title(life));
    ui.scrolled(room, lines.len(), line_height, |ui, index, rect| {
        let (label, text) = lines[index];
        ui.label(rect, label, text);
    });
}
