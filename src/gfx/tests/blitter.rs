//! The blitter against a slow reference that works out each pixel by itself.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::gfx::glyph::GlyphCache;
use crate::gfx::internal::{Chunks, Image};
use crate::gfx::{Canvas, Color, Font, Grid, Pos, Rect, Style};
use crate::model::random::Random;

/// The blend as a textbook gives it, in floating point.
fn reference_over(source: Color, below: Color) -> Color {
    let rest = 1.0 - f64::from(source.alpha()) / 255.0;
    let (source, below) = (source.0.to_be_bytes(), below.0.to_be_bytes());
    let channel = |i: usize| (f64::from(source[i]) + f64::from(below[i]) * rest).round() as u8;
    Color(u32::from_be_bytes(std::array::from_fn(channel)))
}

/// Runs of clear, opaque and translucent pixels, as a sprite has.
pub fn noise(width: i32, height: i32, random: &mut Random) -> Image {
    let mut kind = 0;
    Image::from_fn(width, height, |_| {
        kind = if random.below(12) == 0 { random.below(3) } else { kind };
        Color::rgb(random.bits() as u32).faded([0, 255, random.bits() as u8][kind as usize])
    })
}

/// Checks that `paint` blends `source` into exactly the pixels inside `clip`.
fn check(seed: u64, clip: Rect, paint: impl Fn(&mut Canvas<'_>), source: impl Fn(Pos) -> Color) {
    let before = noise(70, 50, &mut Random::new(seed));
    let mut after = before.clone();
    let mut canvas = Canvas::on(&mut after, Pos::default());
    canvas.set_clip(clip);
    paint(&mut canvas);
    let expected = Image::from_fn(70, 50, |pos| {
        reference_over(if clip.contains(pos) { source(pos) } else { Color(0) }, before.get(pos))
    });
    assert!(after == expected);
}

pub fn any_rect() -> impl Strategy<Value = Rect> {
    (-30..70, -30..50, 0..110, 0..90)
        .prop_map(|(x, y, width, height)| Rect::new(x, y, width, height))
}

pub fn any_color() -> impl Strategy<Value = Color> {
    (0..1_u32 << 24, prop_oneof![Just(255), any::<u8>()])
        .prop_map(|(rgb, a)| Color::rgb(rgb).faded(a))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn rectangles_on_this_path(seed: u64, clip in any_rect(), rect in any_rect(), color in any_color()) {
        let source = |pos| if rect.contains(pos) { color } else { Color(0) };
        check(seed, clip, |canvas| canvas.fill(rect, color), source);
        check(seed, clip, |canvas| canvas.rounded(rect, 0, None, color), source);
    }

    #[test]
    fn sprites_on_every_path(seed: u64, clip in any_rect(), rect in any_rect()) {
        let image = noise(rect.width(), rect.height(), &mut Random::new(!seed));
        let (chunks, source) = (Chunks::new(&image), |pos| image.get(pos - rect.corner()));
        check(seed, clip, |canvas| chunks.draw(canvas, rect.corner(), Color::WHITE), source);
        check(seed, clip, |canvas| chunks.draw_without_avx2(canvas, rect.corner()), source);
    }

    #[test]
    fn the_kernel_for_other_processors(source: [u32; 8], below: [u32; 8]) {
        let [source, below] = [source, below].map(|pixels| pixels.map(|it| Color::from_u32(it).0));
        let expected = std::array::from_fn(|i| reference_over(Color(source[i]), Color(below[i])).0);
        prop_assert_eq!(crate::gfx::kernel::portable(source, below), expected);
    }

    #[test]
    fn tinted_sprites(seed: u64, clip in any_rect(), rect in any_rect(), tint in any_color()) {
        let image = noise(rect.width(), rect.height(), &mut Random::new(!seed));
        let source = |pos| {
            let (pixel, tint) = (image.get(pos - rect.corner()).0.to_be_bytes(), tint.0.to_be_bytes());
            let channel = |i: usize| (f64::from(pixel[i]) * f64::from(tint[i]) / 255.0).round() as u8;
            Color(u32::from_be_bytes(std::array::from_fn(channel)))
        };
        check(seed, clip, |canvas| Chunks::new(&image).draw(canvas, rect.corner(), tint), source);
    }

    #[test]
    fn cells(seed: u64, clip in any_rect(), rect in any_rect(), pitch in 1..9, gap in 0..2, color in any_color()) {
        let grid = Grid::covering(rect, pitch, color).with_gap(gap);
        let mut random = Random::new(!seed);
        let bits: Vec<u64> = (0..grid.words_per_row() * grid.rows).map(|_| random.bits()).collect();
        let is_lit = |Pos { x, y }: Pos| {
            let (column, row) = ((x / pitch) as usize, (y / pitch) as usize);
            let word = bits[row * grid.words_per_row() + column / 64];
            word >> (column % 64) & 1 == 1 && (x % pitch).max(y % pitch) < pitch - gap
        };
        let source = |pos| if grid.rect().contains(pos) && is_lit(pos - rect.corner()) { color } else { Color(0) };
        check(seed, clip, |canvas| canvas.cells(grid, &bits), source);
    }

    #[test]
    fn glyphs(seed: u64, clip in any_rect(), pen in any_rect(), letter in prop::char::range('!', '~'), color in any_color()) {
        let (font, text) = (Font::new(Style::Title, 2), letter.to_string());
        let glyph = font.lay_out(&text, pen.corner()).next().unwrap();
        let stencil = glyph.stencil();
        let source = |pos| color.faded(stencil.get(pos - glyph.target.corner()).alpha());
        check(seed, clip, |canvas| GlyphCache::default().paint(glyph, color, canvas), source);
    }
}

#[test]
fn the_blend_is_rounded_exactly_for_every_alpha() {
    for (alpha, level) in (0..=255).flat_map(|alpha| (0..=255).map(move |level| (alpha, level))) {
        let (source, below) = (Color::rgb(0xFF8000).faded(alpha), Color::rgb(level * 0x010101));
        assert_eq!(source.over(below), reference_over(source, below));
    }
}

#[test]
fn a_colour_gives_back_its_channels() {
    let opaque = Color::rgba(1, 2, 3, 255);
    assert_eq!((opaque, opaque.to_u32()), (Color::rgb(0x010203), 0xFF01_0203));
    for alpha in 0..=255 {
        let color = Color::rgba(255, 100, 0, alpha);
        assert_eq!(Color::rgba(color.red(), color.green(), color.blue(), color.alpha()), color);
        assert_eq!(Color::from_u32(color.to_u32()), color);
    }
    assert_eq!(Color::from_u32(0x80FF_4000).to_u32(), 0x8080_4000);
}
