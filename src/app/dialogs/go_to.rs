//! Asks for a tick to go to, and for the step size.

use crate::app::action::{Action, DialogAction};
use crate::gfx::Rect;
use crate::model::{Refusal, excerpt, refuse};
use crate::session::{Control, Status};
use crate::timeline::MAX_TICKS;
use crate::ui::{Form, Label, Ui, grouped, theme};

const TICK_FIELD: usize = 0;
const STEP_FIELD: usize = 1;

pub fn form(status: Status) -> Form {
    Form::new(&[String::new(), status.step_size.to_string()])
}

pub fn draw(ui: &mut Ui<'_, Action>, window: Rect, status: Status) {
    let mut room = ui.dialog(window, 360, 150, &format!("Go to {}", status.noun));
    let focus = Action::Dialog(DialogAction::Focus);
    let mut row = room.cut_top(ui.px(theme::ROW));
    ui.submit_button(row.cut_right(ui.px(80)), "Go");
    row.cut_right(ui.px(theme::GAP));
    ui.entry(row, TICK_FIELD, "", focus);
    let examples = "Such as 250, +500, -30, 1e9 or 2^20";
    ui.label(room.cut_top(ui.px(theme::ROW)), Label::CAPTION, examples);

    let mut row = room.cut_bottom(ui.px(theme::ROW));
    ui.write(&mut row, Label::BODY, "Step size", theme::PAD);
    ui.entry(row.cut_left(ui.px(96)), STEP_FIELD, "", focus);
    row.cut_left(ui.px(theme::PAD));
    ui.label(row, Label::CAPTION, &format!("{}s at a time", status.noun));
}

/// What the form asks for. Without a tick, it only sets the step size.
pub fn read(
    form: &mut Form,
    status: Status,
) -> Result<impl Iterator<Item = Control> + use<>, Refusal> {
    let tick = form.read(TICK_FIELD, |text| tick_of(text, status))?;
    let step_size = form.read(STEP_FIELD, |text| match text {
        "" => Ok(1),
        _ => match number(text)? {
            size @ 1..=MAX_TICKS => Ok(size),
            _ => refuse!("the step size must be from 1 to {}", grouped(MAX_TICKS)),
        },
    })?;
    Ok(std::iter::once(Control::SetStepSize(step_size)).chain(tick.map(Control::GoTo)))
}

/// A number as the window shows it or, after a sign, a distance from the playhead. An empty
/// text gives `None`.
pub fn tick_of(text: &str, status: Status) -> Result<Option<u64>, Refusal> {
    if text.is_empty() {
        return Ok(None);
    }
    let tick = if let Some(distance) = text.strip_prefix('+') {
        i128::from(status.goal) + i128::from(number(distance)?)
    } else if let Some(distance) = text.strip_prefix(['-', '−']) {
        i128::from(status.goal) - i128::from(number(distance)?)
    } else {
        i128::from(number(text)?) - status.offset
    };
    match u64::try_from(tick) {
        Ok(tick @ ..=MAX_TICKS) => Ok(Some(tick)),
        _ if tick < 0 => refuse!("the first {} is {}", status.noun, grouped(status.shown(0))),
        _ => refuse!("the last {} is {}", status.noun, grouped(status.shown(MAX_TICKS))),
    }
}

/// A whole number such as `10,000`, `1.5e9` or `2^20`. One that is too large becomes `u64::MAX`.
pub fn number(text: &str) -> Result<u64, Refusal> {
    let digits = text.replace([',', '_', ' '], "");
    let value = match digits.split_once('^') {
        Some((base, exponent)) => {
            let power = base.parse().ok().zip(exponent.parse().ok());
            power.map(|(base, exponent)| u64::saturating_pow(base, exponent))
        }
        None if digits.contains(['e', 'E']) => {
            let is_whole = |value: &f64| *value >= 0.0 && value.fract() == 0.0;
            digits.parse().ok().filter(is_whole).map(|value| value as u64)
        }
        None => digits.parse().ok(),
    };
    value.ok_or_else(|| Refusal::new(format_args!("this is not a whole number: {}", excerpt(text))))
}
