//! Anti-aliased triangles and five-pointed stars, filled by pixtank, tiny-skia and vello_cpu.
//!
//! The peers get their paths ready-made. Our time includes making the draw list.

use std::f32::consts::TAU;

use pixtank::Random;
use pixtank::gfx::{Color, DrawList, FinePos, Image, Painter};
use tiny_skia::{FillRule, PathBuilder, Transform};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::BezPath;
use vello_cpu::{RasterizerSettings, RenderContext, Resources, TargetInit};

use crate::{difference, geometric_mean, race};

const WIDTH: u16 = 1280;
const HEIGHT: u16 = 720;

struct Shape {
    corners: Vec<FinePos>,
    rgba: [u8; 4],
}

/// A shape that fits a circle `size` pixels across, turned and placed at random.
fn any_shape(random: &mut Random, corners: u8, size: f32, alpha: u8) -> Shape {
    let mut fraction = || random.fraction() as f32;
    let [x, y] = [WIDTH, HEIGHT].map(|side| size / 2.0 + fraction() * (f32::from(side) - size));
    let turn = fraction();
    let corner = |index: u8| {
        let radius = if corners > 3 && index % 2 == 1 { size / 4.0 } else { size / 2.0 };
        let (sin, cos) = (TAU * (turn + f32::from(index) / f32::from(corners))).sin_cos();
        FinePos::new(x + radius * cos, y + radius * sin)
    };
    let [red, green, blue, ..] = random.bits().to_le_bytes();
    Shape { corners: (0..corners).map(corner).collect(), rgba: [red, green, blue, alpha] }
}

fn skia_path(shape: &Shape) -> tiny_skia::Path {
    let mut path = PathBuilder::new();
    path.move_to(shape.corners[0].x, shape.corners[0].y);
    shape.corners[1..].iter().for_each(|corner| path.line_to(corner.x, corner.y));
    path.close();
    path.finish().unwrap()
}

fn vello_path(shape: &Shape) -> BezPath {
    let mut path = BezPath::new();
    path.move_to((shape.corners[0].x, shape.corners[0].y));
    shape.corners[1..].iter().for_each(|corner| path.line_to((corner.x, corner.y)));
    path.close_path();
    path
}

/// The microseconds that a shape takes pixtank, tiny-skia and vello_cpu.
fn time(shapes: &[Shape]) -> [f64; 3] {
    let mut frame = Image::new(WIDTH.into(), HEIGHT.into());
    let (mut list, mut painter) = (DrawList::default(), Painter::default());
    let mut skia_frame = tiny_skia::Pixmap::new(WIDTH.into(), HEIGHT.into()).unwrap();
    let skia_paths: Vec<_> = shapes.iter().map(skia_path).collect();
    let mut vello_frame = vello_cpu::Pixmap::new(WIDTH, HEIGHT);
    let (mut vello, mut resources) = (RenderContext::new(WIDTH, HEIGHT), Resources::new());
    let vello_paths: Vec<_> = shapes.iter().map(vello_path).collect();
    let times = race([
        &mut || {
            list.begin(frame.rect());
            for &Shape { ref corners, rgba: [red, green, blue, alpha] } in shapes {
                list.polygon(corners.iter().copied(), Color::rgba(red, green, blue, alpha));
            }
            painter.paint(&list, &mut frame.canvas());
        },
        &mut || {
            let mut paint = tiny_skia::Paint::default();
            for (path, &Shape { rgba: [red, green, blue, alpha], .. }) in
                skia_paths.iter().zip(shapes)
            {
                paint.set_color_rgba8(red, green, blue, alpha);
                skia_frame.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
            }
        },
        &mut || {
            vello.reset();
            for (path, &Shape { rgba: [red, green, blue, alpha], .. }) in
                vello_paths.iter().zip(shapes)
            {
                vello.set_paint(AlphaColor::from_rgba8(red, green, blue, alpha));
                vello.fill_path(path);
            }
            vello.flush();
            let settings =
                RasterizerSettings { target_init: TargetInit::SrcOver, ..Default::default() };
            vello.render_with(&mut vello_frame, &mut resources, settings);
        },
    ]);

    // Every round paints over the last, which multiplies each small difference on an edge.
    for theirs in [skia_frame.data(), vello_frame.data_as_u8_slice()] {
        let theirs =
            theirs.as_chunks().0.iter().map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b]));
        let pairs = frame.pixels().iter().zip(theirs).filter(|&(&a, b)| a | b != 0);
        let differences: Vec<f64> = pairs.map(|(&a, b)| difference(a, b).into()).collect();
        let mean = differences.iter().sum::<f64>() / differences.len() as f64;
        assert!(mean < 25.0, "the pictures differ by {mean} a pixel");
    }
    times.map(|ms| ms * 1000.0 / shapes.len() as f64)
}

pub fn run() {
    let (mut to_skia, mut to_vello) = (Vec::new(), Vec::new());
    for (name, corners) in [("triangles", 3), ("stars", 10)] {
        for (size, count) in [(16.0, 2000), (64.0, 500), (256.0, 100)] {
            for (opacity, alpha) in [("opaque", 255), ("translucent", 128)] {
                let mut random = Random::new(1);
                let shapes: Vec<Shape> =
                    (0..count).map(|_| any_shape(&mut random, corners, size, alpha)).collect();
                let [ours, skia, vello] = time(&shapes);
                to_skia.push(skia / ours);
                to_vello.push(vello / ours);
                println!(
                    "{opacity} {name} of {size} pixels, µs each: \
                     pixtank {ours:.2}, tiny-skia {skia:.2}, vello_cpu {vello:.2}"
                );
            }
        }
    }
    println!("ratio for polygons: {:.2}", geometric_mean(&to_skia));
    println!("ratio to vello_cpu on one thread: {:.2}", geometric_mean(&to_vello));
}
