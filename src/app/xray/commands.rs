//! The draw list in words: the current command, and all of them by layer.

use super::action::Action;
use super::inspector::FrameInspector;
use crate::gfx::{Color, Command, DrawList, Layer, Paint, Rect};
use crate::ui::{Align, Label, Ui, grouped, theme};

fn hex(color: Color) -> String {
    format!("0x{:08X}", color.0)
}

/// A command's kind, and what it paints.
pub fn describe(list: &DrawList, command: &Command) -> String {
    match &command.paint {
        Paint::Fill { color } => format!("fill {}", hex(*color)),
        Paint::Rounded { border: None, color, .. } => format!("rounded {}", hex(*color)),
        Paint::Rounded { border: Some(_), color, .. } => format!("outline {}", hex(*color)),
        Paint::Gradient { top, .. } => format!("gradient from {}", hex(*top)),
        Paint::Line { color, .. } => format!("line {}", hex(*color)),
        Paint::Sprite { pose } => format!("sprite {}", pose.sprite.name()),
        Paint::Text { text, .. } => format!("text \"{}\"", list.text_of(text)),
        Paint::Cells { grid, .. } => {
            format!("cells {}×{} of {} px", grid.columns, grid.rows, grid.pitch)
        }
        Paint::Image { .. } => "image".to_owned(),
    }
}

enum Row<'a> {
    Heading(Layer),
    /// With its number, counted from 1.
    Command(usize, &'a Command),
}

fn rows(list: &DrawList) -> impl Iterator<Item = Row<'_>> {
    let mut first = 1;
    Layer::ALL.into_iter().flat_map(move |layer| {
        let commands =
            (first..).zip(list.layer(layer)).map(|(number, command)| Row::Command(number, command));
        first += list.layer(layer).len();
        std::iter::once(Row::Heading(layer)).chain(commands)
    })
}

pub fn draw(ui: &mut Ui<'_, Action>, mut room: Rect, inspector: &FrameInspector) {
    let (list, painted) = (inspector.list(), inspector.painted());
    let lines = match inspector.current() {
        Some(command) => {
            let [x, y, width, height] = command.rect.to_array();
            let written = grouped(inspector.pixels_written() as u64);
            [
                describe(list, command),
                format!("{width}×{height} at {x}, {y}"),
                format!("{written} pixels written"),
            ]
        }
        None => {
            ["Nothing is painted yet", "Play to watch the frame build up", ""].map(str::to_owned)
        }
    };
    for (line, label) in
        lines.iter().zip([Label::BODY.colored(theme::WARNING), Label::CAPTION, Label::CAPTION])
    {
        ui.fitted_label(room.cut_top(ui.px(17)), label, line);
    }
    room.cut_top(ui.px(theme::GAP));
    ui.list.rounded(room, ui.px(theme::RADIUS), theme::WELL);
    room = room.inset(ui.px(theme::GAP));

    // The list scrolls to keep the current command in its middle.
    let height = ui.px(16);
    let fitting = (room.height() / height) as usize;
    let current = rows(list)
        .position(|row| matches!(row, Row::Command(number, _) if number == painted))
        .unwrap_or(0);
    let last_start = (inspector.len() + Layer::ALL.len()).saturating_sub(fitting);
    for row in rows(list).skip(current.saturating_sub(fitting / 2).min(last_start)).take(fitting) {
        let mut line = room.cut_top(height);
        match row {
            Row::Heading(layer) => {
                let text = format!("{layer:?} layer: {}", grouped(list.layer(layer).len() as u64));
                ui.label(line, Label::CAPTION.colored(theme::ACCENT), &text);
            }
            Row::Command(number, command) => {
                if ui.clickable(line, Action::ShowCommand(number)).is_on() || number == painted {
                    ui.list.fill(
                        line,
                        if number == painted { theme::WARNING.faded(50) } else { theme::RAISED },
                    );
                }
                let digits =
                    ui.width(Label::CAPTION, &inspector.len().to_string()) + ui.px(theme::GAP);
                ui.label(
                    line.cut_left(digits),
                    Label::CAPTION.aligned(Align::Right),
                    &number.to_string(),
                );
                line.cut_left(ui.px(theme::PAD));
                let ink = if number <= painted { theme::TEXT } else { theme::DIM.faded(150) };
                ui.label(line, Label::CAPTION.colored(ink), &describe(list, command));
            }
        }
    }
}
