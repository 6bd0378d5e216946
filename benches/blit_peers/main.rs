//! Our blitter beside other libraries: sprites, pixel buffers and polygons.
//!
//! Needs Debian's `libpixman-1-dev` and `libsdl2-dev`. With the argument `sprites`, `buffers` or
//! `polygons`, it runs only that part.

mod buffers;
mod c_libraries;
mod polygons;
mod sprites;
#[path = "../support/mod.rs"]
mod support;

use pixtank::gfx::{Color, Image};
use support::race;

fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

/// Opaque pixels that differ from their neighbours.
fn pattern(width: i32, height: i32) -> Image {
    Image::from_fn(width, height, |pos| Color::rgb((pos.x * 7919 + pos.y * 104_729) as u32))
}

/// How far apart two pixels are, in the colour channel that differs most.
fn difference(a: u32, b: u32) -> u8 {
    (1..4).map(|i| a.to_be_bytes()[i].abs_diff(b.to_be_bytes()[i])).max().unwrap()
}

fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts: [(&str, fn()); 3] =
        [("sprites", sprites::run), ("buffers", buffers::run), ("polygons", polygons::run)];
    for (name, run) in parts {
        if asked.is_empty() || asked.iter().any(|it| it == name) {
            run();
        }
    }
}
