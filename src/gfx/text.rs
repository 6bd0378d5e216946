//! Bitmap text: the glyph atlases that `build.rs` bakes, and where each glyph of a line goes.

use std::sync::OnceLock;

use super::geometry::{Pos, Rect};
use super::png::{self, Decoded};

/// A glyph's box in the atlas, and its place relative to the pen.
struct Glyph {
    character: char,
    x: u16,
    y: u16,
    width: u8,
    height: u8,
    left: i8,
    top: i8,
    advance: u8,
}

struct Face {
    size: i32,
    png: &'static [u8],
    /// Sorted by character. The last stands in for every character that is missing.
    glyphs: &'static [Glyph],
}

const STYLES: usize = 3;
const SCALES: usize = Font::MAX_SCALE as usize;
static FACES: [[Face; SCALES]; STYLES] = include!(concat!(env!("OUT_DIR"), "/faces.rs"));

/// The sizes of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Captions and key hints.
    Small,
    /// Ordinary text.
    Body,
    /// Large and bold.
    Title,
}

/// A style at one scale of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    style: Style,
    scale_index: usize,
}

/// One glyph of a line: copy a box from `source` in the atlas to `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacedGlyph {
    pub character: char,
    pub source: Pos,
    pub target: Rect,
}

/// All glyphs of one font in a grey image, whose pixels say how much ink covers them.
pub(crate) struct Atlas(Decoded);

impl Atlas {
    pub fn rect(&self) -> Rect {
        self.0.rect
    }

    #[inline]
    pub fn coverage(&self, pos: Pos) -> u8 {
        self.0.samples[(pos.y * self.0.rect.width() + pos.x) as usize]
    }
}

impl Font {
    pub(crate) const MAX_SCALE: i32 = 4;

    /// The font for `style` at a scale from 1 to 4.
    pub fn new(style: Style, scale: i32) -> Self {
        Self { style, scale_index: scale.clamp(1, Self::MAX_SCALE) as usize - 1 }
    }

    fn face(self) -> &'static Face {
        &FACES[self.style as usize][self.scale_index]
    }

    /// Decoded on first use, so that unused scales take no memory.
    pub(crate) fn atlas(self) -> &'static Atlas {
        static ATLASES: [[OnceLock<Atlas>; SCALES]; STYLES] =
            [const { [const { OnceLock::new() }; SCALES] }; STYLES];
        ATLASES[self.style as usize][self.scale_index]
            .get_or_init(|| Atlas(png::decode(self.face().png).expect("build.rs wrote it")))
    }

    fn glyph(self, character: char) -> &'static Glyph {
        let glyphs = self.face().glyphs;
        let found = glyphs.binary_search_by_key(&character, |glyph| glyph.character);
        &glyphs[found.unwrap_or(glyphs.len() - 1)]
    }

    pub(crate) fn advance(self, character: char) -> i32 {
        i32::from(self.glyph(character).advance)
    }

    /// How wide `text` is, in pixels.
    pub fn width(self, text: &str) -> i32 {
        text.chars().fold(0, |width, character| width.saturating_add(self.advance(character)))
    }

    /// The distance from one line to the next.
    pub fn line_height(self) -> i32 {
        self.face().size * 7 / 5
    }

    /// How far capitals rise above the baseline.
    pub fn cap_height(self) -> i32 {
        -i32::from(self.glyph('H').top)
    }

    pub(super) fn lay_out(self, text: &str, mut pen: Pos) -> impl Iterator<Item = PlacedGlyph> {
        text.chars().map(move |character| {
            let glyph = self.glyph(character);
            let target = Rect::new(
                glyph.left.into(),
                glyph.top.into(),
                glyph.width.into(),
                glyph.height.into(),
            );
            let placed = PlacedGlyph {
                character,
                source: Pos::new(glyph.x.into(), glyph.y.into()),
                target: target.moved(pen),
            };
            pen = pen + Pos::new(glyph.advance.into(), 0);
            placed
        })
    }
}
