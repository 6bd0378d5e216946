//! What a frame consists of: a list of plain commands, in the order that they are painted.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

use super::canvas::Canvas;
use super::chunks::Kernel;
use super::color::Color;
use super::damage::Mixer;
use super::geometry::{Pos, Rect};
use super::image::Image;
use super::sprite::Pose;
use super::sprite_cache::SpriteCache;
use super::text::Font;

/// Later layers cover earlier ones, in whatever order they were drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// What lies behind everything.
    Background,
    /// The things that a scene is about.
    #[default]
    Objects,
    /// Bars, panels and messages.
    Interface,
}

impl Layer {
    pub(crate) const ALL: [Self; 3] = [Self::Background, Self::Objects, Self::Interface];
}

/// The layout of a field of square cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) corner: Pos,
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) pitch: i32,
    pub(crate) gap: i32,
    pub(crate) color: Color,
}

impl Grid {
    /// As many cells of `pitch` pixels as cover `rect`, starting at its corner.
    pub fn covering(rect: Rect, pitch: i32, color: Color) -> Self {
        let pitch = pitch.max(1);
        let count = |length: i32| (length as usize).div_ceil(pitch as usize);
        Self {
            corner: rect.corner(),
            columns: count(rect.width()),
            rows: count(rect.height()),
            pitch,
            gap: 0,
            color,
        }
    }

    /// Leaves the last `gap` pixels of each cell unpainted, across and down.
    pub fn with_gap(self, gap: i32) -> Self {
        Self { gap: gap.clamp(0, self.pitch), ..self }
    }

    /// How many 64-bit words hold one row of cells. The lowest bit is the leftmost.
    pub fn words_per_row(self) -> usize {
        self.columns.div_ceil(64)
    }

    pub(crate) fn rect(self) -> Rect {
        let (width, height) = (self.columns as i32 * self.pitch, self.rows as i32 * self.pitch);
        Rect::new(self.corner.x, self.corner.y, width, height)
    }
}

/// Where a command's text or cells lie in the list's own buffers, which are reused every frame.
#[derive(Clone, Debug)]
pub(crate) struct Span(Range<usize>);

/// A span moves when earlier commands change, without changing any pixel.
impl Hash for Span {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[derive(Clone, Debug, Hash)]
pub(crate) enum Paint {
    Fill { color: Color },
    Rounded { radius: i32, border: Option<i32>, color: Color },
    Gradient { top: Color, bottom: Color },
    Sprite { pose: Pose },
    Text { baseline: Pos, font: Font, color: Color, text: Span },
    Cells { grid: Grid, bits: Span },
    Image { image: Rc<Image> },
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Command {
    pub paint: Paint,
    pub rect: Rect,
    /// The part of `rect` inside the clip. No other pixel is written.
    pub visible: Rect,
}

/// The commands of one frame.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    layers: [Vec<Command>; Layer::ALL.len()],
    text: String,
    bits: Vec<u64>,
    window: Rect,
    layer: Layer,
    clip: Rect,
}

impl DrawList {
    /// Empties the list for a window of this size, keeping its memory.
    pub(crate) fn begin(&mut self, window: Rect) {
        self.layers.iter_mut().for_each(Vec::clear);
        self.text.clear();
        self.bits.clear();
        (self.window, self.clip, self.layer) = (window, window, Layer::default());
    }

    /// Sends the commands that follow to `layer`.
    pub fn set_layer(&mut self, layer: Layer) {
        self.layer = layer;
    }

    /// Confines the commands that follow to `clip`, and returns the clip that held before.
    pub fn set_clip(&mut self, clip: Rect) -> Rect {
        std::mem::replace(&mut self.clip, clip.intersection(self.window))
    }

    /// A plain rectangle.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.push(rect, Paint::Fill { color });
    }

    /// A rectangle with round corners. A large radius makes a disc.
    pub fn rounded(&mut self, rect: Rect, radius: i32, color: Color) {
        self.push(rect, Paint::Rounded { radius, border: None, color });
    }

