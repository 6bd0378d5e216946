//! The dialog with a pattern's name, author and remarks.

use crate::Moment;
use crate::gfx::Style;
use crate::life::editor::Action;
use crate::life::model::Topic;
use crate::life::{Comment, Life};
use crate::ui::{Label, Ui, theme};

/// In the theme's pixels. Lines of 70 characters, as files have them, then stay whole.
const WIDTH: i32 = 600;

pub fn title(life: &Life) -> &str {
    life.name().map_or("Comments", Comment::text)
}

pub fn draw(ui: &mut Ui<'_, Action>, moment: &Moment<'_, Life>) {
    let life = moment.model;
    let width =
        ui.px(WIDTH).min(moment.area.width() - ui.px(2 * theme::GAP)) - ui.px(4 * theme::PAD);
    let (label, style) = match width >= ui.px(WIDTH - 4 * theme::PAD) {
        true => (Label::BODY, Style::Body),
        false => (Label::CAPTION.colored(theme::TEXT), Style::Small),
    };
    // A name that the title cannot hold is given again in full.
    let in_title = life.name().filter(|it| ui.width(Label::TITLE, it.text()) <= width - ui.px(56));
    let mut lines = Vec::new();
    for comment in life.comments().iter().filter(|&comment| Some(comment) != in_title) {
        let label = if comment.topic == Topic::Remark { label } else { label.colored(theme::INFO) };
        let text = if comment.text().is_empty() { " " } else { comment.text() };
        lines.extend(ui.lines(width, label, text).into_iter().map(|line| (label, line)));
    }
    let line_height = ui.font(style).line_height();
    let height = 60 + lines.len().min(22) as i32 * line_height / ui.px(1);
    let room = ui.dialog(moment.area, WIDTH, height, title(life));
    ui.scrolled(room, lines.len(), line_height, |ui, index, rect| {
        let (label, text) = lines[index];
        ui.label(rect, label, text);
    });
}
