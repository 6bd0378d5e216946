//! The X-ray's screen: its bars, its panel, and the picture between them.

use super::action::{Action, BINDINGS, Page, Reply};
use super::assets::{self, Sheet};
use super::pictures::counted;
use super::stage::{Picture, draw_values};
use super::state::{Progress, Xray};
use super::{commands, damage, history, inside, loupe, overdraw};
use crate::app::transport_bar::TransportBar;
use crate::gfx::{DrawList, Layer, Paint, Rect};
use crate::session::{FrameStep, Screen};
use crate::ui::{Align, Button, Label, Layout, Ui, Viewport, grouped, theme};

impl Xray {
    /// Draws over the whole window. `frame` says which of its tick's frames has been stepped to.
    pub fn draw(
        &mut self,
        list: &mut DrawList,
        screen: &Screen,
        frame: Option<FrameStep>,
        is_tracking: bool,
    ) {
        let mut controls = std::mem::take(&mut self.controls);
        controls.begin(screen.pointer);
        let has_help = controls.dialog().is_some();
        let ui = &mut Ui::new(list, screen.scale, &mut controls, BINDINGS);

        let mut rest = screen.window;
        rest.cut_bottom(ui.px(theme::BAR));
        let header = rest.cut_top(ui.px(theme::BAR));
        let is_wide = rest.width() >= ui.px(900);
        let widest = ui.px(if self.page == Page::Assets && is_wide { 546 } else { 296 });
        let side = rest.cut_right(widest.min(rest.width() * if is_wide { 12 } else { 9 } / 20));
        self.draw_stage(ui, rest.inset(ui.px(theme::PAD)));

        let room = ui.chrome(Layout { header, side, ..Layout::default() });
        self.draw_tabs(ui, room.header.padded(0, ui.px(theme::BAR - theme::ROW) / 2));
        self.draw_side(ui, room.side, is_tracking);
        let bar = TransportBar::new(ui, screen.window);
        match self.page {
            Page::Damage => draw_frame_buttons(ui, bar.rest, frame),
            _ => self.draw_slider(ui, bar),
        }
        if has_help {
            draw_help(ui, screen.window);
        }
        self.controls = controls;
    }

    /// Makes what the page needs and lacks.
    fn prepare(&mut self, scale: i32) {
        let asset = self.assets[self.chosen_asset];
        if self.page == Page::Assets && self.sheet.as_ref().is_none_or(|it| it.asset != asset) {
            self.sheet = Some(Sheet::new(asset, scale));
        }
        if self.picture.is_some() {
            return;
        }
        let inspector = &mut self.inspector;
        let image = match (self.page, &self.sheet, inspector.current().zip(inspector.inside())) {
            (Page::Assets, Some(sheet), _) => sheet.picture(),
            (Page::Overdraw, ..) => {
                let (map, tally) =
                    overdraw::heat_map(inspector.frame().rect(), &inspector.overdraw());
                self.tally = tally;
                map
            }
            (.., Some((command, parts))) if matches!(command.paint, Paint::Sprite { .. }) => {
                inside::tinted(inspector.frame(), command, parts)
            }
            _ => inspector.frame().clone(),
        };
        self.picture = Some(Picture::new(image));
    }

    fn draw_stage(&mut self, ui: &mut Ui<'_, Action>, mut stage: Rect) {
        self.prepare(ui.px(1));
        let sheet = self.sheet.as_ref().filter(|_| self.page == Page::Assets);
        let mut strip = stage.cut_bottom(ui.px(if stage.height() < ui.px(380) { 56 } else { 72 }));
        stage.cut_bottom(ui.px(theme::PAD));
        if let Some(sheet) = sheet {
            sheet.draw_heading(ui, stage.cut_top(ui.px(34 + theme::GAP)));
        }
        self.camera = self.camera.placed(stage, self.picture_rect(), ui.px(1));

        let image = sheet.map_or(self.inspector.frame(), |sheet| &sheet.image);
        let pixel_at = |pos| sheet.map_or(Some(pos), |sheet| sheet.pixel_at(pos));
        loupe::draw_zoom(ui, &mut strip, self.camera);
        loupe::draw(ui, strip, image, self.focus.or(self.picked).and_then(pixel_at));

        ui.list.outline(self.camera.covered().inset(-ui.px(1)), 0, ui.px(1), theme::LINE);
        let clip = ui.list.set_clip(self.camera.rect());
        if let Some(picture) = &mut self.picture {
            picture.draw(ui, self.camera);
        }
        draw_values(ui, self.camera, |pos| pixel_at(pos).map(|pixel| image.get(pixel)));
        // Marks stand a little outside what they mark, which may be at the picture's edge.
        ui.list.set_clip(self.camera.rect().inset(-ui.px(2)));
        self.draw_marks(ui);
        ui.list.set_clip(clip);
        ui.list.set_layer(Layer::Interface);
    }

