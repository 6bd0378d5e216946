//! Inside one command: what its current part does, and which of a sprite's chunks are which.

use super::action::Action;
use super::inspector::Inspector;
use super::panel::{Panel, Row};
use super::stage::{Picture, draw_magnified, grey};
use crate::gfx::internal::Image;
use crate::gfx::{Color, Paint, Part, PartKind, Pos, Rect};
use crate::ui::{Button, Label, counted, theme};

// None of these is a colour of a lobster, which would seem to show through.
const SKIPPED: Color = Color::rgb(0x485468);
const BLENDED: Color = Color::rgb(0xF058FF);
const COPIED: Color = theme::ACCENT;

/// What these parts are called.
pub fn noun(parts: &[Part]) -> &'static str {
    match parts.first().map(|part| part.kind) {
        Some(PartKind::Glyph(_)) => "glyph",
        Some(PartKind::BlendedChunk(_) | PartKind::CopiedChunk(_)) => "chunk",
        Some(PartKind::Row) | None => "row",
    }
}

fn is_copied(part: &Part) -> bool {
    matches!(part.kind, PartKind::CopiedChunk(_))
}

/// The frame so far. Inside a sprite, its box is coloured by what the blitter does with each pixel.
pub fn picture(inspector: &Inspector) -> Picture {
    let frame = inspector.frame();
    let (sprite, parts, done) = match (inspector.command(inspector.current), inspector.parts()) {
        (Some(sprite), Some((parts, done))) if noun(parts) == "chunk" => (sprite, parts, done),
        _ => return Picture::new(frame),
    };
    let mut colors = Image::new(frame.rect().width(), frame.rect().height());
    colors.paint(sprite.visible, |_| SKIPPED);
    for part in parts {
        colors.paint(part.rect, |_| Color::default());
    }
    let skipped = colors.pixels().iter().filter(|&&pixel| pixel != 0).count() as u64;
    for (index, part) in done.iter().enumerate() {
        let color = if is_copied(part) { COPIED } else { BLENDED };
        // Two strengths keep neighbouring chunks apart.
        colors.paint(part.rect, |_| color.faded([205, 255][index % 2]));
    }

    let mut recolored = frame.clone();
    recolored.paint(sprite.visible, |pos| {
        // Only a pixel's lightness shows through, so that the sprite can still be recognised.
        let [red, green, blue, _] = frame.get(pos).channels();
        let color = colors.get(pos).faded(150u8.saturating_add(red / 6 + green / 4 + blue / 12));
        if color == Color::default() { frame.get(pos) } else { color.over(grey(0)) }
    });
    let copied = parts.iter().filter(|part| is_copied(part)).count() as u64;
    let legend = vec![
        Row::key(SKIPPED, "skipped", counted(skipped, "pixel")),
        Row::key(BLENDED, "blended", counted(parts.len() as u64 - copied, "chunk")),
        Row::key(COPIED, "copied", counted(copied, "chunk")),
    ];
    Picture { recolored: Some(recolored), legend, ..Picture::new(frame) }
}

pub fn draw(mut panel: Panel<'_, '_>, inspector: &Inspector, picture: &Picture) {
    let Some(command) = inspector.command(inspector.current) else { return };
    let Some((parts, done)) = inspector.parts() else { return };
    panel.buttons(&[Button::new("Step out", Action::StepInOrOut)]);
    panel.row(&Row::title(theme::WARNING, inspector.list.describe(command)));
    panel.row(&Row::note(match done.last() {
        Some(part) => describe_part(part),
        None if parts.is_empty() => "None of it is in sight".to_owned(),
        None => format!("Step to paint its first {}", noun(parts)),
    }));
    let is_roomy = panel.room.height() > panel.ui.px(260);
    let room = panel.take(if is_roomy { 120 } else { 72 }).inset(panel.ui.px(theme::GAP));
    if let Some((part, earlier)) = done.split_last() {
        let source = inspector.paint(part.rect, 0..0, &[*part]);
        let after = picture.pixels.cropped(part.rect);
        if let Paint::Text { color, .. } = command.paint {
            draw_glyph(&mut panel, room, color, &source, &after);
        } else {
            let before = inspector.paint(part.rect, 0..inspector.painted_count(), earlier);
            draw_row(&mut panel, room, [&source, &before, &after]);
        }
    }
    picture.legend.iter().for_each(|row| panel.row(row));
    panel.remark(command.method());
}

fn describe_part(part: &Part) -> String {
    let Pos { x, y } = part.rect.corner();
    match part.kind {
        PartKind::Row => format!("{} from {x}, {y}", counted(part.rect.width() as u64, "pixel")),
        PartKind::Glyph(glyph) => format!("\"{}\" at {x}, {y}", glyph.character),
        PartKind::BlendedChunk(_) => format!("blended at {x}, {y}"),
        PartKind::CopiedChunk(_) => format!("copied to {x}, {y}"),
    }
}

/// Eight pixels of a row or a chunk: the source, what was there, and what is there now.
fn draw_row(Panel { ui, .. }: &mut Panel<'_, '_>, mut room: Rect, images: [&Image; 3]) {
    // A row may begin with pixels that it leaves alone.
    let first = images[0].pixels().iter().position(|&pixel| pixel != 0).unwrap_or(0) as i32;
    let width = images[0].rect().width();
    let shown = Rect::new(first.min(width - 8).max(0), 0, width.min(8), 1);
    let height = room.height() / 3;
    let pitch = (height - ui.px(theme::GAP)).min((room.width() - ui.px(48)) / 8).max(1);
    for (name, image) in ["source", "before", "after"].into_iter().zip(images) {
        let mut line = room.cut_top(height).cut_top(pitch);
        ui.label(line.cut_left(ui.px(48)), Label::CAPTION, name);
        draw_magnified(ui, line.corner(), image, shown, pitch);
    }
}

/// A glyph's stencil, the colour through it, and the frame with that on top.
fn draw_glyph(panel: &mut Panel<'_, '_>, room: Rect, color: Color, source: &Image, after: &Image) {
    let (ui, width, height) = (&mut *panel.ui, source.rect().width(), source.rect().height());
    let coverage = |pos| u32::from(source.get(pos).alpha()) * 255 / u32::from(color.alpha().max(1));
    let stencil = Image::from_fn(width, height, |pos| grey(coverage(pos) as u8));
    let images = [("stencil", &stencil), ("× colour", source), ("after", after)];
    for (index, (name, image)) in images.into_iter().enumerate() {
        let mut column = room.column(index, images.len(), ui.px(theme::GAP));
        ui.label(column.cut_top(ui.px(16)), Label::CAPTION, name);
        let pitch = (column.width() / width).min(column.height() / height).clamp(1, ui.px(10));
        draw_magnified(ui, column.corner(), image, image.rect(), pitch);
    }
}
