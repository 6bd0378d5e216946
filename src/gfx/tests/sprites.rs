//! Making, resampling and caching sprites.

use png::{BitDepth, ColorType};

use crate::gfx::internal::{Image, Renderer, SpriteCache};
use crate::gfx::{Color, DrawList, Error, Pos, Pose, Rect, Sprite};

fn png_of(width: u32, height: u32, color: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(&[0, 0, 0, 255, 128, 0]);
        encoder.set_trns(&[0, 128]);
    }
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    file
}

fn painted(pose: Pose) -> Image {
    let (mut list, mut renderer) = (DrawList::default(), Renderer::default());
    let bounds = pose.bounds(Pos::default());
    list.begin(bounds.moved(Pos::default() - bounds.corner()));
    list.sprite(list.window().center(), pose);
    renderer.render(&list);
    renderer.frame().clone()
}

#[test]
fn every_kind_of_png_is_read() {
    let cases: [(ColorType, BitDepth, &[u8], u32); 6] = [
        (ColorType::Grayscale, BitDepth::One, &[0x80], 0xFFFF_FFFF),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[200, 51], 0x3328_2828),
        (ColorType::Rgb, BitDepth::Eight, &[1, 2, 3], 0xFF01_0203),
        (ColorType::Rgba, BitDepth::Eight, &[255, 128, 0, 128], 0x8080_4000),
        (ColorType::Rgba, BitDepth::Sixteen, &[255, 255, 128, 128, 0, 0, 128, 128], 0x8080_4000),
        (ColorType::Indexed, BitDepth::Four, &[0x10], 0x8080_4000),
    ];
    for (color, depth, samples, expected) in cases {
        let sprite = Sprite::from_png("dot", &png_of(1, 1, color, depth, samples)).unwrap();
        assert_eq!(sprite.decode().pixels(), [expected], "{color:?} {depth:?}");
    }
}

#[test]
fn a_bad_or_oversized_picture_is_an_error() {
    let file = include_bytes!("../../../assets/sprites/icon.png");
    let mut damaged = file.to_vec();
    damaged[2000] ^= 1;
    for bad in [&[], &b"GIF89a, and more of it"[..], &file[..20], &file[..3000], &damaged] {
        assert!(matches!(Sprite::from_png("bad", bad), Err(Error::BadPng(_))));
    }
    let wide = png_of(2049, 1, ColorType::Grayscale, BitDepth::Eight, &[0; 2049]);
    assert_eq!(
        Sprite::from_png("bad", &wide).unwrap_err().to_string(),
        "a sprite's sides must be 1 to 2048 pixels, and this is 2049x1"
    );
    assert!(matches!(Sprite::from_pixels("bad", 0, 4, &[]), Err(Error::SpriteSize { .. })));
    let short = Sprite::from_pixels("bad", 2, 2, &[Color::rgb(0)]);
    assert_eq!(short, Err(Error::PixelCount { needed: 4, given: 1 }));
    assert_eq!(Sprite::named("bad"), None);
}

#[test]
fn a_sprite_is_made_once_and_found_by_its_name() {
    let make = |rgb| Sprite::from_pixels("tile@2x", 8, 8, &[Color::rgb(rgb); 64]).unwrap();
    let (red, blue) = (make(0xFF0000), make(0x0000FF));
    assert_ne!(red, blue);
    assert_eq!(Sprite::named("tile"), Some(blue));
    let again = allocation_counter::measure(|| assert_eq!(make(0xFF0000), red));
    assert_eq!(again.bytes_current, 0);
    assert_eq!(std::thread::spawn(|| Sprite::named("tile")).join().unwrap(), Some(red));
    assert_eq!(red.scaled(1.0).bounds(Pos::default()).width(), 4);
    assert_eq!(Sprite::named("lobsterHungry-eat1"), Some(Sprite::LOBSTER_HUNGRY_EAT1));
}

#[test]
fn only_so_many_different_sprites_can_be_made() {
    for (side, most) in [(1, 4096), (2048, 16)] {
        let mut own = Vec::new();
        let mut add =
            |number: usize| Sprite::add(&mut own, &number.to_string(), Image::new(side, side));
        assert!((0..most).all(|number| add(number).is_ok()));
        assert!(matches!(add(most), Err(Error::TooManySprites { .. })));
        assert!(add(0).is_ok());
    }
}

#[test]
fn at_its_own_size_a_sprite_keeps_its_pixels() {
    let pixels: Vec<Color> = (0..35).map(|i| Color::rgb(i * 0x51_2377).faded(250)).collect();
    let sprite = Sprite::from_pixels("noise", 7, 5, &pixels).unwrap();
    assert_eq!(painted(sprite.scaled(1.0)), sprite.decode());
    let upside_down = painted(sprite.scaled(1.0).facing(-1.0, 0.0));
    assert!(upside_down.pixels().iter().rev().eq(sprite.decode().pixels()));
}

#[test]
fn an_opaque_tile_has_no_seam_at_any_size() {
    let color = Color::rgb(0x808040);
    let sprite = Sprite::from_pixels("brick", 16, 16, &[color; 256]).unwrap();
    for side in [3, 13, 16, 70] {
        assert!(painted(sprite.fitted(side)).pixels().iter().all(|&pixel| pixel == color.0));
    }
}

