//! Our lobster, drawn by pixtank, pixman and SDL2's software blitter in turn.
//!
//! Each blitter gets the sprite already scaled and in the form that it draws fastest, and only the
//! drawing is timed.

use std::hint::black_box;

use pixtank::Random;
use pixtank::gfx::{Color, Image, Pos, Sprite};
use pixtank::internal::{Chunks, SpriteCache};

use crate::c_libraries::{Pixman, Sdl};
use crate::{difference, geometric_mean, pattern, race};

const WIDTH: i32 = 1280;
const HEIGHT: i32 = 720;
const POSITIONS: usize = 1000;

fn copy(sprite: &Image, frame: &mut Image, Pos { x, y }: Pos) {
    let width = sprite.rect().width() as usize;
    let rows = black_box(frame).pixels_mut()[(y * WIDTH + x) as usize..].chunks_mut(WIDTH as usize);
    for (row, source) in rows.zip(sprite.pixels().chunks(width)) {
        row[..width].copy_from_slice(source);
    }
}

pub fn run() {
    let (mut ratios, mut narrow_ratios) = (Vec::new(), Vec::new());
    for scale in [0.2, 0.4, 1.0] {
        let pose = Sprite::LOBSTER_REGULAR.scaled(scale);
        let size = pose.bounds(Pos::default());
        let mut sprite = Image::new(size.width(), size.height());
        SpriteCache::default().get(pose).draw(&mut sprite.canvas(), Pos::default(), Color::WHITE);

        let mut random = Random::new(1);
        let mut below = |bound: i32| random.below(bound as u32) as i32;
        let anywhere = |_| Pos::new(below(WIDTH - size.width()), below(HEIGHT - size.height()));
        let positions: Vec<Pos> = (0..POSITIONS).map(anywhere).collect();

        let background = pattern(WIDTH, HEIGHT);
        let [mut fastest_frame, mut narrow_frame, mut copy_frame] =
            [(); 3].map(|()| background.clone());
        let [mut sdl_frame, mut rle_frame] = [(); 2].map(|()| Sdl::opaque(&background));
        let mut pixman_frame = Pixman::opaque(&background);
        let (chunks, for_pixman) = (Chunks::new(&sprite), Pixman::with_alpha(&sprite));
        let [for_sdl, for_rle] = [false, true].map(|uses_rle| Sdl::with_alpha(&sprite, uses_rle));
        let times = race([
            &mut || {
                let canvas = &mut fastest_frame.canvas();
                positions.iter().for_each(|&pos| chunks.draw(canvas, pos, Color::WHITE))
            },
            &mut || {
                let canvas = &mut narrow_frame.canvas();
                positions.iter().for_each(|&pos| chunks.draw_without_avx2(canvas, pos))
            },
            &mut || {
                for &pos in &positions {
                    pixman_frame.draw(Pixman::BLEND, &for_pixman, sprite.rect().moved(pos));
                }
            },
            &mut || positions.iter().for_each(|&pos| sdl_frame.draw(&for_sdl, pos)),
            &mut || positions.iter().for_each(|&pos| rle_frame.draw(&for_rle, pos)),
            &mut || positions.iter().for_each(|&pos| copy(&sprite, &mut copy_frame, pos)),
        ]);

        assert!(fastest_frame != background && fastest_frame == narrow_frame);
        let pairs = fastest_frame.pixels().iter().zip(pixman_frame.pixels());
        let difference = pairs.map(|(&ours, theirs)| difference(ours, theirs)).max().unwrap();
        assert!(difference <= 1, "our pixels differ from pixman's by {difference}");

        let [ours, narrow, pixman, sdl, sdl_rle, copy] =
            times.map(|ms| ms * 1000.0 / POSITIONS as f64);
        let peer = pixman.min(sdl).min(sdl_rle);
        ratios.push(peer / ours);
        narrow_ratios.push(peer / narrow);
        println!(
            "{}x{}, µs a sprite: pixtank {ours:.2}, without AVX2 {narrow:.2}, pixman {pixman:.2}, \
             SDL {sdl:.2}, SDL with RLE {sdl_rle:.2}, plain copy {copy:.2}; \
             differs from pixman by {difference}",
            size.width(),
            size.height()
        );
    }
    println!("ratio to the faster peer: {:.2}", geometric_mean(&ratios));
    println!("ratio without AVX2: {:.2}", geometric_mean(&narrow_ratios));
}
