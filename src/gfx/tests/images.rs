//! Images: scaled against plain formulas and the `image` crate, and written as PNG.

use image::imageops::{FilterType, resize};
use image::{Rgba, RgbaImage};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::blitter::{any_rect, noise};
use super::shapes::{painted, positions, window};
use crate::gfx::{Canvas, Color, Error, Image, Pos, Rect, Scaling};
use crate::model::random::Random;

const BELOW: Color = Color::rgb(0x306090);

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn crisp(seed: u64, width in 1..150, height in 1..40, is_opaque: bool, rect in any_rect(), clip in any_rect()) {
        let noise = noise(width, height, &mut Random::new(seed));
        let backing = if is_opaque { Color::WHITE } else { Color(0) };
        let image = Image::from_fn(width, height, |pos| noise.get(pos).over(backing));
        let frame = painted(|list| {
            list.fill(window(), BELOW);
            list.set_clip(clip);
            list.image(rect, &image, Scaling::Crisp);
        });
        for pos in positions() {
            let mut expected = BELOW;
            if rect.contains(pos) && clip.contains(pos) {
                let Pos { x, y } = pos - rect.corner();
                let x = (2 * x + 1) * width / (2 * rect.width());
                let y = (2 * y + 1) * height / (2 * rect.height());
                expected = image.get(Pos::new(x, y)).over(BELOW);
            }
            prop_assert_eq!(frame.get(pos), expected);
        }
    }

    #[test]
    fn smooth_when_enlarged(seed: u64, width in 1..30, height in 1..30, across in 30..80, down in 30..72) {
        let image = noise(width, height, &mut Random::new(seed));
        let frame = painted(|list| list.image(Rect::new(0, 0, across, down), &image, Scaling::Smooth));
        let pixel = |x: u32, y: u32| Rgba(image.get(Pos::new(x as i32, y as i32)).channels());
        let source = RgbaImage::from_fn(width as u32, height as u32, pixel);
        for (x, y, theirs) in resize(&source, across as u32, down as u32, FilterType::Triangle).enumerate_pixels() {
            let ours = frame.get(Pos::new(x as i32, y as i32)).channels();
            prop_assert!((0..4).all(|i| ours[i].abs_diff(theirs[i]) <= 2), "{ours:?} for {theirs:?}");
        }
    }
}

#[test]
fn smooth_shrinking_loses_no_thin_line() {
    let is_line = |pos: Pos| pos.x % 8 == 0 || pos.y % 8 == 7;
    let lines = Image::from_fn(64, 64, |pos| Color::rgb(if is_line(pos) { 0xFF } else { 0 }));
    for side in [8, 2, 1] {
        let frame =
            painted(|list| list.image(Rect::new(0, 0, side, side), &lines, Scaling::Smooth));
        // 15 of every 64 pixels are on a line.
        assert_eq!(frame.get(Pos::new(side / 2, 0)), Color::rgb(60));
    }
}

#[test]
fn images_take_any_size_and_any_pixels() {
    let mut image = Image::new(3, 3);
    image.pixels_mut().fill(0x80FF_FFFF);
    image.set(Pos::new(-1, 3), BELOW);
    image.paint(Rect::new(3, -5, 99, 99), |_| BELOW);
    for scaling in [Scaling::Crisp, Scaling::Smooth] {
        let frame = painted(|list| {
            list.fill(window(), Color::WHITE);
            list.image(window(), &Image::new(-4, 9), scaling);
            list.image(Rect::new(5, 5, 0, 9), &image, scaling);
            list.image(Rect::new(99 - (1 << 28), -9999, i32::MAX, i32::MAX), &image, scaling);
        });
        assert!(positions().all(|pos| frame.get(pos) == Color::WHITE));
    }
    assert_eq!(Image::new(i32::MAX, 1).rect().width(), 16_384);
}

#[test]
fn a_png_keeps_translucent_pixels_and_a_frame_can_be_saved() {
    let (image, mut file) = (noise(40, 30, &mut Random::new(5)), Vec::new());
    image.write_png(&mut file).unwrap();
    assert_eq!(Image::from_png(&file), Ok(image));
    assert!(matches!(Image::from_png(&file[..99]), Err(Error::BadPng(_))));
    assert!(Image::default().write_png(&mut Vec::new()).is_err());

    let mut pixels = [0xFF00_0001, 0xFF00_0002, 9, 0xFF00_0003, 0x8080_0000];
    file.clear();
    Canvas::with_stride(&mut pixels, 2, 2, 3).unwrap().to_image().write_png(&mut file).unwrap();
    let read = image::load_from_memory(&file).unwrap().to_rgba8();
    assert_eq!(*read, [0, 0, 1, 255, 0, 0, 2, 255, 0, 0, 3, 255, 255, 0, 0, 128]);
}
