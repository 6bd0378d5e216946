//! Counts the objects by state and by kind, and plots the agents' states over time.

use std::collections::{BTreeMap, VecDeque};

use super::by_key::ByKey;
use super::view::{View, ViewMoment};
use crate::gfx::{Color, Rect};
use crate::lobsters::model::{Announcement, Census, Key, Observer, Point, State};
use crate::ui::{Align, Label, Ui, grouped, theme};

/// From the top of the plot to its bottom, where what changes least lies.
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

/// The agents of one kind, or the structures of one kind and condition. Agents sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Agents { label: &'static str },
    Structures { label: &'static str, condition: &'static str },
}

impl Group {
    fn label(self) -> &'static str {
        let (Self::Agents { label } | Self::Structures { label, .. }) = self;
        label
    }
}

#[derive(Default)]
pub struct Summary {
    states: ByKey<State>,
    state_counts: [u64; State::ALL.len()],
    groups: ByKey<Group>,
    group_counts: BTreeMap<Group, u64>,
    censuses: VecDeque<Census>,
}

impl Observer for Summary {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        let label = object.label;
        match object.state {
            Some(state) => {
                self.join(key, Group::Agents { label });
                self.state_changed(key, state);
            }
            None => self.join(key, Group::Structures { label, condition: object.status() }),
        }
    }

    fn location_changed(&mut self, _: Key, _: Point) {}

    fn state_changed(&mut self, key: Key, state: State) {
        self.forget_state(key);
        self.states.insert(key, state);
        self.state_counts[state as usize] += 1;
    }

    fn condition_changed(&mut self, key: Key, condition: &'static str) {
        if let Some(Group::Structures { label, .. }) = self.leave(key) {
            self.join(key, Group::Structures { label, condition });
        }
    }

    fn object_removed(&mut self, key: Key) {
        self.forget_state(key);
        self.leave(key);
    }

    fn census_taken(&mut self, census: &Census) {
        if self.censuses.len() == Census::HISTORY {
            self.censuses.pop_front();
        }
        self.censuses.push_back(*census);
    }
}

/// One count, and what of.
struct Line {
    text: String,
    color: Color,
    count: String,
}

impl View for Summary {
    fn draw(&self, ui: &mut Ui<'_, impl Copy + PartialEq>, rect: Rect, _: ViewMoment) {
        let (mut room, gap) =
            (rect.padded(ui.px(theme::PAD), ui.px(theme::GAP)), ui.px(theme::PAD));
        let rows = (room.height() / ui.px(LINE_HEIGHT)).max(1) as usize;
        let lines_wanted = self.lines_wanted();
        let pitch = (room.height() / lines_wanted.max(BANDS.len()).min(rows) as i32).min(ui.px(18));

        let states = BANDS.map(|(state, color)| Line {
            text: state.to_string(),
            color,
            count: grouped(self.state_counts[state as usize]),
        });
        let digits = grouped(self.state_counts.iter().sum());
        let width = ui.px(48) + ui.width(Label::CAPTION, &digits);
        draw_column(ui, room.cut_left(width), pitch, &states);

        // The counts come first, and the plot gets what they leave.
        let column_width = ui.px(COLUMN_WIDTH).min(room.width()).max(1);
        let columns = lines_wanted.div_ceil(rows).min((room.width() / column_width) as usize);
        let mut table = room.cut_right(columns as i32 * column_width);
        for column in self.group_lines(columns * rows).chunks(rows) {
            let mut rect = table.cut_left(column_width);
            rect.cut_left(gap);
            draw_column(ui, rect, pitch, column);
        }
        room.cut_left(gap);
        if room.width() >= ui.px(PLOT_WIDTH) {
            self.draw_plot(ui, room.padded(0, ui.px(2)));
        }
    }
}

impl Summary {
    fn join(&mut self, key: Key, group: Group) {
        self.groups.insert(key, group);
        *self.group_counts.entry(group).or_default() += 1;
    }

