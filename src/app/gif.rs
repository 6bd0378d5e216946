//! Encodes pictures as a looping GIF, each as it comes.

use std::cmp::Reverse;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::gfx::{Color, FastMap, Image, Pos, Rect};

/// The palette's last index stands for "as in the frame before".
const UNCHANGED: u8 = 255;

/// One picture, and how long it stays.
pub struct Shot {
    pub image: Image,
    pub centiseconds: u16,
}

/// Writes the shots that `next` gives until it gives none. They must all be of `size`.
pub fn write(
    size: Rect,
    mut next: impl FnMut() -> io::Result<Option<Shot>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut encoder = Encoder::new(out, size.width() as u16, size.height() as u16, &[])
        .map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut shown = Image::new(size.width(), size.height());
    while let Some(Shot { image, centiseconds }) = next()? {
        let frame = Frame { delay: centiseconds, ..difference(&shown, &image) };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        shown = image;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// The frame that turns `before` into `after`. Only changed pixels take up colours, and bytes.
fn difference(before: &Image, after: &Image) -> Frame<'static> {
    let rect = changed_rect(before, after).unwrap_or(Rect::new(0, 0, 1, 1));
    let positions = (rect.top()..rect.bottom())
        .flat_map(|y| (rect.left()..rect.right()).map(move |x| Pos::new(x, y)));
    let changes: Vec<Option<Color>> =
        positions.map(|pos| Some(after.get(pos)).filter(|&new| new != before.get(pos))).collect();
    let palette = Palette::new(changes.iter().flatten().copied());
    let index = |change: &Option<Color>| change.map_or(UNCHANGED, |color| palette.indices[&color]);
    Frame {
        left: rect.left() as u16,
        top: rect.top() as u16,
        width: rect.width() as u16,
        height: rect.height() as u16,
        buffer: changes.iter().map(index).collect(),
        palette: Some(palette.rgb),
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

fn changed_rect(before: &Image, after: &Image) -> Option<Rect> {
    let rows = (0..).zip(before.rows().zip(after.rows())).filter(|(_, (old, new))| old != new);
    let spans = rows.filter_map(|(y, (old, new))| {
        let differs = |x: &usize| old[*x] != new[*x];
        let (first, last) = ((0..old.len()).find(differs)?, (0..old.len()).rfind(differs)?);
        Some(Rect::new(first as i32, y, (last - first + 1) as i32, 1))
    });
    spans.reduce(Rect::union)
}

struct Palette {
    rgb: Vec<u8>,
    indices: FastMap<Color, u8>,
}

impl Palette {
    const SIZE: usize = UNCHANGED as usize;
    /// So many of the commonest colours are kept exactly, so that flat areas stay flat.
    const EXACT: usize = 96;

    fn new(pixels: impl Iterator<Item = Color>) -> Self {
        let mut counts: FastMap<Color, u32> = FastMap::default();
        pixels.for_each(|color| *counts.entry(color).or_default() += 1);
        let mut colors: Vec<Color> = counts.keys().copied().collect();
        colors.sort_by_cached_key(|color| (Reverse(counts[color]), color.to_u32()));

        let mut tolerances =
            std::iter::successors(Some(0), |tolerance| Some(tolerance * 3 / 2 + 12));
        let chosen =
            tolerances.find_map(|tolerance| Self::covering(&colors, tolerance)).unwrap_or_default();
        let nearest = |color: Color| {
            (0..=u8::MAX).zip(&chosen).min_by_key(|&(_, &other)| distance(color, other))
        };
        let indices =
            colors.iter().map(|&color| (color, nearest(color).map_or(0, |(index, _)| index)));
        let mut rgb: Vec<u8> =
            chosen.iter().flat_map(|color| color.channels().into_iter().take(3)).collect();
        rgb.resize(3 * (Self::SIZE + 1), 0);
        Self { rgb, indices: indices.collect() }
    }

    /// A palette that has something within `tolerance` of each of `colors`, if there is room for one.
    fn covering(commonest_first: &[Color], tolerance: u32) -> Option<Vec<Color>> {
        let mut chosen: Vec<Color> = Vec::new();
        for &color in commonest_first {
            if chosen.len() < Self::EXACT
                || chosen.iter().all(|&other| distance(color, other) > tolerance)
            {
                chosen.push(color);
            }
            if chosen.len() > Self::SIZE {
                return None;
            }
        }
        Some(chosen)
    }
}

/// The square of how far apart two colours are.
fn distance(a: Color, b: Color) -> u32 {
    let (a, b) = (a.channels(), b.channels());
    let squared = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    squared(0) + squared(1) + squared(2)
}
