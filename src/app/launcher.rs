//! The first screen: a card for each scene.

use super::action::Action;
use super::scenes::{Scenes, Slot};
use crate::gfx::{Rect, Sprite};
use crate::session::SceneKind;
use crate::ui::{Align, Button, Label, Ui, theme};

const TAGLINE: &str = "Every pixel here is drawn by a small hand-written loop";
/// An opening that has a description takes a line of its own, with a button of this width.
const LISTED_BUTTON: i32 = 76;
const LISTED_HEIGHT: i32 = theme::ROW + theme::GAP / 2;

pub fn draw(ui: &mut Ui<'_, Action>, window: Rect, program: &str, scenes: &Scenes) {
    let count = scenes.slots.len();
    let is_roomy = window.width() >= ui.px(240) * count as i32 && window.height() >= ui.px(420);
    let gap = ui.px(if is_roomy { 2 * theme::PAD } else { theme::GAP });
    let width =
        if is_roomy { (360 * count as i32).clamp(480, 1080.max(260 * count as i32)) } else { 1080 };
    let mut area = window.inset(ui.px(theme::GAP) + gap).centered(ui.px(width), ui.px(520));
    let heading = area.cut_top(ui.px(if is_roomy { 48 } else { theme::ROW }));
    area.cut_top(gap);

    let per_page =
        if is_roomy { count } else { count.min((area.height() / ui.px(64)) as usize) }.max(1);
    let page = scenes.launcher_page % count.div_ceil(per_page).max(1);
    draw_heading(ui, heading, program, per_page < count);
    let has_two_rows =
        scenes.slots.iter().any(|slot| slot.session.is_some() || !slot.autosaves.is_empty());
    let listed = if is_roomy { listed_openings(ui, area.column(0, count, gap), scenes) } else { 0 };
    let row_height = ((area.height() + gap) / per_page as i32 - gap).min(ui.px(140));
    for (index, slot) in scenes.slots.iter().enumerate().skip(page * per_page).take(per_page) {
        let rect = if is_roomy {
            area.column(index, count, gap)
        } else {
            area.cut_top(row_height + gap).cut_top(row_height)
        };
        let (kind, is_newest) = (&scenes.kinds[index], scenes.newest_autosave() == Some(index));
        Card { index, kind, slot, is_newest, is_roomy, has_two_rows, listed }.draw(ui, rect);
    }
}

fn is_described(kind: &SceneKind) -> bool {
    kind.openings.iter().any(|opening| !opening.description.is_empty())
}

/// The most lines that any card's described openings take, or 0 if they do not fit such a card.
fn listed_openings(ui: &Ui<'_, Action>, card: Rect, scenes: &Scenes) -> i32 {
    let described = scenes.kinds.iter().filter(|kind| is_described(kind));
    let lines = described.clone().map(|kind| kind.openings.len() as i32).max().unwrap_or(0);
    let room = card.width() - ui.px(3 * theme::PAD + 2 * theme::GAP + LISTED_BUTTON);
    let mut openings = described.flat_map(|kind| &kind.openings);
    let fits = openings.all(|opening| ui.width(Label::CAPTION, opening.description) <= room)
        && card.height() >= ui.px(220 + lines * LISTED_HEIGHT);
    if fits { lines } else { 0 }
}

fn draw_heading(ui: &mut Ui<'_, Action>, mut line: Rect, program: &str, has_pages: bool) {
    let more = has_pages.then(|| Button::new("More", Action::NextPage));
    for button in [Button::new("Help", Action::Help), Button::new("Open", Action::Open)]
        .into_iter()
        .chain(more)
    {
        let rect = line.cut_right(ui.button_width(button));
        ui.button(rect.centered(rect.width(), ui.px(theme::ROW)), button);
        line.cut_right(ui.px(theme::GAP));
    }
    let square = line.cut_left(line.height());
    ui.list.sprite(square.center(), Sprite::ICON.fitted(square.width()));
    line.cut_left(ui.px(theme::PAD + theme::GAP));
    ui.write(&mut line, Label::TITLE, program, 2 * theme::PAD);
    let label = Label::BODY.colored(theme::DIM);
    if ui.width(label, TAGLINE) < line.width() {
        ui.label(line, label, TAGLINE);
    }
}

struct Card<'a> {
    index: usize,
    kind: &'a SceneKind,
    slot: &'a Slot,
    /// Whether its autosave is the newest of all.
    is_newest: bool,
    /// A roomy card stands upright, with its picture on top.
    is_roomy: bool,
    /// Whether any card has a second row of buttons, so that the pictures still line up.
    has_two_rows: bool,
    /// How many lines of described openings every card has room for. With none, a description
    /// takes the blurb's place while the mouse is on its button.
    listed: i32,
}

