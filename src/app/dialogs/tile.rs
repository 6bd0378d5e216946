//! One tile of the Open dialog.

use super::offers::{Offer, Target};
use super::previews::{Preview, Previews};
use crate::app::action::Action;
use crate::gfx::{Pos, Rect};
use crate::ui::{Label, Ui, theme};

pub fn draw_offer(ui: &mut Ui<'_, Action>, mut rect: Rect, offer: &Offer, previews: &mut Previews) {
    let caption = rect.cut_bottom(ui.px(16)).moved(Pos::new(0, ui.px(2)));
    let mut name = offer.name.clone();
    match &offer.target {
        Target::Folder(_) => draw_folder(ui, rect),
        Target::Source(source) => {
            ui.list.fill(rect, theme::WELL);
            match previews.get(source, rect) {
                Some(Preview::Picture { image, length }) => {
                    ui.list.image(rect.corner(), image);
                    if let Some(length) = length {
                        ui.badge(
                            &mut rect.inset(ui.px(2)).cut_bottom(ui.px(20)),
                            theme::DIM,
                            length,
                        );
                    }
                }
                Some(Preview::Missing(reason)) => ui.label(rect, Label::CAPTION.centered(), reason),
                None => {}
            }
        }
    }
    if let Some(age) = &offer.age {
        name = format!("{name}, {age}");
    }
    ui.label(caption, Label::CAPTION.colored(theme::TEXT).centered(), &name);
}

fn draw_folder(ui: &mut Ui<'_, Action>, rect: Rect) {
    let side = rect.height().min(ui.px(72));
    let mut icon = rect.centered(side, side * 3 / 4);
    let tab = { icon }.cut_top(side / 3).cut_left(side * 2 / 5);
    icon.cut_top(side / 10);
    ui.list.rounded(tab, ui.px(theme::RADIUS - 1), theme::LINE);
    ui.list.rounded(icon, ui.px(theme::RADIUS - 1), theme::DIM.faded(70).over(theme::LINE));
}