    fn draw_marks(&self, ui: &mut Ui<'_, Action>) {
        let camera = self.camera;
        let mut outline = |rect: Rect, color| {
            ui.list.outline(camera.to_screen(rect).inset(-ui.px(2)), 0, ui.px(2), color);
        };
        match (self.page, self.inspector.inside(), self.inspector.current()) {
            (Page::Commands, Some(inside), Some(command)) => {
                outline(command.visible, theme::WARNING.faded(110));
                if let Some(part) = inside.current() {
                    outline(part.rect, theme::TEXT);
                }
            }
            (Page::Commands, None, Some(command)) => outline(command.visible, theme::WARNING),
            _ => {}
        }
        // At a small zoom, the pointer itself says where the loupe is.
        if let Some(focus) = self.focus.filter(|_| camera.zoom() >= 4.0) {
            outline(Rect::around(focus, 1, 1), theme::INFO);
        }
        if self.page == Page::Damage {
            damage::draw_squares(ui, camera, &self.changes, self.picked.or(self.focus));
        } else if let Some(picked) = self.picked {
            let pixel = camera.to_screen(Rect::around(picked, 1, 1));
            let ring = pixel.inset(-ui.px(6) - pixel.width() / 5);
            ui.list.outline(ring, ring.width(), ui.px(2), theme::INFO);
        }
    }

    fn draw_side(&mut self, ui: &mut Ui<'_, Action>, mut room: Rect, is_tracking: bool) {
        let Self { inspector, changes, scroll, .. } = self;
        match (self.page, self.picked) {
            (Page::Assets, _) => assets::draw_gallery(ui, room, &self.assets, self.chosen_asset),
            (Page::Damage, picked) => {
                let (list, pos) = (inspector.list(), picked.or(self.focus));
                damage::Panel { list, changes, pos, is_tracking, scroll }.draw(ui, room);
            }
            (_, Some(pos)) => history::draw(ui, room, inspector, pos, scroll),
            (Page::Overdraw, None) => overdraw::draw_legend(ui, room, &self.tally),
            (Page::Commands, None) => {
                let buttons = room.cut_bottom(ui.px(theme::ROW));
                room.cut_bottom(ui.px(theme::GAP));
                if inspector.inside().is_some() {
                    ui.button(buttons, Button::new("Step out", Action::Enter));
                    inside::draw(ui, room, inspector);
                } else {
                    let has_more = inspector.painted() < inspector.len();
                    let skip = Button::new("Skip layer", Action::SkipLayer).enabled(has_more);
                    ui.buttons(buttons, &[Button::new("Step into", Action::Enter), skip]);
                    commands::draw(ui, room, inspector);
                }
            }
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
            let tab = Button::new(page.name(), Action::Show(page)).chosen(self.page == page);
            ui.button(line.cut_left(ui.button_width(tab) + gap), tab);
            line.cut_left(gap);
        }
    }

    fn draw_slider(&self, ui: &mut Ui<'_, Action>, mut bar: TransportBar) {
        let (Progress { done, last }, is_assets) = (self.progress(), self.page == Page::Assets);
        if !is_assets {
            bar.left_as(
                ui,
                bar.play(self.playback.is_playing, Action::Play),
                bar.play(true, Action::Play),
            );
            let rate = format!("{}/s", (self.rate() * 100.0).round() / 100.0);
            ui.stepper(bar.speed_room(ui), &rate, Action::Slower, Action::Faster);
        }
        bar.left(ui, bar.button("Back", "←", Action::Step(-1)).enabled(done > 0));
        bar.left(ui, bar.button("Step", "→", Action::Step(1)).enabled(done < last));

        let inside = self.inspector.inside().and(self.inspector.current());
        let noun = if is_assets { "asset" } else { inside.map_or("command", inside::noun) };
        // Assets are counted from 1, and what is painted from nothing.
        let [shown, count] = [done, last].map(|step| step + usize::from(is_assets));
        let text = |shown: usize| format!("{} of {}", grouped(shown as u64), counted(count, noun));
        let label = if bar.is_wide { Label::BODY } else { Label::CAPTION.colored(theme::TEXT) };
        let rect = bar.rest.cut_right(ui.width(label, &text(count)));
        ui.label(rect, label.aligned(Align::Right), &text(shown));
        let track = bar.rest.padded(ui.px(theme::PAD + theme::GAP), 0);
        ui.slider(track, done as f64 / last.max(1) as f64, &[], Action::Scrub);
    }
}

fn draw_frame_buttons(ui: &mut Ui<'_, Action>, mut bar: Rect, frame: Option<FrameStep>) {
    for (name, frames) in [("Frame back", -1), ("Next frame", 1)] {
        let button = Button::new(name, Action::Reply(Reply::StepFrame(frames)));
        ui.button(bar.cut_left(ui.button_width(button)), button);
        bar.cut_left(ui.px(theme::GAP));
    }
    let note =
        frame.map_or("Against the frame before".to_owned(), |it| format!("{it} of this tick"));
    ui.label(bar, Label::CAPTION.aligned(Align::Right), &note);
}

fn draw_help(ui: &mut Ui<'_, Action>, window: Rect) {
    let mut room = ui.dialog(window, 660, 320, "X-ray keys");
    let label = if room.width() >= ui.px(600) { Label::BODY } else { Label::CAPTION };
    let text = "Click a pixel to have it explained. The wheel zooms the picture, and a drag pans it. \
        F3 and F4 watch a scene while it runs.";
    ui.paragraph(&mut room, label.colored(theme::DIM), text);
    room.cut_top(ui.px(theme::PAD));
    ui.key_table(room, BINDINGS, label.colored(theme::TEXT));
}