    fn leave(&mut self, key: Key) -> Option<Group> {
        let group = self.groups.remove(key)?;
        *self.group_counts.get_mut(&group)? -= 1;
        Some(group)
    }

    fn forget_state(&mut self, key: Key) {
        if let Some(state) = self.states.remove(key) {
            self.state_counts[state as usize] -= 1;
        }
    }

    fn present_groups(&self) -> impl Iterator<Item = (Group, u64)> {
        self.group_counts.iter().map(|(&group, &count)| (group, count)).filter(|it| it.1 > 0)
    }

    /// A kind of structure is given two lines even while it needs one, so that the plot stays put.
    fn lines_wanted(&self) -> usize {
        let groups: Vec<Group> = self.present_groups().map(|(group, _)| group).collect();
        let lines = |kind: &[Group]| match kind[0] {
            Group::Agents { .. } => kind.len(),
            Group::Structures { .. } => kind.len().max(2),
        };
        groups.chunk_by(|a, b| a.label() == b.label()).map(lines).sum()
    }

    /// At most `most` lines. If there are more groups, the last line counts the rest.
    fn group_lines(&self, most: usize) -> Vec<Line> {
        let line = |text, count| Line { text, color: theme::DIM, count: grouped(count) };
        let mut groups: Vec<(Group, u64)> = self.present_groups().collect();
        let rest = groups.split_off(if groups.len() > most {
            most.saturating_sub(1)
        } else {
            groups.len()
        });
        let mut lines: Vec<Line> = groups
            .into_iter()
            .map(|(group, count)| match group {
                Group::Agents { label } => line(label.to_owned(), count),
                Group::Structures { label, condition } => {
                    line(format!("{label}, {condition}"), count)
                }
            })
            .collect();
        if !rest.is_empty() && most > 0 {
            lines.push(line("Others".to_owned(), rest.iter().map(|&(_, count)| count).sum()));
        }
        lines
    }

    /// The states are stacked, so that none can hide another.
    fn draw_plot(&self, ui: &mut Ui<'_, impl Copy + PartialEq>, mut rect: Rect) {
        let total = |census: &Census| State::ALL.iter().map(|&state| census.count(state)).sum();
        let most: u32 = self.censuses.iter().map(total).max().unwrap_or(0);
        if most == 0 {
            return;
        }
        let span = format!("last {} ticks", self.censuses.len() * Census::INTERVAL as usize);
        if ui.width(Label::CAPTION, &span) <= rect.width() {
            ui.label(rect.cut_bottom(ui.px(14)), Label::CAPTION.aligned(Align::Right), &span);
        }
        let x =
            |index: usize| rect.left() + rect.width() * index as i32 / self.censuses.len() as i32;
        let y = |count: u32| {
            rect.bottom() - (i64::from(rect.height()) * i64::from(count) / i64::from(most)) as i32
        };
        for (index, census) in self.censuses.iter().enumerate() {
            let mut below = 0;
            for (state, color) in BANDS.into_iter().rev() {
                let (bottom, top) = (y(below), y(below + census.count(state)));
                below += census.count(state);
                let bar = Rect::new(x(index), top, x(index + 1) - x(index), bottom - top);
                // Most lobsters are moving most of the time, so that band is the faintest.
                let opacity = if state == State::Moving { 90 } else { 210 };
                ui.list.fill(bar, color.faded(opacity).over(theme::WELL));
            }
        }
    }
}

fn draw_column(ui: &mut Ui<'_, impl Copy + PartialEq>, mut rect: Rect, pitch: i32, lines: &[Line]) {
    for Line { text, color, count } in lines {
        let mut line = rect.cut_top(pitch);
        ui.label(
            line.cut_right(ui.width(Label::CAPTION, count)),
            Label::CAPTION.colored(theme::TEXT),
            count,
        );
        ui.label(line, Label::CAPTION.colored(*color), text);
    }
}
