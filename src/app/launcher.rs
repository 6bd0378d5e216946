//! The first screen: a card for each scene.

use super::action::Action;
use super::scenes::Scenes;
use crate::gfx::{DrawList, Rect};
use crate::session::Services;
use crate::ui::{Align, Button, Label, ScrollList, Ui, theme};

const TAGLINE: &str = "Every pixel here is drawn by a small hand-written loop";

/// How the cards are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// Side by side, each with its picture on top.
    Upright,
    /// One above another, each with its picture at the left.
    Flat,
}

pub fn draw(ui: &mut Ui<'_, Action>, window: Rect, services: &Services, scenes: &Scenes) {
    let count = scenes.slots.len() as i32;
    let has_pictures = (0..scenes.slots.len()).any(|scene| has_picture(scenes, scene));
    let is_roomy = window.width() >= ui.px(240) * count && window.height() >= ui.px(420);
    let (shape, width, gap, heading) = if is_roomy && has_pictures {
        let width = (360 * count).clamp(480, 1080.max(260 * count));
        (Shape::Upright, width, ui.px(2 * theme::PAD), 48)
    } else {
        (Shape::Flat, 720, ui.px(theme::GAP), theme::ROW)
    };
    let mut area = window.inset(ui.px(theme::GAP) + gap).centered(ui.px(width), ui.px(520));
    let heading = area.cut_top(ui.px(heading));
    area.cut_top(gap);

    ui.keyboard_group(|ui| {
        if shape == Shape::Upright {
            for scene in 0..count as usize {
                draw_card(ui, area.column(scene, count as usize, gap), shape, scenes, scene);
            }
        } else {
            let in_sight = (area.height() / ui.px(64)).min(count).max(1);
            let height = (area.height() / in_sight).min(ui.px(if has_pictures { 140 } else { 96 }));
            let list = ScrollList::new("scenes", count as usize, height);
            ui.scroll_list(area, list, |ui, scene, mut line| {
                draw_card(ui, line.cut_top(height - gap), shape, scenes, scene);
            });
        }
        draw_heading(ui, heading, services);
    });
}

/// A scene need not draw a picture. Finding out takes as long as drawing it, so that is done once.
fn has_picture(scenes: &Scenes, scene: usize) -> bool {
    *scenes.slots[scene].has_picture.get_or_init(|| {
        let (mut list, rect) = (DrawList::default(), Rect::new(0, 0, 120, 90));
        list.begin(rect);
        (scenes.kinds[scene].picture)(&mut list, rect);
        list.commands().count() > 0
    })
}

fn draw_heading(ui: &mut Ui<'_, Action>, mut line: Rect, services: &Services) {
    for button in [Button::new("Help", Action::Help), Button::new("Open", Action::Open)] {
        let rect = line.cut_right(ui.button_width(button));
        ui.button(rect.centered(rect.width(), ui.px(theme::ROW)), button);
        line.cut_right(ui.px(theme::GAP));
    }
    if let Some(icon) = services.icon {
        let square = line.cut_left(line.height());
        ui.list.sprite(square.center(), icon.fitted(square.width()));
        line.cut_left(ui.px(theme::PAD + theme::GAP));
    }
    ui.write(&mut line, Label::TITLE, services.program, 2 * theme::PAD);
    let label = Label::BODY.colored(theme::DIM);
    if ui.width(label, TAGLINE) < line.width() {
        ui.label(line, label, TAGLINE);
    }
}

fn draw_card(ui: &mut Ui<'_, Action>, rect: Rect, shape: Shape, scenes: &Scenes, scene: usize) {
    let (kind, slot, show) = (&scenes.kinds[scene], &scenes.slots[scene], Action::Show(scene));
    let is_touched = ui.clickable(rect, show).is_on();
    let inside = ui.card(rect, if is_touched { theme::ACCENT } else { theme::LINE });
    let (mut room, label) = match shape {
        Shape::Upright => (inside, Label::BODY.colored(theme::DIM)),
        Shape::Flat => (rect.inset(ui.px(theme::PAD - 2)), Label::CAPTION),
    };
    if has_picture(scenes, scene) {
        let (height, width) = (room.height() - ui.px(132), room.height() * 4 / 3);
        let picture = match shape {
            Shape::Upright => room.cut_top(height + ui.px(theme::PAD)).cut_top(height),
            Shape::Flat => room.cut_left(width + ui.px(theme::PAD)).cut_left(width),
        };
        let clip = ui.list.set_clip(picture);
        ui.list.fill(picture, theme::WELL);
        (kind.picture)(ui.list, picture);
        ui.list.set_clip(clip);
    }

    let mut title = room.cut_top(ui.px(theme::ROW - 2));
    ui.keycap(title.cut_right(ui.px(22)), &(scene + 1).to_string(), Some(show));
    ui.write(&mut title, Label::TITLE, kind.title, theme::PAD);
    if let Some(saved) = slot.to_continue() {
        title.cut_right(ui.px(theme::PAD));
        let note =
            ui.first_fitting(title.width(), Label::CAPTION, [format!("saved {}", saved.age())]);
        ui.label(title, Label::CAPTION.aligned(Align::Right), &note);
    }

    let text = draw_buttons(ui, &mut room, shape, scenes, scene).unwrap_or(kind.blurb);
    if ui.paragraph_height(room.width(), label, text) <= room.height() {
        ui.paragraph(&mut room, label, text);
    }
}

/// Returns the description of the opening that has the mouse or the focus, if any.
fn draw_buttons(
    ui: &mut Ui<'_, Action>,
    room: &mut Rect,
    shape: Shape,
    scenes: &Scenes,
    scene: usize,
) -> Option<&'static str> {
    let (slot, openings) = (&scenes.slots[scene], &scenes.kinds[scene].openings);
    let resume = match slot.to_continue() {
        Some(_) if scenes.newest_autosave() == Some(scene) => {
            Some(Button::new("Continue", Action::ContinueNewest).hinted("C"))
        }
        Some(_) => Some(Button::new("Continue", Action::Continue(scene))),
        None => slot.session.is_some().then(|| Button::new("Resume", Action::Show(scene))),
    };
    let (mut row, gap) = (room.cut_bottom(ui.px(theme::ROW)), ui.px(theme::GAP));
    if let Some(button) = resume {
        let rect = match shape {
            Shape::Upright => room.cut_bottom(row.height() + gap).cut_top(row.height()),
            Shape::Flat => {
                let width = (row.width() / (openings.len() as i32 + 1)).max(ui.px(62));
                row.cut_right(width + gap).cut_right(width)
            }
        };
        ui.button(rect, button.primary(true));
    }

    let mut description = None;
    for (index, opening) in openings.iter().enumerate() {
        let button = Button::new(opening.label, Action::Start { scene, opening: index });
        let is_touched =
            ui.touchable_button(row.column(index, openings.len(), gap), button).is_on();
        if is_touched && !opening.description.is_empty() {
            description = Some(opening.description);
        }
    }
    description
}
