//! The bar along the bottom: pause, step, the scrubber, speed and undo. The X-ray lays its own bar
//! out in the same way.

use super::action::Action;
use crate::gfx::Rect;
use crate::session::{AnySession, Control, Screen, Status, TimeUnit};
use crate::ui::{Align, Button, Label, Ui, grouped, theme};

/// Hands out the bar's room from both ends.
pub struct TransportBar {
    /// What has not been handed out.
    pub rest: Rect,
    /// In a wide bar, buttons have words. In a narrow one they have symbols.
    pub is_wide: bool,
}

impl TransportBar {
    /// Draws an empty bar along the bottom of `window`.
    pub fn new<A: Copy + PartialEq>(ui: &mut Ui<'_, A>, mut window: Rect) -> Self {
        let rect = window.cut_bottom(ui.px(theme::BAR));
        ui.panel(rect);
        let rest = rect.padded(ui.px(theme::PAD), ui.px(theme::BAR - theme::ROW) / 2);
        Self { rest, is_wide: rect.width() >= ui.px(900) }
    }

    pub fn button<A: Copy + PartialEq>(
        &self,
        word: &'static str,
        symbol: &'static str,
        action: A,
    ) -> Button<'static, A> {
        Button::new(if self.is_wide { word } else { symbol }, action)
    }

    /// The button that runs or pauses.
    pub fn play<A: Copy + PartialEq>(&self, is_running: bool, action: A) -> Button<'static, A> {
        if is_running {
            self.button("Pause", "❚❚", action)
        } else {
            self.button("Run", "▶", action).primary(true)
        }
    }

    fn width<A: Copy + PartialEq>(&self, ui: &Ui<'_, A>, button: Button<'_, A>) -> i32 {
        let has_word = self.is_wide && button.text().chars().count() > 1;
        if has_word { ui.button_width(button) } else { ui.px(theme::ROW) }
    }

    fn gap<A: Copy + PartialEq>(&self, ui: &Ui<'_, A>) -> i32 {
        ui.px(if self.is_wide { theme::GAP } else { theme::GAP / 2 })
    }

    /// Draws `button` at the left. It is as wide as `widest`, so that nothing moves when the two swap.
    pub fn left_as<A: Copy + PartialEq>(
        &mut self,
        ui: &mut Ui<'_, A>,
        button: Button<'_, A>,
        widest: Button<'_, A>,
    ) {
        ui.button(self.rest.cut_left(self.width(ui, widest)), button);
        self.rest.cut_left(self.gap(ui));
    }

    pub fn left<A: Copy + PartialEq>(&mut self, ui: &mut Ui<'_, A>, button: Button<'_, A>) {
        self.left_as(ui, button, button);
    }

    pub fn right<A: Copy + PartialEq>(&mut self, ui: &mut Ui<'_, A>, button: Button<'_, A>) {
        ui.button(self.rest.cut_right(self.width(ui, button)), button);
        self.rest.cut_right(self.gap(ui));
    }

    /// Takes the room for the speed and its two buttons from the right.
    pub fn speed_room<A: Copy + PartialEq>(&mut self, ui: &Ui<'_, A>) -> Rect {
        self.rest.cut_right(self.gap(ui));
        let room = self.rest.cut_right(ui.px(if self.is_wide { 120 } else { 98 }));
        self.rest.cut_right(ui.px(theme::PAD));
        room
    }
}

pub fn draw(ui: &mut Ui<'_, Action>, screen: &Screen, session: &dyn AnySession) {
    if screen.hides_bars {
        return draw_badge(ui, screen.window, session);
    }
    let (mut bar, status) = (TransportBar::new(ui, screen.window), session.status());
    let control = Action::Control;

    bar.left(ui, bar.button("Menu", "☰", Action::Close));
    let play = |is_running: bool| bar.play(is_running, control(Control::RunOrPause));
    let middle = match status {
        Status { seeking: Some(_), .. } => {
            bar.button("Cancel", "✕", control(Control::CancelSeek)).hinted("Esc")
        }
        Status { is_timeless: true, .. } => play(false).primary(false).enabled(false),
        Status { is_running, .. } => play(is_running),
    };
    if !(status.is_competing && status.is_timeless) {
        bar.left_as(ui, middle, play(true));
    }
    bar.right(ui, bar.button("Help", "?", Action::Help));
    if status.is_competing {
        // One stray click on any of the rest would keep the game off the list of best scores.
        return;
    }
    let has_next = !status.is_timeless || status.goal < status.last_tick;
    bar.left(ui, bar.button("Back", "←", control(Control::Back)).enabled(status.goal > 0));
    bar.left(ui, bar.button("Step", "→", control(Control::Step)).enabled(has_next));

    if bar.is_wide {
        bar.right(ui, Button::new("X-ray", Action::Xray));
    }
    bar.right(ui, Button::new("↷", control(Control::Redo)).enabled(status.can_redo));
    bar.right(ui, Button::new("↶", control(Control::Undo)).enabled(status.can_undo));
    // Without a speed its room stays empty, so that the scrubber keeps its length during a drag.
    let speed = bar.speed_room(ui);
    if !(status.is_timeless && status.unit == TimeUnit::Move) {
        let (slower, faster) = (control(Control::Slower), control(Control::Faster));
        ui.stepper(speed, &status.speed.to_string(), slower, faster);
    }
    draw_count(ui, bar.rest.cut_right(ui.px(if bar.is_wide { 100 } else { 76 })), status);
    bar.rest.cut_left(ui.px(theme::PAD));
    draw_scrubber(ui, bar.rest.padded(ui.px(theme::GAP), 0), session, status);
}

