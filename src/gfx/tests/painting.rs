//! Whole draw lists, painted into pixels that the caller owns.

use std::rc::Rc;

use crate::gfx::internal::{Image, Renderer};
use crate::gfx::{Canvas, Color, DrawList, Error, Font, Grid, Painter, Pos, Rect, Sprite, Style};
use crate::model::random::Random;

/// Every kind of command, none of them covering the window. `step` moves one of them.
fn draw(list: &mut DrawList, window: Rect, step: u64) {
    let mut random = Random::new(step);
    let (moved, by) = (random.below(6), random.below(90) as i32);
    let x = |command: u32| if command == moved { by } else { 20 };
    let color = Color::rgb(0x33AA99).faded(180);
    list.begin(window);
    list.gradient(Rect::new(x(0), 5, 70, 80), color, Color::rgb(0));
    list.rounded(Rect::new(x(1), 9, 50, 30), 5, color);
    list.sprite(Pos::new(x(2), 60), Sprite::LOBSTER_REGULAR.scaled(0.2));
    list.text(Pos::new(x(3), 88), Font::new(Style::Body, 1), color, "steady");
    list.cells(Grid::covering(Rect::new(0, 70, 200, 8), 4, color))[0] = x(4) as u64;
    list.line([Pos::new(0, 0), Pos::new(x(5), 40), Pos::new(140, 99)], 2.5, color);
}

#[test]
fn changes_give_what_a_full_repaint_does_and_stay_in_their_rectangles() {
    const STRIDE: usize = 131;
    const UNTOUCHED: u32 = 0x1234_5678;
    // The last row needs no padding.
    let mut pixels = vec![UNTOUCHED; 89 * STRIDE + 120];
    let (mut list, mut painter) = (DrawList::default(), Painter::default());
    let mut repainted = 0;
    for step in 0..60 {
        // Larger than the canvas, which must then clip.
        draw(&mut list, Rect::new(-5, -5, 300, 300), step);
        let before = pixels.clone();
        let mut canvas = Canvas::with_stride(&mut pixels, 120, 90, STRIDE).unwrap();
        let rects = painter.paint_changes(&list, &mut canvas);
        repainted += rects.iter().map(|rect| rect.area()).sum::<usize>();

        let mut whole = Image::new(120, 90);
        Painter::default().paint(&list, &mut Canvas::on(&mut whole, Pos::default()));
        for (index, (&now, before)) in pixels.iter().zip(before).enumerate() {
            let pos = Pos::new((index % STRIDE) as i32, (index / STRIDE) as i32);
            assert_eq!(now, if pos.x < 120 { whole.get(pos).0 } else { UNTOUCHED });
            let owners = rects.iter().filter(|rect| rect.contains(pos)).count();
            assert!(owners == 1 || (owners == 0 && now == before));
        }
    }
    assert!(repainted < 60 * 120 * 90);
}

#[test]
fn a_canvas_must_fit_its_buffer() {
    let pixels = &mut [0; 100];
    let error = Canvas::new(pixels, 10, 11).unwrap_err();
    assert_eq!(error, Error::PixelCount { needed: 110, given: 100 });
    let error = Canvas::with_stride(pixels, 10, 2, 9).unwrap_err();
    assert_eq!(error, Error::Stride { stride: 9, width: 10 });
    assert!(Canvas::new(pixels, usize::MAX, usize::MAX).is_err());

    // A minimised window may have no size.
    let mut list = DrawList::default();
    draw(&mut list, Rect::new(0, 0, 99, 99), 0);
    for (width, height) in [(0, 0), (0, usize::MAX), (50, 0)] {
        let mut canvas = Canvas::new(&mut [], width, height).unwrap();
        assert_eq!(Painter::default().paint_changes(&list, &mut canvas), []);
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let (mut list, mut renderer) = (DrawList::default(), Renderer::default());
    let image = Rc::new(Image::new(8, 8));
    let mut frame = |step: u64| {
        draw(&mut list, Rect::new(0, 0, 300, 200), step);
        list.image(Pos::new(step as i32, 0), &image);
        renderer.render(&list);
        assert!(!renderer.repainted().is_empty());
    };
    (0..3).for_each(&mut frame);
    assert_eq!(allocation_counter::measure(|| (3..200).for_each(frame)).count_total, 0);
}
