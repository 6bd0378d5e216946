//! Gradients, corners, lines and turned sprites, each against a reference that shares no code or
//! method with it: floating point, trigonometry, and counting points inside the true shape.

use std::f64::consts::TAU;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::gfx::internal::{Image, Renderer};
use crate::gfx::{Color, DrawList, FinePos, Pos, Rect, Sprite};

const WHITE: Color = Color::rgb(0xFFFFFF);

/// Wider and taller than the blocks in which lines are painted.
pub fn window() -> Rect {
    Rect::new(0, 0, 80, 72)
}

pub fn positions() -> impl Iterator<Item = Pos> {
    (0..window().height()).flat_map(|y| (0..window().width()).map(move |x| Pos::new(x, y)))
}

/// What `draw` paints on nothing.
pub fn painted(draw: impl FnOnce(&mut DrawList)) -> Image {
    let (mut list, mut renderer) = (DrawList::default(), Renderer::default());
    list.begin(window());
    draw(&mut list);
    renderer.render(&list);
    renderer.frame().clone()
}

/// How much of a pixel is inside a shape, from 0 to 1, by trying 64 points in it.
fn share(pos: Pos, is_inside: impl Fn(f64, f64) -> bool) -> f64 {
    let at = |pixel: i32, step: i32| f64::from(pixel) + (f64::from(step) + 0.5) / 8.0;
    (0..64).filter(|i| is_inside(at(pos.x, i % 8), at(pos.y, i / 8))).count() as f64 / 64.0
}

/// Checks that no pixel's alpha is further than `tolerance` from its share of the shape, and
/// returns the painted area and the true one.
pub fn compare(image: &Image, tolerance: f64, is_inside: impl Fn(f64, f64) -> bool) -> [f64; 2] {
    let mut areas = [0.0; 2];
    for pos in positions() {
        let (ours, theirs) = (f64::from(image.get(pos).alpha()) / 255.0, share(pos, &is_inside));
        assert!((ours - theirs).abs() <= tolerance, "{ours} for {theirs} at {pos:?}");
        areas = [areas[0] + ours, areas[1] + theirs];
    }
    areas
}

/// A rounded rectangle is two crossed rectangles and four discs.
fn is_in_rounded(rect: Rect, radius: i32, x: f64, y: f64) -> bool {
    let core = rect.inset(radius);
    let pixel = Pos::new(x.floor() as i32, y.floor() as i32);
    let is_in_disc = |center_x: i32, center_y: i32| {
        (x - f64::from(center_x)).powi(2) + (y - f64::from(center_y)).powi(2)
            < f64::from(radius * radius)
    };
    rect.padded(radius, 0).contains(pixel)
        || rect.padded(0, radius).contains(pixel)
        || [core.left(), core.right()]
            .into_iter()
            .any(|x| is_in_disc(x, core.top()) || is_in_disc(x, core.bottom()))
}

/// A thick segment is a tilted rectangle and two discs.
fn thick_segment(from: FinePos, to: FinePos, radius: f64) -> impl Fn(f64, f64) -> bool {
    let (across, down) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let (length, (sin, cos)) = (across.hypot(down), down.atan2(across).sin_cos());
    move |x, y| {
        let (x, y) = (x - f64::from(from.x), y - f64::from(from.y));
        let (along, aside) = (x * cos + y * sin, y * cos - x * sin);
        aside.abs() < radius
            && ((0.0..length).contains(&along)
                || along.hypot(aside) < radius
                || (along - length).hypot(aside) < radius)
    }
}

pub fn any_point() -> impl Strategy<Value = FinePos> {
    (-20.0..100.0_f32, -20.0..90.0_f32).prop_map(|(x, y)| FinePos::new(x, y))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn gradients(top in -40..60, height in 1..150, ends: [(u32, u8); 2]) {
        let rect = Rect::new(5, top, 60, height);
        let [from, to] = ends.map(|(rgb, alpha)| Color::rgb(rgb).faded(alpha));
        let image = painted(|list| list.gradient(rect, from, to));
        for pos in positions() {
            let part = f64::from(pos.y - top) / f64::from(height);
            for (channel, ours) in image.get(pos).channels().into_iter().enumerate() {
                let [from, to] = [from, to].map(|color| f64::from(color.channels()[channel]));
                let theirs = if rect.contains(pos) { from + (to - from) * part } else { 0.0 };
                prop_assert!((f64::from(ours) - theirs).abs() < 2.0, "{ours} for {theirs}");
            }
        }
    }

    #[test]
    fn curved_corners(x in -10..20, y in -10..20, width in 40..80, height in 40..70, radius in 2..=20, border in 1..12) {
        let rect = Rect::new(x, y, width, height);
        let is_inside = |x, y| is_in_rounded(rect, radius, x, y);
        let is_in_hole = |x, y| is_in_rounded(rect.inset(border), (radius - border).max(0), x, y);
        let [ours, theirs] = compare(&painted(|list| list.rounded(rect, radius, WHITE)), 0.12, is_inside);
        prop_assert!((ours - theirs).abs() < 1.5);
        let outline = painted(|list| list.outline(rect, radius, border, WHITE));
        compare(&outline, 0.2, |x, y| is_inside(x, y) && !is_in_hole(x, y));
    }

    #[test]
    fn lines(from in any_point(), to in any_point(), width in 1.0..9.0_f32) {
        let image = painted(|list| list.line([from, to], width, WHITE));
        let [ours, theirs] = compare(&image, 0.15, thick_segment(from, to, f64::from(width) / 2.0));
        prop_assert!((ours - theirs).abs() < 1.0 + 0.02 * theirs, "{ours} for {theirs}");
    }

    #[test]
    fn no_pixel_of_a_line_is_blended_twice(points in prop::collection::vec(any_point(), 3..9), width in 0.2..9.0_f32) {
        let color = WHITE.faded(100);
        let whole = painted(|list| list.line(points.iter().copied(), width, color));
        let parts: Vec<Image> =
            points.windows(2).map(|ends| painted(|list| list.line(ends.to_vec(), width, color))).collect();
        for pos in positions() {
            prop_assert_eq!(Some(whole.get(pos).0), parts.iter().map(|part| part.get(pos).0).max());
        }
    }
}

