//! Counts the objects by state and by kind, and plots the agents' states over time. In a lagoon
//! it plots their colours and speed instead.

use std::collections::BTreeMap;

use super::by_key::ByKey;
use super::markers::duration;
use super::pane::{AnyView, ViewKind, ViewMoment};
use crate::gfx::{Color, Rect};
use crate::lobsters::action::Action;
use crate::lobsters::model::{
    Announcement, Census, CensusLog, History, Key, Observer, Point, Population, State, Tank,
};
use crate::ui::{Align, Label, Ui, grouped, theme};

pub const SUMMARY: ViewKind =
    ViewKind { title: "Summary", share: 2, make: || Box::new(Summary::default()) };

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

/// The least height of a line of counts, and the least width of the plot.
const LINE_HEIGHT: i32 = 12;
const PLOT_WIDTH: i32 = 60;

const COLUMN_WIDTH: i32 = 114;

/// Objects that are counted together. Agents sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    is_structure: bool,
    label: &'static str,
    /// An agent's state, or a structure's condition.
    status: &'static str,
}

#[derive(Default)]
struct Summary {
    groups: ByKey<Group>,
    counts: BTreeMap<Group, u64>,
    censuses: CensusLog,
}

impl Observer for Summary {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        let (is_structure, label) = (!object.is_agent(), object.label);
        self.join(key, Group { is_structure, label, status: object.status() });
    }

    fn location_changed(&mut self, _: Key, _: Point) {}

    fn state_changed(&mut self, key: Key, state: State) {
        self.condition_changed(key, state.name());
    }

    fn condition_changed(&mut self, key: Key, status: &'static str) {
        if let Some(group) = self.leave(key) {
            self.join(key, Group { status, ..group });
        }
    }

    fn object_removed(&mut self, key: Key) {
        self.leave(key);
    }

    fn census_taken(&mut self, census: &Census) {
        self.censuses.push(*census);
    }
}

/// One count, and what of.
struct Line {
    text: String,
    color: Color,
    count: u64,
}

impl Line {
    fn dim(text: String, count: u64) -> Self {
        Self { text, color: theme::DIM, count }
    }
}

impl AnyView for Summary {
    fn draw(&self, ui: &mut Ui<'_, Action>, rect: Rect, _: ViewMoment, tank: &Tank) {
        let (mut room, gap) =
            (rect.padded(ui.px(theme::PAD), ui.px(theme::GAP)), ui.px(theme::PAD));
        let rows = (room.height() / ui.px(LINE_HEIGHT)).max(1) as usize;
        let (mut kinds, lines_wanted) = self.kind_lines();
        let pitch = (room.height() / lines_wanted.max(BANDS.len()).min(rows) as i32).min(ui.px(18));

        let states = BANDS.map(|(state, color)| Line {
            text: state.to_string(),
            color,
            count: self.agents_in(state),
        });
        let digits = grouped(states.iter().map(|line| line.count).sum());
        let width = ui.px(48) + ui.width(Label::CAPTION, &digits);
        draw_column(ui, room.cut_left(width), pitch, &states);

        // The counts come first and the plot gets what they leave, but a history keeps its room.
        let spare = room.width() - if tank.is_lagoon() { ui.px(3 * PLOT_WIDTH) } else { 0 };
        let column_width = ui.px(COLUMN_WIDTH).min(room.width()).max(1);
        let columns = lines_wanted.div_ceil(rows).min((spare.max(0) / column_width) as usize);
        let mut table = room.cut_right(columns as i32 * column_width);
        if columns > 0 && kinds.len() > columns * rows {
            let rest = kinds.drain(columns * rows - 1..).map(|line| line.count).sum();
            kinds.push(Line::dim("Others".to_owned(), rest));
        }
        for column in kinds.chunks(rows).take(columns) {
            let mut rect = table.cut_left(column_width);
            rect.cut_left(gap);
            draw_column(ui, rect, pitch, column);
        }
        room.cut_left(gap);
        match &tank.history {
            _ if room.width() < ui.px(PLOT_WIDTH) => {}
            Some(history) => draw_history(ui, room, history),
            None => self.draw_states(ui, room),
        }
    }
}

impl Summary {
    fn join(&mut self, key: Key, group: Group) {
        self.groups.insert(key, group);
        *self.counts.entry(group).or_default() += 1;
    }