/// Averaging straight alpha would mix in the black of the clear pixels.
#[test]
fn scaling_leaves_no_dark_fringe() {
    let white = Color::rgb(0xFFFFFF);
    let stripes = Image::from_fn(40, 40, |pos| if pos.x % 7 < 3 { white } else { Color(0) });
    let colors: Vec<Color> = stripes.pixels().iter().map(|&pixel| Color(pixel)).collect();
    let sprite = Sprite::from_pixels("stripes", 40, 40, &colors).unwrap();
    for side in [9, 25, 90] {
        let scaled = painted(sprite.fitted(side));
        assert!(scaled.pixels().iter().any(|&pixel| (1..255).contains(&Color(pixel).alpha())));
        assert!(scaled.pixels().iter().all(|&pixel| Color(pixel).over(white) == white));
    }
}

#[test]
fn the_sprite_cache_is_bounded_however_long_the_zoom() {
    let mut cache = SpriteCache::default();
    let (mut made, mut most) = (0, 0);
    for step in 0..200 {
        made += cache.get(Sprite::LOBSTER_REGULAR.scaled(1.0 + f64::from(step) / 100.0)).bytes();
        most = most.max(cache.bytes());
    }
    assert!(
        made > 2 * SpriteCache::BUDGET && most < SpriteCache::BUDGET + (2 << 20),
        "{made} {most}"
    );
}

#[test]
fn the_sprite_cache_outgrows_its_usual_size_only_for_what_is_in_use() {
    let mut cache = SpriteCache::default();
    let sprite = Sprite::from_pixels("slab", 400, 400, &vec![Color::rgb(0); 400 * 400]).unwrap();
    for side in 400..424 {
        cache.get(sprite.fitted(side));
    }
    let in_use = cache.bytes();
    assert!(in_use > SpriteCache::USUAL + (4 << 20));
    (0..100).for_each(|_| cache.next_frame());
    for side in 424..428 {
        cache.get(sprite.fitted(side));
    }
    assert!(cache.bytes() < SpriteCache::USUAL + (1 << 20));
}

/// Eight by six pixels, each of another colour.
fn sheet() -> Sprite {
    let pixels: Vec<Color> = (0..48).map(|i| Color::rgb(i * 0x51_2377)).collect();
    Sprite::from_pixels("sheet", 8, 6, &pixels).unwrap()
}

#[test]
fn a_crisp_part_of_a_sheet_is_whole_squares_and_flips_exactly() {
    let (source, part) = (sheet().decode(), sheet().part(Rect::new(2, 1, 5, 3)));
    for scale in [1, 2, 3, 7] {
        let pose = part.scaled(scale.into()).crisp();
        let expected = |from: fn(i32, i32) -> (i32, i32)| {
            Image::from_fn(5 * scale, 3 * scale, |pos| {
                let (x, y) = from(pos.x / scale, pos.y / scale);
                source.get(Pos::new(2 + x, 1 + y))
            })
        };
        assert_eq!(painted(pose), expected(|x, y| (x, y)));
        assert_eq!(painted(pose.flipped_x()), expected(|x, y| (4 - x, y)));
        assert_eq!(painted(pose.flipped_y()), expected(|x, y| (x, 2 - y)));
        assert_eq!(painted(pose.flipped_x().facing(-1.0, 0.0)), painted(pose.flipped_y()));
    }
    let turned = painted(part.scaled(4.0).crisp().facing(2.0, 1.0));
    assert!(turned.pixels().iter().all(|pixel| *pixel == 0 || source.pixels().contains(pixel)));
    let smooth = part.scaled(1.0).flipped_x();
    assert_eq!(painted(smooth), painted(smooth.crisp()));
}

#[test]
fn a_part_takes_nothing_from_its_neighbours_and_stays_on_its_sheet() {
    let color = sheet().decode().get(Pos::new(3, 2));
    let part = sheet().part(Rect::new(2, 1, 4, 4)).part(Rect::new(1, 1, 1, 1));
    assert!(painted(part.scaled(9.0)).pixels().iter().all(|&pixel| pixel == color.0));
    assert_eq!(sheet().part(Rect::new(6, -3, 50, 5)), sheet().part(Rect::new(6, 0, 2, 2)));
    let nothing = sheet().part(Rect::new(90, 0, 4, 4));
    for pose in
        [nothing.fitted(9), nothing.scaled(2.0).crisp(), nothing.scaled(1.0).facing(1.0, 1.0)]
    {
        assert!(painted(pose).pixels().iter().all(|&pixel| pixel == 0));
        assert!(!pose.covers(Pos::default(), Pos::default()));
    }
}

#[test]
fn tints_and_fades_share_one_cached_pose() {
    let white = Sprite::from_pixels("white", 9, 1, &[Color::rgb(0xFFFFFF); 9]).unwrap().scaled(1.0);
    let orange = Color::rgb(0xFF8000);
    assert_eq!(painted(white.tinted(orange).faded(99)).pixels(), [orange.faded(99).0; 9]);
    let mut cache = SpriteCache::default();
    cache.get(white);
    let bytes = cache.bytes();
    cache.get(white.tinted(orange).faded(99));
    assert_eq!(cache.bytes(), bytes);
}
