//! Reads and writes PNG files.

use std::io::{self, Cursor, Write};

use png::{ColorType, Decoder, DecodingError, Encoder, Transformations};

use super::color::Color;
use super::error::Error;
use super::geometry::Rect;

/// The longest side of a sprite, both as it is made and as it is drawn.
pub(super) const MAX_SIDE: usize = 2048;

/// A PNG's pixels, with one byte for each channel.
pub(super) struct Decoded {
    pub rect: Rect,
    pub samples: Vec<u8>,
    /// Grey, grey and alpha, RGB, or RGBA.
    channels: usize,
}

impl Decoded {
    /// PNG's alpha is straight, so this premultiplies it.
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        self.samples.chunks_exact(self.channels).map(|samples| {
            let (color, alpha) = match *samples {
                [grey] => ([grey; 3], 255),
                [grey, alpha] => ([grey; 3], alpha),
                [red, green, blue] => ([red, green, blue], 255),
                [red, green, blue, alpha, ..] => ([red, green, blue], alpha),
                [] => unreachable!("a pixel has a channel"),
            };
            Color::rgb(u32::from_be_bytes([0, color[0], color[1], color[2]])).faded(alpha)
        })
    }
}

/// The rectangle of a picture of this size, if a sprite may be so large.
pub(super) fn sprite_rect(width: usize, height: usize) -> Result<Rect, Error> {
    if width.min(height) == 0 || width.max(height) > MAX_SIDE {
        return Err(Error::SpriteSize { width, height, most: MAX_SIDE });
    }
    Ok(Rect::new(0, 0, width as i32, height as i32))
}

/// Decodes a PNG of any colour type. An oversized one is refused by its header alone.
pub(super) fn decode(file: &[u8]) -> Result<Decoded, Error> {
    let bad = |error: DecodingError| match error {
        DecodingError::IoError(_) => Error::BadPng("it ends too soon".to_owned()),
        error => Error::BadPng(error.to_string()),
    };
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(bad)?;
    let rect = sprite_rect(header.width as usize, header.height as usize)?;

    let mut reader = decoder.read_info().map_err(bad)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; rect.area() * channels];
    reader.next_frame(&mut samples).map_err(bad)?;
    Ok(Decoded { rect, samples, channels })
}

/// Writes opaque pixels as a PNG of the size of `rect`.
pub(super) fn encode(rect: Rect, pixels: &[u32], out: &mut dyn Write) -> io::Result<()> {
    let channels = |pixel: &u32| [(pixel >> 16) as u8, (pixel >> 8) as u8, *pixel as u8];
    let rgb: Vec<u8> = pixels.iter().flat_map(channels).collect();
    let mut encoder = Encoder::new(out, rect.width() as u32, rect.height() as u32);
    encoder.set_color(ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    Ok(writer.finish()?)
}
