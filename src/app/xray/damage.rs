//! The page of damage: the squares that changed, the commands that changed them, and what that cost.

use super::action::{Action, Reply};
use super::camera::Camera;
use super::panel::{Panel, Row, percent};
use crate::gfx::{Color, Damage, DrawList, Pos, Rect};
use crate::ui::{Button, Ui, counted, grouped, theme};

/// Marks what is repainted, here and over a running scene.
pub const TINT: Color = Color::rgb(0xFF40D0);

/// How a frame differs from the one before.
#[derive(Default)]
pub struct Changes {
    window: Rect,
    damage: Damage,
    /// The commands that only one of the two frames has: where each paints, and its row in the list.
    differences: Vec<(Rect, Row)>,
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
                    row.figure = format!(" {x}, {y}");
                    row.action = is_new.then_some(Action::ShowCommand(number));
                    differences.push((command.visible, row));
                }
            }
        }
        let (window, damage) = (list.window(), Damage::between(before, list));
        Self { window, damage, differences, sent, is_tracking: true }
    }

    pub fn is_empty(&self) -> bool {
        self.damage.regions().is_empty()
    }

    fn within(&self, rect: Rect) -> impl Iterator<Item = &(Rect, Row)> {
        self.differences.iter().filter(move |(place, _)| !place.intersection(rect).is_empty())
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
            for (rect, row) in self.within(square.rect).take(50) {
                ui.list.outline(camera.to_screen(*rect), 0, ui.px(1), row.color);
            }
            ui.list.outline(camera.to_screen(square.rect), 0, ui.px(2), theme::INFO);
        }
    }

    /// The totals, and the differences in the square at `pos`, or else all of them.
    pub fn draw(&self, mut panel: Panel<'_, '_>, pos: Option<Pos>) {
        let switch = Button::new("Damage tracking", Action::Reply(Reply::ToggleTracking));
        panel.buttons(&[switch.switch(self.is_tracking)]);
        panel.rows(&self.totals());
        if panel.room.height() > panel.ui.px(240) {
            panel.remark(&format!(
                "Each square of {} pixels hashes the commands that touch it. With tracking, it is \
                 repainted only if that hash has changed.",
                Damage::SQUARE
            ));
        }
        panel.take(theme::GAP);

        let square = pos.and_then(|pos| self.damage.square_at(pos));
        let rect = square.map_or(self.window, |square| square.rect);
        let rows: Vec<Row> = self.within(rect).map(|(_, row)| row.clone()).collect();
        let count = counted(rows.len() as u64, "command");
        if let Some(square) = square {
            let (Pos { x, y }, hash) = (rect.corner(), square.hash >> 32);
            let hashes = match square.hash_before {
                None => format!("hash {hash:08X}, its first"),
                Some(_) if !square.has_changed() => format!("hash {hash:08X}, as before"),
                Some(_) if rows.is_empty() => "Its commands changed their order".to_owned(),
                Some(old) => format!("hash {:08X} → {hash:08X}", old >> 32),
            };
            panel.rows(&[
                Row::new(theme::INFO, format!("The square at {x}, {y}")),
                Row::note(hashes),
            ]);
        } else {
            panel.rows(&[Row::new(theme::INFO, format!("Changed by {count}"))]);
        }
        panel.list("differences", &rows);
    }

    fn totals(&self) -> [Row; 3] {
        let changed = self.damage.squares().filter(|square| square.has_changed()).count();
        let [changed, all] = [changed, self.damage.squares().count()].map(|it| grouped(it as u64));
        let rectangles = counted(self.repainted().len() as u64, "rectangle");
        let pixels = self.repainted().iter().map(|region| region.area()).sum();
        let (verb, sent) = self.sent.map_or(("to send", pixels), |sent| ("sent", sent));
        let kib = |pixels: usize| grouped((pixels * size_of::<Color>()).div_ceil(1024) as u64);
        [
            Row::title(TINT, format!("{changed} of {all} squares changed")),
            Row::note(format!("repainted: {rectangles}, {}", percent(pixels, self.window.area()))),
            Row::note(format!("{verb}: {} of {} KiB", kib(sent), kib(self.window.area()))),
        ]
    }
}

/// The draw lists of the last two different frames, which the X-ray compares when it opens.
#[derive(Default)]
pub struct RecentFrames {
    /// The latest first.
    lists: [DrawList; 2],
    /// The renderer's fingerprint of the frame on screen.
    fingerprint: u64,
    /// Whether that frame's list is yet to be kept.
    is_due: bool,
    /// How many pixels the window was sent for that frame.
    sent: Option<usize>,
}

impl RecentFrames {
    /// Notes a frame that was painted. One that only repeats the last is not kept.
    pub fn note_frame(&mut self, fingerprint: u64) {
        if std::mem::replace(&mut self.fingerprint, fingerprint) != fingerprint {
            self.is_due = true;
            self.sent = None;
        }
    }

    pub fn note_sent(&mut self, pixels: usize) {
        self.sent.get_or_insert(pixels);
    }

    /// Takes `list` before it is made anew, and leaves the oldest in its place, so nothing is copied.
    pub fn keep(&mut self, list: &mut DrawList) {
        if std::mem::take(&mut self.is_due) {
            self.lists.swap(0, 1);
            std::mem::swap(&mut self.lists[0], list);
        }
    }

    /// How `list` differs from the last frame that was not the same.
    pub fn changes(&self, list: &DrawList) -> Changes {
        let [latest, earlier] = &self.lists;
        let changes = Changes::new(latest, list, None);
        if changes.is_empty() { Changes::new(earlier, list, self.sent) } else { changes }
    }
}
