//! The blitter: sends each command of a draw list to the routine that paints it.

use super::canvas::Canvas;
use super::draw_list::{Command, DrawList, Paint};
use super::geometry::Rect;
use super::glyph::GlyphCache;
use super::polygon::PolygonFiller;
use super::scaling::{Scaling, Source};
use super::sprite_cache::SpriteCache;

/// What the routines keep from one command to the next.
#[derive(Default)]
pub(crate) struct Blitter {
    pub(super) sprites: SpriteCache,
    pub(super) glyphs: GlyphCache,
    polygons: PolygonFiller,
    columns: Vec<u16>,
}

impl Blitter {
    /// Paints the part of `command` that lies in `region`.
    pub fn paint(
        &mut self,
        list: &DrawList,
        command: &Command,
        region: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let &Command { ref paint, rect, visible } = command;
        let clip = visible.intersection(region);
        if clip.is_empty() {
            return;
        }
        canvas.set_clip(clip);
        match *paint {
            Paint::Fill { color } => canvas.fill(rect, color),
            Paint::Rounded { radius, border, color } => canvas.rounded(rect, radius, border, color),
            Paint::Gradient { top, bottom } => canvas.gradient(rect, top, bottom),
            Paint::Line { ref points, width, color } => {
                canvas.line(points.of(&list.points), width.0, color)
            }
            Paint::Polygon { ref corners, color, .. } => {
                self.polygons.fill(corners.of(&list.points), color, canvas)
            }
            Paint::Sprite { pose } => {
                // Chunks may overhang the sprite's box with transparent pixels. Where nothing really
                // clips the sprite, allowing that keeps them on the fast path.
                if visible == rect {
                    canvas.set_clip(region);
                }
                self.sprites.get(pose).draw(canvas, rect.corner(), pose.tint);
            }
            Paint::Text { baseline, font, color, ref text } => {
                for glyph in font.lay_out(list.text_of(text), baseline) {
                    self.glyphs.paint(glyph, color, canvas);
                }
            }
            Paint::Cells { grid, ref bits } => canvas.cells(grid, bits.of(&list.bits)),
            Paint::Image { size, ref pixels, is_opaque, scaling } => {
                let source = Source { pixels: pixels.of(&list.pixels), size, is_opaque };
                match scaling {
                    Scaling::Crisp => canvas.image_crisp(rect, source, &mut self.columns),
                    Scaling::Smooth => canvas.image_smooth(rect, source),
                }
            }
        }
    }
}
