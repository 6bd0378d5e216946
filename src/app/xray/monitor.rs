//! Two overlays for a running scene: a tint on what was repainted, and a graph of frame time.
//!
//! They are painted on a copy of the finished frame, after the stopwatch has stopped. So they
//! cause no repaint, and appear in no time but that of presenting.

use std::collections::VecDeque;
use std::time::Duration;

use super::action::Action;
use super::damage::TINT;
use super::pictures::percent;
use crate::gfx::internal::{Image, Renderer};
use crate::gfx::{Canvas, Color, DrawList, Painter, Pos, Rect};
use crate::session::Screen;
use crate::ui::{Align, Controls, Label, Ui, theme};

/// The parts of a frame's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Tick,
    List,
    Paint,
    Present,
}

impl Phase {
    const ALL: [Self; 4] = [Self::Tick, Self::List, Self::Paint, Self::Present];

    fn name(self) -> &'static str {
        ["tick", "draw list", "paint", "present"][self as usize]
    }

    fn color(self) -> Color {
        [theme::ACCENT, theme::WARNING, theme::DANGER, theme::INFO][self as usize]
    }
}

const FRAMES_SHOWN: usize = 100;

/// What a frame may take at 60 frames a second, in milliseconds.
const FRAME_BUDGET: f64 = 1000.0 / 60.0;

#[derive(Default)]
struct Timing {
    shown_at: Duration,
    /// Milliseconds, by phase.
    times: [f64; Phase::ALL.len()],
}

/// The copy of the frame that the overlays are on.
struct Overlaid {
    frame: Image,
    /// Where they are.
    rects: Vec<Rect>,
}

#[derive(Default)]
pub struct Monitor {
    has_tint: bool,
    has_graph: bool,
    /// Whether damage tracking has been turned off, to show what it saves.
    repaints_all: bool,
    is_hidden: bool,
    /// Whether what is to be shown has changed since the last frame.
    is_switched: bool,
    current: Timing,
    history: VecDeque<Timing>,
    overlaid: Option<Overlaid>,
}

impl Monitor {
    pub fn toggle_tint(&mut self) {
        self.has_tint = !self.has_tint;
        self.is_switched = true;
    }

    pub fn toggle_graph(&mut self) {
        self.has_graph = !self.has_graph;
        self.is_switched = true;
    }

    /// The graph comes on with it, since there is nothing else to see.
    pub fn toggle_tracking(&mut self) {
        self.repaints_all = !self.repaints_all;
        self.has_graph |= self.repaints_all;
    }

    pub fn is_tracking(&self) -> bool {
        !self.repaints_all
    }

