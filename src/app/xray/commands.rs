//! The page of commands: the draw list in words, and the commands that wrote one pixel.

use super::action::Action;
use super::inspector::{Inspector, Write};
use super::panel::{Panel, Row, hex};
use crate::gfx::{Color, Layer, Pos};
use crate::ui::{Button, counted, theme};

/// The row that names the command with this number, and leads to it.
fn command_row(inspector: &Inspector, number: usize, color: Color) -> Row {
    let name = inspector.command(number).map(|command| inspector.list.describe(command));
    let row = Row::new(color, format!("{number}  {}", name.unwrap_or_default()));
    Row { command: Some(number), is_chosen: number == inspector.current, ..row }
}

/// The current command, and the list of them all by layer.
pub fn draw(mut panel: Panel<'_, '_>, inspector: &Inspector) {
    let (list, current) = (&inspector.list, inspector.current);
    let has_more = current < inspector.command_count();
    let skip = Button::new("Skip layer", Action::SkipLayer).enabled(has_more);
    panel.buttons(&[Button::new("Step into", Action::StepInOrOut), skip]);
    if let Some(command) = inspector.command(current) {
        let [x, y, width, height] = command.rect.to_array();
        let source = inspector.source(current, command.visible);
        let written = source.pixels().iter().filter(|&&pixel| pixel != 0).count();
        panel.row(&Row::title(theme::WARNING, list.describe(command)));
        panel.row(&Row::note(format!("{width}×{height} at {x}, {y}")));
        panel.row(&Row::note(format!("{} written", counted(written as u64, "pixel"))));
    } else {
        panel.row(&Row::title(theme::WARNING, "Nothing is painted yet"));
        panel.row(&Row::note("Run to watch the frame build up"));
        panel.row(&Row::note(""));
    }

    // Each line is a layer's heading, or else has a command's number.
    let (mut lines, mut numbers) = (Vec::new(), 1..);
    for layer in Layer::ALL {
        lines.push((layer, None));
        lines.extend(list.layer(layer).iter().map(|_| (layer, numbers.next())));
    }
    let showing = lines.iter().position(|&(_, number)| number == Some(current)).unwrap_or(0);
    let painted = inspector.painted_count();
    panel.rows("commands", lines.len(), Some(showing), |index| match lines[index] {
        (_, Some(number)) if number <= painted => command_row(inspector, number, theme::TEXT),
        (_, Some(number)) => command_row(inspector, number, theme::DIM.faded(150)),
        (layer, None) => {
            let count = counted(list.layer(layer).len() as u64, "command");
            Row::new(theme::ACCENT, format!("{layer:?} layer: {count}"))
        }
    });
}

/// Each write to the pixel at `pos`, with its blend in numbers.
pub fn draw_history(mut panel: Panel<'_, '_>, inspector: &Inspector, pos: Pos) {
    let writes = inspector.history(pos);
    let count = counted(writes.len() as u64, "write");
    panel.buttons(&[Button::new("Back", Action::Back)]);
    panel.row(&Row::title(theme::INFO, format!("Pixel {}, {}: {count}", pos.x, pos.y)));
    panel.row(&Row::note("source + before × (255 − A)/255"));

    let mut rows = Vec::new();
    for write in &writes {
        let heading = command_row(inspector, write.command, theme::WARNING);
        rows.push(Row { swatch: Some(write.after), ..heading });
        rows.extend(explain(write).into_iter().map(|text| Row::new(theme::TEXT, text)));
    }
    // The last writes matter most, so the list starts at its end.
    panel.rows("writes", rows.len(), rows.len().checked_sub(1), |index| rows[index].clone());
}

/// The source, the value before and after, and the blend of each channel in numbers.
fn explain(write: &Write) -> Vec<String> {
    let [source, before, after] = [write.source, write.before, write.after].map(Color::channels);
    let [red, green, blue, alpha] = source;
    let mut lines = vec![
        format!("source RGBA {red} {green} {blue} {alpha}"),
        format!("{} → {}", hex(write.before), hex(write.after)),
    ];
    if alpha == 255 {
        lines.push("opaque, so copied".to_owned());
        return lines;
    }
    for (channel, name) in "RGB".chars().enumerate() {
        let [source, before, after] = [source, before, after].map(|color| color[channel]);
        lines.push(format!("{name}  {source} + {before} × {}/255 = {after}", 255 - alpha));
    }
    lines
}
