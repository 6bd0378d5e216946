//! Reads and writes PNG files.

use std::io::{self, Cursor, Write};

use png::{ColorType, Decoder, DecodingError, Encoder, Transformations};

use super::color::Color;
use super::error::Error;
use super::geometry::Rect;
use super::image::Image;

/// Decodes a PNG of any colour type. `check_size` can refuse it by its header alone.
pub(super) fn decode(
    file: &[u8],
    check_size: fn(usize, usize) -> Result<Rect, Error>,
) -> Result<Image, Error> {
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
    let mut samples = vec![0; rect.area() * channels];
    reader.next_frame(&mut samples).map_err(bad)?;
    let colors = samples.chunks_exact(channels).map(|samples| match *samples {
        [grey] => Color::rgba(grey, grey, grey, 255),
        [grey, alpha] => Color::rgba(grey, grey, grey, alpha),
        [red, green, blue] => Color::rgba(red, green, blue, 255),
        [red, green, blue, alpha, ..] => Color::rgba(red, green, blue, alpha),
        [] => unreachable!("a pixel has a channel"),
    });
    Ok(Image::from_colors(rect, colors))
}

/// Writes a PNG, which has an alpha channel only if it needs one.
pub(super) fn encode(image: &Image, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = Encoder::new(out, image.rect().width() as u32, image.rect().height() as u32);
    let samples: Vec<u8> = if image.is_opaque() {
        encoder.set_color(ColorType::Rgb);
        let rgb = |pixel: &u32| [(pixel >> 16) as u8, (pixel >> 8) as u8, *pixel as u8];
        image.pixels().iter().flat_map(rgb).collect()
    } else {
        encoder.set_color(ColorType::Rgba);
        let colors = image.pixels().iter().copied().map(Color::from_u32);
        colors.flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()]).collect()
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    Ok(writer.finish()?)
}
