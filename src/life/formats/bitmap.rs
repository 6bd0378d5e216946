//! Reading pictures with a pixel for each cell: PNG, and the plain form of PBM.

use super::notes::Notes;
use super::text::{Body, add_cells};
use crate::Refusal;
use crate::gfx::{Color, Image};
use crate::life::model::{Cell, Pattern, PatternBuilder};

/// Dark pixels are alive, unless they are most of the picture and so are its background.
pub fn read_png(
    file: &[u8],
    builder: PatternBuilder,
    notes: &mut Notes,
) -> Result<Pattern, Refusal> {
    let image = Image::from_png(file).map_err(Refusal::new)?;
    let (rect, pixels) = (image.rect(), image.pixels());
    // Both black and white stand out from this grey, which shows where the picture is clear.
    let brightness = |&pixel: &u32| {
        let color = Color::from_u32(pixel).over(Color::rgb(0xC0C0C0));
        3 * u32::from(color.red()) + 6 * u32::from(color.green()) + u32::from(color.blue())
    };
    let shades = || pixels.iter().map(brightness);
    let (darkest, lightest) = (shades().min().unwrap_or(0), shades().max().unwrap_or(0));
    let is_dark = |shade: u32| shade <= darkest.midpoint(lightest);
    let dark = shades().filter(|&shade| is_dark(shade)).count();
    let is_dark_alive = 3 * dark <= 2 * pixels.len() || lightest == 0;
    if 2 * dark > pixels.len() || shades().any(|shade| shade != darkest && shade != lightest) {
        let kind = if is_dark_alive { "darker" } else { "lighter" };
        notes.warn(format!("the {kind} pixels were read as live cells"));
    }
    let cells = shades().map(|shade| is_dark(shade) == is_dark_alive);
    read_rows(Cell { x: rect.width().into(), y: rect.height().into() }, cells, builder, notes)
}

/// Reads `P1`, a size and that many digits, in lines of any length. Other text gives `None`.
pub fn read_pbm(body: Body<'_>, notes: &mut Notes) -> Option<Result<Pattern, Refusal>> {
    let uncommented = body.lines().filter_map(|line| line.text.split('#').next());
    let mut words = uncommented.flat_map(str::split_whitespace);
    words.next().filter(|&magic| magic == "P1")?;
    let size = Cell { x: words.next()?.parse().ok()?, y: words.next()?.parse().ok()? };
    let digits = words.flat_map(str::bytes);
    let is_whole = size.x > 0
        && size.x.checked_mul(size.y)? == digits.clone().count() as i64
        && digits.clone().all(|digit| b"01".contains(&digit));
    is_whole.then(|| read_rows(size, digits.map(|digit| digit == b'1'), body.builder(), notes))
}

fn read_rows(
    size: Cell,
    mut cells: impl Iterator<Item = bool>,
    mut builder: PatternBuilder,
    notes: &mut Notes,
) -> Result<Pattern, Refusal> {
    for y in 0..size.y {
        add_cells(&mut builder, Cell { x: 0, y }, cells.by_ref().take(size.x as usize))?;
    }
    notes.claimed_size = Some(size);
    Ok(builder.finish())
}
