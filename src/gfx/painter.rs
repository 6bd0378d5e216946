//! Paints a draw list with the blitter: all of it, or only what has changed.

use std::fmt;

use super::canvas::Canvas;
use super::damage::Damage;
use super::draw_list::{Command, DrawList, Paint};
use super::geometry::Rect;
use super::glyph::GlyphCache;
use super::image::Image;
use super::polygon::PolygonFiller;
use super::scaling::Scaling;
use super::sprite_cache::SpriteCache;

/// A large region is painted in bands of this many pixels. A band stays in the processor's cache
/// while layer after layer covers it, so each pixel goes out to memory only once.
const BAND_PIXELS: i32 = 128 << 10;

/// Paints draw lists. Keep one from frame to frame: it holds the sprites and glyphs that it has
/// prepared, and knows what it painted last.
///
/// ```
/// use pixtank::gfx::{Canvas, Color, DrawList, Painter, Rect};
///
/// let (mut pixels, mut list, mut painter) = ([0; 64 * 64], DrawList::default(), Painter::default());
/// let mut canvas = Canvas::new(&mut pixels, 64, 64)?;
/// list.begin(canvas.rect());
/// list.fill(canvas.rect(), Color::rgb(0x102030));
/// assert_eq!(painter.paint_changes(&list, &mut canvas), [Rect::new(0, 0, 64, 64)]);
///
/// list.fill(Rect::new(0, 0, 4, 4), Color::rgb(0xFF8000));
/// assert_eq!(painter.paint_changes(&list, &mut canvas), [Rect::new(0, 0, 32, 32)]);
/// assert_eq!(pixels[0], 0xFFFF8000);
/// # Ok::<(), pixtank::gfx::Error>(())
/// ```
#[derive(Default)]
pub struct Painter {
    damage: Damage,
    blitter: Blitter,
}

impl Painter {
    /// Paints the whole list over what the canvas holds.
    pub fn paint(&mut self, list: &DrawList, canvas: &mut Canvas<'_>) {
        self.invalidate();
        self.blitter.sprites.next_frame();
        for band in bands(list.window().intersection(canvas.rect())) {
            for command in list.commands() {
                self.blitter.paint(list, command, band, canvas);
            }
        }
    }

    /// Makes the canvas show `list` and nothing else, by repainting only where that differs from
    /// the list of the last call. Returns the rectangles that it repainted, which do not overlap.
    ///
    /// The canvas must still hold what the last call left there. If it does not, call
    /// [`invalidate`](Self::invalidate) first. A change of size is noticed.
    pub fn paint_changes(&mut self, list: &DrawList, canvas: &mut Canvas<'_>) -> &[Rect] {
        self.blitter.sprites.next_frame();
        self.damage.compare(list, canvas.rect());
        for band in self.damage.regions().iter().copied().flat_map(bands) {
            if !list.commands().next().is_some_and(|first| first.hides(band)) {
                canvas.clear(band);
            }
            for command in list.commands() {
                self.blitter.paint(list, command, band, canvas);
            }
        }
        self.damage.regions()
    }

    /// Makes the next [`paint_changes`](Self::paint_changes) repaint everything.
    pub fn invalidate(&mut self) {
        self.damage.invalidate();
    }
}

impl fmt::Debug for Painter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter").finish_non_exhaustive()
    }
}

/// A painter with pixels of its own.
#[derive(Default)]
pub struct Renderer {
    frame: Image,
    painter: Painter,
}

impl Renderer {
    /// Repaints what differs from the last list.
    pub fn render(&mut self, list: &DrawList) {
        let window = list.window();
        if self.frame.rect() != window {
            self.frame = Image::new(window.width(), window.height());
        }
        self.painter.paint_changes(list, &mut self.frame.canvas());
    }

    /// Makes the next frame a full repaint.
    pub fn invalidate(&mut self) {
        self.painter.invalidate();
    }

    /// The finished pixels.
    pub fn frame(&self) -> &Image {
        &self.frame
    }

    /// A number that differs when the frame does.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.painter.damage.fingerprint()
    }

    /// The regions that the last frame repainted.
    pub fn repainted(&self) -> &[Rect] {
        self.painter.damage.regions()
    }
}

fn bands(mut region: Rect) -> impl Iterator<Item = Rect> {
    let height = (BAND_PIXELS / region.width().max(1)).max(1);
    std::iter::from_fn(move || Some(region.cut_top(height)).filter(|band| !band.is_empty()))
}

/// Sends each command to the routine that paints it, and holds those routines' caches and buffers.
#[derive(Default)]
pub(crate) struct Blitter {
    pub(super) sprites: SpriteCache,
    pub(super) glyphs: GlyphCache,
    polygons: PolygonFiller,
    columns: Vec<i32>,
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
            Paint::Line { ref points, width_bits, color } => {
                canvas.line(points.of(&list.points), f32::from_bits(width_bits), color)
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
            Paint::Image { index, is_opaque, scaling: Scaling::Crisp } => {
                canvas.image_crisp(rect, &list.images[index], is_opaque, &mut self.columns)
            }
            Paint::Image { index, scaling: Scaling::Smooth, .. } => {
                canvas.image_smooth(rect, &list.images[index], &mut self.columns)
            }
        }
    }
}