    fn leave(&mut self, key: Key) -> Option<Group> {
        let group = self.groups.remove(key)?;
        *self.counts.get_mut(&group)? -= 1;
        Some(group)
    }

    /// A line for each kind of agent, and for each condition of each kind of structure. Also how
    /// many lines to leave room for: at least two for a structure, so that the plot stays put.
    fn kind_lines(&self) -> (Vec<Line>, usize) {
        let present: Vec<(&Group, &u64)> = self.counts.iter().filter(|it| *it.1 > 0).collect();
        let (mut lines, mut wanted) = (Vec::new(), 0);
        for kind in present.chunk_by(|a, b| a.0.label == b.0.label) {
            let Group { is_structure, label, .. } = *kind[0].0;
            if is_structure {
                for &(group, &count) in kind {
                    lines.push(Line::dim(format!("{label}, {}", group.status), count));
                }
            } else {
                lines.push(Line::dim(label.to_owned(), kind.iter().map(|it| it.1).sum()));
            }
            wanted += if is_structure { kind.len().max(2) } else { 1 };
        }
        (lines, wanted)
    }

    fn agents_in(&self, state: State) -> u64 {
        let is_in_state = |group: &Group| !group.is_structure && group.status == state.name();
        self.counts.iter().filter(|it| is_in_state(it.0)).map(|it| it.1).sum()
    }

    fn draw_states(&self, ui: &mut Ui<'_, Action>, mut rect: Rect) {
        let span = duration(self.censuses.0.len() as u64 * Census::INTERVAL);
        let caption = Label::CAPTION.aligned(Align::Right);
        ui.label(rect.cut_bottom(ui.px(14)), caption, &format!("last {span}"));
        // Most lobsters are moving most of the time, so that band is the faintest.
        let colors =
            BANDS.map(|(state, color)| color.faded(if state == State::Moving { 90 } else { 210 }));
        let counts =
            self.censuses.0.iter().map(|census| BANDS.map(|(state, _)| census.count(state)));
        draw_stacks(ui, rect, &counts.collect::<Vec<_>>(), colors);
    }
}

/// Plots how many lobsters have had each colour, and beneath that their mean speed.
fn draw_history(ui: &mut Ui<'_, Action>, mut rect: Rect, history: &History) {
    let History { populations, .. } = history;
    let speeds: Vec<f64> = populations.iter().map(|it| it.mean_speed).collect();
    let (Some(first), Some(last)) = (speeds.first(), speeds.last()) else { return };
    let span = duration(populations.len() as u64 * history.interval());
    ui.label(rect.cut_top(ui.px(14)), Label::CAPTION, &format!("Lobsters by colour, over {span}"));
    ui.label(
        rect.cut_bottom(ui.px(14)),
        Label::CAPTION,
        &format!("Mean speed, from {first:.1} to {last:.1}"),
    );
    let slowest = speeds.iter().copied().fold(f64::INFINITY, f64::min);
    let gains: Vec<f64> = speeds.iter().map(|speed| speed - slowest).collect();
    let top = gains.iter().copied().fold(1.0, f64::max);
    ui.plot(rect.cut_bottom(rect.height() / 4).padded(0, ui.px(2)), &gains, top, theme::TEXT);
    let colors = std::array::from_fn(|step| SHELL.hue_turned(step as u16 * Population::HUE_STEP));
    draw_stacks(ui, rect, &populations.iter().map(|it| it.by_hue).collect::<Vec<_>>(), colors);
}

/// Draws a bar for each row of counts. The counts are stacked, so that none can hide another.
fn draw_stacks<const N: usize>(
    ui: &mut Ui<'_, Action>,
    rect: Rect,
    rows: &[[u32; N]],
    colors: [Color; N],
) {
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

fn draw_column(ui: &mut Ui<'_, Action>, mut rect: Rect, pitch: i32, lines: &[Line]) {
    for Line { text, color, count } in lines {
        let (mut line, count) = (rect.cut_top(pitch), grouped(*count));
        let digits = line.cut_right(ui.width(Label::CAPTION, &count));
        ui.label(digits, Label::CAPTION.colored(theme::TEXT), &count);
        ui.label(line, Label::CAPTION.colored(*color), text);
    }
}
