//! The page of damage: the squares that changed, the commands that changed them, and what that cost.

use super::action::{Action, Reply};
use super::camera::Camera;
use super::panel::{Panel, Row, percent};
use crate::gfx::{Color, Damage, DrawList, Pos, Rect};
use crate::ui::{Button, Ui, counted, grouped, theme};

/// Marks what is repainted, here and over a running scene.
pub const TINT: Color = Color::rgb(0xFF40D0);

/// A command that only one of two frames has.
struct Difference {
    row: Row,
    rect: Rect,
    color: Color,
}

/// How a frame differs from the one before.
#[derive(Default)]
pub struct Changes {
    window: Rect,
    damage: Damage,
    differences: Vec<Difference>,
    /// How many pixels the window was sent for the frame, if that is known.
    pub sent: Option<usize>,
    /// Without tracking, everything is repainted.
    pub is_tracking: bool,
}

impl Changes {
    pub fn new(before: &DrawList, list: &DrawList, sent: Option<usize>) -> Self {
        let mut differences = Vec::new();
        for (is_new, one, other) in [(true, list, before), (false, before, list)] {
            let (word, color) =
                if is_new { ("new", theme::ACCENT) } else { ("gone", theme::DANGER) };
            let mut known: Vec<u64> = other.commands().map(|it| other.fingerprint(it)).collect();
            known.sort_unstable();
            for (number, command) in (1..).zip(one.commands()) {
                if known.binary_search(&one.fingerprint(command)).is_err() {
                    // A thing that has moved differs only in its place.
                    let Pos { x, y } = command.rect.corner();
                    let mut row = Row::new(color, format!("{word}  {}", one.describe(command)));
                    (row.figure, row.command) = (format!(" {x}, {y}"), is_new.then_some(number));
                    differences.push(Difference { row, rect: command.visible, color });
                }
            }
        }
        let (window, damage) = (list.window(), Damage::between(before, list));
        Self { window, damage, differences, sent, is_tracking: true }
    }

    pub fn is_empty(&self) -> bool {
        self.damage.regions().is_empty()
    }

    fn within(&self, rect: Rect) -> impl Iterator<Item = &Difference> {
        self.differences.iter().filter(move |it| !it.rect.intersection(rect).is_empty())
    }

    fn repainted(&self) -> &[Rect] {
        if self.is_tracking { self.damage.regions() } else { std::slice::from_ref(&self.window) }
    }

    /// Draws over the frame. The commands that changed the square at `pos` are outlined.
    pub fn draw_squares(&self, ui: &mut Ui<'_, Action>, camera: Camera, pos: Option<Pos>) {
        for square in self.damage.squares() {
            let is_repainted = square.has_changed() || !self.is_tracking;
            let color = if is_repainted { TINT.faded(70) } else { theme::WELL.faded(110) };
            // The gaps between the squares show as a grid.
            let [x, y, width, height] = camera.to_screen(square.rect).to_array();
            ui.list.fill(Rect::new(x, y, width - 1, height - 1), color);
        }
        for &region in self.repainted() {
            ui.list.outline(camera.to_screen(region), 0, ui.px(1), TINT);
        }
        if let Some(square) = pos.and_then(|pos| self.damage.square_at(pos)) {
            for difference in self.within(square.rect).take(50) {
                ui.list.outline(camera.to_screen(difference.rect), 0, ui.px(1), difference.color);
            }
            ui.list.outline(camera.to_screen(square.rect), 0, ui.px(2), theme::INFO);
        }
    }

    /// The totals, and the differences in the square at `pos`, or else all of them.
    pub fn draw(&self, mut panel: Panel<'_, '_>, pos: Option<Pos>) {
        let switch = Button::new("Damage tracking", Action::Reply(Reply::ToggleTracking));
        panel.buttons(&[switch.switch(self.is_tracking)]);
        self.draw_totals(&mut panel);
        if panel.room.height() > panel.ui.px(240) {
            panel.remark(&format!(
                "Each square of {} pixels hashes the commands that touch it. With tracking, it is \
                 repainted only if that hash has changed.",
                Damage::SQUARE
            ));
        }
        panel.take(theme::GAP);

        let square = pos.and_then(|pos| self.damage.square_at(pos));
        let differences: Vec<_> = self.within(square.map_or(self.window, |it| it.rect)).collect();
        if let Some(square) = square {
            let (Pos { x, y }, hash) = (square.rect.corner(), square.hash >> 32);
            panel.row(&Row::new(theme::INFO, format!("The square at {x}, {y}")));
            panel.row(&Row::note(match square.hash_before {
                Some(old) if square.has_changed() => format!("hash {:08X} → {hash:08X}", old >> 32),
                Some(_) => format!("hash {hash:08X}, as before"),
                None => format!("hash {hash:08X}, its first"),
            }));
            if differences.is_empty() && square.hash_before.is_some_and(|old| old != square.hash) {
                panel.row(&Row::note("Its commands changed their order"));
            }
        } else {
            let count = counted(differences.len() as u64, "command");
            panel.row(&Row::new(theme::INFO, format!("Through {count}")));
        }
        panel.rows("differences", differences.len(), None, |index| differences[index].row.clone());
    }

    fn draw_totals(&self, panel: &mut Panel<'_, '_>) {
        let changed = self.damage.squares().filter(|square| square.has_changed()).count();
        let [changed, all] = [changed, self.damage.squares().count()].map(|it| grouped(it as u64));
        panel.row(&Row::title(TINT, format!("{changed} of {all} squares changed")));

        let (regions, whole) = (self.repainted(), self.window.area());
        let pixels = regions.iter().map(|region| region.area()).sum();
        let count = counted(regions.len() as u64, "rectangle");
        panel.row(&Row::note(format!("repainted: {count}, {}", percent(pixels, whole))));

        let kib = |pixels: usize| grouped((pixels * size_of::<Color>()).div_ceil(1024) as u64);
        let (verb, sent) = self.sent.map_or(("to send", pixels), |sent| ("sent", sent));
        panel.row(&Row::note(format!("{verb}: {} of {} KiB", kib(sent), kib(whole))));
    }
}