/// All that F9 leaves: the score or the tick. A click on it brings the bars back.
fn draw_badge(ui: &mut Ui<'_, Action>, window: Rect, session: &dyn AnySession) {
    let status = session.status();
    let tick = || format!("{} {}", status.noun, grouped(status.shown(status.tick)));
    let text = session.score_line().unwrap_or_else(tick);
    let width = ui.width(Label::BODY, &text) + ui.px(2 * theme::PAD);
    let rect = window.inset(ui.px(theme::GAP)).cut_top(ui.px(theme::ROW)).cut_left(width);
    let is_touched = ui.clickable(rect, Action::ToggleBars).is_on();
    ui.list.rounded(rect, ui.px(theme::RADIUS), theme::PANEL.faded(200));
    let color = if is_touched { theme::ACCENT } else { theme::TEXT };
    ui.label(rect, Label::BODY.colored(color).centered(), &text);
}

/// The tick, and beneath it the rate that is reached. A click on it asks for a tick to go to.
fn draw_count(ui: &mut Ui<'_, Action>, mut rect: Rect, status: Status) {
    let label = Label::CAPTION.aligned(Align::Right);
    let touch = ui.clickable(rect, Action::GoTo);
    let fitted = |before: &str, count: u64, after: &str| {
        let forms = shorter_and_shorter(count).map(|number| format!("{before}{number}{after}"));
        ui.first_fitting(rect.width(), label, forms)
    };
    let note = match (status.seeking, status.rate) {
        (Some(reached), _) if reached > status.goal => fitted("at ", status.shown(reached), "…"),
        (Some(reached), _) => format!("seeking {}%", 100 * reached / status.goal.max(1)),
        (None, Some(rate)) if rate < 9.5 => format!("{rate:.1}/s"),
        (None, Some(rate)) => fitted("", rate.round() as u64, "/s"),
        (None, None) if status.step_size > 1 => fitted("step ", status.step_size, ""),
        (None, None) if status.tick < status.last_tick => {
            fitted("of ", status.shown(status.last_tick), "")
        }
        (None, None) => String::new(),
    };
    let note = status.frame.map_or(note, |frame| frame.to_string());
    if !note.is_empty() {
        ui.label(rect.cut_bottom(rect.height() / 2), label, &note);
    }
    let count = status.shown(status.tick);
    let named = format!("{} {}", status.noun, grouped(count));
    let forms = std::iter::once(named).chain(shorter_and_shorter(count));
    let text = ui.first_fitting(rect.width(), label, forms);
    ui.label(rect, label.colored(if touch.is_on() { theme::ACCENT } else { theme::TEXT }), &text);
}

/// A count in full, and then in larger units. Cut off instead, it would read as a smaller one.
fn shorter_and_shorter(count: u64) -> impl Iterator<Item = String> {
    let units = [(1, ""), (1_000_000, " M"), (1_000_000_000, " bn")];
    units.into_iter().map(move |(size, unit)| format!("{}{unit}", grouped(count / size)))
}

fn draw_scrubber(ui: &mut Ui<'_, Action>, rect: Rect, session: &dyn AnySession, status: Status) {
    let length = status.last_tick.max(1);
    let part = |tick: u64| (tick as f64 / length as f64).min(1.0);
    let marks: Vec<f64> = marks(session, rect.width() / ui.px(1)).map(part).collect();
    ui.slider(rect, part(status.goal), &marks, Action::Scrub(rect.width() / ui.px(1)));
}

/// The ticks in which the user acted. However many there are, this gives no more than can be told
/// apart on a scrubber that is `width` of the theme's pixels long.
fn marks(session: &dyn AnySession, width: i32) -> impl Iterator<Item = u64> {
    let closest = (session.status().last_tick / (width / 4).max(1) as u64).max(1);
    std::iter::successors(session.next_action(0), move |&tick| session.next_action(tick + closest))
}

/// The tick at `part` of the scrubber, or a mark close by. The ends are always within reach.
pub fn tick_at(part: f64, session: &dyn AnySession, width: i32) -> u64 {
    const SNAP_PIXELS: f64 = 4.0;
    let length = session.status().last_tick as f64;
    let tick = (length * part).round() as u64;
    let reach =
        if part > 0.0 && part < 1.0 { length * SNAP_PIXELS / f64::from(width.max(1)) } else { 0.0 };
    let nearest = marks(session, width).min_by_key(|mark| mark.abs_diff(tick));
    nearest.filter(|mark| mark.abs_diff(tick) as f64 <= reach).unwrap_or(tick)
}
