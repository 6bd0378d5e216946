//! Typefaces, fonts, and where each glyph of a text goes.

use std::cell::RefCell;
use std::fmt;
use std::sync::{Mutex, OnceLock, PoisonError};

use by_address::ByAddress;
use fontdue::FontSettings;
use unicode_normalization::char::compose;

use super::FastMap;
use super::error::Error;
use super::geometry::{Pos, Rect};
use super::glyph::Glyph;

/// One font file, and the one to try for the characters that it lacks.
struct Face {
    file: &'static [u8],
    outlines: OnceLock<fontdue::Font>,
    fallback: Option<&'static Face>,
    is_built_in: bool,
}

/// A built-in file is parsed on first use, so the large ones cost nothing until a text needs them.
const fn built_in(file: &'static [u8], fallback: Option<&'static Face>) -> Face {
    Face { file, outlines: OnceLock::new(), fallback, is_built_in: true }
}

static SANS: Face = built_in(include_bytes!("../../assets/fonts/sans.ttf"), Some(&MORE_SANS));
static MORE_SANS: Face = built_in(include_bytes!("../../assets/fonts/sans-extended.ttf"), None);
static BOLD: Face = built_in(include_bytes!("../../assets/fonts/bold.ttf"), Some(&MORE_BOLD));
static MORE_BOLD: Face = built_in(include_bytes!("../../assets/fonts/bold-extended.ttf"), None);

/// The shapes of a font's letters. It lasts as long as the program, and is drawn as a [`Font`].
///
/// ```
/// # let file = dejavu::serif::italic();
/// let italic = pixtank::gfx::Typeface::from_ttf(file)?;
/// assert!(italic.sized(48.0).width("Game over") > italic.sized(12.5).width("Game over"));
/// # Ok::<(), pixtank::gfx::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Typeface(ByAddress<&'static Face>);

impl Typeface {
    /// The built-in DejaVu Sans, with Europe's Latin letters, Greek and Cyrillic.
    pub const SANS: Self = Self(ByAddress(&SANS));
    /// The same letters in bold.
    pub const BOLD: Self = Self(ByAddress(&BOLD));

    /// A typeface from the bytes of a TrueType or OpenType file. The same bytes give the same
    /// typeface again. A character that the file lacks is taken from [`SANS`](Self::SANS).
    pub fn from_ttf(file: &[u8]) -> Result<Self, Error> {
        static OWN: Mutex<Vec<Typeface>> = Mutex::new(Vec::new());
        let mut own = OWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&same) = own.iter().find(|typeface| typeface.0.file == file) {
            return Ok(same);
        }
        // fontdue cuts curves into lines that look smooth up to about `scale` pixels.
        let outlines = check(file).and_then(|()| parse(file, 200.0)).map_err(Error::BadFont)?;
        let (file, outlines) = (file.to_vec().leak(), outlines.into());
        let face = Face { file, outlines, fallback: Some(&SANS), is_built_in: false };
        own.push(Self(ByAddress(Box::leak(Box::new(face)))));
        Ok(own[own.len() - 1])
    }

    /// The font whose em is so many pixels high, from 1 to 2048.
    pub fn sized(self, pixels: f32) -> Font {
        Font { typeface: self, sixteenths: ((pixels * 16.0 + 0.5) as u16).clamp(16, 2048 * 16) }
    }

    pub(super) fn outlines(self) -> &'static fontdue::Font {
        let ByAddress(face) = self.0;
        face.outlines.get_or_init(|| parse(face.file, 40.0).expect("a built-in font is valid"))
    }

    pub(super) fn is_built_in(self) -> bool {
        self.0.is_built_in
    }

    /// The first typeface of the fallback chain that has `character`, and the glyph's index there.
    fn find(self, character: char) -> Option<(Self, u16)> {
        match self.outlines().lookup_glyph_index(character) {
            0 => Self(ByAddress(self.0.fallback?)).find(character),
            index => Some((self, index)),
        }
    }
}

fn parse(file: &[u8], scale: f32) -> Result<fontdue::Font, &'static str> {
    let settings = FontSettings { scale, load_substitutions: false, ..FontSettings::default() };
    fontdue::Font::from_bytes(file, settings)
}

/// Refuses the damaged files that fontdue would draw as blanks, or panic on.
fn check(file: &[u8]) -> Result<(), &'static str> {
    let face = ttf_parser::Face::parse(file, 0).map_err(|_| "its header is wrong or cut short")?;
    let is_damaged = |name: ttf_parser::name::Name<'_>| {
        let units = name.name.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair));
        let is_utf16 =
            name.name.len().is_multiple_of(2) && char::decode_utf16(units).all(|it| it.is_ok());
        name.name_id == ttf_parser::name_id::FULL_NAME && name.is_unicode() && !is_utf16
    };
    match face.tables() {
        tables if tables.glyf.is_none() && tables.cff.is_none() => Err("it has no outlines"),
        tables if tables.cmap.is_none() => Err("it has no table of characters"),
        _ if face.names().into_iter().any(is_damaged) => Err("its name is damaged"),
        _ => Ok(()),
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Typeface").field(&self.outlines().name().unwrap_or_default()).finish()
    }
}