    /// The outer `border` pixels of a rectangle with round corners.
    pub fn outline(&mut self, rect: Rect, radius: i32, border: i32, color: Color) {
        self.push(rect, Paint::Rounded { radius, border: Some(border), color });
    }

    /// A rectangle that fades from one colour to another.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.push(rect, Paint::Gradient { top, bottom });
    }

    /// A sprite, centred on `center`.
    pub fn sprite(&mut self, center: Pos, pose: Pose) {
        self.push(pose.bounds(center), Paint::Sprite { pose });
    }

    /// One line of text, with the pen starting at `baseline`.
    pub fn text(&mut self, baseline: Pos, font: Font, color: Color, text: &str) {
        let glyphs = font.lay_out(text, baseline).map(|glyph| glyph.target);
        let Some(rect) = glyphs.filter(|rect| !rect.is_empty()).reduce(Rect::union) else { return };
        let start = self.text.len();
        self.text.push_str(text);
        self.push(rect, Paint::Text { baseline, font, color, text: Span(start..self.text.len()) });
    }

    /// A field of cells. Set the bits of those to paint in the zeroed rows that this returns.
    pub fn cells(&mut self, grid: Grid) -> &mut [u64] {
        let start = self.bits.len();
        self.bits.resize(start + grid.words_per_row() * grid.rows, 0);
        self.push(grid.rect(), Paint::Cells { grid, bits: Span(start..self.bits.len()) });
        &mut self.bits[start..]
    }

    pub(crate) fn image(&mut self, corner: Pos, image: &Rc<Image>) {
        self.push(image.rect().moved(corner), Paint::Image { image: Rc::clone(image) });
    }

    fn push(&mut self, rect: Rect, paint: Paint) {
        let visible = rect.intersection(self.clip);
        if !visible.is_empty() {
            self.layers[self.layer as usize].push(Command { paint, rect, visible });
        }
    }

    pub(crate) fn window(&self) -> Rect {
        self.window
    }

    pub(crate) fn layer(&self, layer: Layer) -> &[Command] {
        &self.layers[layer as usize]
    }

    /// All commands, in the order of painting.
    pub(crate) fn commands(&self) -> impl Iterator<Item = &Command> {
        self.layers.iter().flatten()
    }

    pub(crate) fn text_of(&self, span: &Span) -> &str {
        &self.text[span.0.clone()]
    }

    /// A number that differs when the command's pixels do.
    pub(super) fn fingerprint(&self, command: &Command) -> u64 {
        let mut mixer = Mixer::default();
        command.hash(&mut mixer);
        match &command.paint {
            Paint::Text { text, .. } => self.text_of(text).hash(&mut mixer),
            Paint::Cells { bits, .. } => self.bits[bits.0.clone()].hash(&mut mixer),
            _ => {}
        }
        mixer.finish()
    }

    /// Has the blitter paint the part of `command` that lies in `region`.
    pub(crate) fn paint(
        &self,
        command: &Command,
        region: Rect,
        canvas: &mut Canvas<'_>,
        sprites: &mut SpriteCache,
    ) {
        let Command { paint, rect, visible } = command;
        let clip = visible.intersection(region);
        if clip.is_empty() {
            return;
        }
        canvas.set_clip(clip);
        match *paint {
            Paint::Fill { color } => canvas.fill(*rect, color),
            Paint::Rounded { radius, border, color } => {
                canvas.rounded(*rect, radius, border, color)
            }
            Paint::Gradient { top, bottom } => canvas.gradient(*rect, top, bottom),
            Paint::Sprite { pose } => {
                // Chunks may overhang the sprite's box with transparent pixels. Where nothing
                // really clips the sprite, allowing that keeps them on the fast path.
                if visible == rect {
                    canvas.set_clip(region);
                }
                sprites.get(pose).draw(canvas, rect.corner(), Kernel::Fastest);
            }
            Paint::Text { baseline, font, color, ref text } => {
                canvas.text(baseline, font, color, self.text_of(text))
            }
            Paint::Cells { grid, ref bits } => canvas.cells(grid, &self.bits[bits.0.clone()]),
            Paint::Image { ref image } => canvas.image(rect.corner(), image),
        }
    }
}
