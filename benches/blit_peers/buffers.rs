//! A picture of 320x200 pixels, stretched over a whole frame without smoothing.
//!
//! Our time is that of the public calls, so it includes the draw list's copy of the picture.

use pixtank::gfx::{DrawList, Image, Painter, Scaling};

use crate::c_libraries::{Pixman, Sdl};
use crate::{difference, geometric_mean, pattern, race};

/// Each timing is of so many frames, so that every library finds its own frame in the cache.
const FRAMES: usize = 5;

pub fn run() {
    let picture = pattern(320, 200);
    let ratios = [(1280, 800), (1920, 1080)].map(|(width, height)| {
        let mut frame = Image::new(width, height);
        let (rect, mut list, mut painter) = (frame.rect(), DrawList::default(), Painter::default());
        let (for_pixman, mut pixman_frame) =
            (Pixman::opaque(&picture).stretched_to(rect), Pixman::opaque(&frame));
        let (for_sdl, mut sdl_frame) = (Sdl::opaque(&picture), Sdl::opaque(&frame));
        let times = race([
            &mut || {
                for _ in 0..FRAMES {
                    list.begin(rect);
                    list.image(rect, &picture, Scaling::Crisp);
                    painter.paint(&list, &mut frame.canvas());
                }
            },
            &mut || (0..FRAMES).for_each(|_| pixman_frame.draw(Pixman::COPY, &for_pixman, rect)),
            &mut || (0..FRAMES).for_each(|_| sdl_frame.draw_stretched(&for_sdl)),
        ]);

        // Where a pixel's centre lies on the border of two in the picture, the libraries may differ.
        for theirs in [pixman_frame.pixels(), sdl_frame.pixels()] {
            let same = frame.pixels().iter().zip(theirs).filter(|&(&a, b)| difference(a, b) == 0);
            assert!(
                same.count() >= if height % 200 == 0 { rect.area() } else { rect.area() * 9 / 10 }
            );
        }
        let [ours, pixman, sdl] = times.map(|ms| ms * 1000.0 / FRAMES as f64);
        println!(
            "320x200 into {width}x{height}, µs: pixtank {ours:.0}, pixman {pixman:.0}, SDL {sdl:.0}"
        );
        pixman.min(sdl) / ours
    });
    println!("ratio for pixel buffers: {:.2}", geometric_mean(&ratios));
}
