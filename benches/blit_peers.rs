//! Our lobster, drawn by pixtank, pixman and SDL2's software blitter in turn.
//!
//! Needs Debian's `libpixman-1-dev` and `libsdl2-dev`. Each blitter gets the sprite already scaled
//! and in the form that it draws fastest, and only the drawing is timed.

mod support;

use std::ffi::{c_int, c_void};
use std::hint::black_box;
use std::ptr::null_mut;

use pixtank::Random;
use pixtank::gfx::{Canvas, Color, Pos, Sprite};
use pixtank::internal::{Chunks, Image, Kernel, SpriteCache};
use support::{median, milliseconds};

const WIDTH: i32 = 1280;
const HEIGHT: i32 = 720;
const SCALES: [f64; 3] = [0.2, 0.4, 1.0];
const POSITIONS: usize = 1000;
const ROUNDS: usize = 41;

type Handle = *mut c_void;

#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_image_create_bits(
        format: u32,
        width: c_int,
        height: c_int,
        bits: *mut u32,
        stride: c_int,
    ) -> Handle;
    fn pixman_image_composite32(
        operator: c_int,
        source: Handle,
        mask: Handle,
        target: Handle,
        source_x: i32,
        source_y: i32,
        mask_x: i32,
        mask_y: i32,
        target_x: i32,
        target_y: i32,
        width: i32,
        height: i32,
    );
}
const PIXMAN_A8R8G8B8: u32 = 0x2002_8888;
const PIXMAN_X8R8G8B8: u32 = 0x2002_0888;
const PIXMAN_OP_OVER: c_int = 3;

#[link(name = "SDL2")]
unsafe extern "C" {
    fn SDL_CreateRGBSurfaceWithFormatFrom(
        pixels: *mut u32,
        width: c_int,
        height: c_int,
        depth: c_int,
        pitch: c_int,
        format: u32,
    ) -> Handle;
    fn SDL_SetSurfaceRLE(surface: Handle, flag: c_int) -> c_int;
    fn SDL_UpperBlit(
        source: Handle,
        source_rect: *const [c_int; 4],
        target: Handle,
        target_rect: *mut [c_int; 4],
    ) -> c_int;
}
const SDL_ARGB8888: u32 = 0x1636_2004;
const SDL_XRGB8888: u32 = 0x1616_1804;

/// Draws the sprite at each of the positions, into a frame that it has been given for good.
type Blitter = Box<dyn FnMut(&[Pos])>;

fn background() -> Image {
    Image::from_fn(WIDTH, HEIGHT, |pos| {
        Color::rgb((pos.x * 7919 + pos.y * 104_729) as u32 & 0xFF_FFFF)
    })
}

/// Pixels that are never freed, so that a C library may keep a pointer to them.
fn leaked(pixels: Vec<u32>) -> *mut u32 {
    pixels.leak().as_mut_ptr()
}

fn canvas(image: &mut Image) -> Canvas<'_> {
    let (width, height) = (image.rect().width() as usize, image.rect().height() as usize);
    Canvas::new(image.pixels_mut(), width, height).unwrap()
}

fn draw_with_pixtank(chunks: &Chunks, frame: &mut Image, positions: &[Pos], kernel: Kernel) {
    let mut canvas = canvas(frame);
    positions.iter().for_each(|&pos| chunks.draw(&mut canvas, pos, kernel));
}

fn pixtank(sprite: &Image, kernel: Kernel) -> Blitter {
    let (chunks, mut frame) = (Chunks::new(sprite), background());
    Box::new(move |positions| draw_with_pixtank(&chunks, black_box(&mut frame), positions, kernel))
}

/// `frame` must point to `WIDTH` by `HEIGHT` pixels that are never freed.
unsafe fn pixman(sprite: &Image, frame: *mut u32) -> Blitter {
    let (width, height, pixels) =
        (sprite.rect().width(), sprite.rect().height(), leaked(sprite.pixels().into()));
    // SAFETY: both buffers have the sizes given and are never freed, and pixman clips to them.
    unsafe {
        let source = pixman_image_create_bits(PIXMAN_A8R8G8B8, width, height, pixels, 4 * width);
        let target = pixman_image_create_bits(PIXMAN_X8R8G8B8, WIDTH, HEIGHT, frame, 4 * WIDTH);
        assert!(!source.is_null() && !target.is_null());
        Box::new(move |positions| {
            for &Pos { x, y } in positions {
                pixman_image_composite32(
                    PIXMAN_OP_OVER,
                    source,
                    null_mut(),
                    target,
                    0,
                    0,
                    0,
                    0,
                    x,
                    y,
                    width,
                    height,
                );
            }
        })
    }
}

