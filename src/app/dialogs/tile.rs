//! One tile of the Open dialog.

use super::offers::{Offer, Target};
use super::previews::{Picture, Previews};
use crate::app::action::Action;
use crate::gfx::{Pos, Rect, Scaling};
use crate::ui::{Align, Label, Ui, theme};

pub fn draw_offer(ui: &mut Ui<'_, Action>, mut rect: Rect, offer: &Offer, previews: &mut Previews) {
    let caption = rect.cut_bottom(ui.px(16)).moved(Pos::new(0, ui.px(2)));
    match &offer.target {
        Target::Folder(_) => draw_folder(ui, rect),
        Target::Source(source) => {
            ui.list.fill(rect, theme::WELL);
            match previews.get(source, rect) {
                Some(Ok(Picture { image, length })) => {
                    ui.list.image(image.rect().moved(rect.corner()), image, Scaling::Crisp);
                    let mut bottom = rect.inset(ui.px(2)).cut_bottom(ui.px(20));
                    if let Some(length) = length {
                        ui.badge(&mut bottom, theme::DIM, length);
                    }
                }
                Some(Err(reason)) => ui.label(rect, Label::CAPTION.centered(), reason),
                None => {}
            }
        }
    }
    draw_caption(ui, caption, offer);
}

/// A long name is shortened in the middle, because its end often tells it from the next.
fn draw_caption(ui: &mut Ui<'_, Action>, mut rect: Rect, Offer { name, age, .. }: &Offer) {
    const ENDING_LETTERS: usize = 9;
    let label = Label::CAPTION.colored(theme::TEXT);
    let (start, end) = match (age, name.char_indices().nth_back(ENDING_LETTERS - 1)) {
        (Some(age), _) => (name.as_str(), format!(", {age}")),
        (None, Some((at, _))) => (&name[..at], name[at..].to_owned()),
        (None, None) => (name.as_str(), String::new()),
    };
    let whole = format!("{start}{end}");
    if ui.width(label, &whole) <= rect.width() {
        return ui.label(rect, label.centered(), &whole);
    }
    ui.label(rect.cut_right(ui.width(label, &end)), label, &end);
    ui.label(rect, label.aligned(Align::Right), start);
}

fn draw_folder(ui: &mut Ui<'_, Action>, rect: Rect) {
    let side = rect.height().min(ui.px(72));
    let mut icon = rect.centered(side, side * 3 / 4);
    let tab = { icon }.cut_top(side / 3).cut_left(side * 2 / 5);
    icon.cut_top(side / 10);
    ui.list.rounded(tab, ui.px(theme::RADIUS - 1), theme::LINE);
    ui.list.rounded(icon, ui.px(theme::RADIUS - 1), theme::DIM.faded(70).over(theme::LINE));
}