#[test]
fn a_line_between_pixels_centres_is_crisp_and_a_thinner_one_is_fainter() {
    let ends = [Pos::new(3, 9), Pos::new(70, 9)];
    for (width, alpha) in [(1.0, 255), (0.2, 51)] {
        let fill = painted(|list| list.fill(Rect::new(3, 9, 68, 1), WHITE.faded(alpha)));
        assert!(painted(|list| list.line(ends, width, WHITE)) == fill);
    }
}

#[test]
fn lines_take_any_numbers() {
    let point = FinePos::new;
    let far = painted(|list| list.line([point(-4e9, -4e9), point(4e9, 4e9)], 3.0, WHITE));
    let near = painted(|list| list.line([point(-9.0, -9.0), point(99.0, 99.0)], 3.0, WHITE));
    assert!(far == near);
    let dot = painted(|list| list.line([point(f32::NAN, 0.0), point(20.0, 30.0)], 12.0, WHITE));
    compare(&dot, 0.12, |x, y| (x - 20.0).hypot(y - 30.0) < 6.0);

    let wild = [point(f32::MIN, f32::MAX), point(f32::MAX, f32::MIN), point(5.0, 5.0)];
    for (width, expected) in [(f32::NAN, Color(0)), (-1.0, Color(0)), (f32::INFINITY, WHITE)] {
        assert_eq!(painted(|list| list.line(wild, width, WHITE)).get(Pos::new(9, 40)), expected);
    }
    assert!(painted(|list| list.line(Vec::<Pos>::new(), 1.0, WHITE)) == painted(|_| {}));
}

/// The sprite's red says how far right a pixel is, and its green how far down. So each painted
/// pixel tells where in the sprite it came from.
#[test]
fn rotation_in_every_direction_and_at_several_sizes() {
    let pixels: Vec<Color> =
        (0..64 * 32).map(|i| Color::rgb((i % 64 * 4) << 16 | (i / 64 * 8) << 8)).collect();
    let sprite = Sprite::from_pixels("ruler", 64, 32, &pixels).unwrap();
    for (turn, scale) in (0..32).flat_map(|turn| [0.25, 0.75, 1.5].map(|scale| (turn, scale))) {
        let angle = f64::from(turn) * TAU / 32.0;
        // Not quite that direction, but nearest to it.
        let pose = sprite.scaled(scale).facing((angle + 0.08).cos(), (angle + 0.08).sin());
        let image = painted(|list| list.sprite(window().center(), pose));
        let [left, top, width, height] = pose.bounds(window().center()).to_array().map(f64::from);
        let mut checked = 0;
        for pos in positions() {
            let x = f64::from(pos.x) + 0.5 - left - width / 2.0;
            let y = f64::from(pos.y) + 0.5 - top - height / 2.0;
            let (distance, bearing) = (x.hypot(y) / scale, y.atan2(x) - angle);
            let (across, down) = (distance * bearing.cos(), distance * bearing.sin());
            let pixels_inside = (32.0 - across.abs()).min(16.0 - down.abs()) * scale;
            let [red, green, _, alpha] = image.get(pos).channels().map(f64::from);
            if pixels_inside > 1.5 {
                assert_eq!(alpha, 255.0);
                assert!((red - (across + 31.5) * 4.0).abs() < 2.0, "turn {turn} at {pos:?}");
                assert!((green - (down + 15.5) * 8.0).abs() < 2.0, "turn {turn} at {pos:?}");
                checked += 1;
            } else if pixels_inside < -1.5 {
                assert_eq!(alpha, 0.0);
            }
        }
        assert!(checked > 40);
    }
}
