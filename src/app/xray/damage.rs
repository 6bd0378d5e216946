//! The damage page: the squares that changed, the commands that changed them, and what that cost.

use super::action::{Action, Reply};
use super::camera::Camera;
use super::changes::Changes;
use super::commands::describe;
use super::pictures::{counted, draw_remark, percent};
use crate::gfx::{Color, Damage, DrawList, Pos, Rect};
use crate::ui::{Align, Button, Label, Ui, grouped, theme};

/// Marks what is repainted, here and over a running scene.
pub const TINT: Color = Color::rgb(0xFF40D0);

/// Draws over the frame. The commands that changed the square at `pos` are outlined.
pub fn draw_squares(ui: &mut Ui<'_, Action>, camera: Camera, changes: &Changes, pos: Option<Pos>) {
    let (damage, shown) = (&changes.damage, camera.shown());
    for square in damage.squares() {
        let rect = camera.to_screen(square.rect);
        ui.list
            .fill(rect, if square.has_changed() { TINT.faded(70) } else { theme::WELL.faded(110) });
        let line = theme::TEXT.faded(40);
        if square.rect.top() == 0 {
            ui.list.fill(Rect::new(rect.left(), shown.top(), 1, shown.height()), line);
        }
        if square.rect.left() == 0 {
            ui.list.fill(Rect::new(shown.left(), rect.top(), shown.width(), 1), line);
        }
    }
    for &region in damage.regions() {
        ui.list.outline(camera.to_screen(region), 0, ui.px(1), TINT);
    }
    if let Some(square) = pos.and_then(|pos| damage.square_at(pos)) {
        for difference in changes.within(square.rect).take(50) {
            let color = if difference.number.is_some() { theme::ACCENT } else { theme::DANGER };
            ui.list.outline(camera.to_screen(difference.command.visible), 0, ui.px(1), color);
        }
        ui.list.outline(camera.to_screen(square.rect), 0, ui.px(2), theme::INFO);
    }
}

/// The side panel. It lists the differences in the square at `pos`, or else all of them.
pub struct Panel<'a> {
    pub list: &'a DrawList,
    pub changes: &'a Changes,
    pub pos: Option<Pos>,
    pub is_tracking: bool,
    /// How many of the differences have been scrolled out of the way.
    pub scroll: &'a mut usize,
}

impl Panel<'_> {
    pub fn draw(mut self, ui: &mut Ui<'_, Action>, mut room: Rect) {
        self.draw_totals(ui, &mut room);
        let name = if self.is_tracking { "Tracking is on" } else { "Tracking is off" };
        let switch = Button::new(name, Action::Reply(Reply::ToggleTracking));
        ui.button(room.cut_bottom(ui.px(theme::ROW)), switch.chosen(self.is_tracking));
        room.cut_bottom(ui.px(theme::GAP));
        if room.height() > ui.px(240) {
            let remark = format!(
                "Each square of {} pixels hashes the commands that touch it, and is repainted only \
                 if that hash has changed. Turn this off, and F4 shows what it saves.",
                Damage::SQUARE
            );
            draw_remark(ui, &mut room, &remark);
            room.cut_top(ui.px(theme::GAP));
        }
        room.cut_top(ui.px(theme::GAP));
        ui.list.rounded(room, ui.px(theme::RADIUS), theme::WELL);
        self.draw_differences(ui, room.inset(ui.px(theme::GAP)));
    }

    fn draw_totals(&self, ui: &mut Ui<'_, Action>, room: &mut Rect) {
        let (damage, whole) = (&self.changes.damage, self.list.window().area());
        let changed = damage.squares().filter(|square| square.has_changed()).count();
        let count = grouped(damage.squares().count() as u64);
        let heading = format!("{} of {count} squares changed", grouped(changed as u64));
        ui.fitted_label(room.cut_top(ui.px(17)), Label::BODY.colored(TINT), &heading);

        let (regions, pixels) = match self.is_tracking {
            true => (damage.regions().len(), damage.regions().iter().map(|it| it.area()).sum()),
            false => (1, whole),
        };
        let kibibytes =
            |pixels: usize| grouped((pixels * size_of::<Color>()).div_ceil(1024) as u64);
        // A frame that was stepped to in the X-ray has never been on screen.
        let (verb, sent) = self.changes.sent.map_or(("to send", pixels), |sent| ("sent", sent));
        for text in [
            format!("repainted: {}, {}", counted(regions, "rectangle"), percent(pixels, whole)),
            format!("{verb}: {} of {} KiB", kibibytes(sent), kibibytes(whole)),
        ] {
            ui.label(room.cut_top(ui.px(17)), Label::CAPTION, &text);
        }
    }

    fn draw_differences(&mut self, ui: &mut Ui<'_, Action>, mut room: Rect) {
        let (changes, height) = (self.changes, ui.px(16));
        let square = self.pos.and_then(|pos| changes.damage.square_at(pos));
        let rect = square.map_or(self.list.window(), |square| square.rect);
        let count = changes.within(rect).count();
        if let Some(square) = square {
            let heading = format!("The square at {}, {}", rect.left(), rect.top());
            ui.label(room.cut_top(height), Label::CAPTION.colored(theme::INFO), &heading);
            let short = |hash: u64| format!("{:08X}", hash >> 32);
            let hashes = match square.hash_before {
                Some(before) if square.has_changed() => {
                    format!("hash {} → {}", short(before), short(square.hash))
                }
                Some(_) => format!("hash {}, as before", short(square.hash)),
                None => format!("hash {}, its first", short(square.hash)),
            };
            ui.label(room.cut_top(height), Label::CAPTION, &hashes);
        } else if count > 0 {
            let heading = format!("Through {}", counted(count, "command"));
            ui.label(room.cut_top(height), Label::CAPTION.colored(theme::INFO), &heading);
        }
        if count == 0 {
            let note = match square {
                _ if changes.before.window() != self.list.window() => "The window has a new size.",
                Some(square) if square.has_changed() => "Its commands changed their order.",
                Some(_) => "So its pixels are left alone.",
                None => "No command differs from the frame before.",
            };
            return ui.paragraph(&mut room, Label::CAPTION, note);
        }

        let fitting = (room.height() / height) as usize;
        *self.scroll = (*self.scroll).min(count.saturating_sub(fitting));
        for difference in changes.within(rect).skip(*self.scroll).take(fitting) {
            let mut line = room.cut_top(height);
            let (word, color, list) = match difference.number {
                Some(number) => {
                    if ui.clickable(line, Action::ShowCommand(number)).is_on() {
                        ui.list.fill(line, theme::RAISED);
                    }
                    ("new", theme::ACCENT, self.list)
                }
                None => ("gone", theme::DANGER, &changes.before),
            };
            ui.label(line.cut_left(ui.px(34)), Label::CAPTION.colored(color), word);
            // A thing that has moved differs only in its place.
            let (text, corner) =
                (describe(list, &difference.command), difference.command.rect.corner());
            let place = format!("{}, {}", corner.x, corner.y);
            let width = ui.width(Label::CAPTION, &place) + ui.px(theme::GAP);
            ui.label(line.cut_right(width), Label::CAPTION.aligned(Align::Right), &place);
            ui.label(line, Label::CAPTION.colored(theme::TEXT), &text);
        }
    }
}
