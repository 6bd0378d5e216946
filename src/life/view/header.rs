//! Above the cells: the counters, the mode, and the population over the whole run.

use crate::Moment;
use crate::gfx::{FinePos, Rect};
use crate::life::editor::{Action, Editor};
use crate::life::{Life, Sample};
use crate::ui::{Align, Label, Ui, grouped, theme};

pub fn draw(ui: &mut Ui<'_, Action>, mut line: Rect, editor: &Editor, moment: &Moment<'_, Life>) {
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
