//! Two overlays for a running scene: a tint on what was repainted, and a graph of frame time.
//!
//! They are painted on a copy of the finished frame, after the stopwatch has stopped. So they
//! cause no repaint, and appear in no time.

use std::collections::VecDeque;
use std::time::Duration;

use crate::gfx::internal::{Image, Renderer};
use crate::gfx::{Canvas, Color, DrawList, Painter, Pos, Rect};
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

/// Milliseconds, by phase.
type Times = [f64; Phase::ALL.len()];

const FRAMES_SHOWN: usize = 100;

#[derive(Default)]
pub struct Monitor {
    has_tint: bool,
    has_graph: bool,
    is_hidden: bool,
    /// Whether what is to be shown has changed since the last frame.
    is_switched: bool,
    spent: Times,
    history: VecDeque<Times>,
    overlaid: Option<Image>,
}

impl Monitor {
    pub fn toggle_tint(&mut self) {
        (self.has_tint, self.is_switched) = (!self.has_tint, true);
    }

    pub fn toggle_graph(&mut self) {
        (self.has_graph, self.is_switched) = (!self.has_graph, true);
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
    }

    pub fn spend(&mut self, phase: Phase, time: Duration) {
        // Presenting comes after the frame was finished, but belongs to it.
        let times =
            self.history.back_mut().filter(|_| phase == Phase::Present).unwrap_or(&mut self.spent);
        times[phase as usize] += time.as_secs_f64() * 1000.0;
    }

    /// The last frame with the overlays on it, if any is on.
    pub fn frame(&self) -> Option<&Image> {
        self.overlaid.as_ref()
    }

    /// Notes a frame and paints the overlays. Says whether there is anything new to show.
    pub fn finish_frame(&mut self, renderer: &Renderer, area: Rect, scale: i32) -> bool {
        let spent = std::mem::take(&mut self.spent);
        if !std::mem::take(&mut self.is_switched) && renderer.repainted().is_empty() {
            return false;
        }
        let is_on = (self.has_tint || self.has_graph) && !self.is_hidden;
        self.overlaid = is_on.then(|| self.overlay(renderer, area, scale));
        if self.history.len() == FRAMES_SHOWN {
            self.history.pop_front();
        }
        self.history.push_back(spent);
        true
    }

    fn overlay(&self, renderer: &Renderer, mut area: Rect, scale: i32) -> Image {
        let mut frame = renderer.frame().clone();
        let (mut list, mut controls) = (DrawList::default(), Controls::default());
        list.begin(frame.rect());
        let ui = &mut Ui::<()>::new(&mut list, scale, &mut controls, &[]);
        area = area.inset(ui.px(theme::PAD));
        area.cut_bottom(ui.px(theme::NOTES - theme::GAP));
        if self.has_tint {
            draw_tint(ui, &mut area, renderer);
        }
        if self.has_graph {
            self.draw_graph(
                ui,
                area.cut_bottom(ui.px(150)).cut_left(ui.px(2 * FRAMES_SHOWN as i32 + 24)),
            );
        }
        Painter::default().paint(&list, &mut Canvas::on(&mut frame, Pos::default()));
        frame
    }

    fn draw_graph(&self, ui: &mut Ui<'_, ()>, rect: Rect) {
        let mut room = ui.card(rect, theme::LINE);
        for phase in Phase::ALL.into_iter().rev() {
            let line = room.cut_top(ui.px(15));
            let mean = self.history.iter().map(|times| times[phase as usize]).sum::<f64>()
                / self.history.len().max(1) as f64;
            ui.label(line, Label::CAPTION.colored(phase.color()), phase.name());
            ui.label(
                line,
                Label::CAPTION.colored(theme::TEXT).aligned(Align::Right),
                &format!("{mean:.2} ms"),
            );
        }
        room.cut_top(ui.px(theme::GAP));
        ui.list.fill(room, theme::WELL);
        let slowest =
            self.history.iter().map(|times| times.iter().sum::<f64>()).fold(0.0, f64::max);
        let top = (slowest.ceil() as u32).next_power_of_two();
        let mut bars = room;
        for times in self.history.iter().rev() {
            let mut bar = bars.cut_right(ui.px(2));
            for phase in Phase::ALL {
                let height = times[phase as usize] / f64::from(top) * f64::from(room.height());
                ui.list.fill(bar.cut_bottom(height.round() as i32), phase.color());
            }
        }
        ui.label(room.cut_top(ui.px(15)).padded(ui.px(2), 0), Label::CAPTION, &format!("{top} ms"));
    }
}

/// Cuts the room for its caption off the bottom of `area`.
fn draw_tint(ui: &mut Ui<'_, ()>, area: &mut Rect, renderer: &Renderer) {
    const TINT: Color = Color::rgb(0xFF40D0);
    for &region in renderer.repainted() {
        ui.list.fill(region, TINT.faded(60));
        ui.list.outline(region, 0, 1, TINT.faded(160));
    }
    let pixels: usize = renderer.repainted().iter().map(|region| region.area()).sum();
    let text = format!(
        "repainted {:.1}%",
        100.0 * pixels as f64 / renderer.frame().rect().area().max(1) as f64
    );
    let width = ui.width(Label::CAPTION, &text) + ui.px(2 * theme::PAD);
    ui.badge(&mut area.cut_bottom(ui.px(theme::ROW)).cut_left(width), TINT, &text);
}
