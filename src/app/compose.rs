//! Makes the frame: the scene or the launcher, and all that lies over it.

use std::time::{Duration, Instant};

use super::action::BINDINGS;
use super::dialogs::go_to;
use super::overlay::Overlay;
use super::picture::{Offscreen, begin_frame, framing};
use super::state::{App, Unshown};
use super::xray::Phase;
use super::{help, launcher, notices, transport};
use crate::gfx::internal::Image;
use crate::gfx::{Layer, Paint, Rect};
use crate::session::Screen;
use crate::ui::{Layout, Ui};

impl App {
    /// Makes the draw list, and says whether another should follow soon.
    pub(super) fn compose(&mut self) -> bool {
        let Self { services, screen, scenes, overlay, controls, list, monitor, recent, .. } = self;
        recent.keep(list);
        let Screen { window, area, scale, pointer, .. } = *screen;
        begin_frame(list, window);
        let is_animating = match (&mut *overlay, scenes.session_mut()) {
            (Some(Overlay::Xray(xray)), session) => {
                let frame = session.and_then(|session| session.status().frame);
                xray.draw(list, screen, frame, monitor.is_tracking());
                false
            }
            (overlay, Some(session)) => {
                list.set_clip(area);
                let pointer = pointer.filter(|&pos| overlay.is_none() && area.contains(pos));
                session.draw(list, &Screen { pointer, ..*screen }) && overlay.is_none()
            }
            (_, None) => false,
        };

        list.set_clip(window);
        list.set_layer(Layer::Interface);
        controls.begin(pointer);
        let ui = &mut Ui::new(list, scale, controls, BINDINGS);
        if !matches!(overlay, Some(Overlay::Xray(_))) {
            match scenes.session().map(|session| (session, session.status().loading)) {
                None => launcher::draw(ui, window, services.program, scenes),
                Some((_, Some(part))) => notices::draw_progress(ui, window, "Loading", Some(part)),
                Some((session, None)) => transport::draw(ui, window, session),
            }
        }
        match overlay {
            Some(Overlay::Help(page)) => help::draw(ui, window, *page, scenes),
            Some(Overlay::Open(dialog)) => dialog.draw(ui, window),
            Some(Overlay::Save(dialog)) => dialog.draw(ui, window),
            Some(Overlay::GoTo) => go_to::draw(ui, window),
            Some(Overlay::Reading { .. }) => notices::draw_progress(ui, window, "Reading", None),
            Some(Overlay::Filming(film)) => {
                notices::draw_progress(ui, window, "Filming", Some(film.part()))
            }
            Some(Overlay::Xray(_)) | None => {}
        }
        ui.form_error(window);
        if let Some(message) = &services.message {
            // It keeps off a scene's panel, whose buttons may be needed next.
            let has_panel = overlay.is_none() && scenes.front().is_some();
            let room = if has_panel { Layout::new(area, scale).stage } else { window };
            notices::draw_message(ui, room, window, message);
        }
        self.is_stale = false;
        is_animating
    }

    /// Brings the frame up to date, and says whether any pixel may have changed.
    pub fn render(&mut self) -> bool {
        let started = Instant::now();
        self.wants_frame = self.compose();
        let composed = Instant::now();
        let is_xray = matches!(self.overlay, Some(Overlay::Xray(_)));
        if !self.monitor.is_tracking() && !is_xray {
            self.renderer.invalidate();
        }
        self.renderer.render(&self.list);
        if !self.renderer.repainted().is_empty() && !is_xray {
            self.recent.note_change();
        }
        self.monitor.spend(Phase::List, composed - started);
        self.monitor.spend(Phase::Paint, composed.elapsed());
        self.screen.shown_at = self.screen.now;
        let has_changed = self.monitor.finish_frame(&self.renderer, &self.screen);
        self.unshown = match self.unshown {
            Unshown::Nothing if !has_changed => Unshown::Nothing,
            Unshown::Nothing => Unshown::LastChanges,
            _ => Unshown::Everything,
        };
        has_changed
    }

    /// The frame, and the regions of it that have changed since this was last called.
    pub fn take_changes(&mut self) -> (&Image, &[Rect]) {
        let regions = match std::mem::take(&mut self.unshown) {
            Unshown::Nothing => &[],
            Unshown::LastChanges => self.monitor.changed(),
            Unshown::Everything => std::slice::from_ref(&self.screen.window),
        };
        (self.frame(), regions)
    }

    /// Makes the next frame a full repaint.
    pub fn invalidate(&mut self) {
        self.renderer.invalidate();
    }

    /// The pixels to show.
    pub fn frame(&self) -> &Image {
        self.monitor.frame().unwrap_or(self.painted())
    }

    /// The pixels beneath the repaint tint and the frame-time graph.
    pub fn painted(&self) -> &Image {
        self.renderer.frame()
    }

    /// The latest scene with nothing over it, or only its world.
    pub fn picture(&mut self, is_bare: bool) -> Option<Image> {
        let screen = self.screen.for_picture(is_bare);
        let session = self.latest_mut()?;
        let part = framing(session, &screen);
        Some(Offscreen::default().draw(session, &screen, part))
    }

    /// Each piece of text in the last frame, and where it is.
    pub fn texts(&self) -> impl Iterator<Item = (&str, Rect)> {
        self.list.commands().filter_map(|command| match &command.paint {
            Paint::Text { text, .. } => Some((self.list.text_of(text), command.rect)),
            _ => None,
        })
    }

    /// The regions that the last frame repainted.
    pub fn repainted(&self) -> &[Rect] {
        self.renderer.repainted()
    }

    /// Tells the X-ray how long the window took to show the last frame, and how much it sent.
    pub fn note_present(&mut self, time: Duration, pixels_sent: usize) {
        self.recent.note_sent(pixels_sent);
        self.monitor.spend(Phase::Present, time);
    }
}
