//! What each idea of docs/rendering.md gains, on one picture: 20 lobsters of 132x92 pixels, on a
//! sea and a sea bed at 1920x1080.

mod support;

use std::hint::black_box;

use pixtank::Random;
use pixtank::gfx::{Color, DrawList, Image, Painter, Pos, Pose, Rect, Sprite};
use pixtank::internal::SpriteCache;
use support::race;

const WIDTH: i32 = 1920;
const HEIGHT: i32 = 1080;

fn lobster() -> Pose {
    Sprite::LOBSTER_REGULAR.scaled(0.4)
}

/// The blend of examples/by_hand.rs.
fn straight_blend([red, green, blue, alpha]: [u8; 4], below: u32) -> u32 {
    let [_, red_below, green_below, blue_below] = below.to_be_bytes();
    let alpha = u32::from(alpha);
    let mix = |new: u8, old: u8| (u32::from(new) * alpha + u32::from(old) * (255 - alpha)) / 255;
    (mix(red, red_below) << 16) | (mix(green, green_below) << 8) | mix(blue, blue_below)
}

/// The blend of src/gfx/color.rs, on plain numbers.
fn premultiplied_blend(source: u32, below: u32) -> u32 {
    const CHANNELS: u64 = 0x00FF_00FF_00FF_00FF;
    let below = (u64::from(below) | u64::from(below) << 24) & CHANNELS;
    let t = below * u64::from(255 - (source >> 24)) + 0x0080_0080_0080_0080;
    let scaled = (t + (t >> 8 & CHANNELS)) >> 8 & CHANNELS;
    source + (scaled | scaled >> 24) as u32
}

/// The two loops of examples/by_hand.rs.
fn blit<P: Copy>(frame: &mut Image, places: &[Pos], sprite: &[P], blend: impl Fn(P, u32) -> u32) {
    let (size, pixels) = (lobster().bounds(Pos::default()), black_box(frame.pixels_mut()));
    for place in places {
        for row in 0..size.height() {
            for column in 0..size.width() {
                let (x, y) = (place.x + column, place.y + row);
                if (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y) {
                    let below = &mut pixels[(y * WIDTH + x) as usize];
                    *below = blend(sprite[(row * size.width() + column) as usize], *below);
                }
            }
        }
    }
}

fn sprites(places: &[Pos]) {
    let (mut cache, size) = (SpriteCache::default(), lobster().bounds(Pos::default()));
    let mut sprite = Image::new(size.width(), size.height());
    cache.get(lobster()).draw(&mut sprite.canvas(), Pos::default(), Color::WHITE);
    let colors = sprite.pixels().iter().copied().map(Color::from_u32);
    let straight: Vec<_> = colors.map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();

    let [mut a, mut b, mut c] = [(); 3].map(|()| Image::new(WIDTH, HEIGHT));
    let (mut other_cache, mut turned) = (SpriteCache::default(), 0);
    let [by_hand, premultiplied, resampled, chunks] = race([
        &mut || blit(&mut a, places, &straight, straight_blend),
        &mut || blit(&mut b, places, sprite.pixels(), premultiplied_blend),
        // Each of these poses is new to the cache, which has the decoded PNG already.
        &mut || {
            for _ in places {
                turned += 1;
                let pose = Sprite::LOBSTER_REGULAR.fitted(118 + turned % 29);
                let (sin, cos) = (f64::from(turned / 29) * std::f64::consts::TAU / 32.0).sin_cos();
                black_box(other_cache.get(pose.facing(cos, sin)));
            }
        },
        &mut || {
            for &place in places {
                cache.get(lobster()).draw(&mut c.canvas(), place, Color::WHITE);
            }
        },
    ])
    .map(|ms| ms * 1000.0 / places.len() as f64);
    assert!(b == c);
    println!(
        "µs a lobster: by hand {by_hand:.1}, premultiplied {premultiplied:.1}, \
         making a pose {resampled:.0}, in chunks {chunks:.1}"
    );
}

/// Draws the picture, and calls `after` after each command.
fn draw(list: &mut DrawList, places: &[Pos], step: i32, mut after: impl FnMut(&mut DrawList)) {
    let window = Rect::new(0, 0, WIDTH, HEIGHT);
    list.begin(window);
    list.fill(window, Color::rgb(0x0F1A24));
    after(list);
    list.gradient(window.inset(20), Color::rgb(0x14505C), Color::rgb(0x0C3440));
    after(list);
    list.fill(Rect::new(20, 800, WIDTH - 40, 260), Color::rgb(0xC0A060).faded(60));
    after(list);
    for (index, &place) in places.iter().enumerate() {
        let walked = if index < 5 { step } else { 0 };
        list.sprite(place + Pos::new(walked, 0), lobster());
        after(list);
    }
}

fn frames(places: &[Pos]) {
    let new = || (DrawList::default(), Painter::default(), Image::new(WIDTH, HEIGHT), 0);
    let (mut at_once, mut whole, mut changes, mut unpainted) = (new(), new(), new(), new());
    let [at_once_ms, whole_ms, changes_ms, list_ms] = race([
        &mut || {
            let (list, painter, frame, step) = &mut at_once;
            *step += 1;
            draw(list, places, *step, |list| {
                painter.paint(list, &mut frame.canvas());
                list.begin(frame.rect());
            });
        },
        &mut || {
            let (list, painter, frame, step) = &mut whole;
            *step += 1;
            draw(list, places, *step, |_| {});
            painter.paint(list, &mut frame.canvas());
        },
        &mut || {
            let (list, painter, frame, step) = &mut changes;
            *step += 1;
            draw(list, places, *step, |_| {});
            painter.paint_changes(list, &mut frame.canvas());
        },
        &mut || draw(black_box(&mut unpainted.0), places, 0, |_| {}),
    ]);
    assert!(at_once.2 == whole.2 && whole.2 == changes.2);
    println!(
        "ms a frame in which 5 lobsters walk: each command painted at once {at_once_ms:.2}, \
         a draw list {whole_ms:.2} (making it {list_ms:.4}), only the changes {changes_ms:.3}"
    );
}

fn main() {
    let mut random = Random::new(1);
    let mut below = |bound: i32| random.below(bound as u32) as i32;
    let places: Vec<Pos> =
        (0..20).map(|_| Pos::new(below(WIDTH - 132), below(HEIGHT - 92))).collect();
    sprites(&places);
    frames(&places);
}
