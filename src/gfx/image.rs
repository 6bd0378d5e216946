//! Owned pixels: reading and writing them as PNG, and sampling between them.

use std::io::{self, Cursor, Write};

use bytemuck::{cast_slice, cast_slice_mut};
use png::{ColorType, Decoder, DecodingError, Encoder, Transformations};

use super::canvas::Canvas;
use super::color::{Color, mix};
use super::error::Error;
use super::geometry::{Pos, Rect};

const MAX_SIDE: i32 = 16_384;
/// Enough for an 8K frame. A small file can claim any size, so this limits the memory it can take.
const MAX_PNG_PIXELS: usize = 1 << 25;

/// Pixels that a program owns, and may change at every frame. They are drawn by
/// [`DrawList::image`](super::DrawList::image).
///
/// ```
/// use pixtank::gfx::{Color, Image, Pos};
///
/// let mut image = Image::from_fn(256, 256, |pos| Color::rgb((pos.x ^ pos.y) as u32));
/// image.set(Pos::new(3, 4), Color::rgb(0xFF8000));
/// let mut file = Vec::new();
/// image.write_png(&mut file)?;
/// assert_eq!(Image::from_png(&file)?, image);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Image {
    rect: Rect,
    pixels: Vec<u32>,
}

impl Image {
    /// A transparent image. Each side is limited to between 0 and 16,384 pixels.
    pub fn new(width: i32, height: i32) -> Self {
        let rect = Rect::new(0, 0, width.min(MAX_SIDE), height.min(MAX_SIDE));
        Self { rect, pixels: vec![0; rect.area()] }
    }

    /// The image whose pixel at each position is what `color` says.
    pub fn from_fn(width: i32, height: i32, color: impl FnMut(Pos) -> Color) -> Self {
        let mut image = Self::new(width, height);
        image.paint(image.rect, color);
        image
    }

    /// `colors` has one for each pixel of `rect`, in reading order.
    pub(super) fn from_colors(rect: Rect, colors: impl Iterator<Item = Color>) -> Self {
        Self { rect, pixels: colors.map(|color| color.0).collect() }
    }

    /// The image in the bytes of a PNG file of any colour type, with up to 33 million pixels.
    pub fn from_png(file: &[u8]) -> Result<Self, Error> {
        Self::decode(file, |width, height| {
            if width.max(height) > MAX_SIDE as usize || width * height > MAX_PNG_PIXELS {
                return Err(Error::BadPng(format!("{width}x{height} pixels are too many")));
            }
            Ok(Rect::new(0, 0, width as i32, height as i32))
        })
    }

    /// Decodes a PNG of any colour type. `check_size` can refuse it by its header alone.
    pub(super) fn decode(
        file: &[u8],
        check_size: fn(usize, usize) -> Result<Rect, Error>,
    ) -> Result<Self, Error> {
        let bad = |error: DecodingError| match error {
            DecodingError::IoError(_) => Error::BadPng("it ends too soon".to_owned()),
            error => Error::BadPng(error.to_string()),
        };
        let mut decoder = Decoder::new(Cursor::new(file));
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let header = decoder.read_header_info().map_err(bad)?;
        let rect = check_size(header.width as usize, header.height as usize)?;

        let mut reader = decoder.read_info().map_err(bad)?;
        let channels = reader.output_color_type().0.samples();
        // The samples are decoded into the pixels' own memory, which halves what a PNG takes. Going
        // from the last pixel to the first overwrites only samples that have been converted.
        let mut pixels = vec![0; rect.area()];
        reader.next_frame(cast_slice_mut(&mut pixels)).map_err(bad)?;
        for index in (0..pixels.len()).rev() {
            let color = match cast_slice(&pixels)[index * channels..][..channels] {
                [grey] => Color::rgba(grey, grey, grey, 255),
                [grey, alpha] => Color::rgba(grey, grey, grey, alpha),
                [red, green, blue] => Color::rgba(red, green, blue, 255),
                [red, green, blue, alpha, ..] => Color::rgba(red, green, blue, alpha),
                [] => unreachable!("a pixel has a channel"),
            };
            pixels[index] = color.0;
        }
        Ok(Self { rect, pixels })
    }

