//! Makes the frame: the scene or the launcher, and all that lies over it, such as messages and the
//! progress of a long task.

use std::time::{Duration, Instant};

use super::action::{Action, global_bindings};
use super::dialogs::go_to;
use super::load::Load;
use super::picture::{begin_frame, picture_of};
use super::xray::{Monitor, Phase, RecentFrames};
use super::{App, Overlay, help, launcher, transport};
use crate::gfx::internal::Renderer;
use crate::gfx::{Color, DrawList, Image, Layer, Paint, Rect};
use crate::model::Refusal;
use crate::session::{Message, Screen};
use crate::ui::{Button, Label, Layout, Ui, theme};

/// The frame: its draw list, its pixels, and which of those the window has yet to be sent.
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
    fn paint(&mut self, screen: &Screen, is_xray: bool) -> bool {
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
}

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
            Some(Overlay::ConfirmQuit) => draw_confirm_quit(ui, window, autosaver.failure.as_ref()),
            Some(Overlay::Filming(film)) => {
                draw_progress(ui, window, "Filming", Some(film.progress()))
            }
            Some(Overlay::Xray(_)) | None => {}
        }
        ui.form_error(window);
        match load {
            Some(Load::Reading(_)) => draw_progress(ui, window, "Reading", None),
            Some(Load::Playing { loader, .. }) => {
                draw_progress(ui, window, "Loading", Some(loader.progress()));
            }
            None => {}
        }
        // The card would lie over a dialog's buttons, such as those that save the work elsewhere.
        let save_failure = if overlay.is_some() { None } else { autosaver.failure.as_ref() };
        draw_messages(ui, &screen, save_failure, services.message.as_ref());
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
        if std::mem::replace(&mut self.display.was_taken, true) {
            self.display.changed.clear();
        }
        (self.frame(), &self.display.changed)
    }

    /// Tells the X-ray how long the window took to show the last frame, and how much it sent.
    pub fn note_present(&mut self, time: Duration, pixels_sent: usize) {
        self.display.recent.note_sent(pixels_sent);
        self.display.monitor.spend(Phase::Present, time);
    }

    /// The pixels to show.
    pub fn frame(&self) -> &Image {
        self.display.monitor.frame.as_ref().unwrap_or(self.display.renderer.frame())
    }

    // For tests and benchmarks.

    /// Makes the next frame a full repaint.
    pub fn invalidate(&mut self) {
        self.display.renderer.invalidate();
    }

    /// The renderer, whose frame has neither the repaint tint nor the frame-time graph.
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

/// Every message is a card in the bottom left corner, above the transport bar and clear of a
/// scene's panel. A `save_failure` stays there for as long as it lasts, below any other message.
fn draw_messages(
    ui: &mut Ui<'_, Action>,
    screen: &Screen,
    save_failure: Option<&Refusal>,
    message: Option<&Message>,
) {
    let mut room = Layout::new(screen.area, screen.scale).world.inset(ui.px(theme::GAP));
    if let Some(failure) = save_failure {
        draw_card(ui, screen, &mut room, &failure.sentence(), theme::DANGER);
    }
    if let Some(Message { text, is_error, .. }) = message {
        let border = if *is_error { theme::DANGER } else { theme::ACCENT };
        draw_card(ui, screen, &mut room, text, border);
    }
}

fn draw_card(ui: &mut Ui<'_, Action>, screen: &Screen, room: &mut Rect, text: &str, border: Color) {
    let (pad, gap) = (ui.px(theme::PAD), ui.px(theme::GAP));
    let width = ui.width(Label::BODY, text).min(room.width() - 2 * pad - 2 * gap);
    let height = ui.paragraph_height(width, Label::BODY, text);
    let rect = room.cut_bottom(height + 2 * gap + gap).cut_left(width + 2 * pad + 2 * gap);
    room.cut_bottom(gap);
    // In a scene, a click goes through the card, so that a message never swallows a move.
    if screen.is_covered {
        ui.cover(rect);
    }
    ui.card(rect, border);
    ui.paragraph(&mut rect.centered(width, height), Label::BODY, text);
}

fn draw_confirm_quit(ui: &mut Ui<'_, Action>, window: Rect, failure: Option<&Refusal>) {
    let mut room = ui.dialog(window, 420, 170, "Your work is not saved");
    let save = Button::new("Save as…", Action::SaveAs).primary(true);
    let quit = Button::new("Quit anyway", Action::QuitAnyway);
    ui.buttons(room.cut_bottom(ui.px(theme::ROW)), &[save, quit]);
    let cause = failure.map_or("Saving works again".to_owned(), Refusal::sentence);
    ui.paragraph(&mut room, Label::BODY, &cause);
}

/// `part` is from 0 to 1, if it is known.
fn draw_progress(ui: &mut Ui<'_, Action>, window: Rect, task: &str, part: Option<f64>) {
    let percent = part.map_or(String::new(), |part| format!(" {:.0}%", part * 100.0));
    ui.cover(window);
    let mut room = ui.card(window.centered(ui.px(320), ui.px(112)), theme::LINE);
    ui.label(room.cut_top(ui.px(theme::ROW)), Label::TITLE, &format!("{task}…{percent}"));
    let cancel = room.cut_bottom(ui.px(theme::ROW)).cut_right(ui.px(96));
    ui.button(cancel, Button::new("Cancel", Action::Close));
    ui.meter(room.centered(room.width(), ui.px(6)), part.unwrap_or(0.0), theme::ACCENT);
}
