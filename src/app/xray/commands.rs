//! The page of commands: the draw list in words, and the commands that wrote one pixel.

use super::action::Action;
use super::inspector::{Inspector, Write};
use super::panel::{Panel, Row, hex};
use crate::gfx::{Color, Command, DrawList, Layer, Pos};
use crate::ui::{Button, counted, theme};

/// The row that names the command with this number, and leads to it.
fn command_row(list: &DrawList, number: usize, command: &Command, color: Color) -> Row {
    let row = Row::new(color, format!("{number}  {}", list.describe(command)));
    Row { action: Some(Action::ShowCommand(number)), ..row }
}

/// The current command, and the list of them all by layer.
pub fn draw(mut panel: Panel<'_, '_>, inspector: &Inspector) {
    let (list, current) = (&inspector.list, inspector.current);
    let has_more = current < inspector.command_count();
    let skip = Button::new("Skip layer", Action::SkipLayer).enabled(has_more);
    panel.buttons(&[Button::new("Step into", Action::StepInOrOut), skip]);
    let [title, place, written] = match inspector.command(current) {
        Some(command) => {
            let [x, y, width, height] = command.rect.to_array();
            let source = inspector.source(current, command.visible);
            let count = source.pixels().iter().filter(|&&pixel| pixel != 0).count();
            let written = counted(count as u64, "pixel") + " written";
            [list.describe(command), format!("{width}×{height} at {x}, {y}"), written]
        }
        None => ["Nothing is painted yet", "Run to watch the frame build up", ""].map(String::from),
    };
    panel.rows(&[Row::title(theme::WARNING, title), Row::note(place), Row::note(written)]);

    let (mut rows, mut numbers, painted) = (Vec::new(), 1.., inspector.painted_count());
    for layer in Layer::ALL {
        let count = counted(list.layer(layer).len() as u64, "command");
        rows.push(Row::new(theme::ACCENT, format!("{layer:?} layer: {count}")));
        for (command, number) in list.layer(layer).iter().zip(&mut numbers) {
            let color = if number <= painted { theme::TEXT } else { theme::DIM.faded(150) };
            let row = command_row(list, number, command, color);
            rows.push(Row { is_chosen: number == current, ..row });
        }
    }
    panel.list("commands", &rows);
}

/// Each write to the pixel at `pos`, with its blend in numbers. The last matters most, so it is on top.
pub fn draw_history(mut panel: Panel<'_, '_>, inspector: &Inspector, pos: Pos) {
    let writes = inspector.history(pos);
    let title = format!("Pixel {}, {}: {}", pos.x, pos.y, counted(writes.len() as u64, "write"));
    panel.buttons(&[Button::new("Back", Action::Back)]);
    panel.rows(&[Row::title(theme::INFO, title), Row::note("source + before × (255 − A)/255")]);
    let mut rows = Vec::new();
    for write in writes.iter().rev() {
        let heading = command_row(&inspector.list, write.number, write.command, theme::WARNING);
        rows.push(Row { swatch: Some(write.after), ..heading });
        rows.extend(explain(write).into_iter().map(|text| Row::new(theme::TEXT, text)));
    }
    panel.list("writes", &rows);
}

/// The source, the value before and after, and the blend of each channel in numbers.
fn explain(write: &Write<'_>) -> Vec<String> {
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
