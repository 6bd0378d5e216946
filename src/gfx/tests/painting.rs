//! Whole draw lists, painted into pixels that the caller owns.

use crate::gfx::internal::Renderer;
use crate::gfx::{Blitter, Canvas, Color, DrawList, Error, FinePos, Font, Grid, Image, Painter};
use crate::gfx::{Pos, Rect, Scaling, Sprite, Style, Typeface};
use crate::model::random::Random;

/// How many things `draw` can change.
const CHANGES: u64 = 17;

/// Every kind of command, none of them covering the window. `step` changes one thing in one of them.
fn draw(list: &mut DrawList, image: &mut Image, window: Rect, step: u64) {
    let by = Random::new(step).below(90) as i32;
    let x = |thing: u64| if thing == step % CHANGES { by } else { 20 };
    let fine = |x: i32, y: i32| FinePos::new(x as f32 * 1.13, y as f32 * 0.97);
    let color = Color::rgb(0x33AA99).faded(180);
    list.begin(window);
    image.paint(image.rect(), |pos| Color::rgb((pos.x * 999_331 + pos.y * 77_003) as u32));
    image.set(Pos::new(3, 3), Color::rgb(x(0) as u32));
    list.image(Rect::new(0, x(1) - 30, 99, 70), image, Scaling::Crisp);
    image.set(Pos::new(5, 2), color.faded(x(2) as u8));
    list.image(Rect::new(x(3), 50, 45, 33), image, Scaling::Smooth);
    list.image(Rect::new(x(3), 29, 3, 5), image, Scaling::Smooth);
    list.gradient(Rect::new(x(4), 5, 30, 80), color, Color::rgb(0).faded(99));
    list.fill(Rect::new(x(5), 40, 9, 9), color);
    list.rounded(Rect::new(x(6), 9, 50, 30), 5, color);
    list.outline(Rect::new(x(6), 39, 50, 30), 5, 2, color);
    list.sprite(Pos::new(x(7), 60), Sprite::LOBSTER_REGULAR.scaled(0.2));
    let part = Sprite::ICON.part(Rect::new(x(8) % 2 * 9, 20, 12, 12)).scaled(3.0).crisp();
    list.sprite(Pos::new(90, 30), part.flipped_x().faded(150 + x(9) as u8));
    list.text(Pos::new(x(10), 88), Font::new(Style::Body, 1), color, "steady");
    let typeface = Typeface::from_ttf(include_bytes!("../../../assets/fonts/bold.ttf")).unwrap();
    list.text(
        Pos::new(50, 30),
        typeface.sized(20.5),
        color,
        ["ab\nc", "ab\nd"][x(11) as usize % 2],
    );
    list.cells(Grid::covering(Rect::new(0, 70, 200, 8), 4, color))[0] = x(12) as u64;
    list.line([Pos::new(0, 0), Pos::new(x(13), 40), Pos::new(70, 59)], 2.5, color);
    list.circle(fine(x(14), 66), 17.3, color);
    list.narrow_clip(Rect::new(x(15), 0, 90, 70));
    list.polygon([fine(5, 5), fine(100, 50), fine(x(16), 30), fine(90, 3), fine(7, 70)], color);
}

#[test]
fn the_parts_of_every_command_add_up_to_it() {
    let (mut list, mut blitter) = (DrawList::default(), Blitter::default());
    draw(&mut list, &mut Image::new(16, 12), Rect::new(0, 0, 120, 90), 1);
    for command in list.commands() {
        let (mut whole, mut in_parts) = (Image::new(120, 90), Image::new(120, 90));
        blitter.paint(&list, command, list.window(), &mut whole.canvas());
        for part in blitter.parts(&list, command) {
            blitter.paint_part(&list, command, part, &mut in_parts.canvas());
        }
        assert!(whole == in_parts && whole != Image::new(120, 90), "{}", list.describe(command));
    }
}

#[test]
fn a_narrowed_clip_stays_within_the_one_before() {
    let mut list = DrawList::default();
    list.begin(Rect::new(0, 0, 99, 99));
    list.set_clip(Rect::new(10, 10, 20, 20));
    assert_eq!(list.narrow_clip(Rect::new(25, 0, 50, 15)), Rect::new(10, 10, 20, 20));
    list.fill(list.window(), Color::rgb(0));
    assert_eq!(list.commands().next().unwrap().visible, Rect::new(25, 10, 5, 5));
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
        draw(&mut list, &mut Image::new(16, 12), Rect::new(-5, -5, 300, 300), step);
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
    draw(&mut list, &mut Image::new(16, 12), Rect::new(0, 0, 99, 99), 0);
    for (width, height) in [(0, 0), (0, usize::MAX), (50, 0)] {
        let mut canvas = Canvas::new(&mut [], width, height).unwrap();
        assert_eq!(Painter::default().paint_changes(&list, &mut canvas), []);
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let (mut list, mut renderer) = (DrawList::default(), Renderer::default());
    let mut image = Image::new(16, 12);
    let mut frame = |step: u64| {
        draw(&mut list, &mut image, Rect::new(0, 0, 300, 200), step % (2 * CHANGES));
        renderer.render(&list);
        renderer.repainted().len()
    };
    // The first round meets every pose and glyph.
    assert!((0..2 * CHANGES).map(&mut frame).sum::<usize>() > 0);
    let allocations =
        allocation_counter::measure(|| assert!((0..99).map(frame).sum::<usize>() > 0));
    assert_eq!(allocations.count_total, 0);
}
