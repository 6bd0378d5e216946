//! What the X-ray needs from a command: words for it, and the pieces that it is painted in.

use super::canvas::Canvas;
use super::color::Color;
use super::draw_list::{Command, DrawList, Paint};
use super::geometry::Rect;
use super::glyph::Glyph;
use super::painter::Blitter;
use super::scaling::Scaling;

impl DrawList {
    /// The kind of `command`, and what it paints.
    pub(crate) fn describe(&self, command: &Command) -> String {
        let hex = |color: Color| format!("0x{:08X}", color.0);
        match command.paint {
            Paint::Fill { color } => format!("fill {}", hex(color)),
            Paint::Rounded { border: None, color, .. } => format!("rounded {}", hex(color)),
            Paint::Rounded { color, .. } => format!("outline {}", hex(color)),
            Paint::Gradient { top, .. } => format!("gradient from {}", hex(top)),
            Paint::Line { color, .. } => format!("line {}", hex(color)),
            Paint::Polygon { is_circle: true, color, .. } => format!("circle {}", hex(color)),
            Paint::Polygon { color, .. } => format!("polygon {}", hex(color)),
            Paint::Sprite { pose } => format!("sprite {}", pose.sprite.name()),
            Paint::Text { ref text, .. } => {
                format!("text \"{}\"", self.text_of(text).replace('\n', "\\n"))
            }
            Paint::Cells { grid, .. } => {
                format!("cells {}×{} of {} px", grid.columns, grid.rows, grid.pitch)
            }
            Paint::Image { index, .. } => {
                let size = self.images[index].rect();
                format!("image {}×{}", size.width(), size.height())
            }
        }
    }
}

impl Command {
    /// How the blitter paints this kind of command.
    pub fn method(&self) -> &'static str {
        match self.paint {
            Paint::Text { .. } => {
                "The stencil is the glyph in shades of grey. It says how much of the text's colour \
                 each pixel gets."
            }
            Paint::Sprite { .. } => {
                "The sprite was cut once into chunks of eight pixels. Clear stretches got none. The \
                 chunks that need blending are drawn first, and then the opaque ones are copied."
            }
            Paint::Polygon { .. } => {
                "Each row is filled between the edges that cross it. A pixel on an edge gets as \
                 much colour as it has area inside."
            }
            Paint::Image { scaling: Scaling::Crisp, .. } => {
                "Each pixel takes the colour of the nearest one in the image."
            }
            Paint::Image { .. } => "Each pixel is a mix of the nearest ones in the image.",
            _ => {
                "The rectangle is clipped once. Then each row is a run of neighbours in the buffer."
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartKind {
    Row,
    Glyph(Glyph),
    /// `index` is its place in the order of drawing. One that is not copied is blended.
    Chunk {
        index: usize,
        is_copied: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Part {
    pub kind: PartKind,
    /// The part writes no pixel outside this.
    pub rect: Rect,
}

impl Blitter {
    /// The visible parts of `command`, in the order of painting.
    pub fn parts(&mut self, list: &DrawList, command: &Command) -> Vec<Part> {
        let mut parts = Vec::new();
        let mut add = |kind: PartKind, rect: Rect| {
            let rect = rect.intersection(command.visible);
            if !rect.is_empty() {
                parts.push(Part { kind, rect });
            }
        };
        match command.paint {
            Paint::Text { baseline, font, ref text, .. } => {
                for glyph in font.lay_out(list.text_of(text), baseline) {
                    add(PartKind::Glyph(glyph), glyph.target);
                }
            }
            Paint::Sprite { pose } => {
                for (index, (rect, is_opaque)) in self.sprites.get(pose).places().enumerate() {
                    let is_copied = is_opaque && pose.tint == Color::WHITE;
                    add(PartKind::Chunk { index, is_copied }, rect.moved(command.rect.corner()));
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

    /// Paints one part of `command`, by the routine that paints the whole.
    pub fn paint_part(
        &mut self,
        list: &DrawList,
        command: &Command,
        part: Part,
        canvas: &mut Canvas<'_>,
    ) {
        canvas.set_clip(command.visible);
        match (part.kind, &command.paint) {
            (PartKind::Glyph(glyph), &Paint::Text { color, .. }) => {
                self.glyphs.paint(glyph, color, canvas);
            }
            (PartKind::Chunk { index, .. }, &Paint::Sprite { pose }) => {
                let chunk = self.sprites.get(pose).only(index);
                chunk.draw(canvas, command.rect.corner(), pose.tint);
            }
            _ => self.paint(list, command, part.rect, canvas),
        }
    }
}
