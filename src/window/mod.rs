//! The main loop. This module is the only place that names minifb or the operating system.

mod clipboard;
#[cfg(not(x11))]
mod polled;
pub mod signals;
#[cfg(x11)]
mod x11;

use std::time::{Duration, Instant};

use minifb::{ScaleMode, Window, WindowOptions};

pub use clipboard::SystemClipboard;
#[cfg(not(x11))]
use polled::Input;
#[cfg(x11)]
use x11::Input;

use crate::app::App;
use crate::gfx::Rect;
use crate::model::Refusal;
use crate::ui::input::Event;

/// What has happened to the window since the loop last asked.
#[derive(Default)]
struct News {
    events: Vec<Event>,
    /// The screen has lost some of our pixels, and needs the frame again even if it is the same.
    is_exposed: bool,
}

/// Shows `app` in a window of this size until the user closes it.
pub fn run(app: &mut App, mut size: Rect, fps: u32) -> Result<(), Refusal> {
    signals::install();
    let mut title = app.title();
    let (mut window, mut input) = Input::open(|| create(&title, size))?;
    let frame_time = Duration::from_secs(1) / fps;
    let (mut last_turn, mut next_frame) = (Instant::now(), Instant::now());
    let mut news = News { is_exposed: true, ..News::default() };

    loop {
        // Time passes first, so that an event meets the state of the moment that it came in.
        let now = Instant::now();
        app.advance(now - std::mem::replace(&mut last_turn, now))?;
        input.read(&mut window, &mut news);
        news.events.drain(..).for_each(|event| app.handle(event));
        if !window.is_open() || app.has_quit() || signals::count() > 0 {
            return Ok(());
        }
        if size != size_of(&window) {
            size = size_of(&window);
            app.handle(Event::Resize { width: size.width(), height: size.height() });
            // Windows repaints from the buffer that it was last given, so do not wait to replace it.
            next_frame = now;
        }
        if title != app.title() {
            title = app.title();
            window.set_title(&title);
        }

        if now >= next_frame && (app.wants_frame() || news.is_exposed) {
            if app.render() | std::mem::take(&mut news.is_exposed) {
                present(app, &mut window)?;
            }
            // Keep the beat while on time. After a pause or a slow frame, start a new one.
            next_frame = if now < next_frame + frame_time { next_frame } else { now } + frame_time;
        }

        // Presenting reads minifb's events, and so may have swallowed the news of a resize or close.
        if window.is_open() && size == size_of(&window) {
            let frame = (app.wants_frame() || news.is_exposed).then_some(next_frame);
            let tick = app.idle_time().map(|idle| last_turn + idle);
            input.wait(frame.into_iter().chain(tick).min());
        }
    }
}

fn create(title: &str, size: Rect) -> Result<Window, Refusal> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window = Window::new(title, size.width() as usize, size.height() as usize, options)
        .map_err(no_window)?;
    // minifb would sleep after reading events, which makes all input a frame old.
    window.set_target_fps(0);
    Ok(window)
}

fn no_window(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(format_args!("cannot open a window: {cause}. Use --headless to run without one"))
}

/// A minimised window reports no size at all, and minifb refuses an empty buffer.
fn size_of(window: &Window) -> Rect {
    let (width, height) = window.get_size();
    Rect::new(0, 0, width.max(1) as i32, height.max(1) as i32)
}

fn present(app: &mut App, window: &mut Window) -> Result<(), Refusal> {
    let started = Instant::now();
    let (pixels, size) = (app.frame().pixels(), app.frame().rect());
    window
        .update_with_buffer(pixels, size.width() as usize, size.height() as usize)
        .map_err(Refusal::new)?;
    app.note_present(started.elapsed());
    Ok(())
}