    /// Writes the image as a PNG, for example to a `File`. It has alpha only if it needs that.
    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = Encoder::new(out, self.rect.width() as u32, self.rect.height() as u32);
        let samples: Vec<u8> = if self.is_opaque() {
            encoder.set_color(ColorType::Rgb);
            let rgb = |pixel: &u32| [(pixel >> 16) as u8, (pixel >> 8) as u8, *pixel as u8];
            self.pixels.iter().flat_map(rgb).collect()
        } else {
            encoder.set_color(ColorType::Rgba);
            let colors = self.pixels.iter().copied().map(Color::from_u32);
            colors
                .flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()])
                .collect()
        };
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&samples)?;
        Ok(writer.finish()?)
    }

    /// Its size, as a rectangle at the origin.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// All pixels in reading order, each a premultiplied `0xAARRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// All pixels, to be changed. An opaque one starts with `0xFF`: see [`Color::to_u32`].
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// A canvas on these pixels, so that a [`Painter`](super::Painter) can paint a frame into them.
    pub fn canvas(&mut self) -> Canvas<'_> {
        Canvas::on(self, Pos::default())
    }

    pub(super) fn is_opaque(&self) -> bool {
        Color(self.pixels.iter().fold(u32::MAX, |all, pixel| all & pixel)).alpha() == 255
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.pixels.chunks(self.rect.width().max(1) as usize)
    }

    /// Replaces the pixel at `pos`. A position outside the image is ignored.
    #[inline]
    pub fn set(&mut self, pos: Pos, color: Color) {
        if self.rect.contains(pos) {
            self.pixels[(pos.y * self.rect.width() + pos.x) as usize] = color.0;
        }
    }

    /// Replaces each pixel of `rect` with what `color` says for its position.
    #[inline]
    pub fn paint(&mut self, rect: Rect, mut color: impl FnMut(Pos) -> Color) {
        for (start, row) in self.canvas().rows(rect) {
            for (x, pixel) in (start.x..).zip(row) {
                *pixel = color(Pos::new(x, start.y)).0;
            }
        }
    }

    /// Becomes a copy of `other`, in the memory that it has.
    pub(super) fn assign(&mut self, other: &Self) {
        self.rect = other.rect;
        self.pixels.clone_from(&other.pixels);
    }

    /// Takes the pixels of `rect` from an image of the same size.
    pub(crate) fn copy_from(&mut self, other: &Self, rect: Rect) {
        let width = other.rect.width();
        for (start, row) in self.canvas().rows(rect) {
            row.copy_from_slice(&other.pixels[(start.y * width + start.x) as usize..][..row.len()]);
        }
    }

    /// A copy of the pixels in `rect`.
    pub fn cropped(&self, rect: Rect) -> Self {
        Self::from_fn(rect.width(), rect.height(), |pos| self.get(rect.corner() + pos))
    }

    /// The pixel at `pos`. Everything outside the image is transparent.
    #[inline]
    pub fn get(&self, pos: Pos) -> Color {
        Color::from_u32(self.pixel(pos))
    }

    #[inline]
    fn pixel(&self, pos: Pos) -> u32 {
        // As unsigned numbers, negative positions are too large.
        if pos.x as u32 >= self.rect.width() as u32 || pos.y as u32 >= self.rect.height() as u32 {
            return 0;
        }
        self.pixels[(pos.y * self.rect.width() + pos.x) as usize]
    }

    /// Half the size, each pixel the mean of four. Shrinking starts with this, because
    /// [`sample`](Self::sample) alone would skip over pixels.
    pub(super) fn halved(&self) -> Self {
        Self::from_fn((self.rect.width() + 1) / 2, (self.rect.height() + 1) / 2, |pos| {
            Color(self.sample(Pos::new(512 * pos.x + 256, 512 * pos.y + 256)))
        })
    }

    /// The nearest point whose [`sample`](Self::sample) has nothing from outside the image in it.
    pub(super) fn inside(&self, Pos { x, y }: Pos) -> Pos {
        let (right, bottom) = (256 * self.rect.width(), 256 * self.rect.height());
        Pos::new(x.clamp(128, right - 128), y.clamp(128, bottom - 128))
    }

    /// The colour at a point given in 256ths of a pixel: a mix of the four pixels nearest to it.
    #[inline(always)]
    pub(super) fn sample(&self, point: Pos) -> u32 {
        let (across, down) = (point.x - 128, point.y - 128);
        let (x, y, width) = (across >> 8, down >> 8, self.rect.width());
        let [a, b, c, d] =
            if (0..width - 1).contains(&x) && (0..self.rect.height() - 1).contains(&y) {
                let near = &self.pixels[(y * width + x) as usize..][..width as usize + 2];
                [near[0], near[1], near[width as usize], near[width as usize + 1]]
            } else if !self.rect.inset(-1).contains(Pos::new(x, y)) {
                // A turned sprite's corners lie far outside its picture.
                return 0;
            } else {
                let pixel = |x: i32, y: i32| self.pixel(Pos::new(x, y));
                [pixel(x, y), pixel(x + 1, y), pixel(x, y + 1), pixel(x + 1, y + 1)]
            };
        // Most of a sprite is empty or of one colour, and needs no mixing.
        let is_flat = (a ^ b) | (a ^ c) | (a ^ d) == 0;
        if is_flat { a } else { mix(mix(a, b, across as u8), mix(c, d, across as u8), down as u8) }
    }
}
