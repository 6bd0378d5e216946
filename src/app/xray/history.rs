//! The history of one pixel: each write to it, and the blend in numbers.

use super::action::Action;
use super::commands::describe;
use super::inspector::{FrameInspector, Write};
use super::pictures::counted;
use crate::gfx::{Color, Pos, Rect, Style};
use crate::ui::{Button, Label, Ui, theme};

/// The source, the value before and after, and the blend of each channel in numbers.
fn explain(write: Write) -> Vec<String> {
    let [source, before, after] = [write.source, write.before, write.after].map(Color::rgba);
    let [red, green, blue, alpha] = source;
    let mut lines = vec![
        format!("source RGBA {red} {green} {blue} {alpha}"),
        format!("0x{:08X} → 0x{:08X}", write.before.0, write.after.0),
    ];
    if alpha == 255 {
        lines.push("opaque, so copied".to_owned());
    } else {
        let channel = |(index, name): (usize, char)| {
            format!(
                "{name}  {} + {} × {}/255 = {}",
                source[index],
                before[index],
                255 - alpha,
                after[index]
            )
        };
        lines.extend("RGB".chars().enumerate().map(channel));
    }
    lines
}

/// `scroll` is how many of the last writes have been scrolled out of the way.
pub fn draw(
    ui: &mut Ui<'_, Action>,
    mut room: Rect,
    inspector: &mut FrameInspector,
    pos: Pos,
    scroll: &mut usize,
) {
    let writes = inspector.history(pos);
    let count = writes.len();
    *scroll = (*scroll).min(count.saturating_sub(1));
    let mut title = room.cut_top(ui.px(theme::ROW - 2));
    ui.button(title.cut_right(title.height()), Button::new("✕", Action::Unpick));
    let text = format!("Pixel {}, {}: {}", pos.x, pos.y, counted(count, "write"));
    ui.label(title, Label::BODY.colored(theme::INFO), &text);

    // The last writes matter most, so those are the ones that are fitted in first.
    let (line, gap) = (ui.font(Style::Small).line_height(), ui.px(theme::GAP));
    let height = |write: Write| (explain(write).len() as i32 + 1) * line + 3 * gap;
    let mut spare = room.height() - line;
    let candidates = &writes[..count - *scroll];
    let shown = candidates.iter().rev().take_while(|&&write| {
        spare -= height(write);
        spare >= 0
    });
    let shown = &candidates[candidates.len() - shown.count()..];
    let note = if shown.len() < count {
        "Turn the wheel for the others"
    } else {
        "source + before × (255 − A)/255"
    };
    ui.label(room.cut_top(line), Label::CAPTION, note);

    for &write in shown {
        let mut block = room.cut_top(height(write));
        block.cut_top(gap);
        let touch = ui.clickable(block, Action::ShowCommand(write.command + 1));
        ui.list.rounded(block, ui.px(theme::RADIUS), touch.tint(theme::WELL));
        block = block.inset(gap);
        ui.list.fill(block.cut_left(ui.px(theme::PAD)), write.after);
        block.cut_left(ui.px(theme::PAD));
        let name = inspector
            .list()
            .commands()
            .nth(write.command)
            .map(|command| describe(inspector.list(), command));
        let heading = format!("{}  {}", write.command + 1, name.unwrap_or_default());
        ui.label(block.cut_top(line), Label::CAPTION.colored(theme::WARNING), &heading);
        for text in explain(write) {
            ui.label(block.cut_top(line), Label::CAPTION.colored(theme::TEXT), &text);
        }
    }
}
