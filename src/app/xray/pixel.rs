//! One pixel up close: the loupe, and the history of its blends.

use super::commands::describe;
use super::inspector::{FrameInspector, Write};
use super::{Action, Picked};
use crate::gfx::internal::Image;
use crate::gfx::{Color, Pos, Rect, Style};
use crate::ui::{Button, Label, Ui, grouped, theme};

/// Draws the pixels round `focus` in a card beside `spot`.
pub fn draw_loupe(ui: &mut Ui<'_, Action>, stage: Rect, spot: Pos, frame: &Image, focus: Pos) {
    // The reach is how many pixels show on each side of the middle one. A narrow stage gets a
    // smaller card, which fits on one side of any spot and so leaves the panel readable.
    let is_narrow = stage.width() < ui.px(340);
    let (reach, away) = if is_narrow { (4, ui.px(theme::PAD)) } else { (5, ui.px(2 * theme::PAD)) };
    let (pitch, line) = (ui.px(11), ui.font(Style::Small).line_height());
    let (side, margin) = (pitch * (2 * reach + 1), 2 * ui.px(theme::PAD + theme::GAP));
    let (width, height) = (side + margin, side + margin + 3 * line);
    // It must never hide the spot itself, even if it then has to lie over the panel.
    let goes_left = spot.x + away + width > stage.right() && spot.x >= away + width;
    let left = if goes_left { spot.x - away - width } else { spot.x + away };
    let top = (spot.y - height / 2).min(stage.bottom() - height).max(stage.top());
    let mut room = ui.card(Rect::new(left, top, width, height), theme::INFO);

    let grid = room.cut_top(side);
    let square = |across: i32, down: i32| {
        Rect::around(grid.center() + Pos::new(across * pitch, down * pitch), pitch - 1, pitch - 1)
    };
    ui.list.fill(grid, theme::LINE);
    for down in -reach..=reach {
        for across in -reach..=reach {
            ui.list.fill(square(across, down), frame.get(focus + Pos::new(across, down)));
        }
    }
    ui.list.outline(square(0, 0).inset(-ui.px(2)), 0, ui.px(2), theme::INFO);

    room = room.moved(Pos::new(0, ui.px(theme::GAP)));
    let index = grouped((focus.y * frame.rect().width() + focus.x) as u64);
    // The widest hex digits would not fit behind the type's name on the smaller card.
    let type_name = if is_narrow { "" } else { "u32 " };
    for text in [
        format!("x {}, y {}", focus.x, focus.y),
        format!("index {index}"),
        format!("{type_name}0x{:08X}", frame.get(focus).0),
    ] {
        ui.label(room.cut_top(line), Label::CAPTION.colored(theme::TEXT), &text);
    }
}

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

pub fn draw_history(
    ui: &mut Ui<'_, Action>,
    mut room: Rect,
    inspector: &FrameInspector,
    picked: &Picked,
) {
    let mut title = room.cut_top(ui.px(theme::ROW - 2));
    ui.button(title.cut_right(title.height()), Button::new("✕", Action::Unpick));
    let count = picked.writes.len();
    let text = format!(
        "Pixel {}, {}: {count} write{}",
        picked.pos.x,
        picked.pos.y,
        if count == 1 { "" } else { "s" }
    );
    ui.label(title, Label::BODY.colored(theme::INFO), &text);

    // The last writes matter most, so those are the ones that are fitted in first.
    let (line, gap) = (ui.font(Style::Small).line_height(), ui.px(theme::GAP));
    let height = |write: Write| (explain(write).len() as i32 + 1) * line + 3 * gap;
    let mut spare = room.height() - line;
    let candidates = &picked.writes[..count - picked.scrolled];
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
        let touch = ui.clickable(block, Action::GoTo(write.command + 1));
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
