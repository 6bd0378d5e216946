//! One command cut into the pieces that the blitter paints, so that the X-ray can show each.

use super::canvas::Canvas;
use super::draw_list::{Command, DrawList, Paint};
use super::geometry::Rect;
use super::kernel::Kernel;
use super::painter::paint_command;
use super::sprite_cache::SpriteCache;
use super::text::PlacedGlyph;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartKind {
    Row,
    Glyph(PlacedGlyph),
    /// With its place in the order of drawing.
    BlendedChunk(usize),
    CopiedChunk(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub kind: PartKind,
    /// It writes no pixel outside this.
    pub rect: Rect,
}

impl Part {
    /// The visible parts of `command`, in the order of painting.
    pub fn all(list: &DrawList, command: &Command, sprites: &mut SpriteCache) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut add = |kind: PartKind, rect: Rect| {
            let rect = rect.intersection(command.visible);
            if !rect.is_empty() {
                parts.push(Self { kind, rect });
            }
        };
        match command.paint {
            Paint::Text { baseline, font, ref text, .. } => {
                for glyph in font.lay_out(list.text_of(text), baseline) {
                    add(PartKind::Glyph(glyph), glyph.target);
                }
            }
            Paint::Sprite { pose } => {
                for (index, (rect, is_copied)) in sprites.get(pose).places().enumerate() {
                    let kind =
                        if is_copied { PartKind::CopiedChunk } else { PartKind::BlendedChunk };
                    add(kind(index), rect.moved(command.rect.corner()));
                }
            }
            _ => {
                let mut rest = command.visible;
                while !rest.is_empty() {
                    add(PartKind::Row, rest.cut_top(1));
                }
            }
        }
        parts
    }

    /// Paints this part of `command`, by the routine that paints the whole.
    pub fn paint(
        self,
        list: &DrawList,
        command: &Command,
        canvas: &mut Canvas<'_>,
        sprites: &mut SpriteCache,
    ) {
        canvas.set_clip(command.visible);
        match (self.kind, &command.paint) {
            (PartKind::Glyph(glyph), &Paint::Text { font, color, .. }) => {
                canvas.glyph(font, color, glyph);
            }
            (
                PartKind::BlendedChunk(index) | PartKind::CopiedChunk(index),
                &Paint::Sprite { pose },
            ) => {
                sprites.get(pose).only(index).draw(canvas, command.rect.corner(), Kernel::Fastest);
            }
            _ => paint_command(list, command, self.rect, canvas, sprites),
        }
    }
}
