//! Inside one command: what its current part does, and which of a sprite's chunks are which.

use super::action::Action;
use super::inspector::Inspector;
use super::panel::{Panel, Row};
use super::stage::{Picture, draw_fitted, grey};
use crate::gfx::{Color, Image, Part, PartKind, Pos};
use crate::ui::{Button, Label, counted, theme};

// None of these is a colour of a lobster, which would seem to show through.
const SKIPPED: Color = Color::rgb(0x485468);
const BLENDED: Color = Color::rgb(0xF058FF);
const COPIED: Color = theme::ACCENT;

/// What these parts are called.
pub fn noun(parts: &[Part]) -> &'static str {
    match parts.first().map(|part| part.kind) {
        Some(PartKind::Glyph(_)) => "glyph",
        Some(PartKind::Chunk { .. }) => "chunk",
        Some(PartKind::Row) | None => "row",
    }
}

fn is_copied(part: &Part) -> bool {
    matches!(part.kind, PartKind::Chunk { is_copied: true, .. })
}

/// The frame so far. Inside a sprite, its box is coloured by what the blitter does with each pixel.
pub fn picture(inspector: &Inspector) -> Picture {
    let pixels = inspector.frame();
    let (sprite, parts, done) = match (inspector.command(inspector.current), inspector.parts()) {
        (Some(sprite), Some((parts, done))) if noun(parts) == "chunk" => (sprite, parts, done),
        _ => return Picture { pixels, ..Picture::default() },
    };
    // Only a pixel's lightness shows through, so that the sprite can still be recognised.
    let tinted = |pos: Pos, color: Color, least: u8| {
        let [red, green, blue, _] = pixels.get(pos).channels();
        color.faded(least.saturating_add(red / 6 + green / 4 + blue / 12)).over(grey(0))
    };
    let mut recolored = pixels.clone();
    recolored.paint(sprite.visible, |pos| tinted(pos, SKIPPED, 150));
    for part in &parts[done.len()..] {
        recolored.copy_from(&pixels, part.rect);
    }
    for (index, part) in done.iter().enumerate() {
        // Two strengths keep neighbouring chunks apart.
        let (color, least) =
            (if is_copied(part) { COPIED } else { BLENDED }, [120, 160][index % 2]);
        recolored.paint(part.rect, |pos| tinted(pos, color, least));
    }
    let covered: usize = parts.iter().map(|part| part.rect.area()).sum();
    let copied = parts.iter().filter(|part| is_copied(part)).count() as u64;
    let legend = vec![
        Row::key(SKIPPED, "skipped", counted((sprite.visible.area() - covered) as u64, "pixel")),
        Row::key(BLENDED, "blended", counted(parts.len() as u64 - copied, "chunk")),
        Row::key(COPIED, "copied", counted(copied, "chunk")),
    ];
    Picture { pixels, recolored: Some(recolored), legend }
}

pub fn draw(mut panel: Panel<'_, '_>, inspector: &Inspector, picture: &Picture) {
    let Some(command) = inspector.command(inspector.current) else { return };
    let Some((parts, done)) = inspector.parts() else { return };
    panel.buttons(&[Button::new("Step out", Action::StepInOrOut)]);
    let note = match done.last() {
        Some(part) => describe_part(part),
        None if parts.is_empty() => "None of it is in sight".to_owned(),
        None => format!("Step to paint its first {}", noun(parts)),
    };
    panel.rows(&[Row::title(theme::WARNING, inspector.list.describe(command)), Row::note(note)]);
    let height = if noun(parts) == "glyph" { panel.room.height() / 4 } else { panel.ui.px(22) };
    let mut room = panel.room.cut_top(3 * height).padded(panel.ui.px(theme::GAP), 0);
    for (name, image) in samples(inspector, done).into_iter().flatten() {
        let mut line = room.cut_top(height).padded(0, panel.ui.px(2));
        panel.ui.label(line.cut_left(panel.ui.px(56)), Label::CAPTION, name);
        draw_fitted(panel.ui, &image, line.cut_left(panel.ui.px(128)));
    }
    panel.rows(&picture.legend);
    panel.remark(command.method());
}

fn describe_part(part: &Part) -> String {
    let Pos { x, y } = part.rect.corner();
    match part.kind {
        PartKind::Row => format!("{} from {x}, {y}", counted(part.rect.width() as u64, "pixel")),
        PartKind::Glyph(glyph) => format!("\"{}\" at {x}, {y}", glyph.character),
        PartKind::Chunk { is_copied: false, .. } => format!("blended at {x}, {y}"),
        PartKind::Chunk { is_copied: true, .. } => format!("copied to {x}, {y}"),
    }
}

/// Three small pictures of the last of the parts that are `done`, with their names.
fn samples(inspector: &Inspector, done: &[Part]) -> Option<[(&'static str, Image); 3]> {
    let (&part, earlier) = done.split_last()?;
    let with = |rect, parts| inspector.paint(rect, 0..inspector.painted_count(), parts);
    let alone = |rect| inspector.paint(rect, 0..0, &[part]);
    let mut rect = part.rect;
    if let PartKind::Glyph(glyph) = part.kind {
        let mut stencil = glyph.stencil();
        stencil.pixels_mut().iter_mut().for_each(|pixel| *pixel |= grey(0).0);
        return Some([
            ("stencil", stencil),
            ("× colour", alone(rect)),
            ("after", with(rect, done)),
        ]);
    }
    // Of a row, eight pixels are shown. It may begin with some that it leaves alone.
    let first = alone(rect).pixels().iter().position(|&pixel| pixel != 0).unwrap_or(0) as i32;
    rect.cut_left(first.min(rect.width() - 8));
    let rect = rect.cut_left(8);
    Some([("source", alone(rect)), ("before", with(rect, earlier)), ("after", with(rect, done))])
}
