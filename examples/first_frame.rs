//! The renderer by itself: a buffer, a draw list and a loop of your own.
//!
//! `cargo run --example first_frame`, and move the mouse. Esc quits.

use minifb::{Key, MouseMode, Window, WindowOptions};
use pixtank::gfx::{Canvas, Color, DrawList, Font, Painter, Pos, Rect, Sprite, Style};

const WIDTH: usize = 640;
const HEIGHT: usize = 400;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut window = Window::new("First frame", WIDTH, HEIGHT, WindowOptions::default())?;
    window.set_target_fps(60);
    let kite = Sprite::from_png("kite", include_bytes!("first_frame.png"))?;
    let mut pixels = vec![0; WIDTH * HEIGHT];
    let (mut list, mut painter) = (DrawList::default(), Painter::default());

    while window.is_open() && !window.is_key_down(Key::Escape) {
        let mouse = window.get_mouse_pos(MouseMode::Discard).unwrap_or((420.0, 130.0));
        let (peg, tip) = (Pos::new(200, 350), Pos::new(mouse.0 as i32, mouse.1 as i32));
        let mut canvas = Canvas::new(&mut pixels, WIDTH, HEIGHT)?;

        // Say what the whole frame looks like, from back to front. No pixel is touched yet.
        list.begin(canvas.rect());
        list.gradient(canvas.rect(), Color::rgb(0x1B3A6B), Color::rgb(0xE8A87C));
        list.rounded(Rect::new(-100, 350, 700, 400), 200, Color::rgb(0x1F4A3C));
        list.line([peg, tip], 1.5, Color::rgb(0xFFFFFF).faded(200));
        list.sprite(tip, kite.fitted(96).facing((tip - peg).x.into(), (tip - peg).y.into()));

        let (font, white) = (Font::new(Style::Title, 1), Color::rgb(0xFFFFFF));
        list.text(Pos::new(24, 40), font, white, "Fly the kite with the mouse");

        // Paint only what differs from the last frame. The rectangles returned say where that was.
        let _repainted = painter.paint_changes(&list, &mut canvas);
        window.update_with_buffer(&pixels, WIDTH, HEIGHT)?;
    }
    Ok(())
}
