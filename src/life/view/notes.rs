//! The line beneath the cells: the verdict or what to do next, and a few facts.

use super::census;
use crate::Moment;
use crate::gfx::Color;
use crate::life::Life;
use crate::life::camera::Lens;
use crate::life::editor::{Action, Editor, Tool};
use crate::ui::{Label, Ui, grouped, theme};

pub fn draw(ui: &mut Ui<'_, Action>, editor: &Editor, moment: &Moment<'_, Life>) {
    let lens = editor.lens(moment);
    let size = editor.selected().map(|it| format!("{}x{} selected", it.width(), it.height()));
    let place = match moment.pointer.filter(|&pos| lens.rect.contains(pos)) {
        Some(pos) => Some(format!("x {}  y {}", lens.cell_at(pos).x, lens.cell_at(pos).y)),
        None if lens.zoom.shift == 0 => None,
        None => Some(format!("{} cells a pixel", grouped(1 << lens.zoom.shift))),
    };
    let seed = moment.model.is_random().then(|| format!("seed {}", moment.seed));
    let facts = [&size, &place, &seed].map(|fact| fact.as_deref().unwrap_or_default());
    let (color, text) =
        news(editor, moment).unwrap_or_else(|| (theme::DIM, advice(editor, moment, lens).into()));
    ui.notes(moment.layout().notes, Label::CAPTION.colored(color), &text, &facts);
}

fn news(editor: &Editor, moment: &Moment<'_, Life>) -> Option<(Color, String)> {
    if editor.floating.is_some() {
        return Some((theme::WARNING, "Click or Enter places it. Arrows nudge it".into()));
    }
    if editor.awaits_verdict {
        return Some((theme::INFO, "Running until there is a verdict. Esc gives up".into()));
    }
    if let Some(survey) = &editor.survey
        && let Some(found) = survey.found
        && let Some(species) = survey.species(found.row)
    {
        let [number, count] = [found.index + 1, species.places.len()].map(|n| grouped(n as u64));
        return Some((
            theme::WARNING,
            format!("{}: {number} of {count}", census::name_of(species)),
        ));
    }
    moment.model.verdict().map(|verdict| (theme::WARNING, verdict.to_string()))
}

fn advice(editor: &Editor, moment: &Moment<'_, Life>, lens: Lens) -> &'static str {
    if editor.selection.is_some() {
        "Drag it, or use the arrows"
    } else if moment.is_running {
        "Pause to edit"
    } else if moment.model.bounds().is_some_and(|cells| !lens.shows(cells)) {
        "The cells are out of view. F finds them"
    } else if editor.tool == Tool::Select {
        "Drag to select"
    } else if moment.model.population() > 0 {
        "Press Space to run"
    } else {
        "Draw cells, then press Space to run"
    }
}
