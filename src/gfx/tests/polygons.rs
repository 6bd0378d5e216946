//! Polygons and circles against a reference that tests points one by one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::blitter::any_rect;
use super::shapes::{any_point, compare, painted, positions, window};
use crate::gfx::{Color, FinePos, Image, Pos, Rect};

/// Whether the outline winds round a point, by counting its crossings of a ray straight down.
/// The blitter works along rows.
fn winds_round(corners: &[FinePos], x: f64, y: f64) -> bool {
    let mut winding = 0;
    for (index, from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let [x0, y0, x1, y1] = [from.x, from.y, to.x, to.y].map(f64::from);
        if (x0 <= x) != (x1 <= x) && y0 + (y1 - y0) * (x - x0) / (x1 - x0) > y {
            winding += if x0 < x1 { 1 } else { -1 };
        }
    }
    winding != 0
}

fn filled(corners: &[FinePos]) -> Image {
    painted(|list| list.polygon(corners.iter().copied(), Color::WHITE))
}

fn points<const N: usize>(pairs: [(f32, f32); N]) -> [FinePos; N] {
    pairs.map(|(x, y)| FinePos::new(x, y))
}

fn area(image: &Image) -> f64 {
    positions().map(|pos| f64::from(image.get(pos).alpha()) / 255.0).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    /// Most of these are concave and cross themselves. The tolerance is that of the reference.
    #[test]
    fn any_polygon(corners in prop::collection::vec(any_point(), 3..11)) {
        let [ours, theirs] = compare(&filled(&corners), 0.13, |x, y| winds_round(&corners, x, y));
        prop_assert!((ours - theirs).abs() < 3.0, "{ours} for {theirs}");
    }

    #[test]
    fn a_triangle_has_its_exact_area(corners in [(0.0..80.0_f32, 0..72 * 32), (0.0..80.0_f32, 0..72 * 32), (0.0..80.0_f32, 0..72 * 32)]) {
        let [a, b, c] = corners.map(|(x, y)| FinePos::new(x, y as f32 / 32.0));
        let exact = f64::from((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)).abs() / 2.0;
        prop_assert!((area(&filled(&[a, b, c])) - exact).abs() < 0.15);
    }

    #[test]
    fn a_clip_changes_no_pixel_inside_it(corners in prop::collection::vec(any_point(), 3..20), clip in any_rect()) {
        let (whole, clipped) = (filled(&corners), painted(|list| {
            list.set_clip(clip);
            list.polygon(corners.iter().copied(), Color::WHITE);
        }));
        for pos in positions() {
            prop_assert_eq!(clipped.get(pos), if clip.contains(pos) { whole.get(pos) } else { Color(0) });
        }
    }

    #[test]
    fn circles(center in any_point(), radius in 0.1..60.0_f32) {
        let image = painted(|list| list.circle(center, radius, Color::WHITE));
        let distance = |x: f64, y: f64| (x - f64::from(center.x)).hypot(y - f64::from(center.y));
        compare(&image, 0.1, |x, y| distance(x, y) < f64::from(radius));
    }
}

#[test]
fn a_rectangle_on_whole_pixels_is_a_plain_fill() {
    let color = Color::rgb(0x40C080).faded(100);
    let corners = points([(3.0, 5.0), (60.0, 5.0), (60.0, 40.0), (3.0, 40.0)]);
    let fill = painted(|list| list.fill(Rect::new(3, 5, 57, 35), color));
    assert!(painted(|list| list.polygon(corners, color)) == fill);
}

/// Adding up signed areas, as glyph rasterisers do, gets both of these wrong.
#[test]
fn overlaps_neither_cancel_nor_count_twice() {
    let bow_tie = filled(&points([(0.0, 0.0), (21.0, 21.0), (21.0, 0.0), (0.0, 21.0)]));
    assert!(bow_tie.get(Pos::new(10, 10)).alpha().abs_diff(128) <= 1);
    let once = points([(3.3, 5.1), (70.2, 20.7), (20.9, 66.6)]);
    assert!(filled(&[once, once].concat()) == filled(&once));
}

#[test]
fn polygons_and_circles_take_any_numbers() {
    let (nothing, all) = (painted(|_| {}), painted(|list| list.fill(window(), Color::WHITE)));
    let line = points([(1.0, 1.0), (50.0, 60.0), (f32::NAN, 9.0)]);
    assert!((0..=3).all(|count| filled(&line[..count]) == nothing));
    for far in [1e4, 4e9, f32::MAX] {
        assert!(filled(&points([(-far, -far), (far, -far), (far, far), (-far, far)])) == all);
        filled(&points([(-far, 3.0), (far, 9.0), (5.0, -far), (7.0, far)]));
    }
    let half = |far: f32| filled(&points([(-far, -far), (far, far), (-far, far)]));
    assert!(half(4e9) == half(99.0));
    let circle = |radius| painted(|list| list.circle(Pos::new(9, 9), radius, Color::WHITE));
    assert!([0.0, -5.0, f32::NAN].into_iter().all(|radius| circle(radius) == nothing));
    assert!([1e3, 1e30, f32::MAX].into_iter().all(|radius| circle(radius) == all));
}
