//! Every screen against its reference image in `tests/screens`.
//!
//! After a change that is meant, run `UPDATE_SCREENS=1 cargo test screens`, and look at each image
//! that git says has changed. On a failure, the differing pixels are marked in `target/tmp`.

use std::fs::File;
use std::path::Path;

use image::{Rgb, RgbImage};

use crate::support::{User, in_tests};

fn check(name: &str, user: &mut User) {
    let (path, frame) = (in_tests(&format!("screens/{name}.png")), user.looks());
    let actual =
        RgbImage::from_fn(frame.rect().width() as u32, frame.rect().height() as u32, |x, y| {
            let [_, red, green, blue] =
                frame.pixels()[(y * frame.rect().width() as u32 + x) as usize].to_be_bytes();
            Rgb([red, green, blue])
        });
    let expected = image::open(&path).map(|image| image.to_rgb8()).unwrap_or_default();
    if actual == expected {
        return;
    }
    if std::env::var_os("UPDATE_SCREENS").is_some() {
        return frame.write_png(&mut File::create(path).unwrap()).unwrap();
    }
    let marked =
        RgbImage::from_fn(actual.width(), actual.height(), |x, y| match actual.get_pixel(x, y) {
            same if expected.get_pixel_checked(x, y) == Some(same) => {
                Rgb(same.0.map(|channel| channel / 3))
            }
            _ => Rgb([255, 0, 255]),
        });
    let marked_path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.diff.png"));
    marked.save(&marked_path).unwrap();
    panic!("{name} differs from its reference: see {}", marked_path.display());
}

/// Each line is a test: its name, the command line, and what the user then does. All are checked
/// at the default size and at the smallest that is promised.
macro_rules! screens {
    ($($name:ident: $arguments:literal, |$user:ident| $steps:expr;)*) => {$(
        #[test]
        fn $name() {
            for (suffix, size) in [("", "960x540"), ("-small", "480x320")] {
                let $user = &mut crate::support::User::opens(&format!("{} --seed 1 --window {size}", $arguments));
                super::check(&format!("{}{suffix}", stringify!($name)), $steps);
            }
        }
    )*};
}

mod app;
mod clear_cell;
mod life;
mod lobsters;
mod xray;
