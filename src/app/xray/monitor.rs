//! Two overlays for a running scene: a tint on what was repainted, and a graph of frame time.
//!
//! They are painted on a copy of the finished frame, after the stopwatch has stopped. So they
//! cause no repaint, and appear in no time but that of presenting.

use std::collections::VecDeque;
use std::time::Duration;

use super::action::Action;
use super::damage::TINT;
use super::panel::{Panel, Row, percent};
use crate::gfx::internal::Renderer;
use crate::gfx::{Canvas, Color, DrawList, Image, Painter, Pos, Rect};
use crate::session::Screen;
use crate::ui::{Controls, Label, Ui, theme};

/// The parts of a frame's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Tick,
    List,
    Paint,
    Present,
}

/// The name and the colour of each [`Phase`].
const PHASES: [(&str, Color); 4] = [
    ("tick", theme::ACCENT),
    ("draw list", theme::WARNING),
    ("paint", theme::DANGER),
    ("present", theme::INFO),
];

const FRAMES_SHOWN: usize = 100;

/// What a frame may take at 60 frames a second, in milliseconds.
const FRAME_BUDGET: f64 = 1000.0 / 60.0;

#[derive(Default)]
struct Timing {
    shown_at: Duration,
    /// Milliseconds, by phase.
    times: [f64; PHASES.len()],
}

#[derive(Default)]
pub struct Monitor {
    pub has_tint: bool,
    pub has_graph: bool,
    /// Whether damage tracking has been turned off, to show what it saves.
    repaints_all: bool,
    /// What `has_tint` and `has_graph` were in the last frame.
    shown: [bool; 2],
    current: Timing,
    history: VecDeque<Timing>,
    overlays: DrawList,
    /// The last frame with the overlays on it, if any is on.
    pub frame: Option<Image>,
    painter: Painter,
}

impl Monitor {
    /// The graph comes on with it, because it shows what tracking saves.
    pub fn toggle_tracking(&mut self) {
        self.repaints_all = !self.repaints_all;
        self.has_graph |= self.repaints_all;
    }

    pub fn is_tracking(&self) -> bool {
        !self.repaints_all
    }

    pub fn spend(&mut self, phase: Phase, time: Duration) {
        // Presenting comes after the frame was finished, but belongs to it.
        let timing = match self.history.back_mut() {
            Some(last) if phase == Phase::Present && last.times[phase as usize] == 0.0 => last,
            _ => &mut self.current,
        };
        timing.times[phase as usize] += time.as_secs_f64() * 1000.0;
    }

    /// Takes the place of `finish_frame` in the X-ray, which has no overlays and is not timed.
    pub fn skip_frame(&mut self) {
        (self.frame, self.current) = (None, Timing::default());
    }

    /// Notes a frame and paints the overlays. `changed` is what the renderer repainted, and gains
    /// the places where the overlays were and are.
    pub fn finish_frame(&mut self, renderer: &Renderer, screen: &Screen, changed: &mut Vec<Rect>) {
        let timing = Timing { shown_at: screen.now, ..std::mem::take(&mut self.current) };
        let wanted = [self.has_tint, self.has_graph];
        if std::mem::replace(&mut self.shown, wanted) == wanted && changed.is_empty() {
            return;
        }
        let old = self.frame.take().filter(|old| old.rect() == screen.window);
        if old.is_some() {
            add_regions(changed, &self.overlays);
        }
        if self.has_tint || self.has_graph || self.repaints_all {
            let mut frame = old.unwrap_or_else(|| renderer.frame().clone());
            for &rect in &*changed {
                frame.copy_from(renderer.frame(), rect);
            }
            self.overlays = self.draw(renderer.repainted(), screen);
            self.painter.paint(&self.overlays, &mut Canvas::on(&mut frame, Pos::default()));
            add_regions(changed, &self.overlays);
            self.frame = Some(frame);
        }
        if self.history.len() == FRAMES_SHOWN {
            self.history.pop_front();
        }
        self.history.push_back(timing);
    }

