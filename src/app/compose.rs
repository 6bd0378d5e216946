//! Makes the frame: the scene or the launcher, and all that lies over it.

use std::time::{Duration, Instant};

use super::action::global_bindings;
use super::dialogs::go_to;
use super::load::Load;
use super::picture::{begin_frame, picture_of};
use super::xray::Phase;
use super::{App, Overlay, help, launcher, notices, transport};
use crate::gfx::internal::{Image, Renderer};
use crate::gfx::{Layer, Paint, Rect};
use crate::session::Screen;
use crate::ui::Ui;

impl App {
    /// Makes the draw list, and says whether another should follow soon.
    pub(super) fn compose(&mut self) -> bool {
        let screen = self.screen();
        let Screen { window, area, scale, pointer, is_covered, .. } = screen;
        let Self { services, scenes, overlay, load, controls, display, autosaver, .. } = self;
        let list = &mut display.list;
        display.recent.keep(list);
        display.is_stale = false;
        begin_frame(list, window);

        let mut is_animating = false;
        match (&mut *overlay, scenes.session_mut()) {
            (Some(Overlay::Xray(xray)), session) => {
                let frame = session.and_then(|session| session.status().frame);
                xray.draw(list, &screen, frame, display.monitor.is_tracking());
            }
            (_, Some(session)) => {
                list.set_clip(area);
                let pointer = pointer.filter(|&pos| !is_covered && area.contains(pos));
                is_animating = session.draw(list, &Screen { pointer, ..screen }) && !is_covered;
            }
            (_, None) => {}
        }

        list.set_clip(window);
        list.set_layer(Layer::Interface);
        controls.begin(pointer);
        let ui = &mut Ui::new(list, scale, controls, global_bindings(scenes.session()));
        match (&overlay, scenes.session()) {
            (Some(Overlay::Xray(_)), _) => {}
            (_, Some(session)) => transport::draw(ui, &screen, session),
            _ if load.as_ref().is_some_and(Load::is_from_command_line) => {}
            (_, None) => launcher::draw(ui, window, services, scenes),
        }
        match overlay {
            Some(Overlay::Help(page)) => help::draw(ui, window, *page, scenes),
            Some(Overlay::Open(dialog)) => dialog.draw(ui, window),
            Some(Overlay::Save(dialog)) => dialog.draw(ui, window),
            Some(Overlay::GoTo) => {
                scenes.session().inspect(|session| go_to::draw(ui, window, session.status()));
            }
            Some(Overlay::ConfirmQuit) => {
                notices::draw_confirm_quit(ui, window, autosaver.failure())
            }
            Some(Overlay::Filming(film)) => {
                notices::draw_progress(ui, window, "Filming", Some(film.part()))
            }
            Some(Overlay::Xray(_)) | None => {}
        }
        ui.form_error(window);
        match load {
            Some(Load::Reading(_)) => notices::draw_progress(ui, window, "Reading", None),
            Some(Load::Playing { loader, .. }) => {
                notices::draw_progress(ui, window, "Loading", Some(loader.progress()));
            }
            None => {}
        }
        // The card would lie over a dialog's buttons, such as those that save the work elsewhere.
        let save_failure = if overlay.is_some() { None } else { autosaver.failure() };
        notices::draw_messages(ui, &screen, save_failure, services.message.as_ref());
        is_animating
    }

    /// Whether the frame may be out of date.
    pub fn wants_frame(&self) -> bool {
        self.display.wants_frame
    }

    /// Brings the frame up to date, and says whether any pixel may have changed.
    pub fn render(&mut self) -> bool {
        let started = Instant::now();
        self.display.wants_frame = self.compose();
        self.display.monitor.spend(Phase::List, started.elapsed());
        self.screen.shown_at = self.screen.now;
        // Drawing has shown which previews are in sight.
        self.update_dialog();
        self.display.paint(&self.screen, matches!(self.overlay, Some(Overlay::Xray(_))))
    }

    /// The frame, and the regions of it that have changed since this was last called.
    pub fn take_changes(&mut self) -> (&Image, &[Rect]) {
        self.display.take_changes()
    }

    /// Tells the X-ray how long the window took to show the last frame, and how much it sent.
    pub fn note_present(&mut self, time: Duration, pixels_sent: usize) {
        self.display.recent.note_sent(pixels_sent);
        self.display.monitor.spend(Phase::Present, time);
    }

    /// The pixels to show.
    pub fn frame(&self) -> &Image {
        self.display.frame()
    }

    // For tests and benchmarks.

    /// Makes the next frame a full repaint.
    pub fn invalidate(&mut self) {
        self.display.renderer.invalidate();
    }

    /// Its frame lies beneath the repaint tint and the frame-time graph.
    pub fn renderer(&self) -> &Renderer {
        &self.display.renderer
    }

    /// The scene in front with nothing over it, or only its world.
    pub fn picture(&mut self, is_bare: bool) -> Option<Image> {
        Some(picture_of(self.scenes.session_mut()?, &self.screen.for_picture(is_bare)))
    }

    /// Each piece of text in the last frame, and where it is.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.display.list.commands().filter_map(|command| match &command.paint {
            Paint::Text { text, .. } => Some((self.display.list.text_of(text), command.rect)),
            _ => None,
        })
    }
}