/// The sizes of the interface's text.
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

/// A typeface at one size: a [`Style`] of the interface, or any [`Typeface::sized`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    pub(super) typeface: Typeface,
    /// The size, in sixteenths of a pixel.
    sixteenths: u16,
}

impl Font {
    pub(crate) const MAX_SCALE: i32 = 4;

    /// The font for `style` at a scale from 1 to 4.
    pub fn new(style: Style, scale: i32) -> Self {
        let (typeface, pixels) = match style {
            Style::Small => (Typeface::SANS, 11),
            Style::Body => (Typeface::SANS, 13),
            Style::Title => (Typeface::BOLD, 18),
        };
        typeface.sized((pixels * scale.clamp(1, Self::MAX_SCALE)) as f32)
    }

    pub(super) fn pixels(self) -> f32 {
        f32::from(self.sixteenths) / 16.0
    }

    /// The glyph for `character` with the pen at the origin, or the mark for a missing one.
    fn glyph(self, character: char) -> Glyph {
        // Widgets measure each text several times in a frame, and fontdue measures slowly.
        const MOST_KEPT: usize = 4096;
        thread_local! {
            static MEASURED: RefCell<FastMap<(Font, char), Glyph>> = RefCell::default();
        }
        MEASURED.with_borrow_mut(|measured| {
            if measured.len() >= MOST_KEPT {
                measured.clear();
            }
            *measured.entry((self, character)).or_insert_with(|| self.measure(character))
        })
    }

    fn measure(self, character: char) -> Glyph {
        let found = self.typeface.find(character).or_else(|| self.typeface.find('\u{FFFD}'));
        let (typeface, index) = found.unwrap_or((self.typeface, 0));
        let metrics = typeface.outlines().metrics_indexed(index, self.pixels());
        let (width, height) = (metrics.width as i32, metrics.height as i32);
        let target = Rect::new(metrics.xmin, -metrics.ymin - height, width, height);
        let advance = (metrics.advance_width + 0.5) as i32;
        Glyph { character, font: Self { typeface, ..self }, index, target, advance }
    }

    pub(crate) fn advance(self, character: char) -> i32 {
        self.glyph(character).advance
    }

    /// How wide the widest line of `text` is, in pixels.
    pub fn width(self, text: &str) -> i32 {
        let lines = text.lines().filter_map(|line| self.lay_out_line(line, Pos::default()).last());
        lines.map(|(_, pen)| pen.x).max().unwrap_or(0)
    }

    /// The distance from one line to the next.
    pub fn line_height(self) -> i32 {
        match self.typeface.outlines().horizontal_line_metrics(self.pixels()) {
            Some(line) if !self.typeface.is_built_in() => (line.new_line_size + 0.5) as i32,
            _ => i32::from(self.sixteenths) * 7 / 5 / 16,
        }
    }

    /// How far capitals rise above the baseline.
    pub fn cap_height(self) -> i32 {
        -self.glyph('H').target.top()
    }

    /// The glyphs of `text`, with the pen starting at `start` and returning there for each line.
    pub(super) fn lay_out(self, text: &str, start: Pos) -> impl Iterator<Item = Glyph> {
        text.lines().zip(0_i32..).flat_map(move |(line, number)| {
            let pen = start + Pos::new(0, number.saturating_mul(self.line_height()));
            self.lay_out_line(line, pen).map(|(glyph, _)| glyph)
        })
    }

    /// Each glyph of one line, and where the pen is after it. The pen stays on whole pixels, which
    /// keeps small text crisp.
    fn lay_out_line(self, line: &str, mut pen: Pos) -> impl Iterator<Item = (Glyph, Pos)> {
        let mut characters = line.chars().peekable();
        std::iter::from_fn(move || {
            let mut character = characters.next()?;
            // An accent may follow its letter as a character of its own, as in macOS's file names.
            while let Some(&accent @ '\u{300}'..='\u{36F}') = characters.peek()
                && let Some(accented) = compose(character, accent)
                && self.typeface.find(accented).is_some()
            {
                character = accented;
                characters.next();
            }
            let mut glyph = self.glyph(character);
            glyph.target = glyph.target.moved(pen);
            let kerning = characters.peek().map_or(0, |&next| self.kerning(character, next));
            pen = pen + Pos::new(glyph.advance + kerning, 0);
            Some((glyph, pen))
        })
    }

    /// How much further apart the font wants these two: less than 0 for "AV".
    fn kerning(self, left: char, right: char) -> i32 {
        let kerning = self.typeface.outlines().horizontal_kern(left, right, self.pixels());
        kerning.map_or(0, |pixels| pixels.round() as i32)
    }
}
