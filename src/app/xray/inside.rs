//! Inside one command: what its current part does, and which of a sprite's chunks are which.

use super::action::Action;
use super::commands::describe;
use super::inspector::{FrameInspector, Inside};
use super::pictures::{counted, draw_key, draw_magnified, draw_remark, grey};
use crate::gfx::internal::Image;
use crate::gfx::{Color, Command, Paint, PartKind, Pos, Rect};
use crate::ui::{Label, Ui, grouped, theme};

const SKIPPED: Color = Color::rgb(0x5068D0);
const COPIED: Color = theme::ACCENT;
const BLENDED: Color = Color::rgb(0xFF9A3C);

/// What the parts of `command` are called.
pub fn noun(command: &Command) -> &'static str {
    match command.paint {
        Paint::Text { .. } => "glyph",
        Paint::Sprite { .. } => "chunk",
        _ => "row",
    }
}

/// `frame`, with a sprite's box recoloured by what the blitter has done with each pixel so far.
pub fn tinted(frame: &Image, command: &Command, inside: &Inside) -> Image {
    // Only a pixel's lightness shows through, so the sprite's own colours cannot be mistaken for these.
    let recolored = |pos: Pos, color: Color, least: u8| {
        let [red, green, blue, _] = frame.get(pos).rgba();
        let lightness = red / 6 + green / 4 + blue / 12;
        color.faded(least.saturating_add(lightness)).over(Color::rgb(0))
    };
    let mut picture = frame.clone();
    picture.paint(command.visible, |pos| recolored(pos, SKIPPED, 110));
    let (done, to_come) = inside.parts.split_at(inside.done);
    for part in to_come {
        picture.paint(part.rect, |pos| frame.get(pos));
    }
    for (index, part) in done.iter().enumerate() {
        let color = if matches!(part.kind, PartKind::CopiedChunk(_)) { COPIED } else { BLENDED };
        // Two strengths keep neighbouring chunks apart.
        picture.paint(part.rect, |pos| recolored(pos, color, [120, 160][index % 2]));
    }
    picture
}

pub fn draw(ui: &mut Ui<'_, Action>, mut room: Rect, inspector: &FrameInspector) {
    let (Some(command), Some(inside)) = (inspector.current(), inspector.inside()) else { return };
    let title = describe(inspector.list(), command);
    ui.fitted_label(room.cut_top(ui.px(17)), Label::BODY.colored(theme::WARNING), &title);
    let heading = match inside.current() {
        None if inside.parts.is_empty() => "None of it is in sight".to_owned(),
        None => format!("Step to paint its first {}", noun(command)),
        Some(part) => {
            let (Pos { x, y }, width) = (part.rect.corner(), part.rect.width());
            match part.kind {
                PartKind::Row => format!("{} from {x}, {y}", counted(width as usize, "pixel")),
                PartKind::Glyph(glyph) => format!("\"{}\" at {x}, {y}", glyph.character),
                PartKind::BlendedChunk(_) => format!("blended at {x}, {y}"),
                PartKind::CopiedChunk(_) => format!("copied to {x}, {y}"),
            }
        }
    };
    ui.label(room.cut_top(ui.px(17)), Label::CAPTION, &heading);
    room.cut_top(ui.px(theme::GAP));

    let is_roomy = room.height() > ui.px(260);
    let remark = match command.paint {
        Paint::Text { .. } => {
            let room = room.cut_top(ui.px(if is_roomy { 120 } else { 90 }));
            draw_glyph(ui, room, inspector, inside);
            "The stencil is the glyph's box in the atlas. Its grey says how much of the text's \
             colour each pixel gets."
        }
        Paint::Sprite { .. } => {
            let room_for_row = room.cut_top(ui.px(if is_roomy { 84 } else { 60 }));
            draw_row(ui, room_for_row, inspector, inside);
            draw_legend(ui, &mut room, command, inside);
            "The sprite was cut once into chunks of eight pixels. Clear stretches got none. The \
             chunks that need blending are drawn first, and then the opaque ones are copied."
        }
        _ => {
            let room = room.cut_top(ui.px(if is_roomy { 84 } else { 60 }));
            draw_row(ui, room, inspector, inside);
            "The rectangle is clipped once. Then each row is a run of neighbours in the buffer."
        }
    };
    draw_remark(ui, &mut room, remark);
}

/// Eight pixels of a row or a chunk: the source, what was there, and what is there now.
fn draw_row(ui: &mut Ui<'_, Action>, mut room: Rect, inspector: &FrameInspector, inside: &Inside) {
    let Some(part) = inside.current() else { return };
    // A row may begin with pixels that it leaves alone.
    let first = inside.source.pixels().iter().position(|&pixel| pixel != 0).unwrap_or(0) as i32;
    let shown = Rect::new(first.min(part.rect.width() - 8).max(0), 0, part.rect.width().min(8), 1);
    let height = room.height() / 3;
    let pitch = (height - ui.px(theme::GAP)).min((room.width() - ui.px(48)) / 8).max(1);
    let after = inspector.frame().cropped(part.rect);
    for (name, image) in [("source", &inside.source), ("before", &inside.before), ("after", &after)]
    {
        let mut line = room.cut_top(height).cut_top(pitch);
        ui.label(line.cut_left(ui.px(48)), Label::CAPTION, name);
        draw_magnified(ui, line.corner(), image, shown, pitch);
    }
}

/// A glyph's stencil, the colour through it, and the frame with that on top.
fn draw_glyph(ui: &mut Ui<'_, Action>, room: Rect, inspector: &FrameInspector, inside: &Inside) {
    let (Some(part), Some(command)) = (inside.current(), inspector.current()) else { return };
    let (PartKind::Glyph(glyph), Paint::Text { font, .. }) = (part.kind, &command.paint) else {
        return;
    };
    let in_atlas = glyph.source + part.rect.corner() - glyph.target.corner();
    let (width, height) = (part.rect.width(), part.rect.height());
    let stencil = Image::from_fn(width, height, |pos| grey(font.atlas().coverage(in_atlas + pos)));
    let after = inspector.frame().cropped(part.rect);
    let pictures = [("stencil", &stencil), ("× colour", &inside.source), ("after", &after)];
    for (index, (name, image)) in pictures.into_iter().enumerate() {
        let mut column = room.column(index, pictures.len(), ui.px(theme::GAP));
        ui.label(column.cut_top(ui.px(16)), Label::CAPTION, name);
        let pitch = (column.width() / width).min(column.height() / height).clamp(1, ui.px(10));
        draw_magnified(ui, column.corner(), image, image.rect(), pitch);
    }
}

fn draw_legend(ui: &mut Ui<'_, Action>, room: &mut Rect, command: &Command, inside: &Inside) {
    let (mut copied, mut covered) = (0, 0);
    let mut end = Pos::new(i32::MIN, i32::MIN);
    for part in &inside.parts {
        covered += part.rect.area();
        if matches!(part.kind, PartKind::CopiedChunk(_)) {
            copied += 1;
            // The last chunk of an opaque run may overlap the one before it.
            if end.y == part.rect.top() {
                covered -= (end.x - part.rect.left()).max(0) as usize;
            }
            end = Pos::new(part.rect.right(), part.rect.top());
        }
    }
    let skipped = format!("{} pixels", grouped((command.visible.area() - covered) as u64));
    for (color, name, figure) in [
        (SKIPPED, "skipped", skipped),
        (BLENDED, "blended", counted(inside.parts.len() - copied, "chunk")),
        (COPIED, "copied", counted(copied, "chunk")),
    ] {
        draw_key(ui, room.cut_top(ui.px(18)), color, name, &figure);
    }
}
