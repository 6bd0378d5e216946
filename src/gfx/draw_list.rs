//! What a frame consists of: a list of plain commands, in the order that they are painted.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

use super::color::Color;
use super::geometry::{FinePos, Pos, Rect};
use super::grid::Grid;
use super::hash::FastHasher;
use super::image::Image;
use super::line;
use super::pose::Pose;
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

/// Where a command's text, cells or points lie in the list's own buffers, which are reused every frame.
#[derive(Clone, Debug)]
pub(crate) struct Span(Range<usize>);

/// A span is left out of the hash. It moves whenever an earlier command grows, and no pixel changes.
impl Hash for Span {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// A line's width in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Width(pub f32);

impl Hash for Width {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.to_bits().hash(hasher);
    }
}

#[derive(Clone, Debug, Hash)]
pub(crate) enum Paint {
    Fill { color: Color },
    Rounded { radius: i32, border: Option<i32>, color: Color },
    Gradient { top: Color, bottom: Color },
    Line { points: Span, width: Width, color: Color },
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

impl Command {
    /// Whether nothing that was in `region` before can show through.
    pub fn hides(&self, region: Rect) -> bool {
        let is_opaque = match self.paint {
            Paint::Fill { color } => color.alpha() == 255,
            Paint::Gradient { top, bottom } => top.alpha() == 255 && bottom.alpha() == 255,
            _ => false,
        };
        is_opaque && self.visible.intersection(region) == region
    }
}

/// The commands of one frame. [`begin`](Self::begin) it, draw, and hand it to a
/// [`Painter`](super::Painter). A scene's list has been begun, and is painted for it.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    layers: [Vec<Command>; Layer::ALL.len()],
    text: String,
    bits: Vec<u64>,
    points: Vec<FinePos>,
    window: Rect,
    layer: Layer,
    clip: Rect,
}

impl DrawList {
    /// Empties the list for a new frame, keeping its memory. Nothing is drawn outside `window`.
    pub fn begin(&mut self, window: Rect) {
        self.layers.iter_mut().for_each(Vec::clear);
        self.text.clear();
        self.bits.clear();
        self.points.clear();
        self.window = window;
        self.clip = window;
        self.layer = Layer::default();
    }

    /// The top of the highest interface text that shows in `rect`, and that no card lies over.
    pub(crate) fn top_of_text_in(&self, rect: Rect) -> Option<i32> {
        let commands = &self.layers[Layer::Interface as usize];
        let shown = commands.iter().enumerate().filter(|&(index, command)| {
            let part = command.visible.intersection(rect);
            let is_card_over = |later: &Command| {
                matches!(later.paint, Paint::Rounded { border: None, color, .. } if color.alpha() == 255)
                    && later.visible.intersection(part) == part
            };
            matches!(command.paint, Paint::Text { .. })
                && !part.is_empty()
                && !commands[index..].iter().any(is_card_over)
        });
        shown.map(|(_, command)| command.visible.top()).min()
    }

    /// The rectangle that the list was begun with.
    pub fn window(&self) -> Rect {
        self.window
    }

    /// Drops the commands that `layer` has so far.
    pub(crate) fn clear_layer(&mut self, layer: Layer) {
        self.layers[layer as usize].clear();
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

    /// An anti-aliased line through `points`, with round ends and joints. A [`Pos`] stands for
    /// that pixel's centre. One point makes a dot, and one that is not finite is left out.
    pub fn line(
        &mut self,
        points: impl IntoIterator<Item = impl Into<FinePos>>,
        width: f32,
        color: Color,
    ) {
        let start = self.points.len();
        let is_finite = |point: &FinePos| point.x.is_finite() && point.y.is_finite();
        self.points.extend(points.into_iter().map(Into::into).filter(is_finite));
        if width > 0.0 && self.points.len() > start {
            let rect = line::bounds(&self.points[start..], width);
            let points = Span(start..self.points.len());
            self.push(rect, Paint::Line { points, width: Width(width), color });
        }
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

    pub(crate) fn bits_of(&self, span: &Span) -> &[u64] {
        &self.bits[span.0.clone()]
    }

    pub(crate) fn points_of(&self, span: &Span) -> &[FinePos] {
        &self.points[span.0.clone()]
    }

    /// A number that differs when the command's pixels do.
    pub(crate) fn fingerprint(&self, command: &Command) -> u64 {
        let mut hasher = FastHasher::default();
        command.hash(&mut hasher);
        match &command.paint {
            Paint::Text { text, .. } => self.text_of(text).hash(&mut hasher),
            Paint::Cells { bits, .. } => self.bits_of(bits).hash(&mut hasher),
            Paint::Line { points, .. } => {
                for point in self.points_of(points) {
                    [point.x.to_bits(), point.y.to_bits()].hash(&mut hasher);
                }
            }
            _ => {}
        }
        hasher.finish()
    }
}
