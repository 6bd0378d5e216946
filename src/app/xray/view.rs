//! The X-ray's screen: its bars, and the frozen frame between them.

use std::rc::Rc;

use super::{Action, Page, Picture, Reply, Xray, assets, commands, overdraw, pixel};
use crate::gfx::internal::Image;
use crate::gfx::{Layer, Rect};
use crate::ui::{Align, Button, Label, Layout, Ui, grouped, theme};

impl Xray {
    pub(super) fn draw_screen(&mut self, ui: &mut Ui<'_, Action>, mut window: Rect) {
        let footer = window.cut_bottom(ui.px(theme::BAR));
        let header = window.cut_top(ui.px(theme::BAR));
        let side = window.cut_right(ui.px(296).min(window.width() * 9 / 20));
        let stage = window.inset(ui.px(theme::PAD));
        if self.page == Page::Assets {
            self.frame_rect = Rect::default();
            let sheet = self.picture(stage);
            assets::draw_sprites(ui, stage, &sheet);
        } else {
            self.draw_frame(ui, stage);
        }

        let room = ui.chrome(Layout { header, side, stage, ..Layout::default() });
        self.draw_tabs(ui, room.header.padded(0, ui.px(theme::BAR - theme::ROW) / 2));
        match (&self.picked, self.page) {
            (Some(picked), _) => pixel::draw_history(ui, room.side, &self.inspector, picked),
            (None, Page::Commands) => commands::draw(ui, room.side, &self.inspector),
            (None, Page::Overdraw) => overdraw::draw_legend(ui, room.side),
            (None, Page::Assets) => assets::draw_atlas(ui, room.side),
        }
        self.draw_footer(ui, footer);
        if let Some(focus) = self.focus.filter(|_| self.page != Page::Assets) {
            let spot = self.to_screen(Rect::around(focus, 1, 1)).center();
            pixel::draw_loupe(ui, stage, spot, self.inspector.frame(), focus);
        }
    }

    /// The page's picture at the size of `rect`.
    fn picture(&mut self, rect: Rect) -> Rc<Image> {
        let (width, height) = (rect.width(), rect.height());
        let painted = if self.page == Page::Assets { 0 } else { self.inspector.painted() };
        let is_current = |old: &Picture| {
            old.page == self.page
                && old.painted == painted
                && old.image.rect() == Rect::new(0, 0, width, height)
        };
        let picture = self.picture.take().filter(is_current).unwrap_or_else(|| {
            let image = match self.page {
                Page::Commands => self.inspector.frame().resized(width, height),
                Page::Overdraw => overdraw::heat_map(&mut self.inspector).resized(width, height),
                Page::Assets => assets::sprite_sheet(width, height),
            };
            Picture { page: self.page, painted, image: Rc::new(image) }
        });
        Rc::clone(&self.picture.insert(picture).image)
    }

    fn draw_frame(&mut self, ui: &mut Ui<'_, Action>, stage: Rect) {
        let frame = self.inspector.frame().rect();
        let width = stage.width().min(stage.height() * frame.width() / frame.height().max(1));
        self.frame_rect = stage.centered(width, width * frame.height() / frame.width().max(1));
        let image = self.picture(self.frame_rect);
        assets::draw_checkers(ui, self.frame_rect);
        ui.list.image(self.frame_rect.corner(), &image);

        ui.list.set_layer(Layer::Interface);
        ui.list.outline(self.frame_rect.inset(-ui.px(1)), 0, ui.px(1), theme::LINE);
        if let Some(command) = self.inspector.current().filter(|_| self.page == Page::Commands) {
            ui.list.outline(
                self.to_screen(command.visible).inset(-ui.px(2)),
                0,
                ui.px(2),
                theme::WARNING,
            );
        }
        if let Some(picked) = &self.picked {
            let ring = Rect::around(
                self.to_screen(Rect::around(picked.pos, 1, 1)).center(),
                ui.px(13),
                ui.px(13),
            );
            ui.list.outline(ring, ring.width(), ui.px(2), theme::INFO);
        }
    }

    fn draw_tabs(&self, ui: &mut Ui<'_, Action>, mut line: Rect) {
        let gap = ui.px(theme::GAP);
        ui.button(line.cut_right(ui.px(56)), Button::new("✕ Esc", Action::Reply(Reply::Close)));
        ui.write(&mut line, Label::TITLE, "X-ray", 2 * theme::PAD);
        for (name, page) in
            [("Commands", Page::Commands), ("Overdraw", Page::Overdraw), ("Assets", Page::Assets)]
        {
            let tab = Button::new(name, Action::Show(page)).chosen(self.page == page);
            ui.button(line.cut_left(ui.button_width(tab)), tab);
            line.cut_left(gap);
        }
        // Where these do not fit, the help screen still has them.
        for (name, key, reply) in
            [("Frame time", "F4", Reply::GraphTimes), ("Repaints", "F3", Reply::TintRepaints)]
        {
            let button = Button::new(name, Action::Reply(reply)).hinted(key);
            if ui.button_width(button) + gap <= line.width() {
                line.cut_right(gap);
                ui.button(line.cut_right(ui.button_width(button)), button);
            }
        }
    }

    fn draw_footer(&self, ui: &mut Ui<'_, Action>, rect: Rect) {
        ui.panel(rect);
        let mut bar = rect.padded(ui.px(theme::PAD), ui.px(theme::BAR - theme::ROW) / 2);
        let (painted, count) = (self.inspector.painted(), self.inspector.len());
        let back = Button::new("Back", Action::Step(-1)).enabled(painted > 0);
        let step = Button::new("Step", Action::Step(1)).enabled(painted < count);
        ui.buttons(bar.cut_left(2 * ui.button_width(back) + ui.px(theme::GAP)), &[back, step]);
        let text = format!("{} of {} commands", grouped(painted as u64), grouped(count as u64));
        let widest = ui.width(Label::BODY, &format!("{0} of {0} commands", grouped(count as u64)));
        ui.label(bar.cut_right(widest), Label::BODY.aligned(Align::Right), &text);
        ui.slider(
            bar.padded(ui.px(2 * theme::PAD), 0),
            painted as f64 / count.max(1) as f64,
            &[],
            Action::Scrub,
        );
    }
}
