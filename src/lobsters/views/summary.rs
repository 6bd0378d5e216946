//! Counts the objects by state, and plots the counts over time.

use std::collections::VecDeque;

use super::ByKey;
use crate::gfx::{Color, Rect};
use crate::lobsters::{Announcement, Census, Key, Observer, Point, State};
use crate::ui::{Align, Label, Ui, grouped, theme};

const COLORS: [Color; State::ALL.len()] =
    [theme::TEXT, theme::INFO, theme::DANGER, theme::ACCENT, theme::WARNING];

#[derive(Default)]
pub struct Summary {
    states: ByKey<State>,
    counts: [u64; State::ALL.len()],
    censuses: VecDeque<Census>,
}

impl Observer for Summary {
    fn object_added(&mut self, key: Key, object: &Announcement<'_>) {
        if let Some(state) = object.state {
            self.state_changed(key, state);
        }
    }

    fn location_changed(&mut self, _: Key, _: Point) {}

    fn state_changed(&mut self, key: Key, state: State) {
        self.object_removed(key);
        self.states.insert(key, state);
        self.counts[state as usize] += 1;
    }

    fn object_removed(&mut self, key: Key) {
        if let Some(state) = self.states.remove(key) {
            self.counts[state as usize] -= 1;
        }
    }

    fn census_taken(&mut self, census: &Census) {
        if self.censuses.len() == Census::HISTORY {
            self.censuses.pop_front();
        }
        self.censuses.push_back(*census);
    }
}

impl Summary {
    pub fn draw<A: Copy + PartialEq>(&self, ui: &mut Ui<'_, A>, rect: Rect) {
        ui.list.fill(rect, theme::WELL);
        let mut plot = rect.inset(ui.px(theme::PAD - 2));
        let mut legend = plot.cut_left(ui.px(100));
        plot.cut_left(ui.px(theme::PAD));
        let line_height = (legend.height() / State::ALL.len() as i32).min(ui.px(22));
        let most = self
            .censuses
            .iter()
            .flat_map(|census| State::ALL.map(|state| census.count(state)))
            .max();
        let scale = format!(
            "0 to {}, last {} ticks",
            grouped(most.unwrap_or(0).into()),
            self.censuses.len() * Census::INTERVAL as usize
        );
        if ui.width(Label::CAPTION, &scale) <= plot.width() {
            ui.label(plot.cut_bottom(ui.px(14)), Label::CAPTION.aligned(Align::Right), &scale);
        }
        for (state, color) in State::ALL.into_iter().zip(COLORS) {
            let line = legend.cut_top(line_height);
            ui.label(line, Label::CAPTION.colored(color), &state.to_string());
            let count = grouped(self.counts[state as usize]);
            ui.label(line, Label::CAPTION.colored(theme::TEXT).aligned(Align::Right), &count);
            let series: Vec<f64> =
                self.censuses.iter().map(|census| census.count(state).into()).collect();
            if series.iter().any(|&count| count > 0.0) {
                ui.plot(plot, &series, most.unwrap_or(1).into(), color);
            }
        }
    }
}
