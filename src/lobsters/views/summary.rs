//! Counts the objects by state and by kind, and plots the agents' states over time. In a lagoon
//! it plots their colours and speed instead.

use std::collections::BTreeMap;

use super::attached::{AnyView, ViewKind, ViewMoment};
use super::markers::duration;
use crate::gfx::{Color, Rect};
use crate::lobsters::action::Action;
use crate::lobsters::model::{
    Announcement, Census, History, Key, Observer, Point, Population, State, Tank,
};
use crate::ui::{Label, Ui, grouped, theme};

pub const SUMMARY: ViewKind = ViewKind { title: "Summary", share: 2, make: || Box::new(Summary) };

/// The colour of a wild lobster's shell before its hue is turned.
const SHELL: Color = Color::rgb(0xFA7868);

/// The plot's bands from top to bottom. The state that changes least is at the bottom.
const BANDS: [(State, Color); State::ALL.len()] = [
    (State::Moving, theme::INFO),
    (State::Idle, theme::DIM),
    (State::Eating, theme::ACCENT),
    (State::Resting, theme::WARNING),
    (State::Asleep, theme::DANGER),
];

const KINDS_WIDTH: i32 = 114;

/// It needs no notifications, as it counts afresh for each frame.
struct Summary;

impl Observer for Summary {
    fn object_added(&mut self, _: Key, _: &Announcement<'_>) {}

    fn location_changed(&mut self, _: Key, _: Point) {}
}

/// A caption, its colour, and a count.
struct Line(String, Color, u64);

impl AnyView for Summary {
    fn draw(&self, ui: &mut Ui<'_, Action>, rect: Rect, _: ViewMoment, tank: &Tank) {
        let (gap, census) = (ui.px(theme::PAD), tank.census());
        let mut room = rect.padded(gap, ui.px(theme::GAP));
        let states = BANDS.map(|(it, color)| Line(it.to_string(), color, census.count(it).into()));
        let width = ui.px(48) + ui.width(Label::CAPTION, &grouped(tank.agent_count() as u64));
        draw_column(ui, room.cut_left(width), &states);
        room.cut_left(gap);

        // Where only one of them fits, a lagoon's history comes before the counts by kind.
        let kinds_width = ui.px(if tank.is_lagoon() { 3 * KINDS_WIDTH } else { KINDS_WIDTH });
        if room.width() >= kinds_width {
            let (mut kinds, rows) = (kind_lines(tank), (room.height() / ui.px(11)).max(1) as usize);
            if kinds.len() > rows {
                let rest = kinds.drain(rows - 1..).map(|Line(.., count)| count).sum();
                kinds.push(Line("Others".to_owned(), theme::DIM, rest));
            }
            draw_column(ui, room.cut_right(ui.px(KINDS_WIDTH)), &kinds);
            room.cut_right(gap);
        }
        match &tank.history {
            _ if room.width() < ui.px(60) => {}
            Some(history) => draw_history(ui, room, history),
            None => draw_states(ui, room, tank),
        }
    }
}

/// A line for each kind of agent, and then for each condition of each kind of structure.
fn kind_lines(tank: &Tank) -> Vec<Line> {
    let mut counts = BTreeMap::new();
    for (_, object) in tank.objects() {
        *counts.entry((!object.is_agent(), object.label, object.condition)).or_default() += 1;
    }
    let text = |label: &str, condition: Option<&str>| {
        condition.map_or(label.to_owned(), |it| format!("{label}, {it}"))
    };
    let line = |((_, label, condition), count)| Line(text(label, condition), theme::DIM, count);
    counts.into_iter().map(line).collect()
}

fn draw_states(ui: &mut Ui<'_, Action>, mut rect: Rect, tank: &Tank) {
    let span = duration(tank.censuses.len() as u64 * Census::INTERVAL);
    ui.label(rect.cut_bottom(ui.px(14)), Label::CAPTION, &format!("The last {span}"));
    // Most lobsters are moving most of the time, so that band is the faintest.
    let colors = BANDS.map(|(it, color)| color.faded(if it == State::Moving { 90 } else { 210 }));
    let counts = tank.censuses.iter().map(|it| BANDS.map(|(state, _)| it.count(state)).to_vec());
    draw_stacks(ui, rect, counts.collect(), &colors);
}

/// Plots how many lobsters have had each colour, and beneath that their mean speed.
fn draw_history(ui: &mut Ui<'_, Action>, mut rect: Rect, history: &History) {
    let History { populations, .. } = history;
    let speeds: Vec<f64> = populations.iter().map(|it| it.mean_speed).collect();
    let (Some(first), Some(last)) = (speeds.first(), speeds.last()) else { return };
    let span = duration(populations.len() as u64 * history.interval());
    ui.label(rect.cut_top(ui.px(14)), Label::CAPTION, &format!("Lobsters by colour, over {span}"));
    let caption = format!("Mean speed, from {first:.1} to {last:.1}");
    ui.label(rect.cut_bottom(ui.px(14)), Label::CAPTION, &caption);
    let slowest = speeds.iter().copied().fold(f64::INFINITY, f64::min);
    let gains: Vec<f64> = speeds.iter().map(|speed| speed - slowest).collect();
    let top = gains.iter().copied().fold(1.0, f64::max);
    ui.plot(rect.cut_bottom(rect.height() / 4).padded(0, ui.px(2)), &gains, top, theme::TEXT);
    let colors: Vec<Color> =
        (0..360).step_by(Population::HUE_STEP.into()).map(|hue| SHELL.hue_turned(hue)).collect();
    draw_stacks(ui, rect, populations.iter().map(|it| it.by_hue.to_vec()).collect(), &colors);
}

/// Draws a bar for each row of counts. The counts are stacked, so that none can hide another.
fn draw_stacks(ui: &mut Ui<'_, Action>, rect: Rect, rows: Vec<Vec<u32>>, colors: &[Color]) {
    let most: u32 = rows.iter().map(|row| row.iter().sum()).fold(1, u32::max);
    let x = |index: usize| rect.left() + rect.width() * index as i32 / rows.len() as i32;
    let y = |count: u32| {
        rect.bottom() - (i64::from(rect.height()) * i64::from(count) / i64::from(most)) as i32
    };
    for (index, row) in rows.iter().enumerate() {
        let mut below = 0;
        for (count, color) in row.iter().zip(colors).rev() {
            let (bottom, top) = (y(below), y(below + count));
            below += count;
            let bar = Rect::new(x(index), top, x(index + 1) - x(index), bottom - top);
            ui.list.fill(bar, color.over(theme::WELL));
        }
    }
}

fn draw_column(ui: &mut Ui<'_, Action>, mut rect: Rect, lines: &[Line]) {
    let pitch = ui.px(18).min(rect.height() / lines.len().max(BANDS.len()) as i32);
    for Line(text, color, count) in lines {
        let (mut line, count) = (rect.cut_top(pitch), grouped(*count));
        let digits = line.cut_right(ui.width(Label::CAPTION, &count));
        ui.label(digits, Label::CAPTION.colored(theme::TEXT), &count);
        ui.label(line, Label::CAPTION.colored(*color), text);
    }
}
