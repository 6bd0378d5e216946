//! The line beneath the cells: the verdict or what to do next, and a few facts.

use super::census;
use crate::Moment;
use crate::life::Life;
use crate::life::editor::{Action, Editor, Tool};
use crate::ui::{Label, Ui, grouped, theme};

pub fn draw(ui: &mut Ui<'_, Action>, editor: &Editor, moment: &Moment<'_, Life>) {
    let (lens, aim) = (editor.lens(moment), editor.aim(moment));
    let size = editor.selected().map(|it| format!("{}x{} selected", it.width(), it.height()));
    let is_aimed =
        editor.cursor.is_some() || moment.pointer.is_some_and(|it| lens.rect.contains(it));
    let place = match lens.zoom.shift {
        _ if is_aimed => Some(format!("x {}  y {}", aim.x, aim.y)),
        0 => None,
        shift => Some(format!("{} cells a pixel", grouped(1 << shift))),
    };
    let shows_seed = moment.model.is_random() && editor.settings.shows_more;
    let seed = shows_seed.then(|| format!("seed {}", moment.seed));
    let facts = [&size, &place, &seed].map(|fact| fact.as_deref().unwrap_or_default());
    let (color, text) = match news(editor, moment.model) {
        Some(news) => (theme::WARNING, news),
        None => (theme::DIM, advice(editor, moment).to_owned()),
    };
    ui.notes(moment.layout().notes, Label::CAPTION.colored(color), &text, &facts);
}

fn news(editor: &Editor, life: &Life) -> Option<String> {
    if editor.floating.is_some() {
        Some("Click or Enter places it. Arrows nudge it".to_owned())
    } else if editor.awaits_verdict {
        Some("Running until its fate is known. Esc gives up".to_owned())
    } else if let Some((species, index)) = editor.found() {
        let [number, count] = [index + 1, species.places.len()].map(|it| grouped(it as u64));
        Some(format!("{}: {number} of {count}", census::name_of(species)))
    } else {
        life.verdict().map(|it| it.to_string())
    }
}

fn advice(editor: &Editor, moment: &Moment<'_, Life>) -> &'static str {
    let is_out_of_view = moment.model.bounds().is_some_and(|it| !editor.lens(moment).shows(it));
    match (editor.tool, editor.cursor) {
        (_, Some(_)) if editor.selection.is_some() => "Use the arrows, then Enter",
        _ if editor.selection.is_some() => "Drag it, or use the arrows",
        _ if moment.is_running => "Pause to edit",
        _ if is_out_of_view => "The cells are out of view. F finds them",
        (Tool::Draw, Some(_)) => "Enter draws or erases. Space runs",
        (Tool::Select, Some(_)) => "Enter starts a selection",
        (Tool::Select, None) => "Drag to select",
        _ if moment.model.population() > 0 => "Press Space to run",
        _ => "Draw cells, then press Space to run",
    }
}
