//! The pattern picker and the list of named rules.

use super::world::{ALIVE, DEAD, draw_cells};
use crate::Moment;
use crate::gfx::Rect;
use crate::life::camera::Lens;
use crate::life::controller::Action;
use crate::life::picker::{Offer, Page, Picker};
use crate::life::{Cell, Life, Rule};
use crate::ui::{Align, Button, Label, Ui, theme};

pub fn patterns(
    picker: &Picker,
    picks_to_paste: bool,
    moment: &Moment<'_, Life>,
    ui: &mut Ui<'_, Action>,
) {
    let page = Page::fitting(moment.area, moment.scale);
    let (number, count) =
        (picker.chosen / page.length(), picker.offers.len().div_ceil(page.length()));
    let mut room = ui.dialog(moment.area, 800, 470, "Patterns", Action::CloseDialog);

    let mut foot = room.cut_bottom(ui.px(theme::ROW));
    let purpose = |text: &'static str, pastes: bool| {
        Button::new(text, Action::PickToPaste(pastes)).chosen(pastes == picks_to_paste)
    };
    ui.buttons(
        foot.cut_left(ui.px(260)),
        &[purpose("Replace the world", false), purpose("Paste into it", true)],
    );
    if count > 1 {
        ui.button(
            foot.cut_right(ui.px(32)),
            Button::new("▶", Action::TurnPage(1)).enabled(number + 1 < count),
        );
        ui.label(
            foot.cut_right(ui.px(64)),
            Label::CAPTION.centered(),
            &format!("{} of {count}", number + 1),
        );
        ui.button(
            foot.cut_right(ui.px(32)),
            Button::new("◀", Action::TurnPage(-1)).enabled(number > 0),
        );
    }

    let (first, height) = (number * page.length(), room.height() / page.rows as i32);
    for (row, offers) in picker.offers[first..].chunks(page.columns).take(page.rows).enumerate() {
        let strip = room.cut_top(height).cut_top(height - ui.px(theme::GAP));
        for (column, offer) in offers.iter().enumerate() {
            let (index, rect) = (
                first + row * page.columns + column,
                strip.column(column, page.columns, ui.px(theme::GAP)),
            );
            ui.list_line(rect, index == picker.chosen, Action::Pick(index));
            draw_offer(ui, rect.inset(ui.px(theme::GAP)), offer);
        }
    }
}

fn draw_offer(ui: &mut Ui<'_, Action>, mut rect: Rect, offer: &Offer) {
    ui.label(
        rect.cut_bottom(ui.px(18)),
        Label::CAPTION.colored(theme::TEXT).centered(),
        &offer.name,
    );
    ui.list.rounded(rect, ui.px(theme::RADIUS), DEAD);
    match offer.preview() {
        Ok(file) => {
            let Some(region) = file.pattern.region_at(Cell::ORIGIN) else { return };
            let lens = Lens::fitting(region, rect, ui.px(theme::GAP), ui.px(10));
            let clip = ui.list.set_clip(rect);
            draw_cells(ui.list, lens, file.pattern.sheet(), Cell::ORIGIN, ALIVE);
            ui.list.set_clip(clip);
        }
        Err(reason) => ui.label(rect, Label::CAPTION.centered(), reason),
    }
}

pub fn rules(moment: &Moment<'_, Life>, ui: &mut Ui<'_, Action>) {
    let height = 56 + theme::ROW * Rule::NAMED.len() as i32;
    let mut room = ui.dialog(moment.area, 300, height, "Rules", Action::CloseDialog);
    let line_height = room.height() / Rule::NAMED.len() as i32;
    for named in Rule::NAMED {
        let line = room.cut_top(line_height);
        ui.list_line(line, named.rule == moment.model.rule(), Action::Rule(named.rule));
        let line = line.padded(ui.px(theme::PAD), 0);
        ui.label(line, Label::BODY, named.name);
        ui.label(line, Label::CAPTION.aligned(Align::Right), &named.rule.to_string());
    }
}
