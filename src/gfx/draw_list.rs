//! What a frame consists of: a list of plain commands, in the order that they are painted.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use foldhash::fast::FixedState;

use super::color::Color;
use super::font::Font;
use super::geometry::{FinePos, Pos, Rect};
use super::image::Image;
use super::pose::Pose;
use super::scaling::Scaling;
use super::{line, polygon};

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

/// Where a command's text, cells or points lie in the list's buffers, which are reused.
#[derive(Clone, Debug)]
pub(crate) struct Span(Range<usize>);

impl Span {
    pub fn of<'a, T>(&self, buffer: &'a [T]) -> &'a [T] {
        &buffer[self.0.clone()]
    }
}

/// A span is left out of the hash. It moves whenever an earlier command grows, and no pixel changes.
impl Hash for Span {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// What a command paints. An `f32` cannot be hashed, so a line's width is kept as its bits.
#[derive(Clone, Debug, Hash)]
pub(crate) enum Paint {
    Fill { color: Color },
    Rounded { radius: i32, border: Option<i32>, color: Color },
    Gradient { top: Color, bottom: Color },
    Line { points: Span, width_bits: u32, color: Color },
    Polygon { corners: Span, is_circle: bool, color: Color },
    Sprite { pose: Pose },
    Text { baseline: Pos, font: Font, color: Color, text: Span },
    Cells { grid: Grid, bits: Span },
    Image { index: usize, is_opaque: bool, scaling: Scaling },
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
            Paint::Image { is_opaque, .. } => is_opaque,
            _ => false,
        };
        is_opaque && self.visible.intersection(region) == region
    }
}

/// The commands of one frame. [`begin`](Self::begin) it, draw, and hand it to a
/// [`Painter`](super::Painter). A scene need only draw: the application begins and paints its list.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    layers: [Vec<Command>; Layer::ALL.len()],
    text: String,
    pub(crate) bits: Vec<u64>,
    pub(super) points: Vec<FinePos>,
    /// The first `image_count` are this frame's. The rest wait to have their memory reused.
    pub(super) images: Vec<Image>,
    image_count: usize,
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
        self.images.truncate(std::mem::take(&mut self.image_count));
        self.window = window;
        self.clip = window;
        self.layer = Layer::default();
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

    /// Confines the commands that follow to the part of the present clip that lies in `rect`.
    /// Returns the clip that held before, for [`set_clip`](Self::set_clip) to restore.
    pub fn narrow_clip(&mut self, rect: Rect) -> Rect {
        self.set_clip(self.clip.intersection(rect))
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
        let (points, rect) = self.store_points(points, line::reach(width));
        if width > 0.0 {
            self.push(rect, Paint::Line { points, width_bits: width.to_bits(), color });
        }
    }

    /// An anti-aliased polygon, which may be concave or cross itself: every point that its outline
    /// winds round is filled once. The corners are read as for a [`line`](Self::line).
    ///
    /// ```
    /// # use pixtank::gfx::{Color, DrawList, FinePos};
    /// # let mut list = DrawList::default();
    /// let arrow = [(10.0, 0.0), (20.0, 24.0), (10.0, 17.5), (0.0, 24.0)];
    /// list.polygon(arrow.map(|(x, y)| FinePos::new(x, y)), Color::rgb(0xFFD040));
    /// ```
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = impl Into<FinePos>>, color: Color) {
        let (corners, rect) = self.store_points(corners, 0.5);
        self.push(rect, Paint::Polygon { corners, is_circle: false, color });
    }

    /// A filled, anti-aliased circle. Its centre may lie between pixels.
    pub fn circle(&mut self, center: impl Into<FinePos>, radius: f32, color: Color) {
        let (corners, rect) = self.store_points(polygon::circle(center.into(), radius), 0.5);
        if radius > 0.0 {
            self.push(rect, Paint::Polygon { corners, is_circle: true, color });
        }
    }

    /// Keeps the finite points, and gives the box of the pixels within `reach` of them.
    fn store_points(
        &mut self,
        points: impl IntoIterator<Item = impl Into<FinePos>>,
        reach: f64,
    ) -> (Span, Rect) {
        let start = self.points.len();
        let is_finite = |point: &FinePos| point.x.is_finite() && point.y.is_finite();
        self.points.extend(points.into_iter().map(Into::into).filter(is_finite));
        let stored = &self.points[start..];
        let rect = if stored.is_empty() { Rect::default() } else { line::bounds(stored, reach) };
        (Span(start..self.points.len()), rect)
    }

    /// A sprite, centred on `center`.
    pub fn sprite(&mut self, center: Pos, pose: Pose) {
        self.push(pose.bounds(center), Paint::Sprite { pose });
    }

    /// Text, with the pen starting at `baseline`. A line break starts a new line below that.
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

    /// An image, stretched to fill `rect`. The list takes a copy, so the image is free to change.
    pub fn image(&mut self, rect: Rect, image: &Image, scaling: Scaling) {
        if image.rect().is_empty() || rect.intersection(self.clip).is_empty() {
            return;
        }
        let (index, is_opaque) = (self.image_count, image.is_opaque());
        self.image_count += 1;
        self.images.resize_with(self.images.len().max(self.image_count), Image::default);
        let copy = &mut self.images[index];
        copy.assign(image);
        if !is_opaque {
            // Pixels written as plain numbers may not be premultiplied, and a blend would overflow.
            copy.pixels_mut().iter_mut().for_each(|pixel| *pixel = Color::from_u32(*pixel).0);
        }
        self.push(rect, Paint::Image { index, is_opaque, scaling });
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

    /// A number that differs when the command's pixels do.
    pub(crate) fn fingerprint(&self, command: &Command) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        command.hash(&mut hasher);
        match &command.paint {
            Paint::Text { text, .. } => self.text_of(text).hash(&mut hasher),
            Paint::Cells { bits, .. } => bits.of(&self.bits).hash(&mut hasher),
            Paint::Image { index, .. } => self.images[*index].hash(&mut hasher),
            Paint::Line { points, .. } | Paint::Polygon { corners: points, .. } => {
                for point in points.of(&self.points) {
                    [point.x.to_bits(), point.y.to_bits()].hash(&mut hasher);
                }
            }
            _ => {}
        }
        hasher.finish()
    }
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

    /// The number of cells across.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The number of cells down.
    pub fn rows(self) -> usize {
        self.rows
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