impl Card<'_> {
    fn draw(&self, ui: &mut Ui<'_, Action>, rect: Rect) {
        let kind = self.kind;
        let is_touched = ui.clickable(rect, Action::Show(self.index)).is_on();
        ui.card(rect, if is_touched { theme::ACCENT } else { theme::LINE });
        let pad = ui.px(if self.is_roomy { theme::PAD + theme::GAP } else { theme::PAD - 2 });
        let mut room = rect.inset(pad);

        let picture = if self.is_roomy {
            let onward = if self.has_two_rows { theme::ROW + theme::GAP } else { 0 };
            let text = (58 + self.listed * LISTED_HEIGHT).max(120) + onward;
            room.cut_top(room.height() - ui.px(text))
        } else {
            room.cut_left(room.height() * 4 / 3)
        };
        let clip = ui.list.set_clip(picture);
        ui.list.fill(picture, theme::WELL);
        (kind.picture)(ui.list, picture);
        ui.list.set_clip(clip);
        if self.is_roomy {
            room.cut_top(ui.px(theme::PAD))
        } else {
            room.cut_left(ui.px(theme::PAD))
        };

        let mut title = room.cut_top(ui.px(theme::ROW - 2));
        ui.keycap(
            title.cut_right(ui.px(22)),
            &(self.index + 1).to_string(),
            Action::Show(self.index),
        );
        ui.write(&mut title, Label::TITLE, kind.title, theme::PAD);
        if let (Some(saved), None) = (self.slot.autosaves.first(), &self.slot.session) {
            title.cut_right(ui.px(theme::PAD));
            let note = format!("saved {}", saved.age());
            if ui.width(Label::CAPTION, &note) <= title.width() {
                ui.label(title, Label::CAPTION.aligned(Align::Right), &note);
            }
        }

        let text = self.draw_buttons(ui, &mut room).unwrap_or(kind.blurb);
        let label = if self.is_roomy { Label::BODY.colored(theme::DIM) } else { Label::CAPTION };
        if ui.paragraph_height(room.width(), label, text) <= room.height() {
            ui.paragraph(&mut room, label, text);
        }
    }

    /// Returns the description that the mouse asks for, if any.
    fn draw_buttons(&self, ui: &mut Ui<'_, Action>, room: &mut Rect) -> Option<&'static str> {
        let scene = self.index;
        let onward = match (&self.slot.session, self.slot.autosaves.is_empty()) {
            (Some(_), _) => Some(Button::new("Resume", Action::Show(scene))),
            (None, false) if self.is_newest => {
                Some(Button::new("Continue", Action::ContinueNewest).hinted("C"))
            }
            (None, false) => Some(Button::new("Continue", Action::Continue(scene))),
            (None, true) => None,
        };
        let onward = onward.map(|button| button.primary(true));
        let openings = self.kind.openings.iter().enumerate();
        let start = |opening: usize| Action::Start { scene, opening };

        let mut pointed = None;
        if self.listed > 0 && is_described(self.kind) {
            for (index, opening) in openings.rev() {
                let mut line = room.cut_bottom(ui.px(theme::ROW));
                room.cut_bottom(ui.px(LISTED_HEIGHT - theme::ROW));
                ui.clickable(line, start(index));
                let button = Button::new(opening.label, start(index));
                ui.button(line.cut_left(ui.px(LISTED_BUTTON)), button);
                line.cut_left(ui.px(theme::PAD));
                ui.label(line, Label::CAPTION, opening.description);
            }
        } else {
            let row = room.cut_bottom(ui.px(theme::ROW));
            let beside = if self.is_roomy { None } else { onward };
            let count = openings.len() + usize::from(beside.is_some());
            for (index, opening) in openings {
                let rect = row.column(index, count, ui.px(theme::GAP));
                if !opening.description.is_empty() && ui.clickable(rect, start(index)).is_on() {
                    pointed = Some(opening.description);
                }
                ui.button(rect, Button::new(opening.label, start(index)));
            }
            if let Some(button) = beside {
                ui.button(row.column(count - 1, count, ui.px(theme::GAP)), button);
            }
        }
        if let (Some(button), true) = (onward, self.is_roomy) {
            room.cut_bottom(ui.px(theme::GAP));
            ui.button(room.cut_bottom(ui.px(theme::ROW)), button);
        }
        pointed
    }
}