    fn draw(&self, repainted: &[Rect], screen: &Screen) -> DrawList {
        let (mut list, mut controls) = (DrawList::default(), Controls::default());
        list.begin(screen.window);
        let ui = &mut Ui::new(&mut list, screen.scale, &mut controls, &[]);
        let mut area = screen.area.inset(ui.px(theme::PAD));
        area.cut_bottom(ui.px(theme::NOTES - theme::GAP));
        if self.has_tint {
            for &region in repainted {
                ui.list.fill(region, TINT.faded(60));
                ui.list.outline(region, 0, 1, TINT.faded(160));
            }
        }
        if self.has_tint || self.repaints_all {
            let pixels = repainted.iter().map(|region| region.area()).sum();
            let share = format!("repainted {}", percent(pixels, screen.window.area()));
            let text = if self.repaints_all { "damage tracking is off: F2, D" } else { &share };
            let width = ui.width(Label::CAPTION, text) + ui.px(2 * theme::PAD);
            ui.badge(&mut area.cut_bottom(ui.px(theme::ROW)).cut_left(width), TINT, text);
        }
        if self.has_graph {
            let rect = area.cut_bottom(ui.px(196)).cut_left(ui.px(2 * FRAMES_SHOWN as i32 + 24));
            let mut panel = Panel { room: ui.card(rect, theme::LINE), ui };
            self.draw_figures(&mut panel, screen.now);
            panel.take(theme::GAP);
            self.draw_graph(panel.ui, panel.room);
        }
        list
    }

    /// The frames of the last second: how many there were, and what they took on average.
    fn draw_figures(&self, panel: &mut Panel<'_, '_>, now: Duration) {
        let recent = self.history.iter().filter(|it| now - it.shown_at <= Duration::from_secs(1));
        let recent: Vec<&Timing> = recent.collect();
        let count = recent.len() as f64;
        let means: [f64; PHASES.len()] = std::array::from_fn(|phase| {
            recent.iter().fold(0.0, |sum, it| sum + it.times[phase]) / count.max(1.0)
        });
        // After a rest, the frames so far give the rate. A frame or two give none.
        let span = recent.first().map_or(0.0, |first| (now - first.shown_at).as_secs_f64());
        let rate = count / if span < 0.1 { 1.0 } else { span };
        let figure = format!("{:.2} ms", means.iter().sum::<f64>());
        panel.rows(&[Row { figure, ..Row::title(theme::TEXT, format!("{rate:.0} frames/s")) }]);
        for ((name, color), mean) in PHASES.into_iter().zip(means).rev() {
            panel.rows(&[Row::key(color, name, format!("{mean:.2} ms"))]);
        }
        panel.rows(&[Row::key(theme::TEXT, "limit for 60/s", format!("{FRAME_BUDGET:.1} ms"))]);
    }

    fn draw_graph(&self, ui: &mut Ui<'_, Action>, room: Rect) {
        ui.list.fill(room, theme::WELL);
        let slowest = self.history.iter().map(|it| it.times.iter().sum()).fold(0.0, f64::max);
        let top = slowest.clamp(1.3 * FRAME_BUDGET, 4.0 * FRAME_BUDGET);
        let height =
            |milliseconds: f64| (milliseconds / top * f64::from(room.height())).round() as i32;
        let mut bars = room;
        for timing in self.history.iter().rev() {
            let (mut bar, mut total) = (bars.cut_right(ui.px(2)), 0.0);
            for ((_, color), time) in PHASES.into_iter().zip(timing.times) {
                // Rounding the sums, and not each phase, loses none of a bar's height.
                let below = height(total);
                total += time;
                ui.list.fill(bar.cut_bottom(height(total) - below), color);
            }
        }
        let mut above = room;
        above.cut_bottom(height(FRAME_BUDGET));
        ui.list.fill(above.cut_bottom(ui.px(1)), theme::TEXT.faded(170));
    }
}

/// Adds the places where `list` paints, unless a region covers them already.
fn add_regions(regions: &mut Vec<Rect>, list: &DrawList) {
    for rect in list.commands().map(|command| command.visible) {
        if !regions.iter().any(|known| known.intersection(rect) == rect) {
            regions.push(rect);
        }
    }
}
