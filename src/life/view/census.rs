//! The dialog that lists what is left once there is a verdict.

use super::cells;
use crate::Moment;
use crate::gfx::Rect;
use crate::life::camera::Lens;
use crate::life::editor::{Action, Survey};
use crate::life::{Life, Pattern, Species};
use crate::ui::{Align, Label, Ui, grouped, theme};

/// In the theme's pixels.
const LINE: i32 = 40;
const MOST_LINES: usize = 9;

pub fn draw(ui: &mut Ui<'_, Action>, survey: Option<&Survey>, moment: &Moment<'_, Life>) {
    let outcome = survey.and_then(Survey::census);
    let kinds = outcome.and_then(|it| it.as_ref().ok()).map_or(&[][..], |census| &census.kinds);
    let height = 76 + LINE * kinds.len().clamp(1, MOST_LINES) as i32;
    let mut room = ui.dialog(moment.area, 420, height, "Census");
    let verdict = moment.model.verdict().map(|verdict| verdict.to_string()).unwrap_or_default();
    ui.label(room.cut_top(ui.px(20)), Label::BODY.colored(theme::WARNING), &verdict);

    let note = match outcome {
        None => "Counting…".to_owned(),
        Some(Err(refusal)) => format!("There is no census: {refusal}"),
        Some(Ok(_)) if kinds.is_empty() => "Nothing is left".to_owned(),
        Some(Ok(_)) => {
            let found = survey.and_then(|survey| survey.row);
            return ui.scrolled(room, kinds.len(), ui.px(LINE), |ui, row, rect| {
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
    ui.label(line.cut_top(ui.px(20)), Label::BODY, &name_of(species));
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
pub fn name_of(species: &Species) -> String {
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
