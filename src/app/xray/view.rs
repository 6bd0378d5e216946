//! The X-ray's screen: its bars, its panel, and the stage between them.

use super::action::{Action, BINDINGS, Page, Reply};
use super::inspector::Painted;
use super::panel::Panel;
use super::stage::{MOST_ZOOM, Picture, draw_zoom};
use super::state::{Steps, Xray};
use super::{assets, commands, inside, overdraw};
use crate::app::transport::TransportBar;
use crate::gfx::{DrawList, Rect};
use crate::session::{FrameStep, Screen};
use crate::ui::{Align, Button, Label, Layout, Ui, Viewport, counted, grouped, theme};

impl Xray {
    /// Draws over the whole window. `frame` says which of its tick's frames has been stepped to.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        screen: &Screen,
        frame: Option<FrameStep>,
        is_tracking: bool,
    ) {
        self.changes.is_tracking = is_tracking;
        let mut controls = std::mem::take(&mut self.controls);
        controls.begin(screen.pointer);
        let has_help = controls.dialog().is_some();
        let ui = &mut Ui::new(list, screen.scale, &mut controls, BINDINGS);
        let picture = self.picture.take().unwrap_or_else(|| match self.page {
            Page::Commands | Page::Damage => inside::picture(&self.inspector),
            Page::Overdraw => overdraw::picture(&self.inspector),
            Page::Assets => self.assets[self.chosen_asset].picture(screen.scale),
        });

        let mut rest = screen.window;
        rest.cut_bottom(ui.px(theme::BAR));
        let header = rest.cut_top(ui.px(theme::BAR));
        let side = rest.cut_right(ui.px(296).min(rest.width() * 12 / 25));
        self.draw_stage(ui, rest.inset(ui.px(theme::PAD)), &picture);

        let room = ui.chrome(Layout { header, side, ..Layout::default() });
        self.draw_tabs(ui, room.header.padded(0, ui.px(theme::BAR - theme::ROW) / 2));
        let (panel, inspector) = (Panel { ui, room: room.side }, &self.inspector);
        match (self.page, self.picked) {
            (Page::Assets, _) => assets::draw(panel, &picture, &self.assets, self.chosen_asset),
            (Page::Damage, picked) => self.changes.draw(panel, picked.or(self.focus)),
            (_, Some(pos)) => commands::draw_history(panel, inspector, pos),
            (Page::Overdraw, None) => overdraw::draw(panel, &picture),
            _ if inspector.parts().is_some() => inside::draw(panel, inspector, &picture),
            _ => commands::draw(panel, inspector),
        }
        let bar = TransportBar::new(ui, screen.window);
        match self.page {
            Page::Damage => draw_frame_buttons(ui, bar, frame),
            _ => self.draw_slider(ui, bar),
        }
        if has_help {
            draw_help(ui, screen.window);
        }
        (self.controls, self.picture) = (controls, Some(picture));
    }

    fn draw_stage(&mut self, ui: &mut Ui<'_, Action>, mut stage: Rect, picture: &Picture) {
        let mut strip = stage.cut_bottom(ui.px(if stage.height() < ui.px(380) { 56 } else { 72 }));
        stage.cut_bottom(ui.px(theme::PAD));
        let camera = self.camera.placed(stage, picture.pixels.rect(), ui.px(MOST_ZOOM));
        self.camera = camera;
        draw_zoom(ui, strip.cut_right(ui.px(88)), camera);
        strip.cut_right(ui.px(theme::PAD));
        picture.draw_loupe(ui, strip, self.focus.or(self.picked));

        ui.list.outline(camera.covered().inset(-ui.px(1)), 0, ui.px(1), theme::LINE);
        let clip = ui.list.set_clip(stage);
        picture.draw(ui, camera);
        // Marks stand a little outside what they mark, which may be at the picture's edge.
        ui.list.set_clip(camera.rect().inset(-ui.px(2)));
        self.draw_marks(ui);
        ui.list.set_clip(clip);
    }

    fn draw_marks(&self, ui: &mut Ui<'_, Action>) {
        let Self { camera, inspector, .. } = self;
        if self.page == Page::Damage {
            self.changes.draw_squares(ui, *camera, self.picked.or(self.focus));
        }
        let mut outline = |rect: Rect, color| {
            ui.list.outline(camera.to_screen(rect).inset(-ui.px(2)), 0, ui.px(2), color);
        };
        if let (Page::Commands, Some(command)) = (self.page, inspector.command(inspector.current)) {
            outline(command.visible, theme::WARNING);
        }
        if let Some(part) = inspector.parts().and_then(|(_, done)| done.last()) {
            outline(part.rect, theme::TEXT);
        }
        for pixel in [self.picked, self.focus].into_iter().flatten() {
            outline(Rect::around(pixel, 1, 1), theme::INFO);
        }
    }

    fn draw_tabs(&self, ui: &mut Ui<'_, Action>, mut line: Rect) {
        let (gap, is_wide) = (ui.px(theme::GAP), line.width() >= ui.px(620));
        ui.button(line.cut_right(ui.px(56)), Button::new("✕ Esc", Action::Reply(Reply::Close)));
        line.cut_right(gap);
        let help = Button::new(if is_wide { "Keys" } else { "?" }, Action::Help);
        ui.button(line.cut_right(ui.button_width(help).max(ui.px(theme::ROW))), help);
        if is_wide {
            ui.write(&mut line, Label::TITLE, "X-ray", 2 * theme::PAD);
        }
        for page in Page::ALL {
            let name = format!("{page:?}");
            let tab = Button::new(&name, Action::Show(page)).chosen(self.page == page);
            ui.button(line.cut_left(ui.button_width(tab) + gap), tab);
            line.cut_left(gap);
        }
    }

    fn draw_slider(&self, ui: &mut Ui<'_, Action>, mut bar: TransportBar) {
        let (Steps { current, last }, is_assets) = (self.steps(), self.page == Page::Assets);
        if !is_assets {
            let play = |is_running| bar.play(is_running, Action::RunOrPause);
            bar.left_as(ui, play(self.clock.is_running()), play(true));
            let speed = self.clock.speed().to_string();
            ui.stepper(bar.speed_room(ui), &speed, Action::Slower, Action::Faster);
        }
        bar.left(ui, bar.button("Back", "←", Action::Step(-1)).enabled(current > 0));
        bar.left(ui, bar.button("Step", "→", Action::Step(1)).enabled(current < last));

        let (noun, done, count) = match &self.inspector.painted {
            _ if is_assets => ("asset", current + 1, last + 1),
            Painted::Inside { parts, .. } => (inside::noun(parts), current, last),
            _ => ("command", self.inspector.painted_count(), last),
        };
        let text = |done| format!("{} of {}", grouped(done as u64), counted(count as u64, noun));
        let label = if bar.is_wide { Label::BODY } else { Label::CAPTION.colored(theme::TEXT) };
        let rect = bar.rest.cut_right(ui.width(label, &text(count)));
        ui.label(rect, label.aligned(Align::Right), &text(done));
        let part = if is_assets { current } else { done } as f64 / last.max(1) as f64;
        ui.slider(bar.rest.padded(ui.px(theme::PAD + theme::GAP), 0), part, &[], Action::Scrub);
    }
}

fn draw_frame_buttons(ui: &mut Ui<'_, Action>, mut bar: TransportBar, frame: Option<FrameStep>) {
    bar.left(ui, bar.button("Frame back", "←", Action::Reply(Reply::StepFrame(-1))));
    bar.left(ui, bar.button("Next frame", "→", Action::Reply(Reply::StepFrame(1))));
    let note = frame.map_or("Compared with the frame before".to_owned(), |frame| frame.to_string());
    ui.label(bar.rest, Label::CAPTION.aligned(Align::Right), &note);
}

fn draw_help(ui: &mut Ui<'_, Action>, window: Rect) {
    let mut room = ui.dialog(window, 660, 340, "X-ray keys");
    let label = if room.width() >= ui.px(600) { Label::BODY } else { Label::CAPTION };
    let text = "Click a pixel to have it explained. The wheel zooms the picture, and a drag pans it. \
        F3 and F4 watch a scene while it runs.";
    ui.paragraph(&mut room, label.colored(theme::DIM), text);
    room.cut_top(ui.px(theme::PAD));
    ui.key_table(room, BINDINGS, label.colored(theme::TEXT));
}
