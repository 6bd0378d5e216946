//! Time and events go into the application, and what changed goes to the screen.

use std::time::{Duration, Instant};

use super::backend::{Options, Report, WindowState};
use super::signals;
use super::system::NativeWindow;
use super::translator::Translator;
use crate::app::App;
use crate::model::Refusal;
use crate::ui::input::Event;

/// Shows `app` in a window until that is closed or lost, or the process is asked to stop.
pub fn run(app: &mut App, options: Options) -> Result<(), Refusal> {
    let mut title = app.title();
    let mut is_fullscreen = false;
    let mut window = NativeWindow::open(options, &title)?;
    app.set_waker(window.waker());
    signals::set_waker(window.waker());
    let mut translator = Translator::default();
    let mut report = Report { is_exposed: true, ..Report::default() };
    let frame_time = Duration::from_secs(1) / options.fps;
    let (mut last_turn, mut next_frame) = (Instant::now(), Instant::now());

    loop {
        // Time passes first, so that an event meets the state of the moment that it came in.
        let now = Instant::now();
        app.advance(now - std::mem::replace(&mut last_turn, now))?;
        let before = report.state;
        window.read(&mut report);
        deliver(app, &mut translator, &mut report, before);
        #[cfg(windows)]
        window.set_typing(app.is_typing());
        if report.state.is_closed || app.has_quit() || signals::count() > 0 {
            return Ok(());
        }
        if title != app.title() {
            title = app.title();
            window.set_title(&title);
        }
        if is_fullscreen != app.is_fullscreen {
            is_fullscreen = app.is_fullscreen;
            // A toggle also works when the desktop has switched the window without telling us.
            window.toggle_fullscreen();
        }

        if now >= next_frame && needs_frame(app, &report) {
            show(app, &mut window, std::mem::take(&mut report.is_exposed))?;
            // Frames keep an even pace. After a pause or a slow frame, that pace starts afresh.
            next_frame = if now < next_frame + frame_time { next_frame } else { now } + frame_time;
        }

        let frame = needs_frame(app, &report).then_some(next_frame);
        let tick = app.idle_time().map(|idle| last_turn + idle);
        let deadline = frame.into_iter().chain(tick).min();
        window.wait(deadline.map(|deadline| deadline.saturating_duration_since(Instant::now())));
    }
}

fn deliver(app: &mut App, translator: &mut Translator, report: &mut Report, before: WindowState) {
    let WindowState { size, dpi, .. } = report.state;
    if dpi != before.dpi {
        app.set_desktop_scale(dpi.scale());
    }
    if size != before.size {
        app.handle(Event::Resize { width: size.width(), height: size.height() });
    }
    let now = Instant::now();
    for event in report.events.drain(..) {
        for event in translator.translate(event, app.is_typing(), now) {
            app.handle(event);
        }
    }
    if let Some(path) = report.dropped.take() {
        app.open_file(&path);
    }
}

fn needs_frame(app: &App, report: &Report) -> bool {
    !report.state.is_hidden && (app.wants_frame() || report.is_exposed)
}

fn show(app: &mut App, window: &mut NativeWindow, is_exposed: bool) -> Result<(), Refusal> {
    app.render();
    let started = Instant::now();
    let (frame, changes) = app.take_changes();
    let whole = [frame.rect()];
    let regions = if is_exposed { &whole } else { changes };
    if !regions.is_empty() {
        window.present(frame, regions)?;
        // macOS has no way to be sent less than the whole frame.
        let sent = if cfg!(target_os = "macos") { &whole } else { regions };
        let pixels = sent.iter().map(|region| region.area()).sum();
        app.note_present(started.elapsed(), pixels);
    }
    Ok(())
}
