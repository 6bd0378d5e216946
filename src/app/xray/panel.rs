//! The side panel, which every page fills with the same few things: rows, a list, a remark, buttons.

use super::action::Action;
use crate::gfx::{Color, Rect, Sprite};
use crate::ui::{Button, Label, ScrollList, Ui, theme};

/// The height of a row, in the theme's pixels.
const ROW: i32 = 17;

/// One line of the panel or of its list.
#[derive(Clone, Default)]
pub struct Row {
    pub is_title: bool,
    pub color: Color,
    pub text: String,
    /// Stands at the right.
    pub figure: String,
    /// These stand at the left.
    pub swatch: Option<Color>,
    pub sprite: Option<Sprite>,
    /// What a click does.
    pub action: Option<Action>,
    pub is_chosen: bool,
}

impl Row {
    pub fn new(color: Color, text: impl Into<String>) -> Self {
        Self { color, text: text.into(), ..Self::default() }
    }

    pub fn title(color: Color, text: impl Into<String>) -> Self {
        Self { is_title: true, ..Self::new(color, text) }
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self::new(theme::DIM, text)
    }

    /// A line of a legend.
    pub fn key(color: Color, name: impl Into<String>, figure: String) -> Self {
        Self { swatch: Some(color), figure, ..Self::new(theme::TEXT, name) }
    }

    fn draw(&self, ui: &mut Ui<'_, Action>, mut line: Rect) {
        if let Some(action) = self.action {
            ui.list_line(line, self.is_chosen, action);
        }
        line = line.padded(ui.px(theme::GAP), 0);
        if let Some(color) = self.swatch {
            ui.list.fill(line.cut_left(ui.px(20)).cut_left(ui.px(13)).padded(0, ui.px(2)), color);
        }
        if let Some(sprite) = self.sprite {
            ui.list.sprite(line.cut_left(ui.px(40)).center(), sprite.fitted(ui.px(28)));
        }
        let figure = line.cut_right(ui.width(Label::CAPTION, &self.figure));
        ui.label(figure, Label::CAPTION, &self.figure);
        let label = if self.is_title { Label::BODY } else { Label::CAPTION };
        ui.fitted_label(line, label.colored(self.color), &self.text);
    }
}

/// Hands out the panel's room from the top, and that for buttons from the bottom.
pub struct Panel<'a, 'b> {
    pub ui: &'a mut Ui<'b, Action>,
    pub room: Rect,
}

impl Panel<'_, '_> {
    /// A strip of this height in the theme's pixels.
    pub fn take(&mut self, height: i32) -> Rect {
        self.room.cut_top(self.ui.px(height))
    }

    pub fn rows(&mut self, rows: &[Row]) {
        for row in rows {
            let line = self.take(ROW);
            row.draw(self.ui, line);
        }
    }

    pub fn buttons(&mut self, buttons: &[Button<'_, Action>]) {
        self.ui.buttons(self.room.cut_bottom(self.ui.px(theme::ROW)), buttons);
        self.room.cut_bottom(self.ui.px(theme::GAP));
    }

    /// A paragraph, which is left out unless all of it fits.
    pub fn remark(&mut self, text: &str) {
        let mut rest = self.room.padded(self.ui.px(theme::GAP), self.ui.px(theme::PAD));
        if self.ui.paragraph_height(rest.width(), Label::CAPTION, text) <= rest.height() {
            self.ui.paragraph(&mut rest, Label::CAPTION, text);
            self.room.cut_top(rest.top() - self.room.top());
        }
    }

    /// A scrolling list in all the room that is left. It follows the row that is chosen.
    pub fn list(mut self, name: &'static str, rows: &[Row]) {
        let height = if rows.iter().any(|row| row.sprite.is_some()) { 32 } else { ROW };
        let list = ScrollList::new(name, rows.len(), self.ui.px(height));
        let list = list.showing(rows.iter().position(|row| row.is_chosen).or(Some(0)));
        self.take(theme::GAP);
        self.ui.list.rounded(self.room, self.ui.px(theme::RADIUS), theme::WELL);
        let room = self.room.inset(self.ui.px(2));
        self.ui.scroll_list(room, list, |ui, index, line| rows[index].draw(ui, line));
    }
}

/// `part` as a share of `whole`.
pub fn percent(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

pub fn hex(color: Color) -> String {
    format!("0x{:08X}", color.0)
}