    /// The X-ray hides the overlays, and its own frames are not timed.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_switched |= is_hidden != self.is_hidden;
        self.is_hidden = is_hidden;
    }

    pub fn spend(&mut self, phase: Phase, time: Duration) {
        // Presenting comes after the frame was finished, but belongs to it.
        let last = self.history.back_mut().filter(|_| phase == Phase::Present);
        if !self.is_hidden {
            last.unwrap_or(&mut self.current).times[phase as usize] += time.as_secs_f64() * 1000.0;
        }
    }

    /// The last frame with the overlays on it, if any is on.
    pub fn frame(&self) -> Option<&Image> {
        self.overlaid.as_ref().map(|overlaid| &overlaid.frame)
    }

    /// Notes a frame and paints the overlays. `changed` is what the renderer repainted, and gains
    /// the places where the overlays were and are.
    pub fn finish_frame(&mut self, renderer: &Renderer, screen: &Screen, changed: &mut Vec<Rect>) {
        let timing = Timing { shown_at: screen.now, ..std::mem::take(&mut self.current) };
        if !std::mem::take(&mut self.is_switched) && changed.is_empty() {
            return;
        }
        let old = self.overlaid.take().filter(|old| old.frame.rect() == renderer.frame().rect());
        add_regions(changed, old.as_ref().map_or(&[], |old| &old.rects));
        if self.is_hidden {
            return;
        }
        if self.has_tint || self.has_graph || self.repaints_all {
            let mut frame = old.map_or_else(|| renderer.frame().clone(), |old| old.frame);
            for &rect in &*changed {
                frame.copy_from(renderer.frame(), rect);
            }
            let rects = self.paint_overlays(&mut frame, renderer, screen);
            add_regions(changed, &rects);
            self.overlaid = Some(Overlaid { frame, rects });
        }
        if self.history.len() == FRAMES_SHOWN {
            self.history.pop_front();
        }
        self.history.push_back(timing);
    }

    /// Returns where it painted.
    fn paint_overlays(&self, frame: &mut Image, renderer: &Renderer, screen: &Screen) -> Vec<Rect> {
        let (mut list, mut controls) = (DrawList::default(), Controls::default());
        list.begin(frame.rect());
        let ui = &mut Ui::new(&mut list, screen.scale, &mut controls, &[]);
        let mut rects = Vec::new();
        let mut area = screen.area.inset(ui.px(theme::PAD));
        area.cut_bottom(ui.px(theme::NOTES - theme::GAP));
        if self.has_tint {
            for &region in renderer.repainted() {
                ui.list.fill(region, TINT.faded(60));
                ui.list.outline(region, 0, 1, TINT.faded(160));
                rects.push(region);
            }
        }
        let pixels = renderer.repainted().iter().map(|region| region.area()).sum();
        let share = format!("repainted {}", percent(pixels, frame.rect().area()));
        if self.has_tint || self.repaints_all {
            let text = if self.repaints_all { "damage tracking is off: F2, D" } else { &share };
            let width = ui.width(Label::CAPTION, text) + ui.px(2 * theme::PAD);
            let rect = area.cut_bottom(ui.px(theme::ROW)).cut_left(width);
            ui.badge(&mut { rect }, TINT, text);
            rects.push(rect);
        }
        if self.has_graph {
            let rect = area.cut_bottom(ui.px(172)).cut_left(ui.px(2 * FRAMES_SHOWN as i32 + 24));
            let mut room = ui.card(rect, theme::LINE);
            self.draw_figures(ui, &mut room, screen.now);
            self.draw_graph(ui, room);
            rects.push(rect);
        }
        Painter::default().paint(&list, &mut Canvas::on(frame, Pos::default()));
        rects
    }

    /// The frames of the last second: how many there were, and what they took on average.
    fn draw_figures(&self, ui: &mut Ui<'_, Action>, room: &mut Rect, now: Duration) {
        let recent =
            || self.history.iter().filter(|it| now - it.shown_at <= Duration::from_secs(1));
        let count = recent().count() as f64;
        let mean = |phase: Phase| {
            recent().fold(0.0, |sum, it| sum + it.times[phase as usize]) / count.max(1.0)
        };
        // After a rest, the frames so far give the rate. A frame or two give none.
        let span = recent().next().map_or(0.0, |first| (now - first.shown_at).as_secs_f64());
        let rate = count / if span < 0.1 { 1.0 } else { span };
        let total = Phase::ALL.into_iter().map(mean).sum();

        let mut row = |label: Label, name: &str, milliseconds: f64| {
            let line = room.cut_top(ui.px(15));
            ui.label(line, label, name);
            let right = label.colored(theme::TEXT).aligned(Align::Right);
            ui.label(line, right, &format!("{milliseconds:.2} ms"));
        };
        row(Label::BODY, &format!("{rate:.0} frames/s"), total);
        for phase in Phase::ALL.into_iter().rev() {
            row(Label::CAPTION.colored(phase.color()), phase.name(), mean(phase));
        }
        room.cut_top(ui.px(theme::GAP));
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
            for phase in Phase::ALL {
                // Rounding the sums, and not each phase, loses none of a bar's height.
                let below = height(total);
                total += timing.times[phase as usize];
                ui.list.fill(bar.cut_bottom(height(total) - below), phase.color());
            }
        }
        let mut above = room;
        above.cut_bottom(height(FRAME_BUDGET));
        ui.list.fill(above.cut_bottom(ui.px(1)), theme::TEXT.faded(170));
        let text = format!("{FRAME_BUDGET:.1} ms");
        let width = ui.width(Label::CAPTION, &text) + ui.px(theme::GAP);
        let caption = above.cut_bottom(ui.px(14)).cut_left(width);
        ui.list.fill(caption, theme::WELL);
        ui.label(caption, Label::CAPTION.centered(), &text);
    }
}

/// Adds those of `rects` that no region covers yet.
fn add_regions(regions: &mut Vec<Rect>, rects: &[Rect]) {
    for &rect in rects {
        if !rect.is_empty() && !regions.iter().any(|known| known.intersection(rect) == rect) {
            regions.push(rect);
        }
    }
}
