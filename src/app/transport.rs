//! The bar along the bottom: pause, step, the scrubber, speed and undo.

use super::action::Action;
use crate::gfx::Rect;
use crate::session::{Control, Stage, Status};
use crate::ui::{Align, Button, Label, Ui, grouped, theme};

/// A button's text in a wide bar and in a narrow one.
struct Caption(&'static str, &'static str);

pub fn draw(ui: &mut Ui<'_, Action>, rect: Rect, stage: &dyn Stage) {
    let status = stage.status();
    ui.panel(rect);
    let mut bar = rect.padded(ui.px(theme::PAD), ui.px(theme::BAR - theme::ROW) / 2);
    let is_wide = rect.width() >= ui.px(900);
    let gap = ui.px(if is_wide { theme::GAP } else { theme::GAP / 2 });
    let button = |Caption(wide, narrow): Caption, action: Action| {
        Button::new(if is_wide { wide } else { narrow }, action)
    };
    let control = |caption: Caption, control: Control| button(caption, Action::Control(control));
    let width = |ui: &Ui<'_, Action>, button: Button<'_, Action>| {
        if is_wide && button.text().chars().count() > 1 {
            ui.button_width(button)
        } else {
            ui.px(theme::ROW)
        }
    };

    let pause = control(Caption("Pause", "❚❚"), Control::RunOrPause);
    let run = control(Caption("Run", "▶"), Control::RunOrPause).primary(true);
    let menu = button(Caption("Menu", "☰"), Action::Close);
    let back = control(Caption("Back", "←"), Control::Back).enabled(status.goal > 0);
    let step = control(Caption("Step", "→"), Control::Step);
    // Run takes the width of Pause, so that nothing moves when they swap.
    for (button, widest) in [
        (menu, menu),
        (if status.is_running { pause } else { run }, pause),
        (back, back),
        (step, step),
    ] {
        ui.button(bar.cut_left(width(ui, widest)), button);
        bar.cut_left(gap);
    }

    let right = [
        Some(button(Caption("Help", "?"), Action::Help)),
        is_wide.then(|| Button::new("X-ray", Action::Xray)),
        Some(control(Caption("↷", "↷"), Control::Redo).enabled(status.can_redo)),
        Some(control(Caption("↶", "↶"), Control::Undo).enabled(status.can_undo)),
    ];
    for button in right.into_iter().flatten() {
        ui.button(bar.cut_right(width(ui, button)), button);
        bar.cut_right(gap);
    }
    bar.cut_right(gap);
    let (slower, faster) = (Action::Control(Control::Slower), Action::Control(Control::Faster));
    ui.stepper(
        bar.cut_right(ui.px(if is_wide { 116 } else { 94 })),
        &status.speed.to_string(),
        slower,
        faster,
    );

    bar = bar.padded(ui.px(theme::PAD), 0);
    draw_count(ui, bar.cut_right(ui.px(if is_wide { 100 } else { 76 })), status);
    draw_scrubber(ui, bar.padded(ui.px(theme::GAP), 0), stage, status);
}

/// The tick, and beneath it the rate that is reached.
fn draw_count(ui: &mut Ui<'_, Action>, mut rect: Rect, status: Status) {
    let label = Label::CAPTION.aligned(Align::Right);
    let note = match (status.seeking, status.rate) {
        (Some(part), _) => format!("seeking {:.0}%", part * 100.0),
        (None, Some(rate)) if rate < 9.5 => format!("{rate:.1}/s"),
        (None, Some(rate)) => format!("{}/s", grouped(rate.round() as u64)),
        (None, None) if status.tick < status.last_tick => {
            format!("of {}", grouped(status.last_tick))
        }
        (None, None) => String::new(),
    };
    if !note.is_empty() {
        ui.label(rect.cut_bottom(rect.height() / 2), label, &note);
    }
    let count = grouped(status.tick);
    let named = format!("tick {count}");
    ui.label(
        rect,
        label.colored(theme::TEXT),
        if ui.width(label, &named) <= rect.width() { &named } else { &count },
    );
}

fn draw_scrubber(ui: &mut Ui<'_, Action>, rect: Rect, stage: &dyn Stage, status: Status) {
    let length = status.last_tick.max(1);
    // However many actions there are, look for no more marks than can be told apart.
    let closest = (length / (rect.width() / ui.px(4)).max(1) as u64).max(1);
    let marks =
        std::iter::successors(stage.next_action(0), |&tick| stage.next_action(tick + closest));
    let marks: Vec<f64> = marks.map(|tick| tick as f64 / length as f64).collect();
    ui.slider(rect, status.goal as f64 / length as f64, &marks, Action::Scrub);
}