fn sdl(sprite: &Image, uses_rle: bool) -> Blitter {
    // SDL's fast paths take straight alpha.
    let straight = sprite.pixels().iter().map(|pixel| {
        let [alpha, red, green, blue] = pixel.to_be_bytes();
        let divided = |channel: u8| (u32::from(channel) * 255 / u32::from(alpha).max(1)) as u8;
        u32::from_be_bytes([alpha, divided(red), divided(green), divided(blue)])
    });
    let (width, height) = (sprite.rect().width(), sprite.rect().height());
    let (pixels, frame) = (leaked(straight.collect()), leaked(background().pixels().into()));
    // SAFETY: both buffers have the sizes given and are never freed, SDL clips to them, and an
    // `SDL_Rect` is four ints. A surface with alpha blends by default.
    unsafe {
        let source =
            SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width, SDL_ARGB8888);
        let target =
            SDL_CreateRGBSurfaceWithFormatFrom(frame, WIDTH, HEIGHT, 32, 4 * WIDTH, SDL_XRGB8888);
        assert!(
            !source.is_null()
                && !target.is_null()
                && SDL_SetSurfaceRLE(source, uses_rle.into()) == 0
        );
        Box::new(move |positions| {
            for &Pos { x, y } in positions {
                assert_eq!(SDL_UpperBlit(source, std::ptr::null(), target, &mut [x, y, 0, 0]), 0);
            }
        })
    }
}

fn plain_copy(sprite: &Image) -> Blitter {
    let (sprite, mut frame, width) = (sprite.clone(), background(), sprite.rect().width() as usize);
    Box::new(move |positions| {
        for &Pos { x, y } in positions {
            let rows = black_box(&mut frame).pixels_mut()[(y * WIDTH + x) as usize..]
                .chunks_mut(WIDTH as usize);
            rows.zip(sprite.pixels().chunks(width))
                .for_each(|(row, source)| row[..width].copy_from_slice(source));
        }
    })
}

/// The most that any channel differs from pixman's, after drawing at all of `positions`.
fn difference_from_pixman(sprite: &Image, positions: &[Pos], kernel: Kernel) -> u8 {
    let (mut ours, frame) = (background(), leaked(background().pixels().into()));
    draw_with_pixtank(&Chunks::new(sprite), &mut ours, positions, kernel);
    assert!(ours != background());
    // SAFETY: `frame` is a whole leaked frame, and nothing writes to it once the blitter is dropped.
    let theirs = unsafe {
        pixman(sprite, frame)(positions);
        std::slice::from_raw_parts(frame, ours.pixels().len())
    };
    let channels = |pixel: &u32| pixel.to_be_bytes().into_iter().skip(1);
    let pairs = ours.pixels().iter().flat_map(channels).zip(theirs.iter().flat_map(channels));
    pairs.map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

fn main() {
    let (mut product, mut narrow_product) = (1.0, 1.0);
    for scale in SCALES {
        let pose = Sprite::LOBSTER_REGULAR.scaled(scale);
        let size = pose.bounds(Pos::default());
        let mut sprite = Image::new(size.width(), size.height());
        SpriteCache::default().get(pose).draw(
            &mut canvas(&mut sprite),
            Pos::default(),
            Kernel::Portable,
        );

        let mut random = Random::new(1);
        let mut below = |bound: i32| random.below(bound as u32) as i32;
        let anywhere = |_| Pos::new(below(WIDTH - size.width()), below(HEIGHT - size.height()));
        let positions: Vec<Pos> = (0..POSITIONS).map(anywhere).collect();
        let difference = difference_from_pixman(&sprite, &positions, Kernel::Fastest)
            .max(difference_from_pixman(&sprite, &positions, Kernel::Narrow));
        assert!(difference <= 1, "our pixels differ from pixman's by {difference}");

        // SAFETY: the frame is a whole leaked one.
        let pixman = unsafe { pixman(&sprite, leaked(background().pixels().into())) };
        let mut blitters = [
            pixtank(&sprite, Kernel::Fastest),
            pixtank(&sprite, Kernel::Narrow),
            pixman,
            sdl(&sprite, false),
            sdl(&sprite, true),
            plain_copy(&sprite),
        ];
        let round = |_| blitters.each_mut().map(|blit| milliseconds(|| blit(&positions)));
        let rounds: Vec<[f64; 6]> = (0..ROUNDS).map(round).collect();
        let [ours, narrow, pixman, sdl, sdl_rle, copy] = std::array::from_fn(|who| {
            median(rounds.iter().map(|round| round[who])) * 1000.0 / POSITIONS as f64
        });
        let peer = pixman.min(sdl).min(sdl_rle);
        product *= peer / ours;
        narrow_product *= peer / narrow;
        println!(
            "{}x{}, µs a sprite: pixtank {ours:.2}, without AVX2 {narrow:.2}, pixman {pixman:.2}, \
             SDL {sdl:.2}, SDL with RLE {sdl_rle:.2}, plain copy {copy:.2}; \
             differs from pixman by {difference}",
            size.width(),
            size.height()
        );
    }
    let mean = |product: f64| product.powf(1.0 / SCALES.len() as f64);
    println!("ratio to the faster peer: {:.2}", mean(product));
    println!("ratio without AVX2: {:.2}", mean(narrow_product));
}
