//! The frame: its draw list, its pixels, and which of those the window has yet to be sent.

use std::time::Instant;

use super::xray::{Monitor, Phase, RecentFrames};
use crate::gfx::internal::{Image, Renderer};
use crate::gfx::{DrawList, Rect};
use crate::session::Screen;

#[derive(Default)]
pub struct Display {
    pub list: DrawList,
    pub renderer: Renderer,
    /// The repaint tint and the frame-time graph.
    pub monitor: Monitor,
    pub recent: RecentFrames,
    /// Whether something has happened since the list was made.
    pub is_stale: bool,
    pub wants_frame: bool,
    /// The regions that have changed since the window last took them.
    changed: Vec<Rect>,
    was_taken: bool,
}

impl Display {
    /// Something has happened, so there must be a new frame.
    pub fn outdate(&mut self) {
        self.is_stale = true;
        self.wants_frame = true;
    }

    /// Paints the list, and says whether any pixel may have changed.
    pub fn paint(&mut self, screen: &Screen, is_xray: bool) -> bool {
        let started = Instant::now();
        if !self.monitor.is_tracking() && !is_xray {
            self.renderer.invalidate();
        }
        self.renderer.render(&self.list);
        if !self.renderer.repainted().is_empty() && !is_xray {
            self.recent.note_frame(self.renderer.fingerprint());
        }
        self.monitor.spend(Phase::Paint, started.elapsed());

        let has_skipped_frame = !std::mem::take(&mut self.was_taken) && !self.changed.is_empty();
        self.changed.clear();
        self.changed.extend(self.renderer.repainted());
        if is_xray {
            self.monitor.skip_frame();
        } else {
            self.monitor.finish_frame(&self.renderer, screen, &mut self.changed);
        }
        let has_changed = !self.changed.is_empty();
        if has_skipped_frame {
            self.changed.splice(.., [screen.window]);
        }
        has_changed
    }

    /// The pixels to show.
    pub fn frame(&self) -> &Image {
        self.monitor.frame.as_ref().unwrap_or(self.renderer.frame())
    }

    /// The frame, and the regions of it that have changed since this was last called.
    pub fn take_changes(&mut self) -> (&Image, &[Rect]) {
        if std::mem::replace(&mut self.was_taken, true) {
            self.changed.clear();
        }
        (self.frame(), &self.changed)
    }
}
