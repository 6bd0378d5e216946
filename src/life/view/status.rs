//! The counters and the plot above the cells, and the line of advice beneath them.

use super::dialogs::species_name;
use crate::Moment;
use crate::gfx::{FinePos, Rect};
use crate::life::editor::{Action, Editor, Tool};
use crate::life::{Life, Sample};
use crate::ui::{Align, Label, Ui, grouped, theme};

pub fn draw_header(
    ui: &mut Ui<'_, Action>,
    mut line: Rect,
    editor: &Editor,
    moment: &Moment<'_, Life>,
) {
    let life = moment.model;
    ui.figure(&mut line, "Day", &grouped(life.days()));
    ui.figure(&mut line, "Alive", &grouped(life.population()));
    // The plot keeps its place when the badge changes.
    let mut badge = line.cut_right(ui.px(76));
    match moment.is_running {
        _ if editor.busy_since.is_some() => {
            ui.badge(&mut badge, theme::WARNING, "Working…");
            ui.animate();
        }
        true => ui.badge(&mut badge, theme::ACCENT, "Running"),
        false => ui.badge(&mut badge, theme::INFO, "Editing"),
    }
    let plot = line.cut_right(ui.px(300).min(moment.area.width() * 3 / 10));
    if plot.width() >= ui.px(80) {
        draw_plot(ui, plot.padded(0, ui.px(3)), &life.samples().collect::<Vec<Sample>>());
    }
}

/// The plot's top and bottom are the largest and smallest population, which are written beside it.
fn draw_plot(ui: &mut Ui<'_, Action>, rect: Rect, samples: &[Sample]) {
    let [first, .., last] = samples else { return };
    let least = samples.iter().fold(u64::MAX, |least, sample| least.min(sample.least));
    let most = samples.iter().fold(0, |most, sample| most.max(sample.most));
    ui.list.rounded(rect, ui.px(theme::RADIUS), theme::WELL);

    let mut room = rect.padded(ui.px(theme::GAP), ui.px(1));
    let label = Label::CAPTION.aligned(Align::Right);
    let (top, bottom) = (abridged(most), abridged(least));
    let mut scale = room.cut_left(ui.width(label, &top).max(ui.width(label, &bottom)));
    if least < most {
        ui.label(scale.cut_bottom(scale.height() / 2), label, &bottom);
    }
    ui.label(scale, label, &top);

    let [left, upper, width, height] = room.inset(ui.px(3)).to_array().map(|length| length as f32);
    let point = |day: u64, population: u64| {
        let across =
            day.saturating_sub(first.day) as f32 / last.day.saturating_sub(first.day).max(1) as f32;
        let down =
            if least < most { (most - population) as f32 / (most - least) as f32 } else { 0.5 };
        FinePos::new(left + across * width, upper + down * height)
    };
    // Where a sample stands for many days, the line covers all that was seen in them.
    let points = samples.iter().flat_map(|it| [point(it.day, it.most), point(it.day, it.least)]);
    ui.list.line(points, ui.px(5) as f32 / 4.0, theme::ACCENT);
}

/// A count in at most seven characters.
fn abridged(count: u64) -> String {
    match count {
        ..1_000_000 => grouped(count),
        1_000_000..1_000_000_000 => format!("{:.1}M", count as f64 / 1e6),
        _ => format!("{:.1e}", count as f64),
    }
}

pub fn draw_notes(ui: &mut Ui<'_, Action>, editor: &Editor, moment: &Moment<'_, Life>) {
    let (lens, aim) = (editor.lens(moment), editor.aim(moment));
    let size = editor.selected().map(|it| format!("{}x{} selected", it.width(), it.height()));
    let is_aimed =
        editor.cursor.is_some() || moment.pointer.is_some_and(|it| lens.rect.contains(it));
    let place = match lens.zoom.shift {
        _ if is_aimed => Some(format!("x {}  y {}", aim.x, aim.y)),
        0 => None,
        shift => Some(format!("{} cells a pixel", grouped(1 << shift))),
    };
    let shows_seed = moment.model.is_random && editor.settings.shows_more;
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
        Some(format!("{}: {number} of {count}", species_name(species)))
    } else {
        life.verdict().map(|it| it.to_string()).or_else(|| Some(life.steady_growth()?.to_string()))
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
